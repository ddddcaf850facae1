//! The types of a column's offsets and indices.

/// An offset, an index or an end for [`gather`](super::gather()): any primitive integer of up to 64 bits. It is sealed.
///
/// It adds no name to generic code, so it can be a bound beside a trait of your own:
///
/// ```
/// trait Bounded {
///     const MAX: usize;
///     fn widen(self) -> u128;
/// }
///
/// fn both<I: arraycopy::varlen::Integer + Bounded>(index: I) -> (usize, u128) {
///     (I::MAX, index.widen())
/// }
/// ```
#[expect(private_bounds, reason = "a private supertrait keeps its items out of users' generic code")]
pub trait Integer: Copy + TryInto<usize> + Sealed {}

pub(super) trait Sealed: Sized + 'static {
    /// The offsets of a row with no elements.
    const EMPTY_ROW: &'static [Self; 2];
    /// Offsets that no row can have, because they decrease.
    const BAD_ROW: &'static [Self; 2];
    /// The largest value that is also a `usize`.
    const MAX: usize;

    /// The value. One that is negative, or too large for a `usize`, gives more than `isize::MAX`.
    fn widen(self) -> usize;

    /// Exact up to [`MAX`](Self::MAX).
    fn narrow(value: usize) -> Self;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Integer for $type {}

        impl Sealed for $type {
            const EMPTY_ROW: &'static [Self; 2] = &[0, 0];
            const BAD_ROW: &'static [Self; 2] = &[1, 0];
            const MAX: usize = if <$type>::BITS > usize::BITS { usize::MAX } else { <$type>::MAX as usize };

            #[inline]
            fn widen(self) -> usize {
                usize::try_from(self as u64).unwrap_or(usize::MAX)
            }

            #[inline]
            fn narrow(value: usize) -> Self {
                value as Self
            }
        }
    )*};
}

integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

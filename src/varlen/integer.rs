//! The types of a column's offsets and indices.

/// An offset or an index for [`gather`](super::gather): `i32`, `i64`, `u32`, `u64` or `usize`. It is sealed.
pub trait Integer: Sealed {}

pub trait Sealed: Copy + TryInto<usize> {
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

integers!(i32, i64, u32, u64, usize);

//! The types of a column's offsets and indices.

/// An offset or an index for [`gather`](super::gather): `i32`, `i64`, `u32`, `u64` or `usize`. It is sealed.
pub trait Integer: Sealed {}

pub trait Sealed: Copy {
    /// The largest value that is also a `usize`.
    const MAX: usize;

    /// The value, or more than [`MAX`](Self::MAX) if it is negative. Saturates where a `usize` is narrower.
    fn to_usize(self) -> usize;

    /// Exact up to [`MAX`](Self::MAX).
    fn from_usize(value: usize) -> Self;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Integer for $type {}

        impl Sealed for $type {
            const MAX: usize = if <$type>::BITS > usize::BITS { usize::MAX } else { <$type>::MAX as usize };

            #[inline]
            fn to_usize(self) -> usize {
                usize::try_from(self as u64).unwrap_or(usize::MAX)
            }

            #[inline]
            fn from_usize(value: usize) -> Self {
                value as Self
            }
        }
    )*};
}

integers!(i32, i64, u32, u64, usize);

//! The Rust API: check the arguments, move a few bytes at the call site, and give the rest to a stub.

pub mod atomic;
pub mod ptr;
mod shared;
pub mod slices;

/// Panics as `copy_from_slice` does, unless the lengths are equal.
#[inline]
#[track_caller]
pub(crate) fn assert_same_length(src: usize, dst: usize) {
    #[cold]
    #[inline(never)]
    #[track_caller]
    fn mismatch(src: usize, dst: usize) -> ! {
        [(); usize::MAX][..dst].copy_from_slice(&[(); usize::MAX][..src]);
        unreachable!()
    }
    if src != dst {
        mismatch(src, dst)
    }
}

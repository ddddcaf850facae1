//! The Rust API: check the arguments, pick a stub, call it.

pub mod atomic;
#[cfg(feature = "jit")]
pub mod fault;
pub mod ptr;
#[cfg(target_pointer_width = "64")]
pub mod rules;
pub mod slices;

/// Panics as `copy_from_slice` does, unless the lengths are equal.
#[inline]
#[track_caller]
fn assert_same_length(src: usize, dst: usize) {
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

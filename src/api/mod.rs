//! The Rust API: check the arguments, move a few bytes at the call site, and give the rest to a stub.

pub mod atomic;
mod convert;
pub mod ptr;
pub(crate) mod references;
mod shared;
pub mod slices;

use core::mem::MaybeUninit;

/// # Safety
/// Nothing uninitialised may be stored through the result.
#[inline(always)]
unsafe fn as_uninit<T>(slice: &mut [T]) -> &mut [MaybeUninit<T>] {
    // SAFETY: the two types have the same layout, and the caller guarantees that the elements stay initialised.
    unsafe { &mut *(core::ptr::from_mut(slice) as *mut [MaybeUninit<T>]) }
}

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

/// Moves the branch that calls it out of the straight line.
#[cold]
#[inline(always)]
fn cold_path() {}

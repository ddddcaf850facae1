//! One piece, and not a byte more.

use super::arch;
use core::mem::MaybeUninit;
use core::slice;

/// Copies all of `src` into `dst`, like [`crate::copy`], but tuned for lengths that vary at random.
///
/// With AVX-512, up to 64 bytes take one masked move and no branch on the length. A load cannot take its value from
/// such a store until the store is done, so prefer [`crate::copy`] if the result is read at once.
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// let mut record = [b' '; 8];
/// arraycopy::varlen::copy(b"abc", &mut record[..3]);
/// assert_eq!(&record, b"abc     ");
/// ```
#[inline(always)]
#[track_caller]
pub fn copy<T: Copy>(src: &[T], dst: &mut [T]) {
    crate::api::assert_same_length(src.len(), dst.len());
    // SAFETY: the slices are equally long, and `&mut` rules out overlap.
    unsafe { arch::copy(src, dst.as_mut_ptr()) }
}

/// [`crate::copy`], to memory that may be uninitialised.
///
/// # Safety
/// `to` is aligned, and exclusive for as many elements as `src` has.
#[inline(always)]
pub(super) unsafe fn plain_copy<T: Copy>(src: &[T], to: *mut T) {
    // SAFETY: the caller's promise.
    crate::copy_uninit(src, unsafe { slice::from_raw_parts_mut(to.cast::<MaybeUninit<T>>(), src.len()) });
}

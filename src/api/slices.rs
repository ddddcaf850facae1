//! Copies and fills of exclusive slices.

use super::assert_same_length;
use crate::StubRoutines;
use crate::stub_routines::slots::{GLOBAL, Slot, Slots, Widths};
use core::ops::{Bound, RangeBounds};

/// Copies all of `src` into `dst`, as [`slice::copy_from_slice`] does.
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// let mut dst = [0; 3];
/// arraycopy::copy(&[1, 2, 3], &mut dst);
/// assert_eq!(dst, [1, 2, 3]);
/// ```
#[inline]
#[track_caller]
pub fn copy<T: Copy>(src: &[T], dst: &mut [T]) {
    copy_with(&GLOBAL, src, dst);
}

/// Copies the elements in `src` to the position `dest` of the same slice, as [`slice::copy_within`] does.
///
/// # Panics
/// If either range passes the end of the slice, or `src` ends before it starts.
///
/// ```
/// let mut text = *b"Hello, World!";
/// arraycopy::copy_within(&mut text, 1..5, 8);
/// assert_eq!(&text, b"Hello, Wello!");
/// ```
#[inline]
#[track_caller]
pub fn copy_within<T: Copy>(slice: &mut [T], src: impl RangeBounds<usize>, dest: usize) {
    copy_within_with(&GLOBAL, slice, src, dest);
}

/// Sets every element of `dst` to `value`.
///
/// A stub does it if the size and the alignment of `T` are both 1, 2, 4 or 8. Otherwise [`slice::fill`] does.
///
/// ```
/// let mut dst = [0.0_f32; 3];
/// arraycopy::fill(&mut dst, 1.5);
/// assert_eq!(dst, [1.5; 3]);
/// ```
#[inline]
pub fn fill<T: Copy>(dst: &mut [T], value: T) {
    fill_with(&GLOBAL, dst, value);
}

/// The functions for exclusive slices, on this registry's stubs.
impl StubRoutines {
    /// Like [`copy`].
    #[inline]
    #[track_caller]
    pub fn copy<T: Copy>(&self, src: &[T], dst: &mut [T]) {
        copy_with(&self.slots, src, dst);
    }

    /// Like [`copy_within`].
    #[inline]
    #[track_caller]
    pub fn copy_within<T: Copy>(&self, slice: &mut [T], src: impl RangeBounds<usize>, dest: usize) {
        copy_within_with(&self.slots, slice, src, dest);
    }

    /// Like [`fill`].
    #[inline]
    pub fn fill<T: Copy>(&self, dst: &mut [T], value: T) {
        fill_with(&self.slots, dst, value);
    }
}

#[inline]
#[track_caller]
fn copy_with<T: Copy>(slots: &Slots, src: &[T], dst: &mut [T]) {
    assert_same_length(src.len(), dst.len());
    // SAFETY: the slices are equally long, and `&mut` rules out overlap and races. The slot moves untyped bytes.
    unsafe { slots.copy(Slot::Copy, src.as_ptr(), dst.as_mut_ptr(), size_of_val(src)) }
}

#[inline]
#[track_caller]
fn copy_within_with<T: Copy>(slots: &Slots, slice: &mut [T], src: impl RangeBounds<usize>, dest: usize) {
    // Indexing panics in std's own words, at the caller's line.
    let end = match src.end_bound() {
        Bound::Included(&last) => slice[..=last].len(),
        Bound::Excluded(&end) => slice[..end].len(),
        Bound::Unbounded => slice.len(),
    };
    let start = match src.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => slice[..=before].len(),
        Bound::Unbounded => 0,
    };
    let bytes = size_of_val(&slice[start..end]);
    assert!(dest <= slice.len() - (end - start), "dest is out of bounds");
    let first = slice.as_mut_ptr();
    // SAFETY: both ranges are within the exclusive slice, as checked above. The slot takes any overlap.
    unsafe { slots.copy(Slot::CopyWithin, first.add(start), first.add(dest), bytes) }
}

#[inline]
fn fill_with<T: Copy>(slots: &Slots, dst: &mut [T], value: T) {
    if matches!(size_of::<T>(), 1 | 2 | 4 | 8) && align_of::<T>() == size_of::<T>() {
        // SAFETY: the slice is exclusive, and its elements have the size and alignment of a stub's.
        unsafe { slots.fill(Widths::FILL, dst.as_mut_ptr(), value, dst.len()) }
    } else {
        dst.fill(value);
    }
}

//! Copies and fills of exclusive slices.

use super::assert_same_length;
use crate::StubRoutines;
use crate::stub_routines::slots::{GLOBAL, Slot, Slots, Widths};
use core::ops::{Bound, Range, RangeBounds};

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
    let bounds = (src.start_bound().cloned(), src.end_bound().cloned());
    let Some(src) = resolve(bounds, slice.len()).filter(|src| dest <= slice.len() - src.len()) else {
        bad_range(slice.len(), bounds, dest)
    };
    let start = slice.as_mut_ptr();
    // SAFETY: both ranges are within the exclusive slice, as checked above. The slot takes any overlap.
    unsafe { slots.copy(Slot::CopyWithin, start.add(src.start), start.add(dest), src.len() * size_of::<T>()) }
}

#[inline]
fn resolve((start, end): (Bound<usize>, Bound<usize>), length: usize) -> Option<Range<usize>> {
    let start = match start {
        Bound::Included(start) => start,
        Bound::Excluded(before) => before.checked_add(1)?,
        Bound::Unbounded => 0,
    };
    let end = match end {
        Bound::Included(last) => last.checked_add(1)?,
        Bound::Excluded(end) => end,
        Bound::Unbounded => length,
    };
    (start <= end && end <= length).then_some(start..end)
}

/// Panics in std's own words.
#[cold]
#[inline(never)]
#[track_caller]
fn bad_range(length: usize, src: (Bound<usize>, Bound<usize>), dest: usize) -> ! {
    [(); usize::MAX][..length].copy_within(src, dest);
    unreachable!()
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

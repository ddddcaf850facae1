//! Copies and fills of exclusive slices.

use super::{as_uninit, assert_same_length};
use crate::StubRoutines;
use crate::arch::moves::{Memory, Moves, Plain};
use crate::arch::size_classes::{self, SHORT, SHORT_FILL};
use crate::arch::{self, MEDIUM};
use crate::config::Overlap;
use crate::dispatch::{GLOBAL, Limit, Slot, Slots, Widths};
use core::mem::MaybeUninit;
use core::ops::{Bound, RangeBounds};

/// Only the generator's stubs beat libc. Elsewhere, exclusive slices go straight to std.
const HAS_STUBS: bool = cfg!(isa = "x86_64");

/// Copies all of `src` into `dst`, as [`slice::copy_from_slice`] does.
///
/// A short copy is a few moves at the call site, with no call. For lengths that vary at random, see [`varlen`](crate::varlen).
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// let mut dst = [0; 3];
/// arraycopy::copy(&[1, 2, 3], &mut dst);
/// assert_eq!(dst, [1, 2, 3]);
/// ```
#[inline(always)]
#[track_caller]
pub fn copy<T: Copy>(src: &[T], dst: &mut [T]) {
    copy_with(&GLOBAL, src, dst);
}

/// Like [`copy`], into memory that need not be initialised. Returns it, now that it is.
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// let mut buffer = [std::mem::MaybeUninit::uninit(); 64];
/// assert_eq!(arraycopy::copy_uninit(b"hello", &mut buffer[..5]), b"hello");
/// ```
#[inline(always)]
#[track_caller]
pub fn copy_uninit<'a, T: Copy>(src: &[T], dst: &'a mut [MaybeUninit<T>]) -> &'a mut [T] {
    copy_uninit_with(&GLOBAL, src, dst)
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
#[inline(always)]
#[track_caller]
pub fn copy_within<T: Copy>(slice: &mut [T], src: impl RangeBounds<usize>, dest: usize) {
    copy_within_with(&GLOBAL, slice, src, dest);
}

/// Sets every element of `dst` to `value`.
///
/// On x86-64 this has code of its own if the size and the alignment of `T` are both 1, 2, 4 or 8. That is usually
/// faster than [`slice::fill`], but short fills of bytes are slower if the memory is not in the cache. For any other
/// type or architecture, it calls `slice::fill`.
///
/// ```
/// let mut dst = [0.0_f32; 3];
/// arraycopy::fill(&mut dst, 1.5);
/// assert_eq!(dst, [1.5; 3]);
/// ```
#[inline(always)]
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

    /// Like [`copy_uninit`].
    #[inline]
    #[track_caller]
    pub fn copy_uninit<'a, T: Copy>(&self, src: &[T], dst: &'a mut [MaybeUninit<T>]) -> &'a mut [T] {
        copy_uninit_with(&self.slots, src, dst)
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

#[inline(always)]
#[track_caller]
fn copy_with<T: Copy>(slots: &Slots, src: &[T], dst: &mut [T]) {
    // SAFETY: the callee stores only values of type `T`.
    copy_uninit_with(slots, src, unsafe { as_uninit(dst) });
}

#[inline(always)]
#[track_caller]
fn copy_uninit_with<'a, T: Copy>(slots: &Slots, src: &[T], dst: &'a mut [MaybeUninit<T>]) -> &'a mut [T] {
    assert_same_length(src.len(), dst.len());
    let to = dst.as_mut_ptr().cast();
    // SAFETY: the slices are equally long, and `&mut` rules out overlap and races. The move initialises all of `dst`.
    unsafe {
        move_exclusive(slots, Overlap::Disjoint, src.as_ptr(), to, size_of_val(src));
        core::slice::from_raw_parts_mut(to, src.len())
    }
}

#[inline(always)]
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
    unsafe { move_exclusive(slots, Overlap::Conjoint, first.add(start), first.add(dest), bytes) }
}

/// Moves untyped bytes.
///
/// # Safety
/// Both ranges are `bytes` bytes of whole elements, which nothing else uses. Only conjoint ones overlap.
#[inline(always)]
unsafe fn move_exclusive<T>(slots: &Slots, overlap: Overlap, from: *const T, to: *mut T, bytes: usize) {
    let count = bytes / size_of::<T>().max(1);
    // SAFETY: the caller guarantees both ranges, and their overlap. The classes take any overlap, and get only their own
    // sizes: the limit passes `SHORT` only on a tier that has the medium class, and ends where that class does.
    unsafe {
        match overlap {
            _ if Plain::EXIST && bytes <= SHORT => {
                size_classes::elements::<T, Plain>(Memory::<Plain>::at(from), to, bytes, overlap)
            }
            _ if !MEDIUM.is_empty() && slots.inlines(Limit::Copy, bytes) => {
                arch::copy_medium(from.cast(), to.cast(), bytes)
            }
            Overlap::Disjoint if HAS_STUBS => slots.copy(Slot::Copy, from, to, bytes),
            Overlap::Conjoint if HAS_STUBS => slots.copy(Slot::CopyWithin, from, to, bytes),
            Overlap::Disjoint => to.copy_from_nonoverlapping(from, count),
            Overlap::Conjoint => to.copy_from(from, count),
        }
    }
}

#[inline(always)]
fn fill_with<T: Copy>(slots: &Slots, dst: &mut [T], value: T) {
    if !(HAS_STUBS && matches!(size_of::<T>(), 1 | 2 | 4 | 8) && align_of::<T>() == size_of::<T>()) {
        return dst.fill(value);
    }
    let bytes = size_of_val(dst);
    // SAFETY: the slice is exclusive, and its elements have the size and alignment of a stub's.
    unsafe {
        if bytes <= SHORT_FILL {
            size_classes::fill::<T, Plain>(value, dst.as_mut_ptr(), bytes);
        } else {
            slots.fill(Widths::FILL, dst.as_mut_ptr(), value, dst.len());
        }
    }
}

//! The rows that a closure names, as the pieces of a batch. Every check of an index or an offset is here.

use super::batch::append_batch;
use super::capacity::{growth, restore};
use super::pieces::{Piece, Pieces};
use super::plan::FEWEST_PIECES;
use super::{GatherError, Integer, append};
use crate::arch::{prefetch, window::WIDEST};
use alloc::vec::Vec;
use core::mem::MaybeUninit;
use core::ptr::slice_from_raw_parts;
use core::slice;

/// The rows that `name` gives for the positions below `count`. `IS_CHEAP` is [`Pieces::IS_CHEAP`].
pub struct Rows<F, E, const IS_CHEAP: bool> {
    count: usize,
    name: F,
    /// Room for `count` ends.
    ends: *mut E,
}

impl<'a, T, O, E, F, const IS_CHEAP: bool> Rows<F, E, IS_CHEAP>
where
    T: Copy + 'a,
    O: Integer + 'a,
    E: Integer,
    F: Fn(usize) -> Option<(&'a [T], &'a [O], usize)>,
{
    /// Does the work of [`gather_with`](super::gather_with). `name` is called only with positions below `count`.
    #[inline]
    pub fn gather(count: usize, name: F, dst: &mut Vec<T>, ends: &mut Vec<E>) -> Result<(), GatherError> {
        let before = [(dst.len(), dst.capacity()), (ends.len(), ends.capacity())];
        try_reserve(ends, count, 0)?;
        let rows = Self { count, name, ends: ends.spare_capacity_mut().as_mut_ptr().cast() };
        rows.append_all(dst).inspect_err(|_| {
            restore(dst, before[0]);
            restore(ends, before[1]);
        })?;
        // SAFETY: there is room for `count` more ends, and each row wrote its own when it was appended.
        unsafe { ends.set_len(ends.len() + count) };
        Ok(())
    }

    #[inline]
    fn append_all(&self, dst: &mut Vec<T>) -> Result<(), GatherError> {
        let mut done = 0;
        if self.count >= FEWEST_PIECES {
            done = append_batch(self, dst, |first, slack, dst| self.reserve(first, dst.len(), slack, dst))?;
        }
        // This loop takes a small batch. It also finishes a large one whose rows grew after they were counted.
        for position in done..self.count {
            let (row, len) = self.check(position, dst.len())?;
            if len > dst.capacity() {
                self.reserve(position + 1, len, 0, dst)?;
            }
            append(row, dst);
            // SAFETY: the loop keeps `position` below the count.
            unsafe { self.appended(position, len) };
        }
        Ok(())
    }

    /// Checks the rows from `first` on, which will follow `len` elements, and only then makes room for all of that.
    #[inline(never)]
    fn reserve(&self, first: usize, mut len: usize, slack: usize, dst: &mut Vec<T>) -> Result<(), GatherError> {
        for position in first..self.count {
            len = self.check(position, len)?.1;
        }
        try_reserve(dst, len - dst.len(), slack)
    }

    /// The row at `position`, and the length of a vector of `len` elements after it.
    #[inline(always)]
    fn check(&self, position: usize, len: usize) -> Result<(&'a [T], usize), GatherError> {
        let (values, offsets, row) = (self.name)(position).unwrap_or((&[], O::EMPTY_ROW, 0));
        let bounds = bounds(offsets, row).ok_or(GatherError::IndexOutOfRange { position })?;
        let elements = between(values, bounds).ok_or(GatherError::BadOffsets { position, row })?;
        let len = len.checked_add(elements.len()).filter(|&len| len <= E::MAX);
        Ok((elements, len.ok_or(GatherError::TooLong { position, row })?))
    }
}

// SAFETY: `count` is never changed.
unsafe impl<'a, T, O, E, F, const IS_CHEAP: bool> Pieces<T> for Rows<F, E, IS_CHEAP>
where
    T: Copy + 'a,
    O: Integer + 'a,
    E: Integer,
    F: Fn(usize) -> Option<(&'a [T], &'a [O], usize)>,
{
    type Piece = Row<'a, T, O>;

    const MAX_LEN: usize = E::MAX;
    const IS_CHEAP: bool = IS_CHEAP;

    #[inline(always)]
    fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    unsafe fn get(&self, position: usize) -> Self::Piece {
        let Some((values, offsets, index)) = (self.name)(position) else { return Row::NULL };
        // SAFETY: `MaybeUninit<T>` has the layout of `T`, and nothing writes through a shared slice of it.
        let values = unsafe { slice::from_raw_parts(values.as_ptr().cast(), values.len()) };
        // The loop stops at a row that does not exist, as at any invalid row. `check` then finds the right error.
        Row { values, bounds: bounds(offsets, index).unwrap_or(O::BAD_ROW) }
    }

    #[inline(always)]
    unsafe fn appended(&self, position: usize, len: usize) {
        // SAFETY: there is room for `count` ends, and the caller keeps `position` below `count`.
        unsafe { self.ends.add(position).write(E::narrow(len)) }
    }
}

/// A row whose offsets have not been checked yet.
#[derive(Clone, Copy)]
pub struct Row<'a, T, O> {
    /// The values of its column. They are initialised, unless this is [`Row::NULL`].
    values: &'a [MaybeUninit<T>],
    bounds: &'a [O; 2],
}

impl<T, O: Integer> Row<'_, T, O> {
    /// An empty row that any window fits, so that the loop needs no branch for it.
    const NULL: Self = {
        /// An element with more alignment than this is also wider than any window.
        #[repr(align(128))]
        struct Zeros([u8; 2 * WIDEST]);
        static ZEROS: Zeros = Zeros([0; 2 * WIDEST]);
        let values = match size_of::<T>() {
            // SAFETY: `ZEROS` is aligned for such an element, and has room for a window rounded up to whole elements.
            size @ 1..=WIDEST => unsafe { slice::from_raw_parts(ZEROS.0.as_ptr().cast(), WIDEST.div_ceil(size)) },
            _ => &[],
        };
        Self { values, bounds: O::EMPTY_ROW }
    };
}

// SAFETY: `fits` checks that the row is no longer than the window, and that the window lies within `values`.
unsafe impl<T: Copy, O: Integer> Piece<T> for Row<'_, T, O> {
    const PADDED: bool = true;

    #[inline(always)]
    fn prefetch_claim(self) {
        prefetch(self.bounds.as_ptr().cast());
    }

    #[inline(always)]
    fn claim(self) -> *const [T] {
        let (start, end) = (self.bounds[0].widen(), self.bounds[1].widen());
        slice_from_raw_parts(self.values.as_ptr().cast::<T>().wrapping_add(start), end.wrapping_sub(start))
    }

    #[inline(always)]
    fn fits(self, width: usize) -> bool {
        // If an offset is negative, or if the two decrease, then the start or the length is huge.
        let (start, size) = (self.bounds[0].widen(), size_of::<T>());
        size > 0
            && self.claim().len() <= width / size
            && self.values.len().checked_sub(width.div_ceil(size)).is_some_and(|last| start <= last)
    }

    #[inline(always)]
    fn elements(&self) -> Option<&[T]> {
        let elements = between(self.values, self.bounds)?;
        // SAFETY: only a null has uninitialised values, and its bounds select none of them.
        Some(unsafe { slice::from_raw_parts(elements.as_ptr().cast(), elements.len()) })
    }
}

/// The elements from one offset to the next, if both are within `values` and they do not decrease.
#[inline(always)]
fn between<'a, T, O: Integer>(values: &'a [T], &[start, end]: &[O; 2]) -> Option<&'a [T]> {
    values.get(start.try_into().ok()?..end.try_into().ok()?)
}

/// The two offsets of row `index`, if there is such a row.
#[inline(always)]
fn bounds<O>(offsets: &[O], index: usize) -> Option<&[O; 2]> {
    // SAFETY: `index` is below the last index of `offsets`, so both it and the next one are in range.
    (index < offsets.len().saturating_sub(1)).then(|| unsafe { &*offsets.as_ptr().add(index).cast() })
}

/// Makes room for `more` elements. If the vector has to grow, it gets `slack` more.
#[inline(always)]
fn try_reserve<T>(vector: &mut Vec<T>, more: usize, slack: usize) -> Result<(), GatherError> {
    match growth(vector, more, slack) {
        0 => Ok(()),
        growth => vector.try_reserve_exact(growth).map_err(|_| GatherError::OutOfMemory),
    }
}

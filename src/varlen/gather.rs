//! Rows of a values-and-offsets column, by index.

use super::batch::{AHEAD, Batch, Pieces, growth, window_starts};
use super::plan::FEWEST_PIECES;
use super::{GatherError, Integer, append};
use crate::arch;
use alloc::vec::Vec;
use core::ptr::slice_from_raw_parts;

/// Appends the rows that `indices` name to `dst`, and pushes `dst.len()` onto `ends` after each.
///
/// Row `i` is `values[offsets[i]..offsets[i + 1]]`, as in Apache Arrow. To get such a column back, start `ends` with a
/// zero. Indices may repeat, and come in any order. Only the offsets of the rows that they name need be valid.
///
/// It may overwrite [spare capacity](super#spare-capacity). The capacity of `dst` grows to at most twice the result, or
/// 200 bytes a row. It never panics.
///
/// # Errors
/// The first row that cannot be taken, or a failed allocation. Both vectors then hold what they held before.
///
/// ```
/// use arraycopy::varlen::{GatherError, gather};
///
/// let (values, offsets) = (b"redgreenblue", [0, 3, 8, 12]);
/// let (mut taken, mut ends) = (vec![], vec![0]);
/// gather(values, &offsets, &[2, 0], &mut taken, &mut ends)?;
/// assert_eq!((&taken[..], &ends[..]), (&b"bluered"[..], &[0, 4, 7][..]));
///
/// let refused = gather(values, &offsets, &[1, 3], &mut taken, &mut ends);
/// assert_eq!(refused, Err(GatherError::IndexOutOfRange { position: 1 }));
/// # Ok::<(), GatherError>(())
/// ```
#[inline]
pub fn gather<T: Copy, O: Integer, I: Integer>(
    values: &[T],
    offsets: &[O],
    indices: &[I],
    dst: &mut Vec<T>,
    ends: &mut Vec<O>,
) -> Result<(), GatherError> {
    try_make_room(ends, indices.len())?;
    let rows = Rows { values, offsets, indices, ends: ends.spare_capacity_mut().as_mut_ptr().cast() };
    let len_before = dst.len();
    let result = if indices.len() < FEWEST_PIECES { rows.append_one_by_one(dst) } else { rows.append_batch(dst) };
    result.inspect_err(|_| dst.truncate(len_before))?;
    // SAFETY: every row has been appended, and each wrote its end.
    unsafe { ends.set_len(ends.len() + indices.len()) };
    Ok(())
}

#[inline(always)]
fn try_make_room<T>(vector: &mut Vec<T>, more: usize) -> Result<(), GatherError> {
    match growth(vector, more) {
        0 => Ok(()),
        growth => vector.try_reserve_exact(growth).map_err(|_| GatherError::OutOfMemory),
    }
}

/// The selected rows.
#[derive(Clone, Copy)]
struct Rows<'a, T, O, I> {
    values: &'a [T],
    offsets: &'a [O],
    indices: &'a [I],
    /// Room for as many ends as there are indices.
    ends: *mut O,
}

impl<'a, T: Copy, O: Integer, I: Integer> Rows<'a, T, O, I> {
    #[inline]
    fn append_one_by_one(self, dst: &mut Vec<T>) -> Result<(), GatherError> {
        for position in 0..self.indices.len() {
            let row = self.row(position)?;
            if dst.capacity().min(O::MAX).checked_sub(dst.len()).is_none_or(|room| room < row.len()) {
                self.reserve(position, dst)?;
            }
            append(row, dst);
            // SAFETY: the position is below the count.
            unsafe { self.appended(position, dst.len()) };
        }
        Ok(())
    }

    #[inline(never)]
    fn append_batch(self, dst: &mut Vec<T>) -> Result<(), GatherError> {
        let mut batch = Batch::start(self, dst);
        // One turn is enough: the rest is then valid, and fits.
        while batch.done < self.indices.len() {
            self.reserve(batch.done, batch.dst)?;
            batch.fill();
        }
        Ok(())
    }

    /// Checks the rows from `first` on, and only then makes room for them.
    #[inline(never)]
    fn reserve(self, first: usize, dst: &mut Vec<T>) -> Result<(), GatherError> {
        let mut len = dst.len();
        for position in first..self.indices.len() {
            let too_long = GatherError::TooLong { position, row: self.indices[position].widen() };
            len = len.checked_add(self.row(position)?.len()).filter(|&len| len <= O::MAX).ok_or(too_long)?;
        }
        try_make_room(dst, len - dst.len())
    }

    #[inline(always)]
    fn row(self, position: usize) -> Result<&'a [T], GatherError> {
        let index = self.indices[position];
        let [start, end] = self.bounds(index).ok_or(GatherError::IndexOutOfRange { position })?;
        let range = start.try_into().ok().zip(end.try_into().ok());
        let row = range.and_then(|(start, end): (usize, usize)| self.values.get(start..end));
        row.ok_or(GatherError::BadOffsets { position, row: index.widen() })
    }

    /// The row's two offsets, if there is such a row.
    #[inline(always)]
    fn bounds(self, index: I) -> Option<[O; 2]> {
        let row = index.widen();
        // SAFETY: the offset after the row's own exists too.
        (row < self.offsets.len().saturating_sub(1))
            .then(|| unsafe { [row, row + 1].map(|at| *self.offsets.get_unchecked(at)) })
    }

    /// The start and the length that the row's offsets claim. One or the other is huge if an offset is negative, or if
    /// they decrease.
    #[inline(always)]
    fn claim(self, index: I) -> Option<(usize, usize)> {
        let [start, end] = self.bounds(index)?;
        Some((start.widen(), end.widen().wrapping_sub(start.widen())))
    }
}

// SAFETY: a slice's length is constant, and a short piece's whole window is checked to lie within `values`.
unsafe impl<T: Copy, O: Integer, I: Integer> Pieces<T> for Rows<'_, T, O, I> {
    const PADDED: bool = true;
    const MAX_LEN: usize = O::MAX;

    #[inline(always)]
    fn count(self) -> usize {
        self.indices.len()
    }

    #[inline(always)]
    fn widest(self) -> usize {
        // A row that starts within a window of the end has none.
        size_of_val(self.values) / 4
    }

    #[inline(always)]
    fn piece(&self, position: usize) -> Option<&[T]> {
        self.row(position).ok()
    }

    #[inline(always)]
    unsafe fn short_piece<const W: usize>(self, position: usize) -> Option<*const [T]> {
        // SAFETY: the caller's promise.
        let (start, len) = self.claim(unsafe { *self.indices.get_unchecked(position) })?;
        let is_short = len <= W / size_of::<T>().max(1) && start < window_starts::<T, W>(self.values.len());
        is_short.then(|| slice_from_raw_parts(self.values.as_ptr().wrapping_add(start), len))
    }

    #[inline(always)]
    unsafe fn upcoming(self, position: usize) -> Option<*const [T]> {
        // SAFETY: the caller's promise.
        let [near, far] = [AHEAD, 2 * AHEAD].map(|ahead| unsafe { *self.indices.get_unchecked(position + ahead) });
        arch::prefetch(self.offsets.as_ptr().wrapping_add(far.widen()).cast());
        self.claim(near).map(|(start, len)| slice_from_raw_parts(self.values.as_ptr().wrapping_add(start), len))
    }

    #[inline(always)]
    unsafe fn appended(self, position: usize, len: usize) {
        // SAFETY: the caller's promise, and there is room for an end at each position.
        unsafe { self.ends.add(position).write(O::narrow(len)) }
    }
}

//! Rows of values-and-offsets columns, by index or by a closure.

use super::plan::FEWEST_PIECES;
use super::rows::Rows;
use super::{GatherError, Integer};
use crate::arch::window::WIDEST;
use alloc::vec::Vec;
use core::mem::MaybeUninit;

/// Appends the rows that `indices` name to `dst`, and pushes `dst.len()` onto `ends` after each.
///
/// Row `i` is `values[offsets[i]..offsets[i + 1]]`, as in Apache Arrow. To get such a column back, start `ends` with a
/// zero. Indices may repeat, and come in any order. Only the offsets of the rows that they name need be valid.
///
/// It never panics. The module's page says how much [capacity](super#capacity) `dst` ends with, and that its
/// [spare capacity](super#spare-capacity) may be overwritten.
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
    let mut buffer = MaybeUninit::uninit();
    let repays_a_copy = indices.len() >= FEWEST_PIECES.max(offsets.len());
    let values = if repays_a_copy { padded(values, offsets, &mut buffer).unwrap_or(values) } else { values };
    // SAFETY: `Rows` asks only for positions below the count, which is the number of indices.
    let name = move |position| Some((values, offsets, unsafe { *indices.get_unchecked::<usize>(position) }.widen()));
    Rows::<_, _, true>::gather(indices.len(), name, dst, ends)
}

/// Like [`gather`], but a closure names each row. So the rows can come from several columns, and some can be null.
///
/// For each position below `count`, `row(position)` gives `Some((values, offsets, index))`, which names
/// `values[offsets[index]..offsets[index + 1]]`. Or it gives `None`, which appends nothing and repeats the last end.
/// The ends may be of another type than the offsets.
///
/// `row` may be called several times for a position, in any order, so it should be cheap. It is never called with a
/// position of `count` or more. If it changes its answer or panics, what the vectors hold is unspecified, but the call
/// is safe, and leaves no byte behind that the closure did not name.
///
/// # Errors
/// The first row that cannot be taken, or a failed allocation. Both vectors then hold what they held before.
///
/// ```
/// use arraycopy::varlen::gather_with;
///
/// let columns: [(&[u8], &[i32]); 2] = [(b"redgreen", &[0, 3, 8]), (b"onetwo", &[0, 3, 6])];
/// // Row 1 of the second column, a null, and row 0 of the first.
/// let picks = [Some((1, 1)), None, Some((0, 0))];
/// let row = |position: usize| picks[position].map(|(column, index): (usize, usize)| {
///     let (values, offsets) = columns[column];
///     (values, offsets, index)
/// });
///
/// let (mut taken, mut ends) = (vec![], vec![0_i64]);
/// gather_with(picks.len(), row, &mut taken, &mut ends)?;
/// assert_eq!((&taken[..], &ends[..]), (&b"twored"[..], &[0, 3, 3, 6][..]));
/// # Ok::<(), arraycopy::varlen::GatherError>(())
/// ```
#[inline]
pub fn gather_with<'a, T: Copy + 'a, O: Integer + 'a, E: Integer>(
    count: usize,
    row: impl Fn(usize) -> Option<(&'a [T], &'a [O], usize)>,
    dst: &mut Vec<T>,
    ends: &mut Vec<E>,
) -> Result<(), GatherError> {
    Rows::<_, _, false>::gather(count, row, dst, ends)
}

/// Room for a small column and the widest window after it.
#[repr(align(16))]
struct Buffer(#[expect(dead_code, reason = "it is used through a pointer")] [u8; 1024]);

/// A copy of a small column's values, with padding after them.
///
/// A row near the end of its column cannot use a window, which would load from beyond the column. In a small
/// dictionary that is true of every row. There is no copy if an offset is past the real end, because the padding would
/// make that offset valid.
fn padded<'a, T: Copy, O: Integer>(
    values: &[T],
    offsets: &[O],
    buffer: &'a mut MaybeUninit<Buffer>,
) -> Option<&'a [T]> {
    let len = values.len().checked_add(WIDEST.checked_div(size_of::<T>())? + 1)?;
    let fits = len <= size_of::<Buffer>() / size_of::<T>() && align_of::<T>() <= align_of::<Buffer>();
    if !fits || offsets.iter().any(|offset| offset.widen() > values.len()) {
        return None;
    }
    // SAFETY: the buffer is large enough for `len` elements and aligned for them, as `fits` has checked.
    let copy = unsafe { core::slice::from_raw_parts_mut(buffer.as_mut_ptr().cast::<MaybeUninit<T>>(), len) };
    copy[values.len()..].fill(MaybeUninit::new(*values.first()?));
    crate::copy_uninit(values, &mut copy[..values.len()]);
    // SAFETY: the two lines above have initialised every element.
    Some(unsafe { core::slice::from_raw_parts(copy.as_ptr().cast(), len) })
}

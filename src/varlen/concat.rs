//! Separate slices, one after another.

use super::append;
use super::batch::{AHEAD, Batch, Pieces, growth};
use super::plan::FEWEST_PIECES;
use alloc::vec::Vec;

/// Appends every piece to `dst`, in order.
///
/// It may overwrite [spare capacity](super#spare-capacity). Capacity grows to at most twice the result, or 200 bytes a
/// piece. `as_ref` may be called several times on a piece, so it should be cheap.
///
/// # Panics
/// As [`Vec::extend_from_slice`] does, if the capacity overflows.
///
/// ```
/// let mut line = b"> ".to_vec();
/// arraycopy::varlen::concat(&["one", ", ", "two"], &mut line);
/// assert_eq!(line, b"> one, two");
/// ```
#[inline]
pub fn concat<T: Copy>(pieces: &[impl AsRef<[T]>], dst: &mut Vec<T>) {
    let mut done = 0;
    if pieces.len() >= FEWEST_PIECES {
        done = concat_batch(pieces, dst);
    } else if dst.capacity() == 0 {
        reserve(pieces, dst);
    }
    for piece in &pieces[done..] {
        append(piece.as_ref(), dst);
    }
}

/// Returns how many pieces it has appended: all, unless their sum wraps or `as_ref` changes its answer.
#[inline(never)]
fn concat_batch<T: Copy>(pieces: &[impl AsRef<[T]>], dst: &mut Vec<T>) -> usize {
    let mut batch = Batch::start(pieces, dst);
    if batch.done < pieces.len() {
        reserve(&pieces[batch.done..], batch.dst);
        batch.fill();
    }
    batch.done
}

fn reserve<T>(pieces: &[impl AsRef<[T]>], dst: &mut Vec<T>) {
    dst.reserve_exact(growth(dst, pieces.iter().fold(0, |sum, piece| piece.as_ref().len().wrapping_add(sum))));
}

// SAFETY: a slice's length is constant, and a short piece's address and length come from one call of `as_ref`.
unsafe impl<T, P: AsRef<[T]>> Pieces<T> for &[P] {
    const PADDED: bool = false;
    const MAX_LEN: usize = usize::MAX;

    #[inline(always)]
    fn count(self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn piece(&self, position: usize) -> Option<&[T]> {
        Some(self.get(position)?.as_ref())
    }

    #[inline(always)]
    unsafe fn short_piece<const W: usize>(self, position: usize) -> Option<*const [T]> {
        // SAFETY: the caller's promise.
        let piece = unsafe { self.get_unchecked(position) }.as_ref();
        (size_of_val(piece) <= W).then_some(piece)
    }

    #[inline(always)]
    unsafe fn upcoming(self, position: usize) -> Option<*const [T]> {
        // SAFETY: the caller's promise.
        Some(unsafe { self.get_unchecked(position + AHEAD) }.as_ref())
    }
}

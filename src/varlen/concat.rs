//! Separate slices, one after another.

use super::batch::{AHEAD, Batch, Pieces};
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
pub fn concat<T: Copy>(pieces: &[impl AsRef<[T]>], dst: &mut Vec<T>) {
    let mut batch = Batch::start(pieces, dst);
    if batch.done < pieces.len() {
        let rest = pieces[batch.done..].iter().fold(0, |sum, piece| piece.as_ref().len().wrapping_add(sum));
        batch.dst.reserve_exact(batch.growth(rest));
        batch.fill();
        // Pieces are left only if the sum wrapped, or `as_ref` has changed its answer.
        pieces[batch.done..].iter().for_each(|piece| batch.dst.extend_from_slice(piece.as_ref()));
    }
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

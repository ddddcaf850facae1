//! Separate slices, one after another.

use super::append;
use super::batch::append_batch;
use super::capacity::growth;
use super::pieces::{Piece, Pieces};
use super::plan::FEWEST_PIECES;
use alloc::vec::Vec;
use core::convert::Infallible;

/// Appends every piece to `dst`, in order.
///
/// `as_ref` may be called several times on a piece, so it should be cheap. The module's page says how much
/// [capacity](super#capacity) `dst` ends with, and that its [spare capacity](super#spare-capacity) may be overwritten.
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
    let reserve = |first: usize, slack, dst: &mut Vec<T>| {
        let more = pieces[first..].iter().fold(0, |sum, piece| piece.as_ref().len().wrapping_add(sum));
        dst.reserve_exact(growth(dst, more, slack));
        Ok::<_, Infallible>(())
    };
    let mut done = 0;
    if pieces.len() >= FEWEST_PIECES {
        Ok(done) = append_batch(&pieces, dst, reserve);
    } else if dst.capacity() == 0 {
        Ok(()) = reserve(0, 0, dst);
    }
    // A batch leaves pieces for this loop only if the sum of their lengths wraps, or if `as_ref` changes its answer.
    for piece in &pieces[done..] {
        append(piece.as_ref(), dst);
    }
}

// SAFETY: a slice's length never changes.
unsafe impl<'a, T: 'a, P: AsRef<[T]>> Pieces<T> for &'a [P] {
    type Piece = &'a [T];

    const MAX_LEN: usize = usize::MAX;
    const IS_CHEAP: bool = true;

    #[inline(always)]
    fn count(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    unsafe fn get(&self, position: usize) -> &'a [T] {
        // SAFETY: the caller keeps `position` below the count, which is the slice's length.
        unsafe { self.get_unchecked(position) }.as_ref()
    }
}

// SAFETY: the claim is the slice itself.
unsafe impl<T> Piece<T> for &[T] {
    const PADDED: bool = false;

    #[inline(always)]
    fn claim(self) -> *const [T] {
        self
    }

    #[inline(always)]
    fn fits(self, width: usize) -> bool {
        self.len() <= width / size_of::<T>().max(1)
    }

    #[inline(always)]
    fn elements(&self) -> Option<&[T]> {
        Some(self)
    }
}

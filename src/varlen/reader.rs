//! The two ways in which the batch loop reads its pieces: as they come, or ahead of time so as to prefetch them.

use super::pieces::{Piece, Pieces};
use super::plan::Plan;
use crate::arch::prefetch;
use crate::arch::window::CHUNK;

const CACHE_LINE: usize = 64;

/// Gives the loop its pieces, in order.
///
/// Each method is unsafe because `position` must be below the count of `pieces`.
pub trait Reader<T, P: Pieces<T>> {
    const IS_SCATTERED: bool;

    /// A reader that starts at `position`.
    unsafe fn new(pieces: &P, position: usize, plan: Plan) -> Self;

    /// The piece at `position`.
    unsafe fn current(&self, pieces: &P, position: usize) -> P::Piece;

    /// Moves on from `position`, whose piece lay at `piece`. The loop has windows of `W` bytes, or none if `W` is 0.
    unsafe fn step<const W: usize>(&mut self, pieces: &P, position: usize, piece: *const T);
}

/// For pieces that lie close together. They are either in order, or soon all cached.
pub struct Dense;

impl<T, P: Pieces<T>> Reader<T, P> for Dense {
    const IS_SCATTERED: bool = false;

    #[inline(always)]
    unsafe fn new(_: &P, _: usize, _: Plan) -> Self {
        Self
    }

    #[inline(always)]
    unsafe fn current(&self, pieces: &P, position: usize) -> P::Piece {
        // SAFETY: the caller keeps `position` below the count.
        unsafe { pieces.get(position) }
    }

    #[inline(always)]
    unsafe fn step<const W: usize>(&mut self, _: &P, _: usize, piece: *const T) {
        /// Pieces in order will be this many bytes further on by the time that a prefetch arrives.
        const LEAD: usize = 2048;
        // With plain loads of short pieces, the processor's own prefetcher keeps up.
        if W > CHUNK || !P::Piece::PADDED {
            prefetch(piece.cast::<u8>().wrapping_add(LEAD));
        }
    }
}

/// How many pieces ahead of the loop [`Scattered`] prefetches the elements.
const AHEAD: usize = 32;
/// It asks for each piece twice as early, because a row's offsets must arrive before its elements can be found.
const RING: usize = 2 * AHEAD;
/// It leaves the bytes of a piece after this many to the processor's own prefetcher.
const LONGEST_REACH: usize = 1024;

/// For pieces that lie far apart, so that each needs prefetches of its own.
///
/// It keeps the next [`RING`] pieces, each at its position modulo `RING`. So the user's code runs once for a piece, and
/// a branch in that code, such as a test for a null, is mispredicted at most once. [Cheap](Pieces::IS_CHEAP) pieces are
/// asked for again instead, which saves a tenth on Zen 5.
pub struct Scattered<Piece> {
    ring: [Piece; RING],
    /// How many bytes of a piece to prefetch if there is no window.
    reach: usize,
}

impl<T, P: Pieces<T>> Reader<T, P> for Scattered<P::Piece> {
    const IS_SCATTERED: bool = true;

    #[inline]
    unsafe fn new(pieces: &P, position: usize, plan: Plan) -> Self {
        // SAFETY: `position` is below the count, so there is a piece.
        let ring =
            core::array::from_fn(|slot| unsafe { ask_early(pieces, position + slot.wrapping_sub(position) % RING) });
        (position..position + AHEAD).for_each(|position| prefetch(ring[position % RING].claim().cast()));
        Self { ring, reach: plan.longest.min(LONGEST_REACH) }
    }

    #[inline(always)]
    unsafe fn current(&self, pieces: &P, position: usize) -> P::Piece {
        // SAFETY: the caller keeps `position` below the count.
        if P::IS_CHEAP { unsafe { pieces.get(position) } } else { self.ring[position % RING] }
    }

    #[inline(always)]
    unsafe fn step<const W: usize>(&mut self, pieces: &P, position: usize, _: *const T) {
        // SAFETY: `position` is below the count, so there is a piece. Both later positions are checked against it.
        unsafe {
            if !P::IS_CHEAP {
                prefetch_elements::<T, P::Piece, W>(self.ring[(position + AHEAD) % RING], self.reach);
                self.ring[position % RING] = ask_early(pieces, position + RING);
            } else if position < pieces.count().saturating_sub(RING) {
                prefetch_elements::<T, P::Piece, W>(pieces.get(position + AHEAD), self.reach);
                pieces.get(position + RING).prefetch_claim();
            }
        }
    }
}

/// Asks for the piece at `position`, or for the last piece if `position` is past it.
///
/// # Safety
/// There is at least one piece.
#[inline(always)]
unsafe fn ask_early<T, P: Pieces<T>>(pieces: &P, position: usize) -> P::Piece {
    // SAFETY: the count is not zero, so one less than it is a position.
    let piece = unsafe { pieces.get(position.min(pieces.count() - 1)) };
    piece.prefetch_claim();
    piece
}

/// Prefetches the cache lines that moving `piece` will load. If `W` is 0, those are the lines of its first `reach`
/// bytes, and its last line.
///
/// The number of prefetches does not depend on the piece, because a mispredicted branch costs more than they do.
#[inline(always)]
fn prefetch_elements<T, P: Piece<T>, const W: usize>(piece: P, reach: usize) {
    let (from, bytes) = (piece.claim().cast::<u8>(), piece.claim().len().wrapping_mul(size_of::<T>()));
    // The last load may reach past the piece, and fetches those lines even if a mask covers them.
    let last = if W == CHUNK { CHUNK - 1 } else { bytes | (if P::PADDED { CHUNK } else { 2 * CHUNK } - 1) };
    prefetch(from);
    for line in 1..(if W == 0 { reach } else { W }).div_ceil(CACHE_LINE) {
        prefetch(from.wrapping_add(last.min(line * CACHE_LINE)));
    }
    prefetch(from.wrapping_add(last));
}

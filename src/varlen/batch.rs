//! The loop that appends a batch, written once for every source, width and instruction set.
//!
//! It never grows the vector and never fails: it stops at the first piece that is invalid or does not fit. Its caller
//! then checks and counts the rest, reserves once, and runs it again. So most batches take one pass, and no large
//! reservation rests on a guess or precedes an error.

use super::plan::{Plan, WIDEST};
use crate::arch::{
    self,
    window::{self, Baseline, CHUNK, Vectors},
};
use alloc::vec::Vec;

/// How many pieces ahead of the loop its prefetches run.
pub const AHEAD: usize = 32;
/// How many bytes ahead one prefetch a piece runs instead, if the pieces are not scattered.
const STREAM_LEAD: usize = 2048;
const CACHE_LINE: usize = 64;

/// The pieces of a batch, by position. Each answer stands alone: a source need not give the same one twice.
///
/// # Safety
/// [`count`](Self::count) is constant, and [`short_piece`](Self::short_piece) keeps its promise.
pub unsafe trait Pieces<T>: Copy {
    /// Whether a window may read past its piece.
    const PADDED: bool;
    /// The greatest length that the vector may reach.
    const MAX_LEN: usize;

    fn count(self) -> usize;

    /// The widest window that nearly all pieces of its size can use.
    fn widest(self) -> usize {
        WIDEST
    }

    /// The piece, if it is valid.
    fn piece(&self, position: usize) -> Option<&[T]>;

    /// The piece, if it has at most `W` bytes. If [`PADDED`](Self::PADDED), `W` bytes from its start are readable.
    ///
    /// # Safety
    /// `position` is below the count.
    unsafe fn short_piece<const W: usize>(self, position: usize) -> Option<*const [T]>;

    /// Where the piece [`AHEAD`] of `position` seems to be.
    ///
    /// # Safety
    /// Twice that many pieces follow `position`.
    unsafe fn upcoming(self, position: usize) -> Option<*const [T]>;

    /// Notes that the vector's length is `len` after that piece.
    ///
    /// # Safety
    /// `position` is below the count.
    unsafe fn appended(self, _position: usize, _len: usize) {}
}

/// Pieces on their way into a vector.
pub struct Batch<'a, T, P> {
    pieces: P,
    plan: Plan,
    pub dst: &'a mut Vec<T>,
    /// How many pieces have been appended.
    pub done: usize,
}

impl<'a, T: Copy, P: Pieces<T>> Batch<'a, T, P> {
    /// Appends the pieces that fit. A vector with no capacity first gets what they will most likely need.
    /// There are at least [`FEWEST_PIECES`](super::plan::FEWEST_PIECES).
    #[inline]
    pub fn start(pieces: P, dst: &'a mut Vec<T>) -> Self {
        let plan = Plan::new(pieces);
        if dst.capacity() == 0 && plan.bytes > 0 {
            // If this fails, the exact size may yet succeed.
            _ = dst.try_reserve_exact(plan.bytes / size_of::<T>().max(1));
        }
        let mut batch = Self { pieces, plan, dst, done: 0 };
        if batch.dst.len() < batch.dst.capacity() {
            batch.fill();
        }
        batch
    }

    /// Appends pieces until one is invalid or does not fit.
    #[inline]
    pub fn fill(&mut self) {
        #[cfg(all(isa = "x86_64", target_feature = "sse2"))]
        {
            use crate::arch::windows::{Avx2, Avx512};
            use crate::{Tier, dispatch::GLOBAL};
            match GLOBAL.tier() {
                // SAFETY: the tier is AVX-512. It is used only for its masks.
                Tier::Avx512 if !P::PADDED => return unsafe { self.fill_with::<Avx512>() },
                // SAFETY: both tiers have AVX2.
                Tier::Avx512 | Tier::Avx2 => return unsafe { self.fill_with::<Avx2>() },
                _ => {}
            }
        }
        // SAFETY: every processor runs the baseline.
        unsafe { self.fill_with::<Baseline>() }
    }

    /// [`fill`](Self::fill), on the vectors `V`.
    ///
    /// # Safety
    /// The processor has their instructions.
    #[inline]
    pub unsafe fn fill_with<V: Vectors>(&mut self) {
        macro_rules! run_with {
            ($width:expr) => {
                V::enable(
                    #[inline(always)]
                    || self.run::<V, { $width }>(),
                )
            };
        }
        // SAFETY: the caller's promise.
        unsafe {
            match if const { P::PADDED || V::HAS_MASKS } { self.plan.width } else { 0 } {
                32 => run_with!(32),
                64 => run_with!(64),
                96 => run_with!(96),
                128 => run_with!(128),
                160 => run_with!(160),
                WIDEST => run_with!(WIDEST),
                _ => run_with!(0),
            }
        }
    }

    /// The loop, with windows of `W` bytes or none.
    ///
    /// # Safety
    /// It runs within `V::enable`.
    #[inline(always)]
    unsafe fn run<V: Vectors, const W: usize>(&mut self) {
        let (pieces, mut position, mut len) = (self.pieces, self.done, self.dst.len());
        let (base, room) = (self.dst.as_mut_ptr(), self.dst.capacity().min(P::MAX_LEN));
        if len > room {
            return;
        }
        let starts = window_starts::<T, W>(room);
        let (prefetches, lead) =
            if self.plan.scattered { (pieces.count().saturating_sub(2 * AHEAD), 0) } else { (0, STREAM_LEAD) };
        // SAFETY: the conditions keep each position in range. `len` never passes `room`, because a window's piece is no
        // longer than the window, which fits, and any other piece is checked. The moves initialise all below `len`.
        unsafe {
            while position < pieces.count() {
                if position < prefetches
                    && let Some(piece) = pieces.upcoming(position)
                {
                    prefetch::<T, W>(piece);
                }
                let to = base.add(len);
                let moved = if W == 0 {
                    try_exact(&pieces, position, to, room - len)
                } else if len < starts
                    && let Some(piece) = pieces.short_piece::<W>(position)
                    && try_window::<T, P, V, W>(piece, to, lead)
                {
                    Some(piece.len())
                } else {
                    missed_window(&self.pieces, position, to, room - len)
                };
                let Some(moved) = moved else { break };
                len += moved;
                pieces.appended(position, len);
                position += 1;
            }
            self.dst.set_len(len);
        }
        self.done = position;
        if P::PADDED && W > 0 {
            erase_excess::<T, W>(self.dst);
        }
    }
}

/// What to pass to `reserve_exact` so that `rest` more elements fit. Capacity stays within twice the result.
#[inline]
pub fn growth<T>(dst: &Vec<T>, rest: usize) -> usize {
    // Doubling keeps a series of small batches linear.
    if rest <= dst.capacity() - dst.len() { 0 } else { rest.max(dst.len()) }
}

/// At how many of `len` elements a window can start, and still end among them.
#[inline(always)]
pub fn window_starts<T, const W: usize>(len: usize) -> usize {
    if size_of::<T>() == 0 { 0 } else { (len + 1).saturating_sub(W.div_ceil(size_of::<T>())) }
}

/// Prefetches the cache lines that moving `piece` will read, or the first few.
#[inline(always)]
fn prefetch<T, const W: usize>(piece: *const [T]) {
    let (from, reach) = (piece.cast::<u8>(), if W == 0 { WIDEST } else { W });
    let last = if W == CHUNK { 0 } else { piece.len().wrapping_mul(size_of::<T>()) } | (CHUNK - 1);
    arch::prefetch(from);
    for line in 1..reach.div_ceil(CACHE_LINE) {
        arch::prefetch(from.wrapping_add(last.min(line * CACHE_LINE)));
    }
    arch::prefetch(from.wrapping_add(last));
}

/// Moves a short piece, and prefetches `lead` bytes on. Masks may refuse.
///
/// # Safety
/// It runs within `V::enable`, `piece` is from `P::short_piece`, and `to` is exclusive for `W` bytes.
#[inline(always)]
unsafe fn try_window<T, P: Pieces<T>, V: Vectors, const W: usize>(piece: *const [T], to: *mut T, lead: usize) -> bool {
    let (from, to, bytes) = (piece.cast::<u8>(), to.cast(), piece.len() * size_of::<T>());
    if W > CHUNK {
        arch::prefetch(from.wrapping_add(lead));
    }
    // SAFETY: the caller's promise.
    unsafe {
        if P::PADDED {
            window::padded::<W>(from, to, bytes);
        }
        P::PADDED || V::try_masked::<W>(from, to, bytes)
    }
}

/// Copies the piece and returns its length, if it is valid and fits.
///
/// # Safety
/// `to` is aligned, and exclusive for `room` elements.
#[inline(always)]
unsafe fn try_exact<T: Copy>(pieces: &impl Pieces<T>, position: usize, to: *mut T, room: usize) -> Option<usize> {
    let piece = pieces.piece(position).filter(|piece| piece.len() <= room)?;
    if !piece.is_empty() {
        // SAFETY: the caller's promise, and the piece fits.
        crate::copy_uninit(piece, unsafe { core::slice::from_raw_parts_mut(to.cast(), piece.len()) });
    }
    Some(piece.len())
}

/// [`try_exact`], out of the way of the loop's registers.
#[cold]
#[inline(never)]
unsafe fn missed_window<T: Copy>(pieces: &impl Pieces<T>, position: usize, to: *mut T, room: usize) -> Option<usize> {
    // SAFETY: the caller's promise.
    unsafe { try_exact(pieces, position, to, room) }
}

/// Zeroes what the last windows took from beyond their pieces. It may be someone's secret.
#[inline]
fn erase_excess<T, const W: usize>(dst: &mut Vec<T>) {
    let spare = dst.spare_capacity_mut();
    let bytes = size_of_val(spare).min(W);
    // SAFETY: those bytes are within the spare capacity, which may hold anything.
    unsafe { spare.as_mut_ptr().cast::<u8>().write_bytes(0, bytes) }
}

//! The loop that appends pieces, written once for every source of pieces, window and instruction set.
//!
//! Each combination of a window and an instruction set is a small function of its own, which calls nothing and so
//! keeps everything in registers. It returns at the first piece that its window cannot take. [`advance`] copies that
//! piece exactly, and calls the function again.

use super::pieces::{Piece, Pieces};
use super::plan::Plan;
use super::reader::{Dense, Reader, Scattered};
use crate::arch::window::{self, Baseline, Vectors, WIDEST};
use alloc::vec::Vec;
use core::slice;

/// Appends the pieces from `first` on, until one is invalid or does not fit. Returns the position that it reached.
#[inline]
pub fn advance<T: Copy, P: Pieces<T>>(pieces: &P, first: usize, plan: Plan, dst: &mut Vec<T>) -> usize {
    match plan.scattered {
        true => Cursor::<T, Scattered<P::Piece>>::advance(pieces, first, plan, dst),
        false => Cursor::<T, Dense>::advance(pieces, first, plan, dst),
    }
}

/// Where the loop has got to.
struct Cursor<'a, T, R> {
    dst: &'a mut Vec<T>,
    /// The length that `dst` may reach: no less than its length, and no more than its capacity.
    room: usize,
    /// The next piece.
    position: usize,
    reader: R,
    /// How many bytes after the end of `dst` the windows may have filled from beyond their pieces.
    excess: usize,
}

/// Erases the excess, which may be someone's secret. This also runs if the user's code panics.
impl<T, R> Drop for Cursor<'_, T, R> {
    fn drop(&mut self) {
        let spare = self.dst.spare_capacity_mut();
        // SAFETY: no more bytes are written than the spare capacity has, and it may hold any bytes.
        unsafe { spare.as_mut_ptr().cast::<u8>().write_bytes(0, size_of_val(spare).min(self.excess)) }
    }
}

impl<'a, T: Copy, R> Cursor<'a, T, R> {
    #[inline(never)]
    fn advance<P: Pieces<T>>(pieces: &P, first: usize, plan: Plan, dst: &'a mut Vec<T>) -> usize
    where
        R: Reader<T, P>,
    {
        let (count, room) = (pieces.count(), dst.capacity().min(P::MAX_LEN));
        if first >= count || dst.len() > room {
            return first;
        }
        let (windows, excess) = (Self::windows_of_tier::<P>(plan.width), if P::Piece::PADDED { plan.width } else { 0 });
        // SAFETY: `first` is below the count, as checked above.
        let reader = unsafe { R::new(pieces, first, plan) };
        // A panic leaves the length where the run of windows began, so every window might lie beyond it.
        let mut cursor = Self { dst, room, position: first, reader, excess: excess.saturating_mul(count) };
        loop {
            // SAFETY: `windows_of_tier` chose instructions that the processor has.
            unsafe { windows(&mut cursor, pieces) };
            let missed = cursor.position;
            // SAFETY: the baseline needs no more instructions, and the limit is at most the count.
            unsafe { cursor.run::<P, Baseline, 0>(pieces, count.min(missed.saturating_add(1))) };
            if cursor.position == missed {
                cursor.excess = excess;
                return missed;
            }
        }
    }

    /// The loop for windows of `width` bytes, on the best vectors that the tier allows.
    #[inline]
    fn windows_of_tier<P: Pieces<T>>(width: usize) -> unsafe fn(&mut Self, &P)
    where
        R: Reader<T, P>,
    {
        #[cfg(all(isa = "x86_64", target_feature = "sse2"))]
        {
            use crate::arch::wide_window::{Avx2, Avx512};
            use crate::{Tier, dispatch::GLOBAL};
            match GLOBAL.tier() {
                // AVX-512 gains only by its masks, which padded pieces do not need.
                Tier::Avx512 if !P::Piece::PADDED => return Self::windows::<P, Avx512>(width),
                Tier::Avx512 | Tier::Avx2 => return Self::windows::<P, Avx2>(width),
                _ => {}
            }
        }
        Self::windows::<P, Baseline>(width)
    }

    /// The loop for windows of `width` bytes on `V`. It may be called if the processor has the instructions of `V`.
    #[inline]
    fn windows<P: Pieces<T>, V: Vectors>(width: usize) -> unsafe fn(&mut Self, &P)
    where
        R: Reader<T, P>,
    {
        macro_rules! compile {
            ($vectors:ty, $width:expr) => {
                // SAFETY: whoever calls this function guarantees the instructions, and `run` is within `enable`.
                |cursor, pieces| unsafe {
                    <$vectors>::enable(
                        pieces,
                        #[inline(always)]
                        |pieces| cursor.run::<P, $vectors, { $width }>(pieces, pieces.count()),
                    )
                }
            };
        }
        if const { P::Piece::PADDED || V::HAS_MASKS } {
            match width {
                32 => return compile!(V, 32),
                64 => return compile!(V, 64),
                96 => return compile!(V, 96),
                128 => return compile!(V, 128),
                160 => return compile!(V, 160),
                WIDEST => return compile!(V, WIDEST),
                _ => {}
            }
        }
        compile!(Baseline, 0)
    }

    /// Appends the pieces below `until`, for as long as a window of `W` bytes takes them. If `W` is 0, it copies them
    /// exactly, for as long as they are valid and fit.
    ///
    /// # Safety
    /// `until` is at most the count. Unless `V` is the baseline, the call is within `V::enable`.
    #[inline(always)]
    unsafe fn run<P: Pieces<T>, V: Vectors, const W: usize>(&mut self, pieces: &P, until: usize)
    where
        R: Reader<T, P>,
    {
        let (base, mut len, room, mut position) = (self.dst.as_mut_ptr(), self.dst.len(), self.room, self.position);
        // A window that starts at a length below this ends within the room. Zero-sized elements have no memory for one.
        let window_starts = if size_of::<T>() == 0 { 0 } else { (room + 1).saturating_sub(W.div_ceil(size_of::<T>())) };
        // SAFETY: `position` stays below `until`, and so below the count. A window is stored only if it ends within
        // the room, and its piece is no longer than it. `try_exact` checks its piece against the room that is left.
        // So `len` never passes the room, which is within the capacity, and every element below `len` is written.
        unsafe {
            while position < until {
                let (piece, to) = (self.reader.current(pieces, position), base.add(len));
                let claim = piece.claim();
                let moved = match W {
                    0 => try_exact(piece, to, room - len),
                    _ => (len < window_starts
                        && piece.fits(W)
                        && try_window::<T, P::Piece, V, W>(claim, to, R::IS_SCATTERED))
                    .then_some(claim.len()),
                };
                let Some(moved) = moved else { break };
                len += moved;
                pieces.appended(position, len);
                self.reader.step::<W>(pieces, position, claim.cast());
                position += 1;
            }
            self.dst.set_len(len);
        }
        self.position = position;
    }
}

/// Moves a piece by a window of `W` bytes. Returns false if it needs a mask, and a mask cannot be used here.
///
/// # Safety
/// The call is within `V::enable`, `piece` is the claim of a `P` that fits `W`, and `to` is exclusive for `W` bytes.
#[inline(always)]
unsafe fn try_window<T, P: Piece<T>, V: Vectors, const W: usize>(
    piece: *const [T],
    to: *mut T,
    is_scattered: bool,
) -> bool {
    let (from, to, bytes) = (piece.cast(), to.cast(), piece.len() * size_of::<T>());
    // SAFETY: a piece that fits is readable and has at most `W` bytes, and if it is padded all `W` are readable. The
    // caller guarantees the room at `to`, and the instructions of `V`.
    unsafe {
        if P::PADDED {
            // Around dense pieces every cache line is fetched anyway, so loading the whole window costs nothing.
            window::padded::<W>(from, to, if is_scattered { bytes } else { W });
        }
        P::PADDED || V::try_masked::<W>(from, to, bytes)
    }
}

/// Copies the piece and no more, and returns its length, if it is valid and has at most `room` elements.
///
/// # Safety
/// `to` is aligned, and exclusive for `room` elements.
#[inline(always)]
unsafe fn try_exact<T: Copy, P: Piece<T>>(piece: P, to: *mut T, room: usize) -> Option<usize> {
    let elements = piece.elements().filter(|elements| elements.len() <= room)?;
    // SAFETY: the caller guarantees `room` exclusive elements at `to`, and the piece has no more than that.
    unsafe {
        if P::PADDED && !elements.is_empty() {
            // Such a piece has no window only if it is long, or is one of a few at the end of its column. The branches
            // of std's copy do well on both: on Zen 5 with glibc it is up to a fifth faster here than this crate's.
            to.copy_from_nonoverlapping(elements.as_ptr(), elements.len());
        } else {
            crate::copy_uninit(elements, slice::from_raw_parts_mut(to.cast(), elements.len()));
        }
    }
    Some(elements.len())
}

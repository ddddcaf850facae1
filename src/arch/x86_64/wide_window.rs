//! Compiles the batch loop of `varlen` for AVX2 or AVX-512, and moves a piece there by masked loads.

use super::masks::{self, YMM, ZMM, zeros};
use crate::arch::PAGE;
use crate::arch::window::{self, CHUNK, Vectors};
use core::hint::select_unpredictable;

/// Replaces an empty piece with one zero byte. Its own address may dangle, and a masked load there would be slow.
#[inline(always)]
fn never_empty(from: *const u8, bytes: usize) -> (*const u8, usize) {
    (select_unpredictable(bytes == 0, zeros(), from), bytes + usize::from(bytes == 0))
}

/// Masks of whole ints. The last bytes of a piece are moved apart.
pub struct Avx2;

impl Vectors for Avx2 {
    const HAS_MASKS: bool = true;

    #[inline(never)]
    #[target_feature(enable = "avx2")]
    unsafe fn enable<I>(input: &I, code: impl FnOnce(&I)) {
        code(input);
    }

    #[inline(always)]
    unsafe fn try_masked<const W: usize>(from: *const u8, to: *mut u8, bytes: usize) -> bool {
        let (from, bytes) = never_empty(from, bytes);
        if masks::is_near_page_end::<CHUNK>(from.wrapping_add(bytes - 1)) {
            return false;
        }
        // SAFETY: the caller guarantees AVX2, the piece, and `W` bytes at `to`. Each mask covers only bytes of the
        // piece, and the test above keeps the masked-off lanes on its pages.
        unsafe {
            for chunk in window::chunks::<W>(bytes) {
                masks::eight_ints(from, to, bytes, chunk);
            }
            masks::last_bytes(from, to, bytes);
        }
        true
    }
}

/// Masks of bytes, on vectors of two chunks.
pub struct Avx512;

impl Vectors for Avx512 {
    const HAS_MASKS: bool = true;

    unsafe fn enable<I>(input: &I, code: impl FnOnce(&I)) {
        // SAFETY: the caller guarantees AVX-512, which includes AVX2. Its own moves are `asm!`, and need no feature.
        unsafe { Avx2::enable(input, code) }
    }

    #[inline(always)]
    unsafe fn try_masked<const W: usize>(from: *const u8, to: *mut u8, bytes: usize) -> bool {
        let (from, bytes) = never_empty(from, bytes);
        // A vector that is wholly past the piece loads from where the last one does, with an empty mask.
        let last = (bytes - 1) / ZMM * ZMM;
        let reach = if W == YMM { YMM } else { last + ZMM };
        if (from.addr() + (bytes - 1)) / PAGE != from.addr().wrapping_add(reach - 1) / PAGE {
            return false;
        }
        for vector in 0..W.div_ceil(ZMM) {
            let at = vector * ZMM;
            let (from, to, bytes) = (from.wrapping_add(at.min(last)), to.wrapping_add(at), bytes.saturating_sub(at));
            // SAFETY: the caller guarantees AVX-512, the piece, and `W` bytes at `to`. The mask covers only bytes of
            // the piece, and the vector that is stored ends within the window.
            unsafe {
                match W - at {
                    YMM => masks::byte_masked::<YMM, false>(from, to, bytes),
                    _ => masks::byte_masked::<ZMM, false>(from, to, bytes),
                }
            }
        }
        true
    }
}

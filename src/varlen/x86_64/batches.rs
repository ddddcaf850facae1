//! The vectors of a batch on x86-64.

use super::moves::{self, PAGE, YMM, ZMM, zeros};
use super::{Masks, masks};
use crate::stub_routines::slots::GLOBAL;
use crate::varlen::batch::{Batch, Pieces};
use crate::varlen::window::{self, Baseline, CHUNK, Vectors};
use core::hint::select_unpredictable;

#[inline]
pub fn fill<T: Copy, P: Pieces<T>>(batch: &mut Batch<T, P>) {
    // A program's first batch may be its only one, so it must not miss the tier.
    GLOBAL.tier();
    // SAFETY: the tier has the instructions.
    unsafe {
        match masks() {
            Masks::None => batch.fill_with::<Baseline>(),
            // Without masks, wider vectors gain nothing.
            Masks::Bytes if !P::PADDED => batch.fill_with::<Avx512>(),
            _ => batch.fill_with::<Avx2>(),
        }
    }
}

/// An empty piece may dangle, so one zero stands in for it.
#[inline(always)]
fn never_empty(from: *const u8, bytes: usize) -> (*const u8, usize) {
    (select_unpredictable(bytes == 0, zeros(), from), bytes + usize::from(bytes == 0))
}

struct Avx2;

impl Vectors for Avx2 {
    const HAS_MASKS: bool = true;

    #[target_feature(enable = "avx2")]
    unsafe fn enable(code: impl FnOnce()) {
        code();
    }

    #[inline(always)]
    unsafe fn try_masked<const W: usize>(from: *const u8, to: *mut u8, bytes: usize) -> bool {
        let (from, bytes) = never_empty(from, bytes);
        if moves::is_near_page_end::<CHUNK>(from.wrapping_add(bytes - 1)) {
            return false;
        }
        // SAFETY: the caller's promise. The masks have the piece alone, and every load keeps to its pages.
        unsafe {
            for chunk in window::chunks::<W>(bytes) {
                moves::eight_ints(from, to, bytes, chunk);
            }
            moves::last_bytes(from, to, bytes);
        }
        true
    }
}

struct Avx512;

impl Vectors for Avx512 {
    const HAS_MASKS: bool = true;

    unsafe fn enable(code: impl FnOnce()) {
        // SAFETY: AVX-512 includes AVX2, and its own moves need no target feature.
        unsafe { Avx2::enable(code) }
    }

    #[inline(always)]
    unsafe fn try_masked<const W: usize>(from: *const u8, to: *mut u8, bytes: usize) -> bool {
        let (from, bytes) = never_empty(from, bytes);
        if (from.addr() + (bytes - 1)) / PAGE != from.addr().wrapping_add(W - 1) / PAGE {
            return false;
        }
        for vector in 0..W.div_ceil(ZMM) {
            let at = vector * ZMM;
            let (from, to, bytes) = (from.wrapping_add(at), to.wrapping_add(at), bytes.saturating_sub(at));
            // SAFETY: the caller's promise. The mask has the piece alone, and the vector ends within the window.
            unsafe {
                match W - at {
                    YMM => moves::byte_masked::<YMM, false>(from, to, bytes),
                    _ => moves::byte_masked::<ZMM, false>(from, to, bytes),
                }
            }
        }
        true
    }
}

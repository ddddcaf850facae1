//! The windows of AVX2 and AVX-512.

use super::masks::{self, YMM, ZMM, zeros};
use crate::arch::PAGE;
use crate::arch::window::{self, CHUNK, Vectors};
use core::hint::select_unpredictable;

/// An empty piece may dangle, so one zero stands in for it.
#[inline(always)]
fn never_empty(from: *const u8, bytes: usize) -> (*const u8, usize) {
    (select_unpredictable(bytes == 0, zeros(), from), bytes + usize::from(bytes == 0))
}

pub struct Avx2;

impl Vectors for Avx2 {
    const HAS_MASKS: bool = true;

    #[target_feature(enable = "avx2")]
    unsafe fn enable(code: impl FnOnce()) {
        code();
    }

    #[inline(always)]
    unsafe fn try_masked<const W: usize>(from: *const u8, to: *mut u8, bytes: usize) -> bool {
        let (from, bytes) = never_empty(from, bytes);
        if masks::is_near_page_end::<CHUNK>(from.wrapping_add(bytes - 1)) {
            return false;
        }
        // SAFETY: the caller's promise. The masks have the piece alone, and every load keeps to its pages.
        unsafe {
            for chunk in window::chunks::<W>(bytes) {
                masks::eight_ints(from, to, bytes, chunk);
            }
            masks::last_bytes(from, to, bytes);
        }
        true
    }
}

pub struct Avx512;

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
                    YMM => masks::byte_masked::<YMM, false>(from, to, bytes),
                    _ => masks::byte_masked::<ZMM, false>(from, to, bytes),
                }
            }
        }
        true
    }
}

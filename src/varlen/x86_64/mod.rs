//! Chooses the moves on x86-64. `other.rs` describes what this module gives.

#[cfg(feature = "alloc")]
mod batches;
mod moves;

#[cfg(feature = "alloc")]
pub(super) use batches::fill;
#[cfg(feature = "alloc")]
pub(super) use moves::prefetch;

use super::copy::plain_copy;
use crate::Tier;
use crate::stub_routines::slots::GLOBAL;
use moves::{MEDIUM, ZMM};

/// The finest mask that the tier has.
#[derive(Clone, Copy, PartialEq)]
enum Masks {
    None,
    /// AVX2. Servers that slow down for 64-byte vectors use it too.
    Ints,
    /// AVX-512.
    Bytes,
}

#[inline(always)]
fn masks() -> Masks {
    let of_avx512 = || if GLOBAL.wide_vectors() { Masks::Bytes } else { Masks::Ints };
    if GLOBAL.is(Tier::Avx2) {
        Masks::Ints
    } else if GLOBAL.is(Tier::Avx512) {
        of_avx512()
    } else {
        // `is` says no until the tier has been chosen. This chooses it, for the next call.
        cold();
        GLOBAL.tier();
        Masks::None
    }
}

#[inline(always)]
pub(super) unsafe fn copy<T: Copy>(src: &[T], to: *mut T) {
    let (from, bytes) = (src.as_ptr().cast::<u8>(), size_of_val(src));
    // SAFETY: the caller's promise. The tier has each move's instructions, and the guard checks its sizes.
    unsafe {
        if bytes <= ZMM && masks() == Masks::Bytes && moves::byte_mask_is_fast([from, to.cast()], bytes) {
            moves::prefetch(from);
            moves::byte_masked::<ZMM, true>(from, to.cast(), bytes);
        } else if MEDIUM.contains(&bytes) && GLOBAL.is(Tier::Avx2) {
            moves::medium(from, to.cast(), bytes);
        } else {
            plain_copy(src, to);
        }
    }
}

#[cfg(feature = "alloc")]
#[inline(always)]
pub(super) fn try_append<T: Copy>(src: &[T], spare: &mut [core::mem::MaybeUninit<T>]) -> bool {
    use moves::XMM;
    let (from, to, bytes) = (src.as_ptr().cast::<u8>(), spare.as_mut_ptr().cast::<u8>(), size_of_val(src));
    if bytes == 0 {
        return true;
    }
    if size_of_val(spare) < *MEDIUM.end() {
        cold();
        return false;
    }
    // SAFETY: no move stores more than the spare bytes just checked. The tier has each move's instructions, and the
    // guard checks its sizes and pages.
    unsafe {
        match masks() {
            Masks::Bytes if bytes <= ZMM && moves::byte_mask_is_fast([from], bytes) => {
                moves::prefetch(from);
                moves::byte_masked::<ZMM, false>(from, to, bytes);
            }
            Masks::Ints if bytes <= XMM => {
                if moves::is_near_page_end::<XMM>(from) {
                    cold();
                    return false;
                }
                moves::four_ints(from, to, bytes);
                moves::last_bytes(from, to, bytes);
            }
            Masks::Ints if bytes <= ZMM => plain_copy(src, to.cast()),
            Masks::Ints if bytes <= *MEDIUM.end() => moves::medium(from, to, bytes),
            _ => return false,
        }
    }
    true
}

#[cold]
#[inline(always)]
fn cold() {}

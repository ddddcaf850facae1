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
    if GLOBAL.is(Tier::Avx2) {
        Masks::Ints
    } else if GLOBAL.is(Tier::Avx512) {
        if GLOBAL.wide_vectors() { Masks::Bytes } else { Masks::Ints }
    } else {
        cold();
        // `is` says no until the tier has been chosen. This chooses it, for the next call.
        GLOBAL.tier();
        Masks::None
    }
}

/// On AVX2, classes with fewer branches need stores to scratch memory, and run at half of std's speed on cold memory.
#[inline(always)]
pub(super) unsafe fn copy<T: Copy>(src: &[T], to: *mut T) {
    let (from, bytes) = (src.as_ptr().cast::<u8>(), size_of_val(src));
    // SAFETY: the caller's promise. The tier has each move's instructions, and the condition checks its sizes.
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

/// Cold pieces are bound by how many fit in flight: on Zen 3 each instruction on the way to a move costs them 2%.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(super) fn try_append<T: Copy>(src: &[T], spare: &mut [core::mem::MaybeUninit<T>]) -> bool {
    use moves::XMM;
    let (from, bytes) = (src.as_ptr().cast::<u8>(), size_of_val(src));
    let (to, room) = (spare.as_mut_ptr().cast::<u8>(), size_of_val(spare));
    if bytes == 0 {
        return true;
    }
    // SAFETY: the tier has each move's instructions, and the guards check its sizes, its pages and its room.
    unsafe {
        match masks() {
            Masks::Bytes if bytes <= ZMM && room >= ZMM && moves::byte_mask_is_fast([from], bytes) => {
                moves::prefetch(from);
                moves::byte_masked::<ZMM, false>(from, to, bytes);
            }
            Masks::Ints if room < *MEDIUM.end() => {
                cold();
                return false;
            }
            Masks::Ints if bytes <= XMM => {
                if moves::is_near_page_end::<XMM>(from) {
                    cold();
                    return false;
                }
                moves::four_ints(from, to, bytes);
                moves::last_bytes(from, to, bytes);
            }
            Masks::Ints if bytes < *MEDIUM.start() => plain_copy(src, to.cast()),
            Masks::Ints if bytes <= *MEDIUM.end() => moves::medium(from, to, bytes),
            _ => return false,
        }
    }
    true
}

/// Moves the calling branch out of the way.
#[cold]
#[inline(always)]
fn cold() {}

//! What the four converting copies share: the check of overlap, and the choice between blocks and a plain loop.

use crate::arch::convert::{one_by_one, smallest_block};
use crate::arch::moves::Moves;
use crate::arch::{self, Shared};
use crate::config::Tier;
use crate::dispatch::GLOBAL;

/// Stores `f` of each element until it gives `None`, and returns how many were stored.
///
/// # Safety
/// The contract of `ptr::try_convert`. This target has atomics of both sizes, and neither type has padding.
#[inline(always)]
#[track_caller]
pub(super) unsafe fn try_convert<S: Copy, D: Copy>(
    from: *const S,
    to: *mut D,
    count: usize,
    f: impl Fn(S) -> Option<D>,
) -> usize {
    let (ahead, source_bytes, destination_bytes) =
        (to.addr().wrapping_sub(from.addr()), count * size_of::<S>(), count * size_of::<D>());
    // The ranges are apart unless the destination's last byte is less than both sizes past the source's first.
    let last_byte = destination_bytes.wrapping_sub(1);
    if ahead.wrapping_add(last_byte) < source_bytes.wrapping_add(last_byte) {
        super::cold_path();
        if count != 0 && (ahead != 0 || source_bytes != destination_bytes) {
            partial_overlap();
        }
    }
    // SAFETY: the caller guarantees both ranges, and they are apart or the same elements, as checked above.
    unsafe {
        if Shared::<S>::EXIST && count >= smallest_block::<S, D>() {
            on_the_tier(from, to, count, &f)
        } else {
            one_by_one(from, to, 0, count, &f)
        }
    }
}

/// This is a function of its own, to keep the call site small.
///
/// # Safety
/// The contract of the loops in `arch::convert`.
#[inline(never)]
unsafe fn on_the_tier<S: Copy, D: Copy>(
    from: *const S,
    to: *mut D,
    count: usize,
    f: &impl Fn(S) -> Option<D>,
) -> usize {
    // SAFETY: the caller keeps the contract of both loops, and the global tier is one that this host runs.
    unsafe {
        match GLOBAL.tier() {
            Tier::Portable | Tier::Scalar => one_by_one(from, to, 0, count, f),
            tier => arch::convert_in_blocks(tier, from, to, count, f),
        }
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn partial_overlap() -> ! {
    panic!("the source and the destination of a conversion overlap, but are not the very same elements")
}

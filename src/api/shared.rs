//! The choice between moves at the call site and a stub, for memory that other threads use.

use crate::arch::Shared;
use crate::arch::classes::{self, Memory, Moves};
use crate::config::Overlap;
use crate::stub_routines::slots::{Slot, Slots, Widths};

/// Whether `bytes` bytes of shared memory get moves at the call site.
#[inline(always)]
pub(super) fn inlines(slots: &Slots, bytes: usize) -> bool {
    Shared::<u8>::EXIST && slots.inlines(bytes)
}

/// Copies `count` elements: short ranges by the `Loads` and `Stores`, and others by the stub in `slot`.
///
/// # Safety
/// The contract of that stub. Only a side that nothing else uses may have plain moves.
#[inline(always)]
pub(super) unsafe fn copy<E, Loads: Moves, Stores: Moves>(
    slots: &Slots,
    slot: Slot,
    from: *const E,
    to: *mut E,
    count: usize,
) {
    // SAFETY: the caller's promise, by which the size of a range does not overflow.
    unsafe {
        let bytes = count.unchecked_mul(size_of::<E>());
        if !inlines(slots, bytes) {
            slots.copy(slot, from, to, count);
        } else if Shared::<E>::KEEP_ANY_UNIT {
            classes::units::<Stores>(Memory::<Loads>::at(from), to.cast(), bytes);
        } else {
            classes::elements::<E, Stores>(Memory::<Loads>::at(from), to, bytes, Overlap::Conjoint);
        }
    }
}

/// # Safety
/// The contract of `ptr::fill`. `E` has 1, 2, 4 or 8 bytes, and no padding.
#[inline(always)]
pub(super) unsafe fn fill<E: Copy>(slots: &Slots, to: *mut E, value: E, count: usize) {
    // SAFETY: the caller's promise, by which the size of a range does not overflow.
    unsafe {
        let bytes = count.unchecked_mul(size_of::<E>());
        if Shared::<E>::EXIST && slots.inlines_fill::<E>(bytes) {
            classes::fill::<E, Shared<E>>(value, to, bytes);
        } else {
            slots.fill(Widths::SHARED_FILL, to, value, count);
        }
    }
}

/// Whether this target can keep an element of type `E` whole.
pub(super) const fn has_atomic_size<E>() -> bool {
    matches!(size_of::<E>(), 1 | 2 | 4) || size_of::<E>() == 8 && cfg!(target_has_atomic = "64")
}

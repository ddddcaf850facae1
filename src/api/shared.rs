//! The choice between moves at the call site and a stub, for memory that other threads use.

use crate::arch::moves::{Memory, Moves, Repeated};
use crate::arch::size_classes::{self, SHORT};
use crate::arch::{self, MEDIUM, Shared};
use crate::config::{Element, Overlap};
use crate::dispatch::{Limit, MOVES_ON_EVERY_TIER, Slot, Slots, Widths};

/// Whether a copy of `bytes` bytes of shared memory gets moves at the call site, on the tier of `slots`.
#[inline(always)]
pub(super) fn inlines(slots: &Slots, bytes: usize) -> bool {
    Shared::<u8>::EXIST && slots.inlines(Limit::Copy, bytes)
}

/// Like [`inlines`], for a fill. Even an empty fill makes stores, to scratch memory, so a build that keeps to Rust
/// inlines none.
#[inline(always)]
pub(super) fn inlines_fill(slots: &Slots, bytes: usize) -> bool {
    MOVES_ON_EVERY_TIER && slots.inlines(Limit::Fill, bytes)
}

/// Copies `count` elements: short ranges by the `Loads` and `Stores`, and others by the stub in `slot`.
///
/// # Safety
/// The arguments keep the contract of that stub. Only a side that nothing else uses may have plain moves.
#[inline(always)]
pub(super) unsafe fn copy<E, Loads: Moves, Stores: Moves>(
    slots: &Slots,
    slot: Slot,
    from: *const E,
    to: *mut E,
    count: usize,
) {
    // SAFETY: the caller guarantees `count` elements in each range, so their size does not overflow. An element has
    // a size that `one_unit` takes, and `inlines` is what `copy_inline` needs.
    unsafe {
        let bytes = count.unchecked_mul(size_of::<E>());
        if MOVES_ON_EVERY_TIER && count == 1 {
            size_classes::one_unit::<Stores>(Memory::<Loads>::at(from), to.cast(), size_of::<E>());
        } else if inlines(slots, bytes) {
            copy_inline::<E, Loads, Stores>(from, to, bytes);
        } else {
            slots.copy(slot, from, to, count);
        }
    }
}

/// Like [`copy`] with both sides shared, for references, whose width is known only at run time.
///
/// # Safety
/// The contract of `ptr::copy`, for elements of that width. `width` is 4 or 8 bytes, and `count` is not zero.
// A debug build would add all its locals to the frame of every caller.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) unsafe fn copy_references(slots: &Slots, width: Element, from: *const u8, to: *mut u8, count: usize) {
    let bytes = count << width.log2();
    // SAFETY: the caller guarantees `count` aligned references in each range. `inlines` allows more than `SHORT` bytes
    // only for the medium class, and the other sizes get moves that keep a reference of this width whole.
    unsafe {
        if !inlines(slots, bytes) {
            slots.copy(if width == Element::Int { Slot::SharedCopy4 } else { Slot::SharedCopy8 }, from, to, count);
        } else if !MEDIUM.is_empty() && bytes > SHORT {
            arch::copy_medium(from, to, bytes);
        } else if Shared::<u32>::KEEP_ANY_UNIT || width == Element::Int {
            size_classes::references::<Shared<u32>>(from, to, bytes);
        } else {
            size_classes::references::<Shared<u64>>(from, to, bytes);
        }
    }
}

/// Copies `bytes` bytes of elements by moves at the call site.
///
/// # Safety
/// Both ranges have that many bytes of whole, aligned elements, and are valid for their moves. [`inlines`] has
/// allowed the size.
// A debug build would add all its locals to the frame of every caller.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) unsafe fn copy_inline<E, Loads: Moves, Stores: Moves>(from: *const E, to: *mut E, bytes: usize) {
    // SAFETY: the caller guarantees both ranges. `inlines` allows more than `SHORT` bytes only on a tier that has the
    // medium class, and only for the sizes of that class.
    unsafe {
        if !MEDIUM.is_empty() && bytes > SHORT {
            arch::copy_medium(from.cast(), to.cast(), bytes);
        } else if Shared::<E>::KEEP_ANY_UNIT {
            size_classes::units::<Stores>(Memory::<Loads>::at(from), to.cast(), bytes);
        } else {
            size_classes::elements::<E, Stores>(Memory::<Loads>::at(from), to, bytes, Overlap::Conjoint);
        }
    }
}

/// Stores `value` in `count` elements.
///
/// # Safety
/// The contract of `ptr::fill`. `E` has 1, 2, 4 or 8 bytes, and no padding.
#[inline(always)]
pub(super) unsafe fn fill<E: Copy>(slots: &Slots, to: *mut E, value: E, count: usize) {
    // SAFETY: the caller guarantees `count` aligned elements, so their size does not overflow. An element has a size
    // that `one_unit` takes, and no limit for fills allows more than the fill's classes take.
    unsafe {
        let bytes = count.unchecked_mul(size_of::<E>());
        if MOVES_ON_EVERY_TIER && count == 1 {
            size_classes::one_unit::<Shared<E>>(Repeated(value), to.cast(), size_of::<E>());
        } else if inlines_fill(slots, bytes) {
            size_classes::fill::<E, Shared<E>>(value, to, bytes);
        } else {
            slots.fill(Widths::SHARED_FILL, to, value, count);
        }
    }
}

/// Whether this target can keep an element of type `E` whole.
pub(super) const fn has_atomic_size<E>() -> bool {
    matches!(size_of::<E>(), 1 | 2 | 4) || size_of::<E>() == 8 && cfg!(target_has_atomic = "64")
}

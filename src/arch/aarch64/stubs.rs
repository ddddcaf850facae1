//! The stubs: the size classes, two blocks of four vectors, and then a loop of such blocks.

use super::moves::{FourVectors, Shared};
use crate::arch::cells::Cell;
use crate::arch::classes::{self, ENDS, Memory, Moves, Repeated, STARTS, Source, Vector};
use crate::arch::rust_stubs::{RustStubs, low_bytes, overlaps_from_below};
use crate::config::{Element, Overlap};
use core::arch::asm;
use core::mem::{MaybeUninit, transmute_copy};

const VECTOR: usize = size_of::<Vector>();
const BLOCK: usize = size_of::<FourVectors>();

pub(super) struct Neon;

impl RustStubs for Neon {
    unsafe extern "C" fn copy<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
        // SAFETY: the contract of `CopyFn`.
        unsafe { copy::<C>(from, to, count * size_of::<C>()) };
        0
    }

    unsafe extern "C" fn fill<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize) {
        // SAFETY: the contract of `FillFn`.
        unsafe { fill(to, low_bytes::<_, C::Value>(value), count * size_of::<C>()) }
    }

    unsafe extern "C" fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
        // SAFETY: the same ranges, in units that they are aligned to.
        unsafe {
            match Element::dividing(from.addr() | to.addr() | bytes) {
                Element::Byte => copy::<u8>(from, to, bytes),
                Element::Short => copy::<u16>(from, to, bytes),
                Element::Int => copy::<u32>(from, to, bytes),
                Element::Long => copy::<u64>(from, to, bytes),
            }
        }
        0
    }

    unsafe extern "C" fn fill_bytes(to: *mut u8, bytes: usize, byte: u8) {
        // SAFETY: the same range, in units that it is aligned to.
        unsafe {
            match Element::dividing(to.addr() | bytes) {
                Element::Byte => fill(to, byte, bytes),
                Element::Short => fill(to, [byte; 2], bytes),
                Element::Int => fill(to, [byte; 4], bytes),
                Element::Long => fill(to, [byte; 8], bytes),
            }
        }
    }
}

/// # Safety
/// The contract of `CopyFn`, for `bytes` bytes of elements of type `E`.
#[inline(always)]
unsafe fn copy<E>(from: *const u8, to: *mut u8, bytes: usize) {
    let source = Memory::<Shared<E>>::at(from);
    // SAFETY: the caller's promise.
    unsafe {
        if bytes <= classes::LIMIT {
            short::<E>(source, to, bytes);
        } else {
            longer::<E>(source, to, bytes, overlaps_from_below(from, to, bytes));
        }
    }
}

/// # Safety
/// The same, for `FillFn`.
#[inline(always)]
unsafe fn fill<E: Copy>(to: *mut u8, value: E, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        if bytes <= classes::LIMIT {
            short::<E>(Repeated(value), to, bytes);
        } else {
            longer::<E>(Pattern::new(Repeated(value).chunk::<Vector, STARTS>(0)), to, bytes, false);
        }
    }
}

/// # Safety
/// As for [`classes::elements`].
#[inline(always)]
unsafe fn short<E>(source: impl Source, to: *mut u8, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        if bytes == size_of::<E>() {
            // Guest memory needs a single unit to take one access.
            classes::units::<Shared<E>>(source, to, size_of::<E>());
        } else {
            classes::elements::<E, Shared<E>>(source, to.cast(), bytes, Overlap::Disjoint);
        }
    }
}

/// A fill's vectors, as the source of chunks of any width.
struct Pattern([MaybeUninit<Vector>; 4]);

impl Pattern {
    #[inline(always)]
    fn new(vector: MaybeUninit<Vector>) -> Self {
        let [mut a, mut b, mut c, mut d] = [vector; 4];
        // SAFETY: it does nothing. If the compiler knew the four to be equal, it would copy them anew for each store.
        unsafe {
            asm!("", inout("v0") a, inout("v1") b, inout("v2") c, inout("v3") d, options(pure, nomem, nostack, preserves_flags))
        };
        Self([a, b, c, d])
    }
}

impl Source for Pattern {
    #[inline(always)]
    unsafe fn chunk<C, const END: bool>(&self, _: usize) -> MaybeUninit<C> {
        // SAFETY: no chunk is wider than four vectors.
        unsafe { transmute_copy(&self.0) }
    }
}

/// # Safety
/// Both ranges have more than a block of whole, aligned elements. Only a `backward` copy may have `to` inside its source.
#[inline(always)]
unsafe fn longer<E>(source: impl Source, to: *mut u8, bytes: usize, backward: bool) {
    // SAFETY: the caller's promise, and each arm has only the sizes that it takes.
    unsafe {
        if bytes <= 2 * BLOCK {
            classes::two::<FourVectors, Shared<E>>(&source, to, bytes);
        } else if backward {
            blocks::<Shared<E>, ENDS, STARTS>(source, to, bytes);
        } else {
            blocks::<Shared<E>, STARTS, ENDS>(source, to, bytes);
        }
    }
}

/// Runs from the `NEAR` edge to the `FAR` one, over blocks that are aligned in the destination. A vector at the one
/// edge and a block at the other are loaded first and stored last, so overlap cannot spoil them.
///
/// # Safety
/// As for [`longer`], with more than two blocks.
#[inline(always)]
unsafe fn blocks<M: Moves, const NEAR: bool, const FAR: bool>(source: impl Source, to: *mut u8, bytes: usize) {
    let (near, far) = if NEAR == STARTS { (0, bytes) } else { (bytes, 0) };
    let (mut index, step) = match NEAR {
        STARTS => (VECTOR - to.addr() % VECTOR, BLOCK),
        ENDS => (bytes - (to.addr() + bytes) % VECTOR, BLOCK.wrapping_neg()),
    };
    // SAFETY: the caller's promise, and the loop stops while more than a block is left.
    unsafe {
        let (first, last) = (source.chunk::<Vector, NEAR>(near), source.chunk::<FourVectors, FAR>(far));
        while if NEAR == STARTS { index < bytes - BLOCK } else { index > BLOCK } {
            M::store::<_, NEAR>(to, index, source.chunk::<FourVectors, NEAR>(index));
            index = index.wrapping_add(step);
        }
        M::store::<_, FAR>(to, far, last);
        M::store::<_, NEAR>(to, near, first);
    }
}

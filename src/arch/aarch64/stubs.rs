//! The stubs: the size classes, two blocks of four vectors, and then a loop of such blocks.

use super::moves::{FourVectors, Shared};
use crate::arch::classes::{self, ENDS, Memory, Moves, Repeated, STARTS, Source, Vector};
use crate::arch::portable::{Byte, Cell, Int, Long, Short, overlaps_from_below};
use crate::arch::rust_stubs::{RustStubs, low_bytes};
use crate::config::Element;
use core::mem::{MaybeUninit, transmute_copy};

const VECTOR: usize = size_of::<Vector>();
const BLOCK: usize = size_of::<FourVectors>();

pub(super) struct Neon;

impl RustStubs for Neon {
    unsafe extern "C" fn copy<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
        let bytes = count * size_of::<C>();
        // SAFETY: the contract of `CopyFn`.
        unsafe { any_size::<C>(Memory::<Shared<C>>::at(from), to, bytes, overlaps_from_below(from, to, bytes)) };
        0
    }

    unsafe extern "C" fn fill<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize) {
        // SAFETY: the contract of `FillFn`.
        unsafe {
            let value = Repeated(low_bytes::<_, C::Value>(value));
            if count * size_of::<C>() <= classes::LIMIT {
                return classes::elements::<C, Shared<C>>(value, to.cast(), count * size_of::<C>());
            }
            any_size::<C>(Pattern(value.chunk::<Vector, STARTS>(0)), to, count * size_of::<C>(), false);
        }
    }

    unsafe extern "C" fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
        // SAFETY: the same ranges, in units that they are aligned to.
        unsafe {
            match Element::dividing(from.addr() | to.addr() | bytes) {
                unit if unit.bytes() == bytes => {
                    classes::units::<Shared<u8>>(Memory::<Shared<u8>>::at(from), to, bytes)
                }
                Element::Byte => return Self::copy::<Byte>(from, to, bytes),
                Element::Short => return Self::copy::<Short>(from, to, bytes / 2),
                Element::Int => return Self::copy::<Int>(from, to, bytes / 4),
                Element::Long => return Self::copy::<Long>(from, to, bytes / 8),
            }
        }
        0
    }

    unsafe extern "C" fn fill_bytes(to: *mut u8, bytes: usize, byte: u8) {
        let pattern = [byte; 8];
        // SAFETY: the same range, in units that it is aligned to. No argument is wider than the pattern.
        unsafe {
            match Element::dividing(to.addr() | bytes) {
                unit if unit.bytes() == bytes => classes::units::<Shared<u8>>(Repeated(byte), to, bytes),
                Element::Byte => Self::fill::<Byte>(to, transmute_copy(&pattern), bytes),
                Element::Short => Self::fill::<Short>(to, transmute_copy(&pattern), bytes / 2),
                Element::Int => Self::fill::<Int>(to, transmute_copy(&pattern), bytes / 4),
                Element::Long => Self::fill::<Long>(to, transmute_copy(&pattern), bytes / 8),
            }
        }
    }
}

/// A fill's vector, as the source of chunks of any width.
struct Pattern(MaybeUninit<Vector>);

impl Source for Pattern {
    #[inline(always)]
    unsafe fn chunk<C, const END: bool>(&self, _: usize) -> MaybeUninit<C> {
        // SAFETY: no chunk is wider than four vectors.
        unsafe { transmute_copy(&[self.0; 4]) }
    }
}

/// # Safety
/// Both ranges have `bytes` bytes of whole, aligned elements. Only a `backward` copy may have `to` inside its source.
#[inline(always)]
unsafe fn any_size<E>(source: impl Source, to: *mut u8, bytes: usize, backward: bool) {
    // SAFETY: the caller's promise, and each arm has only the sizes that it takes.
    unsafe {
        if bytes <= classes::LIMIT {
            classes::elements::<E, Shared<E>>(source, to.cast(), bytes);
        } else if bytes <= 2 * BLOCK {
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
/// As for [`any_size`], with more than two blocks.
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

//! The stubs of the `neon` tier. A size takes the call site's classes, or two blocks of four vectors, or else a loop of
//! such blocks.

use super::moves::{FourVectors, Shared};
use crate::arch::cells::Cell;
use crate::arch::groups;
use crate::arch::moves::{ChunkSource, Edge, End, Memory, Moves, Repeated, Start, Vector};
use crate::arch::rust_stubs::{RustStubs, low_bytes, overlaps_from_below};
use crate::arch::size_classes::{self, SHORT};
use crate::config::{Element, Overlap};
use core::arch::asm;
use core::mem::{MaybeUninit, transmute_copy};

const VECTOR: usize = size_of::<Vector>();
const BLOCK: usize = size_of::<FourVectors>();

pub(super) struct Neon;

impl RustStubs for Neon {
    unsafe extern "C" fn copy<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
        // SAFETY: the caller of a `CopyFn` guarantees `count` aligned elements in each range.
        unsafe { copy::<C>(from, to, count * size_of::<C>()) };
        0
    }

    unsafe extern "C" fn fill<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize) {
        // SAFETY: the caller of a `FillFn` guarantees `count` aligned elements, and no value is wider than its argument.
        unsafe { fill(to, low_bytes::<_, C::Value>(value), count * size_of::<C>()) }
    }

    unsafe extern "C" fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
        // SAFETY: the caller guarantees `bytes` bytes in each range, and the element divides both addresses and the size.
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
        // SAFETY: the caller guarantees `bytes` bytes at `to`, and the element divides the address and the size.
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
/// Both ranges have `bytes` bytes of whole, aligned elements of type `E`.
#[inline(always)]
unsafe fn copy<E>(from: *const u8, to: *mut u8, bytes: usize) {
    let source = Memory::<Shared<E>>::at(from);
    // SAFETY: the caller guarantees both ranges. The condition gives each function only its own sizes, and `longer`
    // runs backward if `to` is inside the source.
    unsafe {
        if bytes <= SHORT {
            short::<E>(source, to, bytes);
        } else {
            longer::<E>(source, to, bytes, overlaps_from_below(from, to, bytes));
        }
    }
}

/// # Safety
/// The range has `bytes` bytes of whole, aligned elements.
#[inline(always)]
unsafe fn fill<E: Copy>(to: *mut u8, value: E, bytes: usize) {
    // SAFETY: the caller guarantees the range, and the condition gives each function only its own sizes.
    unsafe {
        if bytes <= SHORT {
            short::<E>(Repeated(value), to, bytes);
        } else {
            longer::<E>(Pattern::new(Repeated(value).chunk::<Vector, Start>(0)), to, bytes, false);
        }
    }
}

/// # Safety
/// As for [`size_classes::elements`].
#[inline(always)]
unsafe fn short<E>(source: impl ChunkSource, to: *mut u8, bytes: usize) {
    // SAFETY: the caller guarantees that both ranges have `bytes` bytes of whole elements, and at most `SHORT`.
    unsafe {
        if bytes == size_of::<E>() {
            // Guest memory needs a single unit to take one access.
            size_classes::one_unit::<Shared<E>>(source, to, size_of::<E>());
        } else {
            size_classes::elements::<E, Shared<E>>(source, to.cast(), bytes, Overlap::Disjoint);
        }
    }
}

/// A fill's vectors, as the source of chunks of any width.
struct Pattern([MaybeUninit<Vector>; 4]);

impl Pattern {
    #[inline(always)]
    fn new(vector: MaybeUninit<Vector>) -> Self {
        let [mut a, mut b, mut c, mut d] = [vector; 4];
        // If the compiler knew the four vectors to be equal, it would copy them anew for each store.
        // SAFETY: the block has no instruction, so each register keeps its value.
        unsafe {
            asm!("", inout("v0") a, inout("v1") b, inout("v2") c, inout("v3") d, options(pure, nomem, nostack, preserves_flags))
        };
        Self([a, b, c, d])
    }
}

impl ChunkSource for Pattern {
    #[inline(always)]
    unsafe fn chunk<C, At: Edge>(&self, _: usize) -> MaybeUninit<C> {
        // SAFETY: no chunk is wider than four vectors.
        unsafe { transmute_copy(&self.0) }
    }
}

/// # Safety
/// Both ranges have more than a block of whole, aligned elements. Only a `backward` copy may have `to` inside its source.
#[inline(always)]
unsafe fn longer<E>(source: impl ChunkSource, to: *mut u8, bytes: usize, backward: bool) {
    // SAFETY: the caller guarantees more than one block, which `two` needs, and `blocks` gets more than two.
    unsafe {
        if bytes <= 2 * BLOCK {
            groups::two::<FourVectors, Shared<E>>(&source, to, bytes);
        } else if backward {
            blocks::<Shared<E>, End, Start>(source, to, bytes);
        } else {
            blocks::<Shared<E>, Start, End>(source, to, bytes);
        }
    }
}

/// Runs from the `Near` edge to the `Far` one, over blocks that are aligned in the destination. A vector at the one
/// edge and a block at the other are loaded first and stored last, so overlap cannot spoil them.
///
/// # Safety
/// As for [`longer`], with more than two blocks.
#[inline(always)]
unsafe fn blocks<M: Moves, Near: Edge, Far: Edge>(source: impl ChunkSource, to: *mut u8, bytes: usize) {
    let (near, far) = if Near::IS_END { (bytes, 0) } else { (0, bytes) };
    let (mut index, step) = match Near::IS_END {
        false => (VECTOR - to.addr() % VECTOR, BLOCK),
        true => (bytes - (to.addr() + bytes) % VECTOR, BLOCK.wrapping_neg()),
    };
    // SAFETY: both ranges have more than two blocks, so the chunks at their edges lie within them. The loop moves a
    // block only while more than one is left.
    unsafe {
        let (first, last) = (source.chunk::<Vector, Near>(near), source.chunk::<FourVectors, Far>(far));
        while if Near::IS_END { index > BLOCK } else { index < bytes - BLOCK } {
            M::store::<_, Near>(to, index, source.chunk::<FourVectors, Near>(index));
            index = index.wrapping_add(step);
        }
        M::store::<_, Far>(to, far, last);
        M::store::<_, Near>(to, near, first);
    }
}

//! One load or store of shared memory.
//!
//! An unaligned `ldr` or `str` promises nothing beyond single bytes. So a move of several wider elements is an `ld1`
//! or `st1` with a lane for each.

use crate::arch::moves::{Edge, Moves, Start, Vector, displacement};
use core::arch::asm;
use core::marker::PhantomData;
use core::mem::{MaybeUninit, transmute_copy};

/// The moves for elements of type `E`.
pub(crate) struct Shared<E>(PhantomData<E>);

/// The widest chunk.
pub(super) type FourVectors = [Vector; 4];

/// Invokes the macro `$move` with the suffix that splits a vector into lanes of type `$element`.
macro_rules! in_lanes {
    ($element:ty, $move:ident) => {
        match size_of::<$element>() {
            1 => $move!("16b"),
            2 => $move!("8h"),
            4 => $move!("4s"),
            _ => $move!("2d"),
        }
    };
}

impl<E> Moves for Shared<E> {
    type Widest = Vector;

    const KEEP_ANY_UNIT: bool = false;

    #[inline]
    unsafe fn load<C, At: Edge>(base: *const u8, index: usize) -> MaybeUninit<C> {
        let from = base.wrapping_add(index).wrapping_offset(displacement::<C, At>());
        // No block is `pure`, which would let the compiler hoist it out of a loop that waits for another thread.
        macro_rules! load {
            ($instruction:expr, $class:ident, $register:ty) => {{
                let chunk: MaybeUninit<$register>;
                asm!(concat!($instruction, ", [{1}]"), lateout($class) chunk, in(reg) from, options(nostack, preserves_flags, readonly));
                transmute_copy(&chunk)
            }};
        }
        macro_rules! vector {
            ($lanes:literal) => {
                load!(concat!("ld1 {{{0:v}.", $lanes, "}}"), vreg, Vector)
            };
        }
        macro_rules! four_vectors {
            ($lanes:literal) => {{
                let mut chunk = [MaybeUninit::<Vector>::uninit(); 4];
                asm!(
                    concat!("ld1 {{v0.", $lanes, "-v3.", $lanes, "}}, [{}]"),
                    in(reg) from,
                    out("v0") chunk[0], out("v1") chunk[1], out("v2") chunk[2], out("v3") chunk[3],
                    options(nostack, preserves_flags, readonly),
                );
                transmute_copy(&chunk)
            }};
        }
        // SAFETY: the caller guarantees that the chunk is readable, and each instruction reads exactly its bytes. The
        // register is as wide as the chunk, or has it in its low bytes, so `transmute_copy` finds the chunk there.
        unsafe {
            match size_of::<C>() {
                1 => load!("ldrb {0:w}", reg, u32),
                2 => load!("ldrh {0:w}", reg, u32),
                4 if size_of::<E>() == 2 => unreachable!("no class has this move"),
                4 => load!("ldr {0:w}", reg, u32),
                8 if size_of::<E>() == 2 => load!("ld1 {{{0:v}.4h}}", vreg, u64),
                8 if size_of::<E>() == 4 => load!("ld1 {{{0:v}.2s}}", vreg, u64),
                8 => load!("ldr {0:x}", reg, u64),
                16 => in_lanes!(E, vector),
                _ => in_lanes!(E, four_vectors),
            }
        }
    }

    #[inline]
    unsafe fn store<C, At: Edge>(base: *mut u8, index: usize, chunk: MaybeUninit<C>) {
        let to = base.wrapping_add(index).wrapping_offset(displacement::<C, At>());
        macro_rules! store {
            ($instruction:expr, $class:ident, $register:ty) => {
                asm!(
                    concat!($instruction, ", [{1}]"),
                    in($class) transmute_copy::<_, MaybeUninit<$register>>(&chunk),
                    in(reg) to,
                    options(nostack, preserves_flags),
                )
            };
        }
        macro_rules! vector {
            ($lanes:literal) => {
                store!(concat!("st1 {{{0:v}.", $lanes, "}}"), vreg, Vector)
            };
        }
        macro_rules! four_vectors {
            ($lanes:literal) => {{
                let chunk: [MaybeUninit<Vector>; 4] = transmute_copy(&chunk);
                asm!(
                    concat!("st1 {{v0.", $lanes, "-v3.", $lanes, "}}, [{}]"),
                    in(reg) to,
                    in("v0") chunk[0], in("v1") chunk[1], in("v2") chunk[2], in("v3") chunk[3],
                    options(nostack, preserves_flags),
                )
            }};
        }
        // SAFETY: the caller guarantees that the chunk is writable, and each instruction writes exactly its bytes. The
        // operand that `transmute_copy` makes is as wide as the chunk.
        unsafe {
            match size_of::<C>() {
                1 => store!("strb {0:w}", reg, u8),
                2 => store!("strh {0:w}", reg, u16),
                // Two `u16` elements may be aligned to only 2 bytes, and an unaligned `str` may split them.
                4 if size_of::<E>() == 2 => {
                    let [low, high]: [MaybeUninit<u16>; 2] = transmute_copy(&chunk);
                    Self::store::<u16, Start>(to, 0, low);
                    Self::store::<u16, Start>(to, 2, high);
                }
                4 => store!("str {0:w}", reg, u32),
                8 if size_of::<E>() == 2 => store!("st1 {{{0:v}.4h}}", vreg, u64),
                8 if size_of::<E>() == 4 => store!("st1 {{{0:v}.2s}}", vreg, u64),
                8 => store!("str {0:x}", reg, u64),
                16 => in_lanes!(E, vector),
                _ => in_lanes!(E, four_vectors),
            }
        }
    }
}

//! One load or store of shared memory. Each is an `asm!` block, so that the compiler neither splits nor repeats it.

use crate::arch::moves::{Edge, Moves, Vector, displacement};
use core::arch::asm;
use core::marker::PhantomData;
use core::mem::{MaybeUninit, transmute_copy};

/// The same instructions serve every element type `E`.
pub(crate) struct Shared<E>(PhantomData<E>);

/// A program that is compiled for AVX gets the AVX encoding, because Intel processors are slow to switch between the two.
#[cfg(target_feature = "avx")]
macro_rules! vector_move {
    () => {
        "vmovups"
    };
}
#[cfg(not(target_feature = "avx"))]
macro_rules! vector_move {
    () => {
        "movups"
    };
}

impl<E> Moves for Shared<E> {
    type Widest = Vector;

    #[inline]
    unsafe fn load<C, At: Edge>(base: *const u8, index: usize) -> MaybeUninit<C> {
        macro_rules! load {
            ($instruction:expr, $class:ident, $register:ty) => {{
                let chunk: MaybeUninit<$register>;
                // Not `pure`: that would let the compiler hoist it out of a loop that waits for another thread.
                asm!(
                    concat!($instruction, " [{base} + {index} + {displacement}]"),
                    lateout($class) chunk,
                    base = in(reg) base,
                    index = in(reg) index,
                    displacement = const displacement::<C, At>(),
                    options(nostack, preserves_flags, readonly),
                );
                transmute_copy(&chunk)
            }};
        }
        // SAFETY: the caller guarantees that the chunk is readable, and each instruction reads exactly its bytes. The
        // register is as wide as the chunk, or has it in its low bytes, so `transmute_copy` finds the chunk there.
        unsafe {
            match size_of::<C>() {
                1 => load!("movzx {0:e}, byte ptr", reg, u32),
                2 => load!("movzx {0:e}, word ptr", reg, u32),
                4 => load!("mov {0:e},", reg, u32),
                8 => load!("mov {0:r},", reg, u64),
                _ => load!(concat!(vector_move!(), " {0},"), xmm_reg, Vector),
            }
        }
    }

    #[inline]
    unsafe fn store<C, At: Edge>(base: *mut u8, index: usize, chunk: MaybeUninit<C>) {
        macro_rules! store {
            ($instruction:expr, $operand:literal, $class:ident, $register:ty) => {
                asm!(
                    concat!($instruction, " [{base} + {index} + {displacement}], ", $operand),
                    in($class) transmute_copy::<_, MaybeUninit<$register>>(&chunk),
                    base = in(reg) base,
                    index = in(reg) index,
                    displacement = const displacement::<C, At>(),
                    options(nostack, preserves_flags),
                )
            };
        }
        // SAFETY: the caller guarantees that the chunk is writable, and each instruction writes exactly its bytes. The
        // operand that `transmute_copy` makes is as wide as the chunk.
        unsafe {
            match size_of::<C>() {
                1 => store!("mov", "{0}", reg_byte, u8),
                2 => store!("mov", "{0:x}", reg, u16),
                4 => store!("mov", "{0:e}", reg, u32),
                8 => store!("mov", "{0:r}", reg, u64),
                _ => store!(vector_move!(), "{0}", xmm_reg, Vector),
            }
        }
    }
}

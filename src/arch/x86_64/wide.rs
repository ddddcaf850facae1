//! Converting copies: the block loop, compiled for each tier, and the shared moves of 32 and 64 bytes that it uses.

use super::moves::Shared;
use crate::arch::convert;
use crate::arch::moves::{Edge, Moves, Vector, displacement};
use crate::config::Tier;
use core::arch::asm;
use core::arch::x86_64;
use core::mem::{MaybeUninit, transmute_copy};

/// `other.rs` has the contract.
#[inline(always)]
pub(crate) unsafe fn convert_in_blocks<S: Copy, D: Copy>(
    tier: Tier,
    from: *const S,
    to: *mut D,
    count: usize,
    f: &impl Fn(S) -> Option<D>,
) -> usize {
    // SAFETY: each callee has this function's contract, and the caller guarantees that the host runs `tier`.
    unsafe {
        match tier {
            #[cfg(compiles_avx512)]
            Tier::Avx512 => Avx512::convert(from, to, count, f),
            _ if tier >= Tier::Avx2 => Avx2::convert(from, to, count, f),
            // SSE2 holds only two such elements, and swapping their bytes in a vector is slower than one by one.
            _ if size_of::<S>() == 8 && size_of::<D>() == 8 => convert::one_by_one(from, to, 0, count, f),
            _ => convert_with_sse2(from, to, count, f),
        }
    }
}

/// # Safety
/// The contract of [`convert::in_blocks`].
#[inline(never)]
unsafe fn convert_with_sse2<S: Copy, D: Copy>(
    from: *const S,
    to: *mut D,
    count: usize,
    f: &impl Fn(S) -> Option<D>,
) -> usize {
    // SAFETY: the caller keeps the callee's contract, and these moves suit elements of any width.
    unsafe { convert::in_blocks::<S, D, Shared<S>, Shared<D>>(from, to, count, f) }
}

/// Defines the shared moves of one instruction set. A chunk that is not one of its vectors is left to `$narrower`.
macro_rules! instruction_set {
    ($name:ident, $features:literal, $narrower:ty, $widest:ty, $($class:ident: $vector:ty),*) => {
        struct $name;

        impl $name {
            /// # Safety
            /// The contract of [`convert::in_blocks`], on a processor that has these instructions.
            #[target_feature(enable = $features)]
            unsafe fn convert<S: Copy, D: Copy>(from: *const S, to: *mut D, count: usize, f: &impl Fn(S) -> Option<D>) -> usize {
                // SAFETY: the caller keeps the callee's contract, and these moves suit elements of any width.
                unsafe { convert::in_blocks::<S, D, Self, Self>(from, to, count, f) }
            }
        }

        impl Moves for $name {
            type Widest = $widest;

            #[inline]
            #[target_feature(enable = $features)]
            unsafe fn load<C, At: Edge>(base: *const u8, index: usize) -> MaybeUninit<C> {
                let from = base.wrapping_add(index).wrapping_offset(displacement::<C, At>());
                // SAFETY: the caller guarantees that the chunk is readable, and the register is exactly as wide.
                unsafe {
                    $(if size_of::<C>() == size_of::<$vector>() {
                        let chunk: MaybeUninit<$vector>;
                        asm!("vmovups {}, [{}]", lateout($class) chunk, in(reg) from, options(nostack, preserves_flags, readonly));
                        return transmute_copy(&chunk);
                    })*
                    <$narrower>::load::<C, At>(base, index)
                }
            }

            #[inline]
            #[target_feature(enable = $features)]
            unsafe fn store<C, At: Edge>(base: *mut u8, index: usize, chunk: MaybeUninit<C>) {
                let to = base.wrapping_add(index).wrapping_offset(displacement::<C, At>());
                // SAFETY: the caller guarantees that the chunk is writable, and the register is exactly as wide.
                unsafe {
                    $(if size_of::<C>() == size_of::<$vector>() {
                        let chunk: MaybeUninit<$vector> = transmute_copy(&chunk);
                        return asm!("vmovups [{}], {}", in(reg) to, in($class) chunk, options(nostack, preserves_flags));
                    })*
                    <$narrower>::store::<C, At>(base, index, chunk)
                }
            }
        }
    };
}

// The 16-byte move is repeated here in its AVX encoding, because Intel processors are slow to mix the two encodings.
instruction_set!(Avx2, "avx2", Shared<u8>, x86_64::__m256i, ymm_reg: x86_64::__m256i, xmm_reg: Vector);
#[cfg(compiles_avx512)]
instruction_set!(Avx512, "avx512f,avx512bw,avx512vl", Avx2, x86_64::__m512i, zmm_reg: x86_64::__m512i);

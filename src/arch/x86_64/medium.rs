//! The size class for copies of 65 to 128 bytes, on `avx2` and `avx512`.
//!
//! libc needs only two moves for these sizes, so a call to a stub would lose to it. This class is one `asm!` block,
//! which inlines into code that is not compiled for AVX, and which serves exclusive and shared memory alike.

use core::ops::Range;

pub(crate) const MEDIUM: Range<usize> = 65..129;

/// Two 32-byte moves from each end. `other.rs` has the contract.
#[inline(always)]
pub(crate) unsafe fn copy_medium(from: *const u8, to: *mut u8, bytes: usize) {
    // SAFETY: the caller guarantees AVX, and at least 64 bytes in both ranges, so every move lies within them.
    // `vzeroupper` changes all sixteen vector registers, and all are named.
    unsafe {
        core::arch::asm!(
            "vmovups ymm0, [{from}]",
            "vmovups ymm1, [{from} + 32]",
            "vmovups ymm2, [{from} + {bytes} - 64]",
            "vmovups ymm3, [{from} + {bytes} - 32]",
            "vmovups [{to}], ymm0",
            "vmovups [{to} + 32], ymm1",
            "vmovups [{to} + {bytes} - 64], ymm2",
            "vmovups [{to} + {bytes} - 32], ymm3",
            "vzeroupper",
            from = in(reg) from,
            to = in(reg) to,
            bytes = in(reg) bytes,
            out("ymm0") _, out("ymm1") _, out("ymm2") _, out("ymm3") _,
            out("ymm4") _, out("ymm5") _, out("ymm6") _, out("ymm7") _,
            out("ymm8") _, out("ymm9") _, out("ymm10") _, out("ymm11") _,
            out("ymm12") _, out("ymm13") _, out("ymm14") _, out("ymm15") _,
            options(nostack, preserves_flags),
        );
    }
}

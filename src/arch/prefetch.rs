//! Asks the processor to fetch memory before it is needed.

/// Hints that `address`, which may be invalid, will soon be read. It does nothing where the target has no such hint.
#[inline(always)]
#[allow(unused_variables, dead_code, reason = "some targets have no such instruction, and some no use for it")]
pub(crate) fn prefetch(address: *const u8) {
    #[cfg(all(isa = "x86_64", target_feature = "sse2"))]
    // SAFETY: the target has SSE. A prefetch never faults, and changes nothing that a program can see.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(isa = "aarch64")]
    // SAFETY: a prefetch never faults, and changes nothing that a program can see.
    unsafe {
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, preserves_flags, readonly));
    }
}

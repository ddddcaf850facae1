//! A target with no masked moves, and so the description of what each architecture gives.

#[cfg(feature = "alloc")]
use super::{
    batch::{Batch, Pieces},
    window::Baseline,
};

/// Copies `src` and no more. Its contract is that of [`plain_copy`](super::copy::plain_copy).
pub(super) use super::copy::plain_copy as copy;

/// Copies `src` to the start of `spare`, and may store zeros after it. Returns false if it has no fast way to.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(super) fn try_append<T>(_src: &[T], _spare: &mut [core::mem::MaybeUninit<T>]) -> bool {
    false
}

/// Runs [`Batch::fill_with`] on the best vectors that the tier allows.
#[cfg(feature = "alloc")]
#[inline]
pub(super) fn fill<T: Copy>(batch: &mut Batch<T, impl Pieces<T>>) {
    // SAFETY: every processor runs the baseline.
    unsafe { batch.fill_with::<Baseline>() }
}

/// Hints that `address`, which may be invalid, will soon be read.
#[cfg(feature = "alloc")]
#[inline(always)]
#[allow(unused_variables, reason = "most targets have no such instruction")]
pub(super) fn prefetch(address: *const u8) {
    #[cfg(isa = "aarch64")]
    // SAFETY: a prefetch never faults, and changes nothing that a program can see.
    unsafe {
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, preserves_flags, readonly));
    }
}

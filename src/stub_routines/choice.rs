//! The tier of the free functions, and their first call.
//!
//! That call may come in a signal handler, under an allocator's lock or behind a seccomp filter. So nothing here
//! allocates, locks, waits, makes a system call or changes `errno`, and a debug build needs under 2 KiB of stack.

use super::TierReason;
use super::slots::Choice;
use crate::arch;
use crate::config::{Cpu, Element, Tier, Tuning};

/// Points the free functions at the prebuilt stubs, unless they have been pointed somewhere already.
#[cold]
#[inline(never)]
pub(crate) fn choose_prebuilt() {
    let (tier, wide_vectors) = (choose_tier(Tier::UNCAPPED).0, tune_for_host());
    point_at(tier, wide_vectors);
}

/// Returns whether 64-byte vectors suit this processor.
fn tune_for_host() -> bool {
    arch::tune_prebuilt(Tuning::host(), false).wide_vectors
}

fn point_at(tier: Tier, wide_vectors: bool) {
    Choice { tier, wide_vectors, stubs: &arch::prebuilt(tier, wide_vectors, Element::Long) }.adopt();
}

/// The best tier under every cap, and the cap that decided.
pub(super) fn choose_tier(max_tier: Tier) -> (Tier, TierReason) {
    let Some(variable) = environment::tier_cap() else { return (Tier::Portable, TierReason::UnknownInEnvironment) };
    let cpu = Cpu::host();
    let mut choice = (cpu.best_tier(), TierReason::Best);
    for &(cap, reason) in &[
        (Tier::BUILD_CAP, TierReason::CappedByBuild),
        (max_tier, TierReason::CappedByInit),
        (variable, TierReason::CappedByEnvironment),
    ] {
        if (cap as u8) < choice.0 as u8 {
            choice = (cpu.best_tier_up_to(cap), reason);
        }
    }
    choice
}

/// `std::env` would allocate, and take a lock.
mod environment {
    use crate::config::Tier;

    /// What `ARRAYCOPY_TIER` allows, or `None` if it names no tier. An empty value counts as unset.
    pub fn tier_cap() -> Option<Tier> {
        with_value(|value| match value.trim_ascii() {
            [] => Some(Tier::UNCAPPED),
            name => Tier::named(name),
        })
    }

    #[cfg(all(feature = "std", any(unix, target_os = "wasi")))]
    fn with_value<R>(read: impl FnOnce(&[u8]) -> R) -> R {
        use core::ffi::{CStr, c_char};
        unsafe extern "C" {
            fn getenv(name: *const c_char) -> *const c_char;
        }
        // SAFETY: the name is a C string, and so is a value. Whoever changes the environment must exclude readers.
        let value = unsafe { getenv(c"ARRAYCOPY_TIER".as_ptr()) };
        // SAFETY: as above.
        read(if value.is_null() { b"" } else { unsafe { CStr::from_ptr(value) }.to_bytes() })
    }

    #[cfg(all(feature = "std", windows))]
    fn with_value<R>(read: impl FnOnce(&[u8]) -> R) -> R {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn GetEnvironmentVariableW(name: *const u16, buffer: *mut u16, size: u32) -> u32;
            safe fn GetLastError() -> u32;
            safe fn SetLastError(error: u32);
        }
        // The narrow form of that function allocates.
        let (name, mut value, error) = (b"ARRAYCOPY_TIER\0".map(u16::from), [0; 32], GetLastError());
        // SAFETY: the name ends in a zero, and the buffer has that size.
        let length = unsafe { GetEnvironmentVariableW(name.as_ptr(), value.as_mut_ptr(), value.len() as u32) };
        SetLastError(error);
        read(value.map(|unit| u8::try_from(unit).unwrap_or(b'?')).get(..length as usize).unwrap_or(b"?"))
    }

    #[cfg(not(all(feature = "std", any(unix, windows, target_os = "wasi"))))]
    fn with_value<R>(read: impl FnOnce(&[u8]) -> R) -> R {
        read(b"")
    }
}

//! Chooses the tier of the free functions: the best for this processor that every cap allows.

use super::environment;
use crate::config::{Cpu, Tier};
use core::fmt;

/// Why a registry is on its tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TierReason {
    /// Nothing higher runs here.
    Best,
    /// The [`Config`](crate::Config) asked for it.
    Configured,
    /// [`Options::max_tier`](crate::Options::max_tier) caps it.
    CappedByInit,
    /// `--cfg arraycopy_max_tier` caps it, or a sanitizer does.
    CappedByBuild,
    /// `ARRAYCOPY_TIER` caps it.
    CappedByEnvironment,
    /// `ARRAYCOPY_TIER` names no tier.
    UnknownInEnvironment,
    /// The processor runs `avx512`, but slows its clock for it, so `avx2` is the better choice.
    SlowAvx512,
}

/// The tier for this process under `max_tier` and the other caps, and what decided it.
pub(crate) fn choose_tier(max_tier: Tier) -> (Tier, TierReason) {
    let Some(variable) = environment::tier_cap() else { return (Tier::Portable, TierReason::UnknownInEnvironment) };
    let caps = [
        (Tier::BUILD_CAP, TierReason::CappedByBuild),
        (max_tier, TierReason::CappedByInit),
        (variable, TierReason::CappedByEnvironment),
    ];
    best_under(&Cpu::host(), &caps)
}

fn best_under(cpu: &Cpu, caps: &[(Tier, TierReason)]) -> (Tier, TierReason) {
    let mut choice = (cpu.best_tier(), if cpu.slows_for_avx512() { TierReason::SlowAvx512 } else { TierReason::Best });
    for &(cap, reason) in caps {
        if !cap.allows(choice.0) {
            choice = (cpu.highest_tier_under(cap), reason);
        }
    }
    choice
}

impl fmt::Display for TierReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Best => "the best that this CPU and operating system enable",
            Self::Configured => "as configured",
            Self::CappedByInit => "capped by `StubRoutines::init`",
            Self::CappedByBuild => "capped at build time, by `--cfg arraycopy_max_tier` or a sanitizer",
            Self::CappedByEnvironment => "capped by ARRAYCOPY_TIER",
            Self::UnknownInEnvironment => "ARRAYCOPY_TIER is none of portable, scalar, sse2, avx2, avx512 and neon",
            Self::SlowAvx512 => "this CPU has AVX-512, but slows its clock for 64-byte vectors",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Cpu, Tier, Tier::*, TierReason::*, best_under};
    use crate::config::Vendor;

    fn under_each_cap(cpu: Cpu) -> [Tier; 6] {
        Tier::ALL.map(|cap| best_under(&cpu, &[(cap, CappedByInit)]).0)
    }

    fn intel(model: u8) -> Cpu {
        let avx2 = Cpu { vendor: Vendor::Intel, family: 6, x86_64: true, sse2: true, avx2: true, ..Cpu::default() };
        Cpu { model, bmi2: true, avx512f: true, avx512bw: true, avx512vl: true, ..avx2 }
    }

    #[test]
    fn a_vector_tier_caps_only_its_own_architecture() {
        assert_eq!(under_each_cap(intel(0x8F)), [Portable, Scalar, Sse2, Avx2, Avx512, Avx512]);
        let arm = Cpu { neon: true, ..Cpu::default() };
        assert_eq!(under_each_cap(arm), [Portable, Portable, Neon, Neon, Neon, Neon]);
    }

    #[test]
    fn a_processor_that_slows_for_avx512_gets_avx2_and_says_why() {
        assert_eq!(best_under(&intel(0x8F), &[]), (Avx512, Best));
        for model in [0x55, 0x66] {
            assert_eq!(best_under(&intel(model), &[(Avx512, CappedByInit)]), (Avx2, SlowAvx512));
            assert_eq!(best_under(&intel(model), &[(Sse2, CappedByInit)]), (Sse2, CappedByInit));
        }
    }
}

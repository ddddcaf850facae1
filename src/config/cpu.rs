//! What the processor reports about itself, as a plain value.

use super::Tier;

/// A processor's maker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Vendor {
    /// `GenuineIntel`.
    Intel,
    /// `AuthenticAMD`.
    Amd,
    /// Any other maker.
    #[default]
    Other,
}

/// What a processor reports about itself. The [`Tier`] and the [`Tuning`](super::Tuning) are chosen from these facts.
///
/// A vector feature is true only if the operating system enables its registers too.
/// The default value describes a processor that runs only the `portable` tier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cpu {
    /// The maker.
    pub vendor: Vendor,
    /// The family, as `lscpu` shows it.
    pub family: u16,
    /// The model, as `lscpu` shows it.
    pub model: u8,
    /// Whether it runs x86-64 code.
    pub x86_64: bool,
    /// Whether it has SSE2. This is false on targets that forbid vector registers, such as kernels.
    pub sse2: bool,
    /// Whether it has AVX2.
    pub avx2: bool,
    /// Whether it has BMI2.
    pub bmi2: bool,
    /// Whether it has AVX-512 F.
    pub avx512f: bool,
    /// Whether it has AVX-512 BW.
    pub avx512bw: bool,
    /// Whether it has AVX-512 VL.
    pub avx512vl: bool,
    /// Whether it reports that the instructions `rep movs` and `rep stos` are fast.
    pub erms: bool,
    /// Whether it reports that `rep movs` is fast for short copies too.
    pub fsrm: bool,
    /// Whether it runs aarch64 code with NEON vectors.
    pub neon: bool,
    /// The size of the largest cache in bytes, as reported. A virtual machine may report 0, or far too much.
    pub last_level_cache: u64,
}

impl Cpu {
    /// Whether this processor runs `tier`.
    pub const fn runs(&self, tier: Tier) -> bool {
        match tier {
            Tier::Portable => true,
            Tier::Scalar => self.x86_64,
            Tier::Sse2 => self.x86_64 && self.sse2,
            Tier::Avx2 => self.runs(Tier::Sse2) && self.avx2,
            Tier::Avx512 => self.runs(Tier::Avx2) && self.avx512f && self.avx512bw && self.avx512vl && self.bmi2,
            Tier::Neon => self.neon,
        }
    }

    /// The tier that suits this processor best. That is the highest one that it runs, except that Intel's
    /// Skylake-era servers and Cannon Lake get `avx2`, because they slow their clock for 64-byte vectors.
    pub const fn best_tier(&self) -> Tier {
        self.highest_tier_under(if self.slows_for_avx512() { Tier::Avx2 } else { Tier::Avx512 })
    }

    /// The highest tier that this processor runs and `cap` allows.
    pub(crate) const fn highest_tier_under(&self, cap: Tier) -> Tier {
        let mut index = Tier::ALL.len() - 1;
        while !(self.runs(Tier::ALL[index]) && cap.allows(Tier::ALL[index])) {
            index -= 1;
        }
        Tier::ALL[index]
    }

    pub(crate) const fn slows_for_avx512(&self) -> bool {
        const CANNON_LAKE: u8 = 0x66;
        self.runs(Tier::Avx512) && (self.is_skylake_server() || self.is_intel_model(CANNON_LAKE))
    }

    /// Cascade Lake and Cooper Lake have the same model number.
    pub(super) const fn is_skylake_server(&self) -> bool {
        self.is_intel_model(0x55)
    }

    const fn is_intel_model(&self, model: u8) -> bool {
        matches!(self.vendor, Vendor::Intel) && self.family == 6 && self.model == model
    }
}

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
    /// Any other.
    #[default]
    Other,
}

/// The facts that choose a [`Tier`] and a [`Tuning`](super::Tuning).
///
/// A vector feature is true only if the operating system enables its registers too.
/// The default is a processor that runs the `portable` tier alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cpu {
    /// The maker.
    pub vendor: Vendor,
    /// The family, as `lscpu` shows it.
    pub family: u16,
    /// The model, as `lscpu` shows it.
    pub model: u8,
    /// Runs x86-64 code.
    pub x86_64: bool,
    /// SSE2. False on targets that forbid vector registers, such as kernels.
    pub sse2: bool,
    /// AVX2.
    pub avx2: bool,
    /// BMI2.
    pub bmi2: bool,
    /// AVX-512 F.
    pub avx512f: bool,
    /// AVX-512 BW.
    pub avx512bw: bool,
    /// AVX-512 VL.
    pub avx512vl: bool,
    /// Fast `rep movs` and `rep stos`.
    pub erms: bool,
    /// Fast short `rep movs`.
    pub fsrm: bool,
    /// Runs aarch64 code with vectors.
    pub neon: bool,
    /// The size of the largest cache in bytes, as reported. Hypervisors report nonsense.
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

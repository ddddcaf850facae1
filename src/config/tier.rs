//! The instruction sets that stubs are written in.

use super::{Cpu, Error};
use core::{fmt, str::FromStr};

/// An instruction set. Each tier needs everything that the ones before it need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// Rust, for any architecture.
    Portable,
    /// General-purpose registers only. Each element is stored once, by an access that is documented as atomic.
    Scalar,
    /// 16-byte vectors.
    Sse2,
    /// 32-byte vectors.
    Avx2,
    /// 64-byte vectors and masks: AVX-512 F, BW and VL, and BMI2.
    Avx512,
}

impl Tier {
    /// Every tier, lowest first.
    pub const ALL: [Self; 5] = [Self::Portable, Self::Scalar, Self::Sse2, Self::Avx2, Self::Avx512];

    /// The tiers that are machine code.
    pub const GENERATED: [Self; 4] = [Self::Scalar, Self::Sse2, Self::Avx2, Self::Avx512];

    /// The highest tier that this CPU and operating system enable.
    pub fn best() -> Self {
        Cpu::host().best_tier()
    }

    /// Every tier that this host runs, lowest first.
    pub fn supported() -> impl Iterator<Item = Self> {
        let best = Self::best();
        Self::ALL.into_iter().filter(move |&tier| tier <= best)
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Scalar => "scalar",
            Self::Sse2 => "sse2",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a tier's name in any letter case.
impl FromStr for Tier {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|tier| tier.name().eq_ignore_ascii_case(name)).ok_or(Error::UnknownTier)
    }
}

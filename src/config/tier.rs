//! The instruction sets that stubs are written in.

use super::{Cpu, Error};
use core::{fmt, str::FromStr};

/// An instruction set.
///
/// The order is that of caps: a cap selects the last tier, up to itself, that the host runs. It does not say what a
/// host runs, for which there is [`Tier::supported`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
    /// 16-byte vectors on aarch64.
    Neon,
}

impl Tier {
    /// Every tier, lowest first.
    pub const ALL: [Self; 6] = [Self::Portable, Self::Scalar, Self::Sse2, Self::Avx2, Self::Avx512, Self::Neon];

    /// The tiers that the generator emits: those of x86-64.
    pub const GENERATED: [Self; 4] = [Self::Scalar, Self::Sse2, Self::Avx2, Self::Avx512];

    /// The highest tier that is ever chosen by default. A sanitizer sees only Rust.
    pub(crate) const BUILD_CAP: Self = match () {
        () if cfg!(arraycopy_max_tier = "portable") => Self::Portable,
        () if cfg!(arraycopy_max_tier = "scalar") => Self::Scalar,
        () if cfg!(arraycopy_max_tier = "sse2") => Self::Sse2,
        () if cfg!(arraycopy_max_tier = "avx2") => Self::Avx2,
        () if cfg!(arraycopy_max_tier = "avx512") => Self::Avx512,
        () if cfg!(all(sanitized, not(arraycopy_max_tier = "neon"))) => Self::Portable,
        () => Self::UNCAPPED,
    };

    /// The cap that rules out no tier.
    pub(crate) const UNCAPPED: Self = Self::ALL[Self::ALL.len() - 1];

    /// The highest tier that this CPU and operating system enable.
    pub fn best() -> Self {
        Cpu::host().best_tier()
    }

    /// Every tier that this host runs, lowest first.
    pub fn supported() -> impl Iterator<Item = Self> {
        let cpu = Cpu::host();
        Self::ALL.into_iter().filter(move |&tier| cpu.runs(tier))
    }

    /// Refuses a tier that this host lacks.
    pub(crate) fn require_support(self) -> Result<(), Error> {
        if Cpu::host().runs(self) {
            Ok(())
        } else {
            Err(Error::UnsupportedTier { requested: self, best: Self::best() })
        }
    }

    /// The tier whose name is `text`, in any letter case.
    pub(crate) fn named(text: &[u8]) -> Option<Self> {
        Self::ALL.iter().find(|tier| text.eq_ignore_ascii_case(tier.name().as_bytes())).copied()
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Scalar => "scalar",
            Self::Sse2 => "sse2",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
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
        Self::named(name.as_bytes()).ok_or(Error::UnknownTier)
    }
}

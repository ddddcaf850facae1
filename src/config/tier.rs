//! The instruction sets that stubs are written in.

use super::Error;
use core::{fmt, str::FromStr};

/// An instruction set that copies are made with.
///
/// A tier can also serve as a *cap*, which rules out the tiers above it. `Portable` and `Scalar` cap every
/// architecture. A vector tier caps only its own, so a cap of `Avx2` leaves an Arm processor on `Neon`.
///
/// Comparisons follow the order of the variants, which means something only within one architecture. To learn what
/// this machine runs, use [`Tier::supported`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tier {
    /// Plain Rust, which runs on any architecture.
    Portable,
    /// x86-64 without vectors. Each element is stored once, by an access that Intel and AMD document as atomic.
    Scalar,
    /// x86-64 with 16-byte vectors.
    Sse2,
    /// x86-64 with 32-byte vectors.
    Avx2,
    /// x86-64 with 64-byte vectors and masks. It needs AVX-512 F, BW and VL, and BMI2.
    Avx512,
    /// aarch64 with 16-byte vectors.
    Neon,
}

impl Tier {
    /// Every tier, lowest first.
    pub const ALL: [Self; 6] = [Self::Portable, Self::Scalar, Self::Sse2, Self::Avx2, Self::Avx512, Self::Neon];

    /// The tiers for which stubs can be generated, which are those of x86-64.
    pub const GENERATED: [Self; 4] = [Self::Scalar, Self::Sse2, Self::Avx2, Self::Avx512];

    /// The cap that the build sets. A sanitizer cannot see into machine code, so it gets the tier that is all Rust.
    pub(crate) const BUILD_CAP: Self = match () {
        () if cfg!(arraycopy_max_tier = "portable") => Self::Portable,
        () if cfg!(arraycopy_max_tier = "scalar") => Self::Scalar,
        () if cfg!(arraycopy_max_tier = "sse2") => Self::Sse2,
        () if cfg!(arraycopy_max_tier = "avx2") => Self::Avx2,
        () if cfg!(arraycopy_max_tier = "avx512") => Self::Avx512,
        () if cfg!(arraycopy_max_tier = "neon") => Self::Neon,
        () if cfg!(sanitized) => Self::Portable,
        () => Self::UNCAPPED,
    };

    /// The highest tier of this architecture, and so the cap that rules out nothing.
    pub(crate) const UNCAPPED: Self = match () {
        () if cfg!(target_arch = "x86_64") => Self::Avx512,
        () if cfg!(target_arch = "aarch64") => Self::Neon,
        () => Self::Portable,
    };

    /// Whether this tier, as a cap, allows `tier`.
    pub(crate) const fn allows(self, tier: Self) -> bool {
        match (self, tier) {
            (Self::Neon, _) | (Self::Sse2 | Self::Avx2 | Self::Avx512, Self::Neon) => true,
            _ => tier as u8 <= self as u8,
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

//! Why a configuration is refused.

use super::Tier;
use core::fmt;

/// Why a configuration was refused, or a name could not be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is not the name of a [`Tier`].
    UnknownTier,
    /// The text is not the name of an [`Abi`](super::Abi).
    UnknownAbi,
    /// This machine cannot run the tier that was asked for.
    UnsupportedTier {
        /// The tier asked for.
        requested: Tier,
        /// The tier that suits this machine best.
        best: Tier,
    },
    /// A field of the [`Config`](super::Config) has an impossible value.
    InvalidField {
        /// The field's path, such as `layout.header.length_offset`.
        field: &'static str,
        /// The rule that the value breaks, such as "must be at most 16".
        rule: &'static str,
    },
    /// [`StubRoutines::init`](crate::StubRoutines::init) was called after `global` or `init` had already run.
    AlreadyInitialized,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownTier => f.write_str("the tiers are portable, scalar, sse2, avx2, avx512 and neon"),
            Self::UnknownAbi => f.write_str("the ABIs are sysv and win64"),
            Self::UnsupportedTier { requested, best } => {
                write!(f, "this machine cannot run the {requested} tier: its best is {best}")
            }
            Self::InvalidField { field, rule } => write!(f, "`{field}` {rule}"),
            Self::AlreadyInitialized => f.write_str("the global registry is made already: call `init` before `global`"),
        }
    }
}

impl core::error::Error for Error {}

/// Refuses `field` unless its rule `holds`.
pub(crate) fn require(holds: bool, field: &'static str, rule: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::InvalidField { field, rule }) }
}

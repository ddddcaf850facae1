//! Where a registry's code comes from, and why.

use core::fmt;

/// Where a registry's code comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Generated at run time, for the registry's own configuration.
    Generated,
    /// Machine code that is linked into the program.
    Prebuilt(NotGenerated),
    /// The Rust functions of the `portable` tier.
    Portable,
}

/// Why a registry runs the prebuilt stubs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotGenerated {
    /// The crate was built without the `jit` feature.
    FeatureOff,
    /// `map_code` was false.
    Forbidden,
    /// The operating system gave no executable memory.
    Refused {
        /// Its error number.
        os_error: i32,
    },
    /// The generator emits x86-64 alone.
    OtherArchitecture,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Generated => f.write_str("generated at run time"),
            Self::Portable => f.write_str("portable Rust"),
            Self::Prebuilt(NotGenerated::FeatureOff) => f.write_str("prebuilt, because the `jit` feature is off"),
            Self::Prebuilt(NotGenerated::Forbidden) => f.write_str("prebuilt, because mapping code is forbidden"),
            Self::Prebuilt(NotGenerated::OtherArchitecture) => f.write_str("prebuilt, because this is not x86-64"),
            Self::Prebuilt(NotGenerated::Refused { os_error }) => {
                write!(f, "prebuilt, because executable memory was refused (os error {os_error})")
            }
        }
    }
}

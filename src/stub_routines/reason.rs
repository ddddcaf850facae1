//! Where a registry's code comes from, and why.

use core::fmt;

/// Where a registry's code comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The code was generated at run time, for the registry's own configuration.
    Generated,
    /// The code is the prebuilt stubs, which are linked into the program. The field says why none was generated.
    Prebuilt(NotGenerated),
    /// The code is the Rust functions of the `portable` tier.
    Portable,
}

/// Why a registry uses the prebuilt stubs, and has generated none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotGenerated {
    /// The crate was built without the `jit` feature.
    FeatureOff,
    /// [`Config::map_code`](crate::Config::map_code) was false.
    Forbidden,
    /// The operating system refused to map executable memory.
    Refused {
        /// The operating system's error number.
        os_error: i32,
    },
    /// This is not x86-64, the only architecture for which stubs can be generated.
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

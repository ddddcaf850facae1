//! The two x86-64 calling conventions.

use super::Error;
use core::{fmt, str::FromStr};

/// An x86-64 calling convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Abi {
    /// `extern "sysv64"`: Linux, macOS and the BSDs.
    SysV,
    /// `extern "win64"`: Windows and UEFI.
    Win64,
}

impl Abi {
    /// Both conventions.
    pub const ALL: [Self; 2] = [Self::SysV, Self::Win64];

    /// The convention that `extern "C"` stands for on this operating system.
    pub const HOST: Self =
        if cfg!(any(windows, target_os = "uefi", target_os = "cygwin")) { Self::Win64 } else { Self::SysV };

    const fn name(self) -> &'static str {
        match self {
            Self::SysV => "sysv",
            Self::Win64 => "win64",
        }
    }
}

impl fmt::Display for Abi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a convention's name in any letter case.
impl FromStr for Abi {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|abi| abi.name().eq_ignore_ascii_case(name)).ok_or(Error::UnknownAbi)
    }
}

//! Why a call in [`fault`](super) did not complete.

use std::fmt;

/// Why a copy or fill did not complete, or the handler was not installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An access faulted.
    ///
    /// If the ranges do not overlap, every byte before `address` in its range has been copied or filled, as after a
    /// short `read(2)`. Later bytes of the destination may have been written too. If the ranges overlap, any byte of
    /// the destination may have been written.
    Fault {
        /// The first byte, in the source or the destination, that cannot be accessed. If the ranges overlap, it may be
        /// any such byte, or 0 if the processor does not say which.
        address: usize,
    },
    /// The size is above `isize::MAX`, as it is after a subtraction has wrapped around. No memory was touched.
    TooLong,
    /// [`install_handler`](super::install_handler) has not been called. No memory was touched.
    NoHandler,
    /// The process is on the `portable` tier, which cannot recover from a fault. No memory was touched.
    PortableTier,
    /// This is not x86-64 Linux. No memory was touched.
    UnsupportedPlatform,
    /// The operating system refused to install the handler.
    Refused {
        /// The operating system's error number.
        os_error: i32,
    },
    /// Other code keeps removing the handler, and it has already been installed 16 times, which is the limit.
    ReplacedTooOften,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fault { address } => write!(f, "the memory at {address:#x} cannot be accessed"),
            Self::TooLong => f.write_str("the size is larger than any memory"),
            Self::NoHandler => f.write_str("fault recovery needs a call of `fault::install_handler` first"),
            Self::PortableTier => f.write_str("fault recovery is not available on the portable tier"),
            Self::UnsupportedPlatform => f.write_str("fault recovery is available only on x86-64 Linux"),
            Self::Refused { os_error } => write!(f, "the fault handler cannot be installed (os error {os_error})"),
            Self::ReplacedTooOften => f.write_str("other code has replaced the fault handler too often"),
        }
    }
}

impl std::error::Error for Error {}

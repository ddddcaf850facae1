//! Why a call in [`fault`](super) did not complete.

use std::fmt;

/// Why a call did not complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An access faulted.
    ///
    /// Unless the ranges overlap, this is what `read(2)` gives: every byte before `address`, in its range, has been
    /// done. Later bytes of the destination may have been written too, and with overlap any may have been.
    Fault {
        /// The first byte of either range that cannot be accessed. With overlap, it is any such byte, or 0 if the
        /// processor does not say which.
        address: usize,
    },
    /// The size is above `isize::MAX`, as after an underflow. No memory was touched.
    TooLong,
    /// [`install_handler`](super::install_handler) has not been called. No memory was touched.
    NoHandler,
    /// The free functions are on the `portable` tier. No memory was touched.
    PortableTier,
    /// This is not x86-64 Linux. No memory was touched.
    UnsupportedPlatform,
    /// The operating system refused to install the handler.
    Refused {
        /// Its error number.
        os_error: i32,
    },
    /// The handler has been installed as often as it can be, because other code keeps removing it.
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

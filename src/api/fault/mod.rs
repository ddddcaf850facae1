//! Copies and fills that return an error, rather than crash, when their memory is gone.
//!
//! This is for guest memory: a mapped file that another process may truncate, or pages that may be unmapped.
//! It works on x86-64 Linux, on every tier but `portable`, once [`install_handler`] has been called.
//!
//! ```
//! use arraycopy::fault;
//!
//! if fault::install_handler().is_ok() {
//!     let (unmapped, mut buffer) = (std::ptr::without_provenance(16), [0_u8; 8]);
//!     // SAFETY: the buffer has eight bytes, and nothing is mapped at the source.
//!     let result = unsafe { fault::try_copy(unmapped, buffer.as_mut_ptr(), 8) };
//!     assert_eq!(result, Err(fault::Error::Fault { address: 16 }));
//! }
//! ```

#[cfg(all(target_arch = "x86_64", target_os = "linux", not(miri)))]
mod linux;
#[cfg(all(target_arch = "x86_64", target_os = "linux", not(miri)))]
use linux as host;

use crate::stub_routines::slots::Slot;
use std::fmt;

/// Why a call did not complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An access faulted. Any part of the destination may have been written.
    Fault {
        /// Where. It is 0 for an address that is not canonical, which the processor does not report.
        address: usize,
    },
    /// The size is above `isize::MAX`, as after an underflow. No memory was touched.
    TooLong,
    /// [`install_handler`] has not been called. No memory was touched.
    NoHandler,
    /// The global registry is on the `portable` tier. No memory was touched.
    PortableTier,
    /// This is not x86-64 Linux. No memory was touched.
    UnsupportedPlatform,
    /// The operating system refused to install the handler.
    Refused {
        /// Its error number.
        os_error: i32,
    },
}

/// Installs a handler for `SIGSEGV` and `SIGBUS`. A second call does nothing.
///
/// It recovers only from faults inside [`try_copy`] and [`try_fill`], and passes every other signal to the handler
/// that was there before. A handler that is installed later must likewise pass on what is not its own.
///
/// # Errors
/// Where recovery is not available.
pub fn install_handler() -> Result<(), Error> {
    host::install()
}

/// [`ptr::copy_bytes`](crate::ptr::copy_bytes), but a fault is an error.
///
/// # Errors
/// [`Error::Fault`], [`Error::TooLong`], or why recovery is not available.
///
/// # Safety
/// Each page of either range keeps the contract of `copy_bytes`, or else faults. The thread must not block
/// `SIGSEGV` or `SIGBUS`.
#[inline]
pub unsafe fn try_copy(src: *const u8, dst: *mut u8, bytes: usize) -> Result<(), Error> {
    isize::try_from(bytes).map_err(|_| Error::TooLong)?;
    // SAFETY: the caller's promise.
    unsafe { host::try_call(Slot::CopyBytes, [src.expose_provenance(), dst.expose_provenance(), bytes]) }
}

/// [`ptr::fill_bytes`](crate::ptr::fill_bytes), but a fault is an error.
///
/// # Errors
/// [`Error::Fault`], [`Error::TooLong`], or why recovery is not available.
///
/// # Safety
/// As for [`try_copy`].
///
/// ```
/// let mut page = [1_u8; 4];
/// if arraycopy::fault::install_handler().is_ok() {
///     // SAFETY: the range is `page`, which nothing else uses.
///     unsafe { arraycopy::fault::try_fill(page.as_mut_ptr(), 0, 4) }?;
///     assert_eq!(page, [0; 4]);
/// }
/// # Ok::<(), arraycopy::fault::Error>(())
/// ```
#[inline]
pub unsafe fn try_fill(dst: *mut u8, byte: u8, bytes: usize) -> Result<(), Error> {
    isize::try_from(bytes).map_err(|_| Error::TooLong)?;
    // SAFETY: the caller's promise.
    unsafe { host::try_call(Slot::FillBytes, [dst.expose_provenance(), bytes, byte.into()]) }
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux", not(miri))))]
mod host {
    use super::{Error, Slot};

    pub fn install() -> Result<(), Error> {
        Err(Error::UnsupportedPlatform)
    }

    pub unsafe fn try_call(_: Slot, _: [usize; 3]) -> Result<(), Error> {
        Err(Error::UnsupportedPlatform)
    }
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
        }
    }
}

impl std::error::Error for Error {}

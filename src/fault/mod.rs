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

#[cfg(all(isa = "x86_64", target_os = "linux"))]
mod linux;
#[cfg(all(isa = "x86_64", target_os = "linux"))]
use linux as host;

use crate::stub_routines::slots::Slot;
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
    /// [`install_handler`] has not been called. No memory was touched.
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
}

/// Installs a handler for `SIGSEGV` and `SIGBUS`. A second call does nothing.
///
/// It recovers only from faults inside [`try_copy`] and [`try_fill`], and passes every other signal to the handler
/// that was there before. A handler that is installed later must likewise pass on what is not its own.
///
/// It generates no code. If the crate is part of a shared library, that library stays loaded from now on.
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
    // SAFETY: the caller's promise.
    unsafe { Work::Copy { from: src.expose_provenance() }.run(dst.expose_provenance(), bytes) }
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
    // SAFETY: the caller's promise.
    unsafe { Work::Fill { byte }.run(dst.expose_provenance(), bytes) }
}

/// What to store. Each method has the contract of [`try_copy`].
#[derive(Clone, Copy)]
enum Work {
    Copy { from: usize },
    Fill { byte: u8 },
}

impl Work {
    #[inline]
    unsafe fn run(self, to: usize, bytes: usize) -> Result<(), Error> {
        isize::try_from(bytes).map_err(|_| Error::TooLong)?;
        // SAFETY: the caller's promise.
        unsafe { self.attempt(to, 0, bytes).or_else(|error| self.redo_prefix(error, to, bytes)) }
    }

    /// Does the `bytes` bytes from `offset` on, in whatever order the stub likes.
    #[inline]
    unsafe fn attempt(self, to: usize, offset: usize, bytes: usize) -> Result<(), Error> {
        let to = to.wrapping_add(offset);
        // SAFETY: the caller's promise.
        unsafe {
            match self {
                Self::Copy { from } => host::try_call(Slot::TryCopy, [from.wrapping_add(offset), to, bytes]),
                Self::Fill { byte } => host::try_call(Slot::TryFill, [to, bytes, byte.into()]),
            }
        }
    }

    /// Starts again after `error`, in pieces that lie within one page on each side. One that faults does so at its
    /// first byte.
    #[cold]
    unsafe fn redo_prefix(self, error: Error, to: usize, bytes: usize) -> Result<(), Error> {
        const PAGE: usize = 4096;
        let from = match (error, self) {
            (Error::Fault { .. }, Self::Copy { from }) if from.abs_diff(to) >= bytes => from,
            (Error::Fault { .. }, Self::Fill { .. }) => to,
            _ => return Err(error),
        };
        let mut done = 0;
        while done < bytes {
            let (source, destination) = (from.wrapping_add(done), to.wrapping_add(done));
            let piece = (PAGE - (source % PAGE).max(destination % PAGE)).min(bytes - done);
            // SAFETY: the caller's promise.
            unsafe {
                match self.attempt(to, done, piece) {
                    Ok(()) => done += piece,
                    Err(Error::Fault { address }) => {
                        // The page tells the side, unless both share it. An address that is not canonical is 0.
                        let is_unclear = address == 0 || source / PAGE == destination / PAGE;
                        let in_source = if is_unclear { !is_readable(source) } else { address / PAGE == source / PAGE };
                        return Err(Error::Fault { address: if in_source { source } else { destination } });
                    }
                    other => return other,
                }
            }
        }
        Ok(())
    }
}

/// # Safety
/// What [`try_copy`] asks of its source.
unsafe fn is_readable(from: usize) -> bool {
    let mut byte = 0_u8;
    // SAFETY: the caller's promise, and the destination is a local.
    unsafe { Work::Copy { from }.attempt((&raw mut byte).expose_provenance(), 0, 1) }.is_ok()
}

#[cfg(not(all(isa = "x86_64", target_os = "linux")))]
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

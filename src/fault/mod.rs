//! Copies and fills that return an error, rather than crash, when their memory is gone.
//!
//! If another process truncates a file that you have mapped, an ordinary copy from the lost part kills your process
//! with `SIGBUS`. A copy from pages that have been unmapped does the same with `SIGSEGV`. [`try_copy`] and [`try_fill`]
//! return [`Error::Fault`] instead.
//!
//! Call [`install_handler`] once before you use them. Recovery works on x86-64 Linux, on every [`Tier`](crate::Tier)
//! but `portable`. Anywhere else, the functions return an error and touch no memory.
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

mod error;
#[cfg(all(isa = "x86_64", target_os = "linux"))]
mod linux;
#[cfg(all(isa = "x86_64", target_os = "linux"))]
use linux as host;

use crate::arch::PAGE;
use crate::dispatch::Slot;
pub use error::Error;

/// Installs a handler for `SIGSEGV` and `SIGBUS`, unless it is already the first one that they reach.
///
/// The handler recovers only from faults inside [`try_copy`] and [`try_fill`]. It passes every other signal to the
/// handler that was there before. If other code installs a handler later, that one must likewise pass on the signals
/// that it does not recognise.
///
/// Other threads may set handlers or fork meanwhile. A child that was forked during the call must call this function
/// itself before it relies on recovery, because the child may have inherited the old handlers.
///
/// This function generates no code. If the crate is part of a shared library, that library stays loaded from now on,
/// because its handler may be called at any time.
///
/// # Errors
/// - [`Error::UnsupportedPlatform`] or [`Error::PortableTier`] if recovery is not available.
/// - [`Error::Refused`] or [`Error::ReplacedTooOften`] if the handler cannot be installed.
pub fn install_handler() -> Result<(), Error> {
    host::install()
}

/// Copies `bytes` bytes as [`ptr::copy_bytes`](crate::ptr::copy_bytes) does, but returns an error if an access faults.
///
/// # Errors
/// - [`Error::Fault`] if a byte of either range cannot be accessed. Part of the destination may have been written.
/// - [`Error::TooLong`] if `bytes` is above `isize::MAX`.
/// - [`Error::NoHandler`], [`Error::PortableTier`] or [`Error::UnsupportedPlatform`] if recovery is not available.
///
/// # Safety
/// - Each page of both ranges either meets the safety rules of `copy_bytes`, or faults when it is accessed. A wrong
///   pointer into memory that is mapped for some other purpose is still undefined behaviour.
/// - The calling thread does not block `SIGSEGV` or `SIGBUS`.
#[inline]
pub unsafe fn try_copy(src: *const u8, dst: *mut u8, bytes: usize) -> Result<(), Error> {
    // SAFETY: the caller guarantees that each page of both ranges is valid or faults, which is all that `run` needs.
    unsafe { Operation::Copy { from: src.expose_provenance() }.run(dst.expose_provenance(), bytes) }
}

/// Fills `bytes` bytes as [`ptr::fill_bytes`](crate::ptr::fill_bytes) does, but returns an error if an access faults.
///
/// # Errors
/// The same as for [`try_copy`].
///
/// # Safety
/// The destination and the calling thread must meet the rules of [`try_copy`].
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
    // SAFETY: the caller guarantees that each page of the range is writable or faults, which is all that `run` needs.
    unsafe { Operation::Fill { byte }.run(dst.expose_provenance(), bytes) }
}

/// A copy or a fill, apart from its destination and size.
///
/// Each method needs what [`try_copy`] does: every page of the ranges that it is given is valid, or else faults.
#[derive(Clone, Copy)]
enum Operation {
    Copy { from: usize },
    Fill { byte: u8 },
}

impl Operation {
    /// Copies or fills `bytes` bytes at `to`.
    #[inline]
    unsafe fn run(self, to: usize, bytes: usize) -> Result<(), Error> {
        isize::try_from(bytes).map_err(|_| Error::TooLong)?;
        // SAFETY: both calls get the caller's own ranges, whose pages are valid or fault.
        unsafe { self.attempt(to, 0, bytes).or_else(|error| self.redo_prefix(error, to, bytes)) }
    }

    /// Calls the stub once, for `bytes` bytes that start `offset` bytes into the ranges.
    #[inline]
    unsafe fn attempt(self, to: usize, offset: usize, bytes: usize) -> Result<(), Error> {
        let to = to.wrapping_add(offset);
        // SAFETY: the arguments are in the order of `unsafe_arraycopy` and `unsafe_setmemory`, which those slots hold,
        // and the caller guarantees that each page of the ranges is valid or faults.
        unsafe {
            match self {
                Self::Copy { from } => host::try_call(Slot::TryCopy, [from.wrapping_add(offset), to, bytes]),
                Self::Fill { byte } => host::try_call(Slot::TryFill, [to, bytes, byte.into()]),
            }
        }
    }

    /// Finds the first byte that cannot be accessed, and copies or fills every byte before it.
    ///
    /// A stub moves bytes in any order, so its fault says little about what was done. This starts again, in pieces
    /// that lie within one page of each range. If such a piece faults, its first byte cannot be accessed. A copy
    /// between overlapping ranges may have overwritten its source, so it is not repeated, and `error` is returned.
    #[cold]
    unsafe fn redo_prefix(self, error: Error, to: usize, bytes: usize) -> Result<(), Error> {
        let from = match (error, self) {
            (Error::Fault { .. }, Self::Copy { from }) if from.abs_diff(to) >= bytes => from,
            (Error::Fault { .. }, Self::Fill { .. }) => to,
            _ => return Err(error),
        };
        let mut done = 0;
        while done < bytes {
            let (source, destination) = (from.wrapping_add(done), to.wrapping_add(done));
            let piece = (PAGE - (source % PAGE).max(destination % PAGE)).min(bytes - done);
            // SAFETY: `done + piece <= bytes`, so the piece is part of the caller's ranges, whose pages are valid or
            // fault. `source` is the piece's first byte.
            unsafe {
                match self.attempt(to, done, piece) {
                    Ok(()) => done += piece,
                    Err(Error::Fault { address }) => {
                        // The faulting page shows which range is at fault, unless both ranges are in that page, or
                        // the address is not canonical, which Linux reports as 0. Then a trial read decides.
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

/// Whether the byte at `from` can be read.
///
/// # Safety
/// That byte is valid as a source of [`try_copy`], or else faults.
unsafe fn is_readable(from: usize) -> bool {
    let mut byte = 0_u8;
    // SAFETY: the caller guarantees that the source byte is valid or faults, and the destination is a local.
    unsafe { Operation::Copy { from }.attempt((&raw mut byte).expose_provenance(), 0, 1) }.is_ok()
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

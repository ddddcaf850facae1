//! An anonymous mapping, or failing that a sealed file, moved next to the program.

use super::nearby::Nearby;
use super::{Owner, padded};
use crate::stub_generator::Code;
use memmap2::Mmap;
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd};

#[derive(Debug)]
pub(super) enum Mapping {
    AsMapped(Mmap),
    Nearby(Nearby),
}

impl Mapping {
    pub fn as_ptr(&self) -> *const u8 {
        match self {
            Self::AsMapped(mapping) => mapping.as_ptr(),
            Self::Nearby(mapping) => mapping.start(),
        }
    }
}

/// The error is that of the last way tried.
pub(super) fn map(code: &Code, owner: Owner) -> io::Result<Mapping> {
    let moved = |mapping| Nearby::new(mapping, owner).map_or_else(Mapping::AsMapped, Mapping::Nearby);
    let Ok(anonymous) = padded(code)?.make_exec() else { return sealed_file(&padded(code)?).map(moved) };
    let (bytes, mapping) = (anonymous.len(), moved(anonymous));
    if let Mapping::Nearby(_) = mapping {
        // `perf` hears of a change of protection, but not of a move.
        for protection in [libc::PROT_READ, libc::PROT_READ | libc::PROT_EXEC] {
            // SAFETY: those are the mapping's pages, and nothing runs them yet.
            checked(unsafe { libc::mprotect(mapping.as_ptr() as _, bytes, protection) })?;
        }
    }
    Ok(mapping)
}

/// For processes that may not make writable memory executable, as under `PR_SET_MDWE`.
fn sealed_file(pages: &[u8]) -> io::Result<Mmap> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a limit.
    checked(unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) })?;
    if limit.rlim_cur < pages.len() as libc::rlim_t {
        // Writing past that limit would raise `SIGXFSZ`.
        return Err(io::Error::from_raw_os_error(libc::EFBIG));
    }
    // SAFETY: the name is a C string.
    let fd =
        checked(unsafe { libc::memfd_create(c"arraycopy".as_ptr(), libc::MFD_CLOEXEC | libc::MFD_ALLOW_SEALING) })?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    let mut file = unsafe { std::fs::File::from_raw_fd(fd) };
    file.write_all(pages)?;
    // Kernels before 6.7 refuse even a read-only shared mapping under `F_SEAL_WRITE`. Nothing maps the file
    // yet, so this seal forbids as much.
    let seals = libc::F_SEAL_FUTURE_WRITE | libc::F_SEAL_GROW | libc::F_SEAL_SHRINK | libc::F_SEAL_SEAL;
    // SAFETY: `F_ADD_SEALS` takes an integer, and the descriptor is open.
    checked(unsafe { libc::fcntl(file.as_raw_fd(), libc::F_ADD_SEALS, seals) })?;
    // SAFETY: the seals keep the file from ever changing.
    unsafe { memmap2::MmapOptions::new().map_exec(&file) }
}

fn checked(result: i32) -> io::Result<i32> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

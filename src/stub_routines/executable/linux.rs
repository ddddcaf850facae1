//! An anonymous mapping, or failing that a sealed file, moved next to the program.

use super::nearby::Nearby;
use super::pages::{Owner, padded};
use crate::stub_generator::Code;
use memmap2::{Mmap, MmapOptions};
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

/// If neither kind of mapping is allowed, the error is the sealed file's.
pub(super) fn map(code: &Code, owner: Owner) -> io::Result<Mapping> {
    let moved = |mapping| Nearby::new(mapping, owner).map_or_else(Mapping::AsMapped, Mapping::Nearby);
    let Ok(anonymous) = padded(code)?.make_exec() else { return sealed_file(&padded(code)?).map(moved) };
    let (bytes, mapping) = (anonymous.len(), moved(anonymous));
    if let Mapping::Nearby(_) = mapping {
        // The kernel tells `perf` about code whose protection changes, but not about code that moves.
        for protection in [libc::PROT_READ, libc::PROT_READ | libc::PROT_EXEC] {
            // SAFETY: the range is exactly `mapping`, and no stub in it has been handed out, so none is running.
            checked(unsafe { libc::mprotect(mapping.as_ptr() as _, bytes, protection) })?;
        }
    }
    Ok(mapping)
}

/// For processes that may not make writable memory executable, as under `PR_SET_MDWE`.
fn sealed_file(pages: &[u8]) -> io::Result<Mmap> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the call writes one `rlimit`, and `limit` is one.
    checked(unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) })?;
    if limit.rlim_cur < pages.len() as libc::rlim_t {
        // Writing past that limit would raise `SIGXFSZ`.
        return Err(io::Error::from_raw_os_error(libc::EFBIG));
    }
    let flags = libc::MFD_CLOEXEC | libc::MFD_ALLOW_SEALING;
    // glibc has a function for this system call only from version 2.27.
    // SAFETY: the call reads only the name, which is a C string.
    let fd = checked(unsafe { libc::syscall(libc::SYS_memfd_create, c"arraycopy".as_ptr(), flags) } as i32)?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    let mut file = unsafe { std::fs::File::from_raw_fd(fd) };
    file.write_all(pages)?;
    let seal = |against_writes: i32| {
        let seals = against_writes | libc::F_SEAL_GROW | libc::F_SEAL_SHRINK | libc::F_SEAL_SEAL;
        // SAFETY: `F_ADD_SEALS` takes an integer, and `file` keeps the descriptor open.
        checked(unsafe { libc::fcntl(file.as_raw_fd(), libc::F_ADD_SEALS, seals) })
    };
    // Nothing maps the file yet, so either seal forbids every write. Linux has the first from version 5.1. Under the
    // second, Linux before 6.7 refuses even a read-only mapping, unless the mapping is private.
    if seal(libc::F_SEAL_FUTURE_WRITE).is_ok() {
        // SAFETY: the seals keep the file from ever changing.
        return unsafe { MmapOptions::new().map_exec(&file) };
    }
    seal(libc::F_SEAL_WRITE)?;
    // memmap2 makes no mapping that is both private and executable, so one is put in the place of a read-only one.
    // SAFETY: the seals keep the file from ever changing. `MAP_FIXED` replaces only the pages of `mapping`, which
    // nothing borrows yet, with the same bytes.
    unsafe {
        let mapping = MmapOptions::new().map_copy_read_only(&file)?;
        let (protection, flags) = (libc::PROT_READ | libc::PROT_EXEC, libc::MAP_PRIVATE | libc::MAP_FIXED);
        match libc::mmap(mapping.as_ptr() as _, mapping.len(), protection, flags, file.as_raw_fd(), 0) {
            libc::MAP_FAILED => Err(io::Error::last_os_error()),
            _ => Ok(mapping),
        }
    }
}

fn checked(result: i32) -> io::Result<i32> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

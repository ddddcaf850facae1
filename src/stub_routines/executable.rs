//! Executable memory. It is never writable and executable at once.

use memmap2::{Mmap, MmapMut};
use std::io;
use std::ops::Range;

/// Machine code in a mapping of its own, which is unmapped on drop.
#[derive(Debug)]
pub(crate) enum Executable {
    AsMapped(Mmap),
    #[cfg(target_os = "linux")]
    Nearby(super::nearby::Nearby),
}

impl Executable {
    /// Maps `code`, padded with traps to a whole page. The error is that of the last way tried.
    #[cfg(target_os = "linux")]
    pub fn new(code: &[u8]) -> io::Result<Self> {
        let mapping = anonymous(code).or_else(|_| sealed_file(code))?;
        Ok(super::nearby::Nearby::new(mapping).map_or_else(Self::AsMapped, Self::Nearby))
    }

    /// Maps `code`, padded with traps to a whole page.
    #[cfg(not(target_os = "linux"))]
    pub fn new(code: &[u8]) -> io::Result<Self> {
        anonymous(code).map(Self::AsMapped)
    }

    pub fn addresses(&self, offsets: Range<usize>) -> Range<*const u8> {
        let start = match self {
            Self::AsMapped(mapping) => mapping.as_ptr(),
            #[cfg(target_os = "linux")]
            Self::Nearby(mapping) => mapping.start(),
        };
        start.wrapping_add(offsets.start)..start.wrapping_add(offsets.end)
    }
}

fn padded(code: &[u8]) -> io::Result<MmapMut> {
    const PAGE: usize = 4096;
    const INT3: u8 = 0xCC;
    let mut pages = memmap2::MmapOptions::new().len(code.len().next_multiple_of(PAGE)).populate().map_anon()?;
    let (start, padding) = pages.split_at_mut(code.len());
    start.copy_from_slice(code);
    padding.fill(INT3);
    Ok(pages)
}

fn anonymous(code: &[u8]) -> io::Result<Mmap> {
    padded(code)?.make_exec()
}

/// For processes that may not make writable memory executable, as under `PR_SET_MDWE`.
#[cfg(target_os = "linux")]
fn sealed_file(code: &[u8]) -> io::Result<Mmap> {
    use std::io::Write;
    use std::os::fd::{AsRawFd, FromRawFd};

    let checked = |result| if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) };
    // SAFETY: the name is a C string.
    let fd =
        checked(unsafe { libc::memfd_create(c"arraycopy".as_ptr(), libc::MFD_CLOEXEC | libc::MFD_ALLOW_SEALING) })?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    let mut file = unsafe { std::fs::File::from_raw_fd(fd) };
    file.write_all(&padded(code)?)?;
    // Kernels before 6.7 refuse even a read-only shared mapping under `F_SEAL_WRITE`. Nothing maps the file
    // yet, so this seal forbids as much.
    let seals = libc::F_SEAL_FUTURE_WRITE | libc::F_SEAL_GROW | libc::F_SEAL_SHRINK | libc::F_SEAL_SEAL;
    // SAFETY: `F_ADD_SEALS` takes an integer, and the descriptor is open.
    checked(unsafe { libc::fcntl(file.as_raw_fd(), libc::F_ADD_SEALS, seals) })?;
    // SAFETY: the seals keep the file from ever changing.
    unsafe { memmap2::MmapOptions::new().map_exec(&file) }
}

//! Executable memory. It is never writable and executable at once.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod nearby;
#[cfg(all(windows, isa = "x86_64"))]
mod windows;

#[cfg(target_os = "linux")]
use linux::{Mapping, map};
#[cfg(all(windows, isa = "x86_64"))]
use windows::{Mapping, map};

use crate::arch::{Extent, PAGE};
use crate::config::Stub;
use crate::stub_generator::Code;
use std::io;

const INT3: u8 = 0xCC;

/// Machine code in a mapping of its own, padded with traps, and unmapped on drop.
#[derive(Debug)]
pub(crate) struct Executable(Mapping);

/// Which registry the code belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    /// The global registry. Its code is never unmapped, and none of its stubs has a stack frame.
    Global,
    Other,
}

impl Executable {
    pub fn new(code: &Code, owner: Owner) -> io::Result<Self> {
        map(code, owner).map(Self)
    }

    /// The addresses of `stub`, if `code` has that stub. `code` must be what this mapping was made from.
    pub fn extent(&self, code: &Code, stub: Stub) -> Option<Extent> {
        code.extent(stub).map(|own| self.0.as_ptr().wrapping_add(own.start)..self.0.as_ptr().wrapping_add(own.end))
    }
}

#[cfg(not(all(windows, isa = "x86_64")))]
fn padded(code: &Code) -> io::Result<memmap2::MmapMut> {
    let mut pages = memmap2::MmapOptions::new().len(code.bytes().len().next_multiple_of(PAGE)).populate().map_anon()?;
    let (start, padding) = pages.split_at_mut(code.bytes().len());
    start.copy_from_slice(code.bytes());
    padding.fill(INT3);
    Ok(pages)
}

#[cfg(not(any(target_os = "linux", all(windows, isa = "x86_64"))))]
use memmap2::Mmap as Mapping;

#[cfg(not(any(target_os = "linux", all(windows, isa = "x86_64"))))]
fn map(code: &Code, _: Owner) -> io::Result<Mapping> {
    padded(code)?.make_exec()
}

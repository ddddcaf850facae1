//! Executable memory. It is never writable and executable at once.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod nearby;
mod pages;
#[cfg(all(windows, isa = "x86_64"))]
mod windows;

#[cfg(target_os = "linux")]
use linux::{Mapping, map};
#[cfg(all(windows, isa = "x86_64"))]
use windows::{Mapping, map};

pub(crate) use pages::Owner;

use crate::arch::Extent;
use crate::config::Stub;
use crate::stub_generator::Code;
use std::io;

/// Machine code in a mapping of its own, padded with traps, and unmapped on drop.
#[derive(Debug)]
pub(crate) struct Executable(Mapping);

impl Executable {
    pub fn new(code: &Code, owner: Owner) -> io::Result<Self> {
        map(code, owner).map(Self)
    }

    /// The addresses of `stub`, if `code` has that stub. `code` must be what this mapping was made from.
    pub fn extent(&self, code: &Code, stub: Stub) -> Option<Extent> {
        code.extent(stub).map(|own| self.0.as_ptr().wrapping_add(own.start)..self.0.as_ptr().wrapping_add(own.end))
    }
}

#[cfg(not(any(target_os = "linux", all(windows, isa = "x86_64"))))]
use memmap2::Mmap as Mapping;

#[cfg(not(any(target_os = "linux", all(windows, isa = "x86_64"))))]
fn map(code: &Code, _: Owner) -> io::Result<Mapping> {
    pages::padded(code)?.make_exec()
}

//! Pages from `VirtualAlloc`, with unwind data. memmap2 would map them writable and executable at first.
//!
//! Control Flow Guard needs nothing more: `VirtualProtect` makes every address in the pages a valid call target when
//! it makes them executable.

use super::pages::{INT3, Owner};
use crate::arch::PAGE;
use crate::stub_generator::Code;
use std::io;

const COMMIT_AND_RESERVE: u32 = 0x3000;
const RELEASE: u32 = 0x8000;
const READ_WRITE: u32 = 0x04;
const EXECUTE_READ: u32 = 0x20;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn VirtualAlloc(address: *mut u8, bytes: usize, kind: u32, protection: u32) -> *mut u8;
    fn VirtualProtect(address: *mut u8, bytes: usize, protection: u32, old: &mut u32) -> i32;
    fn VirtualFree(address: *mut u8, bytes: usize, kind: u32) -> i32;
    fn RtlAddFunctionTable(table: *const [u32; 3], rows: u32, base: *const u8) -> bool;
    fn RtlDeleteFunctionTable(table: *const [u32; 3]) -> bool;
}

#[derive(Debug)]
pub(super) struct Mapping {
    start: *mut u8,
    /// The unwind table. Windows keeps a pointer to it until `RtlDeleteFunctionTable` is called.
    functions: Box<[[u32; 3]]>,
}

// SAFETY: the pages never change, and any thread may free them.
unsafe impl Send for Mapping {}
// SAFETY: a shared reference gives only the address of the pages, which never change.
unsafe impl Sync for Mapping {}

impl Mapping {
    pub fn as_ptr(&self) -> *const u8 {
        self.start
    }
}

pub(super) fn map(code: &Code, _: Owner) -> io::Result<Mapping> {
    let unwind = code.windows_unwind_data();
    let mut image = [code.bytes(), &unwind.records].concat();
    image.resize(image.len().next_multiple_of(PAGE), INT3);
    let succeeded = |holds| if holds { Ok(()) } else { Err(io::Error::last_os_error()) };
    // SAFETY: the pages are new and as long as the image, and the table lives until `drop` deletes it.
    unsafe {
        let start = VirtualAlloc(std::ptr::null_mut(), image.len(), COMMIT_AND_RESERVE, READ_WRITE);
        succeeded(!start.is_null())?;
        let mapping = Mapping { start, functions: unwind.functions.into() };
        start.copy_from(image.as_ptr(), image.len());
        succeeded(VirtualProtect(start, image.len(), EXECUTE_READ, &mut 0) != 0)?;
        succeeded(RtlAddFunctionTable(mapping.functions.as_ptr(), mapping.functions.len() as u32, start))?;
        Ok(mapping)
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: this value owns the table and the pages. Deleting a table that was never added does nothing.
        unsafe {
            RtlDeleteFunctionTable(self.functions.as_ptr());
            VirtualFree(self.start, 0, RELEASE);
        }
    }
}

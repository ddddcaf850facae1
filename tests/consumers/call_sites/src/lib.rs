//! Functions that each inline one call, for targets that cannot run here. `.ci/platforms` reads their assembly.

#![no_std]

extern crate alloc;

use alloc::vec::Vec;
use core::alloc::{GlobalAlloc, Layout};
use core::sync::atomic::AtomicU8;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

struct NoMemory;

// SAFETY: it never hands out a block, which an allocator is allowed to do.
unsafe impl GlobalAlloc for NoMemory {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        core::ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NoMemory = NoMemory;

#[unsafe(no_mangle)]
fn site_copy(src: &[u8], dst: &mut [u8]) {
    arraycopy::copy(src, dst);
}

#[unsafe(no_mangle)]
fn site_varlen_copy(src: &[u16], dst: &mut [u16]) {
    arraycopy::varlen::copy(src, dst);
}

#[unsafe(no_mangle)]
fn site_varlen_append(src: &[u8], dst: &mut Vec<u8>) {
    arraycopy::varlen::append(src, dst);
}

#[unsafe(no_mangle)]
fn site_atomic_copy(src: &[AtomicU8], dst: &[AtomicU8]) {
    arraycopy::atomic::copy(src, dst);
}

#[unsafe(no_mangle)]
fn site_atomic_fill(dst: &[AtomicU8], value: u8) {
    arraycopy::atomic::fill(dst, value);
}

#[unsafe(no_mangle)]
fn site_racy_copy(src: &(u8, u32), dst: &mut (u8, u32)) {
    // SAFETY: references are valid and aligned, and the value that is written was read from a valid one.
    unsafe { arraycopy::ptr::write_racy(dst, arraycopy::ptr::read_racy(src)) }
}

#[unsafe(no_mangle)]
fn is_portable() -> bool {
    arraycopy::Tier::best() == arraycopy::Tier::Portable
}

/// The control for the check on saved registers.
#[cfg(windows)]
#[unsafe(no_mangle)]
fn changes_xmm6() {
    // SAFETY: the block has no instruction.
    unsafe { core::arch::asm!("", out("xmm6") _) }
}

// What Microsoft's C runtime would supply: the record that leads Windows to the guard table, the pointer through
// which guarded calls go, and a symbol that any use of floating point names.
#[cfg(windows)]
core::arch::global_asm!(
    ".section .rdata, \"dr\"",
    ".balign 8",
    ".globl _load_config_used, __guard_dispatch_icall_fptr, _fltused",
    "_load_config_used:",
    ".long 256",
    ".zero 124",
    ".quad __guard_fids_table, __guard_fids_count",
    ".long __guard_flags",
    ".zero 108",
    "__guard_dispatch_icall_fptr:",
    "_fltused:",
    ".quad 0",
);

//! The portable functions of `read_racy` and `write_racy`, whose values may have padding.
//!
//! An atomic may not hold an uninitialised byte, and Rust has no operation that turns such a byte into some number.
//! To the machine, though, every byte holds some number. So the source is read through [`as_machine_memory`], which
//! uses an `asm!` block on every target that has those.

use super::elements::{load, store};
use super::words::{WORD, words_of};
use crate::arch::cells::{Byte, Int, Short, Word};
use crate::config::{CopyFn, Element};

/// # Safety
/// `from` keeps the contract of `ptr::read_racy`, and `to` is exclusive for `bytes` bytes.
pub(crate) unsafe extern "C" fn read_racy(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
    let from = as_machine_memory(from);
    // SAFETY: the caller guarantees both ranges, and the source is the shared one. Every byte of it holds a number
    // when seen through that pointer, or else the contract rules padding out.
    unsafe { in_three_parts(from, to, bytes, from, [load::<Byte>, load::<Short>, load::<Int>, load::<Word>]) }
}

/// # Safety
/// `to` keeps the contract of `ptr::write_racy`, and `from` is exclusive for `bytes` bytes.
pub(crate) unsafe extern "C" fn write_racy(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
    let from = as_machine_memory(from);
    // SAFETY: the caller guarantees both ranges, and the destination is the shared one. Every byte of the source holds
    // a number when seen through that pointer, or else the contract rules padding out.
    unsafe { in_three_parts(from, to, bytes, to, [store::<Byte>, store::<Short>, store::<Int>, store::<Word>]) }
}

/// Copies a head of units, the aligned words of the `shared` range, and a tail of units. The sizes of the accesses
/// depend on that range alone, so a reader and a writer never race with different sizes.
///
/// # Safety
/// Both ranges have `bytes` bytes, which each of the four copies may move. `shared` is one of the two.
#[inline]
unsafe fn in_three_parts(from: *const u8, to: *mut u8, bytes: usize, shared: *const u8, copies: [CopyFn; 4]) -> i32 {
    let ((start, end), unit) = (words_of(shared, bytes), Element::dividing(shared.addr() | bytes | 4));
    let (copy_units, copy_words) = (copies[unit as usize], copies[3]);
    // SAFETY: the three parts make up the ranges. In the shared range, each is aligned for the copy that moves it.
    unsafe {
        copy_units(from, to, start / unit.bytes());
        copy_words(from.add(start), to.add(start), (end - start) / WORD);
        copy_units(from.add(end), to.add(end), (bytes - end) / unit.bytes())
    }
}

/// Returns the same address, as a pointer that machine code has made. The compiler knows nothing about the memory
/// behind it, just as if a device or a second mapping had provided it, and so cannot treat any byte as uninitialised.
#[inline]
fn as_machine_memory(mut start: *const u8) -> *const u8 {
    #[cfg(has_asm)]
    #[allow(asm_sub_register, reason = "the register is named only in a comment")]
    // SAFETY: the block has no instruction, so it returns the address that it is given, and writes nothing.
    unsafe {
        core::arch::asm!("/* {} */", inout(reg) start, options(nostack, preserves_flags));
    }
    // Here the contract rules padding out, so soundness does not rest on this hint. It only makes a mistake less costly.
    #[cfg(not(has_asm))]
    core::hint::black_box(&mut start);
    start
}

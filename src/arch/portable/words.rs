//! Runs of bytes in shared memory, moved as aligned words between a head and a tail.
//!
//! The head and the tail are moved one *unit* at a time. A unit is the widest of 1, 2, 4 and 8 bytes that divides the
//! addresses and the size, so no access splits one.

use super::elements::{self, NO_THREADS, copy_exclusive};
use crate::arch::cells::{Byte, Cell, Int, Long, Short, Word, cells};
use crate::arch::rust_stubs::overlaps_from_below;
use crate::config::{CopyFn, Element};
use core::mem::transmute_copy;
use core::ptr::without_provenance_mut;

pub(super) const WORD: usize = size_of::<Word>();

/// The offsets at which the aligned words of a range start and end.
#[inline]
pub(super) fn words_of(start: *const u8, bytes: usize) -> (usize, usize) {
    let head = (start.addr().wrapping_neg() % WORD).min(bytes);
    (head, bytes - (bytes - head) % WORD)
}

/// The widest unit that divides `bits`, and that this target has an atomic for.
#[inline]
fn unit(bits: usize) -> Element {
    Element::dividing(if cfg!(target_has_atomic = "64") { bits } else { bits | 4 })
}

/// Whether Wasm's `memory.copy` and `memory.fill` serve. Wasm defines them under races, but they may split any unit
/// that is wider than a byte.
const HAS_BULK_MEMORY: bool = cfg!(target_family = "wasm");

/// Makes a call of `function` a call to unknown machine code, as an `asm!` block would be if Wasm had those. The
/// language forbids the compiler to assume what a volatile read gives, so it cannot take the call for a plain copy.
#[inline]
fn as_machine_code<F: Copy>(function: F) -> F {
    // SAFETY: the pointer is to a local.
    unsafe { (&raw const function).read_volatile() }
}

/// # Safety
/// The contract of `ptr::copy_bytes`.
#[inline]
pub(super) unsafe fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) {
    let is_skewed = !(from.addr() ^ to.addr()).is_multiple_of(WORD);
    // SAFETY: the caller guarantees `bytes` bytes in both ranges, and each arm's unit divides the addresses and the
    // size. A plain copy runs only where no thread can race with it, or as Wasm's `memory.copy`.
    unsafe {
        match unit(from.addr() | to.addr() | bytes) {
            _ if NO_THREADS => _ = copy_exclusive(from, to, bytes),
            Element::Byte if HAS_BULK_MEMORY => _ = as_machine_code::<CopyFn>(copy_exclusive)(from, to, bytes),
            // Shifting a few words into place would not repay the head and the tail.
            Element::Byte if is_skewed && bytes < 8 * WORD => _ = elements::copy::<Byte>(from, to, bytes),
            Element::Byte => copy_in_words::<Byte>(from, to, bytes),
            Element::Short => copy_in_words::<Short>(from, to, bytes),
            Element::Int => copy_in_words::<Int>(from, to, bytes),
            Element::Long => _ = elements::copy::<Long>(from, to, bytes / 8),
        }
    }
}

/// # Safety
/// The contract of `ptr::fill_bytes`.
#[inline]
pub(super) unsafe fn fill_bytes(to: *mut u8, bytes: usize, byte: u8) {
    let plain: unsafe fn(*mut u8, u8, usize) = core::ptr::write_bytes;
    // SAFETY: the caller guarantees `bytes` bytes at `to`, and each arm's unit divides the address and the size. A
    // plain fill runs only where no thread can race with it, or as Wasm's `memory.fill`.
    unsafe {
        match unit(to.addr() | bytes) {
            _ if NO_THREADS => plain(to, byte, bytes),
            Element::Byte if HAS_BULK_MEMORY => as_machine_code(plain)(to, byte, bytes),
            Element::Byte => fill_in_words::<Byte>(to, bytes, byte),
            Element::Short => fill_in_words::<Short>(to, bytes, byte),
            Element::Int => fill_in_words::<Int>(to, bytes, byte),
            Element::Long => fill_in_cells::<Long>(to, bytes, byte),
        }
    }
}

/// # Safety
/// As for [`fill_bytes`], and the range is whole, aligned units of `U`, which is no wider than a word.
#[inline]
unsafe fn fill_in_words<U: Cell>(to: *mut u8, bytes: usize, byte: u8) {
    let (start, end) = words_of(to, bytes);
    // SAFETY: the three parts make up the caller's range. They meet at edges of words, which are edges of units too.
    unsafe {
        fill_in_cells::<U>(to, start, byte);
        fill_in_cells::<Word>(to.wrapping_add(start), end - start, byte);
        fill_in_cells::<U>(to.wrapping_add(end), bytes - end, byte);
    }
}

/// # Safety
/// As for [`fill_bytes`], and the range is whole, aligned cells of type `C`.
#[inline]
unsafe fn fill_in_cells<C: Cell>(to: *mut u8, bytes: usize, byte: u8) {
    // SAFETY: the caller guarantees that many cells, and no fill's argument is wider than the eight bytes given.
    unsafe { elements::fill::<C>(to, transmute_copy(&[byte; 8]), bytes / size_of::<C>()) }
}

/// Takes any alignment and overlap. If the two ranges are aligned alike, each word moves as a pointer, and so keeps
/// its provenance.
///
/// # Safety
/// As for [`copy_bytes`], and the ranges are whole units of `U`, which is no wider than a word.
#[inline(never)]
unsafe fn copy_in_words<U: Cell>(from: *const u8, to: *mut u8, bytes: usize) {
    let (skew, backward) = (from.addr().wrapping_sub(to.addr()) % WORD, overlaps_from_below(from, to, bytes));
    let (mut start, mut end) = words_of(to, bytes);
    if skew != 0 {
        // Each word then comes from two aligned ones, and both must lie inside the source.
        start += if start < skew { WORD } else { 0 };
        end = end.saturating_sub(if bytes - end < WORD - skew { WORD } else { 0 });
    }
    // SAFETY: the three parts make up the caller's ranges, and meet at edges of the destination's words. `start` and
    // `end` were moved so that every source word lies inside the source. The parts run in the order that overlap needs.
    unsafe {
        let units = |start: usize, end: usize| {
            elements::copy::<U>(from.wrapping_add(start), to.wrapping_add(start), (end - start) / size_of::<U>());
        };
        if start >= end {
            return units(0, bytes);
        }
        let edges = if backward { [(end, bytes), (0, start)] } else { [(0, start), (end, bytes)] };
        units(edges[0].0, edges[0].1);
        match skew {
            0 => _ = elements::copy::<Word>(from.add(start), to.add(start), (end - start) / WORD),
            _ => copy_skewed(from.add(start - skew), to.add(start), (end - start) / WORD, skew, backward),
        }
        units(edges[1].0, edges[1].1);
    }
}

/// Copies `count` words from `skew` bytes past `from`.
///
/// # Safety
/// Both pointers are aligned to a word. `to` has `count` words, and `from` has one more.
#[inline]
unsafe fn copy_skewed(from: *const u8, to: *mut u8, count: usize, skew: usize, backward: bool) {
    // SAFETY: the caller guarantees that many aligned words at each pointer.
    let pairs = unsafe { cells::<Word>(from, count + 1).windows(2).zip(cells::<Word>(to, count)) };
    let join = |(from, to): (&[Word], &Word)| {
        let [first, second] = [&from[0], &from[1]].map(|word| word.get().addr().to_le());
        to.set(without_provenance_mut(usize::from_le(first >> (8 * skew) | second << (8 * (WORD - skew)))));
    };
    if backward { pairs.rev().for_each(join) } else { pairs.for_each(join) }
}

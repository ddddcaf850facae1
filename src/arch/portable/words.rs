//! Runs of bytes in shared memory, moved as aligned words between a head and a tail.

use super::{NO_THREADS, Portable, copy_exclusive, load, store};
use crate::arch::cells::{Byte, Cell, Int, Long, Short, Word, cells};
use crate::arch::rust_stubs::{RustStubs, overlaps_from_below};
use crate::config::Element;
use core::hint::black_box;
use core::mem::transmute_copy;
use core::ptr::without_provenance_mut;

const WORD: usize = size_of::<Word>();

/// The offsets at which the aligned words of a range start and end.
#[inline]
fn words_of(start: *const u8, bytes: usize) -> (usize, usize) {
    let head = (start.addr().wrapping_neg() % WORD).min(bytes);
    (head, bytes - (bytes - head) % WORD)
}

/// The widest unit that divides `bits`, and that this target has an atomic for.
#[inline]
fn unit(bits: usize) -> Element {
    Element::dividing(if cfg!(target_has_atomic = "64") { bits } else { bits | 4 })
}

/// Whether Wasm's `memory.copy` and `memory.fill` serve. They are defined under races, but may split any wider unit.
#[inline]
fn in_bulk(unit: Element) -> bool {
    NO_THREADS || cfg!(target_family = "wasm") && unit == Element::Byte
}

/// # Safety
/// The contract of `unsafe_arraycopy`.
#[inline]
pub(super) unsafe fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) {
    // SAFETY: the caller's promise, and the ranges are aligned to the unit.
    unsafe {
        match unit(from.addr() | to.addr() | bytes) {
            _ if NO_THREADS => _ = copy_exclusive(from, to, bytes),
            // The compiler must not see a plain copy, which it may assume that nothing races with.
            unit if in_bulk(unit) => _ = black_box(copy_exclusive as crate::config::CopyFn)(from, to, bytes),
            Element::Byte => copy_in_words::<Byte>(from, to, bytes),
            Element::Short => copy_in_words::<Short>(from, to, bytes),
            Element::Int => copy_in_words::<Int>(from, to, bytes),
            Element::Long => _ = Portable::copy::<Long>(from, to, bytes / 8),
        }
    }
}

/// # Safety
/// As for [`copy_bytes`], and the ranges are whole units of `U`, which is no wider than a word.
unsafe fn copy_in_words<U: Cell>(from: *const u8, to: *mut u8, bytes: usize) {
    let (skew, backward) = (from.addr().wrapping_sub(to.addr()) % WORD, overlaps_from_below(from, to, bytes));
    let (mut start, mut end) = words_of(to, bytes);
    if skew != 0 {
        // Each word then comes from two aligned ones, and both must lie inside the source.
        start += if start < skew { WORD } else { 0 };
        end = end.saturating_sub(if bytes - end < WORD - skew { WORD } else { 0 });
    }
    // SAFETY: the caller's promise. The three parts cover the range, and run in the order that its overlap needs.
    unsafe {
        let units = |start: usize, end: usize| {
            Portable::copy::<U>(from.wrapping_add(start), to.wrapping_add(start), (end - start) / size_of::<U>());
        };
        if start >= end {
            return units(0, bytes);
        }
        let edges = if backward { [(end, bytes), (0, start)] } else { [(0, start), (end, bytes)] };
        units(edges[0].0, edges[0].1);
        match skew {
            0 => _ = Portable::copy::<Word>(from.add(start), to.add(start), (end - start) / WORD),
            _ => copy_skewed(from.add(start - skew), to.add(start), (end - start) / WORD, skew, backward),
        }
        units(edges[1].0, edges[1].1);
    }
}

/// Copies `count` words from `skew` bytes past `from`.
///
/// # Safety
/// Both pointers are aligned, and `from` has one word more.
#[inline]
unsafe fn copy_skewed(from: *const u8, to: *mut u8, count: usize, skew: usize, backward: bool) {
    // SAFETY: the caller's promise.
    let pairs = unsafe { cells::<Word>(from, count + 1).windows(2).zip(cells::<Word>(to, count)) };
    let join = |(from, to): (&[Word], &Word)| {
        let [first, second] = [&from[0], &from[1]].map(|word| word.get().addr().to_le());
        to.set(without_provenance_mut(usize::from_le(first >> (8 * skew) | second << (8 * (WORD - skew)))));
    };
    if backward { pairs.rev().for_each(join) } else { pairs.for_each(join) }
}

/// # Safety
/// The contract of `unsafe_setmemory`.
#[inline]
pub(super) unsafe fn fill_bytes(to: *mut u8, bytes: usize, byte: u8) {
    let in_one_go: unsafe fn(*mut u8, u8, usize) = core::ptr::write_bytes;
    // SAFETY: the caller's promise, and the range is aligned to the unit.
    unsafe {
        match unit(to.addr() | bytes) {
            _ if NO_THREADS => in_one_go(to, byte, bytes),
            unit if in_bulk(unit) => black_box(in_one_go)(to, byte, bytes),
            Element::Byte => fill_in_words::<Byte>(to, bytes, byte),
            Element::Short => fill_in_words::<Short>(to, bytes, byte),
            Element::Int => fill_in_words::<Int>(to, bytes, byte),
            Element::Long => fill_units::<Long>(to, bytes, byte),
        }
    }
}

/// # Safety
/// As for [`fill_units`], and `U` is no wider than a word.
unsafe fn fill_in_words<U: Cell>(to: *mut u8, bytes: usize, byte: u8) {
    let (start, end) = words_of(to, bytes);
    // SAFETY: the caller's promise, and the three parts cover the range.
    unsafe {
        fill_units::<U>(to, start, byte);
        fill_units::<Word>(to.wrapping_add(start), end - start, byte);
        fill_units::<U>(to.wrapping_add(end), bytes - end, byte);
    }
}

/// # Safety
/// As for [`fill_bytes`], and the range is whole units of `U`.
#[inline]
unsafe fn fill_units<U: Cell>(to: *mut u8, bytes: usize, byte: u8) {
    // SAFETY: the caller's promise. No argument is wider than the pattern.
    unsafe { Portable::fill::<U>(to, transmute_copy(&[byte; 8]), bytes / size_of::<U>()) }
}

/// Loads any bytes, padding included. Its accesses have the same sizes as [`write_racy`]'s of the same range.
pub(crate) unsafe extern "C" fn read_racy(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
    let (start, end) = words_of(from, bytes);
    hide_padding(from);
    // SAFETY: the contract of `ptr::read_racy`, and the three parts cover the range.
    unsafe {
        load::<Byte>(from, to, start);
        load::<Word>(from.add(start), to.add(start), (end - start) / WORD);
        load::<Byte>(from.add(end), to.add(end), bytes - end)
    }
}

pub(crate) unsafe extern "C" fn write_racy(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
    let (start, end) = words_of(to, bytes);
    hide_padding(from);
    // SAFETY: the contract of `ptr::write_racy`, and the three parts cover the range.
    unsafe {
        store::<Byte>(from, to, start);
        store::<Word>(from.add(start), to.add(start), (end - start) / WORD);
        store::<Byte>(from.add(end), to.add(end), bytes - end)
    }
}

/// An atomic cannot carry padding, and Rust has no `freeze`. So this makes the compiler assume that the bytes at
/// `start` may all have been written.
#[inline]
fn hide_padding(start: *const u8) {
    black_box(start.cast_mut());
}

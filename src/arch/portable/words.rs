//! Runs of bytes in shared memory, moved as aligned words between a head and a tail.

use super::{NO_THREADS, Portable, copy_exclusive, load, store};
use crate::arch::cells::{Byte, Cell, Int, Long, Short, Word, cells};
use crate::arch::rust_stubs::{RustStubs, overlaps_from_below};
use crate::config::{CopyFn, Element};
use core::hint::{black_box, select_unpredictable};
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
fn in_bulk(bits: usize) -> bool {
    cfg!(target_family = "wasm") && unit(bits) == Element::Byte
}

/// # Safety
/// The contract of `unsafe_arraycopy`.
#[inline]
pub(super) unsafe fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) {
    let bits = from.addr() | to.addr() | bytes;
    let in_step = (from.addr() ^ to.addr()).is_multiple_of(WORD) && !overlaps_from_below(from, to, bytes);
    // SAFETY: the caller's promise, and the ranges are aligned to the unit.
    unsafe {
        match unit(bits) {
            _ if NO_THREADS => _ = copy_exclusive(from, to, bytes),
            // The compiler must not see a plain copy, which it may assume that nothing races with.
            _ if in_bulk(bits) => _ = black_box(copy_exclusive as CopyFn)(from, to, bytes),
            Element::Long => _ = Portable::copy::<Long>(from, to, bytes / 8),
            _ if in_step => in_pieces(Aligned(from), to, bytes),
            // Shifting a few words would not repay its head and tail.
            Element::Byte if bytes < 8 * WORD => _ = Portable::copy::<Byte>(from, to, bytes),
            Element::Byte => copy_in_words::<Byte>(from, to, bytes),
            Element::Short => copy_in_words::<Short>(from, to, bytes),
            Element::Int => copy_in_words::<Int>(from, to, bytes),
        }
    }
}

/// # Safety
/// The contract of `unsafe_setmemory`.
#[inline]
pub(super) unsafe fn fill_bytes(to: *mut u8, bytes: usize, byte: u8) {
    let (bits, plain): (_, unsafe fn(*mut u8, u8, usize)) = (to.addr() | bytes, core::ptr::write_bytes);
    // SAFETY: the caller's promise, and the range is aligned to the unit.
    unsafe {
        match unit(bits) {
            _ if NO_THREADS => plain(to, byte, bytes),
            _ if in_bulk(bits) => black_box(plain)(to, byte, bytes),
            Element::Long => byte.cells::<Long>(0, to, bytes / 8),
            _ => in_pieces(byte, to, bytes),
        }
    }
}

/// What [`in_pieces`] stores. Both functions take the place `at` in the source, and need it valid and aligned.
trait Source: Copy {
    /// The value of one cell. Unless it is `wanted`, any will do, and the place need not be valid.
    unsafe fn cell<C: Cell>(self, at: usize, wanted: bool) -> C::Value;
    unsafe fn cells<C: Cell>(self, at: usize, to: *mut u8, count: usize);
}

impl Source for u8 {
    #[inline]
    unsafe fn cell<C: Cell>(self, _: usize, _: bool) -> C::Value {
        // SAFETY: no value is wider than the pattern.
        unsafe { transmute_copy(&[self; 8]) }
    }

    #[inline]
    unsafe fn cells<C: Cell>(self, _: usize, to: *mut u8, count: usize) {
        // SAFETY: the caller's promise. No argument is wider than the pattern.
        unsafe { Portable::fill::<C>(to, transmute_copy(&[self; 8]), count) }
    }
}

/// A source that is aligned as the destination is, and that a forward copy does not overwrite.
#[derive(Clone, Copy)]
struct Aligned(*const u8);

impl Source for Aligned {
    #[inline]
    unsafe fn cell<C: Cell>(self, at: usize, wanted: bool) -> C::Value {
        static ZERO: Word = Word::new(core::ptr::null_mut());
        let from = select_unpredictable(wanted, self.0.wrapping_add(at), (&raw const ZERO).cast());
        // SAFETY: the caller's promise, and no piece is wider than a word.
        unsafe { (*from.cast::<C>()).get() }
    }

    #[inline]
    unsafe fn cells<C: Cell>(self, at: usize, to: *mut u8, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { Portable::copy::<C>(self.0.wrapping_add(at), to, count) };
    }
}

/// Stores ever wider pieces up to a word's edge, then words, then ever narrower pieces. Each is the widest that fits
/// there, so none splits a unit. A piece that is not needed goes to scratch memory, because a branch would mispredict.
///
/// # Safety
/// Both ranges are valid, and their unit is no wider than a word.
#[inline]
unsafe fn in_pieces(source: impl Source, to: *mut u8, bytes: usize) {
    // Seeing that nothing reads it, the compiler would put the branches back.
    let (mut done, scratch) = (0, Word::default());
    let scratch = black_box(&scratch);
    macro_rules! piece {
        ($cell:ty, $head:literal) => {
            let (width, next) = (size_of::<$cell>(), to.wrapping_add(done));
            if width < WORD {
                let wanted = (bytes - done >= width) & (!$head | (next.addr() & width != 0));
                let place = select_unpredictable(wanted, next, scratch.as_ptr().cast());
                (*place.cast::<$cell>()).set(source.cell::<$cell>(done, wanted));
                done += width * usize::from(wanted);
            }
        };
    }
    // SAFETY: the caller's promise. Each piece fits, and is aligned: a narrower one came first unless too little is left.
    unsafe {
        piece!(Byte, true);
        piece!(Short, true);
        piece!(Int, true);
        let words = (bytes - done) / WORD;
        source.cells::<Word>(done, to.wrapping_add(done), words);
        done += words * WORD;
        piece!(Int, false);
        piece!(Short, false);
        piece!(Byte, false);
    }
    debug_assert_eq!(done, bytes);
}

/// Takes any alignment and overlap, with a head and a tail of single units.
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

//! Short copies and fills, as a few moves at the call site.
//!
//! # The plan
//!
//! Most copies are short, and their sizes are hard to predict. A call then costs more than the moves, and a
//! mispredicted branch costs more than both. So a short copy is inlined, and picks its moves with as few branches as
//! it can. Each branch leads to a *size class*: a range of sizes that one [group](super::groups) of overlapping moves
//! covers. For example, four 16-byte moves cover every size from 17 to 64.
//!
//! A wide class saves branches, but repeats a move when the size is small. The best balance differs by use, so there
//! are four lists of classes. These are the classes for bytes; wider elements need fewer:
//!
//! | Function | For | Classes | Why |
//! |---|---|---|---|
//! | [`elements`] | Exclusive copies | 1 to 3, 4 to 16, 17 to 64 | If the size is a constant, the compiler drops the repeated moves, so wide classes cost nothing there. |
//! | [`units`] | Shared copies | 1, 2 to 3, 4 to 7, 8 to 15, 16 to 32, 33 to 64 | Shared moves are `asm!` blocks, which the compiler cannot drop, so narrow classes keep constant sizes fast. |
//! | [`references`] | `copy_references` | 4, 8 to 12, 16 to 64 | The count is seldom a constant, so wide classes are best. They suit both widths of reference, which saves a branch. |
//! | [`fill`] | Fills | 0 to 63, 64 to 128 | Programs fill longer ranges than they copy. A fill has no loads, so it can send the stores that a size does not need to scratch memory. A shared fill makes those stores even if its size is a constant. |
//!
//! A copy of 65 to 128 bytes has one more class where the processor has AVX: `copy_medium`, of the architecture.
//!
//! No move is narrower than an element or starts inside one, so no class splits an element. To add a class, add a branch
//! to one of these functions. To inline larger sizes, widen [`SHORT`], [`SHORT_FILL`] or the architecture's `MEDIUM`.

use super::groups::{
    eight, four, four_in_order, in_a_row, one, one_or_two, three, two, two_from_each_end, under_four_vectors,
};
use super::moves::{ChunkSource, Memory, Moves, Repeated, Vector};
use crate::config::Overlap;

/// The greatest size that [`elements`], [`units`] and [`references`] take. The generator's short classes end here too.
pub(crate) const SHORT: usize = 64;
/// The greatest size that [`fill`] takes. Up to here, std's inlined loop would beat a call.
pub(crate) const SHORT_FILL: usize = 128;

/// Stores `bytes` bytes of `source` at `to`, by the moves `M`, and splits no element of type `E`. Any overlap
/// works: `overlap` only says what to expect.
///
/// # Safety
/// `bytes` is a whole number of elements, and at most [`SHORT`]. Both ranges are valid for those moves.
#[inline(always)]
pub(crate) unsafe fn elements<E, M: Moves>(source: impl ChunkSource, to: *mut E, bytes: usize, overlap: Overlap) {
    let (source, to) = (&source, to.cast());
    // SAFETY: the caller guarantees that both ranges have `bytes` bytes, at most `SHORT`. Each arm's pattern, and the
    // arms before it, leave only sizes that its group takes.
    unsafe {
        // The first number is the logarithm of the widest chunk, up to 8 bytes, that divides an element.
        match (const { (size_of::<E>() | 8).trailing_zeros() }, bytes) {
            (0, 17..) | (1 | 2, 16..) | (3.., 25..) => match overlap {
                Overlap::Disjoint => four_in_order::<Vector, M>(source, to, bytes),
                // Programs often shift the same range again and again. Each shift loads what the last one stored,
                // and waits for every such store, so here a branch is cheaper than a repeated move.
                Overlap::Conjoint if bytes <= 32 => two::<Vector, M>(source, to, bytes),
                Overlap::Conjoint => two_from_each_end::<Vector, M>(source, to, bytes),
            },
            (0, 4..) => four::<u32, M>(source, to, bytes),
            (1, 8..) => two::<u64, M>(source, to, bytes),
            (_, 0) => {}
            (0, _) => three::<u8, M>(source, to, bytes),
            (1, _) => three::<u16, M>(source, to, bytes),
            (2, _) => three::<u32, M>(source, to, bytes),
            _ => three::<u64, M>(source, to, bytes),
        }
    }
}

/// Stores `value` in `bytes` bytes at `to`, by the moves `M`. No move starts or ends inside a unit of 2, 4 or 8 bytes
/// that divides the size, so none splits an element. With a size of 1, 2, 4 or 8, a single move reaches the range.
///
/// # Safety
/// `E` has 1, 2, 4 or 8 bytes. `bytes` is a whole number of elements, and at most [`SHORT_FILL`]. The range is valid
/// for those moves.
#[inline(always)]
pub(crate) unsafe fn fill<E: Copy, M: Moves>(value: E, to: *mut E, bytes: usize) {
    const { assert!(SHORT_FILL <= 8 * size_of::<Vector>(), "a longer fill needs another class") };
    let (source, to) = (&Repeated(value), to.cast::<u8>());
    // SAFETY: the caller guarantees that the range has `bytes` bytes of whole elements, at most `SHORT_FILL`, which is
    // eight vectors. The condition leaves each group only sizes that it takes.
    unsafe {
        if bytes >= 4 * size_of::<Vector>() {
            eight::<Vector, M>(source, to, bytes);
        } else {
            under_four_vectors::<E, M>(source, to, bytes);
        }
    }
}

/// Stores `bytes` bytes of `source` at `to`, by the moves `M`. No move starts or ends inside a unit of 2, 4 or 8 bytes
/// that divides the size, and a size of 1, 2, 4 or 8 takes a single move.
///
/// # Safety
/// `bytes` is at most [`SHORT`], and both ranges are valid for those moves.
#[inline(always)]
pub(crate) unsafe fn units<M: Moves>(source: impl ChunkSource, to: *mut u8, bytes: usize) {
    // SAFETY: the caller guarantees that both ranges have `bytes` bytes, at most `SHORT`. Each condition, and those
    // before it, leave only sizes that its group takes.
    unsafe {
        if bytes > 32 {
            two_from_each_end::<Vector, M>(&source, to, bytes);
        } else if bytes >= 16 {
            one_or_two::<Vector, M>(&source, to, bytes);
        } else if bytes >= 8 {
            one_or_two::<u64, M>(&source, to, bytes);
        } else if bytes >= 4 {
            one_or_two::<u32, M>(&source, to, bytes);
        } else if bytes >= 2 {
            one_or_two::<u16, M>(&source, to, bytes);
        } else if bytes == 1 {
            one::<u8, M>(&source, to);
        }
    }
}

/// Copies `bytes` bytes of references by the moves `M`. No move starts or ends inside a unit of 4 or 8 bytes that
/// divides the size, and a size of 4 or 8 takes a single move. So the same code serves both widths of reference.
///
/// # Safety
/// `bytes` is a multiple of 4, from 4 to [`SHORT`]. Both ranges are valid for those moves.
#[inline(always)]
pub(crate) unsafe fn references<M: Moves>(from: *const u8, to: *mut u8, bytes: usize) {
    let source = &Memory::<M>::at(from);
    // SAFETY: the caller guarantees that both ranges have `bytes` bytes, from 4 to `SHORT`. Each condition, and those
    // before it, leave only sizes that its group takes.
    unsafe {
        if bytes >= 16 {
            four_in_order::<Vector, M>(source, to, bytes);
        } else if bytes >= 8 {
            one_or_two::<u64, M>(source, to, bytes);
        } else {
            one::<u32, M>(source, to);
        }
    }
}

/// Whether `bytes` is 1, 2, 4 or 8, and divides `addresses`, which is the bitwise or of the ranges' addresses.
#[inline(always)]
pub(crate) fn is_one_unit(addresses: usize, bytes: usize) -> bool {
    // If `bytes` is a power of two, `bytes - 1` has just the bits that an aligned address lacks.
    bytes.wrapping_sub(1) & (addresses | bytes | !7) == 0
}

/// Moves 1, 2, 4 or 8 bytes by a single move.
///
/// # Safety
/// `bytes` is one of those sizes, and both ranges are valid for the moves `M`.
#[inline(always)]
pub(crate) unsafe fn one_unit<M: Moves>(source: impl ChunkSource, to: *mut u8, bytes: usize) {
    // SAFETY: the caller guarantees that both ranges have `bytes` bytes, and each arm's chunk has that size.
    unsafe {
        if bytes >= 4 {
            if bytes == 8 { one::<u64, M>(&source, to) } else { one::<u32, M>(&source, to) }
        } else if bytes == 2 {
            one::<u16, M>(&source, to);
        } else {
            one::<u8, M>(&source, to);
        }
    }
}

/// Moves one value of type `T`, and each of its bytes once, by chunks from `Widest` down.
///
/// No two stores overlap, so a load that follows can take its value straight from one of them, without waiting.
///
/// # Safety
/// Both ranges have a `T` that is valid for those moves, and they do not overlap.
#[inline(always)]
pub(crate) unsafe fn value<T, Widest, M: Moves>(source: impl ChunkSource, to: *mut T) {
    let (source, to, bytes) = (&source, to.cast(), size_of::<T>());
    // SAFETY: the caller guarantees that both ranges have `bytes` bytes, and no row passes that offset.
    unsafe {
        let done = in_a_row::<Widest, M>(source, to, 0, bytes);
        let done = if size_of::<Widest>() > 32 { in_a_row::<[Vector; 2], M>(source, to, done, bytes) } else { done };
        let done = in_a_row::<Vector, M>(source, to, done, bytes);
        let done = in_a_row::<u64, M>(source, to, done, bytes);
        let done = in_a_row::<u32, M>(source, to, done, bytes);
        let done = in_a_row::<u16, M>(source, to, done, bytes);
        in_a_row::<u8, M>(source, to, done, bytes);
    }
}

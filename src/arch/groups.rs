//! Groups of moves, which usually overlap. One group covers a whole range of sizes with no branch.
//!
//! For example, [`two`] moves of 8 bytes, one from each end, cover any size from 8 to 16:
//!
//! ```text
//! |<------ 11 bytes ------>|
//! [     first      ]
//!         [      last      ]
//! ```
//!
//! A group loads all its chunks before it stores any, so the source and the destination may overlap.
//!
//! Every function here has the same contract: the source has `bytes` bytes, `to` is valid for writing as many by the
//! moves `M`, and `bytes` is in the range that the function's comment gives. A *chunk* there has the type `C`.
//!
//! They are not `inline(always)`, which would give their callers huge stack frames in a debug build.

use super::moves::{ChunkSource, Edge, End, Moves, Start, Vector};
use core::hint::select_unpredictable;
use core::mem::MaybeUninit;

/// Exactly one chunk.
#[inline]
pub(super) unsafe fn one<C, M: Moves>(source: &impl ChunkSource, to: *mut u8) {
    // SAFETY: both ranges have one chunk.
    unsafe { M::store::<C, Start>(to, 0, source.chunk::<C, Start>(0)) }
}

/// One to two chunks, by a move from each end.
#[inline]
pub(super) unsafe fn two<C, M: Moves>(source: &impl ChunkSource, to: *mut u8, bytes: usize) {
    // SAFETY: both ranges have at least one chunk, so a chunk at either end lies within them.
    unsafe {
        let (first, last) = (source.chunk::<C, Start>(0), source.chunk::<C, End>(bytes));
        M::store::<C, End>(to, bytes, last);
        M::store::<C, Start>(to, 0, first);
    }
}

/// Like [`two`], but a size of exactly one chunk is moved once.
#[inline]
pub(super) unsafe fn one_or_two<C, M: Moves>(source: &impl ChunkSource, to: *mut u8, bytes: usize) {
    // SAFETY: both ranges have at least one chunk, so a chunk at either end lies within them.
    unsafe {
        let first = source.chunk::<C, Start>(0);
        if bytes != size_of::<C>() {
            M::store::<C, End>(to, bytes, source.chunk::<C, End>(bytes));
        }
        M::store::<C, Start>(to, 0, first);
    }
}

/// Exactly one, two or three chunks, by moves of the first, the middle and the last.
#[inline]
pub(super) unsafe fn three<C, M: Moves>(source: &impl ChunkSource, to: *mut u8, bytes: usize) {
    let half = (bytes / 2) & !(size_of::<C>() - 1);
    // SAFETY: both ranges are a whole number of chunks, at least one, and `half` is the start of one of those.
    unsafe {
        let (first, last) = (source.chunk::<C, Start>(0), source.chunk::<C, End>(bytes));
        let middle = source.chunk::<C, Start>(half);
        M::store::<C, End>(to, bytes, last);
        M::store::<C, Start>(to, half, middle);
        M::store::<C, Start>(to, 0, first);
    }
}

/// One to four chunks. The inner two moves stand one chunk inside the outer two, or repeat them if two cover the size.
///
/// ```text
/// [  first   ][  second  ]
///                      [  third   ][   last   ]
/// ```
#[inline]
pub(super) unsafe fn four<C, M: Moves>(source: &impl ChunkSource, to: *mut u8, bytes: usize) {
    let (last, inset) = (bytes - size_of::<C>(), ((bytes - 1) / 2) & size_of::<C>());
    // SAFETY: `inset` is one chunk if the size is above two, and zero otherwise, so no offset passes `last`.
    unsafe { four_at::<C, M>(source, to, [inset, last - inset, last]) }
}

/// Two to four chunks, by two moves from each end.
#[inline]
pub(super) unsafe fn two_from_each_end<C, M: Moves>(source: &impl ChunkSource, to: *mut u8, bytes: usize) {
    let width = size_of::<C>();
    // SAFETY: both ranges have at least two chunks, so two chunks at either end lie within them.
    unsafe { four_at::<C, M>(source, to, [width, bytes - 2 * width, bytes - width]) }
}

/// One to four chunks. Each move follows the one before, and any that would pass the end repeats the last instead.
///
/// This takes two more instructions than [`four`]. Vectors repay them where the two addresses have the same low bits,
/// or where a move crosses a page.
#[inline]
pub(super) unsafe fn four_in_order<C, M: Moves>(source: &impl ChunkSource, to: *mut u8, bytes: usize) {
    let (last, width) = (bytes - size_of::<C>(), size_of::<C>());
    // SAFETY: `last` is the offset of the chunk that ends the ranges, and `min` keeps the others from passing it.
    unsafe { four_at::<C, M>(source, to, [last.min(width), last.min(2 * width), last]) }
}

/// Moves the chunks at offset 0 and at three more offsets, each of which must leave room for a chunk in both ranges.
#[inline]
unsafe fn four_at<C, M: Moves>(source: &impl ChunkSource, to: *mut u8, [second, third, last]: [usize; 3]) {
    // SAFETY: the caller guarantees that a chunk at each offset lies within both ranges.
    unsafe {
        let (a, b) = (source.chunk::<C, Start>(0), source.chunk::<C, Start>(second));
        let (c, d) = (source.chunk::<C, Start>(third), source.chunk::<C, Start>(last));
        M::store::<C, Start>(to, 0, a);
        M::store::<C, Start>(to, second, b);
        M::store::<C, Start>(to, third, c);
        M::store::<C, Start>(to, last, d);
    }
}

/// Four to eight chunks, by four stores from each end. It stores the source's first chunk everywhere, so it suits only
/// a fill.
#[inline]
pub(super) unsafe fn eight<C, M: Moves>(source: &impl ChunkSource, to: *mut u8, bytes: usize) {
    let width = size_of::<C>();
    for inset in [0, width, 2 * width, 3 * width] {
        // SAFETY: the range has at least four chunks, so each `inset` leaves room for one more.
        unsafe {
            M::store::<C, Start>(to, inset, source.chunk::<C, Start>(0));
            M::store::<C, End>(to, bytes - inset, source.chunk::<C, Start>(0));
        }
    }
}

/// Any number of elements of type `E` that take less than four vectors, zero included. It suits only a fill.
///
/// It stores one piece for each bit that is set in the size, widest first. For example, 29 bytes take pieces of 16, 8, 4
/// and 1. To avoid branches every store is made, and those that the size does not need go to scratch memory. If the size
/// is a constant, the compiler drops an exclusive fill's stores to scratch memory.
#[inline]
pub(super) unsafe fn under_four_vectors<E, M: Moves>(source: &impl ChunkSource, to: *mut u8, bytes: usize) {
    let mut room = MaybeUninit::<[Vector; 5]>::uninit();
    let scratch = room.as_mut_ptr().cast::<Vector>().wrapping_add(1).cast::<u8>();
    let base = |bit: usize| select_unpredictable(bytes & bit != 0, to, scratch);
    let pair = 2 * size_of::<Vector>();
    // SAFETY: a piece goes to the range only if its bit is set, and it then lies within `bytes`. Any other store lies
    // between one vector before `scratch` and four vectors after it, which is within `room`.
    unsafe {
        M::store::<Vector, End>(base(pair), bytes & pair, source.chunk::<Vector, Start>(0));
        M::store::<Vector, Start>(base(pair), 0, source.chunk::<Vector, Start>(0));
        // The edges alternate, so that two neighbours share one index.
        chunk_for_bit::<Vector, End, E, M>(source, base, bytes);
        chunk_for_bit::<u64, Start, E, M>(source, base, bytes);
        chunk_for_bit::<u32, End, E, M>(source, base, bytes);
        chunk_for_bit::<u16, Start, E, M>(source, base, bytes);
        chunk_for_bit::<u8, End, E, M>(source, base, bytes);
    }
}

/// Stores a chunk after the wider pieces of [`under_four_vectors`], unless it is narrower than an element `E`.
///
/// # Safety
/// `bytes` is less than four vectors. If the chunk's bit is set in `bytes`, then `base` of that bit is valid for `bytes`
/// bytes. If not, it is valid from one vector before it to four vectors after it.
#[inline]
unsafe fn chunk_for_bit<C, At: Edge, E, M: Moves>(
    source: &impl ChunkSource,
    base: impl Fn(usize) -> *mut u8,
    bytes: usize,
) {
    let width = size_of::<C>();
    if width >= size_of::<E>() {
        // The chunk starts at the sum of the higher bits, and ends at the sum of those and its own.
        let lowest_bit = if At::IS_END { width } else { 2 * width };
        // SAFETY: if its bit is set, the chunk lies within `bytes`. If not, it starts at most one chunk before its base,
        // and ends within four vectors.
        unsafe { M::store::<C, At>(base(width), bytes & !(lowest_bit - 1), source.chunk::<C, Start>(0)) };
    }
}

/// Moves as many chunks as fit between the offsets `start` and `bytes`, each once. Returns the offset after them.
#[inline]
pub(super) unsafe fn in_a_row<C, M: Moves>(
    source: &impl ChunkSource,
    to: *mut u8,
    start: usize,
    bytes: usize,
) -> usize {
    let count = (bytes - start) / size_of::<C>();
    for chunk in 0..count {
        let index = start + chunk * size_of::<C>();
        // SAFETY: `count` has only the chunks that end within `bytes`, which both ranges have.
        unsafe { M::store::<C, Start>(to, index, source.chunk::<C, Start>(index)) };
    }
    start + count * size_of::<C>()
}

//! The loops of a converting copy, which stores `f(source[i])` in `destination[i]` until `f` gives `None`.
//!
//! A compiler may not vectorise atomic accesses, but it may vectorise the arithmetic between them. So [`in_blocks`]
//! loads a block of elements into a local array with a few vector moves, runs `f` on that private array, and stores the
//! results with a few more. The arrays stay in registers.
//!
//! Every function here has the same contract. Both ranges have `count` aligned elements of 1, 2, 4 or 8 bytes with no
//! padding, only atomics of their element's size race with them, and they are either apart or the very same elements.

#![cfg_attr(
    not(any(isa = "aarch64", all(isa = "x86_64", target_feature = "sse2"))),
    allow(dead_code, reason = "a target without shared moves converts one by one")
)]

use super::cells::{load_element, store_element};
use super::moves::{Memory, Moves, Plain};
use super::size_classes::value;
use core::mem::MaybeUninit;

/// The elements in a block of the main loop.
const BLOCK: usize = 32;
/// A shorter range does not repay the extra block that aligns the stores.
const ALIGN_FROM: usize = 8 * BLOCK;

/// The fewest elements that [`in_blocks`] moves together. They fill at least one 16-byte vector on each side.
pub(crate) const fn smallest_block<S, D>() -> usize {
    if size_of::<S>() == 1 || size_of::<D>() == 1 { 16 } else { 8 }
}

/// Converts the elements from the index `done` on, each by a relaxed load and a relaxed store. Returns the index of the
/// first `None`, or else `count`.
#[inline(always)]
pub(crate) unsafe fn one_by_one<S: Copy, D: Copy>(
    from: *const S,
    to: *mut D,
    mut done: usize,
    count: usize,
    f: &impl Fn(S) -> Option<D>,
) -> usize {
    // SAFETY: `done` stays below `count`, and both ranges have that many elements that atomics may access.
    unsafe {
        while done < count
            && let Some(result) = f(load_element(from.add(done)))
        {
            store_element(to.add(done), result);
            done += 1;
        }
    }
    done
}

/// Converts all the elements, as many as it can in blocks. `Loads` and `Stores` are shared moves for the two element
/// types. Returns the index of the first `None`, or else `count`.
#[inline(always)]
pub(super) unsafe fn in_blocks<S: Copy, D: Copy, Loads: Moves, Stores: Moves>(
    from: *const S,
    to: *mut D,
    count: usize,
    f: &impl Fn(S) -> Option<D>,
) -> usize {
    // SAFETY: each step has this function's contract, and starts where the one before has stopped.
    unsafe {
        let done = blocks::<S, D, Loads, Stores, BLOCK>(from, to, 0, count, f);
        let done = match const { smallest_block::<S, D>() } {
            16 => blocks::<S, D, Loads, Stores, 16>(from, to, done, count, f),
            _ => blocks::<S, D, Loads, Stores, 8>(from, to, done, count, f),
        };
        one_by_one(from, to, done, count, f)
    }
}

/// Converts blocks of `N` elements from the index `done` on, until one gives `None` or no more fit. Returns the index
/// up to which the destination has been stored.
///
/// A block may step back over elements that are done. The second block does so to align the stores, and the last one
/// to end with the range, if nearly all of it is new. In place no block does, because those elements would be converted twice.
#[inline(always)]
unsafe fn blocks<S: Copy, D: Copy, Loads: Moves, Stores: Moves, const N: usize>(
    from: *const S,
    to: *mut D,
    mut done: usize,
    count: usize,
    f: &impl Fn(S) -> Option<D>,
) -> usize {
    let Some(last) = count.checked_sub(N) else { return done };
    let in_place = size_of::<S>() == size_of::<D>() && from.addr() == to.addr();
    let alignment = size_of::<Stores::Widest>().min(size_of::<[D; N]>());
    let aligns = N == BLOCK && count >= ALIGN_FROM && !in_place;
    let mut step_back = if aligns { to.addr() % alignment / size_of::<D>() } else { 0 };
    let (mut start, end) = (done, if in_place { last + 1 } else { last + 1 + N / 8 });
    // There are up to three runs: the block before the step back, the main run, and the block that ends the range.
    while done < end {
        start = start.min(last);
        let stop = if step_back == 0 { last } else { start };
        while start <= stop {
            // SAFETY: `start` is at most `last`, so both ranges have `N` elements from there.
            if !unsafe { try_block::<S, D, Loads, Stores, N>(from.add(start), to.add(start), f) } {
                return done;
            }
            start += N;
            done = start;
        }
        start -= core::mem::take(&mut step_back);
    }
    done
}

/// Converts `N` elements, and returns true. If any of them gives `None`, it stores nothing and returns false.
#[inline(always)]
unsafe fn try_block<S: Copy, D: Copy, Loads: Moves, Stores: Moves, const N: usize>(
    from: *const S,
    to: *mut D,
    f: &impl Fn(S) -> Option<D>,
) -> bool {
    let mut sources = MaybeUninit::<[S; N]>::uninit();
    // SAFETY: the source has `N` elements. The moves split none of them, so each is a valid `S`.
    let sources = unsafe {
        value::<[S; N], Loads::Widest, Plain>(Memory::<Loads>::at(from), sources.as_mut_ptr());
        sources.assume_init_ref()
    };
    // A branch for each element would stop the compiler from vectorising this loop.
    let (mut results, mut all_passed) = ([MaybeUninit::<D>::uninit(); N], true);
    for index in 0..N {
        let result = f(sources[index]);
        all_passed &= result.is_some();
        results[index] = result.map_or(MaybeUninit::uninit(), MaybeUninit::new);
    }
    let results = || Memory::<Plain>::at(results.as_ptr());
    if !all_passed {
        // If only the other branch used the results, the compiler would move their computation there, and would not
        // vectorise it. So this branch stores them too, in scratch memory.
        let mut scratch = MaybeUninit::<[D; N]>::uninit();
        // SAFETY: `scratch` has `N` elements, and the moves may carry uninitialised bytes.
        unsafe { value::<[D; N], Stores::Widest, Stores>(results(), scratch.as_mut_ptr()) };
        return false;
    }
    // SAFETY: the destination has `N` elements, and every result is initialised.
    unsafe { value::<[D; N], Stores::Widest, Stores>(results(), to.cast()) };
    true
}

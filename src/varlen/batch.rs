//! The steps of a batch, which `gather`, `gather_with` and `concat` share.
//!
//! 1. A sample of the pieces gives a [`Plan`]. A vector that has no capacity gets the plan's estimate.
//! 2. The loop appends pieces until one is invalid or does not fit. It never grows the vector, and never fails.
//! 3. If pieces remain, they are checked and counted. The vector grows once, and the loop runs again.
//! 4. A vector that had no capacity gives back what it did not need.
//!
//! So most batches take one pass, and no large reservation rests on a guess or comes before an error.

use super::capacity::{reserve_estimate, trim};
use super::cursor::advance;
use super::pieces::Pieces;
use super::plan::Plan;
use alloc::vec::Vec;

/// Appends the pieces to `dst`, and returns how many it appended. That is all of them, unless they change meanwhile.
///
/// `reserve(first, slack, dst)` checks the pieces from `first` on and makes room for them. If it must grow the vector,
/// it adds `slack` elements, so that the last pieces can use their windows too.
#[inline(never)]
pub fn append_batch<T: Copy, E>(
    pieces: &impl Pieces<T>,
    dst: &mut Vec<T>,
    reserve: impl FnOnce(usize, usize, &mut Vec<T>) -> Result<(), E>,
) -> Result<usize, E> {
    let (plan, had_no_capacity) = (Plan::new(pieces), dst.capacity() == 0);
    if had_no_capacity {
        reserve_estimate(dst, plan.estimate);
    }
    let mut done = if dst.len() < dst.capacity() { advance(pieces, 0, plan, dst) } else { 0 };
    if done < pieces.count() {
        reserve(done, plan.width / size_of::<T>().max(1), dst)?;
        done = advance(pieces, done, plan, dst);
    }
    if had_no_capacity {
        trim(dst);
    }
    Ok(done)
}

//! aarch64: the `neon` tier, whose stubs are Rust around the same moves as the call sites make.

mod moves;
mod stubs;

pub(crate) use super::other::{MEDIUM, copy_medium, tune_prebuilt};
pub(crate) use moves::Shared;

use super::{Extent, convert, rust_stubs};
use crate::config::{Cpu, Element, Stub, Tier};

/// `other.rs` has the contract.
#[inline]
pub(crate) unsafe fn convert_in_blocks<S: Copy, D: Copy>(
    _: Tier,
    from: *const S,
    to: *mut D,
    count: usize,
    f: &impl Fn(S) -> Option<D>,
) -> usize {
    // SAFETY: the caller keeps the callee's contract, and each side's moves have a lane for each of its elements.
    unsafe { convert::in_blocks::<S, D, Shared<S>, Shared<D>>(from, to, count, f) }
}

pub(super) fn host() -> Cpu {
    Cpu { neon: true, ..Cpu::default() }
}

pub(crate) fn prebuilt(_: Tier, references: Element) -> impl Fn(Stub) -> Option<Extent> {
    move |stub| rust_stubs::extent::<stubs::Neon>(stub, references)
}

//! An architecture with no code of its own.
//!
//! This file also describes the items that every architecture gives. An architecture that has nothing better for one
//! of them re-exports it from here.
//!
//! A new architecture also appears in these places: its 16-byte `Vector` and `Plain::EXIST` in `moves.rs`, its
//! instruction in `prefetch.rs`, its tier in `config/tier.rs` and `Cpu::runs`, and its name and tier in `build.rs`.

#![allow(dead_code, reason = "an architecture with code of its own uses only a part")]

use super::Extent;
use crate::config::{Cpu, Element, Stub, Tier, Tuning};
use core::ops::Range;

/// The [moves](super::moves::Moves) for shared memory with elements of type `E`.
pub(crate) type Shared<E> = super::moves::NoMoves<E>;

/// The sizes that [`copy_medium`] takes. They follow the short ones.
pub(crate) const MEDIUM: Range<usize> = 0..0;

/// Copies `bytes` bytes, with any overlap, and splits no unit of up to 8 bytes that divides the addresses and the size.
///
/// # Safety
/// The processor runs `avx2`, `bytes` is in [`MEDIUM`], and both ranges are valid.
pub(crate) unsafe fn copy_medium(_from: *const u8, _to: *mut u8, _bytes: usize) {
    unreachable!()
}

/// Runs `convert::in_blocks` with the widest moves of `tier`, compiled for that tier's instructions.
///
/// # Safety
/// The contract of `in_blocks`. `tier` is a vector tier that this host runs.
pub(crate) unsafe fn convert_in_blocks<S, D>(
    _: Tier,
    _: *const S,
    _: *mut D,
    _: usize,
    _: &impl Fn(S) -> Option<D>,
) -> usize {
    unreachable!()
}

/// The processor that runs this program.
pub(super) fn host() -> Cpu {
    Cpu::default()
}

/// Finds each prebuilt stub of `tier`, which this host runs and is not `portable`. They have no barrier and no layout.
pub(crate) fn prebuilt(_: Tier, _references: Element) -> impl Fn(Stub) -> Option<Extent> {
    |_| None
}

/// Gives the prebuilt stubs their thresholds, and returns the thresholds that they now have. Unless it `overrides`,
/// only the first call changes them.
pub(crate) fn tune_prebuilt(tuning: Tuning, _overrides: bool) -> Tuning {
    tuning
}

//! aarch64: the `neon` tier, whose stubs are Rust around the same moves as the call sites make.

mod moves;
mod stubs;

pub(crate) use super::other::{MEDIUM, convert_in_blocks, copy_medium, tune_prebuilt};
pub(crate) use moves::Shared;

use super::{Extent, rust_stubs};
use crate::config::{Cpu, Element, Stub, Tier};

pub(super) fn host() -> Cpu {
    Cpu { neon: true, ..Cpu::default() }
}

pub(crate) fn prebuilt(_: Tier, references: Element) -> impl Fn(Stub) -> Option<Extent> {
    move |stub| rust_stubs::extent::<stubs::Neon>(stub, references)
}

//! aarch64: the `neon` tier, whose stubs are Rust around the same moves as the call sites make.

mod moves;
mod stubs;

pub(crate) use moves::Shared;

use super::{Extent, rust_stubs};
use crate::config::{Element, Stub, Tier, Tuning};

pub(crate) fn prebuilt(_: Tier, _wide_vectors: bool, references: Element) -> impl Fn(Stub) -> Option<Extent> {
    move |stub| rust_stubs::extent::<stubs::Neon>(stub, references)
}

/// They have no thresholds.
pub(crate) fn tune_prebuilt(tuning: Tuning, _overrides: bool) -> Tuning {
    tuning
}

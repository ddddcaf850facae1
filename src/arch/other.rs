//! An architecture with no code of its own, and so the description of what each one gives.

use super::Extent;
use crate::config::{Element, Stub, Tier, Tuning};

/// The [moves](super::classes::Moves) for shared memory with elements of type `E`.
pub(crate) type Shared<E> = super::classes::Unavailable<E>;

/// Each prebuilt stub of `tier`, which this host runs and is not `portable`. They have no barrier and no layout.
pub(crate) fn prebuilt(_: Tier, _wide_vectors: bool, _references: Element) -> impl Fn(Stub) -> Option<Extent> {
    |_| None
}

/// Gives those stubs their thresholds, and returns the ones that they now have. Unless it `overrides`, only the first
/// call counts.
pub(crate) fn tune_prebuilt(tuning: Tuning, _overrides: bool) -> Tuning {
    tuning
}

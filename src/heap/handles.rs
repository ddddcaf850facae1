//! The handles that name a heap's objects and classes. Each carries the id of its heap, which every method checks.

use super::ancestry::Id;
use std::num::NonZeroUsize;

/// A reference to an object or array in one [`Heap`](super::Heap). Two handles are equal if they name the same object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Object {
    pub(super) heap: u64,
    pub(super) address: NonZeroUsize,
}

/// A class, interface, array class or primitive in one [`Heap`](super::Heap).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    pub(super) heap: u64,
    pub(super) id: Id,
}

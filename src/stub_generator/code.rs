//! The generator's output.

use crate::config::{Abi, Stub, Tier};
use std::borrow::Cow;
use std::ops::Range;

/// Position-independent machine code, and where each stub is in it.
///
/// A runtime with its own code cache copies all of [`bytes`](Self::bytes) there, because stubs jump into one
/// another. Any address works; a multiple of [`ALIGNMENT`](Self::ALIGNMENT) is fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub(super) tier: Tier,
    pub(super) abi: Abi,
    pub(super) bytes: Vec<u8>,
    pub(super) extents: [Option<Range<usize>>; Stub::COUNT],
    pub(super) marks: Vec<Mark>,
    /// Every place that is called, and so has a prologue.
    pub(super) entries: Vec<usize>,
    /// Where `push rbp; mov rbp, rsp` is in force: from just after those four bytes to just after the `pop rbp`.
    pub(super) frames: Vec<Range<usize>>,
}

/// A label, kept for listings. It stands at the end of its padding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub name: Cow<'static, str>,
    pub alignment: usize,
    /// If more padding than this would be needed, there is none.
    pub most_padding: usize,
    pub padding: Range<usize>,
}

impl Code {
    /// The alignment of every entry within the bytes.
    pub const ALIGNMENT: usize = 64;

    /// The instructions that the code needs.
    pub fn tier(&self) -> Tier {
        self.tier
    }

    /// The convention that the stubs are called in, and call hooks in.
    pub fn abi(&self) -> Abi {
        self.abi
    }

    /// All the code.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The same, after `edit` has changed a copy of the bytes.
    #[cfg(feature = "check")]
    pub(crate) fn edited(self, edit: impl FnOnce(&Self, &mut [u8])) -> Self {
        let mut bytes = self.bytes.clone();
        edit(&self, &mut bytes);
        Self { bytes, ..self }
    }

    /// The offset of a stub's entry, if the configuration has that stub. Aliases have the same offset.
    pub fn entry(&self, stub: Stub) -> Option<usize> {
        self.extent(stub).map(|extent| extent.start)
    }

    /// The bytes from a stub's entry to the end of its own code.
    pub fn extent(&self, stub: Stub) -> Option<Range<usize>> {
        self.extents[stub as usize].clone()
    }
}

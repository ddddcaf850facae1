//! The generator's output.

use crate::config::{Abi, Stub, Tier};
use std::borrow::Cow;
use std::ops::Range;

/// The machine code of a set of stubs, and the offset of each stub within it.
///
/// To use it, copy [`bytes`](Self::bytes) into executable memory, and call a stub at its [`entry`](Self::entry). Copy
/// all of the bytes, because the stubs jump into one another. The code runs at any address, and is fastest at a
/// multiple of [`ALIGNMENT`](Self::ALIGNMENT).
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
    /// The offset of every stub's entry is a multiple of this.
    pub const ALIGNMENT: usize = 64;

    /// The instruction set that a processor needs in order to run the code.
    pub fn tier(&self) -> Tier {
        self.tier
    }

    /// The calling convention of the stubs. They call a barrier's hooks with the same convention.
    pub fn abi(&self) -> Abi {
        self.abi
    }

    /// The machine code of all the stubs.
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

    /// The offset at which to call `stub`, or `None` if the configuration has no such stub. Stubs that share their code
    /// have the same offset.
    pub fn entry(&self, stub: Stub) -> Option<usize> {
        self.extent(stub).map(|extent| extent.start)
    }

    /// The offsets from the entry of `stub` to the end of its own code, or `None` if there is no such stub. The stub
    /// may also jump to code outside this range.
    pub fn extent(&self, stub: Stub) -> Option<Range<usize>> {
        self.extents[stub as usize].clone()
    }
}

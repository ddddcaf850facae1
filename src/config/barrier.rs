//! What a collector needs done around a store of references.

use super::error::{Error, require};
use core::ffi::c_void;

/// A barrier in the runtime's own code. It is shown `count` slots at `to`, and never zero.
///
/// `context` is the stub's last argument. For a fill, `from` is null. A hook must not unwind.
pub type Hook = unsafe extern "C" fn(context: *mut c_void, from: *const u8, to: *mut u8, count: usize);

/// The barrier that reference stubs run on their destination.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Barrier {
    /// No barrier.
    #[default]
    None,
    /// After the stores, the card of every slot written is marked, inline.
    CardTable(CardTable),
    /// Calls into the runtime.
    Hooks(Hooks),
}

/// A table of one byte for each card of the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardTable {
    /// The card of an address is the byte at `biased_base + (address >> shift)`, with wrapping addition.
    pub biased_base: u64,
    /// A card covers `1 << shift` bytes: from 3 to 30.
    pub shift: u8,
    /// The value that marks a card.
    pub dirty: u8,
}

impl CardTable {
    /// HotSpot's table: 512-byte cards, dirty when 0. `table[0]` is the card of `heap_start`.
    pub fn new(table: *mut u8, heap_start: *const u8) -> Self {
        let shift = 9;
        let biased_base = (table.expose_provenance() as u64).wrapping_sub(heap_start.addr() as u64 >> shift);
        Self { biased_base, shift, dirty: 0 }
    }
}

/// Functions that run before and after the stores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hooks {
    /// Sees every slot that may be overwritten, before any is. `_uninit` stubs skip it.
    pub pre: Option<Hook>,
    /// If set, `pre` runs only while the byte at this offset from `context` is not zero.
    pub marking_active_offset: Option<i32>,
    /// Sees the slots that were stored.
    pub post: Option<Hook>,
}

impl Barrier {
    /// Whether there is nothing to run.
    pub(crate) fn is_none(&self) -> bool {
        matches!(self, Self::None | Self::Hooks(Hooks { pre: None, post: None, .. }))
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        match self {
            Self::None => Ok(()),
            Self::CardTable(table) => require((3..=30).contains(&table.shift), "barrier.shift", "must be from 3 to 30"),
            Self::Hooks(hooks) => require(
                hooks.pre.is_some() || hooks.marking_active_offset.is_none(),
                "barrier.marking_active_offset",
                "needs a pre hook to gate",
            ),
        }
    }
}

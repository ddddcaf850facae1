//! What a collector needs done around a store of references.

use super::error::{Error, require};
use core::ffi::c_void;

/// A function of yours that a stub calls before or after it stores references. See [`Hooks`].
///
/// The stores are to `count` slots that start at `to`, and `count` is never zero. `from` is the first slot of the
/// source, or null for a fill. `context` is whatever the caller passed as the stub's last argument. If your barrier
/// needs the destination array itself, and not just its slots, pass the array through `context`.
///
/// A hook must not unwind. It must not move the source array or the destination array, but it may move the objects
/// that their slots refer to.
pub type Hook = unsafe extern "C" fn(context: *mut c_void, from: *const u8, to: *mut u8, count: usize);

/// What a stub does to tell the garbage collector that it is storing references.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Barrier {
    /// The stub does nothing but the stores.
    #[default]
    None,
    /// After the stores, the stub marks the card of every slot that it has written. It calls no function to do so.
    CardTable(CardTable),
    /// The stub calls your functions before and after the stores.
    Hooks(Hooks),
}

/// A table that records which parts of the heap have been written.
///
/// The heap is divided into equal blocks, and each block has one byte in the table, called its *card*. The table's
/// address becomes part of the generated code, so the table must not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardTable {
    /// The address that the card for address 0 would have. The card for any `address` is the byte at
    /// `biased_base + (address >> shift)`, where the addition wraps around.
    pub biased_base: u64,
    /// Each card covers `1 << shift` bytes of the heap. The shift must be from 3 to 30.
    ///
    /// `biased_base` depends on the shift, so do not change this field alone: a stub would then write outside the
    /// table. [`CardTable::with_shift`] sets both.
    pub shift: u8,
    /// The value that a stub stores in a card to mark it.
    pub dirty: u8,
}

impl CardTable {
    /// Describes a table like HotSpot's, in which each card covers 512 bytes and is marked with 0. The first byte of
    /// `table` is the card that contains `heap_start`.
    pub fn new(table: *mut u8, heap_start: *const u8) -> Self {
        Self::with_shift(table, heap_start, 9)
    }

    /// Like [`new`](Self::new), for cards that each cover `1 << shift` bytes.
    pub fn with_shift(table: *mut u8, heap_start: *const u8, shift: u8) -> Self {
        // A shift that is too large is reported when the configuration is validated.
        let first_card = (heap_start.addr() as u64).unbounded_shr(shift.into());
        Self { biased_base: (table.expose_provenance() as u64).wrapping_sub(first_card), shift, dirty: 0 }
    }
}

/// Your functions that a stub calls before and after it stores references. Each is optional.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hooks {
    /// Runs before any store, and is given every slot that may be overwritten. The stubs whose names end in `_uninit`
    /// do not call it.
    pub pre: Option<Hook>,
    /// If this is set, `pre` is called only when the byte at this offset from `context` is not zero. Use it for a
    /// collector that needs `pre` only while it is marking live objects.
    pub marking_active_offset: Option<i32>,
    /// Runs after the stores, and is given only the slots that were stored.
    pub post: Option<Hook>,
}

/// A [`Barrier`] as the list of its steps. Rust code runs it in this form, where each step takes a single test.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BarrierSteps {
    pub hooks: Hooks,
    pub cards: Option<CardTable>,
}

impl Barrier {
    #[inline]
    pub(crate) fn steps(&self) -> BarrierSteps {
        match *self {
            Self::None => BarrierSteps::default(),
            Self::CardTable(table) => BarrierSteps { cards: Some(table), ..BarrierSteps::default() },
            Self::Hooks(hooks) => BarrierSteps { hooks, cards: None },
        }
    }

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

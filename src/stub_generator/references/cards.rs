//! Emits the card-table barrier, inline at each exit of a stub.
//!
//! A *card* is a byte that stands for a block of the heap. The barrier marks the card of each block that was written.
//!
//! | Register | Role |
//! |---|---|
//! | `rcx` | The `first` address, then the index of its card, then that card's address |
//! | `rdx` | The `last` address, then the index of its card, then its `distance` from the first |
//! | `r8` | The table's `biased_base`, then eight dirty cards: `marks`, of which `marks16` is two |

use crate::config::CardTable;
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::{Label, emit};

/// Like `emit!`, but the code may also use the names in this module's table.
macro_rules! emit_cards {
    ($generator:expr; $($code:tt)*) => {
        emit!($generator
            ; .alias first, rcx
            ; .alias last, rdx; .alias distance, rdx
            ; .alias biased_base, r8; .alias marks, r8; .alias marks16, r8w
            ; $($code)*
        )
    };
}

/// The exits that all card-marking stubs share.
#[derive(Clone, Copy, Debug)]
pub(in crate::stub_generator) struct CardLabels {
    /// Returns 0.
    pub none: Label,
    /// Marks the `distance` cards from `biased_base + first` on, two or more, and returns `result`.
    pub between: Label,
}

impl StubGenerator {
    /// Saves `to` in `result` for the barrier. An empty call has no card to mark, and returns at once.
    pub(in crate::stub_generator) fn keep_destination_for_cards(&mut self) {
        let none = self.cards.none;
        emit_cards!(self; mov result, to; test bytes, bytes; jz =>none);
    }

    /// Marks the cards of the range that [`Self::keep_destination_for_cards`] kept, and returns 0.
    pub(in crate::stub_generator) fn leave_marking_destination(&mut self, table: CardTable) {
        emit_cards!(self; mov first, result; lea last, [result + bytes - 1]; xor result32, result32);
        self.leave_marking(table);
    }

    /// Marks the cards from the address in the spill slot up to `to`, which is higher, and returns `result`.
    pub(super) fn leave_marking_stored(&mut self, table: CardTable) {
        let spill = self.spill_slot();
        emit_cards!(self; mov first, [BYTE rsp + spill]; lea last, [to - 1]);
        self.leave_marking(table);
    }

    /// Marks the cards of the addresses from `first` to `last`, inclusive, and returns `result`.
    fn leave_marking(&mut self, table: CardTable) {
        // The first and last cards are both marked, even if they are the same card. A short range then needs no
        // branch on whether it crosses into a second one.
        let between = self.cards.between;
        emit_cards!(self
            ; mov biased_base, QWORD table.biased_base as i64
            ; shr first, table.shift as i8
            ; shr last, table.shift as i8
            ; mov BYTE [biased_base + first], table.dirty as i8
            ; mov BYTE [biased_base + last], table.dirty as i8
            ; sub last, first
            ; cmp distance, 1
            ; ja =>between
        );
        self.leave();
    }

    pub(super) fn shared_card_exits(&mut self, table: CardTable) {
        let ([few, many], CardLabels { none, between }) = (self.asm.labels(), self.cards);
        self.asm.bind_block(none, "no_cards");
        emit_cards!(self; xor result32, result32);
        self.leave();

        self.asm.bind_block(between, "cards_between");
        emit_cards!(self
            ; add first, biased_base
            ; mov marks, QWORD i64::from_ne_bytes([table.dirty; 8])
            ; cmp distance, 8
            ; ja =>many
        );
        self.asm.bind(few, "two_cards");
        emit_cards!(self; mov [first + distance - 2], marks16; sub distance, 2; cmp distance, 1; ja =>few);
        self.leave();

        self.asm.bind_block(many, "eight_cards");
        emit_cards!(self; mov [first + distance - 8], marks; sub distance, 8; cmp distance, 8; ja =>many);
        emit_cards!(self; mov [first], marks);
        self.leave();
    }
}

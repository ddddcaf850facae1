//! The card-table barrier, inline at each exit.

use crate::config::CardTable;
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::{Label, emit};

/// The exits that all card-marking stubs share.
#[derive(Clone, Copy, Debug)]
pub(in crate::stub_generator) struct CardLabels {
    /// Returns 0.
    pub none: Label,
    /// Marks the `rdx` cards from `r8 + rcx` on, two or more, and returns `result`.
    pub between: Label,
}

impl StubGenerator {
    pub(in crate::stub_generator) fn keep_destination_for_cards(&mut self) {
        let none = self.cards.none;
        emit!(self; mov result, to; test bytes, bytes; jz =>none);
    }

    /// Marks the cards of the range that [`Self::keep_destination_for_cards`] kept, and returns 0.
    pub(in crate::stub_generator) fn leave_marking_destination(&mut self, table: CardTable) {
        emit!(self; mov rcx, result; lea rdx, [result + bytes - 1]; xor result32, result32);
        self.leave_marking(table);
    }

    /// Marks the cards of the addresses from `rcx` to `rdx`, inclusive, and returns `result`.
    pub(super) fn leave_marking(&mut self, table: CardTable) {
        // Marking both ends blindly leaves no branch on whether a short range crosses into a second card.
        let between = self.cards.between;
        emit!(self
            ; mov r8, QWORD table.biased_base as i64
            ; shr rcx, table.shift as i8
            ; shr rdx, table.shift as i8
            ; mov BYTE [r8 + rcx], table.dirty as i8
            ; mov BYTE [r8 + rdx], table.dirty as i8
            ; sub rdx, rcx
            ; cmp rdx, 1
            ; ja =>between
        );
        self.leave();
    }

    pub(super) fn shared_card_exits(&mut self, table: CardTable) {
        let ([few, many], CardLabels { none, between }) = (self.labels(), self.cards);
        self.bind_block(none, "no_cards");
        emit!(self; xor result32, result32);
        self.leave();

        self.bind_block(between, "cards_between");
        emit!(self; add rcx, r8; mov r8, QWORD i64::from_ne_bytes([table.dirty; 8]); cmp rdx, 8; ja =>many);
        self.bind(few, "two_cards");
        emit!(self; mov [rcx + rdx - 2], r8w; sub rdx, 2; cmp rdx, 1; ja =>few);
        self.leave();

        self.bind_block(many, "eight_cards");
        emit!(self; mov [rcx + rdx - 8], r8; sub rdx, 8; cmp rdx, 8; ja =>many; mov [rcx], r8);
        self.leave();
    }
}

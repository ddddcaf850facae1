//! Copies and fills that are too long for the ladder, on the vector tiers.
//!
//! Forward, with `cursor` as the offset of the next turn (backward is the mirror image):
//!
//! ```text
//! [head]                                                 two vectors, the second aligned in the destination
//!    [head][   turn   ][   turn   ] ...                  four vectors each, until at most eight are left
//!                                     [ last turn ]
//!                                           [  tail  ]   three aligned vectors and the end
//! ```
//!
//! The tail is loaded before the last turn stores. Otherwise loads and stores both run in address order. Holding the ends in registers throughout would be as short,
//! but a repeated shift would then begin by loading what the last call stored last.
//!
//! These blocks clobber the temporaries only.

use super::assembler::{BYTES, CURSOR, Gpr, Label, Place, R8, emit};
use super::{Body, Direction, StubGenerator};
use crate::config::Tuning;

impl StubGenerator {
    /// Copies from low to high addresses, or fills. Takes more than [`Self::ladder_limit`] bytes.
    pub(super) fn vectors_forward(&mut self, body: Body) {
        let [last_turn, cached, huge] = self.labels();
        let (rep_from, non_temporal_from) = (self.config.tuning.rep_from, self.non_temporal_from(body));
        let (width, huge_from) = (self.vector_bytes() as i32, rep_from.min(non_temporal_from));

        self.spread_pattern(body, self.vector_bytes());
        self.first_boundary(CURSOR, Direction::Forward);
        self.move_group(body, self.vector_bytes(), &[Place::start(0), Place::at(CURSOR, 0)]);
        emit!(self; add cursor, BYTE width as i8; lea r8, [bytes - 8 * width]; cmp cursor, r8; jge =>last_turn);
        if huge_from != Tuning::NEVER {
            self.compare_bytes(huge_from);
            emit!(self; jae =>huge);
        }
        self.bind(cached, "cached");
        let top = self.bind_loop("forward_turn");
        self.move_group(body, self.vector_bytes(), &self.turn(Direction::Forward));
        emit!(self; add cursor, 4 * width; cmp cursor, r8; jl =>top);
        self.bind(last_turn, "forward_last_turn");
        self.finish_turns(body, Direction::Forward);

        if huge_from != Tuning::NEVER {
            self.bind_block(huge, "huge");
            self.huge_turns(body, cached, last_turn);
        }
    }

    /// Copies from high to low addresses. Takes more than [`Self::ladder_limit`] bytes.
    pub(super) fn vectors_backward(&mut self, body: Body) {
        let ([last_turn], width) = (self.labels(), self.vector_bytes() as i32);
        self.first_boundary(CURSOR, Direction::Backward);
        self.move_group(body, self.vector_bytes(), &[Place::at(BYTES, -width), Place::at(CURSOR, -width)]);
        emit!(self; sub cursor, BYTE width as i8; cmp cursor, 8 * width; jbe =>last_turn);
        let top = self.bind_loop("backward_turn");
        self.move_group(body, self.vector_bytes(), &self.turn(Direction::Backward));
        emit!(self; sub cursor, 4 * width; cmp cursor, 8 * width; ja =>top);
        self.bind(last_turn, "backward_last_turn");
        self.finish_turns(body, Direction::Backward);
    }

    /// Emits `forward`, but goes to `backward` if the addresses alias in their low 12 bits and the ranges allow it.
    pub(super) fn avoiding_aliasing(&mut self, backward: Label, forward: impl FnOnce(&mut Self)) {
        let Tuning { aliasing_window, non_temporal_from, .. } = self.config.tuning;
        if aliasing_window == 0 || !self.has_vectors() {
            return forward(self);
        }
        let ([aliased, ahead], window) = (self.labels(), aliasing_window.min(4096) as i32);
        emit!(self; lea ecx, [to - 1]; sub ecx, edi; and ecx, 4095; cmp ecx, window; jb =>aliased);
        self.bind(ahead, "forward");
        forward(self);
        self.bind(aliased, "aliased");
        self.if_source_overlaps_from_above(ahead);
        self.compare_bytes(non_temporal_from);
        emit!(self; jb =>backward; jmp =>ahead);
    }

    fn if_source_overlaps_from_above(&mut self, then: Label) {
        emit!(self; mov r9, from; sub r9, to; cmp r9, bytes; jb =>then);
    }

    /// A fill has no source to share the cache with.
    fn non_temporal_from(&self, body: Body) -> usize {
        self.config.tuning.non_temporal_from.saturating_mul(if body.fills { 2 } else { 1 })
    }

    /// Sets `offset` to the first vector boundary inside the destination, as met in `direction`.
    fn first_boundary(&mut self, offset: Gpr, direction: Direction) {
        let width = self.vector_bytes() as i8;
        match direction {
            Direction::Forward => emit!(self; lea Rq(offset), [BYTE to + width]),
            Direction::Backward => emit!(self; lea Rq(offset), [to + bytes - 1]),
        }
        emit!(self; and Rq(offset), BYTE -width; sub Rq(offset), to);
    }

    /// The four vectors that follow `cursor`.
    fn turn(&self, direction: Direction) -> [Place; 4] {
        [0, 1, 2, 3].map(|index| Place::at(CURSOR, direction.offset(index, self.vector_bytes())))
    }

    /// Moves the four to eight vectors that are left, and exits.
    fn finish_turns(&mut self, body: Body, direction: Direction) {
        let width = self.vector_bytes();
        let (inward, edge) = match direction {
            Direction::Forward => (Direction::Backward, Place::at(BYTES, -(width as i32))),
            Direction::Backward => (Direction::Forward, Place::start(0)),
        };
        self.first_boundary(R8, inward);
        let aligned = |index| Place::at(R8, inward.offset(index, width));
        let tail = [aligned(2), aligned(1), aligned(0), edge];
        let spare = self.vector_registers() - tail.len();
        let turn = self.turn(direction);
        let (early, late) = turn.split_at(spare);
        self.load_group(body, width, 0, early);
        // Even the first store of the turn may land on the tail's source.
        self.load_group(body, width, spare as u8, &tail);
        self.store_group(body, width, 0, early);
        self.move_group(body, width, late);
        self.store_group(body, width, spare as u8, &tail);
        self.exit(body, width);
    }

    /// Does the work of the forward loop, up to `r8`, by `rep` or past the cache.
    fn huge_turns(&mut self, body: Body, cached: Label, last_turn: Label) {
        let (rep_from, non_temporal_from) = (self.config.tuning.rep_from, self.non_temporal_from(body));
        let ([non_temporal], streams) = (self.labels(), non_temporal_from != Tuning::NEVER);
        if !body.fills {
            self.if_source_overlaps_from_above(cached);
        }
        if rep_from < non_temporal_from {
            if streams {
                self.compare_bytes(non_temporal_from);
                emit!(self; jae =>non_temporal);
            }
            self.rep_turns(body);
            emit!(self; jmp =>last_turn);
        }
        if streams {
            self.bind(non_temporal, "non_temporal");
            self.non_temporal_turns(body);
            emit!(self; jmp =>last_turn);
        }
    }

    /// Never `rep movsb`: it splits elements.
    fn rep_turns(&mut self, body: Body) {
        let turn_bytes = 4 * self.vector_bytes() as i32;
        emit!(self
            ; lea r11, [r8 + turn_bytes - 1]
            ; sub r11, cursor
            ; and r11, -turn_bytes
            ; lea r8, [cursor + r11]
            ; mov r9, from
            ; mov r10, to
            ; lea rdi, [r10 + cursor]
            ; shr r11, 3
        );
        if body.fills {
            emit!(self; mov rcx, r11; xchg rax, r9; rep stosq; xchg rax, r9);
        } else {
            emit!(self; lea rsi, [r9 + cursor]; mov rcx, r11; rep movsq);
        }
        emit!(self; mov from, r9; mov to, r10; mov cursor, r8);
    }

    /// Non-temporal stores pass other stores in both directions, so there is a fence on either side.
    fn non_temporal_turns(&mut self, body: Body) {
        let (width, turn) = (self.vector_bytes(), self.turn(Direction::Forward));
        emit!(self; sfence);
        let top = self.bind_loop("non_temporal_turn");
        self.load_group(body, width, 0, &turn);
        (0..).zip(turn).for_each(|(number, place)| self.store_non_temporal(body, number, place));
        emit!(self; add cursor, 4 * width as i32; cmp cursor, r8; jl =>top; sfence);
    }
}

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
//! A turn is one pass through the loop. The tail is loaded before the last turn stores. Otherwise loads and stores
//! both run in address order. Holding the ends in registers throughout would be as short, but a repeated shift would
//! then begin by loading what the last call stored last.
//!
//! These blocks clobber the temporaries only.

use super::assembler::{BYTES, CURSOR, Gpr, Label, Place, R8, R9, emit};
use super::{Body, Direction, StubGenerator};
use crate::config::{Threshold, Tuning};

/// Where a body leaves the plain loop.
#[derive(Clone, Copy)]
struct Thresholds {
    rep: Threshold,
    non_temporal: Threshold,
    /// The least size that may not take the plain loop.
    huge: Threshold,
}

impl Thresholds {
    const COPY: Self =
        Self { rep: Threshold::CopyRep, non_temporal: Threshold::CopyNonTemporal, huge: Threshold::CopyHuge };
    const FILL: Self =
        Self { rep: Threshold::FillRep, non_temporal: Threshold::FillNonTemporal, huge: Threshold::FillHuge };
}

impl StubGenerator {
    /// Copies from low to high addresses, or fills. Takes more than [`Self::ladder_limit`] bytes. A copy goes to
    /// `backward` instead if its addresses alias.
    pub(super) fn vectors_forward(&mut self, body: Body, backward: Option<Label>) {
        let [last_turn, cached, huge] = self.asm.labels();
        let (width, thresholds) =
            (self.vector_bytes() as i32, if body.fills { Thresholds::FILL } else { Thresholds::COPY });

        self.spread_pattern(body, self.vector_bytes());
        self.first_boundary(CURSOR, Direction::Forward);
        self.move_group(body, self.vector_bytes(), &[Place::start(0), Place::at(CURSOR, 0)]);
        emit!(self; add cursor, BYTE width as i8; lea r8, [bytes - 8 * width]; cmp cursor, r8; jge =>last_turn);
        self.if_reaches(thresholds.huge, huge);
        self.asm.bind(cached, "cached");
        self.turns(body, Direction::Forward);
        self.asm.bind(last_turn, "forward_last_turn");
        self.finish_turns(body, Direction::Forward);

        if self.may_reach(thresholds.huge) {
            self.asm.bind_block(huge, "huge");
            self.huge_turns(body, thresholds, [cached, last_turn], backward);
        }
    }

    /// Copies from high to low addresses. Takes more than [`Self::ladder_limit`] bytes.
    pub(super) fn vectors_backward(&mut self, body: Body) {
        let ([last_turn], width) = (self.asm.labels(), self.vector_bytes() as i32);
        self.first_boundary(CURSOR, Direction::Backward);
        self.move_group(body, self.vector_bytes(), &[Place::at(BYTES, -width), Place::at(CURSOR, -width)]);
        emit!(self; sub cursor, BYTE width as i8; mov r8d, 8 * width; cmp cursor, r8; jbe =>last_turn);
        self.turns(body, Direction::Backward);
        self.asm.bind(last_turn, "backward_last_turn");
        self.finish_turns(body, Direction::Backward);
    }

    /// The main loop: turns until `cursor` has reached `r8`.
    ///
    /// It steps a pointer into each range, as libc does: an indexed vector access costs Intel an extra operation.
    fn turns(&mut self, body: Body, direction: Direction) {
        let width = self.vector_bytes();
        let places = [0, 1, 2, 3].map(|index| Place::start(direction.offset(index, width)));
        let step = direction.offset(4, width) - direction.offset(0, width);
        if !body.fills {
            emit!(self; lea r9, [from + cursor]);
        }
        emit!(self; add cursor, to; add r8, to);
        let top = self.asm.bind_loop(if step > 0 { "forward_turn" } else { "backward_turn" });
        if !body.fills {
            (0..).zip(places).for_each(|(number, place)| self.load(width, number, R9, place));
            emit!(self; add r9, step);
        }
        (0..).zip(places).for_each(|(number, place)| self.store(body, width, number, CURSOR, place));
        emit!(self; add cursor, step);
        self.asm.before_loop_test();
        match direction {
            Direction::Forward => emit!(self; cmp cursor, r8; jb =>top),
            Direction::Backward => emit!(self; cmp cursor, r8; ja =>top),
        }
        emit!(self; sub cursor, to);
    }

    /// Jumps to `then` if the addresses alias in their low 12 bits.
    fn if_aliased(&mut self, then: Label) {
        emit!(self; lea r9d, [to - 1]; sub r9d, edi; and r9d, 4095);
        match self.known(Threshold::AliasingWindow) {
            Some(window) => emit!(self; cmp r9d, window.min(4096) as i32),
            None => emit!(self; cmp r9, [rip + table_offset(Threshold::AliasingWindow)]),
        }
        emit!(self; jb =>then);
    }

    /// The threshold's value, unless the code reads it from a table.
    fn known(&self, threshold: Threshold) -> Option<usize> {
        (!self.reads_thresholds).then(|| self.config.tuning.threshold(threshold))
    }

    fn may_reach(&self, threshold: Threshold) -> bool {
        self.known(threshold) != Some(Tuning::NEVER)
    }

    /// Jumps to `then` if `bytes` is at least the threshold.
    fn if_reaches(&mut self, threshold: Threshold, then: Label) {
        match self.known(threshold) {
            Some(Tuning::NEVER) => return,
            Some(limit) => self.asm.compare_bytes(limit),
            None => emit!(self; cmp bytes, [rip + table_offset(threshold)]),
        }
        emit!(self; jae =>then);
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

    /// Does the work of the forward loop, up to `r8`, past the cache, by `rep` or backward.
    fn huge_turns(
        &mut self,
        body: Body,
        thresholds: Thresholds,
        [cached, last_turn]: [Label; 2],
        backward: Option<Label>,
    ) {
        let [rep, non_temporal] = self.asm.labels();
        let uses_rep = self.known(thresholds.rep).is_none_or(|rep| Some(rep) < self.known(thresholds.non_temporal));
        if !body.fills {
            // The source overlaps the destination from above.
            emit!(self; mov r9, from; sub r9, to; cmp r9, bytes; jb =>cached);
        }
        let backward = backward.filter(|_| self.known(Threshold::AliasingWindow) != Some(0));
        if uses_rep || backward.is_some() {
            self.if_reaches(thresholds.non_temporal, non_temporal);
        }
        if let Some(backward) = backward {
            if uses_rep {
                self.if_reaches(thresholds.rep, rep);
            }
            // The ranges are apart, so it does no harm that the head has been stored.
            self.if_aliased(backward);
            emit!(self; jmp =>cached);
        }
        if uses_rep {
            self.asm.bind(rep, "rep");
            self.rep_turns(body);
            emit!(self; jmp =>last_turn);
        }
        if self.may_reach(thresholds.non_temporal) {
            self.asm.bind(non_temporal, "non_temporal");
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
        let top = self.asm.bind_loop("non_temporal_turn");
        self.load_group(body, width, 0, &turn);
        (0..).zip(turn).for_each(|(number, place)| self.store_non_temporal(body, number, place));
        emit!(self; add cursor, 4 * width as i32; cmp cursor, r8; jl =>top; sfence);
    }
}

/// Where the table has a threshold. The listing turns this displacement into one from the table's symbol.
fn table_offset(threshold: Threshold) -> i32 {
    8 * threshold as i32
}

//! The `scalar` tier: HotSpot's classic shape, with four words a turn.
//!
//! Each element is stored once, and only by accesses that Intel and AMD document as atomic. A word may therefore
//! carry several elements only if it is aligned at both ends. Shorts and ints that can never be, because the two
//! addresses differ modulo 8, move one by one. A byte cannot be split, so bytes need no alignment.
//!
//! `r8` is the number of bytes left and `cursor` the offset where they begin (forward) or end (backward).
//! These blocks clobber the temporaries only.

use super::assembler::{CURSOR, Place, emit};
use super::{Body, Direction, StubGenerator};
use crate::config::Element;

impl StubGenerator {
    /// Moves any number of bytes in `direction`, and exits.
    pub(super) fn words(&mut self, body: Body, direction: Direction) {
        let ([misaligned], element) = (self.asm.labels(), body.element.bytes());
        let needs_alignment = matches!(body.element, Element::Short | Element::Int);
        let may_misalign = needs_alignment && !body.fills;
        let pieces = [1, 2, 4].into_iter().filter(|&width| width >= element);

        emit!(self; mov r8, bytes);
        match direction {
            Direction::Forward => emit!(self; xor ecx, ecx),
            Direction::Backward => emit!(self; mov cursor, bytes),
        }
        if may_misalign {
            emit!(self; mov r9d, edi; xor r9d, esi; test r9b, 7; jnz =>misaligned);
        }
        for width in pieces.clone().filter(|_| needs_alignment) {
            let aligned = self.asm.label();
            emit!(self; lea r9d, [to + cursor]; test r9b, width as i8; jz =>aligned);
            emit!(self; cmp r8, width as i32; jb =>aligned; sub r8, BYTE width as i8);
            self.step(body, direction, width, 1);
            self.asm.bind(aligned, format!("aligned_to_{}", 2 * width));
        }
        self.whole_units(body, direction, 8);
        for width in pieces.rev() {
            let done = self.asm.label();
            emit!(self; test r8b, width as i8; jz =>done);
            self.step(body, direction, width, 1);
            self.asm.bind(done, format!("under_{width}_left"));
        }
        self.exit(body, 8);

        if may_misalign {
            self.asm.bind_block(misaligned, "misaligned");
            self.whole_units(body, direction, element);
            self.exit(body, element);
        }
    }

    /// Moves every whole unit of `width` bytes. The low bits of `r8` still give the rest.
    fn whole_units(&mut self, body: Body, direction: Direction, width: usize) {
        let ([few], turn_bytes) = (self.asm.labels(), 4 * width as i8);
        emit!(self; sub r8, BYTE turn_bytes; jb =>few);
        let top = self.asm.bind_loop("turn");
        self.step(body, direction, width, 4);
        emit!(self; sub r8, BYTE turn_bytes; jae =>top);
        self.asm.bind(few, format!("under_{turn_bytes}_left"));
        for units in [2, 1] {
            let done = self.asm.label();
            emit!(self; test r8b, (units * width) as i8; jz =>done);
            self.step(body, direction, width, units);
            self.asm.bind(done, format!("under_{}_left", units * width));
        }
    }

    /// Moves the next `units` of `width` bytes, two at a time, and advances `cursor`.
    fn step(&mut self, body: Body, direction: Direction, width: usize, units: usize) {
        let places = [0, 1, 2, 3].map(|index| Place::at(CURSOR, direction.offset(index, width)));
        places[..units].chunks(2).for_each(|pair| self.move_group(body, width, pair));
        match direction {
            Direction::Forward => emit!(self; add cursor, BYTE (units * width) as i8),
            Direction::Backward => emit!(self; sub cursor, BYTE (units * width) as i8),
        }
    }
}

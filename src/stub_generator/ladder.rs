//! The ladder: copies and fills of up to eight vectors, by a few comparisons and then the moves of one size class.
//!
//! Moves overlap one another:
//!
//! ```text
//! |<----------------- bytes ----------------->|
//! [  first   ][  second  ]
//!                      [  third   ][   last   ]
//! ```
//!
//! No move is narrower than an element or starts inside one. A class clobbers the temporaries, `from` and `to`.

use super::assembler::{BYTES, Label, Place, R8, RCX, emit};
use super::size_classes::{self, Payload, Shape, SizeClass};
use super::{Body, StubGenerator};
use crate::config::{Element, Overlap, Tier};

impl StubGenerator {
    /// Finishes the short sizes, and jumps to `longer` with the rest.
    pub(super) fn short_sizes(&mut self, body: Body, payload: Payload, overlap: Overlap, longer: Label) {
        let classes = size_classes::short(payload, self.vector_bytes());
        self.asm.compare_bytes(classes[classes.len() - 1].most);
        emit!(self; ja =>longer);
        if self.config.tier == Tier::Avx512 {
            self.masked_sizes(body, payload, overlap);
        }
        // The first class of narrow elements is rarer than the one after it.
        let likely = classes.iter().position(|class| class.most >= 8).expect("the last has more");
        self.branch_to_classes(body, &classes, likely);
    }

    /// Finishes the sizes that are not short but need no loop, and jumps to `looped` with the rest.
    pub(super) fn longer_sizes(&mut self, body: Body, payload: Payload, looped: Label) {
        self.asm.compare_bytes(self.ladder_limit());
        emit!(self; ja =>looped);
        let classes = size_classes::longer(payload, self.vector_bytes(), self.vector_registers());
        self.branch_to_classes(body, &classes, 0);
    }

    /// The payload of a stub that counts in elements.
    pub(super) fn elements(&self, body: Body, overlap: Overlap) -> Payload {
        match (body.element, overlap, self.config.tier) {
            (Element::Byte, Overlap::Conjoint, Tier::Avx2) => Payload::ShiftedBytes,
            (element, ..) => Payload::Elements(element),
        }
    }

    /// The greatest size that needs no loop.
    pub(super) fn ladder_limit(&self) -> usize {
        self.vector_registers() * self.vector_bytes()
    }

    /// Sends each size to its class. The `likely` one needs no taken branch.
    fn branch_to_classes(&mut self, body: Body, classes: &[SizeClass], likely: usize) {
        let labels: Vec<Label> = classes.iter().map(|_| self.asm.label()).collect();
        for index in (likely + 1..classes.len()).rev() {
            self.asm.compare_bytes(classes[index - 1].most);
            emit!(self; ja =>labels[index]);
        }
        for index in 0..likely {
            self.asm.compare_bytes(classes[index].most);
            emit!(self; jbe =>labels[index]);
        }
        self.asm.bind(labels[likely], classes[likely].name());
        self.finish_class(body, classes[likely]);
        for index in (0..classes.len()).filter(|&index| index != likely) {
            self.asm.bind_block(labels[index], classes[index].name());
            self.finish_class(body, classes[index]);
        }
    }

    fn finish_class(&mut self, body: Body, class: SizeClass) {
        let width = match class.shape {
            Shape::Three => body.element.bytes(),
            Shape::OneOrTwo(width) | Shape::Four(width) | Shape::Ends { width, .. } => width,
        };
        let end = self.asm.label();
        let branches_if_empty =
            class.least < body.element.bytes() && body.may_be_empty() && self.skip_if_empty(body, end);
        self.spread_pattern(body, width);
        match class.shape {
            Shape::Three => self.move_three(body, width),
            Shape::OneOrTwo(_) => self.move_one_or_two(body, width, class.most),
            Shape::Four(_) => self.move_four(body, width),
            Shape::Ends { moves, .. } => self.move_ends(body, width, moves),
        }
        if branches_if_empty {
            self.asm.bind(end, "empty");
        }
        self.exit(body, width);
    }

    /// Keeps an empty call from using its pointers. Returns whether that takes a jump to `end`.
    fn skip_if_empty(&mut self, body: Body, end: Label) -> bool {
        let Some(scratch) = self.scratch() else {
            emit!(self; test bytes32, bytes32; jz =>end);
            return true;
        };
        // Up to one call in ten is empty, so a branch would mispredict. Its moves go to scratch memory instead.
        emit!(self; test bytes32, bytes32; lea r11, [BYTE rsp + scratch.stores]; cmovz to, r11);
        if !body.fills {
            emit!(self; lea r11, [BYTE rsp + scratch.loads]; cmovz from, r11);
        }
        false
    }

    fn move_three(&mut self, body: Body, width: usize) {
        emit!(self; mov ecx, bytes32; shr ecx, 1);
        if width > 1 {
            emit!(self; and ecx, BYTE -(width as i8));
        }
        self.move_group(body, width, &[Place::at(BYTES, -(width as i32)), Place::at(RCX, 0), Place::start(0)]);
    }

    fn move_one_or_two(&mut self, body: Body, width: usize, most: usize) {
        let first = [Place::start(0)];
        self.load_group(body, width, 0, &first);
        if most > width {
            let ([single], last) = (self.asm.labels(), [Place::at(BYTES, -(width as i32))]);
            self.asm.compare_bytes(width);
            emit!(self; je =>single);
            self.load_group(body, width, 1, &last);
            self.store_group(body, width, 1, &last);
            self.asm.bind(single, "first_move");
        }
        self.store_group(body, width, 0, &first);
    }

    fn move_four(&mut self, body: Body, width: usize) {
        // The inner two moves stand one width inside the outer two, or on them if two moves cover the size.
        let step = width as i32;
        emit!(self
            ; lea ecx, [bytes - 1]
            ; shr ecx, 1
            ; and ecx, BYTE step as i8
            ; mov r8, bytes
            ; sub r8, rcx
        );
        let mut places = [Place::start(0), Place::at(RCX, 0), Place::at(R8, -step), Place::at(BYTES, -step)];
        if width <= 8 {
            // A read of the first field is then served from one store. Vectors are faster in address order.
            places.reverse();
        }
        self.move_group(body, width, &places);
    }

    fn move_ends(&mut self, body: Body, width: usize, moves: usize) {
        let offsets = (0..moves).map(|index| (index * width) as i32);
        let tail = offsets.clone().map(|offset| Place::at(BYTES, offset - (moves * width) as i32));
        let places: Vec<Place> = offsets.map(Place::start).chain(tail).collect();
        self.move_group(body, width, &places);
    }
}

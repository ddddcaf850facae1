//! Copies and fills of up to eight vectors, without a loop.
//!
//! Most calls are short and their size is hard to predict, so the cost is mispredicted branches. The ladder
//! therefore has few, wide size classes, and inside a class the size only moves addresses. For bytes:
//!
//! | `sse2` | `avx2` | `avx512` | Moves |
//! |---|---|---|---|
//! | 0 to 3 | 0 to 3 | | The first, middle and last element |
//! | 4 to 32 | 4 to 32 | | Two 4-byte moves or four 8-byte ones |
//! | | | 0 to 64 | One masked vector |
//! | 33 to 64 | 33 to 128 | 65 to 256 | Four vectors |
//! | 65 to 128 | 129 to 256 | 257 to 512 | Four vectors from each end |
//!
//! Moves overlap one another, and all loads come before all stores, so every class serves any overlap:
//!
//! ```text
//! |<----------------- bytes ----------------->|
//! [  first   ][  second  ]
//!                      [  third   ][   last   ]
//! ```
//!
//! No move is narrower than an element or starts inside one. A class clobbers the temporaries, `from` and `to`.

use super::assembler::{BYTES, FROM, Gpr, Label, Place, R8, RCX, TO, emit};
use super::{Body, StubGenerator};
use crate::config::{Element, Overlap, Tier};

/// The moves that cover a size class.
#[derive(Clone, Copy, Debug)]
enum Moves {
    /// Zero to three elements.
    ThreeElements,
    /// Four moves of this width, for one to four times the width.
    Four(usize),
    /// Two 4-byte moves or four 8-byte ones, for 4 to 32 bytes, or an empty fill of ints. The set that is not needed goes to scratch memory.
    TwoOrFour,
    /// `moves` from each end, for `moves` to twice `moves` times the width.
    Ends { width: usize, moves: usize },
    /// One move for each set bit of a size under 16. No byte is touched twice.
    Bits,
}

#[derive(Clone, Copy, Debug)]
struct SizeClass {
    least: usize,
    most: usize,
    moves: Moves,
}

impl SizeClass {
    fn name(self) -> String {
        format!("bytes_{}_to_{}", self.least, self.most)
    }
}

impl StubGenerator {
    /// Finishes the commonest sizes, and jumps to `longer` with the rest.
    pub(super) fn short_sizes(&mut self, body: Body, overlap: Overlap, longer: Label) {
        if self.config.tier == Tier::Avx512 {
            self.masked_sizes(body, overlap, longer);
        } else {
            let classes = self.plain_classes(body, body.least_bytes());
            self.branch_to_classes(body, &classes[..2], Some(longer));
        }
    }

    /// Like [`Self::short_sizes`] for bytes, but keeps whole every unit that divides the size, and moves a lone one once.
    pub(super) fn short_units(&mut self, body: Body, longer: Label) {
        let classes = [
            SizeClass { least: 0, most: 15, moves: Moves::Bits },
            SizeClass { least: 16, most: 64, moves: Moves::Four(16) },
        ];
        self.branch_to_classes(body, &classes, Some(longer));
    }

    /// Finishes the sizes after [`Self::short_sizes`] that need no loop, and jumps to `looped` with the rest.
    pub(super) fn medium_sizes(&mut self, body: Body, looped: Label) {
        let classes = match self.config.tier {
            Tier::Avx512 => self.plain_classes(body, self.vector_bytes() + body.element.bytes()),
            _ => self.plain_classes(body, body.least_bytes()).split_off(2),
        };
        self.branch_to_classes(body, &classes, Some(looped));
    }

    /// Finishes up to one vector without a mask.
    pub(super) fn unmasked_sizes(&mut self, body: Body) {
        let width = self.vector_bytes();
        let mut classes = self.plain_classes(body, body.least_bytes());
        classes.retain(|class| class.least <= width);
        classes.iter_mut().for_each(|class| class.most = class.most.min(width));
        self.branch_to_classes(body, &classes, None);
    }

    /// The greatest size that needs no loop.
    pub(super) fn ladder_limit(&self) -> usize {
        self.vector_registers() * self.vector_bytes()
    }

    /// The unmasked classes from `least` bytes up. Each takes the widest move that fits its least size.
    fn plain_classes(&self, body: Body, mut least: usize) -> Vec<SizeClass> {
        let (mut classes, element) = (Vec::with_capacity(5), body.element);
        while least <= self.ladder_limit() {
            let width = (1 << least.max(1).ilog2()).min(self.vector_bytes());
            let ends = |moves| (2 * moves * width, Moves::Ends { width, moves });
            let (most, moves) = match least {
                // Ints gain 10% from one class of 0 to 32 bytes, but a copy of 64 would lose as much to the next branch.
                0 if element == Element::Int && body.fills && self.has_red_zone() => (32, Moves::TwoOrFour),
                0 => (3 * element.bytes(), Moves::ThreeElements),
                4 if self.has_red_zone() => (32, Moves::TwoOrFour),
                // Repeating each of two vectors makes a repeated shift of up to eight longs a third slower.
                32 if width == 32 && !body.fills => ends(1),
                _ if least <= 2 * width => (4 * width, Moves::Four(width)),
                _ if least <= 4 * width => ends(2),
                _ => ends(self.vector_registers() / 2),
            };
            classes.push(SizeClass { least, most, moves });
            least = most + element.bytes();
        }
        classes
    }

    /// Sends each size to its class, and greater ones to `longer`. One class needs no taken branch.
    fn branch_to_classes(&mut self, body: Body, classes: &[SizeClass], longer: Option<Label>) {
        // A first class of under 8 bytes is rarer than the next one.
        let likely = usize::from(classes.len() > 1 && classes[0].most < 8);
        let labels: Vec<Label> = classes.iter().map(|_| self.ops.new_dynamic_label()).collect();
        if let (Some(longer), Some(last)) = (longer, classes.last()) {
            self.compare_bytes(last.most);
            emit!(self; ja =>longer);
        }
        for index in (likely + 1..classes.len()).rev() {
            self.compare_bytes(classes[index - 1].most);
            emit!(self; ja =>labels[index]);
        }
        if likely == 1 {
            self.compare_bytes(classes[0].most);
            emit!(self; jbe =>labels[0]);
        }
        self.bind(labels[likely], classes[likely].name());
        self.finish_class(body, classes[likely].moves);
        for index in (0..classes.len()).filter(|&index| index != likely) {
            self.bind_block(labels[index], classes[index].name());
            self.finish_class(body, classes[index].moves);
        }
    }

    fn finish_class(&mut self, body: Body, moves: Moves) {
        let width = match moves {
            Moves::Four(width) | Moves::Ends { width, .. } => width,
            _ => 8,
        };
        self.spread_pattern(body, width);
        match moves {
            Moves::ThreeElements => self.move_three_elements(body),
            Moves::Four(width) => self.move_four(body, width),
            Moves::TwoOrFour => self.move_two_or_four(body),
            Moves::Ends { width, moves } => self.move_ends(body, width, moves),
            Moves::Bits => self.move_bits(body),
        }
        self.exit(body, width);
    }

    fn move_three_elements(&mut self, body: Body) {
        let ([empty], width, stores) = (self.labels(), body.element.bytes(), self.scratch().stores);
        if self.has_red_zone() {
            // A branch would mispredict: up to one call in ten is empty.
            self.compare_bytes(1);
            emit!(self; lea r11, [BYTE rsp + stores]; cmovb to, r11);
            self.load_scratch_if_below(body);
        } else {
            emit!(self; test bytes32, bytes32; jz =>empty);
        }
        emit!(self; mov ecx, bytes32; shr ecx, 1);
        if width > 1 {
            emit!(self; and ecx, BYTE -(width as i8));
        }
        self.move_group(body, width, &[Place::at(BYTES, -(width as i32)), Place::at(RCX, 0), Place::start(0)]);
        if !self.has_red_zone() {
            self.bind(empty, "empty");
        }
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

    fn move_two_or_four(&mut self, body: Body) {
        let (halves, stores) = ([Place::at(BYTES, -4), Place::start(0)], self.scratch().stores);
        self.compare_bytes(8);
        emit!(self; lea r11, [BYTE rsp + stores]; mov rcx, to; cmovb to, r11);
        if !body.fills {
            // Only one set may store, or an overlapping copy would overwrite what the second has yet to load.
            emit!(self; cmovae rcx, r11);
        }
        if body.fills && body.element == Element::Int && body.least_bytes() == 0 {
            emit!(self; test bytes32, bytes32; cmovz rcx, r11);
        }
        self.load_group(body, 4, 0, &halves);
        (0..).zip(halves).for_each(|(number, place)| self.store(body, 4, number, RCX, place));
        self.load_scratch_if_below(body);
        self.move_four(body, 8);
    }

    fn load_scratch_if_below(&mut self, body: Body) {
        let loads = self.scratch().loads;
        if !body.fills {
            emit!(self; lea r11, [BYTE rsp + loads]; cmovb from, r11);
        }
    }

    fn move_ends(&mut self, body: Body, width: usize, moves: usize) {
        let offsets = (0..moves).map(|index| (index * width) as i32);
        let tail = offsets.clone().map(|offset| Place::at(BYTES, offset - (moves * width) as i32));
        let places: Vec<Place> = offsets.map(Place::start).chain(tail).collect();
        self.move_group(body, width, &places);
    }

    fn move_bits(&mut self, body: Body) {
        // Widest first, so each piece is aligned if the start is. Points `r8` at the piece, or at `rcx`.
        let locate = |generator: &mut Self, base: Gpr, width: usize| {
            match width {
                8 => emit!(generator; mov r8, Rq(base)),
                1 => emit!(generator; lea r8, [BYTE Rq(base) + bytes - 1]),
                _ => emit!(generator; mov r8d, bytes32; and r8d, BYTE -2 * width as i8; add r8, Rq(base)),
            }
            emit!(generator; test dl, width as i8; cmovz r8, rcx);
        };
        let (pieces, scratch) = ((0..).zip([8, 4, 2, 1]), self.scratch());
        if !body.fills {
            emit!(self; lea rcx, [BYTE rsp + scratch.loads]);
            for (number, width) in pieces.clone() {
                locate(self, FROM, width);
                self.load(width, number, R8, Place::start(0));
            }
        }
        emit!(self; lea rcx, [BYTE rsp + scratch.stores]);
        for (number, width) in pieces {
            locate(self, TO, width);
            self.store(body, width, number, R8, Place::start(0));
        }
    }
}

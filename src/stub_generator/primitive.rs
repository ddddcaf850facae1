//! The primitive stubs, put together from the ladder and the loops. None of them moves `rsp`.

use super::assembler::{Gpr, Label, RDX, RSI, emit};
use super::size_classes::Payload;
use super::{Body, Direction, Exit, Point, StubGenerator};
use crate::config::{Element, Kind, Overlap, Stub, Tier};

impl StubGenerator {
    /// `(from, to, count)`, without overlap or with `to <= from`. `twin` is the conjoint stub.
    pub(super) fn generate_disjoint_copy(&mut self, stub: Stub, twin: Stub, body: Body) {
        self.enter(stub, 3);
        self.begin_body(body);
        self.sizes_without_a_loop(stub, body, Overlap::Disjoint);
        self.copy_bytes_forward(body, Some(self.point(twin, Point::Backward)));
    }

    /// `(from, to, count)`, with any overlap. Unless `to` lies inside the source, it continues in its disjoint `twin`.
    pub(super) fn generate_conjoint_copy(&mut self, stub: Stub, twin: Stub, body: Body) {
        self.enter(stub, 3);
        self.begin_body(body);
        self.sizes_without_a_loop(stub, body, Overlap::Conjoint);
        let no_overlap = self.point(twin, Point::Looped);
        emit!(self; mov rcx, to; sub rcx, from; cmp rcx, bytes; jae =>no_overlap);
        self.asm.bind(self.point(stub, Point::Backward), "backward");
        self.copy_bytes_backward(body);
    }

    /// `(to, value, count)`
    pub(super) fn generate_fill(&mut self, stub: Stub, body: Body) {
        self.enter(stub, 3);
        self.take_fill_arguments(body.element, RSI);
        self.begin_body(body);
        self.sizes_without_a_loop(stub, body, Overlap::Disjoint);
        self.copy_bytes_forward(body, None);
    }

    /// `unsafe_arraycopy(from, to, bytes)`
    pub(super) fn generate_unsafe_copy(&mut self, stub: Stub) {
        self.enter(stub, 3);
        self.widest_units(Body::copy(Element::Byte), |element| Kind::Copy(element, Overlap::Conjoint));
    }

    /// `unsafe_setmemory(to, bytes, byte)`
    pub(super) fn generate_unsafe_setmemory(&mut self, stub: Stub) {
        self.enter(stub, 3);
        emit!(self; mov r8, rsi);
        self.take_fill_arguments(Element::Byte, RDX);
        emit!(self; mov bytes, r8);
        self.widest_units(Body::fill(Element::Byte), Kind::Fill);
    }

    /// `memmove(to, from, bytes) -> to`
    pub(super) fn generate_memmove(&mut self, stub: Stub) {
        self.enter(stub, 3);
        emit!(self; mov result, rdi; mov from, rsi; mov to, result);
        self.continue_in(Stub::JbyteArraycopy, Body::copy(Element::Byte), Overlap::Conjoint);
    }

    /// `memset(to, byte, bytes) -> to`
    pub(super) fn generate_memset(&mut self, stub: Stub) {
        self.enter(stub, 3);
        self.take_fill_arguments(Element::Byte, RSI);
        emit!(self; mov result, to);
        self.continue_in(Stub::JbyteFill, Body::fill(Element::Byte), Overlap::Disjoint);
    }

    fn copy_bytes_forward(&mut self, body: Body, backward: Option<Label>) {
        if self.has_vectors() { self.vectors_forward(body, backward) } else { self.words(body, Direction::Forward) }
    }

    fn copy_bytes_backward(&mut self, body: Body) {
        if self.has_vectors() { self.vectors_backward(body) } else { self.words(body, Direction::Backward) }
    }

    pub(super) fn has_vectors(&self) -> bool {
        self.config.tier != Tier::Scalar
    }

    /// Turns `count` into `bytes`, and sets `result` for the exit.
    fn begin_body(&mut self, body: Body) {
        if body.element > Element::Byte {
            emit!(self; shl count, body.element.log2() as i8);
        }
        match body.exit {
            Exit::Return => emit!(self; xor result32, result32),
            Exit::MarkCards(_) => self.keep_destination_for_cards(),
        }
    }

    /// Sets `to` from the first argument, and `pattern` from the low bits of `value`.
    fn take_fill_arguments(&mut self, element: Element, value: Gpr) {
        match element {
            Element::Byte => emit!(self; movzx ecx, Rb(value)),
            Element::Short => emit!(self; movzx ecx, Rw(value)),
            Element::Int => emit!(self; mov ecx, Rd(value)),
            Element::Long => return emit!(self; mov rcx, Rq(value); mov to, rdi; mov pattern, rcx),
        }
        let one_in_each_element = u64::MAX / (u64::MAX >> (64 - 8 * element.bytes()));
        emit!(self; mov to, rdi; mov pattern, QWORD one_in_each_element as i64; imul pattern, rcx);
    }

    /// The ladder, on the tiers that have one. What follows gets the remaining sizes.
    fn sizes_without_a_loop(&mut self, stub: Stub, body: Body, overlap: Overlap) {
        let (longer, looped) = (self.point(stub, Point::Longer), self.point(stub, Point::Looped));
        if self.has_vectors() {
            self.short_sizes(body, self.elements(body, overlap), overlap, longer);
            self.asm.bind_block(longer, "longer");
            self.longer_sizes(body, self.elements(body, overlap), looped);
            self.asm.bind_block(looped, format!("bytes_above_{}", self.ladder_limit()));
        } else {
            self.asm.bind(longer, "any_size");
            emit!(self; =>looped);
        }
    }

    /// Has its own short sizes, to save them a jump, and shares the rest of `stub`.
    fn continue_in(&mut self, stub: Stub, body: Body, overlap: Overlap) {
        let longer = self.point(stub, Point::Longer);
        if self.has_vectors() {
            self.short_sizes(body, self.elements(body, overlap), overlap, longer)
        } else {
            emit!(self; jmp =>longer)
        }
    }

    /// Keeps whole the widest unit that divides the addresses and the size.
    fn widest_units(&mut self, body: Body, kind: impl Fn(Element) -> Kind) {
        let stubs: [Label; 4] = Element::ALL.map(|element| self.point(Stub::of(kind(element)), Point::Longer));
        self.begin_body(body);
        if self.has_vectors() {
            // Vectors stand a multiple of 8 from an end or an aligned address, so they keep any unit whole.
            let overlap = if body.fills { Overlap::Disjoint } else { Overlap::Conjoint };
            return self.short_sizes(body, Payload::Units, overlap, stubs[Element::Byte as usize]);
        }
        emit!(self; mov ecx, esi; or ecx, bytes32);
        if !body.fills {
            emit!(self; or ecx, edi);
        }
        for element in [Element::Long, Element::Int, Element::Short] {
            emit!(self; test cl, element.bytes() as i8 - 1; jz =>stubs[element as usize]);
        }
        emit!(self; jmp =>stubs[Element::Byte as usize]);
    }
}

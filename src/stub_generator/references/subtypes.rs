//! Emits the code that finds an object's class, and that tests whether one class is a subtype of another.
//!
//! A class record holds its first few superclasses in the *display*, an array that is indexed by depth. A target that
//! belongs there takes one comparison, at the target's `check_offset`. Any other target, such as an interface, is
//! *secondary*, and must be searched for in the record's list of secondary supers.

use super::roles::emit_check;
use crate::config::{ClassOffsets, ClassWord, Compression, Layout, Stub};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::{Gpr, Label, Place, emit, emit_at};

/// How to decode a class word. A full address needs no decoding, which is the same as a base and shift of 0.
pub(super) fn class_compression(layout: &Layout) -> Compression {
    match layout.header.class_word {
        ClassWord::Full => Compression { base: 0, shift: 0 },
        ClassWord::Compressed(compression) | ClassWord::Compact(compression) => compression,
    }
}

/// How an instruction addresses an object.
#[derive(Clone, Copy)]
pub(super) enum ObjectAt {
    /// At `base + place`.
    Sum(Gpr, Place),
    /// At `base + 8 * index`.
    Scaled { base: Gpr, index: Gpr },
}

impl StubGenerator {
    /// Generates `partial_subtype_check(subtype, supertype)`, which returns 0 for a subtype and 1 otherwise.
    pub(super) fn generate_subtype_check(&mut self, stub: Stub, layout: &Layout) {
        let no = self.asm.label();
        self.enter(stub, 2);
        emit_check!(self; mov class, from; mov target, to);
        self.unless_subtype(layout, no);
        emit!(self; xor result32, result32);
        self.leave();
        self.asm.bind_block(no, "not_a_subtype");
        emit!(self; mov result32, 1);
        self.leave();
    }

    /// Loads an object's class pointer into `word`, still compressed.
    pub(super) fn load_class_word(&mut self, layout: &Layout, word: Gpr, object: ObjectAt) {
        let form = layout.header.class_word;
        let offset = layout.header.class_offset as i32 + if let ClassWord::Compact(_) = form { 4 } else { 0 };
        match (object, form) {
            (ObjectAt::Sum(base, place), ClassWord::Full) => {
                emit_at!(self, [mov Rq(word),], base, Place { offset, ..place }, []);
            }
            (ObjectAt::Sum(base, place), _) => emit_at!(self, [mov Rd(word),], base, Place { offset, ..place }, []),
            (ObjectAt::Scaled { base, index }, ClassWord::Full) => {
                emit!(self; mov Rq(word), [Rq(base) + Rq(index) * 8 + offset]);
            }
            (ObjectAt::Scaled { base, index }, _) => emit!(self; mov Rd(word), [Rq(base) + Rq(index) * 8 + offset]),
        }
        if let ClassWord::Compact(_) = form {
            emit!(self; shr Rd(word), 32 - ClassWord::COMPACT_BITS as i8);
        }
    }

    /// Turns a class word into the address of its record. Clobbers `temporary`.
    pub(super) fn decode_class(&mut self, layout: &Layout, word: Gpr, temporary: Gpr) {
        let Compression { base, shift } = class_compression(layout);
        if shift != 0 {
            emit!(self; shl Rq(word), shift as i8);
        }
        if base != 0 {
            emit!(self; mov Rq(temporary), QWORD base as i64; add Rq(word), Rq(temporary));
        }
    }

    /// Jumps to `no` unless `class` is a subtype of `target`. Clobbers `class`, `spare` and `temp`.
    pub(super) fn unless_subtype(&mut self, layout: &Layout, no: Label) {
        let [secondary, yes] = self.asm.labels();
        emit_check!(self; mov check_offset32, [target + layout.class.super_check_offset as i32]);
        self.if_outside_display(layout, secondary);
        emit_check!(self; cmp target, [class + check_offset]; jne =>no; jmp =>yes);
        self.asm.bind(secondary, "secondary");
        self.unless_secondary_super(layout, no);
        self.asm.bind(yes, "subtype");
    }

    /// Jumps to `then` if `check_offset` belongs to a secondary type. Clobbers `spare`.
    pub(super) fn if_outside_display(&mut self, layout: &Layout, then: Label) {
        emit_check!(self
            ; lea spare32, [check_offset - layout.class.display as i32]
            ; cmp spare32, ClassOffsets::DISPLAY_BYTES as i32
            ; jae =>then
        );
    }

    /// Jumps to `no` unless `class` is `target`, or lists it among its secondary supers. Clobbers `class` and `temp`.
    pub(super) fn unless_secondary_super(&mut self, layout: &Layout, no: Label) {
        let ([scan, found], offsets) = (self.asm.labels(), layout.class);
        emit_check!(self
            ; cmp class, target
            ; je =>found
            ; mov list, [class + offsets.secondary_supers as i32]
            ; mov listed32, [list + offsets.secondary_length as i32]
        );
        self.asm.bind(scan, "scan");
        emit_check!(self
            ; sub listed32, 1
            ; jb =>no
            ; cmp target, [list + listed * 8 + offsets.secondary_data as i32]
            ; jne =>scan
        );
        self.asm.bind(found, "found");
    }
}

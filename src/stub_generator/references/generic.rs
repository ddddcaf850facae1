//! Generates `generic_arraycopy(src, src_pos, dst, dst_pos, length, context)`. It makes the checks of
//! `System.arraycopy`, and then jumps to a *leaf*, which is the copy stub for the arrays' type of element.
//!
//! | Register | Role |
//! |---|---|
//! | `rdi`, `rsi` | `src` and `src_pos` |
//! | `rdx`, `rcx` | `dst` and `dst_pos` |
//! | `r8`, `r9` | `length` and `context` |
//! | `r11` | The source's `class`, then its layout `helper`, whose low byte is the `log2_width` of an element |
//! | `r10` | `dst_class` |
//! | `rax` | `spare` |
//!
//! A leaf takes `from`, `to` and `count`, and then `oop_context` in `rcx`, or the arguments that `roles` names.

use super::roles::{CLASS, SPARE, emit_check};
use super::subtypes::ObjectAt;
use crate::config::{Barrier, Element, Kind, Layout, LayoutHelper, Overlap, Stub};
use crate::stub_generator::assembler::{Gpr, Label, Place, R10, RDI, RDX};
use crate::stub_generator::{Point, StubGenerator};

const SRC: Gpr = RDI;
const DST: Gpr = RDX;
const DST_CLASS: Gpr = R10;

/// Like `emit_check!`, but the code may also use the names in this module's table.
macro_rules! emit_generic {
    ($generator:expr; $($code:tt)*) => {
        emit_check!($generator
            ; .alias src, rdi; .alias src_pos, rsi; .alias src_pos32, esi
            ; .alias dst, rdx; .alias dst_pos, rcx; .alias dst_pos32, ecx
            ; .alias length, r8; .alias length32, r8d; .alias context, r9
            ; .alias helper32, r11d; .alias log2_width, r11b; .alias dst_class, r10
            ; .alias to32, esi; .alias count32, edx; .alias oop_context, rcx
            ; $($code)*
        )
    };
}

/// The least layout helper of a primitive array. Those of reference arrays are below it.
const PRIMITIVE_ARRAY: i32 = LayoutHelper::primitive_array(Element::Byte).0;

impl StubGenerator {
    pub(super) fn generate_generic_copy(&mut self, stub: Stub, layout: &Layout) {
        let [classes_differ, references, unchecked, checked, refuse] = self.asm.labels();
        let (helper, reference) = (layout.class.layout_helper as i32, self.config.references.element());
        let has_context = matches!(self.config.barrier, Barrier::Hooks(_));

        self.enter(stub, 5 + usize::from(has_context));
        emit_generic!(self
            ; test src, src
            ; jz =>refuse
            ; test dst, dst
            ; jz =>refuse
            ; mov spare32, src_pos32
            ; or spare32, dst_pos32
            ; or spare32, length32
            ; js =>refuse
        );
        self.load_class_word(layout, CLASS, ObjectAt::Sum(SRC, Place::start(0)));
        self.load_class_word(layout, DST_CLASS, ObjectAt::Sum(DST, Place::start(0)));
        emit_generic!(self; cmp dst_class, class; jne =>classes_differ);
        self.decode_class(layout, CLASS, SPARE);
        emit_generic!(self; mov helper32, [class + helper]; test helper32, helper32; jns =>refuse);
        self.check_ranges(layout, refuse);
        emit_generic!(self; cmp helper32, PRIMITIVE_ARRAY; jl =>references);
        let widths @ [_, shorts, ints, longs] = self.asm.labels();
        emit_generic!(self; cmp log2_width, Element::Int.log2() as i8; je =>ints; ja =>longs);
        emit_generic!(self; test log2_width, log2_width; jnz =>shorts);
        for element in Element::ALL {
            self.asm.bind(widths[element as usize], format!("elements_of_{}", element.bytes()));
            self.take_leaf_arguments(layout, element);
            self.jump_to_leaf(Stub::of(Kind::Copy(element, Overlap::Conjoint)));
        }

        self.asm.bind_block(classes_differ, "classes_differ");
        for word in [CLASS, DST_CLASS] {
            self.decode_class(layout, word, SPARE);
            emit_generic!(self; cmp DWORD [Rq(word) + helper], PRIMITIVE_ARRAY; jge =>refuse);
        }
        self.check_ranges(layout, refuse);
        self.take_leaf_arguments(layout, reference);
        emit_generic!(self; mov target, dst_class);
        self.unless_subtype(layout, checked);
        emit_generic!(self; jmp =>unchecked);

        self.asm.bind_block(checked, "store_checks");
        emit_generic!(self
            ; mov target, [dst_class + layout.class.element_class as i32]
            ; mov check_offset32, [target + layout.class.super_check_offset as i32]
        );
        self.jump_to_leaf(Stub::CheckcastArraycopy);

        self.asm.bind_block(references, "same_reference_class");
        self.take_leaf_arguments(layout, reference);
        self.asm.bind(unchecked, "no_store_checks");
        if has_context {
            emit_generic!(self; mov oop_context, context);
        }
        self.jump_to_leaf(Stub::OopArraycopy);

        self.asm.bind_block(refuse, "refuse");
        emit_generic!(self; mov result, -1);
        self.leave();
    }

    /// Jumps to `refuse` if a range passes its array's end. Each term is below 2^31, so no sum overflows 32 bits.
    fn check_ranges(&mut self, layout: &Layout, refuse: Label) {
        let length_offset = layout.header.length_offset as i32;
        emit_generic!(self
            ; lea spare32, [src_pos + length]
            ; cmp spare32, [src + length_offset]
            ; ja =>refuse
            ; lea spare32, [dst_pos + length]
            ; cmp spare32, [dst + length_offset]
            ; ja =>refuse
        );
    }

    /// Sets `from`, `to` and `count`, without the junk that the upper half of an `int` argument may hold.
    fn take_leaf_arguments(&mut self, layout: &Layout, element: Element) {
        let base = layout.header.base_offset(element) as i32;
        emit_generic!(self; mov spare32, src_pos32; mov to32, dst_pos32);
        match element {
            Element::Byte => emit_generic!(self; lea from, [src + spare + base]; lea to, [dst + to + base]),
            Element::Short => emit_generic!(self; lea from, [src + spare * 2 + base]; lea to, [dst + to * 2 + base]),
            Element::Int => emit_generic!(self; lea from, [src + spare * 4 + base]; lea to, [dst + to * 4 + base]),
            Element::Long => emit_generic!(self; lea from, [src + spare * 8 + base]; lea to, [dst + to * 8 + base]),
        }
        emit_generic!(self; mov count32, length32);
    }

    /// Jumps past the leaf's entry code, so that the leaf returns straight to this stub's caller.
    fn jump_to_leaf(&mut self, leaf: Stub) {
        let entered = self.point(leaf, Point::Entered);
        emit_generic!(self; jmp =>entered);
    }
}

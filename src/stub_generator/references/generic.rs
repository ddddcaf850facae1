//! `generic_arraycopy(src, src_pos, dst, dst_pos, length, context)`: the checks of `System.arraycopy`, then a leaf.
//!
//! | Register | Holds |
//! |---|---|
//! | `rdi`, `esi`, `r11` | `src`, its position and its class |
//! | `rdx`, `ecx`, `r10` | `dst`, its position and its class |
//! | `r8d`, `r9` | `length` and `context` |

use super::classes::ObjectAt;
use crate::config::{Barrier, Element, Kind, Layout, LayoutHelper, Overlap, Stub};
use crate::stub_generator::assembler::{Label, Place, R10, R11, RAX, RDI, RDX, emit};
use crate::stub_generator::{Point, StubGenerator};

/// The least layout helper of a primitive array. Those of reference arrays are below it.
const PRIMITIVE_ARRAY: i32 = LayoutHelper::primitive_array(Element::Byte).0;

impl StubGenerator {
    pub(super) fn generate_generic_copy(&mut self, stub: Stub, layout: &Layout) {
        let [classes_differ, references, unchecked, checked, refuse] = self.labels();
        let (helper, reference) = (layout.class.layout_helper as i32, self.config.references.element());
        let has_context = matches!(self.config.barrier, Barrier::Hooks(_));

        self.enter(stub, 5 + usize::from(has_context));
        emit!(self
            ; test rdi, rdi
            ; jz =>refuse
            ; test rdx, rdx
            ; jz =>refuse
            ; mov eax, esi
            ; or eax, ecx
            ; or eax, r8d
            ; js =>refuse
        );
        self.load_class_word(layout, R11, ObjectAt::Sum(RDI, Place::start(0)));
        self.load_class_word(layout, R10, ObjectAt::Sum(RDX, Place::start(0)));
        emit!(self; cmp r10, r11; jne =>classes_differ);
        self.decode_class(layout, R11, RAX);
        emit!(self; mov r11d, [r11 + helper]; test r11d, r11d; jns =>refuse);
        self.check_ranges(layout, refuse);
        emit!(self; cmp r11d, PRIMITIVE_ARRAY; jl =>references);
        let widths @ [_, shorts, ints, longs] = self.labels();
        emit!(self; cmp r11b, Element::Int.log2() as i8; je =>ints; ja =>longs; test r11b, r11b; jnz =>shorts);
        for element in Element::ALL {
            self.bind(widths[element as usize], format!("elements_of_{}", element.bytes()));
            self.take_leaf_arguments(layout, element);
            self.jump_to_leaf(Stub::of(Kind::Copy(element, Overlap::Conjoint)));
        }

        self.bind_block(classes_differ, "classes_differ");
        for class in [R11, R10] {
            self.decode_class(layout, class, RAX);
            emit!(self; cmp DWORD [Rq(class) + helper], PRIMITIVE_ARRAY; jge =>refuse);
        }
        self.check_ranges(layout, refuse);
        self.take_leaf_arguments(layout, reference);
        emit!(self; mov r8, r10);
        self.unless_subtype(layout, checked);
        emit!(self; jmp =>unchecked);

        self.bind_block(checked, "store_checks");
        emit!(self
            ; mov r8, [r10 + layout.class.element_class as i32]
            ; mov ecx, [r8 + layout.class.super_check_offset as i32]
        );
        self.jump_to_leaf(Stub::CheckcastArraycopy);

        self.bind_block(references, "same_reference_class");
        self.take_leaf_arguments(layout, reference);
        self.bind(unchecked, "no_store_checks");
        if has_context {
            emit!(self; mov rcx, r9);
        }
        self.jump_to_leaf(Stub::OopArraycopy);

        self.bind_block(refuse, "refuse");
        emit!(self; mov result, -1);
        self.leave();
    }

    /// No sum overflows: each term is below 2^31.
    fn check_ranges(&mut self, layout: &Layout, refuse: Label) {
        let length = layout.header.length_offset as i32;
        emit!(self
            ; lea eax, [rsi + r8]
            ; cmp eax, [rdi + length]
            ; ja =>refuse
            ; lea eax, [rcx + r8]
            ; cmp eax, [rdx + length]
            ; ja =>refuse
        );
    }

    /// Sets `from`, `to` and `count`, without the junk that the upper half of an `int` argument may hold.
    fn take_leaf_arguments(&mut self, layout: &Layout, element: Element) {
        let base = layout.header.base_offset(element) as i32;
        emit!(self; mov eax, esi; mov esi, ecx);
        match element {
            Element::Byte => emit!(self; lea from, [rdi + rax + base]; lea to, [rdx + rsi + base]),
            Element::Short => emit!(self; lea from, [rdi + rax * 2 + base]; lea to, [rdx + rsi * 2 + base]),
            Element::Int => emit!(self; lea from, [rdi + rax * 4 + base]; lea to, [rdx + rsi * 4 + base]),
            Element::Long => emit!(self; lea from, [rdi + rax * 8 + base]; lea to, [rdx + rsi * 8 + base]),
        }
        emit!(self; mov edx, r8d);
    }

    /// The leaf's result and exit become this stub's.
    fn jump_to_leaf(&mut self, leaf: Stub) {
        let entered = self.point(leaf, Point::Entered);
        emit!(self; jmp =>entered);
    }
}

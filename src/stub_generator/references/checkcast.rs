//! Generates `checkcast_arraycopy(from, to, count, check_offset, element_class)`, which copies references until one
//! is not an instance of the target, `element_class`. It returns 0, or `!k` if it stopped after `k` elements.
//!
//! A null always passes. To avoid a branch on each null, the stub first finds a *stand-in*, which is an object of the
//! source, and tests the stand-in's class in place of each null's.
//!
//! This file has the entry, the exits, and the copy for a target in the display, where one comparison tests an
//! element. `secondary` has the copy for other targets, `elements` has the loops, and `roles` names the registers.

use super::roles::emit_check;
use super::subtypes::class_compression;
use crate::config::{Barrier, Compression, Layout, References};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::Label;

/// Where a checked copy ends.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    /// Every element is stored.
    pub done: Label,
    /// `element`, loaded from `index`, did not pass.
    pub failed: Label,
}

impl StubGenerator {
    pub(super) fn checkcast_body(&mut self, layout: &Layout) {
        let [find_stand_in, null, secondary, done, failed, stored, empty] = self.asm.labels();
        let (ends, spill) = (Ends { done, failed }, self.spill_slot());
        emit_check!(self; xor result32, result32; mov index, count; neg index; jz =>empty; mov [BYTE rsp + spill], to);
        match self.config.references {
            References::Full => emit_check!(self; lea from, [from + count * 8]; lea to, [to + count * 8]),
            References::Compressed(_) => emit_check!(self; lea from, [from + count * 4]; lea to, [to + count * 4]),
        }
        self.load_heap_base();

        // The stand-in is the next element or, if that is null, the last one. Both are seldom null, so the branch
        // below predicts well.
        self.asm.bind(find_stand_in, "find_stand_in");
        self.load_element(0);
        emit_check!(self; mov stand_in, element; test element, element);
        match self.config.references {
            References::Full => emit_check!(self; cmovz stand_in, [from - 8]),
            References::Compressed(_) => emit_check!(self; cmovz stand_in32, [from - 4]),
        }
        emit_check!(self; test stand_in, stand_in; jz =>null);
        self.if_outside_display(layout, secondary);
        self.copy_with_display(layout, ends);

        self.asm.bind(done, "done");
        emit_check!(self; xor result32, result32);
        self.asm.bind(stored, "stored");
        if let Barrier::CardTable(table) = self.config.barrier {
            self.leave_marking_stored(table);
        }
        self.asm.bind(empty, "nothing_to_mark");
        self.leave();

        // A null comes here only if the stand-in failed the test. The null is stored, and another stand-in is found.
        let misfit = self.asm.label();
        self.asm.bind(failed, "failed");
        emit_check!(self
            ; test element, element
            ; jnz =>misfit
            ; mov check_offset32, [target + layout.class.super_check_offset as i32]
        );
        self.asm.bind(null, "null");
        self.store_element();
        emit_check!(self; jnz =>find_stand_in; jmp =>done);

        self.asm.bind(misfit, "misfit");
        let log2 = self.config.references.element().log2() as i8;
        emit_check!(self
            ; shl index, log2
            ; add to, index
            ; mov result, to
            ; sub result, [BYTE rsp + spill]
            ; shr result, log2
            ; not result
            ; jz =>empty
            ; jmp =>stored
        );

        self.asm.bind_block(secondary, "secondary_target");
        self.copy_to_secondary(layout, ends);
    }

    /// Emits the copy for a target in the display. It falls through at its end, so the caller must bind `done` next.
    fn copy_with_display(&mut self, layout: &Layout, Ends { done, failed }: Ends) {
        let ([rest], Compression { base, shift }) = (self.asm.labels(), class_compression(layout));
        let in_display = |generator: &mut Self, miss| {
            match shift {
                0 => emit_check!(generator; cmp target, [display + class]),
                3 => emit_check!(generator; cmp target, [display + class * 8]),
                _ => emit_check!(generator; shl class, shift as i8; cmp target, [display + class]),
            }
            emit_check!(generator; jne =>miss);
        };
        // `display` is the address of the target's slot in the class whose word is 0.
        emit_check!(self; mov check_offset32, check_offset32);
        if base != 0 {
            emit_check!(self; mov spare, QWORD base as i64; add display, spare);
        }
        self.copy_turns(layout, rest, done, in_display);
        self.asm.bind(rest, "rest");
        self.copy_singly(layout, failed, in_display);
    }
}

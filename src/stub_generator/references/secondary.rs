//! Emits the checked copy for a secondary target, such as an interface.
//!
//! Testing a class against such a target takes a search of its secondary supers. The copy avoids most searches by
//! remembering the classes that have passed. It picks one of three methods:
//!
//! | Elements left | How each is tested |
//! |---|---|
//! | Several, and the first few share a class | That class is searched once. Each element's class is then compared with it, until one differs. |
//! | Otherwise, few | By a search of its own: see `probe`. |
//! | Otherwise, many | By a lookup in a hash table, on the stack, of the classes that have passed. After a miss, the next few elements are probed, which *refills* the table. |

use super::checkcast::Ends;
use super::roles::{CLASS, STAND_IN, TEMP, emit_check};
use crate::config::{ClassWord, Layout};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::Label;

/// With at least this many elements left, it is worth checking whether the first few share a class.
const SAMPLE_FROM: i32 = 8;
/// How many elements that check looks at. If two classes are mixed at random, one sample in eight shows only one.
const SAMPLE: i8 = 4;

/// With at least this many elements left, the table saves more time than it takes to clear and fill. On Zen 3, a probe
/// takes 1.8 ns and a lookup 0.7 ns.
const TABLE_FROM: i32 = 24;
const TABLE_BITS: i8 = 6;
/// How many elements are probed and entered in the table, at the start and after each miss. A miss is a mispredicted
/// branch, so it is cheaper to add several classes for each.
const PROBES_PER_REFILL: i32 = 8;
/// 2^32 divided by the golden ratio, which spreads evenly spaced class words over the table.
const HASH_FACTOR: u32 = 0x9E37_79B9;

impl StubGenerator {
    pub(super) fn copy_to_secondary(&mut self, layout: &Layout, ends: Ends) {
        let [sample, mixed, few, done, failed] = self.asm.labels();
        emit_check!(self; cmp index, -SAMPLE_FROM; jle =>sample);

        self.asm.bind(few, "probes");
        self.prepare_probes();
        let detours = self.detours();
        self.copy_singly(layout, failed, |generator, _| generator.probe(layout, detours));
        for (label, name, end) in [(done, "probes_done", ends.done), (failed, "probe_failed", ends.failed)] {
            self.asm.bind(label, name);
            self.finish_probes();
            emit_check!(self; jmp =>end);
        }
        self.probe_detours(layout, detours, failed);

        self.asm.bind_block(sample, "sample");
        self.unless_sample_is_uniform(layout, mixed);
        self.copy_one_class(layout, mixed, ends.done);

        self.asm.bind_block(mixed, "mixed_classes");
        emit_check!(self; cmp index, -TABLE_FROM; jg =>few);
        self.copy_with_table(layout);
        emit_check!(self; test index, index; jz =>done; jmp =>few);
    }

    /// Jumps to `mixed` unless the next few elements have the stand-in's class, which it leaves in `known`. The answer
    /// only picks a method, and nothing is stored. The whole sample takes one branch, because a branch for each element
    /// would mispredict in most mixed arrays.
    fn unless_sample_is_uniform(&mut self, layout: &Layout, mixed: Label) {
        self.load_class_of(layout, STAND_IN);
        emit_check!(self; mov known, class);
        for ahead in 1..SAMPLE {
            self.load_element(ahead);
            self.load_class_of_element(layout);
            // Once a class differs, `known` is a word that no class has.
            emit_check!(self; cmp known, class; mov spare, -1; cmovne known, spare);
        }
        emit_check!(self; cmp known, class; jne =>mixed);
    }

    /// Copies elements while they have the stand-in's class. Jumps to `mixed` at an element of another class, or at
    /// once if the stand-in is not an instance of the target.
    fn copy_one_class(&mut self, layout: &Layout, mixed: Label, done: Label) {
        let is_known = |generator: &mut Self, miss| emit_check!(generator; cmp class, known; jne =>miss);
        emit_check!(self; mov spare, class);
        self.decode_class(layout, CLASS, TEMP);
        self.unless_secondary_super(layout, mixed);
        emit_check!(self; mov known, spare);
        self.copy_turns(layout, mixed, done, is_known);
        self.copy_singly(layout, mixed, is_known);
        emit_check!(self; jmp =>done);
    }

    /// Copies with the hash table, until only a few elements are left or one fails. The caller probes the rest.
    fn copy_with_table(&mut self, layout: &Layout) {
        let [refill, learn, stop] = self.asm.labels();
        let (detours, full) = (self.detours(), layout.header.class_word == ClassWord::Full);
        let table_bytes = if full { 8 } else { 4 } << TABLE_BITS;
        let hash = |generator: &mut Self| {
            emit_check!(generator; imul slot32, class32, HASH_FACTOR as i32; shr slot32, 32 - TABLE_BITS);
        };
        // Above the table are the index at which a refill ends, and System V's spill slot.
        let refill_end = table_bytes;
        self.open_frame(table_bytes + 16);
        self.clear_table(table_bytes);

        self.asm.bind(refill, "refill");
        emit_check!(self; cmp index, -PROBES_PER_REFILL; jge =>stop);
        emit_check!(self; lea spare, [index + PROBES_PER_REFILL]; mov [rsp + refill_end], spare);
        self.prepare_probes();
        self.asm.bind(learn, "learn");
        // The probe clobbers `class`, so the class is entered first. If the probe fails, the table is not used again.
        self.copy_element(layout, stop, &|generator, _| {
            hash(generator);
            match full {
                true => emit_check!(generator; mov [rsp + slot * 8], class),
                false => emit_check!(generator; mov [rsp + slot * 4], class32),
            }
            generator.probe(layout, detours);
        });
        emit_check!(self; cmp index, [rsp + refill_end]; jne =>learn);
        self.copy_turns(layout, refill, stop, |generator, miss| {
            hash(generator);
            match full {
                true => emit_check!(generator; cmp class, [rsp + slot * 8]),
                false => emit_check!(generator; cmp class32, [rsp + slot * 4]),
            }
            emit_check!(generator; jne =>miss);
        });
        emit_check!(self; jmp =>stop);
        self.probe_detours(layout, detours, stop);
        self.asm.bind(stop, "drop_table");
        self.close_frame();
    }

    /// An empty slot must match no class word, and even 0 may be one. But a word is compared only with the slot that
    /// it hashes to, so any word that hashes to another slot will do. 0 hashes to the first slot, and 1 does not:
    /// the first slot gets 1, and the rest get 0.
    fn clear_table(&mut self, table_bytes: i32) {
        if self.has_avx2() {
            emit_check!(self; vpxor hits, hits, hits);
            (0..table_bytes).step_by(32).for_each(|offset| emit_check!(self; vmovdqu [rsp + offset], hits));
        } else {
            emit_check!(self; xor spare32, spare32);
            (0..table_bytes).step_by(8).for_each(|offset| emit_check!(self; mov [rsp + offset], spare));
        }
        emit_check!(self; mov DWORD [rsp], 1);
    }
}

//! A checked copy whose target is a secondary type, which takes a search of each class's secondary supers.
//!
//! | Elements left | Test of each |
//! |---|---|
//! | Several, and the first few share a class | One search, then a comparison with that class for as long as it holds |
//! | Otherwise, few | A probe |
//! | Otherwise, many | A hash table, on the stack, of the classes that probes have accepted |

use super::checkcast::Ends;
use super::roles::{CLASS, STAND_IN, TEMP, emit_check};
use crate::config::{ClassWord, Layout};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::Label;

/// Elements from which a look at the first few pays.
const SAMPLE_FROM: i32 = 8;
/// Two classes in a random order look like one in an eighth of such samples.
const SAMPLE: i8 = 4;

/// Elements from which the table pays for being cleared and filled. On Zen 3 a probe takes 1.8 ns and a lookup 0.7.
const TABLE_FROM: i32 = 24;
const TABLE_BITS: i8 = 6;
/// Elements that are probed, at first and after each miss. One miss then teaches the table several classes.
const LESSON: i32 = 8;
/// 2^32 over the golden ratio, which spreads evenly spaced class words over the table.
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

    /// One branch for the whole sample: one for each element would mispredict in most mixed arrays. This is only a
    /// guess, and stores nothing. Leaves the stand-in's class in `known`.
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

    /// Copies the elements that have the stand-in's class, and goes to `mixed` at any other, or if that is a misfit.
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

    /// Copies up to the last few elements, or to one that fails: probes take over from there.
    fn copy_with_table(&mut self, layout: &Layout) {
        let [lesson, learn, stop] = self.asm.labels();
        let (detours, full) = (self.detours(), layout.header.class_word == ClassWord::Full);
        let table_bytes = if full { 8 } else { 4 } << TABLE_BITS;
        let hash = |generator: &mut Self| {
            emit_check!(generator; imul slot32, class32, HASH_FACTOR as i32; shr slot32, 32 - TABLE_BITS);
        };
        // Above the table are the index at which a lesson ends, and System V's spill slot.
        let lesson_end = table_bytes;
        self.open_frame(table_bytes + 16);
        self.clear_table(table_bytes);

        self.asm.bind(lesson, "lesson");
        emit_check!(self; cmp index, -LESSON; jge =>stop; lea spare, [index + LESSON]; mov [rsp + lesson_end], spare);
        self.prepare_probes();
        self.asm.bind(learn, "learn");
        // A class is entered before its probe. If that fails, the table is not used again.
        self.copy_element(layout, stop, &|generator, _| {
            hash(generator);
            match full {
                true => emit_check!(generator; mov [rsp + slot * 8], class),
                false => emit_check!(generator; mov [rsp + slot * 4], class32),
            }
            generator.probe(layout, detours);
        });
        emit_check!(self; cmp index, [rsp + lesson_end]; jne =>learn);
        self.copy_turns(layout, lesson, stop, |generator, miss| {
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

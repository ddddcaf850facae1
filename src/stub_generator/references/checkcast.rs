//! `checkcast_arraycopy(from, to, count, check_offset, element_class)`.
//!
//! | Target | Test of each element |
//! |---|---|
//! | In the display | One comparison with the display slot |
//! | Secondary | One scan, and then a comparison with the first object's class, for as long as that holds |
//! | Then, few elements left | Four probes of the secondary supers, without a branch; a miss scans |
//! | Or, many left | A hash table, on the stack, of the classes accepted so far; a miss probes |
//!
//! Nulls cost no branch: a null is tested as the last object before it, which has passed. Each element is loaded
//! once, so the value that is stored is the value that was tested.
//!
//! | Register | Role |
//! |---|---|
//! | `from`, `to` | The ends of the ranges |
//! | `r9` | The index from the end: negative, rising to zero |
//! | `rax` | The element |
//! | `r10` | The last element that was not null |
//! | `r11` | Its class word |
//! | `r8` | The target class |
//! | `rbx` | For a secondary target: the first object's class word, and then a temporary |
//! | `rdx` | The base of compressed references. `count` is on the stack. |

use super::classes::{ObjectAt, class_compression};
use crate::config::{Barrier, ClassWord, Compression, Layout, References, Tier};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::{Gpr, Label, Place, R10, R11, RCX, RDX, emit};

/// Elements in a turn of an unrolled loop.
const TURN: i8 = 4;
/// During the turns `r9` is this far ahead, so that its sign says whether a whole one is left.
const LEAD: i8 = TURN - 1;

/// Elements from which the table pays for being cleared and filled. On Zen 3 a probe takes 2.9 ns and a lookup 0.7.
const TABLE_FROM: i32 = 16;
const TABLE_BITS: i8 = 6;

/// 2^32 over the golden ratio, which spreads evenly spaced class words over the table.
const HASH_FACTOR: u32 = 0x9E37_79B9;

/// Emits a test of the class word in `r11`, which jumps to the label if it does not pass.
trait Test: Fn(&mut StubGenerator, Label) {}
impl<T: Fn(&mut StubGenerator, Label)> Test for T {}

/// Where each step of a turn goes when it misses. They are bound away from the hot path.
struct FixUps {
    misses: Vec<Label>,
    step: i8,
    resume: Label,
}

impl StubGenerator {
    pub(super) fn checkcast_body(&mut self, layout: &Layout) {
        let [leading_null, first, secondary, done, misfit, empty] = self.labels();
        emit!(self; xor result32, result32; test count, count; jz =>empty; push count; mov r9, count; neg r9);
        match self.config.references {
            References::Full => emit!(self; lea from, [from + count * 8]; lea to, [to + count * 8]),
            References::Compressed(Compression { base, .. }) => {
                emit!(self; lea from, [from + count * 4]; lea to, [to + count * 4]; mov rdx, QWORD base as i64);
            }
        }
        self.bind(first, "first_object");
        self.load_element(0);
        emit!(self; test rax, rax; jz =>leading_null; mov r10, rax);
        self.if_outside_display(layout, secondary);
        let fix_ups = self.copy_with_display(layout, misfit, done);
        self.bind(done, "done");
        self.checkcast_result(misfit, empty);
        self.fix_up_index(fix_ups);

        self.bind_block(leading_null, "leading_null");
        self.store_element(0);
        emit!(self; inc r9; jnz =>first; jmp =>done);

        self.bind_block(secondary, "secondary_target");
        self.copy_to_secondary(layout, misfit, done);
    }

    fn copy_with_display(&mut self, layout: &Layout, misfit: Label, done: Label) -> FixUps {
        let ([singly], Compression { base, shift }) = (self.labels(), class_compression(layout));
        let in_display = |generator: &mut Self, miss| {
            match shift {
                0 => emit!(generator; cmp r8, [rcx + r11]),
                3 => emit!(generator; cmp r8, [rcx + r11 * 8]),
                _ => emit!(generator; shl r11, shift as i8; cmp r8, [rcx + r11]),
            }
            emit!(generator; jne =>miss);
        };
        emit!(self; mov ecx, ecx);
        if base != 0 {
            emit!(self; mov rax, QWORD base as i64; add rcx, rax);
        }
        let fix_ups = self.whole_turns(layout, singly, in_display);
        self.remainder(layout, [singly, misfit, done], in_display);
        fix_ups
    }

    fn copy_to_secondary(&mut self, layout: &Layout, misfit: Label, done: Label) {
        let [singly, mixed, probe, tabled, stop] = self.labels();
        let same_class = |generator: &mut Self, miss| emit!(generator; cmp r11, rbx; jne =>miss);
        self.load_class_of(layout, R10);
        emit!(self; push rbx; mov rbx, r11);
        self.scan_class_word(layout, stop);
        let fix_ups = self.whole_turns(layout, mixed, same_class);
        self.remainder(layout, [singly, mixed, stop], same_class);
        self.bind(stop, "stop");
        emit!(self; pop rbx; test r9, r9; jz =>done; jmp =>misfit);
        self.fix_up_index(fix_ups);

        self.bind_block(mixed, "mixed_classes");
        emit!(self; cmp r9, -TABLE_FROM; jle =>tabled);
        self.bind(probe, "probe");
        self.copy_element(layout, 0, stop, &|generator, misfit| generator.probe_class_word(layout, misfit));
        emit!(self; inc r9; jnz =>probe; jmp =>stop);

        self.bind_block(tabled, "accepted_classes");
        self.copy_with_table(layout, stop);
    }

    fn copy_with_table(&mut self, layout: &Layout, done: Label) {
        let [learn, stop] = self.labels();
        let full = layout.header.class_word == ClassWord::Full;
        let table_bytes = if full { 8 } else { 4 } << TABLE_BITS;
        let hash =
            |generator: &mut Self| emit!(generator; imul ecx, r11d, HASH_FACTOR as i32; shr ecx, 32 - TABLE_BITS);
        // An empty slot holds a word that hashes elsewhere: 0, or in the first slot, where 0 belongs, 1.
        emit!(self; xor eax, eax);
        (1..table_bytes / 8).for_each(|_| emit!(self; push rax));
        emit!(self; push 1);

        // This runs until only whole turns are left. If a probe fails, the table is not used again.
        self.bind(learn, "learn");
        self.copy_element(layout, 0, stop, &|generator, misfit| {
            hash(generator);
            if full {
                emit!(generator; mov [rsp + rcx * 8], r11)
            } else {
                emit!(generator; mov [rsp + rcx * 4], r11d)
            }
            generator.probe_class_word(layout, misfit);
        });
        emit!(self; inc r9; test r9b, TURN - 1; jnz =>learn);
        let fix_ups = self.whole_turns(layout, learn, |generator, miss| {
            hash(generator);
            if full {
                emit!(generator; cmp r11, [rsp + rcx * 8])
            } else {
                emit!(generator; cmp r11d, [rsp + rcx * 4])
            }
            emit!(generator; jne =>miss);
        });
        self.bind(stop, "drop_table");
        emit!(self; add rsp, table_bytes; jmp =>done);
        self.fix_up_index(fix_ups);
    }

    /// Like [`Self::scan_class_word`], which mispredicts whenever two classes list the target at different places.
    /// This first tries both ends, the half and the quarter: all of a list of up to four. Clobbers `rbx`.
    fn probe_class_word(&mut self, layout: &Layout, misfit: Label) {
        let ([scan, passed], class) = (self.labels(), layout.class);
        let data = class.secondary_data as i32;
        self.decode_class(layout, R11, RCX);
        emit!(self
            ; mov r11, [r11 + class.secondary_supers as i32]
            ; mov ecx, [r11 + class.secondary_length as i32]
            ; test ecx, ecx
            ; jz =>scan
            ; mov rbx, [r11 + rcx * 8 + data - 8]
            ; cmp rbx, r8
            ; cmovne rbx, [r11 + data]
        );
        for _ in 0..2 {
            emit!(self; shr ecx, 1; cmp rbx, r8; cmovne rbx, [r11 + rcx * 8 + data]);
        }
        emit!(self; cmp rbx, r8; je =>passed);
        self.bind(scan, "not_probed");
        self.load_class_of(layout, R10);
        self.scan_class_word(layout, misfit);
        self.bind(passed, "passed");
    }

    fn scan_class_word(&mut self, layout: &Layout, misfit: Label) {
        self.decode_class(layout, R11, RCX);
        self.unless_secondary_super(layout, misfit);
    }

    /// Copies while a whole turn is left. If an element fails `test`, it goes to `resume`, with `r9` at the first
    /// element that is not stored: that one, or the one before.
    fn whole_turns(&mut self, layout: &Layout, resume: Label, test: impl Test) -> FixUps {
        // Two compressed references share a load and a store. The `scalar` tier cannot know that they are aligned for it.
        let paired = self.config.references != References::Full && self.config.tier > Tier::Scalar;
        let ([few], step) = (self.labels(), if paired { 2 } else { 1 });
        let misses: Vec<Label> = (0..TURN / step).map(|_| self.ops.new_dynamic_label()).collect();

        emit!(self; add r9, BYTE LEAD; jge =>few);
        let top = self.bind_loop("turn");
        for (index, &miss) in (-LEAD..).step_by(step as usize).zip(&misses) {
            if paired {
                self.copy_pair(layout, index, miss, &test);
            } else {
                self.copy_element(layout, index, miss, &test);
            }
        }
        emit!(self; add r9, BYTE TURN; jl =>top);
        self.bind(few, "after_turns");
        emit!(self; sub r9, BYTE LEAD);
        FixUps { misses, step, resume }
    }

    /// Copies what is left, if anything, from `singly` on, and goes on at `done`, which must follow.
    fn remainder(&mut self, layout: &Layout, [singly, miss, done]: [Label; 3], test: impl Test) {
        emit!(self; test r9, r9; jz =>done);
        self.bind(singly, "singly");
        self.copy_element(layout, 0, miss, &test);
        emit!(self; inc r9; jnz =>singly);
    }

    /// Points `r9` just past what a turn had stored before its miss.
    fn fix_up_index(&mut self, FixUps { misses, step, resume }: FixUps) {
        for (stores, miss) in (0..).zip(misses) {
            self.bind(miss, format!("miss_after_{stores}"));
            emit!(self; add r9, BYTE stores * step - LEAD; jmp =>resume);
        }
    }

    fn copy_pair(&mut self, layout: &Layout, index: i8, miss: Label, test: &impl Test) {
        emit!(self; mov rax, [BYTE from + r9 * 4 + 4 * index]; test eax, eax; cmovnz r10d, eax);
        self.load_class_of(layout, R10);
        test(self, miss);
        // If the second misses, the pair is redone, so it must not replace the object that stands in for nulls.
        emit!(self; mov r11, rax; shr r11, 32; cmovz r11, r10);
        self.load_class_of(layout, R11);
        test(self, miss);
        emit!(self; mov [BYTE to + r9 * 4 + 4 * index], rax);
    }

    fn copy_element(&mut self, layout: &Layout, index: i8, miss: Label, test: &impl Test) {
        self.load_element(index);
        emit!(self; test rax, rax; cmovnz r10, rax);
        self.load_class_of(layout, R10);
        test(self, miss);
        self.store_element(index);
    }

    fn load_class_of(&mut self, layout: &Layout, reference: Gpr) {
        let object = match self.config.references {
            References::Full => ObjectAt::Sum(reference, Place::start(0)),
            References::Compressed(Compression { shift: 0, .. }) => ObjectAt::Sum(RDX, Place::at(reference, 0)),
            References::Compressed(Compression { shift: 3, .. }) => ObjectAt::Scaled { base: RDX, index: reference },
            References::Compressed(Compression { shift, .. }) => {
                emit!(self; mov r11, Rq(reference); shl r11, shift as i8);
                ObjectAt::Sum(RDX, Place::at(R11, 0))
            }
        };
        self.load_class_word(layout, R11, object);
    }

    fn load_element(&mut self, index: i8) {
        match self.config.references {
            References::Full => emit!(self; mov rax, [BYTE from + r9 * 8 + 8 * index]),
            References::Compressed(_) => emit!(self; mov eax, [BYTE from + r9 * 4 + 4 * index]),
        }
    }

    fn store_element(&mut self, index: i8) {
        match self.config.references {
            References::Full => emit!(self; mov [BYTE to + r9 * 8 + 8 * index], rax),
            References::Compressed(_) => emit!(self; mov [BYTE to + r9 * 4 + 4 * index], eax),
        }
    }

    /// Returns 0, or from `misfit` `!k`, and marks the cards of the elements stored.
    fn checkcast_result(&mut self, misfit: Label, empty: Label) {
        let [mark] = self.labels();
        emit!(self; pop count; xor result32, result32);
        self.bind(mark, "stored");
        if let Barrier::CardTable(table) = self.config.barrier {
            emit!(self; shl count, self.config.references.element().log2() as i8; mov rcx, to; sub rcx, bytes; lea rdx, [to - 1]);
            self.leave_marking(table);
        }
        self.bind(empty, "nothing_to_mark");
        self.leave();

        self.bind(misfit, "misfit");
        emit!(self; pop count; add count, r9; mov result, count; not result; jz =>empty);
        match self.config.references {
            References::Full => emit!(self; lea to, [to + r9 * 8]),
            References::Compressed(_) => emit!(self; lea to, [to + r9 * 4]),
        }
        emit!(self; jmp =>mark);
    }
}

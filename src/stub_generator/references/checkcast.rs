//! `checkcast_arraycopy(from, to, count, check_offset, element_class)`.
//!
//! | Target | Test of each element |
//! |---|---|
//! | In the display | One comparison with the display slot |
//! | Secondary, few elements | A scan of the secondary supers |
//! | Secondary, many elements | A hash table, on the stack, of the classes accepted so far; a miss scans |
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
//! | `rdx` | The base of compressed references. `count` is on the stack. |

use super::classes::{ObjectAt, class_compression};
use crate::config::{Barrier, ClassWord, Compression, Layout, References};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::{Label, Place, R10, R11, RCX, RDX, emit};

const UNROLL: usize = 4;

/// Elements from which clearing the table pays.
const TABLE_FROM: i32 = 32;
const TABLE_BITS: i8 = 6;

/// 2^32 over the golden ratio, which spreads evenly spaced class words over the table.
const HASH_FACTOR: u32 = 0x9E37_79B9;

impl StubGenerator {
    pub(super) fn checkcast_body(&mut self, layout: &Layout) {
        let [leading_null, first_object, secondary, tabled, done, empty] = self.labels();
        emit!(self; xor result32, result32; test count, count; jz =>empty; push count; mov r9, count; neg r9);
        match self.config.references {
            References::Full => emit!(self; lea from, [from + count * 8]; lea to, [to + count * 8]),
            References::Compressed(Compression { base, .. }) => {
                emit!(self; lea from, [from + count * 4]; lea to, [to + count * 4]; mov rdx, QWORD base as i64);
            }
        }
        self.bind(leading_null, "leading_null");
        self.load_element(0);
        emit!(self; test rax, rax; jnz =>first_object);
        self.store_element(0);
        emit!(self; inc r9; jnz =>leading_null; jmp =>done);

        self.bind_block(secondary, "secondary_target");
        emit!(self; cmp r9, -TABLE_FROM; jle =>tabled);
        self.each_element(layout, done, |generator, miss| generator.scan_class_word(layout, miss));
        emit!(self; jmp =>done);

        self.bind_block(tabled, "accepted_classes");
        self.copy_with_table(layout);
        emit!(self; jmp =>done);

        self.bind_block(first_object, "first_object");
        emit!(self; mov r10, rax);
        self.if_outside_display(layout, secondary);
        self.copy_with_display(layout, done);

        self.bind(done, "done");
        self.checkcast_result(empty);
    }

    fn copy_with_display(&mut self, layout: &Layout, done: Label) {
        let Compression { base, shift } = class_compression(layout);
        emit!(self; mov ecx, ecx);
        if base != 0 {
            emit!(self; mov rax, QWORD base as i64; add rcx, rax);
        }
        self.unrolled(layout, done, done, |generator, miss| {
            match shift {
                0 => emit!(generator; cmp r8, [rcx + r11]),
                3 => emit!(generator; cmp r8, [rcx + r11 * 8]),
                _ => emit!(generator; shl r11, shift as i8; cmp r8, [rcx + r11]),
            }
            emit!(generator; jne =>miss);
        });
    }

    fn copy_with_table(&mut self, layout: &Layout) {
        let [lookup, new_class, done] = self.labels();
        let full = layout.header.class_word == ClassWord::Full;
        let table_bytes = if full { 8 } else { 4 } << TABLE_BITS;
        // An empty slot holds a word that hashes elsewhere: 0, or in the first slot, where 0 belongs, 1.
        emit!(self; xor eax, eax);
        (1..table_bytes / 8).for_each(|_| emit!(self; push rax));
        emit!(self; push 1; jmp =>lookup);

        self.bind_block(new_class, "new_class");
        // If the scan fails the table is not used again, so the class can go in first.
        if full {
            emit!(self; mov [rsp + rcx * 8], r11)
        } else {
            emit!(self; mov [rsp + rcx * 4], r11d)
        }
        self.scan_class_word(layout, done);
        self.store_element(0);
        emit!(self; inc r9);

        self.bind(lookup, "lookup");
        self.unrolled(layout, new_class, done, |generator, miss| {
            emit!(generator; imul ecx, r11d, HASH_FACTOR as i32; shr ecx, 32 - TABLE_BITS);
            if full {
                emit!(generator; cmp r11, [rsp + rcx * 8])
            } else {
                emit!(generator; cmp r11d, [rsp + rcx * 4])
            }
            emit!(generator; jne =>miss);
        });
        self.bind(done, "drop_table");
        emit!(self; add rsp, table_bytes);
    }

    fn scan_class_word(&mut self, layout: &Layout, miss: Label) {
        self.decode_class(layout, R11, RCX);
        self.unless_secondary_super(layout, miss);
    }

    /// Copies the remaining elements, if any, and goes to `done`, which must follow. At one that fails `test`,
    /// it goes to `miss` instead, with `r9` at that element.
    fn unrolled(&mut self, layout: &Layout, miss: Label, done: Label, test: impl Fn(&mut Self, Label)) {
        let ([remainder], mut misses): (_, [Label; UNROLL]) = (self.labels(), self.labels());
        misses[0] = miss;
        emit!(self; cmp r9, -(UNROLL as i32); jg =>remainder);
        let top = self.bind_loop("turn");
        (0..).zip(misses).for_each(|(index, miss)| self.copy_element(layout, index, miss, &test));
        emit!(self; add r9, BYTE UNROLL as i8; cmp r9, -(UNROLL as i32); jle =>top; jmp =>remainder);
        for index in (1..UNROLL).rev() {
            self.bind(misses[index], format!("miss_at_{index}"));
            emit!(self; inc r9);
        }
        emit!(self; jmp =>miss);
        self.bind_block(remainder, "remainder");
        emit!(self; test r9, r9; jz =>done);
        self.each_element(layout, miss, test);
    }

    /// Like [`Self::unrolled`], for at least one element. It falls through at the end.
    fn each_element(&mut self, layout: &Layout, miss: Label, test: impl Fn(&mut Self, Label)) {
        let [next] = self.labels();
        self.bind(next, "element");
        self.copy_element(layout, 0, miss, &test);
        emit!(self; inc r9; jnz =>next);
    }

    fn copy_element(&mut self, layout: &Layout, index: i8, miss: Label, test: &impl Fn(&mut Self, Label)) {
        self.load_element(index);
        emit!(self; test rax, rax; cmovnz r10, rax);
        let object = match self.config.references {
            References::Full => ObjectAt::Sum(R10, Place::start(0)),
            References::Compressed(Compression { shift: 0, .. }) => ObjectAt::Sum(RDX, Place::at(R10, 0)),
            References::Compressed(Compression { shift: 3, .. }) => ObjectAt::Scaled { base: RDX, index: R10 },
            References::Compressed(Compression { shift, .. }) => {
                emit!(self; mov r11, r10; shl r11, shift as i8);
                ObjectAt::Sum(RDX, Place::at(R11, 0))
            }
        };
        self.load_class_word(layout, R11, object);
        test(self, miss);
        self.store_element(index);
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

    /// Returns 0 if `r9` reached the end, else `!k`, and marks the cards of the `k` elements stored.
    fn checkcast_result(&mut self, empty: Label) {
        emit!(self
            ; pop count
            ; lea result, [count + r9]
            ; not result
            ; test r9, r9
            ; cmovz result, r9
        );
        if let Barrier::CardTable(table) = self.config.barrier {
            let shift = self.config.references.element().log2() as i8;
            emit!(self
                ; cmp result, -1
                ; je =>empty
                ; shl count, shift
                ; shl r9, shift
                ; mov rcx, to
                ; sub rcx, bytes
                ; lea rdx, [to + r9 - 1]
            );
            self.leave_marking(table);
        }
        self.bind(empty, "nothing_to_mark");
        self.leave();
    }
}

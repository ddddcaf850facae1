//! Emits the loops of a checked copy. The caller supplies the test of a class, and a `miss` label for when it fails.
//!
//! A null costs no branch, because the stand-in's class is tested instead. Each element is loaded once, so the value
//! that is stored is the one that was tested, even if another thread changes the source. At `miss`, `index` is that of
//! the first element that has not been stored.

use super::roles::{CLASS, ELEMENT, HEAP_BASE, OBJECT, emit_check};
use super::subtypes::ObjectAt;
use crate::config::{Compression, Layout, References, Tier};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::{Gpr, Label, Place};

/// Elements in a turn of an unrolled loop.
const TURN: i8 = 4;

/// Emits a test of the word in `class`, which jumps to the label if it does not pass.
pub(super) trait Test: Fn(&mut StubGenerator, Label) {}
impl<T: Fn(&mut StubGenerator, Label)> Test for T {}

/// Emits the AVX2 form of some code where the tier has AVX2, and else the SSE2 form. Probes use 32-byte vectors, and
/// some processors slow down when SSE2 instructions are mixed with those.
macro_rules! emit_vector {
    ($generator:expr, avx2 { $($avx2:tt)* } sse2 { $($sse2:tt)* }) => {
        if $generator.has_avx2() { emit_check!($generator; $($avx2)*) } else { emit_check!($generator; $($sse2)*) }
    };
}

impl StubGenerator {
    pub(super) fn has_avx2(&self) -> bool {
        matches!(self.config.tier, Tier::Avx2 | Tier::Avx512)
    }

    /// Copies [`TURN`] elements at a time while that many are left. Then jumps to `done` if none is left, or else falls
    /// through. After a `miss`, the element that failed may be any of the next [`TURN`].
    pub(super) fn copy_turns(&mut self, layout: &Layout, miss: Label, done: Label, test: impl Test) {
        let few = self.asm.label();
        emit_check!(self; cmp index, -TURN as i32; jg =>few);
        if self.config.tier != Tier::Scalar && self.config.references != References::Full {
            self.vector_turns(layout, miss, &test);
        } else {
            let top = self.asm.bind_loop("turn");
            (0..TURN).for_each(|_| self.copy_element(layout, miss, &test));
            emit_check!(self; cmp index, -TURN as i32; jle =>top);
        }
        emit_check!(self; test index, index; jz =>done);
        self.asm.bind(few, "after_turns");
    }

    /// Copies all that is left, which is one element or more.
    pub(super) fn copy_singly(&mut self, layout: &Layout, miss: Label, test: impl Test) {
        let top = self.asm.label();
        self.asm.bind(top, "singly");
        self.copy_element(layout, miss, &test);
        emit_check!(self; jnz =>top);
    }

    /// Copies the element at `index`, and advances. The zero flag then says whether that was the last.
    pub(super) fn copy_element(&mut self, layout: &Layout, miss: Label, test: &impl Test) {
        self.load_element(0);
        self.load_class_of_element(layout);
        test(self, miss);
        self.store_element();
    }

    /// Copies one or more turns of compressed references, with each turn's four in one vector. On Zen 3, replacing the
    /// nulls in the vector saves a third of the time with the cheapest test. With the other tests, loading each vector
    /// a turn early saves a tenth.
    fn vector_turns(&mut self, layout: &Layout, miss: Label, test: &impl Test) {
        let last = self.asm.label();
        emit_vector!(self,
            avx2 { vmovd stand_ins, stand_in32; vpbroadcastd stand_ins, stand_ins }
            sse2 { movd stand_ins, stand_in32; pshufd stand_ins, stand_ins, 0 }
        );
        self.load_next_vector(0);
        emit_check!(self; cmp index, -2 * TURN as i32; jg =>last);
        let top = self.asm.bind_loop("turn");
        self.take_next_vector();
        self.load_next_vector(TURN);
        self.copy_vector(layout, miss, test);
        emit_check!(self; cmp index, -2 * TURN as i32; jle =>top);
        self.asm.bind(last, "last_turn");
        self.take_next_vector();
        self.copy_vector(layout, miss, test);
    }

    fn load_next_vector(&mut self, ahead: i8) {
        emit_vector!(self,
            avx2 {
                vmovdqu next_elements, [BYTE from + index * 4 + 4 * ahead]
                ; vpxor next_objects, next_objects, next_objects
                ; vpcmpeqd next_objects, next_objects, next_elements
                ; vpblendvb next_objects, next_elements, stand_ins, next_objects
            }
            sse2 {
                movdqu next_elements, [BYTE from + index * 4 + 4 * ahead]
                ; pxor next_objects, next_objects
                ; pcmpeqd next_objects, next_elements
                ; pand next_objects, stand_ins
                ; por next_objects, next_elements
            }
        );
    }

    fn take_next_vector(&mut self) {
        emit_vector!(self,
            avx2 { vmovdqa elements, next_elements; vmovdqa objects, next_objects }
            sse2 { movdqa elements, next_elements; movdqa objects, next_objects }
        );
    }

    fn copy_vector(&mut self, layout: &Layout, miss: Label, test: &impl Test) {
        for pair in 0..2 {
            match pair {
                0 => emit_vector!(self, avx2 { vmovq element, objects } sse2 { movq element, objects }),
                _ => emit_vector!(self,
                    avx2 { vpextrq element, objects, 1 }
                    sse2 { punpckhqdq objects, objects; movq element, objects }
                ),
            }
            emit_check!(self; mov object32, element32; shr element, 32);
            for reference in [OBJECT, ELEMENT] {
                self.load_class_of(layout, reference);
                test(self, miss);
            }
        }
        emit_vector!(self, avx2 { vmovdqu [to + index * 4], elements } sse2 { movdqu [to + index * 4], elements });
        emit_check!(self; add index, BYTE TURN);
    }

    /// Loads the class word of `element`, or for a null that of the stand-in.
    pub(super) fn load_class_of_element(&mut self, layout: &Layout) {
        emit_check!(self; mov object, element; test element, element; cmovz object, stand_in);
        self.load_class_of(layout, OBJECT);
    }

    /// Loads the class word of `reference`, which is not null.
    pub(super) fn load_class_of(&mut self, layout: &Layout, reference: Gpr) {
        let address = match self.config.references {
            References::Full => ObjectAt::Sum(reference, Place::start(0)),
            References::Compressed(Compression { shift: 0, .. }) => ObjectAt::Sum(HEAP_BASE, Place::at(reference, 0)),
            References::Compressed(Compression { shift: 3, .. }) => {
                ObjectAt::Scaled { base: HEAP_BASE, index: reference }
            }
            References::Compressed(Compression { shift, .. }) => {
                emit_check!(self; mov object, Rq(reference); shl object, shift as i8);
                ObjectAt::Sum(HEAP_BASE, Place::at(OBJECT, 0))
            }
        };
        self.load_class_word(layout, CLASS, address);
    }

    pub(super) fn load_heap_base(&mut self) {
        if let References::Compressed(Compression { base, .. }) = self.config.references {
            emit_check!(self; mov heap_base, QWORD base as i64);
        }
    }

    /// Loads the element `ahead` places past `index`.
    pub(super) fn load_element(&mut self, ahead: i8) {
        match self.config.references {
            References::Full => emit_check!(self; mov element, [BYTE from + index * 8 + 8 * ahead]),
            References::Compressed(_) => emit_check!(self; mov element32, [BYTE from + index * 4 + 4 * ahead]),
        }
    }

    /// Stores `element`, and advances.
    pub(super) fn store_element(&mut self) {
        match self.config.references {
            References::Full => emit_check!(self; mov [to + index * 8], element),
            References::Compressed(_) => emit_check!(self; mov [to + index * 4], element32),
        }
        emit_check!(self; inc index);
    }
}

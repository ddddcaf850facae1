//! The first class of the `avx512` ladder: up to one vector by one masked move, with no branch on the size.
//!
//! A masked-off lane on a page that is not present costs hundreds of nanoseconds. So the vector must lie on a page
//! that the call really uses. A vector that would cross a page takes the unmasked classes, and an empty call, which
//! uses no page at all, is pointed at the stack.

use super::assembler::{FROM, Gpr, Label, Place, R11, TO, emit};
use super::evex::{self, Lanes, Vector};
use super::size_classes::Payload;
use super::{Body, StubGenerator};
use crate::arch::PAGE;
use crate::config::{Element, Overlap};

impl StubGenerator {
    /// Finishes a short size, or else falls through to the unmasked classes that the caller emits next.
    pub(super) fn masked_sizes(&mut self, body: Body, payload: Payload, overlap: Overlap) {
        let ([masked, unmasked], width) = (self.asm.labels(), self.vector_bytes());
        let (reach, pointers) = (width as i32 - 1, if body.fills { &[TO][..] } else { &[FROM, TO] });
        if payload == Payload::Units {
            self.if_one_unit(pointers, unmasked);
        }
        if body.may_be_empty() {
            self.point_at_stack_if_empty(body);
        }
        for &pointer in pointers {
            emit!(self; lea ecx, [BYTE Rq(pointer) + reach as i8]; and ecx, PAGE as i32 - 1; cmp ecx, reach; jb =>unmasked);
        }
        if overlap == Overlap::Conjoint {
            // A masked store does not forward to a load, and a shift within an array tends to be repeated.
            emit!(self; lea rcx, [to + reach]; sub rcx, from; cmp rcx, 2 * reach; jbe =>unmasked);
        }

        self.asm.bind(masked, format!("masked_0_to_{width}"));
        emit!(self; mov ecx, bytes32);
        if body.element > Element::Byte {
            emit!(self; shr ecx, body.element.log2() as i8);
        }
        emit!(self; mov r11, -1; bzhi r11, r11, rcx);
        evex::set_mask(&mut self.asm, R11);
        let (vector, lanes) = (Vector { number: 0, bytes: width }, Lanes::Masked(body.element));
        self.spread_pattern(body, width);
        if !body.fills {
            // Masked loads seem not to train the prefetcher. On Zen 5 this takes cold, ascending pieces from 0.6 of
            // libc's speed to 1.7.
            emit!(self; prefetcht0 [from]);
            evex::load(&mut self.asm, vector, lanes, FROM, Place::start(0));
        }
        evex::store(&mut self.asm, vector, lanes, TO, Place::start(0));
        self.exit(body, width);

        self.asm.bind_block(unmasked, "unmasked");
    }

    /// Jumps to `then` if the size is 1, 2, 4 or 8 and the `pointers` are aligned to it. Such a unit may be a device's
    /// register, which needs one plain move. The test is that of `arch::size_classes::is_one_unit`.
    fn if_one_unit(&mut self, pointers: &[Gpr], then: Label) {
        emit!(self; mov r8d, bytes32; or r8d, -8);
        pointers.iter().for_each(|&pointer| emit!(self; or r8d, Rd(pointer)));
        emit!(self; lea ecx, [bytes - 1]; test ecx, r8d; jz =>then);
    }

    /// Replaces the pointers of an empty call by two addresses on the stack, whose page is present. Every lane of the
    /// move is off, so nothing there is touched.
    ///
    /// It uses `cmov`, because up to one call in ten is empty and a branch would mispredict. The addresses are 128 bytes
    /// to either side of `rsp`, because pointing both at `rsp` itself makes a mix of sizes 7% slower on Zen 5.
    fn point_at_stack_if_empty(&mut self, body: Body) {
        emit!(self; test bytes32, bytes32; lea r11, [rsp - 128]; cmovz to, r11);
        if !body.fills {
            emit!(self; lea r11, [rsp + 128]; cmovz from, r11);
        }
    }
}

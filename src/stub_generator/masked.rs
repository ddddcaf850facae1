//! The first class of the `avx512` ladder: up to one vector by one masked move, with no branch on the size.

use super::assembler::{FROM, Place, R11, TO, emit};
use super::evex::{self, Lanes, Vector};
use super::size_classes::SHORT;
use super::{Body, StubGenerator};
use crate::config::{Element, Overlap};

const PAGE: i32 = 4096;

impl StubGenerator {
    /// Takes a short size. Where a mask is slow, the code that follows takes over.
    pub(super) fn masked_sizes(&mut self, body: Body, overlap: Overlap) {
        let ([masked, unmasked], width) = (self.asm.labels(), self.vector_bytes());
        let reach = width as i32 - 1;
        if width < SHORT {
            self.asm.compare_bytes(width);
            emit!(self; ja =>unmasked);
        }

        // A masked-off lane on a page that is not present costs hundreds of nanoseconds. That takes a vector
        // that crosses a page, or an empty range just after the start of one: dangling, or at the end of a mapping.
        self.asm.compare_bytes(1);
        emit!(self; sbb r8d, r8d; or r8d, BYTE reach as i8; movzx r8d, r8b);
        for &pointer in if body.fills { &[TO][..] } else { &[FROM, TO] } {
            emit!(self; lea ecx, [BYTE Rq(pointer) + reach as i8]; and ecx, PAGE - 1; cmp ecx, r8d; jb =>unmasked);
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
}

//! Loads and stores of any width, on any tier.
//!
//! A block holds its data in numbered registers: vectors from 0 up, or `r9`, `r10`, `r11` and last `from` itself.
//! A fill loads nothing, and stores `pattern` or vector 0.

use super::assembler::{FROM, Gpr, PATTERN, Place, R9, R10, R11, TO, emit, emit_at};
use super::evex::{self, Lanes, Vector};
use super::{Body, StubGenerator};
use crate::config::Tier;

const WORD_REGISTERS: [Gpr; 4] = [R9, R10, R11, FROM];

impl StubGenerator {
    /// The size of the tier's widest move.
    pub(super) fn vector_bytes(&self) -> usize {
        match self.config.tier {
            Tier::Scalar => 8,
            Tier::Sse2 => 16,
            Tier::Avx2 => 32,
            Tier::Avx512 => 64,
            Tier::Portable | Tier::Neon => unreachable!("`new` refuses these"),
        }
    }

    /// Moves `width` bytes at each place. All are loaded before any is stored, so the ranges may overlap.
    pub(super) fn move_group(&mut self, body: Body, width: usize, places: &[Place]) {
        self.load_group(body, width, 0, places);
        self.store_group(body, width, 0, places);
    }

    /// Loads into the data registers from `first` on.
    pub(super) fn load_group(&mut self, body: Body, width: usize, first: u8, places: &[Place]) {
        if !body.fills {
            (first..).zip(places).for_each(|(number, &place)| self.load(width, number, FROM, place));
        }
    }

    pub(super) fn store_group(&mut self, body: Body, width: usize, first: u8, places: &[Place]) {
        (first..).zip(places).for_each(|(number, &place)| self.store(body, width, number, TO, place));
    }

    pub(super) fn load(&mut self, width: usize, number: u8, base: Gpr, place: Place) {
        let word = || WORD_REGISTERS[usize::from(number)];
        match (width, self.config.tier) {
            (1, _) => emit_at!(self, [movzx Rd(word()), BYTE], base, place, []),
            (2, _) => emit_at!(self, [movzx Rd(word()), WORD], base, place, []),
            (4, _) => emit_at!(self, [mov Rd(word()),], base, place, []),
            (8, _) => emit_at!(self, [mov Rq(word()),], base, place, []),
            (16, Tier::Sse2) => emit_at!(self, [movups Rx(number),], base, place, []),
            (16, _) => emit_at!(self, [vmovdqu Rx(number),], base, place, []),
            (_, Tier::Avx2) => emit_at!(self, [vmovdqu Ry(number),], base, place, []),
            _ => evex::load(&mut self.asm, Vector { number, bytes: width }, Lanes::All, base, place),
        }
    }

    pub(super) fn store(&mut self, body: Body, width: usize, number: u8, base: Gpr, place: Place) {
        let word = || if body.fills { PATTERN } else { WORD_REGISTERS[usize::from(number)] };
        let number = if body.fills { 0 } else { number };
        match (width, self.config.tier) {
            (1, _) => emit_at!(self, [mov], base, place, [, Rb(word())]),
            (2, _) => emit_at!(self, [mov], base, place, [, Rw(word())]),
            (4, _) => emit_at!(self, [mov], base, place, [, Rd(word())]),
            (8, _) => emit_at!(self, [mov], base, place, [, Rq(word())]),
            (16, Tier::Sse2) => emit_at!(self, [movups], base, place, [, Rx(number)]),
            (16, _) => emit_at!(self, [vmovdqu], base, place, [, Rx(number)]),
            (_, Tier::Avx2) => emit_at!(self, [vmovdqu], base, place, [, Ry(number)]),
            _ => evex::store(&mut self.asm, Vector { number, bytes: width }, Lanes::All, base, place),
        }
    }

    /// Stores a whole vector past the cache. The place must be aligned.
    pub(super) fn store_non_temporal(&mut self, body: Body, number: u8, place: Place) {
        let vector = Vector { number: if body.fills { 0 } else { number }, bytes: self.vector_bytes() };
        match self.config.tier {
            Tier::Sse2 => emit_at!(self, [movntps], TO, place, [, Rx(vector.number)]),
            Tier::Avx2 => emit_at!(self, [vmovntdq], TO, place, [, Ry(vector.number)]),
            _ => evex::store_non_temporal(&mut self.asm, vector, TO, place),
        }
    }

    /// Readies a fill for stores of `width` bytes, by repeating `pattern` through vector 0.
    pub(super) fn spread_pattern(&mut self, body: Body, width: usize) {
        if !body.fills || width <= 8 {
            return;
        }
        match (width, self.config.tier) {
            (_, Tier::Sse2) => emit!(self; movq xmm0, pattern; punpcklqdq xmm0, xmm0),
            (16, _) => emit!(self; vmovq xmm0, pattern; vpbroadcastq xmm0, xmm0),
            (_, Tier::Avx2) => emit!(self; vmovq xmm0, pattern; vpbroadcastq ymm0, xmm0),
            _ => evex::broadcast(&mut self.asm, Vector { number: 0, bytes: width }, PATTERN),
        }
    }
}

//! The few AVX-512 instructions that the stubs use, which dynasm cannot encode.
//!
//! Vector registers are 16 to 31 only: they need no `vzeroupper`, and both ABIs let a callee clobber them.

use super::assembler::{Gpr, Place};
use crate::config::Element;

/// `ymm` or `zmm` register `16 + number`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vector {
    pub number: u8,
    pub bytes: usize,
}

/// The lanes of a move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Lanes {
    All,
    /// The elements that `k1` selects. A load clears the others, so as not to depend on the register's old value.
    Masked(Element),
}

struct Opcode {
    /// 1 for `0F`, 2 for `0F 38`.
    map: u8,
    /// 1 for `66`, 2 for `F3`, 3 for `F2`.
    prefix: u8,
    wide: bool,
    byte: u8,
}

const K1: u8 = 1;
const ZEROING: u8 = 0x80;

/// `vmovdqu* vector, [base + place]`
pub(super) fn load(code: &mut impl Extend<u8>, vector: Vector, lanes: Lanes, base: Gpr, place: Place) {
    let (opcode, mask) = vmovdqu(lanes, 0x6F);
    with_memory(code, opcode, vector, if mask == 0 { 0 } else { mask | ZEROING }, base, place);
}

/// `vmovdqu* [base + place], vector`
pub(super) fn store(code: &mut impl Extend<u8>, vector: Vector, lanes: Lanes, base: Gpr, place: Place) {
    let (opcode, mask) = vmovdqu(lanes, 0x7F);
    with_memory(code, opcode, vector, mask, base, place);
}

/// `vmovntdq [base + place], vector`
pub(super) fn store_non_temporal(code: &mut impl Extend<u8>, vector: Vector, base: Gpr, place: Place) {
    with_memory(code, Opcode { map: 1, prefix: 1, wide: false, byte: 0xE7 }, vector, 0, base, place);
}

/// `vpbroadcastq vector, source`
pub(super) fn broadcast(code: &mut impl Extend<u8>, vector: Vector, source: Gpr) {
    code.extend(head(Opcode { map: 2, prefix: 1, wide: true, byte: 0x7C }, vector, 0, source, 0));
    code.extend([fields(0b11, vector.number, source)]);
}

/// `kmovq k1, source`, a VEX instruction.
pub(super) fn set_mask(code: &mut impl Extend<u8>, source: Gpr) {
    code.extend([0xC4, 0xE1 ^ ((source >> 3) << 5), 0xFB, 0x92, fields(0b11, K1, source)]);
}

fn vmovdqu(lanes: Lanes, byte: u8) -> (Opcode, u8) {
    let (element, mask) = match lanes {
        Lanes::All => (Element::Long, 0),
        Lanes::Masked(element) => (element, K1),
    };
    let prefix = if element < Element::Int { 3 } else { 2 };
    (Opcode { map: 1, prefix, wide: matches!(element, Element::Short | Element::Long), byte }, mask)
}

fn with_memory(code: &mut impl Extend<u8>, opcode: Opcode, vector: Vector, mask: u8, base: Gpr, place: Place) {
    const SIB_FOLLOWS: u8 = 4;
    const NO_INDEX: Gpr = 4;
    let index = place.index.unwrap_or(NO_INDEX);
    // A one-byte displacement counts whole vectors.
    let scale = vector.bytes as i32;
    let short = i8::try_from(place.offset / scale).ok().filter(|_| place.offset % scale == 0);
    let mode = if short.is_some() { 0b01 } else { 0b10 };
    code.extend(head(opcode, vector, mask, base, index));
    code.extend([fields(mode, vector.number, SIB_FOLLOWS), fields(0, index, base)]);
    match short {
        Some(vectors) => code.extend([vectors as u8]),
        None => code.extend(place.offset.to_le_bytes()),
    }
}

/// The prefix and the opcode. The prefix holds the high bits of the register numbers, inverted.
fn head(opcode: Opcode, vector: Vector, mask: u8, base: Gpr, index: Gpr) -> [u8; 5] {
    let high_bits = (vector.number >> 3) << 7 | (index >> 3) << 6 | (base >> 3) << 5 | 1 << 4;
    let length = if vector.bytes == 64 { 0b10 } else { 0b01 };
    [
        0x62,
        (!high_bits & 0xF0) | opcode.map,
        u8::from(opcode.wide) << 7 | 0b0111_1100 | opcode.prefix,
        length << 5 | 0b1000 | mask,
        opcode.byte,
    ]
}

/// A ModRM or SIB byte.
fn fields(top: u8, middle: u8, bottom: u8) -> u8 {
    top << 6 | (middle & 7) << 3 | bottom & 7
}

#[cfg(test)]
mod tests {
    use super::*;
    use iced_x86::{Decoder, Formatter, IntelFormatter};

    const GPRS: [&str; 16] =
        ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15"];

    #[track_caller]
    fn assert_decodes(expected: String, encode: impl Fn(&mut Vec<u8>)) {
        let (mut code, mut text, mut formatter) = (vec![], String::new(), IntelFormatter::new());
        encode(&mut code);
        let instruction = Decoder::new(64, &code, 0).decode();
        formatter.options_mut().set_number_base(iced_x86::NumberBase::Decimal);
        formatter.format(&instruction, &mut text);
        assert_eq!((text, instruction.len()), (expected, code.len()));
    }

    fn vectors() -> impl Iterator<Item = (Vector, String)> {
        [(32, "ymm"), (64, "zmm")].into_iter().flat_map(|(bytes, name)| {
            (0..16).map(move |number| (Vector { number, bytes }, format!("{name}{}", 16 + number)))
        })
    }

    fn operands() -> Vec<(Gpr, Place, String)> {
        let mut operands = vec![];
        for base in 0..16 {
            for index in (0..16).filter(|&index| index != 4).map(Some).chain([None]) {
                for offset in [0, 1, -8, 32, -32, 64, -256, 4064, 4096, -4096, 8128, 8192, -8192, -8256] {
                    let index_text = index.map(|index| format!("+{}", GPRS[usize::from(index)])).unwrap_or_default();
                    let offset_text = if offset == 0 { String::new() } else { format!("{offset:+}") };
                    let text = format!("[{}{index_text}{offset_text}]", GPRS[usize::from(base)]);
                    operands.push((base, Place { index, offset }, text));
                }
            }
        }
        operands
    }

    #[test]
    fn moves_match_an_independent_decoder() {
        for (vector, v) in vectors() {
            for (base, place, m) in operands() {
                assert_decodes(format!("vmovdqu64 {v},{m}"), |code| load(code, vector, Lanes::All, base, place));
                assert_decodes(format!("vmovdqu64 {m},{v}"), |code| store(code, vector, Lanes::All, base, place));
                assert_decodes(format!("vmovntdq {m},{v}"), |code| store_non_temporal(code, vector, base, place));
                for element in Element::ALL {
                    let (lanes, name) = (Lanes::Masked(element), format!("vmovdqu{}", 8 * element.bytes()));
                    assert_decodes(format!("{name} {v}{{k1}}{{z}},{m}"), |code| load(code, vector, lanes, base, place));
                    assert_decodes(format!("{name} {m}{{k1}},{v}"), |code| store(code, vector, lanes, base, place));
                }
            }
        }
    }

    #[test]
    fn register_forms_match_an_independent_decoder() {
        for (source, name) in (0..).zip(GPRS) {
            assert_decodes(format!("kmovq k1,{name}"), |code| set_mask(code, source));
            for (vector, v) in vectors() {
                assert_decodes(format!("vpbroadcastq {v},{name}"), |code| broadcast(code, vector, source));
            }
        }
    }
}

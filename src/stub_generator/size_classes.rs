//! Which moves cover which sizes, up to eight vectors. This is plain data: `ladder` emits it.
//!
//! Most calls are short and their size is hard to predict, so the cost is mispredicted branches. There are
//! therefore few, wide classes, and inside one the size only moves addresses. The test below shows them all.

use crate::arch::size_classes::SHORT;
use crate::config::Element;

/// The moves that cover a size class. All are loaded before any is stored, so every class serves any overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// The first, middle and last of up to three elements.
    Three,
    /// A move of this width from each end, or just one if that is the whole size.
    OneOrTwo(usize),
    /// Four moves of this width, for one to four times the width.
    Four(usize),
    /// `moves` from each end, for `moves` to twice `moves` times the width.
    Ends { moves: usize, width: usize },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SizeClass {
    pub least: usize,
    pub most: usize,
    pub shape: Shape,
}

impl SizeClass {
    pub fn name(self) -> String {
        format!("bytes_{}_to_{}", self.least, self.most)
    }
}

/// What is moved, and so what no move may split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Payload {
    Elements(Element),
    /// Bytes, in the conjoint stub of `avx2`, which programs use to shift a range again and again. Each shift loads
    /// what the last one stored, and waits for every such store. So sizes up to 32 get a class with only two stores.
    ShiftedBytes,
    /// Any unit of up to 8 bytes that divides the size. A lone one is moved once.
    Units,
}

impl Payload {
    /// The difference between one possible size and the next.
    fn step(self) -> usize {
        if let Self::Elements(element) = self { element.bytes() } else { 1 }
    }
}

/// The classes from 0 to at most [`SHORT`] bytes, without masks. Each row has a class's greatest size.
pub(super) fn short(payload: Payload, vector_bytes: usize) -> Vec<SizeClass> {
    use {Element::*, Payload::*, Shape::*};
    let rows: &[(usize, Shape)] = match payload {
        Units => &[(1, OneOrTwo(1)), (3, OneOrTwo(2)), (7, OneOrTwo(4)), (15, OneOrTwo(8)), (SHORT, Four(16))],
        ShiftedBytes => &[(3, Three), (16, Four(4)), (32, Ends { moves: 1, width: 16 })],
        Elements(Byte) => &[(3, Three), (16, Four(4)), (SHORT, Four(16))],
        Elements(Short) => &[(6, Three), (32, Four(8)), (SHORT, Four(16))],
        Elements(Int) => &[(12, Three), (SHORT, Four(16))],
        Elements(Long) if vector_bytes == 16 => &[(24, Three), (SHORT, Four(16))],
        Elements(Long) => &[(24, Three), (SHORT, Ends { moves: 1, width: 32 })],
    };
    classes(0, payload, rows)
}

/// The classes above the short ones, up to as many vectors as there are `registers`.
pub(super) fn longer(payload: Payload, vector_bytes: usize, registers: usize) -> Vec<SizeClass> {
    let ends = |moves, width| (2 * moves * width, Shape::Ends { moves, width });
    // No class has more or wider moves than its least size needs: a store that crosses a cache line is slow, and
    // does not forward to a load.
    let rows: &[(usize, Shape)] = match vector_bytes {
        _ if payload == Payload::ShiftedBytes => &[(128, Shape::Four(32)), ends(registers / 2, 32)],
        16 => &[ends(registers / 2, 16)],
        32 => &[ends(2, 32), ends(registers / 2, 32)],
        _ => &[ends(2, 32), ends(2, 64), ends(registers / 2, 64)],
    };
    classes(short(payload, vector_bytes).last().map_or(0, |class| class.most + payload.step()), payload, rows)
}

fn classes(mut least: usize, payload: Payload, rows: &[(usize, Shape)]) -> Vec<SizeClass> {
    let step = payload.step();
    let class = |&(most, shape)| SizeClass { least: std::mem::replace(&mut least, most + step), most, shape };
    rows.iter().map(class).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(classes: Vec<SizeClass>) -> String {
        let cell = |SizeClass { least, most, shape }| match shape {
            Shape::Three => format!("{least}-{most}: 3 elements"),
            Shape::OneOrTwo(width) => format!("{least}-{most}: 1|2x{width}"),
            Shape::Four(width) => format!("{least}-{most}: 4x{width}"),
            Shape::Ends { moves, width } => format!("{least}-{most}: {moves}+{moves}x{width}"),
        };
        classes.into_iter().map(cell).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn the_classes_are_these() {
        use {Element::*, Payload::*};
        let table = [
            // On `avx512`, the short classes serve only where a mask is slow.
            (short(Elements(Byte), 32), "0-3: 3 elements, 4-16: 4x4, 17-64: 4x16"),
            (short(Elements(Short), 32), "0-6: 3 elements, 8-32: 4x8, 34-64: 4x16"),
            (short(Elements(Int), 32), "0-12: 3 elements, 16-64: 4x16"),
            (short(Elements(Long), 32), "0-24: 3 elements, 32-64: 1+1x32"),
            (short(Elements(Long), 16), "0-24: 3 elements, 32-64: 4x16"),
            (short(Units, 32), "0-1: 1|2x1, 2-3: 1|2x2, 4-7: 1|2x4, 8-15: 1|2x8, 16-64: 4x16"),
            // `sse2` and `avx2`, for System V and then Win64.
            (longer(Elements(Byte), 16, 8), "65-128: 4+4x16"),
            (longer(Elements(Byte), 16, 6), "65-96: 3+3x16"),
            (longer(Elements(Byte), 32, 8), "65-128: 2+2x32, 129-256: 4+4x32"),
            (longer(Elements(Int), 32, 6), "68-128: 2+2x32, 132-192: 3+3x32"),
            // `avx2`'s conjoint copy of bytes.
            (short(ShiftedBytes, 32), "0-3: 3 elements, 4-16: 4x4, 17-32: 1+1x16"),
            (longer(ShiftedBytes, 32, 8), "33-128: 4x32, 129-256: 4+4x32"),
            // `avx512`, for both.
            (longer(Elements(Long), 64, 8), "72-128: 2+2x32, 136-256: 2+2x64, 264-512: 4+4x64"),
        ];
        table.into_iter().for_each(|(classes, expected)| assert_eq!(row(classes), expected));
    }
}

//! One call of a stub as plain data, and the families of calls worth making.

use crate::arch::PAGE;
use crate::config::{Element, Kind, Overlap, Stub, Tuning};
use std::ops::Range;

const CACHE_LINE: usize = 64;

/// Both ranges of every case lie below this offset.
pub(super) const ARENA_BYTES: usize = 64 << 10;

/// The exhaustive families try every size below this. It covers every size class that has no loop, and then two turns
/// of the widest loop.
pub const SMALL: usize = 1100;

/// Thresholds so low that each way of copying is reached by sizes that fit in an [`Arena`](super::Arena).
pub const LOW_THRESHOLDS: Tuning = Tuning {
    rep_from: 1536,
    non_temporal_from: 3072,
    fill_rep_from: 2048,
    fill_non_temporal_from: 6144,
    ..Tuning::CAUTIOUS
};

/// A call of a copy or fill stub. `from` and `to` are offsets in an [`Arena`](super::Arena).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// One of [`stubs`].
    pub stub: Stub,
    /// Where the source starts. A fill ignores it.
    pub from: usize,
    /// Where the destination starts.
    pub to: usize,
    /// The size of each range, in bytes.
    pub bytes: usize,
    /// A fill stores its low bits. A copy ignores it.
    pub value: u64,
}

/// The stubs that cases can call: all that need no heap layout. References have eight bytes.
pub fn stubs() -> impl Iterator<Item = Stub> + Clone {
    Stub::ALL
        .iter()
        .copied()
        .filter(|stub| !matches!(stub.kind(), Kind::Checkcast(_) | Kind::Generic | Kind::SubtypeCheck))
}

impl Case {
    /// A case whose `value` has eight different bytes.
    pub fn new(stub: Stub, from: usize, to: usize, bytes: usize) -> Self {
        Self { stub, from, to, bytes, value: 0xF1E2_D3C4_B5A6_9788 }
    }

    /// The nearest valid case: aligned, within the arena, and overlapping only as the stub allows.
    pub fn made_valid(self) -> Self {
        let align = |number: usize| number & !(self.element().bytes() - 1);
        let bytes = align(self.bytes.min(ARENA_BYTES));
        let [from, to] = [self.from, self.to].map(|offset| align(offset.min(ARENA_BYTES - bytes)));
        let disjoint =
            matches!(self.stub.kind(), Kind::Copy(_, Overlap::Disjoint) | Kind::OopCopy(Overlap::Disjoint, _));
        let (from, to) = if disjoint && from < to && to < from + bytes { (to, from) } else { (from, to) };
        Self { from, to, bytes, ..self }
    }

    /// Whether the case keeps its stub's contract.
    pub fn is_valid(&self) -> bool {
        *self == self.made_valid()
    }

    /// Whether the stub is a fill.
    pub fn fills(&self) -> bool {
        matches!(self.stub.kind(), Kind::Fill(_) | Kind::UnsafeFill | Kind::Memset | Kind::OopFill(_))
    }

    /// The unit that the stub counts in.
    pub fn element(&self) -> Element {
        element(self.stub)
    }

    /// The unit that the stub must keep whole.
    pub fn atomic_unit(&self) -> Element {
        match self.stub.kind() {
            Kind::UnsafeCopy => Element::dividing(self.from | self.to | self.bytes),
            Kind::UnsafeFill => Element::dividing(self.to | self.bytes),
            _ => self.element(),
        }
    }

    /// The offsets that the stub may read.
    pub fn source(&self) -> Range<usize> {
        self.from..self.from + if self.fills() { 0 } else { self.bytes }
    }

    /// The offsets that the stub must write.
    pub fn destination(&self) -> Range<usize> {
        self.to..self.to + self.bytes
    }

    /// The stub's arguments, in its own order, for offsets that count from the address `start`.
    pub fn arguments(&self, start: u64) -> [u64; 3] {
        let (from, to) = (start + self.from as u64, start + self.to as u64);
        let count = (self.bytes >> self.element().log2()) as u64;
        match self.stub.kind() {
            Kind::Memmove => [to, from, count],
            Kind::UnsafeFill => [to, count, self.value],
            Kind::Fill(_) | Kind::Memset | Kind::OopFill(_) => [to, self.value, count],
            Kind::Copy(..) | Kind::UnsafeCopy | Kind::OopCopy(..) => [from, to, count],
            Kind::Checkcast(_) | Kind::Generic | Kind::SubtypeCheck => panic!("{} needs a heap", self.stub),
        }
    }
}

fn element(stub: Stub) -> Element {
    match stub.kind() {
        Kind::Copy(element, _) | Kind::Fill(element) => element,
        Kind::UnsafeCopy | Kind::UnsafeFill | Kind::Memmove | Kind::Memset => Element::Byte,
        Kind::OopCopy(..) | Kind::OopFill(_) => Element::Long,
        Kind::Checkcast(_) | Kind::Generic | Kind::SubtypeCheck => panic!("{stub} needs a heap"),
    }
}

fn multiples(stub: Stub, range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
    range.step_by(element(stub).bytes())
}

/// Every [small](SMALL) size at every alignment of the destination, without overlap.
pub fn alignments(stub: Stub) -> impl Iterator<Item = Case> {
    multiples(stub, 0..SMALL).flat_map(move |bytes| {
        multiples(stub, 0..CACHE_LINE).flat_map(move |skew| {
            // The source is first aligned as the destination is, and then differently.
            [skew, skew * 3 + 5]
                .map(|from| Case::new(stub, PAGE + 256 + from, 2 * PAGE + 2048 + skew, bytes).made_valid())
        })
    })
}

/// Every small size at every distance in both directions, up to a little over a turn of the widest loop.
pub fn overlaps(stub: Stub) -> impl Iterator<Item = Case> {
    let cases = multiples(stub, 0..SMALL).flat_map(move |bytes| {
        let (from, width) = (PAGE + 1280 + bytes * 5 % CACHE_LINE, element(stub).bytes());
        let touching = [bytes.saturating_sub(width), bytes];
        let distances = multiples(stub, 0..bytes.min(272)).chain(touching);
        distances.flat_map(move |distance| [from - distance, from + distance].map(|to| (from, to, bytes)))
    });
    let copies = cases.filter(move |_| !Case::new(stub, 0, 0, 0).fills());
    copies.map(move |(from, to, bytes)| Case::new(stub, from, to, bytes).made_valid())
}

/// Every small size with a range that touches a guard page, or that crosses from one ordinary page into the next.
pub fn edges(stub: Stub) -> impl Iterator<Item = Case> {
    multiples(stub, 0..SMALL).flat_map(move |bytes| {
        let (last, near, inner) = (ARENA_BYTES - bytes, element(stub).bytes(), 2 * PAGE + 512);
        let across = 4 * PAGE - bytes / 2;
        let pairs = [(0, last), (0, near), (last, last - near), (inner, 0), (inner, last), (inner, across)];
        let pairs = pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        pairs.map(move |(from, to)| Case::new(stub, from, to, bytes).made_valid())
    })
}

/// The sizes on both sides of each threshold that fits in an arena, with the ranges apart and overlapping.
pub fn thresholds(stub: Stub, tuning: Tuning) -> impl Iterator<Item = Case> {
    let width = element(stub).bytes();
    let around = move |edge: usize| [edge.saturating_sub(width), edge, edge + width];
    let sizes = [SMALL, tuning.rep_from, tuning.non_temporal_from, tuning.fill_rep_from, tuning.fill_non_temporal_from]
        .into_iter()
        .filter(|&size| size < ARENA_BYTES / 8);
    sizes.flat_map(around).flat_map(move |bytes| {
        let (from, apart) = (ARENA_BYTES / 2 + 8, 3 * PAGE);
        let distances = [width, bytes, PAGE, apart, apart + tuning.aliasing_window % PAGE, apart + PAGE / 2];
        let places =
            distances.into_iter().flat_map(around).flat_map(move |distance| [from - distance, from + distance]);
        places.map(move |to| Case::new(stub, from, to, bytes).made_valid())
    })
}

/// An endless, seeded mix of sizes, offsets and overlaps.
pub fn random(stub: Stub, seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let (scale, grain) = (1 << rng.usize(2..=14), !0 << rng.usize(0..4));
        let (bytes, from) = (rng.usize(..=scale), rng.usize(..ARENA_BYTES));
        let to = match rng.u8(..3) {
            0 => rng.usize(..ARENA_BYTES),
            1 => (from + rng.usize(..=2 * bytes)).saturating_sub(bytes),
            _ => (from + rng.usize(..=2 * CACHE_LINE)).saturating_sub(CACHE_LINE),
        };
        Case { stub, from: from & grain, to: to & grain, bytes: bytes & grain, value: rng.u64(..) }.made_valid()
    })
}

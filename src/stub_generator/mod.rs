//! Turns a [`Config`] into x86-64 machine code, on any host.
//!
//! | Module | Emits |
//! |---|---|
//! | `primitive`, `references` | Whole stubs |
//! | `size_classes`, `ladder`, `masked`, `loops`, `scalar` | Their bodies: short sizes, long sizes, and the `scalar` tier |
//! | `frame` | Entries, exits and calls, for each ABI |
//! | `moves` | One load or store, for each tier |
//! | `assembler`, `evex` | Labels, padding and encodings |

#![forbid(unsafe_code)]
#![allow(clippy::useless_conversion, reason = "dynasm converts every register number")]

mod assembler;
#[cfg(feature = "disasm")]
mod assembly;
mod code;
mod evex;
mod frame;
mod ladder;
#[cfg(feature = "disasm")]
mod listing;
mod loops;
mod masked;
mod moves;
mod primitive;
mod references;
mod scalar;
mod size_classes;
#[cfg(all(windows, isa = "x86_64"))]
mod windows_unwind;

pub use code::Code;

use crate::config::{Abi, CardTable, Config, Element, Error, Kind, Overlap, Stub, Tier, require};
use assembler::Label;
use code::Mark;
use dynasmrt::{VecAssembler, x64::X64Relocation};
use references::CardLabels;
use std::ops::Range;

/// Emits every stub of a configuration. The same input always gives the same bytes.
///
/// ```
/// use arraycopy::config::Abi;
/// use arraycopy::{Config, Stub, StubGenerator, Tier};
///
/// let code = StubGenerator::new(Config::new(Tier::Avx512), Abi::Win64)?.generate();
/// let entry = code.entry(Stub::JintArraycopy).unwrap();
/// assert_eq!(code.bytes()[entry..][..4], [0xF3, 0x0F, 0x1E, 0xFA]); // endbr64
/// # Ok::<(), arraycopy::Error>(())
/// ```
#[derive(Debug)]
pub struct StubGenerator {
    config: Config,
    abi: Abi,
    ops: VecAssembler<X64Relocation>,
    marks: Vec<Mark>,
    entries: Vec<usize>,
    frames: Vec<Range<usize>>,
    /// Whether the code reads its thresholds from a table, as the prebuilt stubs do. It then runs only once linked.
    reads_thresholds: bool,
    points: [[Label; Point::COUNT]; Stub::COUNT],
    cards: CardLabels,
}

/// A place in a stub that other stubs jump to.
#[derive(Clone, Copy)]
enum Point {
    /// The public entry.
    Entry,
    /// The arguments are in System V's registers.
    Entered,
    /// `bytes` and `result` are set, and the size is not a short one.
    Longer,
    /// The same, and the size needs a loop.
    Looped,
    /// The same, and the copy may run backward.
    Backward,
}

impl Point {
    const COUNT: usize = Self::Backward as usize + 1;
}

/// What the body of a copy or fill is generated from.
#[derive(Clone, Copy)]
struct Body {
    element: Element,
    /// Stores `pattern`, rather than what is at `from`.
    fills: bool,
    exit: Exit,
}

impl Body {
    fn copy(element: Element) -> Self {
        Self { element, fills: false, exit: Exit::Return }
    }

    fn fill(element: Element) -> Self {
        Self { element, fills: true, exit: Exit::Return }
    }

    /// Whether a count of zero gets past the entry.
    fn may_be_empty(self) -> bool {
        matches!(self.exit, Exit::Return)
    }
}

/// What a body does after its last store.
#[derive(Clone, Copy)]
enum Exit {
    Return,
    /// `result` holds the original `to`, and `bytes` is not zero.
    MarkCards(CardTable),
}

#[derive(Clone, Copy)]
enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// The offset of the move `index` places past an edge.
    fn offset(self, index: i32, width: usize) -> i32 {
        width as i32
            * match self {
                Self::Forward => index,
                Self::Backward => -1 - index,
            }
    }
}

impl StubGenerator {
    /// A generator for `config`, whether or not this host can run its tier.
    ///
    /// # Errors
    /// [`Error::InvalidField`] if a field is impossible, or the tier is not one of [`Tier::GENERATED`].
    pub fn new(config: Config, abi: Abi) -> Result<Self, Error> {
        config.validate()?;
        require(
            Tier::GENERATED.contains(&config.tier),
            "tier",
            "must be scalar, sse2, avx2 or avx512 for generated code",
        )?;
        let mut ops = VecAssembler::new_with_capacity(0, 16 << 10, 0, 0, 512, 0, 512);
        let points = std::array::from_fn(|_| std::array::from_fn(|_| ops.new_dynamic_label()));
        let cards = CardLabels { none: ops.new_dynamic_label(), between: ops.new_dynamic_label() };
        Ok(Self {
            config,
            abi,
            ops,
            marks: Vec::with_capacity(256),
            entries: Vec::new(),
            frames: Vec::new(),
            reads_thresholds: false,
            points,
            cards,
        })
    }

    /// Emits the code.
    pub fn generate(mut self) -> Code {
        let mut extents = [const { None }; Stub::COUNT];
        for &stub in Stub::ALL {
            let original = self.original(stub);
            let start = self.offset().next_multiple_of(Code::ALIGNMENT);
            extents[stub as usize] = if original == stub {
                self.generate_stub(stub);
                Some(start..self.offset()).filter(|extent| !extent.is_empty())
            } else {
                extents[original as usize].clone()
            };
        }
        self.pad_with_traps(Code::ALIGNMENT);
        let bytes = self.ops.finalize().expect("every label is bound, and every jump is a long one");
        Code {
            tier: self.config.tier,
            abi: self.abi,
            bytes,
            extents,
            marks: self.marks,
            entries: self.entries,
            frames: self.frames,
        }
    }

    /// Emits nothing for a checked stub without a layout.
    fn generate_stub(&mut self, stub: Stub) {
        match stub.kind() {
            Kind::Copy(element, overlap) => {
                let twins = [Overlap::Disjoint, Overlap::Conjoint].map(|twin| Stub::of(Kind::Copy(element, twin)));
                self.generate_copy(twins, overlap, Body::copy(element));
            }
            Kind::Fill(element) => self.generate_fill(stub, Body::fill(element)),
            Kind::UnsafeCopy => self.generate_unsafe_copy(stub),
            Kind::UnsafeFill => self.generate_unsafe_setmemory(stub),
            Kind::Memmove => self.generate_memmove(stub),
            Kind::Memset => self.generate_memset(stub),
            Kind::OopCopy(..) | Kind::OopFill(_) => self.generate_oop_stub(stub),
            Kind::Checkcast(_) | Kind::Generic | Kind::SubtypeCheck => self.generate_checked_stub(stub),
        }
    }

    fn generate_copy(&mut self, [disjoint, conjoint]: [Stub; 2], overlap: Overlap, body: Body) {
        match overlap {
            Overlap::Disjoint => self.generate_disjoint_copy(disjoint, conjoint, body),
            Overlap::Conjoint => self.generate_conjoint_copy(conjoint, disjoint, body),
        }
    }

    fn point(&self, stub: Stub, point: Point) -> Label {
        self.points[self.original(stub) as usize][point as usize]
    }
}

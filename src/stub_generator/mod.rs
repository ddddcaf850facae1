//! Generates the stubs as bytes of x86-64 machine code, for a JIT that has its own code cache.
//!
//! [`StubGenerator`] turns a [`Config`] into [`Code`]. It runs on any host, and neither maps nor runs what it makes.
//! To get stubs that are ready to call, use [`StubRoutines`](crate::StubRoutines) instead.

// The private modules form layers. Each row uses only those below it.
//
// | Modules | Job |
// |---|---|
// | `listing`, `assembly`, `windows_unwind` | Describe the finished [`Code`] |
// | `primitive`, `references` | Whole stubs |
// | `ladder`, `masked`, `loops`, `scalar` | Their bodies: short sizes, long sizes, and the `scalar` tier |
// | `frame` | Entries, exits and calls, for each ABI |
// | `moves` | One load or store, for each tier |
// | `assembler`, `evex` | Labels, padding and encodings |
// | `aliases`, `body`, `size_classes` | Plain data: what to emit |

#![forbid(unsafe_code)]
#![allow(clippy::useless_conversion, reason = "dynasm converts every register number")]

mod aliases;
mod assembler;
#[cfg(feature = "disasm")]
mod assembly;
mod body;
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

use crate::config::{Abi, Config, Error, Kind, Overlap, Stub, Tier, require};
use assembler::{Assembler, Label};
use body::{Body, Direction, Exit};
use references::CardLabels;
use std::ops::Range;

/// Generates the machine code of every stub for one [`Config`]. The same input always gives the same bytes.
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
    asm: Assembler,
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

impl StubGenerator {
    /// Makes a generator of stubs for `config`, with the calling convention `abi`. This machine need not be able to run
    /// them.
    ///
    /// # Errors
    /// [`Error::InvalidField`] if a field has an impossible value, or the tier is not one of [`Tier::GENERATED`].
    pub fn new(config: Config, abi: Abi) -> Result<Self, Error> {
        config.validate()?;
        require(
            Tier::GENERATED.contains(&config.tier),
            "tier",
            "must be scalar, sse2, avx2 or avx512 for generated code",
        )?;
        let mut asm = Assembler::new();
        let (points, cards) =
            (std::array::from_fn(|_| asm.labels()), CardLabels { none: asm.label(), between: asm.label() });
        Ok(Self { config, abi, asm, entries: vec![], frames: vec![], reads_thresholds: false, points, cards })
    }

    /// Generates the code of all the stubs.
    pub fn generate(mut self) -> Code {
        let mut extents = [const { None }; Stub::COUNT];
        for &stub in Stub::ALL {
            let original = aliases::original(stub, &self.config);
            let start = self.asm.offset().next_multiple_of(Code::ALIGNMENT);
            extents[stub as usize] = if original == stub {
                self.generate_stub(stub);
                Some(start..self.asm.offset()).filter(|extent| !extent.is_empty())
            } else {
                extents[original as usize].clone()
            };
        }
        self.asm.pad_with_traps(Code::ALIGNMENT);
        let (bytes, marks) = self.asm.finish();
        Code {
            tier: self.config.tier,
            abi: self.abi,
            bytes,
            extents,
            marks,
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
        self.points[aliases::original(stub, &self.config) as usize][point as usize]
    }
}

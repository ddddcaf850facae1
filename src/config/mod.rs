//! Plain data that describes stubs, processors and heaps.

mod abi;
mod barrier;
mod cpu;
mod error;
mod layout;
mod stub;
mod tier;
mod tuning;

pub use abi::Abi;
pub use barrier::{Barrier, CardTable, Hook, Hooks};
pub use cpu::{Cpu, Vendor};
pub use error::Error;
#[cfg(any(feature = "jit", target_pointer_width = "64"))]
pub(crate) use error::require;
pub use layout::{ClassOffsets, ClassRecord, ClassWord, Compression, Header, Layout, LayoutHelper, References};
pub(crate) use stub::stub_table;
pub use stub::{
    CheckcastFn, CopyFn, Destination, Element, FillFn, GenericFn, Kind, MemmoveFn, MemsetFn, OopCopyFn, OopFillFn,
    Overlap, SetMemoryFn, Stub, SubtypeCheckFn,
};
pub use tier::Tier;
#[cfg(any(feature = "jit", isa = "x86_64"))]
pub(crate) use tuning::Threshold;
pub use tuning::Tuning;

/// Everything that decides a registry's code.
///
/// ```
/// use arraycopy::config::{Compression, References};
/// use arraycopy::{Config, StubRoutines};
///
/// let references = References::Compressed(Compression { base: 0, shift: 3 });
/// let routines = StubRoutines::new(Config { references, ..Config::default() })?;
/// let mut slots = [0_u32; 3];
/// // SAFETY: two of three 4-byte slots, and no barrier to need a context.
/// unsafe { routines.oop_fill().unwrap()(slots.as_mut_ptr().cast(), 7, 2, std::ptr::null_mut()) };
/// assert_eq!(slots, [7, 7, 0]);
/// # Ok::<(), arraycopy::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// The instruction set.
    pub tier: Tier,
    /// The thresholds.
    pub tuning: Tuning,
    /// How references are stored.
    pub references: References,
    /// The layout of objects and classes. Without one there are no checked stubs.
    pub layout: Option<Layout>,
    /// The barrier of the reference stubs.
    pub barrier: Barrier,
    /// Whether a registry may map executable memory. If not, it uses the prebuilt stubs. It is true by default,
    /// except on Apple's systems, whose hardened runtime kills a program that runs such memory without an entitlement.
    pub map_code: bool,
}

impl Config {
    pub(crate) const MAPS_CODE: bool = !cfg!(target_vendor = "apple");

    /// The best tier and tuning for `cpu`, with 8-byte references, no barrier and no checked stubs.
    pub fn for_cpu(cpu: &Cpu) -> Self {
        Self {
            tier: cpu.best_tier(),
            tuning: Tuning::for_cpu(cpu),
            references: References::Full,
            layout: None,
            barrier: Barrier::None,
            map_code: Self::MAPS_CODE,
        }
    }

    /// Checks that the fields are possible.
    ///
    /// # Errors
    /// [`Error::InvalidField`] names the first that is not.
    pub fn validate(&self) -> Result<(), Error> {
        self.references.validate()?;
        self.barrier.validate()?;
        self.layout.as_ref().map_or(Ok(()), Layout::validate)
    }
}

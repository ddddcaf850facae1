//! The settings from which stubs are made, and the names and signatures of the stubs. This is for runtime authors.
//!
//! A *stub* is a small machine-code routine that copies or fills. Describe the stubs that you want in a [`Config`], and
//! pass it to [`StubRoutines::new`](crate::StubRoutines::new).
//!
//! | To describe | Use |
//! |---|---|
//! | The processor | [`Tier`], [`Tuning`], [`Cpu`], [`Abi`] |
//! | How references to objects are stored | [`References`] |
//! | What the garbage collector must be told | [`Barrier`], with a [`CardTable`] or [`Hooks`] |
//! | Objects and classes, for type checks | [`Layout`], with a [`Header`] and [`ClassOffsets`] |
//! | One stub | [`Stub`], its [`Kind`], and its signature, such as [`CopyFn`] |
//!
//! The [manual's page on reference copies](https://docs.rs/crate/arraycopy/latest/source/docs/references.md)
//! goes through these step by step.

mod abi;
mod barrier;
mod cpu;
mod error;
mod layout;
mod stub;
mod tier;
mod tuning;

pub use abi::Abi;
pub(crate) use barrier::BarrierSteps;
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

/// The settings from which a set of stubs is made.
///
/// Start from [`Config::default`], which suits this processor, and change the fields that describe your runtime.
///
/// ```
/// use arraycopy::config::{Compression, References};
/// use arraycopy::{Config, StubRoutines};
///
/// let references = References::Compressed(Compression { base: 0, shift: 3 });
/// let routines = StubRoutines::new(Config { references, ..Config::default() })?;
/// let mut slots = [0_u32; 3];
/// // SAFETY: the array has the two 4-byte slots that are filled. There is no barrier, so the context is not used.
/// unsafe { routines.oop_fill().unwrap()(slots.as_mut_ptr().cast(), 7, 2, std::ptr::null_mut()) };
/// assert_eq!(slots, [7, 7, 0]);
/// # Ok::<(), arraycopy::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// The instruction set that the stubs use.
    pub tier: Tier,
    /// The sizes at which the stubs change their method. They affect only speed.
    pub tuning: Tuning,
    /// How references to objects are stored.
    pub references: References,
    /// The layout of objects and classes. Only the *checked stubs* need it, and they exist only if it is given. They
    /// are `checkcast_arraycopy`, `generic_arraycopy` and `partial_subtype_check`.
    pub layout: Option<Layout>,
    /// What the stubs must do for the garbage collector when they store references.
    pub barrier: Barrier,
    /// Whether [`StubRoutines`](crate::StubRoutines) may map executable memory for generated stubs. If this is false,
    /// the prebuilt stubs are used, which have no barriers and no type checks.
    ///
    /// The default is true, except on Apple's systems. Their hardened runtime kills a program that runs generated code
    /// without an entitlement.
    pub map_code: bool,
}

impl Config {
    pub(crate) const MAPS_CODE: bool = !cfg!(target_vendor = "apple");

    /// Returns the best tier and tuning for `cpu`, with 8-byte references, no barrier and no layout.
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

    /// Checks that every field has a possible value.
    ///
    /// # Errors
    /// [`Error::InvalidField`] names the first field that does not.
    pub fn validate(&self) -> Result<(), Error> {
        self.references.validate()?;
        self.barrier.validate()?;
        self.layout.as_ref().map_or(Ok(()), Layout::validate)
    }
}

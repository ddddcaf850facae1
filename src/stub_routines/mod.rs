//! Finds the address of each stub, so that generated code can call it. This is for runtime authors.
//!
//! A *stub* is a small machine-code routine that copies or fills. [`StubRoutines`], which these pages call a
//! *registry*, holds one set of stubs and owns the memory that their code is in.

#[cfg(feature = "jit")]
pub(crate) mod executable;
#[cfg(target_has_atomic = "ptr")]
mod global;
#[cfg(all(feature = "jit", target_os = "linux"))]
mod perf_map;
mod reason;
mod select;

pub use crate::dispatch::TierReason;
#[cfg(target_has_atomic = "ptr")]
pub use global::Options;
pub use reason::{NotGenerated, Source};
pub use select::BasicType;

use crate::arch::{self, Extent, portable::Portable, rust_stubs};
use crate::config::{
    BarrierSteps, CheckcastFn, Config, CopyFn, Error, FillFn, GenericFn, MemmoveFn, MemsetFn, OopCopyFn, OopFillFn,
    SetMemoryFn, Stub, SubtypeCheckFn, Tier, Tuning, stub_table,
};
use crate::dispatch::Slots;
use core::ops::Range;

/// The code of each stub that exists.
type Extents = [Option<Extent>; Stub::COUNT];

/// A *registry*: one set of stubs, which are machine-code routines that copy and fill, and the address of each.
///
/// [`global`](Self::global) returns the process's own registry, which is never dropped. [`new`](Self::new) makes one
/// for your own [`Config`], such as one with a garbage collector's barrier. Dropping a registry unmaps its code, so
/// its addresses and function pointers must not be used after that.
///
/// Get a stub by [`address`](Self::address), or as a typed function pointer from the method that has its name:
///
/// ```
/// let routines = arraycopy::StubRoutines::global();
/// let (from, mut to) = ([1_i32, 2, 3], [0_i32; 3]);
/// // SAFETY: both arrays have three ints, and they do not overlap.
/// unsafe { routines.jint_disjoint_arraycopy()(from.as_ptr().cast(), to.as_mut_ptr().cast(), 3) };
/// assert_eq!(to, from);
/// ```
#[derive(Debug)]
pub struct StubRoutines {
    config: Config,
    source: Source,
    tier_reason: TierReason,
    extents: Extents,
    pub(crate) slots: Slots,
    pub(crate) barrier: BarrierSteps,
    #[cfg(feature = "jit")]
    _memory: Option<executable::Executable>,
}

// SAFETY: the raw pointers lead to code, which never changes and may run on any thread.
unsafe impl Send for StubRoutines {}
// SAFETY: no method changes a registry, and its raw pointers lead to code, which never changes either.
unsafe impl Sync for StubRoutines {}

/// A stub in a registry, under one of its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// One of the stub's [`names`](Stub::names).
    pub name: &'static str,
    /// The stub.
    pub stub: Stub,
    /// The address to call. Aliases have the same one.
    pub address: *const u8,
    /// The size of the stub's own code in bytes, or 0 if the stub is a Rust function.
    pub size: usize,
}

impl StubRoutines {
    /// Generates the stubs for `config`, with this machine's C calling convention, and returns a registry of them.
    ///
    /// If no code can be generated, the registry uses the prebuilt stubs that are linked into the program, and
    /// [`source`](Self::source) says why. It then has no stub that runs a barrier or checks types, and nor does a
    /// registry on the `portable` tier. [`copy_references`](Self::copy_references) works in every registry.
    ///
    /// # Errors
    /// [`Error::UnsupportedTier`] if this machine cannot run the tier, or [`Error::InvalidField`] if a field of
    /// `config` has an impossible value.
    ///
    /// ```
    /// use arraycopy::{Config, StubRoutines, Tier};
    ///
    /// for tier in Tier::supported() {
    ///     let mut squares = [0; 3];
    ///     StubRoutines::new(Config::new(tier))?.copy(&[1, 4, 9], &mut squares);
    ///     assert_eq!(squares, [1, 4, 9]);
    /// }
    /// # Ok::<(), arraycopy::Error>(())
    /// ```
    pub fn new(config: Config) -> Result<Self, Error> {
        config.validate()?;
        config.tier.require_support()?;
        Ok(Self::build(config, TierReason::Configured))
    }

    /// `config` must be valid, and its tier must run here. Any `tier_reason` but `Configured` marks the global registry.
    fn build(config: Config, tier_reason: TierReason) -> Self {
        let references = config.references.element();
        if config.tier == Tier::Portable {
            let stubs = |stub| rust_stubs::extent::<Portable>(stub, references);
            return Self::without_barriers(config, Source::Portable, tier_reason, stubs);
        }
        Self::generate(config, tier_reason).unwrap_or_else(|why| {
            // The prebuilt stubs share one set of thresholds, which only the global registry may change.
            let shared = arch::tune_prebuilt(Tuning::host(), false);
            let tuning = if tier_reason == TierReason::Configured { shared } else { config.tuning };
            let stubs = arch::prebuilt(config.tier, references);
            Self::without_barriers(Config { tuning, ..config }, Source::Prebuilt(why), tier_reason, stubs)
        })
    }

    #[cfg(feature = "jit")]
    fn generate(config: Config, tier_reason: TierReason) -> Result<Self, NotGenerated> {
        use executable::{Executable, Owner};
        let generator = crate::StubGenerator::new(config, crate::config::Abi::HOST);
        let generator = generator.map_err(|_| NotGenerated::OtherArchitecture)?;
        if !config.map_code {
            return Err(NotGenerated::Forbidden);
        }
        let code = generator.generate();
        let owner = if tier_reason == TierReason::Configured { Owner::Other } else { Owner::Global };
        #[allow(clippy::unnecessary_cast, reason = "UEFI's error numbers have another type")]
        let memory = Executable::new(&code, owner)
            .map_err(|error| NotGenerated::Refused { os_error: error.raw_os_error().unwrap_or(0) as i32 })?;
        let routines = Self::with_stubs(config, Source::Generated, tier_reason, |stub| memory.extent(&code, stub));
        Ok(Self { _memory: Some(memory), ..routines })
    }

    #[cfg(not(feature = "jit"))]
    fn generate(_: Config, _: TierReason) -> Result<Self, NotGenerated> {
        Err(if cfg!(isa = "x86_64") { NotGenerated::FeatureOff } else { NotGenerated::OtherArchitecture })
    }

    /// Leaves out those of `stubs` that would have to run the barrier.
    fn without_barriers(
        config: Config,
        source: Source,
        tier_reason: TierReason,
        stubs: impl Fn(Stub) -> Option<Extent>,
    ) -> Self {
        let usable = |stub: Stub| config.barrier.is_none() || !stub.kind().is_for_references();
        Self::with_stubs(config, source, tier_reason, |stub| stubs(stub).filter(|_| usable(stub)))
    }

    fn with_stubs(
        config: Config,
        source: Source,
        tier_reason: TierReason,
        stubs: impl Fn(Stub) -> Option<Extent>,
    ) -> Self {
        let extents = core::array::from_fn(|stub| stubs(Stub::ALL[stub]));
        let slots = Slots::new(config.tier, &stubs);
        Self {
            config,
            source,
            tier_reason,
            extents,
            slots,
            barrier: config.barrier.steps(),
            #[cfg(feature = "jit")]
            _memory: None,
        }
    }

    /// The instruction set that this registry's stubs use.
    pub fn tier(&self) -> Tier {
        self.config.tier
    }

    /// Why this registry has that tier, and not a higher one.
    pub fn tier_reason(&self) -> TierReason {
        self.tier_reason
    }

    /// Whether this registry's stubs are generated, prebuilt or plain Rust, and why.
    pub fn source(&self) -> Source {
        self.source
    }

    /// This registry's configuration. All prebuilt stubs share one tuning, so for them the tuning may differ from the
    /// one that was asked for.
    #[inline]
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The address to call for the stub called `name`, or `None` if this registry has no such stub.
    ///
    /// ```
    /// let routines = arraycopy::StubRoutines::global();
    /// assert_eq!(routines.address("arrayof_jint_arraycopy"), routines.address("jint_arraycopy"));
    /// assert_eq!(routines.address("checkcast_arraycopy"), None); // needs a layout
    /// ```
    pub fn address(&self, name: &str) -> Option<*const u8> {
        self.address_of(Stub::from_name(name)?)
    }

    /// The address to call for `stub`, or `None` if this registry does not have that stub.
    #[inline]
    pub fn address_of(&self, stub: Stub) -> Option<*const u8> {
        self.extent(stub).map(|extent| extent.start)
    }

    #[inline]
    pub(crate) fn extent(&self, stub: Stub) -> Option<Extent> {
        self.extents[stub as usize].clone()
    }

    /// Lists this registry's stubs, once for each name. An *alias*, which is a further name for the same code, comes
    /// after the first name for that code.
    ///
    /// ```
    /// for entry in arraycopy::StubRoutines::global().entries() {
    ///     println!("{:p} {}", entry.address, entry.name);
    /// }
    /// ```
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        Stub::ALL.iter().flat_map(|&stub| self.entries_of(stub))
    }

    /// Like [`entries`](Self::entries), but without the aliases, so that each address appears once.
    pub fn distinct_entries(&self) -> impl Iterator<Item = Entry> {
        self.entries().filter(|entry| self.entries().find(|first| first.address == entry.address) == Some(*entry))
    }

    fn entries_of(&self, stub: Stub) -> impl Iterator<Item = Entry> {
        self.extents[stub as usize].iter().flat_map(move |Range { start, end }| {
            stub.names().map(move |name| Entry { name, stub, address: *start, size: end.addr() - start.addr() })
        })
    }
}

macro_rules! accessors {
    (
        primitive { $($(#[$cfg:meta])? $variant:ident $name:ident $signature:ty = $kind:expr;)* }
        reference { $($optional_variant:ident $optional_name:ident $optional_signature:ty = $optional_kind:expr;)* }
    ) => {
        /// Each stub as a typed function pointer. Do not call such a pointer after its registry has been dropped.
        impl StubRoutines {
            $(
                #[doc = concat!("The `", stringify!($name), "` stub.")]
                $(#[$cfg])?
                #[inline]
                pub fn $name(&self) -> $signature {
                    let address = self.address_of(Stub::$variant).expect("every registry has the primitive stubs");
                    // SAFETY: the table of stubs gives this signature for the code at that address.
                    unsafe { core::mem::transmute::<*const u8, $signature>(address) }
                }
            )*
            $(
                #[doc = concat!("The `", stringify!($optional_name), "` stub, if this registry has it.")]
                #[inline]
                pub fn $optional_name(&self) -> Option<$optional_signature> {
                    let address = self.address_of(Stub::$optional_variant)?;
                    // SAFETY: the table of stubs gives this signature for the code at that address. A primitive stub
                    // that serves under this name ignores `context`.
                    Some(unsafe { core::mem::transmute::<*const u8, $optional_signature>(address) })
                }
            )*
        }
    };
}
stub_table!(accessors);

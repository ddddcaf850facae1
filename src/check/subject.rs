//! The stubs under test: any tier that this host runs, in either ABI, generated or prebuilt.

use super::arena::{Arena, Mismatch};
use super::cases::{Case, LOW_THRESHOLDS};
use crate::config::{Abi, Config, Element, Error, Kind, Stub, Tier, Tuning, require};
use crate::stub_generator::{Code, StubGenerator};
use crate::stub_routines::{
    StubRoutines,
    executable::{Executable, Owner},
};
use std::fmt;
use std::ptr::with_exposed_provenance_mut as pointer;

/// Which stubs to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// The instruction set.
    pub tier: Tier,
    /// The calling convention. Only generated stubs can have another than the host's.
    pub abi: Abi,
    /// The thresholds. Prebuilt stubs keep their own.
    pub tuning: Tuning,
    /// The prebuilt stubs, rather than generated ones.
    pub prebuilt: bool,
}

impl Target {
    /// Generated stubs in the host's ABI, with [`LOW_THRESHOLDS`].
    pub fn new(tier: Tier) -> Self {
        Self { tier, abi: Abi::HOST, tuning: LOW_THRESHOLDS, prebuilt: false }
    }

    /// Every form of `tier`: both ABIs, and prebuilt.
    pub fn all_of(tier: Tier) -> Vec<Self> {
        let plain = Self::new(tier);
        if !Tier::GENERATED.contains(&tier) {
            return vec![Self { prebuilt: tier != Tier::Portable, ..plain }];
        }
        let mut targets = Abi::ALL.map(|abi| Self { abi, ..plain }).to_vec();
        targets.push(Self { prebuilt: true, ..plain });
        targets
    }
}

/// Stubs that are ready to call.
#[derive(Debug)]
pub struct Subject {
    target: Target,
    stubs: Stubs,
}

#[derive(Debug)]
enum Stubs {
    Registry(Box<StubRoutines>),
    Mapped(Box<Code>, Executable),
}

/// A case that went wrong. Its text has all that is needed to run it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The stubs.
    pub target: Target,
    /// The call that failed. A stray store far from the ranges is found only at the end of a series, and then this
    /// is the series' last call.
    pub case: Case,
    /// What differed.
    pub mismatch: Mismatch,
}

/// Why a [`Subject`] could not be made.
#[derive(Debug)]
pub enum SetupError {
    /// This host cannot run the configuration.
    Config(Error),
    /// The operating system refused executable memory, which these stubs need.
    ExecutableMemory(std::io::Error),
}

impl From<Error> for SetupError {
    fn from(error: Error) -> Self {
        Self::Config(error)
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Config(error) => error.fmt(f),
            Self::ExecutableMemory(error) => write!(f, "the operating system refused executable memory: {error}"),
        }
    }
}

impl std::error::Error for SetupError {}

impl Subject {
    /// Makes the stubs of `target`.
    ///
    /// # Errors
    /// If this host cannot run them.
    pub fn new(target: Target) -> Result<Self, SetupError> {
        let config = Config { tuning: target.tuning, map_code: !target.prebuilt, ..Config::new(target.tier) };
        if target.abi == Abi::HOST {
            return Ok(Self { target, stubs: Stubs::Registry(Box::new(StubRoutines::new(config)?)) });
        }
        require(!target.prebuilt, "abi", "must be the host's for prebuilt stubs")?;
        // SAFETY: the bytes are not edited, and the configuration has no barrier.
        unsafe { Self::edited(config, target.abi, |_, _| ()) }
    }

    /// Generates stubs for any configuration, lets `edit` change their bytes, and maps them.
    ///
    /// # Errors
    /// If this host cannot run them.
    ///
    /// # Safety
    /// The stubs that are then run must be sound to run, as edited and with that configuration.
    pub unsafe fn edited(config: Config, abi: Abi, edit: impl FnOnce(&Code, &mut [u8])) -> Result<Self, SetupError> {
        let tier = config.tier;
        tier.require_support()?;
        let code = StubGenerator::new(config, abi)?.generate().edited(edit);
        let memory = Executable::new(&code, Owner::Other).map_err(SetupError::ExecutableMemory)?;
        let stubs = Stubs::Mapped(Box::new(code), memory);
        Ok(Self { target: Target { tier, abi, tuning: config.tuning, prebuilt: false }, stubs })
    }

    /// What is under test.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The addresses of a stub's own code. The range is empty on the `portable` tier.
    ///
    /// # Panics
    /// If the configuration has no such stub.
    pub fn extent(&self, stub: Stub) -> std::ops::Range<*const u8> {
        let extent = match &self.stubs {
            Stubs::Registry(routines) => routines.extent(stub),
            Stubs::Mapped(code, memory) => memory.extent(code, stub),
        };
        extent.unwrap_or_else(|| panic!("there is no {stub}"))
    }

    /// Runs each case and compares it with the reference copy. Returns how many there were.
    ///
    /// # Errors
    /// The first case that differs.
    pub fn check(&self, arena: &mut Arena, cases: impl IntoIterator<Item = Case>) -> Result<usize, Failure> {
        let failure = |case| move |mismatch| Failure { target: self.target, case, mismatch };
        let (mut count, mut last) = (0, None);
        for case in cases {
            // SAFETY: `judge` passes the arguments of a valid case, in memory that nothing else uses.
            arena.judge(&case, |arguments| unsafe { self.call(case.stub, arguments) }).map_err(failure(case))?;
            (count, last) = (count + 1, Some(case));
        }
        last.map_or(Ok(()), |case| arena.verify_untouched().map_err(failure(case)))?;
        Ok(count)
    }

    /// Calls a copy or fill with the [arguments](Case::arguments) of a case.
    ///
    /// # Safety
    /// The arguments meet the stub's requirements: its ranges are valid, aligned, and overlap only as it allows.
    pub unsafe fn call(&self, stub: Stub, [a, b, c]: [u64; 3]) -> u64 {
        let (entry, first, second) = (self.extent(stub).start, pointer::<u8>(a as usize), pointer::<u8>(b as usize));
        let context = std::ptr::null_mut::<u8>();
        macro_rules! call {
            (@infer $argument:expr) => { _ };
            ($abi:literal, $($argument:expr),* => $result:ty) => {
                std::mem::transmute::<*const u8, unsafe extern $abi fn($(call!(@infer $argument)),*) -> $result>(entry)($($argument),*)
            };
        }
        macro_rules! call_in {
            ($abi:literal) => {{
                match stub.kind() {
                    Kind::OopFill(_) => call!($abi, first, b, c as usize, context => ()),
                    Kind::OopCopy(..) => return call!($abi, first, second, c as usize, context => i32) as u64,
                    Kind::Fill(Element::Long) => call!($abi, first, b, c as usize => ()),
                    Kind::Fill(Element::Byte | Element::Short | Element::Int) => call!($abi, first, b as u32, c as usize => ()),
                    Kind::UnsafeFill => call!($abi, first, b as usize, c as u8 => ()),
                    Kind::Memset => return call!($abi, first, b as i32, c as usize => *mut u8).addr() as u64,
                    Kind::Memmove => return call!($abi, first, second, c as usize => *mut u8).addr() as u64,
                    Kind::Copy(..) | Kind::UnsafeCopy => return call!($abi, first, second, c as usize => i32) as u64,
                    Kind::Checkcast(_) | Kind::Generic | Kind::SubtypeCheck => panic!("{stub} needs a heap"),
                }
                0
            }};
        }
        // SAFETY: `entry` stays mapped while `self` lives, and each arm gives it the signature of the stub's kind, in
        // the ABI that it was made for. The caller guarantees valid ranges for that stub.
        unsafe {
            match self.target.abi {
                #[cfg(isa = "x86_64")]
                Abi::SysV => call_in!("sysv64"),
                #[cfg(isa = "x86_64")]
                Abi::Win64 => call_in!("win64"),
                #[cfg(not(isa = "x86_64"))]
                _ => call_in!("C"),
            }
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.tier, self.prebuilt) {
            (Tier::Portable, _) => f.pad("portable"),
            (tier, true) => f.pad(&format!("{tier} (prebuilt)")),
            (tier, false) => f.pad(&format!("{tier} ({})", self.abi)),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { target, case, mismatch } = self;
        write!(f, "{} on {target}: {mismatch}, in {case:?} with {target:?}", case.stub)
    }
}

impl std::error::Error for Failure {}

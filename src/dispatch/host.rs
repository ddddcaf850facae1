//! The defaults for the machine that runs this program. `config` is plain data, so it cannot ask the machine itself.

use super::global::GLOBAL;
use crate::config::{Config, Cpu, Error, Tier, Tuning};

impl Tier {
    /// The tier that [suits this processor best](Cpu::best_tier). It ignores the caps.
    pub fn best() -> Self {
        Cpu::host().best_tier()
    }

    /// Every tier that this processor and its operating system enable, lowest first.
    pub fn supported() -> impl Iterator<Item = Self> {
        let cpu = Cpu::host();
        Self::ALL.into_iter().filter(move |&tier| cpu.runs(tier))
    }

    /// Refuses a tier that this host lacks.
    pub(crate) fn require_support(self) -> Result<(), Error> {
        if Cpu::host().runs(self) {
            Ok(())
        } else {
            Err(Error::UnsupportedTier { requested: self, best: Self::best() })
        }
    }
}

impl Tuning {
    /// The tuning for the processor that runs this program.
    pub fn host() -> Self {
        Self::for_cpu(&Cpu::host())
    }
}

impl Config {
    /// `tier`, whatever the caps, tuned for this processor, with 8-byte references, no barrier and no checked stubs.
    pub fn new(tier: Tier) -> Self {
        Self { tier, ..Self::for_cpu(&Cpu::host()) }
    }
}

/// [`Config::new`] with the tier that the free functions use. That is the best one under every cap: the build's,
/// `ARRAYCOPY_TIER`, and the one given to `StubRoutines::init`.
impl Default for Config {
    fn default() -> Self {
        Self::new(GLOBAL.tier())
    }
}

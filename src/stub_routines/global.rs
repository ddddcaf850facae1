//! The start-up step: the one registry that the free functions use once it exists.

use super::{Source, StubRoutines};
use crate::config::{Config, Error, Tier, Tuning};
use crate::dispatch::choose_tier;
use crate::first_wins::FirstWins;
use core::sync::atomic::{AtomicBool, Ordering};

/// The settings that [`StubRoutines::init`] takes for the global registry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The highest tier that may be used. The variable `ARRAYCOPY_TIER` and the flag `--cfg arraycopy_max_tier` may
    /// lower the tier further. The default is the highest tier of this architecture, which rules out nothing.
    pub max_tier: Tier,
    /// The tuning to use, or `None` for the one that suits this processor.
    pub tuning: Option<Tuning>,
    /// Whether executable memory may be mapped. If not, the prebuilt stubs stay in use. The default is that of
    /// [`Config::map_code`].
    pub map_code: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { max_tier: Tier::UNCAPPED, tuning: None, map_code: Config::MAPS_CODE }
    }
}

static REGISTRY: FirstWins<StubRoutines> = FirstWins::new();
/// Whether the free functions use the registry yet. A caller that finds this false points them at it, and so never
/// waits for another caller to do that.
static IN_USE: AtomicBool = AtomicBool::new(false);

impl StubRoutines {
    /// Returns the process's own registry, which has 8-byte references, no barrier and no stubs that check types.
    ///
    /// The first call generates the stubs for this processor, where that is possible. From then on,
    /// [`copy`](crate::copy) and the other free functions call those stubs in place of the prebuilt ones. The free
    /// functions work without this step too.
    ///
    /// That first call allocates, and maps executable memory, but takes no lock of its own. If several threads make it
    /// at once, each generates the stubs, and all of them get the same registry.
    ///
    /// ```
    /// let routines = arraycopy::StubRoutines::global();
    /// println!("{}: {}; {}", routines.tier(), routines.tier_reason(), routines.source());
    /// ```
    pub fn global() -> &'static Self {
        if REGISTRY.get().is_none() {
            offer(Options::default());
        }
        put_to_use()
    }

    /// Makes the global registry, as the first call of [`global`](Self::global) would, but with `options`. You may
    /// copy, or make other registries and heaps, before you call this.
    ///
    /// # Errors
    /// [`Error::AlreadyInitialized`] if `global` or `init` has been called before.
    ///
    /// ```
    /// use arraycopy::{Options, StubRoutines, Tier};
    ///
    /// let routines = StubRoutines::init(Options { max_tier: Tier::Scalar, ..Options::default() })?;
    /// assert!(routines.tier() <= Tier::Scalar);
    /// # Ok::<(), arraycopy::Error>(())
    /// ```
    pub fn init(options: Options) -> Result<&'static Self, Error> {
        if REGISTRY.get().is_none() && offer(options) { Ok(put_to_use()) } else { Err(Error::AlreadyInitialized) }
    }

    /// The global registry's configuration if that registry exists, and otherwise the default. This makes no registry,
    /// so a later [`init`](Self::init) still succeeds.
    #[cfg(all(feature = "jit", target_pointer_width = "64"))]
    pub(crate) fn global_config() -> Config {
        REGISTRY.get().map_or_else(Config::default, |routines| routines.config)
    }
}

/// Makes a registry, and returns whether it became the global one.
#[cold]
fn offer(Options { max_tier, tuning, map_code }: Options) -> bool {
    let (tier, reason) = choose_tier(max_tier);
    let config = Config { tuning: tuning.unwrap_or_else(Tuning::host), map_code, ..Config::new(tier) };
    REGISTRY.offer(StubRoutines::build(config, reason))
}

fn put_to_use() -> &'static StubRoutines {
    let routines = REGISTRY.winner();
    if !IN_USE.load(Ordering::Acquire) {
        if let Source::Prebuilt(_) = routines.source {
            crate::arch::tune_prebuilt(routines.config.tuning, true);
        }
        routines.slots.publish();
        IN_USE.store(true, Ordering::Release);
    }
    routines
}

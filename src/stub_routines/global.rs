//! The one registry behind the free functions, and its lock-free start-up.

use super::{NotGenerated, StubRoutines, TierReason};
use crate::config::{Config, Error, Tier, Tuning};
use core::cell::UnsafeCell;
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicU64, Ordering};

/// What [`StubRoutines::init`] may change about the global registry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The highest tier to use. `ARRAYCOPY_TIER` may lower it further.
    pub max_tier: Tier,
    /// The thresholds, in place of those chosen for this processor.
    pub tuning: Option<Tuning>,
    /// If false, no executable memory is asked for, and the prebuilt stubs serve. Some seccomp filters kill a
    /// process that asks.
    pub map_code: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { max_tier: Tier::Avx512, tuning: None, map_code: true }
    }
}

const UNCLAIMED: u64 = 0;
const READY: u64 = 1;

/// [`UNCLAIMED`], then a [`Claim`], then [`READY`].
static STATE: AtomicU64 = AtomicU64::new(UNCLAIMED);
static REGISTRY: Storage = Storage(UnsafeCell::new(MaybeUninit::uninit()));

struct Storage(UnsafeCell<MaybeUninit<StubRoutines>>);

// SAFETY: only the holder of the claim writes it, and it is read only once the state is `READY`.
unsafe impl Sync for Storage {}

/// The right to make the registry. It names its process, so that a forked child can see that the thread
/// which holds it is gone, and its cap, so that the child can keep it.
#[derive(Clone, Copy)]
struct Claim(u64);

impl Claim {
    fn new(max_tier: Tier) -> Self {
        Self(u64::from(host::process_id()) << 32 | (max_tier as u64) << 8 | 2)
    }

    fn max_tier(self) -> Tier {
        Tier::ALL[usize::from((self.0 >> 8) as u8)]
    }

    fn is_from_this_process(self) -> bool {
        self.0 >> 32 == u64::from(host::process_id())
    }
}

impl StubRoutines {
    /// The registry behind the free functions. The first call makes it; a call meanwhile waits.
    ///
    /// Making it allocates. Call this at start-up if the first copy might otherwise happen in a signal handler or
    /// under an allocator's lock. Do not call it from the global allocator itself, where it would wait for itself.
    ///
    /// ```
    /// let routines = arraycopy::StubRoutines::global();
    /// println!("{}: {}; {}", routines.tier(), routines.tier_reason(), routines.source());
    /// ```
    pub fn global() -> &'static Self {
        loop {
            if let Some(routines) = without_waiting() {
                return routines;
            }
            let state = STATE.load(Ordering::Relaxed);
            if state != READY && !Claim(state).is_from_this_process() {
                // The parent may have forbidden mapping code, and this process cannot know.
                let options = Options { max_tier: Claim(state).max_tier(), tuning: None, map_code: false };
                make(state, options, Some(NotGenerated::Forked));
            }
            host::pause();
        }
    }

    /// Makes the global registry with `options`.
    ///
    /// # Errors
    /// [`Error::AlreadyInitialized`] after any copy, fill or call of [`global`](Self::global).
    ///
    /// ```
    /// use arraycopy::{Options, StubRoutines, Tier};
    ///
    /// let routines = StubRoutines::init(Options { max_tier: Tier::Sse2, ..Options::default() })?;
    /// assert!(routines.tier() <= Tier::Sse2);
    /// # Ok::<(), arraycopy::Error>(())
    /// ```
    pub fn init(options: Options) -> Result<&'static Self, Error> {
        if make(UNCLAIMED, options, None) { Ok(Self::global()) } else { Err(Error::AlreadyInitialized) }
    }
}

/// The global registry, which this makes if nothing has begun to. `None` while it is being made.
pub(crate) fn without_waiting() -> Option<&'static StubRoutines> {
    if STATE.load(Ordering::Relaxed) == UNCLAIMED {
        make(UNCLAIMED, Options::default(), None);
    }
    // SAFETY: `READY` is stored after the registry is written, and it is never written again.
    (STATE.load(Ordering::Acquire) == READY).then(|| unsafe { (*REGISTRY.0.get()).assume_init_ref() })
}

/// Makes and publishes the registry, if the state is still `expected`. Returns whether it was.
#[cold]
fn make(expected: u64, options: Options, not_generated: Option<NotGenerated>) -> bool {
    let claim = Claim::new(options.max_tier);
    if STATE.compare_exchange(expected, claim.0, Ordering::Acquire, Ordering::Relaxed).is_err() {
        return false;
    }
    let best = Config::default();
    let (tier, reason) = choose_tier(best.tier, options.max_tier, host::tier_variable());
    let config = Config { tier, tuning: options.tuning.unwrap_or(best.tuning), map_code: options.map_code, ..best };
    let routines = StubRoutines::build(config, reason, not_generated);
    // If this very thread forked meanwhile, from the allocator, the child may have taken over the claim.
    if STATE.load(Ordering::Relaxed) == claim.0 {
        // SAFETY: this thread holds the claim, and nothing reads the registry before `READY`.
        unsafe { (*REGISTRY.0.get()).write(routines) }.slots.publish();
        STATE.store(READY, Ordering::Release);
    }
    true
}

fn choose_tier(best: Tier, max_tier: Tier, variable: Option<Result<Tier, Error>>) -> (Tier, TierReason) {
    match variable {
        Some(Err(_)) => (Tier::Portable, TierReason::UnknownInEnvironment),
        Some(Ok(cap)) if cap < best.min(max_tier) => (cap, TierReason::CappedByEnvironment),
        _ if max_tier < best => (max_tier, TierReason::CappedByInit),
        _ => (best, TierReason::Best),
    }
}

#[cfg(feature = "jit")]
mod host {
    use crate::config::{Error, Tier};
    pub use std::thread::yield_now as pause;

    pub fn process_id() -> u32 {
        if cfg!(unix) { std::process::id() } else { 0 }
    }

    /// An empty value counts as none.
    pub fn tier_variable() -> Option<Result<Tier, Error>> {
        let value = std::env::var_os("ARRAYCOPY_TIER")?;
        Some(value.to_string_lossy().trim()).filter(|name| !name.is_empty()).map(str::parse)
    }
}

#[cfg(not(feature = "jit"))]
mod host {
    use crate::config::{Error, Tier};
    pub use core::hint::spin_loop as pause;

    pub fn process_id() -> u32 {
        0
    }

    pub fn tier_variable() -> Option<Result<Tier, Error>> {
        None
    }
}

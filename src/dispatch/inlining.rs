//! Which sizes each tier moves at the call site.
//!
//! Short copies and fills of exclusive memory are plain Rust, and are inlined on every tier. The rest need vector
//! instructions, or touch an element twice, which the `portable` and `scalar` tiers promise not to do. So those first
//! compare their size with a limit that follows from the tier.

use crate::arch::moves::Moves;
use crate::arch::size_classes::{SHORT, SHORT_FILL};
use crate::arch::{MEDIUM, Shared};
use crate::config::Tier;

/// Whether shared memory gets moves at the call site, with no test of the tier, where those suit every tier. One move
/// of an aligned element is such a case. A build that is capped at `portable` keeps to Rust, for a sanitizer to see.
pub(crate) const MOVES_ON_EVERY_TIER: bool = Shared::<u8>::EXIST && !matches!(Tier::BUILD_CAP, Tier::Portable);

/// A number of bytes. A call that is shorter gets moves at the call site.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    /// For shared copies, and for exclusive ones that are not short.
    Copy,
    /// For shared fills.
    Fill,
}

impl Limit {
    pub(super) const ALL: [Self; 2] = [Self::Copy, Self::Fill];
    /// The value of a global limit until the first call has chosen the tier. No size is under it.
    pub(super) const UNSET: usize = 0;

    /// The value on `tier`.
    #[inline]
    pub(super) const fn on(self, tier: Tier) -> usize {
        // An empty call touches none of the caller's memory, so every tier inlines it.
        const ONLY_EMPTY: usize = 1;
        match (self, tier) {
            (_, Tier::Portable | Tier::Scalar) => ONLY_EMPTY,
            (Self::Copy, Tier::Avx2 | Tier::Avx512) if MEDIUM.end > SHORT => MEDIUM.end,
            (Self::Copy, _) => SHORT + 1,
            (Self::Fill, _) => SHORT_FILL + 1,
        }
    }

    /// The greatest value on any tier.
    #[inline]
    pub(super) const fn greatest(self) -> usize {
        self.on(Tier::Avx2)
    }
}

const _: () = {
    let mut pair = 0;
    while pair < Limit::ALL.len() * Tier::ALL.len() {
        let (limit, tier) = (Limit::ALL[pair / Tier::ALL.len()], Tier::ALL[pair % Tier::ALL.len()]);
        // `Slots::inlines` tells the compiler to assume this.
        assert!(limit.on(tier) <= limit.greatest());
        // A first call replaces any global limit that is unset, so it would undo a cap whose limit looked the same.
        assert!(limit.on(tier) != Limit::UNSET);
        pair += 1;
    }
};

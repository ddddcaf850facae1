//! What the test binaries share. Two variables trim them for slow emulators:
//!
//! - `TEST_TIER=avx512` tests that tier alone, and fails if the host lacks it.
//! - `TEST_STRIDE=n` runs every `n`th case of the long families, and says that timing means nothing here.

#![allow(dead_code, reason = "each test binary uses a part")]

use arraycopy::Tier;

/// The tiers to test.
pub fn tiers() -> Vec<Tier> {
    match std::env::var("TEST_TIER") {
        Ok(name) => vec![name.parse().unwrap()],
        Err(_) => Tier::supported().collect(),
    }
}

/// Those of them that are machine code.
pub fn generated_tiers() -> Vec<Tier> {
    tiers().into_iter().filter(|&tier| tier != Tier::Portable).collect()
}

pub fn stride() -> usize {
    std::env::var("TEST_STRIDE").map_or(1, |stride| stride.parse().unwrap())
}

pub fn is_emulated() -> bool {
    stride() > 1
}

/// Every form of each tier to test.
#[cfg(feature = "check")]
pub fn subjects(tiers: Vec<Tier>) -> impl Iterator<Item = arraycopy::check::Subject> {
    use arraycopy::check::{Subject, Target};
    tiers.into_iter().flat_map(Target::all_of).map(|target| Subject::new(target).unwrap())
}

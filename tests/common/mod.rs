//! What the test binaries share. Two variables trim them for slow emulators:
//!
//! - `TEST_TIER=avx512` tests that tier alone, and fails if the host lacks it.
//! - `TEST_STRIDE=n` runs every `n`th case of the long families, and says that timing means nothing here.
//!
//! With `TEST_NO_SKIP` set, as in CI, a test that cannot run fails.

#![allow(dead_code, reason = "each test binary uses a part")]

use arraycopy::Tier;

/// The tiers to test.
pub fn tiers() -> Vec<Tier> {
    match std::env::var("TEST_TIER") {
        Ok(name) => vec![name.parse().unwrap()],
        Err(_) => Tier::supported().collect(),
    }
}

/// Those of them that the generator emits.
pub fn generated_tiers() -> Vec<Tier> {
    tiers().into_iter().filter(|tier| Tier::GENERATED.contains(tier)).collect()
}

pub fn stride() -> usize {
    std::env::var("TEST_STRIDE").map_or(1, |stride| stride.parse().unwrap())
}

pub fn is_emulated() -> bool {
    stride() > 1
}

/// Says that the rest of a test cannot run here.
#[track_caller]
pub fn skip(why: &str) {
    assert!(std::env::var_os("TEST_NO_SKIP").is_none(), "cannot run: {why}");
    leave_out(why);
}

/// Says that the rest of a test does not apply to this emulator or target. That is no failure, even in CI.
#[track_caller]
pub fn leave_out(why: &str) {
    use std::io::Write;
    // The harness would hide `eprintln!`.
    _ = writeln!(std::io::stderr(), "SKIPPED {}: {why}", std::panic::Location::caller());
}

/// Whether two threads can really race here. If not, it says so. An emulator is not expected to.
#[track_caller]
pub fn can_race() -> bool {
    let has_two_cores = std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
    if is_emulated() {
        leave_out("an emulator cannot race two threads");
    } else if !has_two_cores {
        skip("a race needs two cores");
    }
    has_two_cores && !is_emulated()
}

/// Every form of each tier to test.
#[cfg(feature = "check")]
pub fn subjects(tiers: Vec<Tier>) -> impl Iterator<Item = arraycopy::check::Subject> {
    use arraycopy::check::{Subject, Target};
    tiers.into_iter().flat_map(Target::all_of).map(|target| Subject::new(target).unwrap())
}

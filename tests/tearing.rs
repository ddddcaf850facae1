//! A second thread races each stub, and accepts only whole elements.

mod common;

use arraycopy::check::{Arena, Case, cases, tearing};
use arraycopy::{Config, Stub, StubRoutines, Tier};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(20);

#[test]
#[should_panic(expected = "cannot be raced")]
fn a_misaligned_source_is_refused() {
    _ = tearing::race(&mut Arena::new(), Case::new(Stub::UnsafeSetmemory, 61, 4096, 8), Instant::now(), |_| ());
}

#[test]
fn a_call_that_panics_ends_the_race_and_leaves_the_arena_clean() {
    let (mut arena, case) = (Arena::new(), Case::new(Stub::JintFill, 0, 4096, 8));
    // Waiting for this deadline would be a hang.
    let deadline = Instant::now() + 1000 * PATIENCE;
    let race = std::panic::AssertUnwindSafe(|| tearing::race(&mut arena, case, deadline, |_| panic!("on purpose")));
    assert!(std::panic::catch_unwind(race).is_err());
    assert_eq!(arena.verify_untouched(), Ok(()));
}

/// One test, so that the race has the cores to itself. The control comes first: it shows that a race is seen here.
#[test]
fn a_bytewise_copy_is_caught_and_no_stub_is() {
    if !common::can_race() {
        return;
    }
    let mut arena = Arena::new();
    let portable = StubRoutines::new(Config::new(Tier::Portable)).unwrap();
    let (copy, fill) = (portable.jbyte_arraycopy(), portable.jbyte_fill());
    for (stub, width) in [(Stub::JshortArraycopy, 2), (Stub::JintArraycopy, 4), (Stub::JlongFill, 8)] {
        let case = Case::new(stub, 1000, 3000, 120);
        // SAFETY: the ranges are the case's. The mixed-size race is the point of the control.
        let bytewise = |[a, b, count]: [u64; 3]| unsafe {
            let bytes = count as usize * width;
            if case.fills() { fill(a as _, b as u32, bytes) } else { _ = copy(a as _, b as _, bytes) }
        };
        // Each try is as long as a stub's race.
        let deadline = Instant::now() + PATIENCE;
        while tearing::race(&mut arena, case, deadline, bytewise).is_ok() {
            assert!(Instant::now() < deadline, "the control for {stub} is not caught");
        }
    }

    // The best tier goes first, in case time runs out.
    let deadline = Instant::now() + 2 * PATIENCE;
    for subject in common::subjects(common::tiers().into_iter().rev().collect()) {
        for stub in cases::stubs() {
            let verdict = tearing::check(&subject, &mut arena, stub, deadline);
            if !verdict.unwrap_or_else(|torn| panic!("{}: {torn}", subject.target())) {
                return common::skip("this machine is too busy to run two threads at once");
            }
        }
    }
}

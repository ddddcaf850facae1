//! The differential cases and the race, through the public functions: moves at the call site, slots and stubs.

mod common;
#[path = "common/every_tier.rs"]
mod every_tier;
#[path = "common/functions.rs"]
mod functions;

use arraycopy::check::{Arena, Case, cases, tearing};
use arraycopy::{Options, StubRoutines};
use every_tier::on_every_tier;
use std::time::{Duration, Instant};

fn match_the_reference() {
    let mut arena = Arena::new();
    for function in functions::all().into_iter().chain(functions::recovering()) {
        let like = function.like;
        // Every case of the sizes that have moves at the call site, and a sample of those that only a stub sees.
        // Emulators are slow even to list them.
        let is_short = |case: &Case| case.bytes <= 136;
        let exhaustive = cases::alignments(like).take_while(is_short).chain(cases::overlaps(like).take_while(is_short));
        let short = exhaustive
            .take(if common::is_emulated() { 0 } else { usize::MAX })
            .chain(cases::edges(like).take_while(is_short));
        let all = short.chain(cases::thresholds(like, cases::LOW_THRESHOLDS)).chain(cases::random(like, 1).take(2000));
        for case in all.filter(|case| function.takes(case)).step_by(common::stride().min(5)) {
            // SAFETY: `judge` passes the arguments of a valid case.
            let verdict = arena.judge(&case, |[a, b, c]| unsafe { (function.call)(a, b, c) });
            assert_eq!(verdict, Ok(()), "{function} in {case:?}");
        }
        assert_eq!(arena.verify_untouched(), Ok(()), "{function}");
    }
}

fn split_no_element() {
    if !common::can_race() {
        return;
    }
    let (mut arena, deadline) = (Arena::new(), Instant::now() + Duration::from_secs(40));
    for function in functions::racing() {
        // Only a conversion does more than call a stub with longer ranges.
        let longest = if function.name.contains("convert") { functions::ROUND_TRIP_BYTES } else { 200 };
        for case in tearing::cases(function.like).filter(|case| case.bytes <= longest && function.takes(case)) {
            // SAFETY: the cases are valid, and these functions may race with atomics of their unit.
            match tearing::race(&mut arena, case, deadline, |[a, b, c]| unsafe { _ = (function.call)(a, b, c) }) {
                Ok(true) => {}
                Ok(false) => return common::skip("this machine is too busy to run two threads at once"),
                Err(torn) => panic!("{function}: {torn}"),
            }
        }
    }
}

fn with_and_without_the_start_up_step() {
    match_the_reference();
    split_no_element();
    StubRoutines::init(Options { tuning: Some(cases::LOW_THRESHOLDS), ..Options::default() }).unwrap();
    match_the_reference();
    split_no_element();
}

/// One test, because the start-up step is for the whole process, and so that the race has the cores to itself.
#[test]
fn every_function_is_right_on_every_tier() {
    on_every_tier(with_and_without_the_start_up_step);
}

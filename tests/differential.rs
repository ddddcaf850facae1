//! Every stub, on every tier and in both ABIs, against the reference copy and between guard pages.

mod common;

use arraycopy::check::{Arena, Case, Subject, Target, cases};
use arraycopy::config::Abi;
use arraycopy::{Config, Stub, StubRoutines, Tuning};

fn check_all<I: Iterator<Item = Case>>(family: impl Fn(Stub) -> I) {
    let (mut arena, subjects, mut count) = (Arena::new(), common::subjects(common::tiers()).collect::<Vec<_>>(), 0);
    for stub in cases::stubs() {
        // On an emulator, listing the cases takes longer than running a sample. Each stub gets another sample.
        let sample: Vec<Case> = family(stub).skip(stub as usize % common::stride()).step_by(common::stride()).collect();
        for subject in &subjects {
            count += subject.check(&mut arena, sample.iter().copied()).unwrap_or_else(|failure| panic!("{failure}"));
        }
    }
    assert!(count > 0);
}

#[test]
fn every_small_size_at_every_alignment() {
    check_all(cases::alignments);
}

#[test]
fn every_small_size_at_every_overlap() {
    check_all(cases::overlaps);
}

#[test]
fn every_small_size_against_guard_pages() {
    check_all(cases::edges);
}

#[test]
fn both_sides_of_every_threshold() {
    check_all(|stub| cases::thresholds(stub, cases::LOW_THRESHOLDS));
}

#[test]
fn random_calls() {
    check_all(|stub| cases::random(stub, stub as u64).take(5000));
}

#[test]
#[cfg_attr(not(isa = "x86_64"), ignore = "only generated tiers have a tuning")]
fn no_tuning_gives_a_wrong_copy() {
    let (mut rng, mut arena, tiers) = (fastrand::Rng::with_seed(1), Arena::new(), common::generated_tiers());
    if tiers.is_empty() {
        return common::skip("no tier under test has a tuning");
    }
    for seed in (0..400).step_by(common::stride()) {
        let mut threshold = || {
            let ordinary = rng.usize(..8192);
            rng.choice([
                0,
                1,
                ordinary,
                ordinary,
                1 << 31,
                1 << 40_u32.min(usize::BITS - 1),
                usize::MAX - 1,
                Tuning::NEVER,
            ])
        };
        let [rep_from, non_temporal_from, fill_rep_from, fill_non_temporal_from, aliasing_window] =
            [(); 5].map(|()| threshold().unwrap());
        let tuning = Tuning { rep_from, non_temporal_from, fill_rep_from, fill_non_temporal_from, aliasing_window };
        let target = Target { tuning, abi: rng.choice(Abi::ALL).unwrap(), ..Target::new(*rng.choice(&tiers).unwrap()) };
        let cases = cases::stubs().flat_map(|stub| cases::random(stub, seed).take(40));
        Subject::new(target).unwrap().check(&mut arena, cases).unwrap_or_else(|failure| panic!("{failure}"));
    }
}

#[test]
fn a_zero_count_uses_neither_pointer() {
    for subject in common::subjects(common::tiers()) {
        for stub in cases::stubs() {
            for address in [0, 8, 4088, 1 << 63, u64::MAX - 15] {
                let case = Case::new(stub, 0, 8, 0);
                // SAFETY: with a count of zero, any aligned address keeps the contract.
                let result = unsafe { subject.call(stub, case.arguments(address)) };
                let returns_to = matches!(stub, Stub::Memmove | Stub::Memset);
                assert_eq!(
                    result,
                    if returns_to { (address + 8) as usize as u64 } else { 0 },
                    "{stub} on {}",
                    subject.target()
                );
            }
        }
    }
}

/// An arena is too small for the thresholds that the host and the prebuilt stubs really use.
#[test]
fn sizes_past_the_real_thresholds() {
    let Tuning { non_temporal_from, fill_non_temporal_from, .. } = Tuning::host();
    let count = non_temporal_from.max(fill_non_temporal_from % Tuning::NEVER) / 4 + 1001;
    let source: Vec<u32> = (0..count as u32).collect();
    for tier in common::tiers() {
        for map_code in [true, false] {
            let routines = StubRoutines::new(Config { map_code, ..Config::new(tier) }).unwrap();
            let mut memory = vec![7; count + 2];
            routines.copy(&source, &mut memory[1..=count]);
            assert!(memory[1..=count] == source && [memory[0], memory[count + 1]] == [7, 7], "copy on {tier}");
            routines.copy_within(&mut memory, 1..=count, 0);
            assert!(memory[..count] == source, "shift on {tier}");
            routines.fill(&mut memory[1..=count], 9);
            assert!(memory[1..=count].iter().all(|&value| value == 9), "fill on {tier}");
            assert_eq!([memory[0], memory[count + 1]], [0, 7], "fill on {tier}");
        }
    }
}

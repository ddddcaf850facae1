//! Any stub, tier, ABI, tuning, length, offsets and overlap, against the reference copy and between guard pages.

#![no_main]

use arbitrary::Arbitrary;
use arraycopy::check::{Arena, Case, Subject, Target, cases};
use arraycopy::{Tier, Tuning};
use std::sync::{LazyLock, Mutex};

static TARGETS: LazyLock<Vec<Target>> = LazyLock::new(|| Tier::supported().flat_map(Target::all_of).collect());
static ARENA: LazyLock<Mutex<Arena>> = LazyLock::new(Mutex::default);

#[derive(Arbitrary, Debug)]
struct Input {
    target: u8,
    thresholds: [Number; 5],
    calls: Vec<Call>,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Number {
    Small(u8),
    Medium(u16),
    /// Near zero from either side, so an offset is at one of the guard pages.
    Edge(i8),
    Any(usize),
}

#[derive(Arbitrary, Debug)]
struct Call {
    stub: u8,
    from: Number,
    to: Result<Number, i16>,
    bytes: Number,
    value: u64,
}

impl Number {
    fn get(self) -> usize {
        match self {
            Self::Small(number) => number.into(),
            Self::Medium(number) => usize::from(number) >> (number % 6),
            Self::Edge(number) => number as usize,
            Self::Any(number) => number,
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    let target = TARGETS[usize::from(input.target) % TARGETS.len()];
    let [rep_from, non_temporal_from, fill_rep_from, fill_non_temporal_from, aliasing_window] =
        input.thresholds.map(Number::get);
    let subject = Subject::new(Target {
        tuning: Tuning {
            rep_from,
            non_temporal_from,
            fill_rep_from,
            fill_non_temporal_from,
            aliasing_window,
            ..target.tuning
        },
        ..target
    });
    let cases = input.calls.iter().map(|call| {
        let (stub, from) = (cases::stubs().cycle().nth(call.stub.into()).unwrap(), call.from.get() % Arena::SIZE);
        let to = call
            .to
            .map_or_else(|distance| from.saturating_add_signed(isize::from(distance) >> (distance & 7)), Number::get);
        Case { stub, from, to, bytes: call.bytes.get() % Arena::SIZE, value: call.value }.made_valid()
    });
    subject.unwrap().check(&mut ARENA.lock().unwrap(), cases).unwrap_or_else(|failure| panic!("{failure}"));
});

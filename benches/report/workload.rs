//! Sequences of calls, and the conditions that they run under.

use crate::timing::{self, TimedCall, size_text};
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    /// The calls are independent, and use the same few pages.
    Cached,
    /// Each call waits for a read of the first byte that the last one wrote.
    ReadAtOnce,
    /// Each call is on pages chosen at random, from far more than the cache holds.
    Cold,
    /// As `Cached`, but source and destination are in one buffer.
    Overlapping,
}

impl Condition {
    /// What it adds to a name.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Cached | Self::Overlapping => "",
            Self::ReadAtOnce => ", read",
            Self::Cold => ", cold",
        }
    }
}

#[derive(Clone)]
pub struct Workload {
    name: String,
    pub calls: Vec<TimedCall>,
    pub condition: Condition,
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, self.condition.suffix())
    }
}

impl Workload {
    fn new(name: impl Into<String>, calls: Vec<TimedCall>) -> Self {
        Self { name: name.into(), calls, condition: Condition::Cached }
    }

    /// One size, between two offsets from the start of a page.
    pub fn placed(from: u16, to: u16, bytes: usize) -> Self {
        Self::new(size_text(bytes), timing::repeated(from, to, bytes))
    }

    /// One size, aligned as an allocator would.
    pub fn repeated(bytes: usize) -> Self {
        Self::placed(16, 2096, bytes)
    }

    /// Each of `sizes` equally often, in a random order.
    pub fn uniform(sizes: impl Iterator<Item = usize>) -> Self {
        Self::new("uniform", timing::drawn(&sizes.map(|bytes| (bytes, 1.0)).collect::<Vec<_>>()))
    }

    pub fn named(self, name: impl ToString) -> Self {
        Self { name: name.to_string(), ..self }
    }

    pub fn under(&self, condition: Condition) -> Self {
        Self { condition, ..self.clone() }
    }
}

/// The columns that every interface is timed on.
pub fn standard() -> Vec<Workload> {
    use Condition::{Cached, Cold, ReadAtOnce};
    let mix = Workload::new("mix", timing::drawn(&timing::production_mix()));
    let bursts = Workload::new("bursts", bursts(&mix.calls));
    let plan: [(Workload, &[Condition]); 9] = [
        (mix, &[Cached, ReadAtOnce, Cold]),
        (bursts, &[Cached, ReadAtOnce]),
        (Workload::repeated(24), &[Cached, ReadAtOnce]),
        (Workload::repeated(96), &[Cached, ReadAtOnce, Cold]),
        (Workload::repeated(312), &[Cached]),
        (Workload::repeated(1536), &[Cached, Cold]),
        (Workload::repeated(48 << 10), &[Cached]),
        (Workload::repeated(3 << 20), &[Cached]),
        (Workload::repeated(48 << 20), &[Cached]),
    ];
    plan.iter().flat_map(|(workload, conditions)| conditions.iter().map(|&each| workload.under(each))).collect()
}

/// Calls as a program makes them: a few dozen loops, each with its own habits of size, run in bursts.
fn bursts(mix: &[TimedCall]) -> Vec<TimedCall> {
    let mut rng = fastrand::Rng::with_seed(7);
    let loops: Vec<&[TimedCall]> = mix.chunks(6).take(48).map(|habits| &habits[..rng.usize(1..=6)]).collect();
    let mut calls = vec![];
    while calls.len() < mix.len() {
        let habits = rng.choice(&loops).unwrap();
        let turns = habits.iter().cycle().take(rng.usize(1..200));
        // One call in eight breaks the habit.
        calls.extend(turns.map(|&usual| if rng.u8(..8) == 0 { *rng.choice(mix).unwrap() } else { usual }));
    }
    calls
}

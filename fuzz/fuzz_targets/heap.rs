//! Sequences of safe `Heap` calls against a plain Rust model.

#![no_main]

#[path = "../../tests/common/heap_model.rs"]
mod heap_model;

use arraycopy::Tier;
use std::sync::LazyLock;

static TIERS: LazyLock<Vec<Tier>> = LazyLock::new(|| Tier::supported().collect());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let [tier, program @ ..] = input {
        heap_model::run(TIERS[usize::from(*tier) % TIERS.len()], &mut program.iter().copied());
    }
});

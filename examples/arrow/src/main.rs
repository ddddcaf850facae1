//! Checks `take` and `filter` on `varlen::gather` against arrow-rs. With `--release`, it then times both.

mod kernels;

use arraycopy::varlen::GatherError;
use arrow_array::{Array, BooleanArray, StringArray, UInt32Array, cast::AsArray};
use arrow_buffer::NullBuffer;
use fastrand::Rng;
use std::hint::black_box;
use std::time::Instant;

/// The rows of one call, as in a query engine.
const BATCH: usize = 8192;

/// `percent` of `rows` are null.
fn nulls(rng: &mut Rng, rows: usize, percent: u8) -> Option<NullBuffer> {
    (percent > 0).then(|| (0..rows).map(|_| rng.u8(..100) >= percent).collect())
}

/// Strings of up to `longest` letters, a few of them outside ASCII. The nulls hide strings too.
fn column(rng: &mut Rng, rows: usize, longest: usize, null_percent: u8) -> StringArray {
    let letter = |rng: &mut Rng| if rng.u8(..50) == 0 { 'é' } else { rng.lowercase() };
    let strings = (0..rows).map(|_| (0..rng.usize(..=longest)).map(|_| letter(rng)).collect::<String>());
    let (offsets, values, _) = StringArray::from_iter_values(strings).into_parts();
    StringArray::new(offsets, values, nulls(rng, rows, null_percent))
}

/// Random rows below `rows`. The index under a null is out of range.
fn indices(rng: &mut Rng, count: usize, rows: usize, null_percent: u8) -> UInt32Array {
    let nulls = nulls(rng, count, null_percent);
    let is_null = |at| nulls.as_ref().is_some_and(|nulls| nulls.is_null(at));
    UInt32Array::new((0..count).map(|at| if is_null(at) { u32::MAX } else { rng.u32(..rows as u32) }).collect(), nulls)
}

fn predicate(rng: &mut Rng, rows: usize, kept_percent: u8, null_percent: u8) -> BooleanArray {
    BooleanArray::new((0..rows).map(|_| rng.u8(..100) < kept_percent).collect(), nulls(rng, rows, null_percent))
}

fn check(rng: &mut Rng) {
    let null_percent = |rng: &mut Rng| [0, 0, 10, 100][rng.usize(..4)];
    for _ in 0..300 {
        let (skipped, rows, count, longest) = (rng.usize(..9), rng.usize(1..300), rng.usize(..300), rng.usize(..200));
        let percents = [null_percent(rng), null_percent(rng), null_percent(rng), rng.u8(..=100)];
        let column = column(rng, skipped + rows, longest, percents[0]).slice(skipped, rows);
        let (indices, keep) = (indices(rng, count, rows, percents[1]), predicate(rng, rows, percents[3], percents[2]));
        for (ours, theirs) in [
            (kernels::take(&column, &indices), arrow_select::take::take(&column, &indices, None)),
            (kernels::filter(&column, &keep), arrow_select::filter::filter(&column, &keep)),
        ] {
            let ours = ours.unwrap();
            ours.to_data().validate_full().unwrap();
            assert_eq!(&ours, theirs.unwrap().as_string::<i32>());
        }
        let past_the_end = kernels::take(&column, &vec![rows as u32].into());
        assert_eq!(past_the_end, Err(GatherError::IndexOutOfRange { position: 0 }));
    }
    println!("take and filter agree with arrow-rs");
}

/// Prints how long each kernel takes on all of `inputs`: the best of several turns.
fn race<I, A, B>(name: &str, inputs: &[I], ours: impl Fn(&I) -> A, theirs: impl Fn(&I) -> B) {
    fn microseconds<I, R>(inputs: &[I], kernel: impl Fn(&I) -> R) -> f64 {
        let start = Instant::now();
        inputs.iter().for_each(|input| drop(black_box(kernel(input))));
        start.elapsed().as_secs_f64() * 1e6 / inputs.len() as f64
    }
    let turns = (0..15).map(|_| (microseconds(inputs, &ours), microseconds(inputs, &theirs)));
    let (ours, theirs) = turns.reduce(|best, turn| (best.0.min(turn.0), best.1.min(turn.1))).unwrap();
    println!("  {name:18} {ours:9.1} {theirs:9.1} {:7.2}x", theirs / ours);
}

fn time(rng: &mut Rng) {
    const BATCHES: usize = 16;
    println!("\n{:20} {:>9} {:>9} {:>8}", "µs a batch", "varlen", "arrow-rs", "speed");
    for (longest, null_percent) in [(12, 0), (12, 10), (72, 0), (72, 10), (200, 0)] {
        println!("0 to {longest} letters, {null_percent}% null");
        let column = column(rng, BATCHES * BATCH, longest, null_percent);
        let batches: Vec<_> = (0..BATCHES).map(|_| indices(rng, BATCH, column.len(), 0)).collect();
        race(
            "take",
            &batches,
            |indices| kernels::take(&column, indices).unwrap(),
            |indices| arrow_select::take::take(&column, indices, None).unwrap(),
        );
        for kept in [10, 50, 95] {
            let batch = |batch| (column.slice(batch * BATCH, BATCH), predicate(rng, BATCH, kept, 0));
            race(
                &format!("filter, {kept}% kept"),
                &(0..BATCHES).map(batch).collect::<Vec<_>>(),
                |(column, keep)| kernels::filter(column, keep).unwrap(),
                |(column, keep)| arrow_select::filter::filter(column, keep).unwrap(),
            );
        }
    }
}

fn main() {
    let rng = &mut Rng::with_seed(1);
    check(rng);
    if !cfg!(debug_assertions) {
        time(rng);
    }
}

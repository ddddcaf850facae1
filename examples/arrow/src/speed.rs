//! Times each kernel beside that of arrow-rs, on many shapes of input. Every figure is arrow-rs's time over ours.

use crate::{inputs, kernels};
use arrow_array::{Array, BooleanArray, StringArray, UInt32Array};
use fastrand::Rng;
use std::hint::black_box;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

/// The rows of one call, as in a query engine.
const BATCH: usize = 8192;
/// Each figure is over this many different inputs, so that the processor cannot learn their branches.
const BATCHES: usize = 16;

/// The lengths of the strings, in bytes: a column of the table for each.
const LENGTHS: [RangeInclusive<usize>; 6] = [0..=12, 0..=72, 0..=200, 0..=1000, 16..=16, 0..=0];

pub fn all(rng: &mut Rng) {
    let headings = LENGTHS.map(|lengths| match lengths.into_inner() {
        (shortest, longest) if shortest == longest => format!("{longest} B"),
        (shortest, longest) => format!("{shortest} to {longest} B"),
    });
    println!("\n| Kernel | Input | {} |\n|---|---|{}", headings.join(" | "), "--:|".repeat(LENGTHS.len()));
    let mut table = Table { rng, kernels: vec![] };

    table.row("take", "Random rows", |rng, lengths| random_take(rng, lengths, BATCHES * BATCH, 0.0, 0.0));
    table.row("take", "A dictionary of 7", |rng, lengths| random_take(rng, lengths, 7, 0.0, 0.0));
    table.row("take", "A dictionary of 1,000", |rng, lengths| random_take(rng, lengths, 1000, 0.0, 0.0));
    table.row("take", "The last of 1,000, mostly", |rng, lengths| {
        let column = inputs::column(rng, 1000, lengths, 0.0);
        take(&column, || (0..BATCH).map(|_| if rng.u8(..100) == 0 { rng.u32(..1000) } else { 999 }).collect())
    });
    table.row("take", "16 rows a call", |rng, lengths| {
        take(&inputs::column(rng, BATCH, lengths, 0.0), || inputs::indices(rng, 16, BATCH, 0.0))
    });
    for (rows, indices) in
        [(10.0, 0.0), (50.0, 0.0), (99.0, 0.0), (0.0, 10.0), (0.0, 95.0), (0.0, 99.0), (50.0, 50.0), (99.0, 10.0)]
    {
        let input = format!("{rows}% of rows, {indices}% of indices");
        table.row("take with nulls", &input, |rng, lengths| random_take(rng, lengths, BATCHES * BATCH, rows, indices));
    }
    table.row("take with nulls", "A dictionary of 7, 10% of indices", |rng, lengths| {
        random_take(rng, lengths, 7, 0.0, 10.0)
    });

    for (kept, null) in [0.0, 0.1, 1.0, 10.0, 50.0, 85.0, 95.0, 100.0]
        .map(|kept| (kept, 0.0))
        .into_iter()
        .chain([(50.0, 10.0), (50.0, 99.0)])
    {
        table.row("filter", &format!("{kept}% kept, {null}% null"), |rng, lengths| {
            filter(&inputs::column(rng, BATCHES * BATCH, lengths, null), || inputs::predicate(rng, BATCH, kept, 0.0))
        });
    }
    table.row("filter", "85% kept, in one run", |rng, lengths| {
        filter(&inputs::column(rng, BATCHES * BATCH, lengths, 0.0), || inputs::range(rng, BATCH, BATCH * 85 / 100))
    });
    table.row("filter", "All but one kept", |rng, lengths| {
        let all_but = |dropped| (0..BATCH).map(|row| row != dropped).collect::<Vec<_>>().into();
        filter(&inputs::column(rng, BATCHES * BATCH, lengths, 0.0), || all_but(rng.usize(..BATCH)))
    });

    for null in [0.0, 10.0, 50.0, 99.0] {
        table.row("interleave", &format!("8 columns, {null}% null"), |rng, lengths| {
            interleave(rng, lengths, BATCH, null)
        });
    }
    table.row("interleave", "8 columns of 3 rows", |rng, lengths| interleave(rng, lengths, 3, 0.0));
    table.summarise();
}

/// Prints the rows as Markdown, and remembers each kernel's figures.
struct Table<'a> {
    rng: &'a mut Rng,
    kernels: Vec<(&'static str, Vec<f64>)>,
}

impl Table<'_> {
    fn row(&mut self, kernel: &'static str, input: &str, cell: impl Fn(&mut Rng, RangeInclusive<usize>) -> f64) {
        let ratios = LENGTHS.map(|lengths| cell(self.rng, lengths));
        println!("| {kernel:15} | {input:28} | {} |", ratios.map(|ratio| format!("{ratio:5.2}")).join(" | "));
        match self.kernels.last_mut() {
            Some((last, all)) if *last == kernel => all.extend(ratios),
            _ => self.kernels.push((kernel, ratios.into())),
        }
    }

    fn summarise(self) {
        println!();
        for (kernel, mut ratios) in self.kernels {
            ratios.sort_by(f64::total_cmp);
            let (count, least, most) = (ratios.len(), ratios[0], ratios[ratios.len() - 1]);
            let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / count as f64).exp();
            println!(
                "{kernel}: {mean:.1} times arrow-rs (geometric mean of {count} shapes, from {least:.2} to {most:.2})"
            );
        }
    }
}

fn random_take(rng: &mut Rng, lengths: RangeInclusive<usize>, rows: usize, null_rows: f64, null_indices: f64) -> f64 {
    take(&inputs::column(rng, rows, lengths, null_rows), || inputs::indices(rng, BATCH, rows, null_indices))
}

fn take(column: &StringArray, indices: impl FnMut() -> UInt32Array) -> f64 {
    // Small calls need more inputs to keep their branches unpredictable.
    let mut rows = 0;
    let is_needed = |indices: &UInt32Array| {
        rows += indices.len();
        rows <= BATCHES * BATCH
    };
    race(
        &std::iter::repeat_with(indices).take_while(is_needed).collect::<Vec<_>>(),
        |indices| kernels::take(column, indices).unwrap(),
        |indices| arrow_select::take::take(column, indices, None).unwrap(),
    )
}

fn filter(column: &StringArray, mut keep: impl FnMut() -> BooleanArray) -> f64 {
    race(
        &(0..BATCHES).map(|batch| (column.slice(batch * BATCH, BATCH), keep())).collect::<Vec<_>>(),
        |(column, keep)| kernels::filter(column, keep).unwrap(),
        |(column, keep)| arrow_select::filter::filter(column, keep).unwrap(),
    )
}

fn interleave(rng: &mut Rng, lengths: RangeInclusive<usize>, rows: usize, null_percent: f64) -> f64 {
    let columns: [StringArray; 8] = std::array::from_fn(|_| inputs::column(rng, rows, lengths.clone(), null_percent));
    let (ours, theirs) = (columns.each_ref(), columns.each_ref().map(|column| column as &dyn Array));
    race(
        &(0..BATCHES).map(|_| inputs::picks(rng, BATCH, columns.len(), rows)).collect::<Vec<_>>(),
        |picks| kernels::interleave(&ours, picks).unwrap(),
        |picks| arrow_select::interleave::interleave(&theirs, picks).unwrap(),
    )
}

/// Runs each side on all of `inputs`, by turns. Returns their best time over ours.
fn race<I, A, B>(inputs: &[I], ours: impl Fn(&I) -> A, theirs: impl Fn(&I) -> B) -> f64 {
    fn time<I, R>(inputs: &[I], kernel: impl Fn(&I) -> R) -> Duration {
        let start = Instant::now();
        inputs.iter().for_each(|input| drop(black_box(kernel(input))));
        start.elapsed()
    }
    let turns = (0..15).map(|_| (time(inputs, &ours), time(inputs, &theirs)));
    let (ours, theirs) = turns.reduce(|best, turn| (best.0.min(turn.0), best.1.min(turn.1))).unwrap();
    theirs.div_duration_f64(ours)
}

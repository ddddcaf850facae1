//! Random columns, indices and filters.

use arrow_array::{BooleanArray, StringArray, UInt32Array};
use arrow_buffer::{BooleanBuffer, NullBuffer};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// `count` bits, of which about `percent` are set.
pub fn bits(rng: &mut Rng, count: usize, percent: f64) -> BooleanBuffer {
    BooleanBuffer::collect_bool(count, |_| rng.f64() * 100.0 < percent)
}

fn nulls(rng: &mut Rng, rows: usize, percent: f64) -> Option<NullBuffer> {
    (percent > 0.0).then(|| bits(rng, rows, 100.0 - percent).into())
}

/// Strings with those lengths in bytes, some with a letter outside ASCII. The nulls hide strings too.
pub fn column(rng: &mut Rng, rows: usize, lengths: RangeInclusive<usize>, null_percent: f64) -> StringArray {
    let letters: String = (0..lengths.end() + 100).map(|_| rng.lowercase()).collect();
    let strings = (0..rows).map(|_| match &letters[rng.usize(..100)..][..rng.usize(lengths.clone())] {
        string if string.len() >= 2 && rng.u8(..8) == 0 => format!("{}é", &string[2..]),
        string => string.to_owned(),
    });
    let (offsets, values, _) = StringArray::from_iter_values(strings).into_parts();
    StringArray::new(offsets, values, nulls(rng, rows, null_percent))
}

/// Random rows below `rows`. The index under a null is out of range.
pub fn indices(rng: &mut Rng, count: usize, rows: usize, null_percent: f64) -> UInt32Array {
    let nulls = nulls(rng, count, null_percent);
    let is_null = |at| nulls.as_ref().is_some_and(|nulls| nulls.is_null(at));
    UInt32Array::new((0..count).map(|at| if is_null(at) { u32::MAX } else { rng.u32(..rows as u32) }).collect(), nulls)
}

pub fn predicate(rng: &mut Rng, rows: usize, kept_percent: f64, null_percent: f64) -> BooleanArray {
    BooleanArray::new(bits(rng, rows, kept_percent), nulls(rng, rows, null_percent))
}

/// A filter that keeps one run of `kept` rows, as a test of a sorted column does.
pub fn range(rng: &mut Rng, rows: usize, kept: usize) -> BooleanArray {
    let first = rng.usize(..=rows - kept);
    BooleanBuffer::collect_bool(rows, |row| (first..first + kept).contains(&row)).into()
}

/// Random rows below `rows`, of random columns below `columns`.
pub fn picks(rng: &mut Rng, count: usize, columns: usize, rows: usize) -> Vec<(usize, usize)> {
    (0..count).map(|_| (rng.usize(..columns), rng.usize(..rows))).collect()
}

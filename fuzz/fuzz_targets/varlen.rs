//! Any column, damage, choice of rows and destination, through `gather`, `gather_with`, `concat` and `append`,
//! against plain Rust.
//!
//! A sanitizer selects the portable tier. For the others, use `-s none` and `ARRAYCOPY_TIER`.

#![no_main]

#[path = "../../tests/varlen/memory.rs"]
mod memory;
#[path = "../../tests/varlen/model.rs"]
mod model;

use arbitrary::Arbitrary;
use memory::Edge;
use model::Case;

#[derive(Arbitrary, Debug)]
struct Input {
    types: u8,
    at_end: bool,
    nulls: Option<u64>,
    two_columns: bool,
    len_and_spare: Option<(u8, u16)>,
    /// How often the rows are chosen, so that a short input makes a whole batch.
    repeats: u8,
    bad_offsets: Vec<(u8, Number)>,
    bad_index: Option<(u16, Number)>,
    lengths: Vec<Result<u8, u16>>,
    rows: Vec<u8>,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Number {
    NearZero(i16),
    NearTheEnd(i8),
    Any(i64),
}

impl Number {
    fn get(self, end: usize) -> i64 {
        match self {
            Self::NearZero(number) => number.into(),
            Self::NearTheEnd(distance) => end as i64 + i64::from(distance),
            Self::Any(number) => number,
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    let length = |length: &Result<u8, u16>| length.map_or_else(|long| usize::from(long % 600), usize::from);
    let lengths: Vec<usize> = input.lengths.iter().take(64).map(length).collect();
    let rows = input.rows.iter().map(|&row| (usize::from(row) % lengths.len().max(1)) as i64);
    let mut indices: Vec<i64> = rows.cycle().take((input.rows.len() * usize::from(input.repeats)).min(200)).collect();
    if let Some((position, number)) = input.bad_index
        && let Some(index) = indices.get_mut(usize::from(position))
    {
        *index = number.get(lengths.len());
    }
    let total = lengths.iter().sum();
    let damage = input.bad_offsets.iter().map(|&(at, number)| (at.into(), number.get(total))).collect();
    let (len, spare) = input.len_and_spare.unwrap_or_default();
    let edge = if input.at_end { Edge::End } else { Edge::Start };
    let (nulls, two_columns) = (input.nulls.unwrap_or(0), input.two_columns);
    Case { lengths, damage, indices, nulls, two_columns, edge, len: len.into(), spare: usize::from(spare % 8192) }
        .check(input.types.into());
});

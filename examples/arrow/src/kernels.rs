//! Arrow's `take`, `filter` and `interleave` for string columns with nulls, built on `arraycopy::varlen`.
//!
//! This file stands alone, so that it can be copied into an engine.

use arraycopy::varlen::{GatherError, concat, gather, gather_with};
use arrow_array::{Array, BooleanArray, StringArray, UInt32Array};
use arrow_buffer::{
    BooleanBuffer, NullBuffer, OffsetBuffer,
    bit_util::{get_bit, get_bit_raw},
};
use arrow_select::filter::{FilterBuilder, prep_null_mask_filter};
use std::{fmt, hint::select_unpredictable};

/// Why `filter` or `interleave` failed.
#[derive(Debug, PartialEq)]
pub enum Error {
    /// A row could not be taken, or there was no memory.
    Gather(GatherError),
    /// The filter has more entries than the column has rows.
    FilterTooLong { entries: usize, rows: usize },
    /// `interleave` was given no column.
    NoColumns,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gather(error) => error.fmt(f),
            Self::FilterTooLong { entries, rows } => {
                write!(f, "a filter of {entries} entries is longer than its column of {rows} rows")
            }
            Self::NoColumns => f.write_str("there is no column to interleave"),
        }
    }
}

impl std::error::Error for Error {}

/// The rows that `indices` name. A null index or a null row gives a null, with no bytes under it.
pub fn take(column: &StringArray, indices: &UInt32Array) -> Result<StringArray, GatherError> {
    let (rows, source) = (&indices.values()[..], Source::of(column));
    let nulls = match indices.nulls() {
        nulls if column.null_count() == 0 => nulls.cloned(),
        None => Some(validity(rows, move |&row| source.is_valid(row as usize))),
        Some(nulls) => Some(validity_among(nulls, rows, move |&row| source.is_valid(row as usize))),
    };
    let strings = match &nulls {
        Some(nulls) if nulls.null_count() > 0 => {
            if source.is_dictionary() || !is_mostly_valid(nulls, source) {
                Strings::by_valid_rows(nulls, |valid| {
                    Strings::gathered(source, &valid.iter().map(|&at| rows[at]).collect::<Vec<_>>())
                })?
            } else {
                Strings::with_nulls(nulls, move |at| source.row(rows[at] as usize))?
            }
        }
        _ => Strings::gathered(source, rows)?,
    };
    Ok(strings.finish(nulls))
}

/// The rows where `keep` is true, and not null. As in arrow-rs, a null row keeps the bytes under it.
pub fn filter(column: &StringArray, keep: &BooleanArray) -> Result<StringArray, Error> {
    if keep.len() > column.len() {
        return Err(Error::FilterTooLong { entries: keep.len(), rows: column.len() });
    }
    if keep.null_count() > 0 {
        return filter(column, &prep_null_mask_filter(keep));
    }
    let predicate = FilterBuilder::new(keep).build();
    let (source, count) = (Source::of(column), predicate.count());
    let strings = if count == keep.len() {
        return Ok(column.slice(0, count));
    } else if has_long_runs(source, keep.values(), count) {
        Strings::in_runs(source, keep.values().set_slices(), count)
    } else {
        let mut rows = Vec::with_capacity(count);
        rows.extend(keep.values().set_indices_u32().take(count));
        Strings::gathered(source, &rows).map_err(Error::Gather)?
    };
    Ok(strings.finish(predicate.filter_nulls(column.nulls())))
}

/// Whether the runs of kept rows are long enough to repay the mispredicted branch that ends each.
fn has_long_runs(source: Source, keep: &BooleanBuffer, kept: usize) -> bool {
    // A sparse filter is too quick to repay a count of its runs.
    if kept <= keep.len() / 2 {
        return false;
    }
    // A run starts at each set bit that follows a clear one. One that goes on into the next word counts again.
    let runs: usize = keep.bit_chunks().iter_padded().map(|word| (word & !(word << 1)).count_ones() as usize).sum();
    let rows_per_run = kept / runs;
    rows_per_run >= 7 || rows_per_run >= 3 && rows_per_run * source.bytes_per_row() >= 1024
}

/// For each `(column, row)` of `picks`, that row of that column. A null has no bytes under it.
pub fn interleave(columns: &[&StringArray], picks: &[(usize, usize)]) -> Result<StringArray, Error> {
    if columns.is_empty() {
        return Err(Error::NoColumns);
    }
    let sources: Vec<Source> = columns.iter().map(|column| Source::of(column)).collect();
    // A column that does not exist has no rows, so a pick from it is out of range.
    let (sources, no_rows) = (&sources[..], &Source::default());
    let source = move |column: usize| sources.get(column).unwrap_or(no_rows);
    let row = move |at: usize| source(picks[at].0).row(picks[at].1);

    let has_nulls = columns.iter().any(|column| column.null_count() > 0);
    let nulls = has_nulls.then(|| validity(picks, move |&(column, row)| source(column).is_valid(row)));
    let strings = match &nulls {
        Some(nulls) if is_mostly_valid(nulls, sources[0]) => Strings::with_nulls(nulls, row),
        Some(nulls) => {
            Strings::by_valid_rows(nulls, |valid| Strings::named(valid.len(), move |at| Some(row(valid[at]))))
        }
        None => Strings::named(picks.len(), move |at| Some(row(at))),
    };
    Ok(strings.map_err(Error::Gather)?.finish(nulls))
}

/// Whether to test each row for a null as it is copied. That test is mispredicted at every null, and twice for long
/// rows, which are counted before they are copied. Otherwise it is faster to list the valid rows first.
fn is_mostly_valid(nulls: &NullBuffer, source: Source) -> bool {
    nulls.null_count() < nulls.len() / 8 && source.bytes_per_row() < 128
}

/// A row, as `gather_with` takes it: the column's values, its offsets, and the row's number.
type Row<'a> = (&'a [u8], &'a [i32], usize);

/// The buffers of a column, as plain slices that are cheap to use for each row.
#[derive(Clone, Copy, Default)]
struct Source<'a> {
    values: &'a [u8],
    offsets: &'a [i32],
    /// The validity bits, of which those from `first_bit` on belong to the rows. It is empty if there are no nulls.
    validity: &'a [u8],
    first_bit: usize,
    /// How many rows have a validity bit.
    bits: usize,
}

impl<'a> Source<'a> {
    fn of(column: &'a StringArray) -> Self {
        let (validity, first_bit, bits) =
            column.nulls().map(|nulls| (nulls.validity(), nulls.offset(), nulls.len())).unwrap_or_default();
        Self { values: column.value_data(), offsets: column.value_offsets(), validity, first_bit, bits }
    }

    /// `gather` has a faster way with so small a column than `gather_with` has.
    fn is_dictionary(&self) -> bool {
        self.values.len() < 1024
    }

    fn bytes_per_row(&self) -> usize {
        (self.offsets[self.offsets.len() - 1] - self.offsets[0]) as usize / self.offsets.len()
    }

    #[inline]
    fn row(&self, row: usize) -> Row<'a> {
        (self.values, self.offsets, row)
    }

    /// A row that is out of range counts as valid, so that taking it gives an error and not a null.
    #[inline]
    fn is_valid(&self, row: usize) -> bool {
        // SAFETY: a `NullBuffer` has a bit for each of its rows, and `row` is one of them.
        row >= self.bits || unsafe { get_bit_raw(self.validity.as_ptr(), self.first_bit + row) }
    }
}

/// The buffers of a result. Each row is empty, or is a whole row of a `StringArray`.
struct Strings {
    values: Vec<u8>,
    offsets: Vec<i32>,
}

impl Strings {
    fn for_rows(count: usize) -> Self {
        let mut offsets = Vec::with_capacity(count + 1);
        offsets.push(0);
        Self { values: vec![], offsets }
    }

    fn gathered(source: Source, rows: &[u32]) -> Result<Self, GatherError> {
        let mut strings = Self::for_rows(rows.len());
        gather(source.values, source.offsets, rows, &mut strings.values, &mut strings.offsets)?;
        Ok(strings)
    }

    fn named<'a>(count: usize, row: impl Fn(usize) -> Option<Row<'a>>) -> Result<Self, GatherError> {
        let mut strings = Self::for_rows(count);
        gather_with(count, row, &mut strings.values, &mut strings.offsets)?;
        Ok(strings)
    }

    /// The row at each valid position, and an empty row at each null.
    fn with_nulls<'a>(nulls: &NullBuffer, row: impl Fn(usize) -> Row<'a>) -> Result<Self, GatherError> {
        let (bits, first_bit) = (nulls.validity(), nulls.offset());
        Self::named(nulls.len(), move |at| get_bit(bits, first_bit + at).then(|| row(at)))
    }

    /// The same result, by another way: `take` is given the valid positions, and returns just their rows.
    fn by_valid_rows(
        nulls: &NullBuffer,
        take: impl FnOnce(&[usize]) -> Result<Self, GatherError>,
    ) -> Result<Self, GatherError> {
        let mut positions = Vec::with_capacity(nulls.len() - nulls.null_count());
        positions.extend(nulls.valid_indices());
        let valid = take(&positions).map_err(|mut error| {
            if let GatherError::IndexOutOfRange { position }
            | GatherError::BadOffsets { position, .. }
            | GatherError::TooLong { position, .. } = &mut error
            {
                *position = positions[*position];
            }
            error
        })?;
        Ok(Self { offsets: spread(&valid.offsets, &positions, nulls.len()), values: valid.values })
    }

    /// The `count` rows of `runs`, each a range of neighbouring rows that is copied as one piece.
    fn in_runs(source: Source, runs: impl Iterator<Item = (usize, usize)>, count: usize) -> Self {
        let (mut strings, mut pieces, mut len) = (Self::for_rows(count), vec![], 0);
        for (first, end) in runs {
            let (from, to) = (source.offsets[first], source.offsets[end]);
            strings.offsets.extend(source.offsets[first + 1..=end].iter().map(|offset| offset - from + len));
            pieces.push(&source.values[from as usize..to as usize]);
            len += to - from;
        }
        concat(&pieces, &mut strings.values);
        strings
    }

    fn finish(self, nulls: Option<NullBuffer>) -> StringArray {
        let nulls = nulls.filter(|nulls| nulls.null_count() > 0);
        // SAFETY: the offsets start at zero, never decrease, and end at the length of the values. Each row is empty or
        // a whole string, so it is UTF-8. Each kernel makes one validity bit for each row.
        unsafe {
            StringArray::new_unchecked(OffsetBuffer::new_unchecked(self.offsets.into()), self.values.into(), nulls)
        }
    }
}

/// A validity bit for each item. This is faster than `collect_bool`, because the compiler unrolls each byte's loop.
fn validity<I>(items: &[I], is_valid: impl Fn(&I) -> bool) -> NullBuffer {
    let byte = |items: &[I]| items.iter().rfold(0, |byte, item| byte << 1 | u8::from(is_valid(item)));
    let (whole, rest) = items.as_chunks::<8>();
    let mut bytes = Vec::with_capacity(whole.len() + 1);
    bytes.extend(whole.iter().map(|items| byte(items)));
    bytes.push(byte(rest));
    BooleanBuffer::new(bytes.into(), 0, items.len()).into()
}

/// Like [`validity`], but an item that is null in `nulls` stays null, and is not looked at.
fn validity_among<I>(nulls: &NullBuffer, items: &[I], is_valid: impl Fn(&I) -> bool) -> NullBuffer {
    let mut words = Vec::with_capacity(items.len().div_ceil(64));
    for (mut unseen, items) in nulls.inner().bit_chunks().iter_padded().zip(items.chunks(64)) {
        let mut word = 0_u64;
        while unseen != 0 {
            let (item, others) = (&items[unseen.trailing_zeros() as usize], unseen & (unseen - 1));
            word |= select_unpredictable(is_valid(item), unseen ^ others, 0);
            unseen = others;
        }
        words.push(word.to_le());
    }
    BooleanBuffer::new(words.into(), 0, items.len()).into()
}

/// The offsets of `count` rows, given the `offsets` of those at `positions`. The others are empty.
fn spread(offsets: &[i32], positions: &[usize], count: usize) -> Vec<i32> {
    /// Each offset is stored at least this many times, and any excess is cut off again. So a short run of nulls needs
    /// no branch on its length.
    const AT_ONCE: usize = 8;
    let mut spread = Vec::with_capacity(count + AT_ONCE);
    for (&offset, &position) in offsets.iter().zip(positions.iter().chain([&count])) {
        spread.extend([offset; AT_ONCE]);
        spread.resize(position + 1, offset);
    }
    spread
}

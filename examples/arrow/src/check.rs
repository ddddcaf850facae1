//! Compares the kernels with those of arrow-rs: their results, their errors, and the bytes under nulls.

use crate::inputs;
use crate::kernels::{self, Error};
use arraycopy::varlen::GatherError;
use arrow_array::{Array, ArrayRef, BooleanArray, StringArray, UInt32Array, cast::AsArray};
use arrow_select::take::TakeOptions;
use fastrand::Rng;
use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};

pub fn all(rng: &mut Rng) {
    for _ in 0..1000 {
        random_take(rng);
        random_filter(rng);
        random_interleave(rng);
    }
    filters_that_keep_one_run();
    a_null_hides_its_bytes();
    a_long_null_takes_no_room();
    an_error_counts_null_indices_in_its_position();
    a_filter_may_not_be_longer_than_its_column();
    a_filter_that_keeps_all_shares_the_buffers();
}

/// Asserts that both sides fail, or that both give the same valid array. Returns arrow-rs's array.
#[track_caller]
fn compare(ours: &Result<StringArray, impl Debug>, theirs: Result<ArrayRef, impl Debug>) -> Option<StringArray> {
    match (ours, theirs) {
        (Ok(ours), Ok(theirs)) => {
            ours.to_data().validate_full().unwrap();
            assert_eq!(ours, theirs.as_string::<i32>());
            Some(theirs.as_string().clone())
        }
        (Err(_), Err(_)) => None,
        (ours, theirs) => panic!("only one side failed: {ours:?}, and arrow-rs gave {theirs:?}"),
    }
}

/// Takes the rows on both sides. Equal arrays may differ under their nulls, so this compares the raw buffers too.
#[track_caller]
fn compare_take(column: &StringArray, indices: &UInt32Array) -> Result<StringArray, GatherError> {
    let ours = kernels::take(column, indices);
    let theirs = compare(&ours, arrow_select::take::take(column, indices, Some(TakeOptions { check_bounds: true })));
    if let (Ok(ours), Some(theirs)) = (&ours, theirs) {
        assert_eq!((ours.value_data(), ours.value_offsets()), (theirs.value_data(), theirs.value_offsets()));
    }
    ours
}

#[track_caller]
fn compare_filter(column: &StringArray, keep: &BooleanArray) -> Result<StringArray, Error> {
    let ours = kernels::filter(column, keep);
    compare(&ours, arrow_select::filter::filter(column, keep));
    ours
}

fn percent(rng: &mut Rng) -> f64 {
    rng.choice([0.0, 0.0, 5.0, 50.0, 95.0, 100.0]).unwrap()
}

/// A slice of a longer column, so that its first offset and its first validity bit are not zero.
fn sliced_column(rng: &mut Rng, rows: usize) -> StringArray {
    let (skipped, longest, null_percent) = (rng.usize(..9), rng.usize(..400) >> rng.u8(..6), percent(rng));
    inputs::column(rng, skipped + rows + 2, 0..=longest, null_percent).slice(skipped, rows)
}

fn random_take(rng: &mut Rng) {
    let (rows, skipped, count, null_percent) = (rng.usize(1..200), rng.usize(..9), rng.usize(..400), percent(rng));
    // Now and then, some indices are just past the end.
    let limit = rows + usize::from(rng.u8(..4) == 0);
    let indices = inputs::indices(rng, skipped + count, limit, null_percent).slice(skipped, count);
    let first_bad = indices.iter().position(|index| index.is_some_and(|index| index as usize >= rows));
    let error = compare_take(&sliced_column(rng, rows), &indices).err();
    assert_eq!(error, first_bad.map(|position| GatherError::IndexOutOfRange { position }));
}

fn random_filter(rng: &mut Rng) {
    let (entries, skipped, kept_percent, null_percent) =
        (rng.usize(..300), rng.usize(..9), percent(rng), percent(rng) / 8.0);
    let keep = inputs::predicate(rng, skipped + entries, kept_percent, null_percent).slice(skipped, entries);
    let rows = entries.saturating_add_signed(rng.choice([0, 0, 0, -1, 3]).unwrap());
    let error = compare_filter(&sliced_column(rng, rows), &keep).err();
    assert_eq!(error, (entries > rows).then_some(Error::FilterTooLong { entries, rows }));
}

fn random_interleave(rng: &mut Rng) {
    let (rows, count) = (rng.usize(1..60), rng.usize(..400));
    let columns: Vec<StringArray> = (0..rng.usize(..5)).map(|_| sliced_column(rng, rows)).collect();
    // Now and then, some picks name a column or a row that is just past the end.
    let [column_limit, row_limit] = [columns.len().max(1), rows].map(|limit| limit + usize::from(rng.u8(..8) == 0));
    let picks = inputs::picks(rng, count, column_limit, row_limit);

    let ours = kernels::interleave(&columns.iter().collect::<Vec<_>>(), &picks);
    let arrays: Vec<&dyn Array> = columns.iter().map(|column| column as _).collect();
    compare(&ours, without_panic(|| arrow_select::interleave::interleave(&arrays, &picks).ok()).flatten().ok_or(()));

    let first_bad = picks.iter().position(|&(column, row)| column >= columns.len() || row >= rows);
    let error = first_bad.map(|position| Error::Gather(GatherError::IndexOutOfRange { position }));
    assert_eq!(ours.as_ref().err(), if columns.is_empty() { Some(&Error::NoColumns) } else { error.as_ref() });
    if let Ok(ours) = ours {
        assert_eq!(ours.value_data(), ours.iter().flatten().collect::<String>().as_bytes(), "a null hides bytes");
    }
}

/// The result of `kernel`, or `None` if it panics, as arrow-rs's `interleave` does on a bad pick.
fn without_panic<R>(kernel: impl FnOnce() -> R) -> Option<R> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(kernel));
    panic::set_hook(hook);
    result.ok()
}

fn filters_that_keep_one_run() {
    let rng = &mut Rng::with_seed(2);
    for kept in 0..=300 {
        let skipped = rng.usize(..9);
        let keep = inputs::range(rng, skipped + 300, kept).slice(skipped, 300);
        compare_filter(&sliced_column(rng, 300), &keep).unwrap();
    }
}

/// A column of `"ok"`, and a null over `hidden`.
fn ok_and_null(hidden: &str) -> StringArray {
    let (offsets, values, _) = StringArray::from(vec!["ok", hidden]).into_parts();
    StringArray::new(offsets, values, Some(vec![true, false].into()))
}

fn a_null_hides_its_bytes() {
    assert_eq!(compare_take(&ok_and_null("SECRET"), &vec![0, 1, 1].into()).unwrap().value_data(), b"ok");
}

fn a_long_null_takes_no_room() {
    let long = "x".repeat(1 << 20);
    assert_eq!(compare_take(&ok_and_null(&long), &vec![1; 2048].into()).unwrap().null_count(), 2048);
    let too_long = compare_take(&vec![long].into(), &vec![0; 2048].into());
    assert_eq!(too_long, Err(GatherError::TooLong { position: 2047, row: 0 }));
}

fn an_error_counts_null_indices_in_its_position() {
    let error = compare_take(&vec!["a", "b"].into(), &vec![None, None, Some(0), Some(9)].into());
    assert_eq!(error, Err(GatherError::IndexOutOfRange { position: 3 }));
}

fn a_filter_may_not_be_longer_than_its_column() {
    let error = compare_filter(&vec!["a", "b"].into(), &vec![true, false, false].into()).unwrap_err();
    assert_eq!(error.to_string(), "a filter of 3 entries is longer than its column of 2 rows");
}

fn a_filter_that_keeps_all_shares_the_buffers() {
    let column = StringArray::from(vec!["a", "b"]);
    assert!(compare_filter(&column, &vec![true, true].into()).unwrap().values().ptr_eq(column.values()));
}

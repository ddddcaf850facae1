//! How much memory a batch takes and keeps. The judge checks the capacity after every other case too.

use crate::memory::{WATCH, Watch};
use crate::model::Case;
use crate::{bytes, common, use_tier, vector};
use arraycopy::varlen::{self, GatherError};

/// Takes every row in order, by each function, into vectors that start with no capacity.
fn check_in_order(lengths: impl Iterator<Item = usize>) {
    use_tier();
    let lengths: Vec<usize> = lengths.collect();
    Case { indices: (0..lengths.len() as i64).collect(), lengths, ..vector(0, 0) }.check(0);
}

#[test]
fn an_estimate_that_is_too_large_is_given_back() {
    check_in_order((0..8192).map(|row| if row % 128 == 0 { 190 } else { 1 }));
    check_in_order((0..8192).map(|row| row * row % 97));
}

#[test]
fn an_estimate_that_falls_short_is_not_doubled() {
    check_in_order([20; 63].into_iter().chain([53]));
    check_in_order([20; 8191].into_iter().chain([5000]));
}

/// glibc keeps mapping fresh pages for blocks of a size until one of that size has been freed untrimmed.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_large_estimate_is_freed_once_before_it_is_used() {
    use_tier();
    let values = bytes(100);
    for (count, requests) in [(1000, 1), (2000, 2)] {
        let (pieces, before) = (vec![&values[..]; count], WATCH.get().allocations);
        varlen::concat(&pieces, &mut vec![]);
        assert_eq!(WATCH.get().allocations - before, requests, "for {count} pieces");
    }
}

#[test]
fn a_result_too_long_for_its_offsets_reserves_little() {
    use_tier();
    let (values, mut dst, mut ends) = (vec![1_u8; 1 << 20], vec![], vec![]);
    let error = varlen::gather(&values, &[0, 0, 1_i32 << 20], &[1; 3000], &mut dst, &mut ends).unwrap_err();
    assert_eq!(error, GatherError::TooLong { position: 2047, row: 1 });
    assert_eq!(error.to_string(), "row 1 (at position 2047) makes the result too long for its offset type");
    assert_eq!((dst.capacity(), ends.capacity()), (0, 0));
}

#[test]
fn a_large_batch_of_short_rows_is_counted_first() {
    if common::is_emulated() {
        return common::leave_out("eleven million rows take too long under an emulator");
    }
    use_tier();
    let indices = vec![0_u32; 11_302_546];
    WATCH.set(Watch { largest: 0, ..WATCH.get() });
    let result = varlen::gather(&bytes(2000), &[0, 190_i32], &indices, &mut vec![], &mut vec![]);
    assert_eq!(result, Err(GatherError::TooLong { position: indices.len() - 1, row: 0 }));
    assert_eq!(WATCH.get().largest, size_of_val(&indices[..]), "the ends are the largest request");
}

#[test]
fn a_failed_allocation_is_an_error() {
    use_tier();
    let (values, indices) = (bytes(100), [0; 1000]);
    for limit in [1000, 10_000] {
        let (mut dst, mut ends, watch) = (Vec::with_capacity(500), vec![0], WATCH.get());
        WATCH.set(Watch { limit, ..watch });
        let result = varlen::gather(&values, &[0, 100], &indices, &mut dst, &mut ends);
        WATCH.set(watch);
        assert_eq!((result, dst, ends), (Err(GatherError::OutOfMemory), vec![], vec![0]));
    }
}

#[test]
fn an_allocator_that_refuses_to_shrink_is_no_error() {
    use_tier();
    let (values, offsets) = (bytes(2000), [0, 1, 100]);
    let (mut dst, mut ends, watch) = (vec![], Vec::<u32>::with_capacity(1000), WATCH.get());
    let row = |position: usize| {
        // The estimate is the only allocation that succeeds.
        if WATCH.get().allocations > watch.allocations {
            WATCH.set(Watch { limit: 0, ..WATCH.get() });
        }
        Some((&values[..], &offsets[..], position % 2))
    };
    let result = varlen::gather_with(1000, row, &mut dst, &mut ends);
    let requests = WATCH.replace(watch).allocations - watch.allocations;
    assert_eq!((result, requests), (Ok(()), 2));
    assert_eq!(dst, values[..100].repeat(500));
}

#[test]
fn a_series_of_batches_grows_the_vectors_by_doubling() {
    use_tier();
    let values = bytes(300);
    let indices: Vec<usize> = (0..100).map(|at| usize::from(at % 4 == 3)).collect();
    let pieces: Vec<&[u8]> = indices.iter().map(|&row| [&values[..7], &values[7..]][row]).collect();
    for (calls, fewest_rows) in [(5000, 1), (300, 97)] {
        let (mut gathered, mut ends, mut joined, before) = (vec![], vec![], vec![], WATCH.get().allocations);
        for rows in (0..calls).map(|call| fewest_rows + call % 4) {
            varlen::gather(&values, &[0, 7, 300], &indices[..rows], &mut gathered, &mut ends).unwrap();
            varlen::concat(&pieces[..rows], &mut joined);
        }
        assert!(gathered == joined && WATCH.get().allocations - before < 3 * 20);
    }
}

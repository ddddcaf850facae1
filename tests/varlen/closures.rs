//! The user's code inside a batch: how often it runs, and what happens if it changes its answer or panics.

use crate::memory::{Edge, WATCH};
use crate::model::{GUARDED, SECRET, spare_bytes};
use crate::{bytes, sample, use_tier};
use arraycopy::varlen;
use fastrand::Rng;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// Counts the calls of `as_ref`, and answers as told.
struct Fickle<'a>(&'a Cell<usize>, &'a dyn Fn(usize) -> &'a [u8]);

impl AsRef<[u8]> for Fickle<'_> {
    fn as_ref(&self) -> &[u8] {
        self.1(self.0.replace(self.0.get() + 1))
    }
}

#[test]
fn a_sample_that_misleads_costs_one_more_pass() {
    use_tier();
    let (calls, values) = (Cell::new(0), bytes(1000));
    // The sample comes first, and sees only short pieces.
    let answer = |call| &values[..if call < 64 { 1 } else { 1000 }];
    let pieces: Vec<_> = (0..1024).map(|_| Fickle(&calls, &answer)).collect();
    let (mut dst, before) = (vec![], WATCH.get().allocations);
    varlen::concat(&pieces, &mut dst);
    assert_eq!(dst.len(), 1024 * 1000);
    assert!(calls.get() <= 5 * pieces.len() && WATCH.get().allocations - before == 2);
}

#[test]
fn an_as_ref_that_changes_its_answer_or_panics() {
    for seed in sample(400) {
        GUARDED.with_borrow_mut(|[source, ..]| {
            let (ones, calls, overruns) =
                (&*source.place(&[1; 4000], Edge::End, 0), Cell::new(0), WATCH.get().overruns);
            let answer = |call: usize| {
                if seed % 2 == 1 && call == seed {
                    resume_unwind(Box::new(()));
                }
                // The answers grow, so a count of them is always short.
                &ones[4000 - Rng::with_seed((call + seed) as u64).usize(..=call * seed / 400).min(4000)..]
            };
            let pieces: Vec<_> = (0..200).map(|_| Fickle(&calls, &answer)).collect();
            let mut dst = vec![1; seed % 3];
            let result = catch_unwind(AssertUnwindSafe(|| varlen::concat(&pieces, &mut dst)));
            assert_eq!(result.is_err(), seed % 2 == 1 && calls.get() > seed);
            assert!(dst.into_iter().all(|byte| byte == 1) && WATCH.get().overruns == overruns, "seed {seed}");
        });
    }
}

#[test]
fn a_row_closure_that_changes_its_answer_or_panics() {
    // The even rows are ones, and grow longer. The odd rows are secrets, which the closure never names.
    let (mut column, mut offsets) = (vec![], vec![0_u32]);
    for row in 0..600 {
        column.extend(if row % 2 == 0 { vec![1; row / 2] } else { vec![SECRET; 40] });
        offsets.push(column.len() as u32);
    }
    for seed in sample(2000) {
        GUARDED.with_borrow_mut(|[near, far, ..]| {
            let columns = [&*near.place(&column, Edge::End, 0), &*far.place(&column, Edge::End, 0)];
            let mut rng = Rng::with_seed(seed as u64);
            let (count, growth, column_count) = (rng.usize(..300), rng.usize(..30), rng.usize(1..=2));
            let (panics_at, lies_at, calls) = (rng.usize(..800), rng.usize(..3000), Cell::new(0));
            let row = |position: usize| {
                let call = calls.replace(calls.get() + 1);
                assert!(position < count);
                if call == panics_at {
                    resume_unwind(Box::new(()));
                }
                let mut rng = Rng::with_seed((seed << 16 | call) as u64);
                let row = if call == lies_at { 600 } else { 2 * rng.usize(..=(20 + call * growth / 30).min(299)) };
                (rng.u8(..8) > 0).then(|| (columns[rng.usize(..column_count)], &offsets[..], row))
            };
            let overruns = WATCH.get().overruns;
            let (mut dst, mut ends) = (Vec::with_capacity([0, 100, 100_000][seed % 3]), Vec::<u32>::new());
            let result = catch_unwind(AssertUnwindSafe(|| varlen::gather_with(count, row, &mut dst, &mut ends)));

            assert_eq!(result.is_err(), calls.get() > panics_at, "seed {seed}");
            assert!(calls.get() <= 8 * count + 128, "seed {seed} took {} calls", calls.get());
            match result {
                Ok(Ok(())) => assert_eq!((ends.len(), *ends.last().unwrap_or(&0) as usize), (count, dst.len())),
                Ok(Err(_)) => assert!(dst.is_empty() && ends.is_empty(), "seed {seed}"),
                Err(_) => {}
            }
            assert!(!spare_bytes(&mut dst).contains(&SECRET), "seed {seed} left a secret");
            assert!(ends.is_sorted() && dst.into_iter().all(|byte| byte == 1), "seed {seed}");
            drop(ends);
            assert_eq!(WATCH.get().overruns, overruns, "seed {seed}");
        });
    }
}

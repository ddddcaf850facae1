//! The `varlen` functions against plain Rust. A process has one tier, so the others each run this program again.

#[path = "../common/mod.rs"]
mod common;
mod memory;
mod model;

use arraycopy::varlen::{self, GatherError};
use arraycopy::{Options, StubRoutines, Tier};
use fastrand::Rng;
use memory::{Edge, WATCH, Watch};
use model::{Case, GUARDED, SECRET};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

/// The best tier to test, which is then the one in use.
fn use_tier() -> Tier {
    static TIER: LazyLock<Tier> = LazyLock::new(|| {
        let max_tier = *common::tiers().last().unwrap();
        let tier = StubRoutines::init(Options { max_tier, ..Options::default() }).unwrap().tier();
        assert!(tier == max_tier || std::env::var_os("TEST_TIER").is_none(), "{tier} is in use");
        tier
    });
    *TIER
}

/// The numbers below `count`, or a sample of them.
fn sample(count: usize) -> impl Iterator<Item = usize> {
    use_tier();
    (0..count).step_by(common::stride())
}

#[test]
fn every_lower_tier() {
    // An emulator cannot start another program, and is told which tier to test.
    for tier in common::tiers().into_iter().filter(|&tier| tier < use_tier() && !common::is_emulated()) {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        let output = command.env("TEST_TIER", tier.to_string()).output().unwrap();
        assert!(output.status.success(), "{tier}: {}\n{}", output.status, String::from_utf8_lossy(&output.stdout));
    }
}

fn random_case(rng: &mut Rng) -> Case {
    let longest = [0, 3, 16, 32, 64, 96, 128, 160, 192, 700][rng.usize(..10)];
    let (shortest, outliers) = ([0, longest / 2, longest][rng.usize(..3)], [0, 0, 3, 30][rng.usize(..4)]);
    let rows = rng.usize(1..200);
    let mut length =
        || if rng.u8(..100) < outliers { rng.usize(..3000) >> rng.u8(..12) } else { rng.usize(shortest..=longest) };
    let lengths = (0..rows).map(|_| length()).collect();
    let count = [rng.usize(..5), rng.usize(..70), rng.usize(..400)][rng.usize(..3)];
    let mut indices: Vec<i64> = (0..count).map(|_| rng.i64(..).rem_euclid(rows as i64)).collect();
    if rng.bool() {
        indices.sort();
    }
    let (len, spare) = if rng.bool() { (0, 0) } else { (rng.usize(..300), rng.usize(..2000) >> rng.u8(..8)) };
    Case { lengths, damage: vec![], indices, edge: [Edge::Start, Edge::End][rng.usize(..2)], len, spare }
}

#[test]
fn valid_columns() {
    for seed in sample(4000) {
        random_case(&mut Rng::with_seed(seed as u64)).check(seed);
    }
}

#[test]
fn damaged_offsets_and_indices() {
    for seed in sample(4000) {
        let rng = &mut Rng::with_seed(!seed as u64);
        let mut case = random_case(rng);
        let (rows, total) = (case.lengths.len() as i64, case.lengths.iter().sum::<usize>() as i64);
        for _ in 0..rng.u8(1..4) {
            let near = [0, rows, total, total / 2, 1 << 31, 1 << 32, i64::MIN][rng.usize(..7)];
            let number = near.wrapping_add(rng.i64(-40..40) >> rng.u8(..7));
            match case.indices.len() {
                count @ 1.. if rng.u8(..4) == 0 => case.indices[rng.usize(..count)] = number,
                _ => case.damage.push((rng.usize(..), number)),
            }
        }
        case.check(seed);
    }
}

fn bytes(len: usize) -> Vec<u8> {
    (0..len).map(|at| (at % 199) as u8 + 1).collect()
}

/// A case that only describes a vector and a number of pieces.
fn vector(len: usize, spare: usize, pieces: usize) -> Case {
    Case { lengths: vec![], damage: vec![], indices: vec![0; pieces], edge: Edge::Start, len, spare }
}

#[test]
fn every_length_beside_a_no_access_page() {
    let fillers = bytes(192);
    for number in sample(2 * 70 * 260) {
        let (edge, gap, len) = ([Edge::Start, Edge::End][number % 2], number / 2 % 70, number / 140);
        GUARDED.with_borrow_mut(|[source, destination, _]| {
            source.place(&[SECRET; 600], edge, 0);
            let piece = &*source.place(&bytes(len), edge, gap);

            let around = destination.place(&[0; 600], edge, 0);
            let start = if let Edge::Start = edge { gap } else { around.len() - gap - len };
            varlen::copy(piece, &mut around[start..start + len]);
            assert_eq!(around, [&vec![0; start], piece, &vec![0; 600 - start - len]].concat(), "{edge:?}, gap {gap}");

            vector(gap, 3 * gap, 1).judge("append", &[piece], |dst| varlen::append(piece, dst));
            // The pieces before it choose the width of the window.
            let width = 32 * (1 + (gap + len) % 6);
            let mut pieces: Vec<&[u8]> = (0..40).map(|at| &fillers[..width - at % 31]).collect();
            pieces.push(piece);
            vector(0, 0, pieces.len()).judge("concat", &pieces, |dst| varlen::concat(&pieces, dst));
        });
    }
}

#[test]
fn every_spare_capacity_around_the_result() {
    for number in sample(6 * 500) {
        let lengths: Vec<usize> = (0..64).map(|row| 32 * (1 + number % 6) - row % 31).collect();
        let spare = lengths[..48].iter().sum::<usize>() + number / 6 - 250;
        Case { lengths, indices: (0..48).collect(), ..vector(1, spare, 0) }.check(0);
    }
}

/// Valgrind and AddressSanitizer see a read past such a piece, even within its page.
#[test]
fn pieces_in_blocks_of_their_own() {
    for longest in sample(6).map(|chunks| 32 * (chunks + 1)).chain([128]) {
        let blocks = (1..=longest).map(|len| {
            // SAFETY: the layout is not empty, and the block is checked and filled.
            unsafe {
                let block = System.alloc(Layout::array::<u8>(len).unwrap());
                assert!(!block.is_null());
                block.copy_from(bytes(len).as_ptr(), len);
                std::slice::from_raw_parts(block, len)
            }
        });
        let pieces: Vec<&[u8]> = blocks.collect();
        let case = vector(0, 0, pieces.len());
        case.judge("concat", &pieces, |dst| varlen::concat(&pieces, dst));
        case.judge("append", &pieces, |dst| pieces.iter().for_each(|piece| varlen::append(piece, dst)));
        // SAFETY: each block came from there, with that layout, and is not used again.
        pieces.iter().for_each(|piece| unsafe { System.dealloc(piece.as_ptr().cast_mut(), Layout::for_value(*piece)) });
    }
}

#[test]
fn the_judge_catches_each_fault() {
    let complaint = |function: fn(&mut Vec<u8>)| {
        let panic = catch_unwind(|| vector(0, 8, 1).judge("control", &[&[1]], function)).unwrap_err();
        *panic.downcast::<String>().unwrap()
    };
    assert!(complaint(|dst| dst.push(2)).starts_with("wrong element"));
    assert!(complaint(|dst| (dst.push(1), dst.reserve(500)).0).starts_with("too much capacity"));
    assert!(complaint(|dst| (dst.extend([1, SECRET]), dst.truncate(1)).0).starts_with("a secret"));
    // SAFETY: the allocator's canary follows the capacity, in the same block.
    let overrun =
        |dst: &mut Vec<u8>| (dst.push(1), unsafe { std::hint::black_box(dst.as_mut_ptr()).add(8).write(0) }).0;
    assert!(complaint(overrun).starts_with("written past"));
}

#[test]
fn strings() {
    use_tier();
    let (mut ours, mut theirs) = (String::new(), String::new());
    for word in ["", "a", "naïve", "日本語のテキスト", "🦀"].iter().cycle().take(100) {
        varlen::append_str(word, &mut ours);
        theirs.push_str(word);
    }
    assert_eq!(ours, theirs);
}

#[test]
#[should_panic = "does not match destination slice length"]
fn copy_needs_equal_lengths() {
    varlen::copy(&[1, 2], &mut [0; 3]);
}

#[test]
fn a_column_with_no_rows() {
    use_tier();
    for offsets in [&[][..], &[0]] {
        let gather = |indices: &[u32]| varlen::gather::<u8, i32, _>(&[], offsets, indices, &mut vec![], &mut vec![]);
        assert_eq!(gather(&[]), Ok(()));
        assert_eq!(gather(&[0; 100]), Err(GatherError::IndexOutOfRange { position: 0 }));
    }
}

#[test]
fn a_result_too_long_for_its_offsets_reserves_little() {
    use_tier();
    let (values, mut dst, mut ends) = (vec![1_u8; 1 << 20], vec![], vec![]);
    let error = varlen::gather(&values, &[0, 0, 1_i32 << 20], &[1; 3000], &mut dst, &mut ends).unwrap_err();
    assert_eq!(error, GatherError::TooLong { position: 2047, row: 1 });
    assert_eq!(error.to_string(), "row 1 (indices[2047]) makes the result too long for its offset type");
    assert_eq!((dst.capacity(), ends.len()), (0, 0));
}

/// Zero-sized elements reach the limits without memory.
#[test]
fn lengths_at_the_limit_of_each_type() {
    use_tier();
    let values = &[(); usize::MAX];
    let (mut dst, mut ends) = (vec![], vec![]);
    assert_eq!(varlen::gather(values, &[0, i32::MAX - 1, i32::MAX], &[0, 1], &mut dst, &mut ends), Ok(()));
    assert_eq!(ends, [i32::MAX - 1, i32::MAX]);
    let too_long = Err(GatherError::TooLong { position: 1, row: 1 });
    assert_eq!(varlen::gather(values, &[0, 0, 1], &[0, 1], &mut dst, &mut ends), too_long);
    assert_eq!((dst.len(), ends.len()), (i32::MAX as usize, 2));
    dst.push(());
    let already_too_long = Err(GatherError::TooLong { position: 0, row: 0 });
    assert_eq!(varlen::gather(values, &[0, 0], &[0], &mut dst, &mut ends), already_too_long);

    assert_eq!(varlen::gather(values, &[0, 1, usize::MAX], &[1, 1], &mut vec![], &mut vec![]), too_long);
    let negative = Err(GatherError::BadOffsets { position: 0, row: 0 });
    assert_eq!(varlen::gather(values, &[-2_i64, -1], &[0], &mut vec![], &mut vec![]), negative);
    assert!(catch_unwind(|| varlen::concat(&[values, values], &mut vec![])).is_err());
    assert!(catch_unwind(|| varlen::append(values, &mut vec![(); 5])).is_err());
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
fn small_batches_grow_the_vectors_by_doubling() {
    use_tier();
    let (values, before) = (bytes(300), WATCH.get().allocations);
    let (mut gathered, mut ends, mut joined) = (vec![], vec![], vec![]);
    for call in 0..5000 {
        let rows = 1 + call % 4;
        varlen::gather(&values, &[0, 7, 300], &[0, 0, 0, 1][..rows], &mut gathered, &mut ends).unwrap();
        varlen::concat(&[&values[..7], &values[..7], &values[..7], &values[7..]][..rows], &mut joined);
    }
    assert_eq!(gathered, joined);
    assert!(WATCH.get().allocations - before < 3 * 20);
}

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
    let (short, long) = (|_| &values[..1], |_| &values[..]);
    let pieces: Vec<_> = (0..1024).map(|at| Fickle(&calls, if at % 2 == 0 { &short } else { &long })).collect();
    let (mut dst, before) = (vec![], WATCH.get().allocations);
    varlen::concat(&pieces, &mut dst);
    assert_eq!(dst.len(), 512 * 1001);
    assert!(calls.get() <= 5 * pieces.len() && WATCH.get().allocations - before <= 2);
}

#[test]
fn an_as_ref_that_changes_its_answer_or_panics() {
    for seed in sample(400) {
        GUARDED.with_borrow_mut(|[source, ..]| {
            let (ones, calls, overruns) =
                (&*source.place(&[1; 4000], Edge::End, 0), Cell::new(0), WATCH.get().overruns);
            let answer = |call: usize| {
                if seed % 2 == 1 && call == seed {
                    std::panic::resume_unwind(Box::new(()));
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

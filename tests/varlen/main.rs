//! The `varlen` functions against plain Rust. A process has one tier, so the others each run this program again.

mod capacity;
mod closures;
#[path = "../common/mod.rs"]
mod common;
mod memory;
mod model;
mod windows;

use arraycopy::varlen::{self, GatherError};
use arraycopy::{Options, StubRoutines, Tier};
use fastrand::Rng;
use memory::Edge;
use model::{Case, SECRET};
use std::alloc::{GlobalAlloc, Layout, System};
use std::panic::catch_unwind;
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
    let nulls = [0, rng.u64(..), rng.u64(..) & rng.u64(..) & rng.u64(..), !(1 << rng.u8(..64))][rng.usize(..4)];
    Case {
        lengths,
        damage: vec![],
        indices,
        nulls,
        two_columns: rng.bool(),
        edge: [Edge::Start, Edge::End][rng.usize(..2)],
        len,
        spare,
    }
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

/// A case that only describes a vector.
fn vector(len: usize, spare: usize) -> Case {
    Case {
        lengths: vec![],
        damage: vec![],
        indices: vec![],
        nulls: 0,
        two_columns: false,
        edge: Edge::Start,
        len,
        spare,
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
        let case = vector(0, 0);
        case.judge("concat", &pieces, |dst| varlen::concat(&pieces, dst));
        case.judge("append", &pieces, |dst| pieces.iter().for_each(|piece| varlen::append(piece, dst)));
        // SAFETY: each block came from there, with that layout, and is not used again.
        pieces.iter().for_each(|piece| unsafe { System.dealloc(piece.as_ptr().cast_mut(), Layout::for_value(*piece)) });
    }
}

#[test]
fn the_judge_catches_each_fault() {
    let complaint = |function: fn(&mut Vec<u8>)| {
        let panic = catch_unwind(|| vector(0, 8).judge("control", &[&[1]], function)).unwrap_err();
        *panic.downcast::<String>().unwrap()
    };
    assert!(complaint(|dst| dst.push(2)).starts_with("wrong element"));
    assert!(complaint(|dst| (dst.push(1), dst.reserve(9)).0).starts_with("too much capacity"));
    let roomy =
        catch_unwind(|| vector(0, 0).judge("control", &[&[1_u8]], |dst| (dst.reserve_exact(258), dst.push(1)).0));
    assert!(roomy.unwrap_err().downcast::<String>().unwrap().starts_with("too much capacity"));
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
fn ends_of_a_narrow_type() {
    use_tier();
    let (values, offsets) = (bytes(2000), [0_u64, 3]);
    let (mut dst, mut ends) = (vec![], vec![]);
    let row = |_| Some((&values[..], &offsets[..], 0));
    assert_eq!(varlen::gather_with(86, row, &mut dst, &mut ends), Err(GatherError::TooLong { position: 85, row: 0 }));
    assert_eq!(varlen::gather_with(85, row, &mut dst, &mut ends), Ok(()));
    assert_eq!(ends.last(), Some(&u8::MAX));
    // Even a null needs an end.
    dst.push(0);
    let null = |_| None::<(&[u8], &[u64], usize)>;
    assert_eq!(varlen::gather_with(99, null, &mut dst, &mut ends), Err(GatherError::TooLong { position: 0, row: 0 }));
}

#[test]
fn dictionary_keys_of_8_and_16_bits() {
    fn decode<K: varlen::Integer>(keys: [K; 2]) -> Result<Vec<u8>, GatherError> {
        let mut text = vec![];
        varlen::gather(b"noyes", &[0, 2, 5], &keys, &mut text, &mut vec![]).map(|()| text)
    }
    use_tier();
    for text in [decode([1_u8, 0]), decode([1_i8, 0]), decode([1_u16, 0]), decode([1_i16, 0])] {
        assert_eq!(text.unwrap(), b"yesno");
    }
    // A negative key must not wrap round to a row of a large dictionary.
    let negative = varlen::gather::<u8, _, _>(&[], &[0; 300], &[0_i8, -1], &mut vec![], &mut vec![]);
    assert_eq!(negative, Err(GatherError::IndexOutOfRange { position: 1 }));
}

//! The batch loop's windows: which one a batch gets, and that none reaches past a piece's page or the capacity.

use crate::memory::Edge;
use crate::model::{Case, GUARDED, SECRET, spare_bytes};
use crate::{bytes, sample, use_tier, vector};
use arraycopy::varlen::{self, GatherError};

const WIDTHS: [usize; 6] = [32, 64, 96, 128, 160, 192];

/// Enough pieces for the batch loop. `these_lengths_get_each_window` fails if that stops being so.
const BATCH: usize = 80;

/// Varying lengths, for which a batch chooses a window of `width` bytes.
fn lengths_for(width: usize, count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |row| width - row % 31)
}

/// How many zeros `function` leaves after its result, in a vector that has ample room.
fn zeros_after(function: impl FnOnce(&mut Vec<u8>)) -> usize {
    use_tier();
    let mut dst = Vec::with_capacity(1 << 20);
    function(&mut dst);
    spare_bytes(&mut dst).iter().take_while(|&&byte| byte == 0).count()
}

/// The width of the window with which `gather` takes those rows, or 0 if it has none.
///
/// `gather` erases one window after its result. This puts a row that is too long for any window before the column,
/// and takes that row last, so that no other move leaves zeros there.
fn window_of(lengths: impl Iterator<Item = usize>, indices: impl Iterator<Item = usize>) -> usize {
    let mut offsets = vec![0, 300];
    lengths.for_each(|length| offsets.push(offsets[offsets.len() - 1] + length));
    let indices: Vec<usize> = indices.map(|index| index + 1).chain([0]).collect();
    let values = bytes(offsets[offsets.len() - 1]);
    zeros_after(|dst| varlen::gather(&values, &offsets, &indices, dst, &mut vec![]).unwrap())
}

#[test]
fn these_lengths_get_each_window() {
    for width in WIDTHS {
        assert_eq!(window_of(lengths_for(width, 2 * BATCH), 0..BATCH - 1), width);
        assert_eq!(window_of(lengths_for(width, 2 * BATCH), 0..40), 0, "a small batch has no window");
        // `concat` has windows only with masks, which store zeros after a piece. One by one, the zeros stop at 64.
        if ["avx2", "avx512"].contains(&&*use_tier().to_string()) {
            let pieces: Vec<_> = lengths_for(width, BATCH - 1).chain([1]).map(bytes).collect();
            assert!(zeros_after(|dst| varlen::concat(&pieces, dst)) >= width - 1 || is_near_a_page_end(&pieces));
        }
    }
}

/// Whether the last piece is too near the end of its page for a mask.
fn is_near_a_page_end(pieces: &[Vec<u8>]) -> bool {
    pieces[pieces.len() - 1].as_ptr().addr() % 4096 >= 4096 - 64
}

#[test]
fn every_length_beside_a_no_access_page() {
    let fillers = bytes(192);
    for number in sample(2 * 70 * 260) {
        let (edge, gap, len) = ([Edge::Start, Edge::End][number % 2], number / 2 % 70, number / 140);
        GUARDED.with_borrow_mut(|[source, destination, ..]| {
            source.place(&[SECRET; 600], edge, 0);
            let piece = &*source.place(&bytes(len), edge, gap);

            let around = destination.place(&[0; 600], edge, 0);
            let start = if let Edge::Start = edge { gap } else { around.len() - gap - len };
            varlen::copy(piece, &mut around[start..start + len]);
            assert_eq!(around, [&vec![0; start], piece, &vec![0; 600 - start - len]].concat(), "{edge:?}, gap {gap}");

            vector(gap, 4 * gap).judge("append", &[piece], |dst| varlen::append(piece, dst));
            // The pieces before it choose the width of the window.
            let lengths = lengths_for(WIDTHS[(gap + len) % 6], BATCH - 1);
            let pieces: Vec<&[u8]> = lengths.map(|length| &fillers[..length]).chain([piece]).collect();
            let spare = pieces.concat().len() + number % 400;
            vector(0, spare).judge("concat", &pieces, |dst| varlen::concat(&pieces, dst));
        });
    }
}

#[test]
fn every_spare_capacity_around_the_result() {
    for number in sample(6 * 500) {
        // The last row is the shortest, so that its window reaches furthest past the result.
        let mut lengths: Vec<usize> = lengths_for(WIDTHS[number % 6], 2 * BATCH).collect();
        lengths[BATCH - 1] = 1;
        let spare = lengths[..BATCH].iter().sum::<usize>() + number / 6 - 250;
        Case { lengths, indices: (0..BATCH as i64).collect(), two_columns: number % 5 == 0, ..vector(1, spare) }
            .check(0);
    }
}

#[test]
fn no_period_fools_the_sample() {
    for period in sample(255).map(|number| number + 2).chain([8, 128]) {
        for count in [8000, 8191] {
            let lengths = (0..count).map(|row| if row % period == 0 { 4 } else { 60 });
            assert_eq!(window_of(lengths, 0..count), 64, "each {period}th of {count} rows is short");
        }
    }
}

#[test]
fn rows_at_the_end_of_a_column_count_as_misses() {
    let lengths = || std::iter::repeat_n(9, 1000);
    assert_eq!(window_of(lengths(), (0..8191).map(|at| if at % 100 == 0 { at % 1000 } else { 999 })), 0);
    assert_eq!(window_of(lengths(), (0..8191).map(|at| at % 1000)), 32);
}

#[test]
fn a_small_dictionary_gets_padding_that_no_row_can_name() {
    assert_eq!(window_of([7, 3, 4, 4].into_iter(), (0..BATCH).map(|at| at % 4)), 32);
    let past_the_end = varlen::gather(b"noyes", &[0, 2, 6], &[1; BATCH], &mut vec![], &mut vec![]);
    assert_eq!(past_the_end, Err(GatherError::BadOffsets { position: 0, row: 1 }));
}

//! Many short pieces, appended to a `Vec`.

use crate::batches::{Column, Output, concat_with_std, varying_lengths};
use crate::sheet::{Cells, Sheet, ratio};
use crate::timing::race;
use arraycopy::varlen;
use std::cell::OnceCell;
use std::hint::black_box;

#[derive(Clone, Copy)]
enum Strings {
    /// Of varying length, with that mean.
    Cached(usize),
    Cold(usize),
    /// All of one length, which the compiler does not know.
    Equal(usize),
}

impl Strings {
    const ALL: [Self; 8] = {
        use Strings::{Cached, Cold, Equal};
        [Cached(6), Cold(6), Cached(36), Cold(36), Cached(100), Cold(100), Cached(360), Equal(16)]
    };

    fn name(self) -> String {
        match self {
            Self::Cached(mean) => format!("~{mean} B"),
            Self::Cold(mean) => format!("~{mean} B, cold"),
            Self::Equal(bytes) => format!("{bytes} B"),
        }
    }

    fn column(self) -> Column {
        const CACHED: usize = 256 << 10;
        match self {
            Self::Cached(mean) => {
                Column::new(varying_lengths(mean).take(CACHED / mean), (1 << 16).min((8 << 20) / mean))
            }
            // The picked rows alone are more than a cache holds.
            Self::Cold(mean) => Column::new(varying_lengths(mean).take((128 << 20) / mean), 1 << 19),
            Self::Equal(bytes) => Column::new(std::iter::repeat_n(bytes, CACHED / bytes), 1 << 16),
        }
    }
}

/// Each side appends to an output of its own.
fn duel<T: Default>(ours: impl Fn(&mut T), peer: impl Fn(&mut T), clear: fn(&mut T)) -> f64 {
    #[inline(never)]
    fn run<T>(side: &impl Fn(&mut T), output: &mut T, clear: fn(&mut T)) {
        clear(output);
        side(black_box(output));
    }
    let (mut a, mut b) = Default::default();
    let times = race(&mut [&mut || run(&ours, &mut a, clear), &mut || run(&peer, &mut b, clear)]);
    ratio([times[0], times[1]])
}

/// `gather_with` beside a loop that calls the same closure.
fn duel_of_rows<'a>(count: usize, row: impl Fn(usize) -> Option<(&'a [u8], &'a [u32], usize)>) -> f64 {
    let ours = |out: &mut Output| varlen::gather_with(count, &row, &mut out.values, &mut out.ends).unwrap();
    let peer = |out: &mut Output| {
        out.ends.extend((0..count).map(|at| {
            if let Some((values, offsets, row)) = row(at) {
                out.values.extend_from_slice(&values[offsets[row] as usize..offsets[row + 1] as usize]);
            }
            out.values.len() as u32
        }));
    };
    duel(ours, peer, |out| _ = out.cleared())
}

/// Reads the last byte of each piece from where it has just been put.
#[inline(always)]
fn reading_each(pieces: &[&[u8]], dst: &mut Vec<u8>, append: impl Fn(&[u8], &mut Vec<u8>)) {
    for piece in pieces {
        append(piece, dst);
        // SAFETY: `byte` is a reference, so it is valid for a read.
        _ = dst.last().map(|byte| unsafe { std::ptr::read_volatile(byte) });
    }
}

pub fn measure(sheet: &mut Sheet) {
    let note = "Strings picked at random from a column, beside a loop of `extend_from_slice` or `push_str`. \
                A `~` marks the mean of lengths that vary.";
    sheet.table("varlen", note, Cells::Ratios, &Strings::ALL.map(Strings::name));
    let columns = Strings::ALL.map(|strings| (strings, OnceCell::new()));
    let mut row = |label, cell: fn(&Column, &[&[u8]]) -> f64| {
        let columns = columns.iter().map(|(strings, column)| column.get_or_init(|| strings.column()));
        sheet.row(label, columns.map(|column| cell(column, &column.picked().collect::<Vec<_>>())));
    };

    row("append", |_, pieces| {
        let ours = |dst: &mut _| pieces.iter().for_each(|piece| varlen::append(piece, dst));
        duel(ours, |dst| concat_with_std(pieces, dst), Vec::clear)
    });
    row("append, read", |_, pieces| {
        let peer = |dst: &mut _| reading_each(pieces, dst, |piece, dst| dst.extend_from_slice(piece));
        duel(|dst| reading_each(pieces, dst, varlen::append), peer, Vec::clear)
    });
    row("append_str", |_, pieces| {
        let pieces: Vec<_> = pieces.iter().map(|piece| str::from_utf8(piece).unwrap()).collect();
        let ours = |dst: &mut _| pieces.iter().for_each(|piece| varlen::append_str(piece, dst));
        duel(ours, |dst: &mut String| pieces.iter().for_each(|piece| dst.push_str(piece)), String::clear)
    });
    row("concat", |_, pieces| duel(|dst| varlen::concat(pieces, dst), |dst| concat_with_std(pieces, dst), Vec::clear));
    row("gather", |column, _| {
        duel(|out| column.gather(out), |out| column.gather_with_std(out), |out: &mut Output| _ = out.cleared())
    });
    row("gather_with", |column, _| {
        // The first and second half of the rows stand for two columns.
        let half = column.offsets.len() / 2;
        let columns = [&column.offsets[..=half], &column.offsets[half..]].map(|offsets| (&column.values[..], offsets));
        let picks: Vec<_> = column.picks.iter().map(|&row| (row as usize / half, row as usize % half)).collect();
        duel_of_rows(picks.len(), |at| {
            let (column, row) = picks[at];
            Some((columns[column].0, columns[column].1, row))
        })
    });
    row("gather_with, 10% null", |column, _| {
        let mut rng = fastrand::Rng::with_seed(4);
        let picks: Vec<_> = column.picks.iter().map(|&row| (rng.u8(..10) > 0).then_some(row)).collect();
        duel_of_rows(picks.len(), |at| picks[at].map(|row| (&column.values[..], &column.offsets[..], row as usize)))
    });
}

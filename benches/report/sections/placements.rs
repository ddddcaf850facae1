//! One size at a time, with source and destination in five relations.

use super::raw::std_copy;
use crate::duel::{LARGEST, duel};
use crate::sheet::{Cells, Sheet};
use crate::timing::size_text;
use crate::workload::{Condition, Workload};

const SIZES: [usize; 14] =
    [8, 24, 56, 120, 240, 480, 1200, 3000, 8 << 10, 64 << 10, 512 << 10, 4 << 20, 16 << 20, LARGEST];

const PLACEMENTS: [(&str, Condition, u16, u16); 5] = [
    ("aligned", Condition::Cached, 0, 2048),
    ("skewed", Condition::Cached, 24, 1336),
    ("4K alias", Condition::Cached, 0, 8),
    ("shift down", Condition::Overlapping, 8, 0),
    ("shift up", Condition::Overlapping, 0, 8),
];

pub fn measure(sheet: &mut Sheet) {
    // SAFETY: the ranges are the operands.
    let duel = unsafe {
        duel!(*mut [u64], |src, dst| (
            arraycopy::ptr::copy::<u64>(src.cast(), dst.cast(), dst.len()),
            std_copy(src, dst)
        ))
    };
    let note = "`ptr::copy` of `u64`. Skewed ranges start at different offsets within their cache lines. A 4K alias \
                puts the destination 8 bytes further into its page than the source. A shift moves a range by 8 bytes.";
    table(sheet, "Placements", note, duel);
}

pub fn table(sheet: &mut Sheet, title: &'static str, note: &'static str, duel: impl Fn(&Workload) -> [f64; 2]) {
    sheet.table(title, note, Cells::Ratios, &SIZES.map(size_text));
    for (name, condition, from, to) in PLACEMENTS {
        sheet.duel(name, &SIZES.map(|bytes| Workload::placed(from, to, bytes).under(condition)), &duel);
    }
}

//! Lengths that the compiler knows, where std is a few inline moves.

use super::shared::plain;
use crate::duel::duel;
use crate::sheet::{Cells, Sheet, ratio};
use crate::workload::{Condition, Workload};
use arraycopy::{atomic, copy, fill, ptr, varlen};
use std::hint::black_box;
use std::sync::atomic::{AtomicU8, AtomicU64};

const INTERFACES: [&str; 8] = [
    "copy u8",
    "varlen::copy u8",
    "fill u8",
    "atomic::copy u8",
    "atomic::copy u64",
    "ptr::copy_bytes",
    "ptr::read_racy",
    "ptr::write_racy",
];

type Duel = Box<dyn Fn(&Workload) -> [f64; 2]>;

/// A length's workload, and a duel for each of [`INTERFACES`].
fn column<const BYTES: usize, const WORDS: usize>() -> (Workload, [Duel; 8]) {
    const { assert!(BYTES == 8 * WORDS) };
    let byte = black_box(1);
    // SAFETY: each pointer is to one of the two arrays, which are equally long and hold initialized bytes.
    let duels: [Duel; 8] = unsafe {
        [
            Box::new(duel!(&mut [u8; BYTES], |src, dst| (copy(src, dst), *dst = *src))),
            Box::new(duel!(&mut [u8; BYTES], |src, dst| (varlen::copy(src, dst), *dst = *src))),
            Box::new(duel!(&mut [u8; BYTES], |_, dst| (fill(dst, byte), dst.fill(byte)))),
            Box::new(duel!(&mut [AtomicU8; BYTES], |src, dst| (
                atomic::copy(src, dst),
                plain(dst).copy_from_slice(plain(src))
            ))),
            Box::new(duel!(&mut [AtomicU64; WORDS], |src, dst| (
                atomic::copy(src, dst),
                plain(dst).copy_from_slice(plain(src))
            ))),
            Box::new(duel!(&mut [u8; BYTES], |src, dst| (
                ptr::copy_bytes(src.as_ptr(), dst.as_mut_ptr(), BYTES),
                *dst = *src
            ))),
            Box::new(duel!(&mut [u8; BYTES], |src, dst| (*dst = ptr::read_racy(src).assume_init(), *dst = *src))),
            Box::new(duel!(&mut [u8; BYTES], |src, dst| (
                ptr::write_racy(dst, std::mem::MaybeUninit::new(*src)),
                *dst = *src
            ))),
        ]
    };
    (Workload::repeated(BYTES), duels)
}

pub fn measure(sheet: &mut Sheet) {
    let columns = [
        column::<8, 1>(),
        column::<16, 2>(),
        column::<24, 3>(),
        column::<32, 4>(),
        column::<64, 8>(),
        column::<96, 12>(),
        column::<128, 16>(),
        column::<256, 32>(),
    ];
    let note = "The compiler knows the length. The peer is a plain assignment or `fill`, which may not race.";
    sheet.table("Constant lengths", note, Cells::Ratios, &columns.each_ref().map(|(workload, _)| workload));
    for (index, interface) in INTERFACES.iter().enumerate() {
        for condition in [Condition::Cached, Condition::ReadAtOnce, Condition::Cold] {
            let cells = columns.iter().map(|(workload, duels)| ratio(duels[index](&workload.under(condition))));
            sheet.row(&format!("{interface}{}", condition.suffix()), cells);
        }
    }
}

//! Lengths that the compiler knows, where std is a few inline moves.

use super::shared::plain;
use crate::duel::duel;
use crate::sheet::{Cells, Sheet, ratio};
use crate::workload::{Condition, Workload};
use arraycopy::{atomic, copy, fill, ptr, varlen};
use std::hint::black_box;
use std::mem::MaybeUninit;
use std::ptr::{read_volatile, write_volatile};
use std::sync::atomic::{AtomicU8, AtomicU64};

const INTERFACES: [&str; 9] = [
    "copy u8",
    "varlen::copy u8",
    "fill u8",
    "atomic::copy u8",
    "atomic::copy u64",
    "atomic::fill u64",
    "ptr::copy_bytes",
    "ptr::read_racy",
    "ptr::write_racy",
];

type Duel = Box<dyn Fn(&Workload) -> [f64; 2]>;

/// A length's workload, and a duel for each of [`INTERFACES`].
fn column<const BYTES: usize, const WORDS: usize>() -> (Workload, [Duel; 9]) {
    const { assert!(BYTES == 8 * WORDS) };
    let (byte, word) = black_box((1, 0x0102_0304_0506_0708));
    // SAFETY: each pointer is to one of the two arrays, which are equally long and hold initialized bytes.
    let duels: [Duel; 9] = unsafe {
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
            Box::new(duel!(&mut [AtomicU64; WORDS], |_, dst| (atomic::fill(dst, word), plain(dst).fill(word)))),
            Box::new(duel!(&mut [u8; BYTES], |src, dst| (
                ptr::copy_bytes(src.as_ptr(), dst.as_mut_ptr(), BYTES),
                *dst = *src
            ))),
            Box::new(duel!(&mut [u8; BYTES], |src, dst| (*dst = ptr::read_racy(src).assume_init(), *dst = *src))),
            Box::new(duel!(&mut [u8; BYTES], |src, dst| (ptr::write_racy(dst, MaybeUninit::new(*src)), *dst = *src))),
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

    let note = "The cached rows again, as the time of one call. These calls are so short that a low ratio can be a \
                small loss.";
    sheet.table(
        "Constant lengths, in nanoseconds",
        note,
        Cells::Figures,
        &columns.each_ref().map(|(workload, _)| workload),
    );
    let times = |index: usize, side: usize| columns.iter().map(move |(workload, duels)| duels[index](workload)[side]);
    sheet.row("std: assignment", times(0, 1));
    sheet.row("std: fill", times(2, 1));
    INTERFACES.iter().enumerate().for_each(|(index, interface)| sheet.row(interface, times(index, 0)));
    one_integer(sheet);
}

fn one_integer(sheet: &mut Sheet) {
    let word = Workload::repeated(8);
    let workloads = [Condition::Cached, Condition::Cold].map(|condition| word.under(condition));
    let note = "A `u64` is read into a variable, or written from one, beside a volatile access.";
    sheet.table("One integer", note, Cells::Ratios, &workloads);
    // SAFETY: each pointer is to one of the two words, or to a local one.
    unsafe {
        let by_copy_bytes = |src: *const [u64; 1]| {
            let mut word = MaybeUninit::<[u64; 1]>::uninit();
            ptr::copy_bytes(src.cast(), word.as_mut_ptr().cast(), 8);
            word.assume_init()
        };
        macro_rules! read {
            ($label:expr, $ours:expr) => {
                sheet.duel(
                    $label,
                    &workloads,
                    duel!(&mut [u64; 1], |src, dst| (*dst = $ours(src), *dst = read_volatile(src))),
                )
            };
        }
        read!("read by ptr::read_racy", |src: &[u64; 1]| ptr::read_racy(src).assume_init());
        read!("read by ptr::copy_bytes", by_copy_bytes);
        let write =
            duel!(&mut [u64; 1], |src, dst| (ptr::write_racy(dst, MaybeUninit::new(*src)), write_volatile(dst, *src)));
        sheet.duel("write by ptr::write_racy", &workloads, write);
        let write = duel!(&mut [u64; 1], |src, dst| (
            ptr::copy_bytes({ *src }.as_ptr().cast(), dst.as_mut_ptr().cast(), 8),
            write_volatile(dst, *src)
        ));
        sheet.duel("write by ptr::copy_bytes", &workloads, write);
    }
}

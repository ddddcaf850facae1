//! Slices of atomics.

use super::exclusive::as_uninit;
use super::relaxed;
use crate::duel::duel;
use crate::sheet::{Cells, Sheet};
use crate::workload;
use arraycopy::atomic::{self, Atomic};
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

pub fn plain<A: Atomic>(slice: &mut [A]) -> &mut [A::Value] {
    // SAFETY: an atomic has the layout of its value, and the slice is exclusive.
    unsafe { std::slice::from_raw_parts_mut(slice.as_mut_ptr().cast(), slice.len()) }
}

pub fn measure(sheet: &mut Sheet) {
    let all = &workload::standard();
    let note = "A loop of relaxed atomics is the sound alternative. std's copy and fill may not race.";
    sheet.table("Shared slices", note, Cells::Ratios, all);

    let bytes = duel!(&mut [AtomicU8], |src, dst| (atomic::copy(src, dst), relaxed::copy_u8(src, dst)));
    sheet.duel("atomic::copy u8 v a relaxed loop", all, bytes);
    let words = duel!(&mut [AtomicU64], |src, dst| (atomic::copy(src, dst), relaxed::copy_u64(src, dst)));
    sheet.duel("atomic::copy u64 v a relaxed loop", all, words);

    // SAFETY: the ranges are the operands, which are equally long.
    let guest = unsafe {
        duel!(&mut [AtomicU8], |src, dst| (
            arraycopy::ptr::copy_bytes(src.as_ptr().cast(), dst.as_mut_ptr().cast(), dst.len()),
            relaxed::copy_bytes(src, dst)
        ))
    };
    sheet.duel("ptr::copy_bytes v a relaxed loop of words", all, guest);

    macro_rules! beside_std {
        ($label:expr, |$src:ident, $dst:ident| $ours:expr) => {
            let duel = duel!(&mut [AtomicU32], |$src, $dst| ($ours, plain($dst).copy_from_slice(plain($src))));
            sheet.duel($label, all, duel)
        };
    }
    beside_std!("atomic::copy u32", |src, dst| atomic::copy(src, dst));
    beside_std!("atomic::load u32", |src, dst| atomic::load(src, plain(dst)));
    beside_std!("atomic::load_uninit u32", |src, dst| atomic::load_uninit(src, as_uninit(plain(dst))));
    beside_std!("atomic::store u32", |src, dst| atomic::store(plain(src), dst));

    let value = std::hint::black_box(0x0102_0304);
    let fill = duel!(&mut [AtomicU32], |_, dst| (atomic::fill(dst, value), plain(dst).fill(value)));
    sheet.duel("atomic::fill u32", all, fill);
}

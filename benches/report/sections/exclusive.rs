//! Copies and fills of ordinary slices.

use crate::duel::duel;
use crate::sheet::{Cells, Sheet};
use crate::workload::{self, Workload};
use arraycopy::{copy, copy_uninit, copy_within, fill, varlen};
use std::hint::black_box;
use std::mem::MaybeUninit;

pub fn measure(sheet: &mut Sheet) {
    let all = &workload::standard();
    sheet.table("Exclusive slices", "Beside `copy_from_slice`, `copy_within` and `fill`.", Cells::Ratios, all);
    sheet.duel("copy u8", all, copy_of::<u8>());
    sheet.duel("copy u16", all, copy_of::<u16>());
    sheet.duel("copy u32", all, copy_of::<u32>());
    sheet.duel("copy u64", all, copy_of::<u64>());
    sheet.duel("copy [u8; 3]", all, copy_of::<[u8; 3]>());
    sheet.duel("copy 24-byte struct", all, copy_of::<[u64; 3]>());
    sheet.duel("copy 256-byte struct", all, copy_of::<[u64; 32]>());

    let random = duel!(&mut [u8], |src, dst| (varlen::copy(src, dst), dst.copy_from_slice(src)));
    sheet.duel("varlen::copy u8", all, random);
    let fresh = duel!(&mut [u8], |src, dst| (copy_uninit(src, as_uninit(dst)), dst.copy_from_slice(src)));
    sheet.duel("copy_uninit u8", all, fresh);

    let one = |slice: &[u32]| slice.len().min(1);
    let down = duel!(&mut [u32], |_, s| (copy_within(s, one(s).., 0), s.copy_within(one(s).., 0)));
    sheet.duel("copy_within u32, down one", all, down);
    let most = move |slice: &[u32]| ..slice.len() - one(slice);
    let up = duel!(&mut [u32], |_, s| (copy_within(s, most(s), one(s)), s.copy_within(most(s), one(s))));
    sheet.duel("copy_within u32, up one", all, up);

    sheet.duel("fill u8", all, fill_with(1_u8));
    sheet.duel("fill u16", all, fill_with(0x0102_u16));
    sheet.duel("fill u32", all, fill_with(0x0102_0304_u32));
    sheet.duel("fill u64", all, fill_with(0x0102_0304_0506_0708_u64));
    // `fill` hands this type to std, so the row shows how far two timings of the same code can differ.
    sheet.duel("control: std against itself", all, fill_with([1_u64, 2, 3]));
}

fn copy_of<T: Copy>() -> impl Fn(&Workload) -> [f64; 2] {
    duel!(&mut [T], |src, dst| (copy(src, dst), dst.copy_from_slice(src)))
}

fn fill_with<T: Copy>(value: T) -> impl Fn(&Workload) -> [f64; 2] {
    let value = black_box(value);
    duel!(&mut [T], |_, dst| (fill(dst, value), dst.fill(value)))
}

/// Only for functions that initialize what they write.
pub fn as_uninit<T>(slice: &mut [T]) -> &mut [MaybeUninit<T>] {
    // SAFETY: the layouts are the same, and no caller writes an uninitialized value.
    unsafe { &mut *(std::ptr::from_mut(slice) as *mut [MaybeUninit<T>]) }
}

//! Each tier that this machine runs, and the prebuilt stubs.

use super::raw::std_copy;
use super::relaxed;
use crate::duel::duel;
use crate::sheet::{Cells, Sheet};
use crate::timing::at_site;
use crate::workload::{self, Workload};
use arraycopy::{Config, StubRoutines, Tier};
use std::sync::atomic::{AtomicU8, AtomicU64};

/// The title of the table that the page plots.
pub const PLOTTED: &str = "Tiers, by size";

pub fn measure(sheet: &mut Sheet) {
    let all = &workload::standard();
    let registries: Vec<_> = Tier::supported().map(|tier| StubRoutines::new(Config::new(tier)).unwrap()).collect();

    let note = "Each tier through a registry of its own. Only the best is used by default. A short `copy` is the same \
                inline code on every tier.";
    sheet.table("Tiers", note, Cells::Ratios, all);
    for (index, routines) in registries.iter().enumerate() {
        let tier = routines.tier();
        at_site!(index, SITE => {
            sheet.duel(&format!("{tier}: copy u8"), all, copy_on::<SITE>(routines));
            let shared = duel!(at SITE, &mut [AtomicU64], |src, dst| (
                routines.atomic_copy(src, dst),
                relaxed::copy_u64(src, dst)
            ));
            sheet.duel(&format!("{tier}: atomic::copy u64 v a relaxed loop"), all, shared);
        });
    }
    portable_bytes(sheet, all);

    let sizes: Vec<_> = crate::chart::sizes().map(Workload::repeated).collect();
    let note = "Each tier's `memmove` stub, called directly so that no size is inlined. The plot shows these rows.";
    sheet.table(PLOTTED, note, Cells::Ratios, &sizes);
    for (index, routines) in registries.iter().enumerate() {
        at_site!(index, SITE => sheet.duel(&routines.tier().to_string(), &sizes, memmove_on::<SITE>(routines)));
    }
    prebuilt(sheet, all);
}

fn copy_on<const SITE: usize>(routines: &StubRoutines) -> impl Fn(&Workload) -> [f64; 2] {
    duel!(at SITE, &mut [u8], |src, dst| (routines.copy(src, dst), dst.copy_from_slice(src)))
}

fn memmove_on<const SITE: usize>(routines: &StubRoutines) -> impl Fn(&Workload) -> [f64; 2] {
    let memmove = routines.memmove();
    // SAFETY: the ranges are the operands, which are equally long.
    unsafe { duel!(at SITE, *mut [u8], |src, dst| (memmove(dst.cast(), src.cast(), dst.len()), std_copy(src, dst))) }
}

/// What `ptr::copy_bytes` and `ptr::fill_bytes` call on the `portable` tier.
fn portable_bytes(sheet: &mut Sheet, all: &[Workload]) {
    let portable = StubRoutines::new(Config::new(Tier::Portable)).unwrap();
    let (copy, fill, byte) = (portable.unsafe_arraycopy(), portable.unsafe_setmemory(), std::hint::black_box(1));
    // SAFETY: each range is one of the operands.
    unsafe {
        let copies = duel!(&mut [AtomicU8], |src, dst| (
            copy(src.as_ptr().cast(), dst.as_mut_ptr().cast(), dst.len()),
            relaxed::copy_bytes(src, dst)
        ));
        sheet.duel("portable: copy_bytes v a relaxed loop of words", all, copies);
        let fills = duel!(&mut [AtomicU8], |_, dst| (
            fill(dst.as_mut_ptr().cast(), dst.len(), byte),
            relaxed::fill_bytes(dst, byte)
        ));
        sheet.duel("portable: fill_bytes v a relaxed loop of words", all, fills);
    }
}

fn prebuilt(sheet: &mut Sheet, all: &[Workload]) {
    let config = *StubRoutines::global().config();
    let [prebuilt, generated] =
        &[false, true].map(|map_code| StubRoutines::new(Config { map_code, ..config }).unwrap());
    let note =
        "The prebuilt stubs, with the generated ones as the peer. Both are called directly, so no size is inlined.";
    sheet.table("Prebuilt v generated", note, Cells::Ratios, all);
    macro_rules! stub {
        ($name:ident, $element:ty) => {
            let (ours, peer) = (prebuilt.$name(), generated.$name());
            // SAFETY: the ranges are the operands, which are equally long and apart.
            let duel = unsafe {
                duel!(*mut [$element], |src, dst| (
                    ours(src.cast(), dst.cast(), dst.len()),
                    peer(src.cast(), dst.cast(), dst.len())
                ))
            };
            sheet.duel(stringify!($name), all, duel);
        };
    }
    stub!(jbyte_disjoint_arraycopy, u8);
    stub!(jlong_arraycopy, u64);
}

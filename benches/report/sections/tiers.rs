//! Each tier that this machine runs, and the prebuilt stubs.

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

    sheet.table("Tiers", "Each tier through a registry of its own.", Cells::Ratios, all);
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
    sheet.table(PLOTTED, "`copy` of `u8`, as in the plot.", Cells::Ratios, &sizes);
    for (index, routines) in registries.iter().enumerate() {
        at_site!(index, SITE => sheet.duel(&routines.tier().to_string(), &sizes, copy_on::<SITE>(routines)));
    }
    prebuilt(sheet, all);
}

fn copy_on<const SITE: usize>(routines: &StubRoutines) -> impl Fn(&Workload) -> [f64; 2] {
    duel!(at SITE, &mut [u8], |src, dst| (routines.copy(src, dst), dst.copy_from_slice(src)))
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
    sheet.table("Prebuilt v generated", "The prebuilt stubs, with the generated ones as the peer.", Cells::Ratios, all);
    sheet.duel("copy u8", all, duel!(&mut [u8], |src, dst| (prebuilt.copy(src, dst), generated.copy(src, dst))));
    let shared = duel!(&mut [AtomicU64], |src, dst| (prebuilt.atomic_copy(src, dst), generated.atomic_copy(src, dst)));
    sheet.duel("atomic::copy u64", all, shared);
}

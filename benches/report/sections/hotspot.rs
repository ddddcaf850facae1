//! HotSpot's own stubs as the peer, if `LIBJVM` names a JVM.

use super::placements;
use crate::common::jvm::Jvm;
use crate::duel::duel;
use crate::sheet::{Cells, Sheet};
use crate::workload;
use arraycopy::config::CopyFn;
use arraycopy::{StubRoutines, copy, ptr};
use std::cell::LazyCell;

pub fn measure(sheet: &mut Sheet) {
    if std::env::var_os("LIBJVM").is_none() {
        return;
    }
    let jvm = LazyCell::new(|| Jvm::start().expect("LIBJVM is set"));
    let (all, our_stub) = (&workload::standard(), StubRoutines::global().jbyte_disjoint_arraycopy());
    // SAFETY: that is the signature of HotSpot's copy stubs, and each range is one of the operands.
    unsafe {
        let theirs = |name| std::mem::transmute::<*const u8, CopyFn>(jvm.stub(name));

        sheet.table("HotSpot", "Beside HotSpot's `jbyte_disjoint_arraycopy`.", Cells::Ratios, all);
        sheet.duel("copy u8", all, |workload| {
            let stub = theirs("jbyte_disjoint_arraycopy");
            duel!(&mut [u8], |src, dst| (copy(src, dst), stub(src.as_ptr(), dst.as_mut_ptr(), dst.len())))(workload)
        });
        sheet.duel("jbyte_disjoint_arraycopy", all, |workload| {
            let stub = theirs("jbyte_disjoint_arraycopy");
            duel!(*mut [u8], |src, dst| (
                our_stub(src.cast(), dst.cast(), dst.len()),
                stub(src.cast(), dst.cast(), dst.len())
            ))(workload)
        });

        let note = "`ptr::copy` of `u64`, beside HotSpot's `jlong_arraycopy`.";
        placements::table(sheet, "HotSpot, by placement", note, |workload| {
            let stub = theirs("jlong_arraycopy");
            duel!(*mut [u64], |src, dst| (
                ptr::copy::<u64>(src.cast(), dst.cast(), dst.len()),
                stub(src.cast(), dst.cast(), dst.len())
            ))(workload)
        });
    }
}

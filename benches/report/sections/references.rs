//! `copy_references`, beside a copy with the same barrier written by hand.

use super::raw::std_copy;
use crate::duel::duel;
use crate::sheet::{Cells, Sheet};
use crate::workload::Workload;
use arraycopy::config::{Barrier, Destination, Hooks};
use arraycopy::{Config, StubRoutines};
use std::ffi::c_void;
use std::hint::black_box;

/// What a collector keeps for each thread.
#[derive(Default)]
#[repr(C)]
struct Thread {
    marking: u8,
    overwritten: usize,
    stored_at: usize,
}

/// The two hooks do next to nothing, so that the rows show what it costs to call them.
#[inline(never)]
unsafe extern "C" fn pre(thread: *mut c_void, _: *const u8, _: *mut u8, count: usize) {
    // SAFETY: every caller passes the `Thread` of `measure`.
    unsafe { (*thread.cast::<Thread>()).overwritten = count }
}

#[inline(never)]
unsafe extern "C" fn post(thread: *mut c_void, _: *const u8, to: *mut u8, _: usize) {
    // SAFETY: every caller passes the `Thread` of `measure`.
    unsafe { (*thread.cast::<Thread>()).stored_at = to.addr() }
}

pub fn measure(sheet: &mut Sheet) {
    let fixed = [1, 2, 4, 8, 16, 64, 1024].map(|count| Workload::repeated(8 * count).named(count));
    let workloads = [&fixed[..], &[Workload::uniform((1..=16).map(|count| 8 * count)).named("1 to 16")]].concat();
    let note =
        "`copy_references` of that many 8-byte references, beside `ptr::copy` between direct calls of the same hooks.";
    sheet.table("References", note, Cells::Ratios, &workloads);

    let mut state = Thread::default();
    let thread = black_box(&raw mut state).cast::<c_void>();
    macro_rules! row {
        ($label:expr, $hooks:expr, $runs_pre:expr) => {
            let routines = &StubRoutines::new(Config { barrier: Barrier::Hooks($hooks), ..Config::default() }).unwrap();
            // SAFETY: the ranges are the operands, which are equally long, and `thread` is what the hooks expect.
            let duel = unsafe {
                duel!(*mut [u64], |src, dst| (
                    routines.copy_references(src.cast(), dst.cast(), dst.len(), Destination::Initialized, thread),
                    {
                        if $runs_pre {
                            pre(thread, src.cast(), dst.cast(), dst.len());
                        }
                        std_copy(src, dst);
                        post(thread, src.cast(), dst.cast(), dst.len());
                    }
                ))
            };
            sheet.duel($label, &workloads, duel);
        };
    }
    let both = Hooks { pre: Some(pre), marking_active_offset: None, post: Some(post) };
    row!("both hooks", both, true);
    row!("a post hook", Hooks { pre: None, ..both }, false);
    row!(
        "both hooks, while not marking",
        Hooks { marking_active_offset: Some(0), ..both },
        (*thread.cast::<Thread>()).marking != 0
    );
}

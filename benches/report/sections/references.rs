//! `copy_references`, beside a copy with the same barrier written by hand.

use super::raw::std_copy;
use crate::duel::duel;
use crate::sheet::{Cells, Sheet};
use crate::workload::Workload;
use arraycopy::config::{Barrier, Compression, Destination, Hooks, References};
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

fn workloads(width: usize) -> Vec<Workload> {
    let fixed = [1, 2, 3, 4, 8, 16, 64, 1024].map(|count| Workload::repeated(width * count).named(count));
    [&fixed[..], &[Workload::uniform((1..=16).map(|count| width * count)).named("1 to 16")]].concat()
}

pub fn measure(sheet: &mut Sheet) {
    let note = "`copy_references` of that many references, beside `ptr::copy` between direct calls of the same hooks. A \
                reference has 8 bytes unless the row says 4.";
    sheet.table("References", note, Cells::Ratios, &workloads(8));

    let mut state = Thread::default();
    let thread = black_box(&raw mut state).cast::<c_void>();
    macro_rules! row {
        ($label:expr, $hooks:expr, $runs_pre:expr) => {
            row!($label, $hooks, $runs_pre, References::Full, u64);
            let compressed = References::Compressed(Compression { base: 0, shift: 3 });
            row!(concat!($label, ", 4 bytes"), $hooks, $runs_pre, compressed, u32);
        };
        ($label:expr, $hooks:expr, $runs_pre:expr, $references:expr, $slot:ty) => {
            let config = Config { barrier: Barrier::Hooks($hooks), references: $references, ..Config::default() };
            let routines = &StubRoutines::new(config).unwrap();
            // SAFETY: the ranges are the operands, which are equally long, and `thread` is what the hooks expect.
            let duel = unsafe {
                duel!(*mut [$slot], |src, dst| (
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
            sheet.duel($label, &workloads(size_of::<$slot>()), duel);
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

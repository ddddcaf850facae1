//! How much code a call adds where it is inlined, read from this program's own symbol table.

use crate::sheet::{Cells, Sheet};
use arraycopy::config::Destination;
use arraycopy::{StubRoutines, atomic, ptr, varlen};
use object::{Object, ObjectSymbol};
use std::hint::black_box;
use std::slice::{from_raw_parts, from_raw_parts_mut};
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

/// The address of a function that holds nothing but `$call`. It is never run.
macro_rules! site {
    ($element:ty, |$from:ident, $to:ident, $count:ident| $call:expr) => {{
        unsafe fn site($from: *const $element, $to: *mut $element, $count: usize) {
            // SAFETY: nothing calls this function.
            unsafe { $call }
        }
        black_box(site as *const ()).addr()
    }};
}

macro_rules! of_width {
    ($value:ty, $atomic:ty) => {
        [
            site!($value, |from, to, n| arraycopy::copy(from_raw_parts(from, n), from_raw_parts_mut(to, n))),
            site!($value, |from, to, n| varlen::copy(from_raw_parts(from, n), from_raw_parts_mut(to, n))),
            site!($value, |from, to, n| arraycopy::fill(from_raw_parts_mut(to, n), *from)),
            site!($atomic, |from, to, n| atomic::copy(from_raw_parts(from, n), from_raw_parts(to, n))),
            site!($value, |from, to, n| ptr::fill(to, *from, n)),
            site!($value, |from, to, n| ptr::copy_bytes(from.cast(), to.cast(), n * size_of::<$value>())),
            site!($value, |from, to, n| ptr::convert(from, to, n, |value| !value)),
        ]
    };
}

/// Its address in the symbol table and in memory tell where the program was loaded.
#[unsafe(no_mangle)]
static CALL_SITE_ANCHOR: u8 = 0;

pub fn measure(sheet: &mut Sheet) {
    let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    let program = object::File::parse(&*program).unwrap();
    let anchor = program.symbol_by_name("CALL_SITE_ANCHOR").expect("the benchmark is not stripped").address();
    let loaded_at = black_box(&raw const CALL_SITE_ANCHOR).addr() as u64 - anchor;
    let size = |site: usize| {
        program
            .symbols()
            .find(|symbol| loaded_at + symbol.address() == site as u64 && symbol.size() > 0)
            .unwrap()
            .size()
    };

    let note = "Bytes of machine code in a function that makes one call with a length that varies. A conversion also \
                has loops of its own, out of line.";
    sheet.table("Call sites", note, Cells::Figures, &["u8", "u32", "u64"]);
    let sites = [of_width!(u8, AtomicU8), of_width!(u32, AtomicU32), of_width!(u64, AtomicU64)];
    for (row, name) in ["copy", "varlen::copy", "fill", "atomic::copy", "ptr::fill", "ptr::copy_bytes", "ptr::convert"]
        .into_iter()
        .enumerate()
    {
        sheet.row(name, sites.iter().map(|sites| size(sites[row]) as f64));
    }

    // The registry says how wide a reference is, so one call site serves every width.
    let references = site!(StubRoutines, |routines, to, n| {
        (*routines).copy_references(to.add(1).cast(), to.cast(), n, Destination::Initialized, to.add(2).cast())
    });
    sheet.row("copy_references, in any width", [size(references) as f64; 3].into_iter());
}

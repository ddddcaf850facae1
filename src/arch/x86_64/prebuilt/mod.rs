//! The generator's output, linked into the program. It differs from generated code only in reading its thresholds
//! from [`THRESHOLDS`].
//!
//! `BLESS=1 cargo test --features disasm --test golden` rewrites the listings. Each is the body of a naked function,
//! so rustc names its one global symbol, and two copies of this crate cannot clash. The files in `formats/` give each
//! stub a local symbol and unwind data.

use crate::arch::Extent;
use crate::config::{Element, Stub, Threshold, Tier, Tuning};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The value of a threshold until [`tune_prebuilt`] sets it. A stub that reads this value still copies correctly: it
/// just never leaves its plain loop.
const UNSET: usize = Tuning::NEVER - 1;

/// The stubs address this table relative to `rip`, which a shared library can do only if the table is not exported.
/// rustc exports a static that an inlined function names, so the functions that name this one are `inline(never)`.
static THRESHOLDS: [AtomicUsize; Threshold::ALL.len()] = [const { AtomicUsize::new(UNSET) }; Threshold::ALL.len()];

/// The start and end of each primitive stub, which come first in [`Stub::ALL`].
type Bounds = [[*const u8; 2]; Stub::PRIMITIVES];

#[cfg(any(windows, target_os = "uefi", target_os = "cygwin"))]
macro_rules! source {
    ($name:literal) => {
        concat!(include_str!("formats/coff.s"), include_str!(concat!($name, "-win64.s")))
    };
}
#[cfg(target_vendor = "apple")]
macro_rules! source {
    ($name:literal) => {
        concat!(include_str!("formats/mach-o.s"), include_str!(concat!($name, "-sysv.s")))
    };
}
#[cfg(not(any(windows, target_os = "uefi", target_os = "cygwin", target_vendor = "apple")))]
macro_rules! source {
    ($name:literal) => {
        concat!(include_str!("formats/elf.s"), include_str!(concat!($name, "-sysv.s")))
    };
}

/// Defines a function that holds the stubs of one listing, and tells where they are.
macro_rules! link {
    ($function:ident, $name:literal) => {
        // The command that rewrites a stale listing must itself be able to build.
        const _: () = assert!(
            is_current(include_bytes!(concat!($name, "-sysv.s"))) && is_current(include_bytes!(concat!($name, "-win64.s")))
                || option_env!("BLESS").is_some(),
            "the table of stubs has changed: run `BLESS=1 cargo test --features disasm --test golden`"
        );

        #[unsafe(naked)]
        extern "sysv64" fn $function(bounds: &mut Bounds) {
            core::arch::naked_asm!(source!($name), "/* {thresholds} */", thresholds = sym THRESHOLDS)
        }
    };
}

/// Whether `listing` was made for the present table of stubs. A stale one would put the wrong code under a name.
#[allow(dead_code, reason = "Rust 1.88 does not count a use in an unnamed constant")]
const fn is_current(listing: &[u8]) -> bool {
    let (names, mut index) = (Stub::PRIMITIVE_NAMES.as_bytes(), 0);
    while index < names.len() && listing["// ".len() + index] == names[index] {
        index += 1;
    }
    index == names.len()
}

link!(scalar, "scalar");
#[cfg(target_feature = "sse2")]
link!(sse2, "sse2");
#[cfg(target_feature = "sse2")]
link!(avx2, "avx2");
#[cfg(target_feature = "sse2")]
link!(avx512, "avx512");

pub(crate) fn prebuilt(tier: Tier, references: Element) -> impl Fn(Stub) -> Option<Extent> {
    let mut bounds = [[core::ptr::null(); 2]; Stub::PRIMITIVES];
    find(tier, &mut bounds);
    move |stub| {
        let [start, end] = *bounds.get(stub.primitive_twin(references).unwrap_or(stub) as usize)?;
        Some(start..end)
    }
}

#[inline(never)]
fn find(tier: Tier, bounds: &mut Bounds) {
    match tier {
        #[cfg(target_feature = "sse2")]
        Tier::Sse2 => sse2(bounds),
        #[cfg(target_feature = "sse2")]
        Tier::Avx2 => avx2(bounds),
        #[cfg(target_feature = "sse2")]
        Tier::Avx512 => avx512(bounds),
        _ => scalar(bounds),
    }
}

#[inline(never)]
pub(crate) fn tune_prebuilt(tuning: Tuning, overrides: bool) -> Tuning {
    for &threshold in &Threshold::ALL {
        let (cell, value) = (&THRESHOLDS[threshold as usize], tuning.threshold(threshold));
        if overrides { cell.store(value, Relaxed) } else { _ = cell.compare_exchange(UNSET, value, Relaxed, Relaxed) }
    }
    let current = |threshold: Threshold| THRESHOLDS[threshold as usize].load(Relaxed);
    Tuning {
        rep_from: current(Threshold::CopyRep),
        non_temporal_from: current(Threshold::CopyNonTemporal),
        fill_rep_from: current(Threshold::FillRep),
        fill_non_temporal_from: current(Threshold::FillNonTemporal),
        aliasing_window: current(Threshold::AliasingWindow),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_listing_for_another_table_is_stale() {
        let listing = include_str!("scalar-sysv.s");
        assert!(super::is_current(listing.as_bytes()));
        let edits = [("jint_fill jlong_fill", "jlong_fill jint_fill"), (" memset.", "."), ("memset.", "memset more.")];
        for (old, new) in edits {
            assert!(!super::is_current(listing.replace(old, new).as_bytes()), "with {new}");
        }
    }
}

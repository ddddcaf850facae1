//! The generator's output, linked into the program. It differs from generated code only in reading its thresholds
//! from [`THRESHOLDS`].
//!
//! `BLESS=1 cargo test --features disasm --test golden` rewrites the listings. Each is the body of a naked function,
//! so rustc names its one global symbol, and two copies of this crate cannot clash. The files in `formats/` give each
//! stub a local symbol and unwind data.

use crate::arch::Extent;
use crate::config::{Element, Stub, Threshold, Tier, Tuning};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Like any other value, it gives right results.
const UNSET: usize = Tuning::NEVER - 1;

/// No inlined function may name this. It would then be exported, and a shared library could not address it by `rip`.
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

/// A function that holds the stubs of one listing, and tells where they are.
macro_rules! link {
    ($(#[$cfg:meta])? $function:ident, $name:literal) => {
        $(#[$cfg])?
        #[unsafe(naked)]
        extern "sysv64" fn $function(bounds: &mut Bounds) {
            core::arch::naked_asm!(source!($name), "/* {thresholds} */", thresholds = sym THRESHOLDS)
        }
    };
}

link!(scalar, "scalar");
link!(
    #[cfg(target_feature = "sse2")]
    sse2,
    "sse2"
);
link!(
    #[cfg(target_feature = "sse2")]
    avx2,
    "avx2"
);
link!(
    #[cfg(target_feature = "sse2")]
    avx512,
    "avx512"
);
link!(
    #[cfg(target_feature = "sse2")]
    avx512_narrow,
    "avx512_narrow"
);

pub(crate) fn prebuilt(tier: Tier, wide_vectors: bool, references: Element) -> impl Fn(Stub) -> Option<Extent> {
    let mut bounds = [[core::ptr::null(); 2]; Stub::PRIMITIVES];
    find(tier, wide_vectors, &mut bounds);
    move |stub| {
        let [start, end] = *bounds.get(stub.primitive_twin(references).unwrap_or(stub) as usize)?;
        Some(start..end)
    }
}

#[inline(never)]
fn find(tier: Tier, wide_vectors: bool, bounds: &mut Bounds) {
    match (tier, wide_vectors) {
        #[cfg(target_feature = "sse2")]
        (Tier::Sse2, _) => sse2(bounds),
        #[cfg(target_feature = "sse2")]
        (Tier::Avx2, _) => avx2(bounds),
        #[cfg(target_feature = "sse2")]
        (Tier::Avx512, true) => avx512(bounds),
        #[cfg(target_feature = "sse2")]
        (Tier::Avx512, false) => avx512_narrow(bounds),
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
        wide_vectors: tuning.wide_vectors,
    }
}

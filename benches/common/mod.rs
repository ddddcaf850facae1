//! What the benchmarks share. Every ratio is the peer's time over ours: above 1, we are faster.

#![allow(dead_code, unused_imports, unused_macros, reason = "each benchmark uses a part")]

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub mod jvm;
#[path = "../../src/bin/arraycopy/bench/timing.rs"]
pub mod timing;

pub use timing::*;

/// The nanoseconds per call of each `|from, to, bytes|` operation, on the same calls.
#[macro_export]
macro_rules! race {
    ($calls:expr, $first:expr $(, $second:expr $(, $third:expr)?)? $(,)?) => {{
        let calls: &[common::TimedCall] = $calls;
        let times = common::race(&mut [
            &mut || common::replay::<0>(calls, $first),
            $(&mut || common::replay::<1>(calls, $second), $(&mut || common::replay::<2>(calls, $third),)?)?
        ]);
        times.into_iter().map(|total| total / calls.len() as f64).collect::<Vec<f64>>()
    }};
}

pub fn buffer(bytes: usize) -> memmap2::MmapMut {
    try_buffer(bytes).expect("memory for a benchmark")
}

/// Two buffers that live for ever, with room for any call of up to `bytes`.
pub fn buffers(bytes: usize) -> [*mut u8; 2] {
    [(); 2].map(|()| Box::leak(Box::new(buffer(bytes))).as_mut_ptr())
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

//! Times several functions in turn, and builds the sequences of calls to time them on. The benchmarks use this too.

use std::time::Instant;

/// Returns each contender's median time in nanoseconds. They take turns, so a change in the machine's load affects all.
pub fn race(contenders: &mut [&mut dyn FnMut()]) -> Vec<f64> {
    const ROUNDS: usize = 11;
    let mut samples = vec![[0.0; ROUNDS]; contenders.len()];
    for round in 0..ROUNDS {
        for (contender, samples) in contenders.iter_mut().zip(&mut samples) {
            // An untimed run leaves the caches as this contender would, not as the last one did.
            contender();
            let start = Instant::now();
            contender();
            samples[round] = start.elapsed().as_nanos() as f64;
        }
    }
    samples.iter_mut().map(|samples| *samples.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1).collect()
}

/// One call to time: an offset into each of two buffers, and a size.
#[derive(Clone, Copy)]
pub struct TimedCall {
    pub src: u16,
    pub dst: u16,
    pub bytes: u32,
}

impl TimedCall {
    /// Offsets are below this.
    pub const SPAN: usize = 8192;
}

/// On x86-64, emits assembly that does nothing but steer the layout of the code around it.
macro_rules! directive {
    ($($assembly:tt)*) => {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the callers emit at most no-ops, which change no register, flag or memory.
        unsafe {
            std::arch::asm!($($assembly)*, options(nomem, nostack, preserves_flags));
        }
    };
}

/// Runs `operation` on each call. Each `SITE` and each `operation` gets its own copy of this loop, because an indirect
/// call that has had several targets is slower for all but one of them.
#[inline(never)]
pub fn replay<const SITE: usize>(calls: &[TimedCall], mut operation: impl FnMut(usize, usize, usize)) {
    // A loop's time can vary by a third with its address, so the inner loop starts early in a cache line. The outer
    // loop is there to keep the function's set-up code from coming between the directive and the inner loop.
    for batch in calls.chunks(1 << 16) {
        directive!(".p2align 6 /* {} */", const SITE);
        for call in batch {
            operation(call.src.into(), call.dst.into(), call.bytes as usize);
            // The compiler unrolls no loop that has assembly in it. So every contender pays for the same loop.
            directive!("");
        }
    }
}

/// Evaluates an expression with a constant for [`replay`]'s `SITE`, which differs for each tier's index.
macro_rules! at_site {
    ($index:expr, $site:ident => $body:expr) => {
        at_site!($index, $site => $body; 0 1 2 3 4)
    };
    ($index:expr, $site:ident => $body:expr; $($number:literal)*) => {
        match $index {
            $($number => {
                const $site: usize = $number;
                $body
            })*
            index => unreachable!("no call site for tier {index}"),
        }
    };
}
pub(crate) use at_site;

/// How many calls to time, so that they take a few milliseconds at most. Short copies get 65,536 calls, because the
/// branch predictor would learn a shorter sequence.
fn calls_for(mean_bytes: f64) -> usize {
    ((64 << 20) as f64 / (mean_bytes + 1.0)).clamp(1.0, 65536.0) as usize
}

/// The same call, over and over.
pub fn repeated(src: u16, dst: u16, bytes: usize) -> Vec<TimedCall> {
    vec![TimedCall { src, dst, bytes: bytes as u32 }; calls_for(bytes as f64).div_ceil(4)]
}

/// A histogram of bytes and weights, scaled so that the weights add up to 1.
pub fn shares(histogram: &[(usize, f64)]) -> impl Iterator<Item = (usize, f64)> + Clone {
    let heaviest = histogram.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
    let total: f64 = histogram.iter().map(|&(_, weight)| weight / heaviest).sum();
    histogram.iter().map(move |&(bytes, weight)| (bytes, weight / heaviest / total))
}

/// Calls with the sizes of a histogram of bytes and weights, in a random order and at random offsets.
pub fn drawn(histogram: &[(usize, f64)]) -> Vec<TimedCall> {
    let shares = shares(histogram);
    let count = calls_for(shares.clone().map(|(bytes, share)| bytes as f64 * share).sum::<f64>() / 4.0);

    // Each size gets exactly its share of the calls. A random draw could miss a rare large size, or repeat it.
    let (mut rng, mut calls, mut dealt) = (fastrand::Rng::with_seed(1), vec![], 0.0);
    for (bytes, share) in shares {
        dealt += share * count as f64;
        calls.resize_with(dealt.round() as usize, || {
            let [src, dst] = [(); 2].map(|()| rng.u16(..TimedCall::SPAN as u16) & !0 << rng.u8(..7));
            TimedCall { src, dst, bytes: bytes as u32 }
        });
    }
    rng.shuffle(&mut calls);
    calls
}

/// A stand-in for production sizes: the share of `memcpy` calls up to 0, 16, 64, 256 and 1024 bytes in Google's
/// fleet, from Fleetbench (Apache-2.0). Within a band, and up to 8 KiB for the last, a size's weight falls as it grows.
pub fn production_mix() -> Vec<(usize, f64)> {
    let bands = [(0..=0, 8.7), (1..=16, 54.8), (17..=64, 25.1), (65..=256, 7.7), (257..=1024, 2.5), (1025..=8192, 1.2)];
    let spread = |(sizes, share): (std::ops::RangeInclusive<usize>, f64)| {
        let weight = |bytes: usize| 1.0 / bytes.max(16) as f64;
        let total: f64 = sizes.clone().map(weight).sum();
        sizes.map(move |bytes| (bytes, share * weight(bytes) / total))
    };
    bands.into_iter().flat_map(spread).collect()
}

/// A page-aligned buffer that has been touched, with room for any call of up to `bytes`.
pub fn try_buffer(bytes: usize) -> std::io::Result<memmap2::MmapMut> {
    let mut buffer = memmap2::MmapMut::map_anon(bytes + 2 * TimedCall::SPAN)?;
    buffer.fill(1);
    Ok(buffer)
}

/// `64 B`, `4 KiB`: the greatest unit that is exact.
pub fn size_text(bytes: usize) -> String {
    let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
    let (shift, unit) =
        units.into_iter().find(|&(shift, _)| bytes != 0 && bytes.trailing_zeros() >= shift).unwrap_or((0, "B"));
    format!("{} {unit}", bytes >> shift)
}

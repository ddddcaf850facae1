//! Plans a batch from a sample of its pieces. A plan affects speed and capacity, never the result.

use super::window::CHUNK;

/// The widest window, in bytes.
pub const WIDEST: usize = 6 * CHUNK;

/// A smaller batch does not repay a sample.
const FEWEST_PIECES: usize = 32;
const MOST_SAMPLES: usize = 64;

// What a piece costs, in chunks moved.
/// It misses its window: one or two mispredicted branches, and a call.
const MISS_COST: usize = 24;
/// There are no windows, so it branches on its length.
const EXACT_COST: usize = 10;

/// Pieces that are on average this close in memory are found by the hardware's prefetcher, or are already cached.
const DENSE_BYTES: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    /// The bytes of a window, or 0 to copy each piece exactly.
    pub width: usize,
    /// Whether the pieces are far enough apart to need prefetches.
    pub scattered: bool,
    /// Most likely enough for the whole batch, or 0 for no guess. It is under 200 bytes a piece.
    pub bytes: usize,
}

impl Plan {
    /// Plans for `count` pieces. `sample` gives the address and the bytes of one.
    #[inline]
    pub fn new(count: usize, sample: impl Fn(usize) -> Option<(usize, usize)>) -> Self {
        if count < FEWEST_PIECES {
            return Self::default();
        }
        let stride = (count / MOST_SAMPLES).max(4);
        // The pieces of up to one chunk, up to two, and so on. The last counts those that no window takes.
        let mut by_chunks = [0; WIDEST / CHUNK + 1];
        let (mut lowest, mut highest, mut total, mut longest) = (usize::MAX, 0, 0_usize, 0);
        for (address, bytes) in (0..count).step_by(stride).filter_map(sample) {
            by_chunks[bytes.saturating_sub(1).min(WIDEST) / CHUNK] += 1;
            (lowest, highest) = (lowest.min(address), highest.max(address));
            (total, longest) = (total.saturating_add(bytes), longest.max(bytes));
        }
        let samples: usize = by_chunks.iter().sum();
        let (mut misses, mut best) = (samples, (EXACT_COST * samples, 0));
        for chunks in 1..=WIDEST / CHUNK {
            misses -= by_chunks[chunks - 1];
            best = best.min((chunks * samples + MISS_COST * misses, chunks * CHUNK));
        }
        // A guess that falls short costs a reallocation, so leave a margin where the lengths vary.
        let mean = total.div_ceil(samples.max(1));
        let generous = mean + (mean / 2 + 1).min((longest - mean) / 2);
        Self {
            width: best.1,
            scattered: highest.saturating_sub(lowest) / DENSE_BYTES > count,
            bytes: if generous <= WIDEST { generous.saturating_mul(count).saturating_add(best.1) } else { 0 },
        }
    }
}

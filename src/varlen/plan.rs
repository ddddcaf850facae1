//! Plans a batch from a sample of its pieces. A plan affects speed and capacity, never the result.

use super::batch::Pieces;
use crate::arch::window::CHUNK;

/// The widest window, in bytes.
pub const WIDEST: usize = 6 * CHUNK;

/// A smaller batch does not repay a sample, and takes its pieces one by one.
pub const FEWEST_PIECES: usize = 64;
const SAMPLES: usize = 64;
const LEAST_STRIDE: usize = 8;

/// What it costs, in chunks moved, to miss a window: one or two mispredicted branches, and a call. On Zen 3 a chunk
/// takes about 3 cycles, because its store is unaligned.
const MISS_COST: usize = 24;
/// What a piece costs with no window at all, if its length is hard to predict.
const EXACT_COST: usize = 10;

/// Pieces that are on average this close in memory are either a stream, or soon cached.
const DENSE_BYTES: usize = 128;

#[derive(Clone, Copy)]
pub struct Plan {
    /// The bytes of a window, or 0 to copy each piece exactly.
    pub width: usize,
    /// Whether the pieces are so far apart that each needs prefetches of its own.
    pub scattered: bool,
    /// Most likely enough for the whole batch, or 0 for no guess. It is under 200 bytes a piece.
    pub bytes: usize,
}

impl Plan {
    /// Plans for at least [`FEWEST_PIECES`].
    pub fn new<T, P: Pieces<T>>(pieces: P) -> Self {
        let count = pieces.count();
        let mut sample = Sample::default();
        for position in (0..count).step_by((count / SAMPLES).max(LEAST_STRIDE)) {
            let piece = pieces.piece(position).unwrap_or_default();
            sample.add(piece.as_ptr().addr(), size_of_val(piece));
        }
        // A branch on the length is cheaper than a mask, for as long as it is predicted.
        let width = if !P::PADDED && sample.is_monotonous() { 0 } else { sample.cheapest_width(pieces.widest()) };
        let each = sample.generous_mean();
        Self {
            width,
            scattered: (sample.highest - sample.lowest) / DENSE_BYTES > count,
            bytes: if each <= WIDEST { each.saturating_mul(count).saturating_add(width) } else { 0 },
        }
    }
}

#[derive(Default)]
struct Sample {
    count: usize,
    /// How many pieces take up to one chunk, two, and so on. The last counts those that no window takes.
    by_chunks: [usize; WIDEST / CHUNK + 1],
    total_bytes: usize,
    most_bytes: usize,
    last_bytes: usize,
    /// How many pieces are as long as the one before.
    repeats: usize,
    /// The range of the addresses. An empty piece's means nothing.
    lowest: usize,
    highest: usize,
}

impl Sample {
    #[inline]
    fn add(&mut self, address: usize, bytes: usize) {
        self.count += 1;
        self.by_chunks[bytes.saturating_sub(1).min(WIDEST) / CHUNK] += 1;
        self.total_bytes = self.total_bytes.saturating_add(bytes);
        self.most_bytes = self.most_bytes.max(bytes);
        self.repeats += usize::from(bytes == self.last_bytes);
        self.last_bytes = bytes;
        if bytes > 0 {
            self.lowest = if self.highest == 0 { address } else { self.lowest.min(address) };
            self.highest = self.highest.max(address);
        }
    }

    #[inline]
    fn is_monotonous(&self) -> bool {
        self.repeats > self.count * 3 / 4
    }

    #[inline]
    fn cheapest_width(&self, widest: usize) -> usize {
        let (mut misses, mut cheapest) = (self.count, (EXACT_COST * self.count, 0));
        for chunks in 1..=widest.min(WIDEST) / CHUNK {
            misses -= self.by_chunks[chunks - 1];
            cheapest = cheapest.min((chunks * self.count + MISS_COST * misses, chunks * CHUNK));
        }
        cheapest.1
    }

    /// A guess that falls short costs a reallocation, so this leaves a margin where the lengths vary.
    #[inline]
    fn generous_mean(&self) -> usize {
        let mean = self.total_bytes.div_ceil(self.count);
        mean + (mean / 2 + 1).min((self.most_bytes - mean) / 2)
    }
}

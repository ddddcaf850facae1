//! Plans a batch from a sample of its pieces. A plan affects speed and capacity, never the result.

use super::pieces::{Piece, Pieces};
use crate::arch::window::{CHUNK, WIDEST};
use core::hint::select_unpredictable;

/// A smaller batch does not repay a sample, and takes its pieces one by one.
pub const FEWEST_PIECES: usize = 64;
const SAMPLES: usize = 64;
const LEAST_STRIDE: usize = 8;

/// What it costs, in chunks moved, to miss a window: one or two mispredicted branches, and a call. On Zen 3 a chunk
/// takes about 3 cycles, because its store is unaligned.
const MISS_COST: usize = 24;
/// What a piece costs with no window at all, if its length is hard to predict.
const EXACT_COST: usize = 10;
/// The same, if nearly every piece is as long as the one before, so that the branches on its length are predicted.
const PREDICTED_COST: usize = 6;

/// Pieces that are on average this close in memory are either a stream, or soon cached.
const DENSE_BYTES: usize = 128;

/// A batch that seems to need more bytes than this is counted first. So a result that turns out to be too long, or to
/// have a bad row, has not already taken much memory.
const LARGEST_ESTIMATE: usize = 8 << 20;

#[derive(Clone, Copy)]
pub struct Plan {
    /// The bytes of a window, or 0 to copy each piece exactly.
    pub width: usize,
    /// Whether the pieces are so far apart that each needs prefetches of its own.
    pub scattered: bool,
    /// The bytes of the longest piece in the sample.
    pub longest: usize,
    /// A number of bytes that is most likely enough for the whole batch, or 0 if the batch should be counted.
    pub estimate: usize,
}

impl Plan {
    /// Plans for at least [`FEWEST_PIECES`].
    pub fn new<T, P: Pieces<T>>(pieces: &P) -> Self {
        let count = pieces.count();
        let mut sample = Sample { lowest: usize::MAX, ..Sample::default() };
        // Asking for all the pieces first lets their cache misses overlap.
        let mut asked = [None; SAMPLES];
        for (slot, position) in asked.iter_mut().zip(sampled_positions(count)) {
            // SAFETY: every sampled position is below the count.
            slot.insert(unsafe { pieces.get(position) }).prefetch_claim();
        }
        asked.iter().map_while(|&piece| piece).for_each(|piece| sample.add(piece));
        // If the length hardly varies, branches on it are predicted, and cost less than a window's masks.
        let width = if !P::Piece::PADDED && sample.is_monotonous() { 0 } else { sample.cheapest_width() };
        let each = sample.generous_mean();
        // Even a batch that seems empty gets an estimate, which spares it the pass that counts its pieces.
        let estimate = each.saturating_mul(count).saturating_add(width.max(CHUNK));
        // For long pieces of varying length a guess is poor, and counting them costs little beside copying them.
        let is_worth_a_guess = each <= WIDEST || sample.total_bytes / sample.count >= sample.most_bytes / 4 * 3;
        Self {
            width,
            scattered: sample.highest.saturating_sub(sample.lowest) / DENSE_BYTES > count,
            longest: sample.most_bytes,
            estimate: if is_worth_a_guess && estimate <= LARGEST_ESTIMATE { estimate } else { 0 },
        }
    }
}

/// One position in each of up to [`SAMPLES`] equal strides, all below `count`.
///
/// The place within the stride follows the multiples of the golden ratio, which have no period. At a fixed place, a
/// column in which every 8th row is short could look as if all its rows were.
#[inline]
fn sampled_positions(count: usize) -> impl Iterator<Item = usize> {
    /// The fractional part of the golden ratio, in 65,536ths.
    const GOLDEN: u16 = 40_503;
    let stride = count.div_ceil(SAMPLES).max(LEAST_STRIDE);
    (0..count / stride).map(move |index| {
        let fraction = GOLDEN.wrapping_mul(index as u16);
        index * stride + ((stride as u128 * u128::from(fraction)) >> u16::BITS) as usize
    })
}

#[derive(Default)]
struct Sample {
    count: usize,
    /// How many pieces can use a window of one chunk, of two, and so on.
    fits: [u32; WIDEST / CHUNK],
    total_bytes: usize,
    most_bytes: usize,
    last_bytes: usize,
    /// How many pieces are as long as the one before.
    repeats: usize,
    /// The range of the addresses.
    lowest: usize,
    highest: usize,
}

impl Sample {
    #[inline]
    fn add<T>(&mut self, piece: impl Piece<T>) {
        let (address, bytes) = (piece.claim().addr(), piece.claim().len().saturating_mul(size_of::<T>()));
        self.count += 1;
        for (chunks, fits) in (1..).zip(&mut self.fits) {
            *fits += u32::from(piece.fits(chunks * CHUNK));
        }
        self.total_bytes = self.total_bytes.saturating_add(bytes);
        self.most_bytes = self.most_bytes.max(bytes);
        self.repeats += usize::from(bytes == self.last_bytes);
        self.last_bytes = bytes;
        // An empty piece's address means nothing.
        self.lowest = self.lowest.min(select_unpredictable(bytes > 0, address, usize::MAX));
        self.highest = self.highest.max(select_unpredictable(bytes > 0, address, 0));
    }

    #[inline]
    fn is_monotonous(&self) -> bool {
        self.repeats > self.count * 3 / 4
    }

    #[inline]
    fn cheapest_width(&self) -> usize {
        let mut cheapest = (if self.is_monotonous() { PREDICTED_COST } else { EXACT_COST } * self.count, 0);
        for (chunks, fits) in (1..).zip(self.fits) {
            let misses = self.count - fits as usize;
            cheapest = cheapest.min((chunks * self.count + MISS_COST * misses, chunks * CHUNK));
        }
        cheapest.1
    }

    /// A guess that falls short costs a reallocation, so this leaves a margin where the lengths vary.
    #[inline]
    fn generous_mean(&self) -> usize {
        let mean = self.total_bytes.div_ceil(self.count);
        mean.saturating_add((mean / 2 + 1).min(self.most_bytes.saturating_sub(mean) / 2))
    }
}

//! A column of strings to time `varlen`'s batches on, and the same jobs done with std. The benchmarks use this too.

/// Strings in Arrow's layout, and some of them to pick.
pub struct Column {
    pub values: Vec<u8>,
    pub offsets: Vec<u32>,
    pub picks: Vec<u32>,
}

/// A batch's results. The vectors are used again for each run, so that no allocation is timed.
#[derive(Default)]
pub struct Output {
    pub values: Vec<u8>,
    pub ends: Vec<u32>,
}

impl Output {
    pub fn cleared(&mut self) -> &mut Self {
        self.values.clear();
        self.ends.clear();
        std::hint::black_box(self)
    }
}

/// Lengths like those of text: most are near the mean, and a few are several times as long.
pub fn varying_lengths(mean: usize) -> impl Iterator<Item = usize> {
    let mut rng = fastrand::Rng::with_seed(2);
    std::iter::repeat_with(move || (-((1.0 - rng.f64()) * (1.0 - rng.f64())).ln() * mean as f64 / 2.0).round() as usize)
}

impl Column {
    /// Rows of those lengths, of which `picks` are chosen at random.
    pub fn new(lengths: impl Iterator<Item = usize>, picks: usize) -> Self {
        let (mut rng, mut offsets) = (fastrand::Rng::with_seed(3), vec![0]);
        lengths.for_each(|length| offsets.push(offsets[offsets.len() - 1] + length as u32));
        let rows = offsets.len() - 1;
        let picks = std::iter::repeat_with(|| rng.u32(..rows as u32)).take(picks).collect();
        Self { values: vec![b'a'; offsets[rows] as usize], offsets, picks }
    }

    pub fn picked(&self) -> impl Iterator<Item = &[u8]> {
        let offset = |row: u32| self.offsets[row as usize] as usize;
        self.picks.iter().map(move |&row| &self.values[offset(row)..offset(row + 1)])
    }

    pub fn gather(&self, Output { values, ends }: &mut Output) {
        arraycopy::varlen::gather(&self.values, &self.offsets, &self.picks, values, ends).expect("a valid column");
    }

    pub fn gather_with_std(&self, Output { values, ends }: &mut Output) {
        ends.extend(self.picked().map(|piece| {
            values.extend_from_slice(piece);
            values.len() as u32
        }));
    }
}

pub fn concat_with_std(pieces: &[&[u8]], dst: &mut Vec<u8>) {
    pieces.iter().for_each(|piece| dst.extend_from_slice(piece));
}

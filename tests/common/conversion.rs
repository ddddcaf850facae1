//! Judges one converting copy against the plain loop, between no-access pages. The fuzzer shares it.

use arraycopy::atomic::{self, Atomic};
use arraycopy::check::Arena;
use arraycopy::ptr::{self, Primitive};
use std::slice::{from_raw_parts, from_raw_parts_mut};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64};

pub trait Number: Primitive + Into<u64> {
    type Atomic: Atomic<Value = Self>;

    fn wrapping_from(number: u64) -> Self;
}

macro_rules! numbers {
    ($($number:ty: $atomic:ty),*) => {$(
        impl Number for $number {
            type Atomic = $atomic;

            fn wrapping_from(number: u64) -> Self {
                number as Self
            }
        }
    )*};
}
numbers!(u8: AtomicU8, u16: AtomicU16, u32: AtomicU32, u64: AtomicU64);

/// Where the two ranges lie. Each number is a gap, in elements, between a range and its no-access page.
#[derive(Clone, Copy, Debug)]
pub enum Placement {
    SourceFirst(usize, usize),
    DestinationFirst(usize, usize),
    /// The very same elements, at the arena's end. Types of different widths are placed as `SourceFirst`.
    InPlace(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Conversion {
    /// One of 16 pairs of element types.
    pub types: usize,
    /// At most 3,000.
    pub count: usize,
    /// The first element that gives `None`, if it is below the count. Without one, `convert` is judged too.
    pub first_none: usize,
    pub placement: Placement,
}

impl Conversion {
    pub const TYPES: usize = 16;

    /// Panics unless the `atomic` and the `ptr` functions both do what the plain loop does.
    pub fn judge(&self, arena: &mut Arena) {
        fn row<S: Number>() -> [fn(&Conversion, &mut Arena); 4] {
            use Conversion as C;
            [C::judge_as::<S, u8>, C::judge_as::<S, u16>, C::judge_as::<S, u32>, C::judge_as::<S, u64>]
        }
        [row::<u8>(), row::<u16>(), row::<u32>(), row::<u64>()].as_flattened()[self.types % Self::TYPES](self, arena);
    }

    fn judge_as<S: Number, D: Number>(&self, arena: &mut Arena) {
        // Applying it twice gives another result, so it shows an element that is converted twice in place.
        let total = |value: S| D::wrapping_from(value.into().wrapping_mul(0x0101_0101_0101_0103).wrapping_add(2));
        let partial = |value: S| value.into().is_multiple_of(2).then(|| total(value));
        let count = self.count;
        // SAFETY: `judge_call` passes two aligned ranges of `count` elements, which nothing else uses.
        unsafe {
            let shared = |from: *mut S, to: *mut D| {
                (from_raw_parts(from.cast::<S::Atomic>(), count), from_raw_parts(to.cast::<D::Atomic>(), count))
            };
            self.judge_call(arena, partial, |from, to| ptr::try_convert(from, to, count, partial));
            self.judge_call(arena, partial, |from, to| {
                atomic::try_convert(shared(from, to).0, shared(from, to).1, partial)
            });
            if self.first_none >= count {
                self.judge_call(arena, partial, |from, to| (ptr::convert(from, to, count, total), count).1);
                self.judge_call(arena, partial, |from, to| {
                    (atomic::convert(shared(from, to).0, shared(from, to).1, total), count).1
                });
            }
        }
    }

    /// Has `call` convert the case's ranges, and compares the memory in and around both with the plain loop's.
    pub fn judge_call<S: Number, D: Number>(
        &self,
        arena: &mut Arena,
        f: impl Fn(S) -> Option<D>,
        call: impl FnOnce(*mut S, *mut D) -> usize,
    ) {
        const MARGIN: usize = 256;
        let (count, source_width, width) = (self.count, size_of::<S>(), size_of::<D>());
        let last = |width: usize, gap: usize| Arena::SIZE - (count + gap) * width;
        let (from, to) = match self.placement {
            Placement::InPlace(gap) if source_width == width => (last(width, gap), last(width, gap)),
            Placement::InPlace(gap) => (0, last(width, gap)),
            Placement::SourceFirst(before, after) => (before * source_width, last(width, after)),
            Placement::DestinationFirst(before, after) => (last(source_width, after), before * width),
        };
        let (start, mut rng) = (arena.start(), fastrand::Rng::with_seed(count as u64));
        let around = |offset: usize, width: usize| {
            let range = offset.saturating_sub(MARGIN)..Arena::SIZE.min(offset + count * width + MARGIN);
            // SAFETY: the range lies between the arena's guards, and no call is running.
            unsafe { from_raw_parts_mut(start.add(range.start), range.len()) }
        };
        let snapshot = || [around(from, source_width).to_vec(), around(to, width).to_vec()];
        let (source, destination) = (start.wrapping_add(from).cast::<S>(), start.wrapping_add(to).cast::<D>());

        // Only odd values give `None`. After the first, any element may.
        let values: Vec<u64> = (0..count)
            .map(|at| rng.u64(..) & !u64::from(at < self.first_none) | u64::from(at == self.first_none))
            .collect();
        let prepare = || {
            around(to, width).fill(0xA5);
            // SAFETY: the source is in the arena, and aligned.
            (0..count).for_each(|at| unsafe { source.add(at).write(S::wrapping_from(values[at])) });
        };
        prepare();
        // SAFETY: both ranges are in the arena, and aligned.
        let stored = (0..count)
            .map_while(|at| unsafe { f(source.add(at).read()).map(|result| destination.add(at).write(result)) });
        let expected = (stored.count(), snapshot());
        assert_eq!(expected.0, self.first_none.min(count));
        prepare();
        assert!(
            (call(source, destination), snapshot()) == expected,
            "{source_width} to {width} bytes is wrong in {self:?}"
        );
    }
}

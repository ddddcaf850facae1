//! Judges the `varlen` functions against plain Rust. The fuzzer shares it.

use crate::memory::{Edge, Guarded, WATCH};
use arraycopy::varlen::{self, GatherError, Integer};
use std::cell::RefCell;
use std::fmt::Debug;

thread_local! {
    /// For values, offsets and indices.
    pub static GUARDED: RefCell<[Guarded; 3]> = RefCell::new([(); 3].map(|()| Guarded::new()));
}

/// The byte of every element that is not asked for. The others are below it.
pub const SECRET: u8 = 0xEE;

pub trait Element: Copy + PartialEq + Debug {
    /// Whether each of its bytes is the one that it was made from.
    const IS_PLAIN: bool = true;

    fn new(byte: u8) -> Self;
}

impl Element for u8 {
    fn new(byte: u8) -> Self {
        byte
    }
}

impl Element for u32 {
    fn new(byte: u8) -> Self {
        Self::from_ne_bytes([byte; 4])
    }
}

impl<const N: usize> Element for [u8; N] {
    fn new(byte: u8) -> Self {
        [byte; N]
    }
}

/// It has a pointer, padding, and more alignment than a vector.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Awkward(&'static u8, u8);

impl Element for Awkward {
    const IS_PLAIN: bool = false;

    fn new(byte: u8) -> Self {
        Self([&1, &2, &3][usize::from(byte % 3)], byte)
    }
}

pub trait Number: Integer + PartialEq + Debug + TryFrom<usize> + TryInto<usize> {
    fn wrapping_from(number: i64) -> Self;
}

macro_rules! numbers {
    ($($type:ty)*) => {$(
        impl Number for $type {
            fn wrapping_from(number: i64) -> Self {
                number as Self
            }
        }
    )*};
}

numbers!(i32 i64 u32 u64 usize);

/// A column, a choice of its rows, and the vector that they go to.
#[derive(Clone, Debug)]
pub struct Case {
    pub lengths: Vec<usize>,
    /// Which offsets are replaced, and by what.
    pub damage: Vec<(usize, i64)>,
    pub indices: Vec<i64>,
    pub edge: Edge,
    /// The vector's length and spare capacity.
    pub len: usize,
    pub spare: usize,
}

impl Case {
    /// Checks every function, with the types that `types` picks.
    pub fn check(&self, types: usize) {
        let checks = [
            Self::check_as::<u8, i32, u32>,
            Self::check_as::<u8, i64, i32>,
            Self::check_as::<u8, u32, usize>,
            Self::check_as::<u32, u64, i64>,
            Self::check_as::<[u8; 3], usize, u64>,
            Self::check_as::<[u8; 0], i32, u32>,
            Self::check_as::<[u8; 250], i32, u32>,
            Self::check_as::<Awkward, i32, u32>,
        ];
        checks[types % checks.len()](self);
    }

    fn check_as<T: Element, O: Number, I: Number>(&self) {
        // The column ends where the guarded memory does, and rows of wide elements are shorter.
        let (mut offsets, mut total) = (vec![O::wrapping_from(0)], 0);
        for length in &self.lengths {
            total = (total + length.div_ceil(size_of::<T>().max(1))).min(Guarded::BYTES / size_of::<T>().max(1));
            offsets.push(O::wrapping_from(total as i64));
        }
        for &(at, offset) in &self.damage {
            offsets[at % (self.lengths.len() + 1)] = O::wrapping_from(offset);
        }
        let indices: Vec<I> = self.indices.iter().map(|&index| I::wrapping_from(index)).collect();
        let rows: Vec<_> = (0..indices.len()).map(|position| row(total, &offsets, &indices, position)).collect();
        let mut values = vec![T::new(SECRET); total];
        let pattern: Vec<T> = (0..total).map(|element| T::new((element % 199) as u8 + 1)).collect();
        rows.iter().flatten().for_each(|row| values[row.clone()].copy_from_slice(&pattern[row.clone()]));

        GUARDED.with_borrow_mut(|[for_values, for_offsets, for_indices]| {
            let values = &*for_values.place(&values, self.edge, 0);
            let offsets = for_offsets.place(&offsets, self.edge, 0);
            let indices = for_indices.place(&indices, self.edge, 0);
            let pieces: Vec<&[T]> = rows.iter().flatten().map(|row| &values[row.clone()]).collect();
            self.judge("concat", &pieces, |dst| varlen::concat(&pieces, dst));
            self.judge("append", &pieces, |dst| pieces.iter().for_each(|piece| varlen::append(piece, dst)));

            let error = rows.iter().find_map(|row| row.clone().err());
            let taken = if error.is_some() { &[][..] } else { &pieces };
            self.judge("gather", taken, |dst| {
                let (mut ends, mut expected, mut end) =
                    (vec![O::wrapping_from(7)], vec![O::wrapping_from(7)], self.len);
                assert_eq!(varlen::gather(values, offsets, indices, dst, &mut ends).err(), error, "{self:?}");
                for piece in taken {
                    end += piece.len();
                    expected.push(O::wrapping_from(end as i64));
                }
                assert_eq!(ends, expected, "{self:?}");
            });
        });
    }

    /// Runs `function` on the case's vector, to which it must append `pieces`.
    pub fn judge<T: Element>(&self, name: &str, pieces: &[&[T]], function: impl FnOnce(&mut Vec<T>)) {
        let mut dst = Vec::with_capacity(self.len + self.spare);
        dst.resize(self.len, T::new(200));
        let (expected, capacity, overruns) =
            ([dst.clone(), pieces.concat()].concat(), dst.capacity(), WATCH.get().overruns);
        function(&mut dst);

        let what = || format!("{name} of {} on {self:?}", std::any::type_name::<T>());
        let first_wrong = || dst.iter().zip(&expected).position(|(ours, theirs)| ours != theirs);
        assert!(dst == expected, "wrong element at {:?} of {}: {}", first_wrong(), dst.len(), what());
        let limit = (2 * size_of_val(&*dst)).max(200 * self.indices.len());
        let is_bounded = name == "append" || dst.capacity() == capacity || dst.capacity() * size_of::<T>() <= limit;
        assert!(is_bounded, "too much capacity, {}: {}", dst.capacity(), what());
        if T::IS_PLAIN {
            let spare = std::hint::black_box(dst.spare_capacity_mut());
            // SAFETY: the allocator filled the block, and plain elements have no padding.
            let spare = unsafe { std::slice::from_raw_parts(spare.as_ptr().cast::<u8>(), size_of_val(spare)) };
            assert!(!spare.contains(&SECRET), "a secret was left: {}", what());
        }
        drop(dst);
        assert!(WATCH.get().overruns == overruns, "written past the capacity: {}", what());
    }
}

/// The range of the row at `position`, in a column of `len` elements.
fn row<O: Number, I: Number>(
    len: usize,
    offsets: &[O],
    indices: &[I],
    position: usize,
) -> Result<std::ops::Range<usize>, GatherError> {
    let row = indices[position].try_into().ok().filter(|&row| row < offsets.len() - 1);
    let row: usize = row.ok_or(GatherError::IndexOutOfRange { position })?;
    match (offsets[row].try_into(), offsets[row + 1].try_into()) {
        (Ok(start), Ok(end)) if start <= end && end <= len => Ok(start..end),
        _ => Err(GatherError::BadOffsets { position, row }),
    }
}

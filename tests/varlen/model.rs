//! Judges the `varlen` functions against plain Rust. The fuzzer shares it.

use crate::memory::{Edge, Guarded, WATCH};
use arraycopy::varlen::{self, GatherError, Integer};
use std::cell::RefCell;
use std::fmt::Debug;

thread_local! {
    /// For values, offsets, indices, and a second copy of the values.
    pub static GUARDED: RefCell<[Guarded; 4]> = RefCell::new([(); 4].map(|()| Guarded::new()));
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

numbers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// A column, a choice of its rows, and the vector that they go to.
#[derive(Clone, Debug)]
pub struct Case {
    pub lengths: Vec<usize>,
    /// Which offsets are replaced, and by what.
    pub damage: Vec<(usize, i64)>,
    pub indices: Vec<i64>,
    /// For `gather_with`: bit `position % 64` says whether that position is null.
    pub nulls: u64,
    /// Whether `gather_with`, `concat` and `append` take every other row from a copy of the column that is far away.
    pub two_columns: bool,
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
            Self::check_as::<u8, i32, u8>,
            Self::check_as::<u8, isize, i8>,
            Self::check_as::<u8, u16, i16>,
            Self::check_as::<u32, u64, i64>,
            Self::check_as::<[u8; 3], usize, u64>,
            Self::check_as::<[u8; 0], i32, u16>,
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
        let is_null = |position: usize| self.nulls >> (position % 64) & 1 == 1;
        let with_nulls = rows.iter().enumerate().map(|(at, row)| if is_null(at) { Ok((0, 0..0)) } else { row.clone() });
        let rows_with_nulls: Vec<_> = with_nulls.collect();

        GUARDED.with_borrow_mut(|[for_values, for_offsets, for_indices, for_copy]| {
            let offsets = &*for_offsets.place(&offsets, self.edge, 0);
            let indices = &*for_indices.place(&indices, self.edge, 0);
            let values = &*for_values.place(&column::<T>(total, &rows), self.edge, 0);
            self.judge_gather("gather", values, &rows, |dst, ends| varlen::gather(values, offsets, indices, dst, ends));

            let values = &*for_values.place(&column::<T>(total, &rows_with_nulls), self.edge, 0);
            let copy = if self.two_columns { &*for_copy.place(values, self.edge, 0) } else { values };
            let column_of = |position: usize| [values, copy][position % 2];
            let index_of = |position: usize| indices[position].try_into().unwrap_or(usize::MAX);
            let name = |position| (!is_null(position)).then(|| (column_of(position), offsets, index_of(position)));
            self.judge_gather::<T, u32>("gather_with", values, &rows_with_nulls, |dst, ends| {
                varlen::gather_with(indices.len(), name, dst, ends)
            });

            let valid = rows_with_nulls.iter().flatten().enumerate();
            let pieces: Vec<&[T]> = valid.map(|(at, (_, range))| &column_of(at)[range.clone()]).collect();
            self.judge("concat", &pieces, |dst| varlen::concat(&pieces, dst));
            self.judge("append", &pieces, |dst| pieces.iter().for_each(|piece| varlen::append(piece, dst)));
        });
    }

    /// Runs `function`, which must append `rows` of `values` and their ends, or else return the first error.
    fn judge_gather<T: Element, E: Number>(
        &self,
        name: &str,
        values: &[T],
        rows: &[Row],
        function: impl FnOnce(&mut Vec<T>, &mut Vec<E>) -> Result<(), GatherError>,
    ) {
        let mut len = self.len;
        let taken = rows.iter().cloned().enumerate().map(|(position, row)| {
            let (row, range) = row?;
            len += range.len();
            Ok((&values[range], E::try_from(len).map_err(|_| GatherError::TooLong { position, row })?))
        });
        let expected: Result<(Vec<&[T]>, Vec<E>), GatherError> = taken.collect();
        let (pieces, expected_ends) = expected.clone().unwrap_or_default();
        self.judge(name, &pieces, |dst| {
            let mut ends = vec![E::wrapping_from(7)];
            assert_eq!(function(dst, &mut ends).err(), expected.err(), "{name} on {self:?}");
            assert_eq!(ends, [vec![E::wrapping_from(7)], expected_ends].concat(), "{name} on {self:?}");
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
        let (bytes, spare) = (size_of_val(&*dst), size_of_val(dst.spare_capacity_mut()));
        let is_bounded = match capacity {
            _ if capacity >= dst.len() && capacity > 0 => dst.capacity() == capacity,
            _ if name == "append" => true,
            0 => spare <= (bytes / 20).max(256),
            _ => spare <= bytes + 256,
        };
        assert!(is_bounded, "too much capacity, {}: {}", dst.capacity(), what());
        assert!(!T::IS_PLAIN || !spare_bytes(&mut dst).contains(&SECRET), "a secret was left: {}", what());
        drop(dst);
        assert!(WATCH.get().overruns == overruns, "written past the capacity: {}", what());
    }
}

/// The bytes of a vector's spare capacity. Its elements must be [plain](Element::IS_PLAIN).
pub fn spare_bytes<T: Element>(vector: &mut Vec<T>) -> &[u8] {
    assert!(T::IS_PLAIN);
    let spare = std::hint::black_box(vector.spare_capacity_mut());
    // SAFETY: the allocator filled the block, and plain elements have no padding.
    unsafe { std::slice::from_raw_parts(spare.as_ptr().cast::<u8>(), size_of_val(spare)) }
}

/// The number of a row and the range of its elements, or why it cannot be taken.
type Row = Result<(usize, std::ops::Range<usize>), GatherError>;

/// A column of `len` elements, which are all [`SECRET`] except those of `rows`.
fn column<T: Element>(len: usize, rows: &[Row]) -> Vec<T> {
    let mut values = vec![T::new(SECRET); len];
    let pattern: Vec<T> = (0..len).map(|element| T::new((element % 199) as u8 + 1)).collect();
    rows.iter().flatten().for_each(|(_, row)| values[row.clone()].copy_from_slice(&pattern[row.clone()]));
    values
}

/// The row at `position`, in a column of `len` elements.
fn row<O: Number, I: Number>(len: usize, offsets: &[O], indices: &[I], position: usize) -> Row {
    let row = indices[position].try_into().ok().filter(|&row| row < offsets.len() - 1);
    let row: usize = row.ok_or(GatherError::IndexOutOfRange { position })?;
    match (offsets[row].try_into(), offsets[row + 1].try_into()) {
        (Ok(start), Ok(end)) if start <= end && end <= len => Ok((row, start..end)),
        _ => Err(GatherError::BadOffsets { position, row }),
    }
}

//! Many short pieces of unpredictable length.

use crate::stub_routines::slots::{GLOBAL, Slot};

#[cfg(feature = "jit")]
mod error;
#[cfg(feature = "jit")]
mod integer;
#[cfg(feature = "jit")]
pub use {error::GatherError, integer::Integer};

/// Copies all of `src` into `dst`, for lengths that vary at random.
///
/// # Panics
/// If the lengths differ.
#[inline]
#[track_caller]
pub fn copy<T: Copy>(src: &[T], dst: &mut [T]) {
    assert_eq!(src.len(), dst.len());
    // SAFETY: the slices are equally long, and `&mut` rules out overlap and races. The slot moves untyped bytes.
    unsafe { GLOBAL.copy(Slot::Copy, src.as_ptr(), dst.as_mut_ptr(), size_of_val(src)) }
}

/// Appends `src` to `dst`.
#[cfg(feature = "jit")]
#[inline]
pub fn append<T: Copy>(src: &[T], dst: &mut Vec<T>) {
    dst.extend_from_slice(src);
}

/// Appends `src` to `dst`.
#[cfg(feature = "jit")]
#[inline]
pub fn append_str(src: &str, dst: &mut String) {
    dst.push_str(src);
}

/// Appends every piece to `dst`.
#[cfg(feature = "jit")]
pub fn concat<T: Copy>(pieces: &[impl AsRef<[T]>], dst: &mut Vec<T>) {
    pieces.iter().for_each(|piece| append(piece.as_ref(), dst));
}

/// Appends the rows that `indices` name to `dst`, and where each ends to `ends`.
///
/// # Errors
/// If an index or a selected row's offsets are invalid, or the result is too long for `O`.
#[cfg(feature = "jit")]
pub fn gather<T: Copy, O: Integer, I: Integer>(
    values: &[T],
    offsets: &[O],
    indices: &[I],
    dst: &mut Vec<T>,
    ends: &mut Vec<O>,
) -> Result<(), GatherError> {
    let before = (dst.len(), ends.len());
    let result = indices.iter().enumerate().try_for_each(|(position, index)| {
        let row = index.to_usize();
        let Some(&[start, end, ..]) = offsets.get(row..) else { return Err(GatherError::IndexOutOfRange { position }) };
        append(values.get(start.to_usize()..end.to_usize()).ok_or(GatherError::BadOffsets { position, row })?, dst);
        if dst.len() > O::MAX {
            return Err(GatherError::TooLong { position, row });
        }
        ends.push(O::from_usize(dst.len()));
        Ok(())
    });
    result.inspect_err(|_| {
        dst.truncate(before.0);
        ends.truncate(before.1);
    })
}

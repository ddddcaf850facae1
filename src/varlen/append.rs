//! One piece onto the end of a vector.

use super::spare;
use alloc::{string::String, vec::Vec};

/// Appends `src` to `dst`, like [`Vec::extend_from_slice`], but tuned for lengths that vary at random.
///
/// It may overwrite [spare capacity](super#spare-capacity).
///
/// # Panics
/// As `extend_from_slice` does, if the capacity overflows.
///
/// ```
/// let mut numbers = vec![1, 2];
/// arraycopy::varlen::append(&[3, 4], &mut numbers);
/// assert_eq!(numbers, [1, 2, 3, 4]);
/// ```
#[inline(always)]
pub fn append<T: Copy>(src: &[T], dst: &mut Vec<T>) {
    let len = dst.len();
    if !spare::try_copy(src, dst.spare_capacity_mut()) {
        grow_and_copy(src, dst);
    }
    // SAFETY: either call has put `src` at the start of the spare capacity.
    unsafe { dst.set_len(len + src.len()) }
}

#[cold]
fn grow_and_copy<T: Copy>(src: &[T], dst: &mut Vec<T>) {
    dst.reserve(src.len());
    crate::copy_uninit(src, &mut dst.spare_capacity_mut()[..src.len()]);
}

/// Appends `src` to `dst`, like [`String::push_str`]. See [`append`].
///
/// ```
/// let mut text = String::from("naïve");
/// arraycopy::varlen::append_str(" café", &mut text);
/// assert_eq!(text, "naïve café");
/// ```
#[inline(always)]
pub fn append_str(src: &str, dst: &mut String) {
    // SAFETY: `append` adds all of `src` or, if it panics, none, and UTF-8 after UTF-8 is UTF-8.
    append(src.as_bytes(), unsafe { dst.as_mut_vec() });
}

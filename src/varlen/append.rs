//! One piece onto the end of a vector.

use alloc::{string::String, vec::Vec};
use core::mem::MaybeUninit;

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
    let (len, spare) = (dst.len(), dst.spare_capacity_mut());
    // Zero-sized elements take no room, but `reserve` must still see their count overflow.
    if size_of::<T>() == 0 || !try_masked(src, spare) {
        dst.reserve(src.len());
        crate::copy_uninit(src, &mut dst.spare_capacity_mut()[..src.len()]);
    }
    // SAFETY: either way, `src` is now at the start of the spare capacity.
    unsafe { dst.set_len(len + src.len()) }
}

/// Copies `src` to the start of `spare` with one masked move, and may store zeros after it. Returns false if it cannot.
#[cfg(all(isa = "x86_64", target_feature = "sse2"))]
#[inline(always)]
fn try_masked<T: Copy>(src: &[T], spare: &mut [MaybeUninit<T>]) -> bool {
    use crate::arch::masks::{self, XMM, ZMM};
    use crate::{Tier, dispatch::GLOBAL};
    let (from, bytes) = (src.as_ptr().cast::<u8>(), size_of_val(src));
    let (to, room) = (spare.as_mut_ptr().cast::<u8>(), size_of_val(spare));
    if bytes == 0 {
        return true;
    }
    // SAFETY: the tier has each move's instructions, and the conditions check its sizes, its pages and its room.
    unsafe {
        if GLOBAL.is(Tier::Avx512) && bytes <= ZMM && room >= ZMM && masks::byte_mask_is_fast([from], bytes) {
            crate::arch::prefetch(from);
            masks::byte_masked::<ZMM, false>(from, to, bytes);
        } else if GLOBAL.tier() == Tier::Avx2 && bytes <= XMM && room >= XMM && !masks::is_near_page_end::<XMM>(from) {
            masks::four_ints(from, to, bytes);
            masks::last_bytes(from, to, bytes);
        } else {
            return false;
        }
    }
    true
}

#[cfg(not(all(isa = "x86_64", target_feature = "sse2")))]
fn try_masked<T>(_src: &[T], _spare: &mut [MaybeUninit<T>]) -> bool {
    false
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

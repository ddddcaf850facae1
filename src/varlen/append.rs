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
    let len = dst.len();
    if !try_copy(src, dst.spare_capacity_mut()) {
        grow_and_copy(src, dst);
    }
    // SAFETY: either call has put `src` at the start of the spare capacity.
    unsafe { dst.set_len(len + src.len()) }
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

#[cold]
fn grow_and_copy<T: Copy>(src: &[T], dst: &mut Vec<T>) {
    dst.reserve(src.len());
    crate::copy_uninit(src, &mut dst.spare_capacity_mut()[..src.len()]);
}

/// Copies `src` to the start of `spare`, and may store zeros after it. Returns false, and does nothing, if `spare` is
/// too short.
#[inline(always)]
fn try_copy<T: Copy>(src: &[T], spare: &mut [MaybeUninit<T>]) -> bool {
    #[cfg(all(isa = "x86_64", target_feature = "sse2"))]
    if size_of::<T>() > 0 && try_wide(src, spare) {
        return true;
    }
    spare.get_mut(..src.len()).map(|dst| crate::copy_uninit(src, dst)).is_some()
}

/// Like [`try_copy`], with fewer branches on the length. Returns false if the tier has no such move for this piece.
///
/// When the pieces are not cached, the processor overlaps several while it waits for memory. The fewer instructions
/// each takes, the more it can overlap: on Zen 3 every instruction on the way to a move costs 2%.
#[cfg(all(isa = "x86_64", target_feature = "sse2"))]
#[inline(always)]
fn try_wide<T: Copy>(src: &[T], spare: &mut [MaybeUninit<T>]) -> bool {
    use crate::arch::masks::{self, XMM, ZMM};
    use crate::{Tier, arch::prefetch, dispatch::GLOBAL};
    let (from, bytes) = (src.as_ptr().cast::<u8>(), size_of_val(src));
    let (to, room) = (spare.as_mut_ptr().cast::<u8>(), size_of_val(spare));
    if bytes == 0 {
        return true;
    }
    if GLOBAL.has_byte_masks() {
        prefetch(from);
        if room < 3 * ZMM {
            return false;
        }
        if bytes <= ZMM {
            if masks::is_near_page_end::<ZMM>(from) {
                return false;
            }
            // SAFETY: the tier is AVX-512, the piece has at most one vector, and there is room for a whole one.
            unsafe { masks::byte_masked::<ZMM, false>(from, to, bytes) };
        } else if bytes <= 3 * ZMM {
            // SAFETY: the tier is AVX-512, the piece has from one to three vectors, and there is room for three.
            unsafe { masks::three_vectors(from, to, bytes) };
        }
        return bytes <= 3 * ZMM;
    }
    let is_masked = GLOBAL.is(Tier::Avx2) && bytes <= XMM && room >= XMM && !masks::is_near_page_end::<XMM>(from);
    if is_masked {
        // SAFETY: the tier has AVX2, the piece has from 1 to `XMM` bytes, and there is room for `XMM`.
        unsafe {
            masks::four_ints(from, to, bytes);
            masks::last_bytes(from, to, bytes);
        }
    }
    is_masked
}

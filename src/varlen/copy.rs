//! One piece, and not a byte more.

/// Copies all of `src` into `dst`, like [`crate::copy`], but tuned for lengths that vary at random.
///
/// With AVX-512, up to 64 bytes take one masked move and no branch on the length. A load cannot take its value from
/// such a store until the store is done, so prefer [`crate::copy`] if the result is read at once.
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// let mut record = [b' '; 8];
/// arraycopy::varlen::copy(b"abc", &mut record[..3]);
/// assert_eq!(&record, b"abc     ");
/// ```
#[inline(always)]
#[track_caller]
pub fn copy<T: Copy>(src: &[T], dst: &mut [T]) {
    crate::api::assert_same_length(src.len(), dst.len());
    #[cfg(all(isa = "x86_64", target_feature = "sse2"))]
    if try_masked(src, dst) {
        return;
    }
    crate::copy(src, dst);
}

/// Copies up to 64 bytes with one masked move, if the tier has one. The slices are equally long.
#[cfg(all(isa = "x86_64", target_feature = "sse2"))]
#[inline(always)]
fn try_masked<T: Copy>(src: &[T], dst: &mut [T]) -> bool {
    use crate::arch::masks::{ZMM, byte_mask_is_fast, byte_masked};
    use crate::{Tier, stub_routines::slots::GLOBAL};
    let (from, to, bytes) = (src.as_ptr().cast::<u8>(), dst.as_mut_ptr().cast::<u8>(), size_of_val(src));
    // `is` says no until the tier has been chosen. `tier` chooses it.
    let has_masks = || GLOBAL.is(Tier::Avx512) || GLOBAL.tier() == Tier::Avx512;
    let is_masked = bytes <= ZMM && has_masks() && byte_mask_is_fast([from, to], bytes);
    if is_masked {
        crate::arch::prefetch(from);
        // SAFETY: the tier is AVX-512, and both slices have `bytes` bytes, which is at most one vector.
        unsafe { byte_masked::<ZMM, true>(from, to, bytes) };
    }
    is_masked
}

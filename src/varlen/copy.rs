//! `varlen::copy`: a copy between two slices, which cannot store past the end as the appends do.

/// Copies all of `src` into `dst`, like [`crate::copy`], but tuned for lengths that vary at random.
///
/// With AVX-512, up to 64 bytes take one masked move, with no branch on the length. On other processors this is the
/// same as `copy`.
///
/// Prefer [`crate::copy`] if the length is a constant, or if the result is read at once: a load from a masked store
/// has to wait until that store is done.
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
    #[cfg(all(isa = "x86_64", target_feature = "sse2"))]
    // SAFETY: the first condition has checked the tier.
    if crate::dispatch::GLOBAL.has_byte_masks() && unsafe { try_masked(src, dst) } {
        return;
    }
    crate::copy(src, dst);
}

/// Copies by one masked move, if the slices are short and the vector stays within a page.
///
/// # Safety
/// The tier is `avx512`.
#[cfg(all(isa = "x86_64", target_feature = "sse2"))]
// A debug build would add all its locals to the frame of every caller.
#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn try_masked<T: Copy>(src: &[T], dst: &mut [T]) -> bool {
    use crate::arch::masks::{ZMM, byte_masked, is_near_page_end};
    use core::hint::select_unpredictable;
    let bytes = size_of_val(src);
    if bytes > ZMM || src.len() != dst.len() {
        return false;
    }
    // A mask is slow on a page that is absent, even with every lane off, and empty slices may point anywhere. A branch
    // for those would mispredict, so they are replaced by two addresses on the stack.
    let mut local = core::mem::MaybeUninit::<u8>::uninit();
    let stack = local.as_mut_ptr();
    let from = select_unpredictable(bytes == 0, stack.wrapping_add(2 * ZMM).cast_const(), src.as_ptr().cast());
    let to = select_unpredictable(bytes == 0, stack.wrapping_sub(3 * ZMM), dst.as_mut_ptr().cast());
    if is_near_page_end::<ZMM>(from) || is_near_page_end::<ZMM>(to) {
        return false;
    }
    crate::arch::prefetch(from);
    // SAFETY: the caller guarantees the tier, and both slices have `bytes` bytes, as checked above. The pointers are
    // theirs unless there are no bytes, and then no byte is read or written.
    unsafe { byte_masked::<ZMM, true>(from, to, bytes) };
    true
}

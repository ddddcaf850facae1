//! How much memory a batch's vector gets, and how much of it the vector keeps.

use alloc::{alloc::realloc, vec::Vec};
use core::alloc::Layout;

/// What to pass to `reserve_exact` so that `more` elements fit, or 0 if they already do.
///
/// A vector that has to grow gets `slack` elements extra. Its capacity also becomes at least twice its length, so that
/// a long series of small batches takes linear time.
#[inline]
pub fn growth<T>(dst: &Vec<T>, more: usize, slack: usize) -> usize {
    if more <= dst.capacity() - dst.len() { 0 } else { more.saturating_add(slack).max(dst.len()) }
}

/// Gives a vector that has no capacity room for about `bytes`, which [`trim`] may cut down later.
///
/// A failure is ignored, because the exact size may still be available.
pub fn reserve_estimate<T>(dst: &mut Vec<T>, bytes: usize) {
    // glibc gives a block of 128 KiB or more fresh pages, until a block at least as large has been freed. A trimmed
    // block is smaller than the next estimate, so every batch would fault on every page, and take ten times as long.
    // Freeing one untrimmed block prevents that.
    if cfg!(all(target_os = "linux", target_env = "gnu")) && bytes >= 128 << 10 {
        let mut untrimmed = Vec::<u8>::new();
        _ = untrimmed.try_reserve_exact(bytes);
        drop(core::hint::black_box(untrimmed));
    }
    _ = dst.try_reserve_exact(bytes / size_of::<T>().max(1));
}

/// Undoes a failed call on a vector that had `len` elements and `capacity`. One that had no memory gives all back.
#[cold]
pub fn restore<T>(vector: &mut Vec<T>, (len, capacity): (usize, usize)) {
    vector.truncate(len);
    if capacity == 0 {
        *vector = Vec::new();
    }
}

/// Gives back the spare capacity if it is more than both 256 bytes and 4% of the length.
///
/// Unlike `shrink_to_fit`, this does not abort the program if the allocator refuses.
pub fn trim<T>(dst: &mut Vec<T>) {
    let (len, bytes) = (dst.len(), size_of_val(dst.as_slice()));
    if size_of_val(dst.spare_capacity_mut()) <= (bytes / 25).max(256) {
        return;
    }
    if len == 0 {
        *dst = Vec::new();
    } else if let Ok(layout) = Layout::array::<T>(dst.capacity()) {
        // SAFETY: a vector with spare bytes has a block of this layout from the global allocator, and `bytes` is not
        // zero. If `realloc` succeeds, the new block holds the `len` elements and the old one is gone, so the old
        // vector is overwritten without being dropped.
        unsafe {
            let block = realloc(dst.as_mut_ptr().cast(), layout, bytes);
            if !block.is_null() {
                core::ptr::write(dst, Vec::from_raw_parts(block.cast(), len, len));
            }
        }
    }
}

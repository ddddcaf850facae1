//! The loops of relaxed atomics that a program would otherwise write.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

#[inline(always)]
pub fn copy_u8(src: &[AtomicU8], dst: &[AtomicU8]) {
    src.iter().zip(dst).for_each(|(src, dst)| dst.store(src.load(Relaxed), Relaxed));
}

#[inline(always)]
pub fn copy_u64(src: &[AtomicU64], dst: &[AtomicU64]) {
    src.iter().zip(dst).for_each(|(src, dst)| dst.store(src.load(Relaxed), Relaxed));
}

/// Head bytes, aligned words and tail bytes.
#[inline(always)]
fn split(bytes: &mut [AtomicU8]) -> (&mut [AtomicU8], &mut [AtomicU64], &mut [AtomicU8]) {
    // SAFETY: any eight bytes are a word, and the slice is exclusive.
    unsafe { bytes.align_to_mut() }
}

/// By words, unless the two ranges are aligned differently. Like ours, it is a function of its own.
#[inline(never)]
pub fn copy_bytes(src: &mut [AtomicU8], dst: &mut [AtomicU8]) {
    if src.as_ptr().addr() % 8 != dst.as_ptr().addr() % 8 {
        return copy_u8(src, dst);
    }
    let (src, dst) = (split(src), split(dst));
    copy_u8(src.0, dst.0);
    copy_u64(src.1, dst.1);
    copy_u8(src.2, dst.2);
}

#[inline(never)]
pub fn fill_bytes(dst: &mut [AtomicU8], byte: u8) {
    let (head, words, tail) = split(dst);
    head.iter().for_each(|dst| dst.store(byte, Relaxed));
    words.iter().for_each(|dst| dst.store(u64::from_ne_bytes([byte; 8]), Relaxed));
    tail.iter().for_each(|dst| dst.store(byte, Relaxed));
}

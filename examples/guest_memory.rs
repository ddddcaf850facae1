//! A JavaScript engine's `SharedArrayBuffer`: `Atomics.store` of any width races with `TypedArray.set` and `fill`.
//!
//! It keeps the contract of `copy_bytes`: no `&[u8]` or `&mut [u8]` ever covers the buffer, and every other access is
//! atomic.

use arraycopy::ptr::{copy_bytes, fill_bytes};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

/// The buffer is made of words, so that it is aligned for `Atomics`.
struct SharedBuffer(Box<[AtomicU32]>);

#[derive(Debug, PartialEq)]
struct RangeError;

impl SharedBuffer {
    fn range(&self, start: usize, bytes: usize) -> Result<*mut u8, RangeError> {
        let fits = start.checked_add(bytes).is_some_and(|end| end <= size_of_val(&*self.0));
        fits.then(|| self.0.as_ptr().cast::<u8>().cast_mut().wrapping_add(start)).ok_or(RangeError)
    }

    fn copy_within(&self, to: usize, from: usize, bytes: usize) -> Result<(), RangeError> {
        let (from, to) = (self.range(from, bytes)?, self.range(to, bytes)?);
        // SAFETY: both ranges are within the buffer, which is only ever reached by atomics and by these calls.
        unsafe { copy_bytes(from, to, bytes) };
        Ok(())
    }

    fn fill(&self, to: usize, byte: u8, bytes: usize) -> Result<(), RangeError> {
        // SAFETY: `range` has checked the bounds, and the buffer is only ever reached by atomics and by these calls.
        self.range(to, bytes).map(|to| unsafe { fill_bytes(to, byte, bytes) })
    }

    fn read(&self, from: usize, private: &mut [u8]) -> Result<(), RangeError> {
        // SAFETY: `range` has checked the source, which is only ever reached by atomics and by these calls. `private`
        // is as long as the source, and `&mut` rules out other access to it.
        self.range(from, private.len()).map(|from| unsafe { copy_bytes(from, private.as_mut_ptr(), private.len()) })
    }
}

fn main() -> Result<(), RangeError> {
    let buffer = SharedBuffer((0..1024).map(|_| AtomicU32::new(0)).collect());
    std::thread::scope(|scope| {
        scope.spawn(|| (0..100_000).for_each(|turn| buffer.0[8].store(turn % 2 * u32::MAX, SeqCst)));
        for _ in 0..100_000 {
            // Both addresses and the size are multiples of four, so the word stays whole.
            buffer.copy_within(2048, 4, 100)?;
            assert!(matches!(buffer.0[512 + 7].load(SeqCst), 0 | u32::MAX));
        }
        Ok(())
    })?;

    let mut text = [0; 7];
    buffer.fill(1001, b'z', 3)?;
    buffer.copy_within(1005, 1001, 3)?;
    buffer.read(1001, &mut text)?;
    assert_eq!((&text, buffer.fill(4095, 0, 2)), (b"zzz\0zzz", Err(RangeError)));
    println!("{}", text.escape_ascii());
    Ok(())
}

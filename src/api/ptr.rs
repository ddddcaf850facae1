//! Copies and fills through raw pointers, of memory that may be shared.
//!
//! They make the promise of the [`atomic`](crate::atomic) module. With a count of zero, no pointer is used.

use crate::config::SetMemoryFn;
use crate::stub_routines::slots::{GLOBAL, Slot, Widths};
use core::ptr::NonNull;

/// A primitive type or thin pointer of 1, 2, 4 or 8 bytes.
pub trait Primitive: Copy + sealed::Sealed {}

mod sealed {
    pub trait Sealed {}
}

macro_rules! primitives {
    ($($primitive:ty),*; $($pointer:ty),*) => {
        $(impl sealed::Sealed for $primitive {} impl Primitive for $primitive {})*
        $(impl<T> sealed::Sealed for $pointer {} impl<T> Primitive for $pointer {})*
    };
}

primitives! {
    bool, char, f32, f64, u8, u16, u32, u64, usize, i8, i16, i32, i64, isize;
    *const T, *mut T, NonNull<T>, Option<NonNull<T>>
}

/// Copies `count` elements from `src` to `dst`, and splits none. The ranges may overlap.
///
/// # Safety
/// - `src` is valid for reads and `dst` for writes of `count` elements, and both are aligned to the size of `E`.
/// - The source is initialised. Off x86-64, std's rules for atomic loads from read-only memory apply to it.
/// - Any Rust access that races with the call is atomic, and has the size of `E`.
///
/// ```
/// let mut words = [1_u64, 2, 3];
/// let start = words.as_mut_ptr();
/// // SAFETY: both ranges are within `words`, which nothing else uses.
/// unsafe { arraycopy::ptr::copy(start.add(1), start, 2) };
/// assert_eq!(words, [2, 3, 3]);
/// ```
#[inline]
pub unsafe fn copy<E: Primitive>(src: *const E, dst: *mut E, count: usize) {
    // SAFETY: the caller keeps the stub's contract.
    unsafe { GLOBAL.copy(Widths::SHARED_COPY.of::<E>(), src, dst, count) }
}

/// Stores `value` in `count` elements, and splits none.
///
/// # Safety
/// What [`copy`] asks of `dst`.
///
/// ```
/// let mut words = [0_u32; 3];
/// // SAFETY: the range is within `words`, which nothing else uses.
/// unsafe { arraycopy::ptr::fill(words.as_mut_ptr(), 7, 2) };
/// assert_eq!(words, [7, 7, 0]);
/// ```
#[inline]
pub unsafe fn fill<E: Primitive>(dst: *mut E, value: E, count: usize) {
    // SAFETY: the caller keeps the stub's contract, and a `Primitive` has a stub's size and no padding.
    unsafe { GLOBAL.fill(Widths::SHARED_FILL, dst, value, count) }
}

/// Copies `bytes` bytes of guest memory. The ranges may overlap. This is HotSpot's `unsafe_arraycopy`.
///
/// It keeps whole the widest unit, up to 8 bytes, that divides both addresses and the size. A single such unit
/// takes one load and one store. JIT code, a guest or another process may write the ranges meanwhile, at any
/// width: such races lie outside Rust's memory model.
///
/// # Safety
/// - `src` is valid for reads and `dst` for writes of `bytes` bytes, and the source is initialised.
/// - Any Rust access that races with the call is atomic, and has the size of that unit.
///
/// ```
/// let mut page = [0_u8; 8];
/// // SAFETY: both ranges have five bytes, which nothing else uses.
/// unsafe { arraycopy::ptr::copy_bytes(b"guest".as_ptr(), page.as_mut_ptr(), 5) };
/// assert_eq!(&page, b"guest\0\0\0");
/// ```
#[inline]
pub unsafe fn copy_bytes(src: *const u8, dst: *mut u8, bytes: usize) {
    // SAFETY: the caller keeps the stub's contract.
    unsafe { GLOBAL.copy(Slot::CopyBytes, src, dst, bytes) }
}

/// Stores `byte` in `bytes` bytes of guest memory, with the promise of [`copy_bytes`]. This is HotSpot's
/// `unsafe_setmemory`.
///
/// # Safety
/// What [`copy_bytes`] asks of `dst`.
///
/// ```
/// let mut page = [0_u8; 4];
/// // SAFETY: the range is within `page`, which nothing else uses.
/// unsafe { arraycopy::ptr::fill_bytes(page.as_mut_ptr(), 0xFF, 3) };
/// assert_eq!(page, [0xFF, 0xFF, 0xFF, 0]);
/// ```
#[inline]
pub unsafe fn fill_bytes(dst: *mut u8, byte: u8, bytes: usize) {
    // SAFETY: that is the slot's signature, and the caller keeps the stub's contract.
    unsafe { GLOBAL.function::<SetMemoryFn>(Slot::FillBytes)(dst, bytes, byte) }
}

//! The atomic type of each element width.

use core::mem::transmute_copy;
use core::sync::atomic::{self, Ordering::Relaxed};

// The pointer-sized element moves as a pointer, so that it keeps its provenance.
pub(crate) type Word = atomic::AtomicPtr<()>;
pub(crate) type Byte = atomic::AtomicU8;
pub(crate) type Short = atomic::AtomicU16;
#[cfg(not(target_pointer_width = "32"))]
pub(crate) type Int = atomic::AtomicU32;
#[cfg(target_pointer_width = "32")]
pub(crate) type Int = Word;
#[cfg(all(target_has_atomic = "64", not(target_pointer_width = "64")))]
pub(crate) type Long = atomic::AtomicU64;
#[cfg(target_pointer_width = "64")]
pub(crate) type Long = Word;

/// On a target without 64-bit atomics, this stands in the tables' rows for 8-byte elements. No call can reach those rows.
#[cfg(not(any(target_has_atomic = "64", target_pointer_width = "64")))]
#[repr(align(8))]
pub(crate) struct Long(#[expect(dead_code, reason = "it gives the size")] u64);

#[cfg(not(any(target_has_atomic = "64", target_pointer_width = "64")))]
impl Cell for Long {
    type Value = u64;
    type Argument = u64;

    fn get(&self) -> u64 {
        unreachable!()
    }

    fn set(&self, _: u64) {
        unreachable!()
    }
}

/// An element of shared memory.
pub(crate) trait Cell {
    type Value: Copy;
    /// The integer that carries the value of a fill.
    type Argument: Copy;

    fn get(&self) -> Self::Value;
    fn set(&self, value: Self::Value);
}

macro_rules! cells {
    ($($(#[$cfg:meta])? $cell:ident $(<$pointee:ty>)?: $value:ty, $argument:ty;)*) => {$(
        $(#[$cfg])?
        impl Cell for atomic::$cell $(<$pointee>)? {
            type Value = $value;
            type Argument = $argument;

            #[inline]
            fn get(&self) -> $value {
                self.load(Relaxed)
            }

            #[inline]
            fn set(&self, value: $value) {
                self.store(value, Relaxed)
            }
        }
    )*};
}

cells! {
    AtomicU8: u8, u32;
    AtomicU16: u16, u32;
    AtomicU32: u32, u32;
    #[cfg(target_has_atomic = "64")]
    AtomicU64: u64, u64;
    AtomicPtr<()>: *mut (), usize;
}

/// # Safety
/// `start` is aligned and valid for `count` cells, unless that is zero.
#[inline]
pub(super) unsafe fn cells<'a, C>(start: *const u8, count: usize) -> &'a [C] {
    // SAFETY: the caller guarantees `count` aligned cells at `start` unless there are none, and then it is not used.
    if count == 0 { &[] } else { unsafe { core::slice::from_raw_parts(start.cast(), count) } }
}

/// Loads an element of any type by the relaxed atomic of its size.
///
/// # Safety
/// `from` is valid, and aligned to the size of `E`. This target has an atomic of that size, and `E` has no padding.
#[inline(always)]
pub(super) unsafe fn load_element<E>(from: *const E) -> E {
    // SAFETY: each arm's cell has the size of `E`, so the caller's pointer is valid for it, and its value is an `E`.
    unsafe {
        match size_of::<E>() {
            1 => transmute_copy(&(*from.cast::<Byte>()).get()),
            2 => transmute_copy(&(*from.cast::<Short>()).get()),
            4 => transmute_copy(&(*from.cast::<Int>()).get()),
            _ => transmute_copy(&(*from.cast::<Long>()).get()),
        }
    }
}

/// Stores an element of any type by the relaxed atomic of its size.
///
/// # Safety
/// As for [`load_element`].
#[inline(always)]
pub(super) unsafe fn store_element<E>(to: *mut E, value: E) {
    // SAFETY: each arm's cell has the size of `E`, so the caller's pointer is valid for it. `E` has no padding, so its
    // bytes are a value of that cell.
    unsafe {
        match size_of::<E>() {
            1 => (*to.cast::<Byte>()).set(transmute_copy(&value)),
            2 => (*to.cast::<Short>()).set(transmute_copy(&value)),
            4 => (*to.cast::<Int>()).set(transmute_copy(&value)),
            _ => (*to.cast::<Long>()).set(transmute_copy(&value)),
        }
    }
}

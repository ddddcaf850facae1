//! Copies and fills, one element at a time. Each function has the contract of the stub that it stands in for.

use crate::arch::cells::{Cell, cells};
use crate::arch::rust_stubs::{low_bytes, overlaps_from_below};
use core::mem::MaybeUninit;

/// Whether nothing can race with a copy. `memory.copy` then serves shared memory too.
pub(super) const NO_THREADS: bool = cfg!(wasm_without_threads);

/// A copy between shared ranges, with any overlap.
#[inline]
pub(super) unsafe fn copy<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
    if NO_THREADS {
        // SAFETY: the caller guarantees `count` elements in each range, and there is no other thread.
        return unsafe { copy_exclusive(from, to, count * size_of::<C>()) };
    }
    // SAFETY: the caller guarantees `count` aligned elements in each range, which only atomics race with.
    let (source, destination) = unsafe { (cells::<C>(from, count), cells::<C>(to, count)) };
    // SAFETY: both slices have `count` cells, and `each_index` gives only indices below that.
    let step = |index: usize| unsafe { destination.get_unchecked(index).set(source.get_unchecked(index).get()) };
    if overlaps_from_below(from, to, count * size_of::<C>()) {
        each_index(count, |index| step(count - 1 - index));
    } else {
        each_index(count, step);
    }
    0
}

/// A fill of a shared range.
#[inline]
pub(super) unsafe fn fill<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize) {
    // SAFETY: the caller guarantees `count` aligned elements, which only atomics race with. A value for shared
    // memory has no padding, so its bytes are initialised.
    unsafe {
        if NO_THREADS && count != 0 {
            return fill_exclusive::<C>(to, value, count);
        }
        let value = low_bytes::<_, C::Value>(value).assume_init();
        each_index(count, |index| (*to.cast::<C>().add(index)).set(value));
    }
}

/// Calls `step` with each index in turn. The compiler does not unroll a loop of atomics by itself.
#[inline(always)]
fn each_index(count: usize, step: impl Fn(usize)) {
    const TURN: usize = 8;
    (0..count / TURN).for_each(|turn| (0..TURN).for_each(|index| step(turn * TURN + index)));
    (count - count % TURN..count).for_each(step);
}

/// A copy whose destination nothing else uses.
#[inline]
pub(crate) unsafe extern "C" fn load<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
    // SAFETY: the caller guarantees `count` aligned elements at `from`, and exclusive room for as many at `to`.
    unsafe {
        if NO_THREADS {
            return copy_exclusive(from, to, count * size_of::<C>());
        }
        for (index, from) in cells::<C>(from, count).iter().enumerate() {
            to.cast::<C::Value>().add(index).write_unaligned(from.get());
        }
    }
    0
}

/// A copy whose source nothing writes.
#[inline]
pub(crate) unsafe extern "C" fn store<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
    // SAFETY: the caller guarantees `count` aligned elements at `to`, and as many at `from` that nothing writes.
    unsafe {
        if NO_THREADS {
            return copy_exclusive(from, to, count * size_of::<C>());
        }
        for (index, to) in cells::<C>(to, count).iter().enumerate() {
            to.set(from.cast::<C::Value>().add(index).read_unaligned());
        }
    }
    0
}

/// A copy of untyped bytes that nothing else uses.
#[inline]
pub(crate) unsafe extern "C" fn copy_exclusive(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
    // SAFETY: the caller guarantees `bytes` bytes in each range, and that nothing else uses them.
    unsafe { core::ptr::copy(from, to, bytes) };
    0
}

/// A fill of elements that nothing else uses. The value may have padding.
#[inline]
pub(crate) unsafe extern "C" fn fill_exclusive<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize) {
    // SAFETY: the caller passes an exclusive slice of `count` elements of this size and alignment. No value is
    // wider than its argument.
    unsafe { core::slice::from_raw_parts_mut(to.cast(), count).fill(low_bytes::<_, C::Value>(value)) }
}

//! The stubs in Rust. They serve other architectures, and any call that arrives during generation.
//!
//! Shared memory gets a relaxed atomic access for each element. A race on `core::ptr::copy` would be undefined
//! behaviour, and libc may split an element.

use super::slots::RawFillFn;
use crate::config::{Config, CopyFn, Element, Kind, MemmoveFn, MemsetFn, OopCopyFn, OopFillFn, SetMemoryFn, Stub};
use core::ffi::c_void;
use core::mem::{MaybeUninit, transmute_copy};
use core::sync::atomic::{self, Ordering::Relaxed};

// The pointer-sized element moves as a pointer, so that it keeps its provenance.
pub(super) type Byte = atomic::AtomicU8;
pub(super) type Short = atomic::AtomicU16;
#[cfg(not(target_pointer_width = "32"))]
pub(super) type Int = atomic::AtomicU32;
#[cfg(target_pointer_width = "32")]
pub(super) type Int = atomic::AtomicPtr<()>;
#[cfg(not(target_pointer_width = "64"))]
pub(super) type Long = atomic::AtomicU64;
#[cfg(target_pointer_width = "64")]
pub(super) type Long = atomic::AtomicPtr<()>;

/// The atomic type of one element width.
pub(super) trait Cell {
    type Value: Copy;
    /// The integer that carries the value of a fill.
    type Argument: Copy;

    fn get(&self) -> Self::Value;
    fn set(&self, value: Self::Value);
}

macro_rules! cells {
    ($($cell:ty: $value:ty, $argument:ty;)*) => {$(
        impl Cell for $cell {
            type Value = $value;
            type Argument = $argument;

            fn get(&self) -> $value {
                self.load(Relaxed)
            }

            fn set(&self, value: $value) {
                self.store(value, Relaxed)
            }
        }
    )*};
}

cells! {
    atomic::AtomicU8: u8, u32;
    atomic::AtomicU16: u16, u32;
    atomic::AtomicU32: u32, u32;
    atomic::AtomicU64: u64, u64;
    atomic::AtomicPtr<()>: *mut (), usize;
}

/// The entry of a stub that needs no barrier and no layout.
pub(super) fn address(stub: Stub, config: &Config) -> Option<*const u8> {
    let compressed = config.references.element() == Element::Int;
    Some(match stub.kind() {
        Kind::Copy(element, _) => COPIES[element as usize] as _,
        Kind::Fill(Element::Byte) => fill::<Byte> as RawFillFn<_> as _,
        Kind::Fill(Element::Short) => fill::<Short> as RawFillFn<_> as _,
        Kind::Fill(Element::Int) => fill::<Int> as RawFillFn<_> as _,
        Kind::Fill(Element::Long) => fill::<Long> as RawFillFn<_> as _,
        Kind::UnsafeCopy => copy_bytes as CopyFn as _,
        Kind::UnsafeFill => fill_bytes as SetMemoryFn as _,
        Kind::Memmove => memmove as MemmoveFn as _,
        Kind::Memset => memset as MemsetFn as _,
        _ if !config.barrier.is_none() => return None,
        Kind::OopCopy(..) if compressed => oop_copy::<Int> as OopCopyFn as _,
        Kind::OopCopy(..) => oop_copy::<Long> as OopCopyFn as _,
        Kind::OopFill(_) if compressed => oop_fill::<Int> as OopFillFn as _,
        Kind::OopFill(_) => oop_fill::<Long> as OopFillFn as _,
        _ => return None,
    })
}

/// The copy for each [`Element`].
pub(crate) const COPIES: [CopyFn; 4] = [copy::<Byte>, copy::<Short>, copy::<Int>, copy::<Long>];

/// # Safety
/// `start` is aligned and valid for `count` cells, unless that is zero.
unsafe fn cells<'a, C>(start: *const u8, count: usize) -> &'a [C] {
    // SAFETY: the caller's promise.
    if count == 0 { &[] } else { unsafe { core::slice::from_raw_parts(start.cast(), count) } }
}

/// The low bytes of a fill's argument.
///
/// # Safety
/// `V` is no wider than `A`.
unsafe fn low_bytes<A, V>(argument: MaybeUninit<A>) -> MaybeUninit<V> {
    let skipped = if cfg!(target_endian = "big") { size_of::<A>() - size_of::<V>() } else { 0 };
    // SAFETY: the caller's promise, and `MaybeUninit` holds any bytes.
    unsafe { argument.as_ptr().byte_add(skipped).cast::<MaybeUninit<V>>().read_unaligned() }
}

pub(super) unsafe extern "C" fn copy<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
    // SAFETY: the contract of `CopyFn`.
    let pairs = unsafe { cells::<C>(from, count).iter().zip(cells::<C>(to, count)) };
    if to.addr().wrapping_sub(from.addr()) < count * size_of::<C>() {
        pairs.rev().for_each(|(from, to)| to.set(from.get()));
    } else {
        pairs.for_each(|(from, to)| to.set(from.get()));
    }
    0
}

pub(super) unsafe extern "C" fn load<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
    // SAFETY: the contract of `CopyFn`, with a destination that nothing else uses.
    unsafe {
        for (index, from) in cells::<C>(from, count).iter().enumerate() {
            to.cast::<C::Value>().add(index).write_unaligned(from.get());
        }
    }
    0
}

pub(super) unsafe extern "C" fn store<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
    // SAFETY: the contract of `CopyFn`, with a source that nothing writes.
    unsafe {
        for (index, to) in cells::<C>(to, count).iter().enumerate() {
            to.set(from.cast::<C::Value>().add(index).read_unaligned());
        }
    }
    0
}

pub(super) unsafe extern "C" fn fill<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize) {
    // SAFETY: the contract of `FillFn`. A value for shared memory has no padding.
    let (to, value) = unsafe { (cells::<C>(to, count), low_bytes::<_, C::Value>(value).assume_init()) };
    to.iter().for_each(|to| to.set(value));
}

// Machine code can ignore `context` and the upper half of `value`. A Rust function must have the exact signature.
unsafe extern "C" fn oop_copy<C: Cell>(from: *const u8, to: *mut u8, count: usize, _: *mut c_void) -> i32 {
    // SAFETY: the same contract.
    unsafe { copy::<C>(from, to, count) }
}

unsafe extern "C" fn oop_fill<C: Cell>(to: *mut u8, value: u64, count: usize, _: *mut c_void) {
    // SAFETY: the same contract, and no argument is wider than `value`.
    unsafe { fill::<C>(to, low_bytes(MaybeUninit::new(value)), count) }
}

pub(super) unsafe extern "C" fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
    let unit = Element::dividing(from.addr() | to.addr() | bytes);
    // SAFETY: the same ranges, in units that they are aligned to.
    unsafe { COPIES[unit as usize](from, to, bytes >> unit.log2()) }
}

pub(super) unsafe extern "C" fn fill_bytes(to: *mut u8, bytes: usize, byte: u8) {
    let (unit, pattern) = (Element::dividing(to.addr() | bytes), [byte; 8]);
    let count = bytes >> unit.log2();
    // SAFETY: the same range, in units that it is aligned to. No argument is wider than the pattern.
    unsafe {
        match unit {
            Element::Byte => fill::<Byte>(to, transmute_copy(&pattern), count),
            Element::Short => fill::<Short>(to, transmute_copy(&pattern), count),
            Element::Int => fill::<Int>(to, transmute_copy(&pattern), count),
            Element::Long => fill::<Long>(to, transmute_copy(&pattern), count),
        }
    }
}

unsafe extern "C" fn memmove(to: *mut u8, from: *const u8, bytes: usize) -> *mut u8 {
    // SAFETY: the contract of C's `memmove`, which allows no race. With no bytes, the pointers are not used.
    unsafe { copy_exclusive(from, to, bytes) };
    to
}

unsafe extern "C" fn memset(to: *mut u8, byte: i32, bytes: usize) -> *mut u8 {
    // SAFETY: the contract of C's `memset`, which allows no race.
    unsafe { to.write_bytes(byte as u8, bytes) };
    to
}

#[inline]
pub(super) unsafe extern "C" fn copy_exclusive(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
    // SAFETY: the contract of `CopyFn`, for ranges that nothing else uses.
    unsafe { core::ptr::copy(from, to, bytes) };
    0
}

/// The value may have padding.
#[inline]
pub(super) unsafe extern "C" fn fill_exclusive<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize) {
    // SAFETY: the caller passes an exclusive slice of `count` elements of this size and alignment. No value is
    // wider than its argument.
    unsafe { core::slice::from_raw_parts_mut(to.cast(), count).fill(low_bytes::<_, C::Value>(value)) }
}

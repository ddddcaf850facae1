//! Copies, fills and conversions of slices that other threads use at the same time.
//!
//! | To do this | Use |
//! |---|---|
//! | Copy from one shared slice to another | [`copy`] |
//! | Copy from a shared slice to an ordinary one | [`load`], [`load_uninit`] |
//! | Copy from an ordinary slice to a shared one | [`store`] |
//! | Set every element of a shared slice | [`fill`] |
//! | Change each element's type or value while copying | [`convert`], [`try_convert`] |
//!
//! # What other threads see
//!
//! Each element is loaded whole and stored whole. A thread that reads an element during a copy gets its old value or
//! its new one, and never a mix of the two.
//!
//! A call acts as `Relaxed` loads and stores of single elements, in any order. So another thread may see some elements
//! copied and others not yet, and the call does not synchronise threads. To hand the result to another thread, follow
//! the call with a `Release` store or fence.
//!
//! A call may also access an element more than once. You can notice that only if another thread writes the same
//! elements:
//!
//! - An element may be stored twice. While one thread runs `fill(1)`, another may call `swap(0)` twice on one element,
//!   and get 1 both times.
//! - An element may be loaded twice. If the source changes between the two loads, a thread that watches the
//!   destination may see the new value first and then the old one.
//!
//! # What the promise rests on
//!
//! That depends on the instruction set in use, which is called the [`Tier`](crate::Tier). On `portable`, Rust
//! guarantees whole elements, and on `scalar` the processor manuals do. On `neon`, the promise follows from Arm's
//! pseudocode. On the vector tiers of x86-64 it rests on how processors behave, and **no vendor guarantees it**. Java's
//! HotSpot and Go rely on the same behaviour.
//! The [manual's page on atomicity](https://docs.rs/crate/arraycopy/latest/source/docs/atomicity.md)
//! has the details.

use super::{as_uninit, assert_same_length, shared};
use crate::StubRoutines;
use crate::arch::{Shared, moves::Plain};
use crate::dispatch::{GLOBAL, Slots, Widths};
use core::mem::MaybeUninit;
use core::sync::atomic as std_atomic;

/// An atomic type that stubs can move: std's, and with the feature `portable-atomic` that crate's lock-free ones.
///
/// # Safety
/// `Self` is one of std's atomic types, or a type that may be loaded and stored as one of them, such as a
/// `#[repr(transparent)]` wrapper. `Value` has the same size and the same valid bit patterns, and no padding.
pub unsafe trait Atomic {
    /// The plain type that it holds.
    type Value: Copy;
}

/// Implements `Atomic` for the types that std and `portable-atomic` both have, and then for any others.
macro_rules! atomics {
    ($module:ident $(, $(#[$cfg:meta])? $atomic:ident $value:ty)*) => {
        atomics! {
            @each $module, AtomicBool bool, AtomicUsize usize, AtomicIsize isize,
            AtomicU8 u8, AtomicU16 u16, AtomicU32 u32, #[cfg(target_has_atomic = "64")] AtomicU64 u64,
            AtomicI8 i8, AtomicI16 i16, AtomicI32 i32, #[cfg(target_has_atomic = "64")] AtomicI64 i64
            $(, $(#[$cfg])? $atomic $value)*
        }

        // SAFETY: both crates document that an `AtomicPtr` has the size and bit validity of a pointer.
        unsafe impl<T> Atomic for $module::AtomicPtr<T> {
            type Value = *mut T;
        }
    };
    (@each $module:ident $(, $(#[$cfg:meta])? $atomic:ident $value:ty)*) => {$(
        $(#[$cfg])?
        // SAFETY: both crates document that the atomic has the size and bit validity of its value. At these sizes
        // the target has atomic loads and stores, so neither uses a lock for them.
        unsafe impl Atomic for $module::$atomic {
            type Value = $value;
        }
    )*};
}

atomics!(std_atomic);
// Without compare-and-swap, that crate takes a lock even for loads and stores.
#[cfg(all(feature = "portable-atomic", target_has_atomic = "ptr"))]
atomics!(portable_atomic, AtomicF32 f32, #[cfg(target_has_atomic = "64")] AtomicF64 f64);

/// Copies `src` into `dst`. The slices may overlap.
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// use std::sync::atomic::AtomicU32;
///
/// let shared = [1, 2, 3, 4].map(AtomicU32::new);
/// arraycopy::atomic::copy(&shared[..3], &shared[1..]);
/// assert_eq!(shared.map(AtomicU32::into_inner), [1, 1, 2, 3]);
/// ```
#[inline(always)]
#[track_caller]
pub fn copy<A: Atomic>(src: &[A], dst: &[A]) {
    copy_with(&GLOBAL, src, dst);
}

/// Reads the shared `src` into the private `dst`.
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// use std::sync::atomic::AtomicU64;
///
/// let (shared, mut private) = ([7, 8].map(AtomicU64::new), [0; 2]);
/// arraycopy::atomic::load(&shared, &mut private);
/// assert_eq!(private, [7, 8]);
/// ```
#[inline(always)]
#[track_caller]
pub fn load<A: Atomic>(src: &[A], dst: &mut [A::Value]) {
    load_with(&GLOBAL, src, dst);
}

/// Like [`load`], into memory that need not be initialised. Returns it, now that it is.
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// use std::{mem::MaybeUninit, sync::atomic::AtomicU64};
///
/// let (shared, mut buffer) = ([7, 8].map(AtomicU64::new), [MaybeUninit::uninit(); 2]);
/// assert_eq!(arraycopy::atomic::load_uninit(&shared, &mut buffer), [7, 8]);
/// ```
#[inline(always)]
#[track_caller]
pub fn load_uninit<'a, A: Atomic>(src: &[A], dst: &'a mut [MaybeUninit<A::Value>]) -> &'a mut [A::Value] {
    load_uninit_with(&GLOBAL, src, dst)
}

/// Writes the private `src` into the shared `dst`.
///
/// # Panics
/// If the lengths differ.
///
/// ```
/// use std::sync::atomic::AtomicU8;
///
/// let shared = [0; 2].map(AtomicU8::new);
/// arraycopy::atomic::store(b"hi", &shared);
/// assert_eq!(&shared.map(AtomicU8::into_inner), b"hi");
/// ```
#[inline(always)]
#[track_caller]
pub fn store<A: Atomic>(src: &[A::Value], dst: &[A]) {
    store_with(&GLOBAL, src, dst);
}

/// Sets every element of `dst` to `value`.
///
/// ```
/// use std::sync::atomic::AtomicI16;
///
/// let shared = [0; 3].map(AtomicI16::new);
/// arraycopy::atomic::fill(&shared, -1);
/// assert_eq!(shared.map(AtomicI16::into_inner), [-1; 3]);
/// ```
#[inline(always)]
pub fn fill<A: Atomic>(dst: &[A], value: A::Value) {
    fill_with(&GLOBAL, dst, value);
}

/// Stores `f(src[i])` in `dst[i]`, for each `i`. The two element types may have any widths.
///
/// Each element is loaded whole and stored whole, as by a loop of `Relaxed` accesses. But such a loop cannot use
/// vector instructions, and this function does, as long as the compiler can vectorise `f`. Integer casts, arithmetic,
/// comparisons and `swap_bytes` all qualify, but a table look-up or an `as` from a float to an integer gains nothing.
///
/// The slices are either apart, or the very same elements. In place, each element is converted exactly once.
/// Otherwise `f` may be called more than once for an element, so it should have no side effects. If `f` panics, each
/// element of `dst` holds either its old value or its result.
///
/// # Panics
/// If the lengths differ, or the slices overlap in any other way. Nothing has then been stored.
///
/// ```
/// use arraycopy::atomic;
/// use std::sync::atomic::{AtomicU8, AtomicU16};
///
/// let (latin_1, utf_16) = (b"caf\xE9".map(AtomicU8::new), [0; 4].map(AtomicU16::new));
/// atomic::convert(&latin_1, &utf_16, u16::from);
/// atomic::convert(&utf_16, &utf_16, u16::swap_bytes); // in place
/// assert_eq!(utf_16.map(AtomicU16::into_inner), [0x6300, 0x6100, 0x6600, 0xE900]);
/// ```
#[inline(always)]
#[track_caller]
pub fn convert<A: Atomic, B: Atomic>(src: &[A], dst: &[B], f: impl Fn(A::Value) -> B::Value) {
    try_convert(
        src,
        dst,
        #[inline(always)]
        move |value| Some(f(value)),
    );
}

/// Like [`convert`], but it stops at the first element for which `f` gives `None`. Returns how many elements it has
/// stored, and leaves the rest of `dst` untouched.
///
/// `f` may be called more than once for an element, and for elements after that first `None`. So it should have no
/// side effects. That wasted work also makes a plain loop faster if a `None` usually comes among the first 30 elements.
///
/// # Panics
/// If the lengths differ, or the slices overlap without being the very same elements. Nothing has then been stored.
///
/// ```
/// use std::sync::atomic::{AtomicU8, AtomicU16};
///
/// let (utf_16, latin_1) = ([0x61, 0xE9, 0x20AC, 0x62].map(AtomicU16::new), [0; 4].map(AtomicU8::new));
/// let done = arraycopy::atomic::try_convert(&utf_16, &latin_1, |unit| u8::try_from(unit).ok());
/// assert_eq!(done, 2); // Latin-1 has no euro sign
/// assert_eq!(latin_1.map(AtomicU8::into_inner), [0x61, 0xE9, 0, 0]);
/// ```
#[inline(always)]
#[track_caller]
pub fn try_convert<A: Atomic, B: Atomic>(src: &[A], dst: &[B], f: impl Fn(A::Value) -> Option<B::Value>) -> usize {
    if src.len() != dst.len() {
        unequal_lengths(src.len(), dst.len());
    }
    // SAFETY: the slices are equally long, and safe code races with each only through atomics of its own width.
    // `start` asserts that the target has those atomics, and `Atomic` rules out padding.
    unsafe { super::convert::try_convert(start(src), start(dst), src.len(), f) }
}

#[cold]
#[inline(never)]
#[track_caller]
fn unequal_lengths(src: usize, dst: usize) -> ! {
    panic!("the source of a conversion has length {src}, but its destination has length {dst}")
}

/// The functions for shared slices, on this registry's stubs.
impl StubRoutines {
    /// Like [`atomic::copy`](copy).
    #[inline]
    #[track_caller]
    pub fn atomic_copy<A: Atomic>(&self, src: &[A], dst: &[A]) {
        copy_with(&self.slots, src, dst);
    }

    /// Like [`atomic::load`](load).
    #[inline]
    #[track_caller]
    pub fn atomic_load<A: Atomic>(&self, src: &[A], dst: &mut [A::Value]) {
        load_with(&self.slots, src, dst);
    }

    /// Like [`atomic::load_uninit`](load_uninit).
    #[inline]
    #[track_caller]
    pub fn atomic_load_uninit<'a, A: Atomic>(
        &self,
        src: &[A],
        dst: &'a mut [MaybeUninit<A::Value>],
    ) -> &'a mut [A::Value] {
        load_uninit_with(&self.slots, src, dst)
    }

    /// Like [`atomic::store`](store).
    #[inline]
    #[track_caller]
    pub fn atomic_store<A: Atomic>(&self, src: &[A::Value], dst: &[A]) {
        store_with(&self.slots, src, dst);
    }

    /// Like [`atomic::fill`](fill).
    #[inline]
    pub fn atomic_fill<A: Atomic>(&self, dst: &[A], value: A::Value) {
        fill_with(&self.slots, dst, value);
    }
}

/// The first element. Atomics may be written through a shared reference.
#[inline]
fn start<A: Atomic>(slice: &[A]) -> *mut A::Value {
    const {
        let size = size_of::<A>();
        assert!(shared::has_atomic_size::<A>() && align_of::<A>() == size && size_of::<A::Value>() == size);
    }
    slice.as_ptr().cast_mut().cast()
}

#[inline(always)]
#[track_caller]
fn copy_with<A: Atomic>(slots: &Slots, src: &[A], dst: &[A]) {
    assert_same_length(src.len(), dst.len());
    let slot = Widths::SHARED_COPY.of::<A>();
    // SAFETY: the slices are equally long, and safe code races with them only through atomics of this width.
    unsafe { shared::copy::<_, Shared<A>, Shared<A>>(slots, slot, start(src), start(dst), src.len()) }
}

#[inline(always)]
#[track_caller]
fn load_with<A: Atomic>(slots: &Slots, src: &[A], dst: &mut [A::Value]) {
    // SAFETY: the callee stores only values that it has loaded from atomics.
    load_uninit_with(slots, src, unsafe { as_uninit(dst) });
}

#[inline(always)]
#[track_caller]
fn load_uninit_with<'a, A: Atomic>(
    slots: &Slots,
    src: &[A],
    dst: &'a mut [MaybeUninit<A::Value>],
) -> &'a mut [A::Value] {
    assert_same_length(src.len(), dst.len());
    let (slot, to) = (Widths::LOAD.of::<A>(), dst.as_mut_ptr().cast());
    // SAFETY: the slices are equally long. Safe code races with `src` only through atomics of this width, and `&mut`
    // keeps `dst` apart and private. The copy initialises all of `dst`.
    unsafe {
        if align_of::<A::Value>() < size_of::<A>() {
            // A stub aligns its moves to the destination, and so would split the source's elements.
            slot.portable_copy(start(src), to, src.len());
        } else {
            shared::copy::<_, Shared<A>, Plain>(slots, slot, start(src), to, src.len());
        }
        core::slice::from_raw_parts_mut(to, src.len())
    }
}

#[inline(always)]
#[track_caller]
fn store_with<A: Atomic>(slots: &Slots, src: &[A::Value], dst: &[A]) {
    assert_same_length(src.len(), dst.len());
    let slot = Widths::STORE.of::<A>();
    // SAFETY: the slices are equally long, and safe code races with `dst` only through atomics of this width. A `Copy`
    // type has no interior mutability, so nothing writes `src`.
    unsafe { shared::copy::<_, Plain, Shared<A>>(slots, slot, src.as_ptr(), start(dst), src.len()) }
}

#[inline(always)]
fn fill_with<A: Atomic>(slots: &Slots, dst: &[A], value: A::Value) {
    // SAFETY: safe code races with the slice only through atomics of this width, and `Atomic` rules out padding.
    unsafe { shared::fill(slots, start(dst), value, dst.len()) }
}

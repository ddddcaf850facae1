//! Copies and fills through raw pointers, for memory that other threads or processes may be using.
//!
//! | Your memory is | Use |
//! |---|---|
//! | An array with one element width | [`copy`], [`fill`] |
//! | Two arrays with different element types | [`convert`], [`try_convert`] |
//! | *Guest memory*: bytes that JIT code, a virtual machine or another process writes at any width | [`copy_bytes`], [`fill_bytes`] |
//! | One value behind a sequence number | [`read_racy`], [`write_racy`] |
//!
//! These functions make the same promise as the [`atomic`](crate::atomic) module: they never split an element. With
//! a count of zero they use no pointer, so the pointers may dangle.

use super::shared;
use crate::arch::Shared;
use crate::arch::moves::{Memory, Moves, Plain, Repeated, UnitStore, Vector};
use crate::arch::size_classes::{self, is_one_unit};
use crate::config::SetMemoryFn;
use crate::dispatch::{GLOBAL, MOVES_ON_EVERY_TIER, Slot, Widths};
use core::mem::MaybeUninit;
use core::ptr::NonNull;

/// An element of [`copy`], [`fill`] and [`convert`]: a primitive type or thin pointer, or a type of yours that is stored as one.
///
/// # Safety
/// The type has no padding. It must have 1, 2, 4 or 8 bytes, or a call does not compile. Eight need 64-bit atomics.
///
/// ```
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// #[repr(transparent)]
/// struct NanBoxed(u64);
///
/// // SAFETY: it is stored as a `u64`.
/// unsafe impl arraycopy::ptr::Primitive for NanBoxed {}
///
/// let mut values = [NanBoxed(0); 2];
/// // SAFETY: the range is `values`, which nothing else uses.
/// unsafe { arraycopy::ptr::fill(values.as_mut_ptr(), NanBoxed(7), 2) };
/// assert_eq!(values, [NanBoxed(7); 2]);
/// ```
///
/// ```compile_fail,E0080
/// #[derive(Clone, Copy)]
/// struct Rgb([u8; 3]);
/// unsafe impl arraycopy::ptr::Primitive for Rgb {}
/// unsafe { arraycopy::ptr::fill(std::ptr::null_mut(), Rgb([0; 3]), 0) };
/// ```
pub unsafe trait Primitive: Copy {}

macro_rules! primitives {
    ($($(#[$cfg:meta])? $primitive:ty),*; $($pointer:ty),*) => {
        $(
            $(#[$cfg])?
            // SAFETY: a number, `bool` or `char` has no padding.
            unsafe impl Primitive for $primitive {}
        )*
        $(
            // SAFETY: a thin pointer has no padding.
            unsafe impl<T> Primitive for $pointer {}
        )*
    };
}

primitives! {
    bool, char, f32, u8, u16, u32, usize, i8, i16, i32, isize,
    #[cfg(target_has_atomic = "64")] f64, #[cfg(target_has_atomic = "64")] u64, #[cfg(target_has_atomic = "64")] i64;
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
#[inline(always)]
pub unsafe fn copy<E: Primitive>(src: *const E, dst: *mut E, count: usize) {
    const { assert_atomic_size::<E>() };
    // SAFETY: the caller guarantees `count` aligned elements in each range, with only atomics racing. That is the
    // contract of the conjoint stubs, and both sides get shared moves.
    unsafe { shared::copy::<E, Shared<E>, Shared<E>>(&GLOBAL, Widths::SHARED_COPY.of::<E>(), src, dst, count) }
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
#[inline(always)]
pub unsafe fn fill<E: Primitive>(dst: *mut E, value: E, count: usize) {
    const { assert_atomic_size::<E>() };
    // SAFETY: the callee has this function's contract. The size is asserted above, and a `Primitive` has no padding.
    unsafe { shared::fill(&GLOBAL, dst, value, count) }
}

/// Stores `f` of each of the `count` elements at `src` in the same place at `dst`, like
/// [`atomic::convert`](crate::atomic::convert). It also serves when only one side is shared.
///
/// # Safety
/// What [`copy`] asks, for `count` elements of type `S` at `src` and as many of type `D` at `dst`. The destination need
/// not be initialised.
///
/// # Panics
/// If the ranges overlap without being the very same elements. Nothing has then been stored.
///
/// ```
/// use std::sync::atomic::AtomicU16;
///
/// let shared = [0; 2].map(AtomicU16::new);
/// // SAFETY: each range has two elements, and only atomics of their size use `shared`.
/// unsafe { arraycopy::ptr::convert(b"hi".as_ptr(), shared.as_ptr().cast_mut().cast(), 2, u16::from) };
/// assert_eq!(shared.map(AtomicU16::into_inner), [0x68, 0x69]);
/// ```
#[inline(always)]
#[track_caller]
pub unsafe fn convert<S: Primitive, D: Primitive>(src: *const S, dst: *mut D, count: usize, f: impl Fn(S) -> D) {
    // SAFETY: `try_convert` asks of the ranges just what this function does.
    unsafe {
        try_convert(
            src,
            dst,
            count,
            #[inline(always)]
            move |value| Some(f(value)),
        )
    };
}

/// Like [`convert`], but it stops at the first `None`, as [`atomic::try_convert`](crate::atomic::try_convert) does.
/// Returns how many elements it has stored.
///
/// # Safety
/// What [`convert`] asks. All `count` elements of the source are valid values of `S`, even those after a `None`.
///
/// # Panics
/// If the ranges overlap without being the very same elements. Nothing has then been stored.
///
/// ```
/// let (wide, mut narrow) = ([1_u32, 2, 300], [0_u8; 3]);
/// // SAFETY: each array has three elements, and nothing else uses them.
/// let done = unsafe { arraycopy::ptr::try_convert(wide.as_ptr(), narrow.as_mut_ptr(), 3, |n| u8::try_from(n).ok()) };
/// assert_eq!((done, narrow), (2, [1, 2, 0]));
/// ```
#[inline(always)]
#[track_caller]
pub unsafe fn try_convert<S: Primitive, D: Primitive>(
    src: *const S,
    dst: *mut D,
    count: usize,
    f: impl Fn(S) -> Option<D>,
) -> usize {
    const {
        assert_atomic_size::<S>();
        assert_atomic_size::<D>();
    }
    // SAFETY: the callee has this function's contract. The sizes are asserted above, and a `Primitive` has no padding.
    unsafe { super::convert::try_convert(src, dst, count, f) }
}

/// Copies `bytes` bytes of guest memory. The ranges may overlap. This is HotSpot's `unsafe_arraycopy`.
///
/// Anything may use the ranges meanwhile, at any width: JIT code, a guest, another process, or Rust atomics. Each
/// byte that is read is one that was written there. The call also keeps whole the widest unit, up to 8 bytes, that
/// divides both addresses and the size, and a single such unit takes one plain load and one plain store, as a
/// device's register needs. Without 64-bit atomics, a unit has up to 4 bytes.
///
/// Rust's memory model does not define a race between accesses of different widths. So this promise rests on the
/// hardware. For a single unit, and on the `portable` tier, it rests on LLVM's memory model too. The
/// [manual's page on guest memory](https://docs.rs/crate/arraycopy/latest/source/docs/guest-memory.md) has the grounds.
///
/// # Safety
/// - `src` is valid for reads and `dst` for writes of `bytes` bytes, and the source is initialised. On the
///   `portable` tier, std's rules for atomic loads from read-only memory apply to it.
/// - No Rust access that races with the call is a plain one. Atomics of any width, this module and
///   [`atomic`](crate::atomic) may race with it. So no `&[u8]` may cover the destination, and no `&mut [u8]` either range,
///   except those that the pointers come from.
/// - Wasm with threads has no inline assembly. If the unit is a byte, the call runs Wasm's `memory.copy` through a
///   function pointer that the compiler cannot see behind. Wasm defines that instruction under races, but Rust does
///   not. If you need Rust's own guarantee there, let nothing race with the call, or use [`copy`] with `u8`.
/// - A Rust pointer keeps its provenance only if one call copies all of it. On the `portable` tier it must also have
///   64 bits, and be aligned in both ranges, because no atomic can carry a part of a pointer. Any other pointer must
///   not be dereferenced from the copy.
///
/// ```
/// let mut page = [0_u8; 8];
/// // SAFETY: both ranges have five bytes, which nothing else uses.
/// unsafe { arraycopy::ptr::copy_bytes(b"guest".as_ptr(), page.as_mut_ptr(), 5) };
/// assert_eq!(&page, b"guest\0\0\0");
/// ```
#[inline(always)]
pub unsafe fn copy_bytes(src: *const u8, dst: *mut u8, bytes: usize) {
    // SAFETY: the caller guarantees `bytes` bytes in each range. Sizes other than one unit are inlined only if `inlines`
    // allows them and the moves keep their unit. The stub has this function's contract.
    unsafe {
        if MOVES_ON_EVERY_TIER && is_one_unit(dst.addr(), bytes) {
            copy_to_one_unit(src, dst, bytes);
        } else if shared::inlines(&GLOBAL, bytes) && byte_moves_keep_unit(src.addr() | dst.addr(), bytes) {
            shared::copy_inline::<u8, Shared<u8>, Shared<u8>>(src, dst, bytes);
        } else {
            GLOBAL.copy(Slot::CopyBytes, src, dst, bytes);
        }
    }
}

/// Reading one integer into a variable is the commonest use of [`copy_bytes`]. No stub is shown the destination here,
/// so that variable can stay in a register.
///
/// # Safety
/// The contract of `copy_bytes`. The size is 1, 2, 4 or 8, and `dst` is aligned to it.
// A debug build would add all its locals to the frame of every caller.
#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn copy_to_one_unit(mut src: *const u8, dst: *mut u8, bytes: usize) {
    let mut aligned = MaybeUninit::<u64>::uninit();
    // SAFETY: the caller guarantees both ranges, and `aligned` has room for the size. So `one_unit` gets an aligned
    // destination, an initialised value, and a source that is aligned unless the tier may load it as it is.
    unsafe {
        if src.addr() & (bytes - 1) != 0 {
            super::cold_path();
            if !(shared::inlines(&GLOBAL, bytes) && byte_moves_keep_unit(src.addr(), bytes)) {
                GLOBAL.copy(Slot::CopyBytes, src, aligned.as_mut_ptr().cast(), bytes);
                src = aligned.as_ptr().cast();
            }
        }
        size_classes::one_unit::<UnitStore>(Memory::<Shared<u8>>::at(src), dst, bytes);
    }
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
#[inline(always)]
pub unsafe fn fill_bytes(dst: *mut u8, byte: u8, bytes: usize) {
    // SAFETY: the caller guarantees `bytes` bytes at `dst`. Sizes are inlined only if they are short and the moves keep
    // their unit. The stub has this function's contract, and that is the signature of its slot.
    unsafe {
        // The test for a single unit is hard to predict, so it comes second. The inline class already stores such a unit
        // by one move, and most calls therefore skip the test.
        if shared::inlines_fill(&GLOBAL, bytes) && byte_moves_keep_unit(dst.addr(), bytes) {
            size_classes::fill::<u8, Shared<u8>>(byte, dst, bytes);
        } else if MOVES_ON_EVERY_TIER && is_one_unit(dst.addr(), bytes) {
            size_classes::one_unit::<Shared<u8>>(Repeated(byte), dst, bytes);
        } else {
            GLOBAL.function::<SetMemoryFn>(Slot::FillBytes)(dst, bytes, byte);
        }
    }
}

const fn assert_atomic_size<E>() {
    assert!(shared::has_atomic_size::<E>(), "this target has no atomic of that size");
}

/// Whether moves that were made for bytes keep whole the unit of guest memory at these `addresses`.
#[inline(always)]
fn byte_moves_keep_unit(addresses: usize, bytes: usize) -> bool {
    Shared::<u8>::KEEP_ANY_UNIT || (addresses | bytes) % 2 == 1
}

/// Reads a value that another thread may be writing by [`write_racy`], as the reader of a sequence lock does.
///
/// It acts as a `Relaxed` load of each byte. After a race the result may mix several values, so check that there was
/// none before calling `assume_init`. A `T` of 1, 2, 4 or 8 bytes that is aligned to its size, and is no wider than a
/// pointer, takes one load.
///
/// Any `T` will do. Its padding is read like any other byte, and holds no promised value.
///
/// # Safety
/// - `src` is aligned, and valid for reads of a `T`.
/// - The only Rust accesses that race with the call are reads, and `write_racy` of a `T` at the same address.
/// - In a build for Miri, and on a target without stable inline assembly, every byte of the value is initialised, so `T` has no
///   padding. Rust's atomics cannot carry such a byte. x86, Arm, RISC-V, LoongArch64 and s390x have no such limit, and
///   nor has Wasm without threads.
///
/// ```
/// use arraycopy::ptr::{read_racy, write_racy};
/// use std::mem::MaybeUninit;
///
/// let mut padded = (1_u8, 2_u64);
/// // SAFETY: nothing else uses `padded`, so the result is a value too.
/// unsafe {
///     write_racy(&mut padded, MaybeUninit::new((3, 4)));
///     assert_eq!(read_racy(&padded).assume_init(), (3, 4));
/// }
/// ```
#[inline(always)]
pub unsafe fn read_racy<T>(src: *const T) -> MaybeUninit<T> {
    // SAFETY: the caller guarantees a readable `T` at `src`. The destination is a local, which nothing else uses.
    unsafe {
        let mut value = MaybeUninit::<T>::uninit();
        if inlines_value::<T>() {
            size_classes::value::<T, Vector, Plain>(Memory::<Shared<u8>>::at(src), value.as_mut_ptr());
        } else {
            GLOBAL.copy(Slot::ReadRacy, src, value.as_mut_ptr(), size_of::<T>());
        }
        value
    }
}

/// Writes a value that other threads may be reading by [`read_racy`], as a `Relaxed` store of each byte.
///
/// Like [`core::ptr::write`], it drops nothing. A value that `read_racy` takes with one load is written with one store.
///
/// # Safety
/// - `dst` is aligned, and valid for writes of a `T`.
/// - The only Rust accesses that race with the call are `read_racy` and `write_racy` of a `T` at the same address.
/// - Where `read_racy` needs every byte of the value to be initialised, so does this function.
#[inline(always)]
pub unsafe fn write_racy<T>(dst: *mut T, mut value: MaybeUninit<T>) {
    // SAFETY: the caller guarantees a writable `T` at `dst`. The source is a local, which nothing else uses.
    unsafe {
        if inlines_value::<T>() {
            size_classes::value::<T, Vector, Shared<u8>>(Memory::<Plain>::at(value.as_ptr()), dst);
        } else {
            GLOBAL.copy(Slot::WriteRacy, value.as_mut_ptr(), dst, size_of::<T>());
        }
    }
}

/// Whether a racy value is moved at the call site. Each byte is then moved once, and a byte cannot be split, so those
/// moves suit every tier.
#[inline(always)]
const fn inlines_value<T>() -> bool {
    MOVES_ON_EVERY_TIER && size_of::<T>() <= 256
}

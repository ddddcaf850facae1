//! A tier that is written in Rust: four operations, and from them a function for each stub.

use super::Extent;
use super::cells::{Byte, Cell, Int, Long, Short};
use crate::config::{CopyFn, Element, Kind, MemmoveFn, MemsetFn, OopCopyFn, OopFillFn, SetMemoryFn, Stub};
use core::ffi::c_void;
use core::mem::MaybeUninit;

/// A `FillFn` whose value may have padding or provenance. `MaybeUninit<V>` is passed as `V` is.
pub(crate) type RawFillFn<C> =
    unsafe extern "C" fn(to: *mut u8, value: MaybeUninit<<C as Cell>::Argument>, count: usize);

/// Each function has the contract of its stub. The copies take any overlap.
pub(crate) trait RustStubs {
    unsafe extern "C" fn copy<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32;
    unsafe extern "C" fn fill<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize);
    unsafe extern "C" fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) -> i32;
    unsafe extern "C" fn fill_bytes(to: *mut u8, bytes: usize, byte: u8);
}

/// The function that serves as `stub` with no barrier, for references of that width. A stub that needs a layout has none.
pub(crate) fn extent<R: RustStubs>(stub: Stub, references: Element) -> Option<Extent> {
    macro_rules! of_width {
        ($element:expr, $function:ident) => {
            match $element {
                Element::Byte => $function!(Byte) as *const u8,
                Element::Short => $function!(Short) as _,
                Element::Int => $function!(Int) as _,
                Element::Long if cfg!(target_has_atomic = "64") => $function!(Long) as _,
                Element::Long => return None,
            }
        };
    }
    macro_rules! copy {
        ($cell:ty) => {
            R::copy::<$cell> as CopyFn
        };
    }
    macro_rules! fill {
        ($cell:ty) => {
            R::fill::<$cell> as RawFillFn<$cell>
        };
    }
    macro_rules! oop_copy {
        ($cell:ty) => {
            oop_copy::<R, $cell> as OopCopyFn
        };
    }
    macro_rules! oop_fill {
        ($cell:ty) => {
            oop_fill::<R, $cell> as OopFillFn
        };
    }

    let start = match stub.kind() {
        Kind::Copy(element, _) => of_width!(element, copy),
        Kind::Fill(element) => of_width!(element, fill),
        Kind::UnsafeCopy => R::copy_bytes as CopyFn as _,
        Kind::UnsafeFill => R::fill_bytes as SetMemoryFn as _,
        Kind::Memmove => memmove as MemmoveFn as _,
        Kind::Memset => memset as MemsetFn as _,
        Kind::OopCopy(..) => of_width!(references, oop_copy),
        Kind::OopFill(_) => of_width!(references, oop_fill),
        Kind::Checkcast(_) | Kind::Generic | Kind::SubtypeCheck => return None,
    };
    Some(start..start)
}

// Machine code can ignore `context` and the upper half of `value`. A Rust function must have the exact signature.
unsafe extern "C" fn oop_copy<R: RustStubs, C: Cell>(
    from: *const u8,
    to: *mut u8,
    count: usize,
    _: *mut c_void,
) -> i32 {
    // SAFETY: without a barrier, a copy of references has the contract of a copy of integers of their width.
    unsafe { R::copy::<C>(from, to, count) }
}

unsafe extern "C" fn oop_fill<R: RustStubs, C: Cell>(to: *mut u8, value: u64, count: usize, _: *mut c_void) {
    // SAFETY: without a barrier, a fill of references has the contract of a fill of integers of their width. No
    // fill's argument is wider than `value`.
    unsafe { R::fill::<C>(to, low_bytes(MaybeUninit::new(value)), count) }
}

unsafe extern "C" fn memmove(to: *mut u8, from: *const u8, bytes: usize) -> *mut u8 {
    // SAFETY: C's `memmove` requires `bytes` bytes in each range, and no race. With no bytes, any pointer is valid.
    unsafe { to.copy_from(from, bytes) };
    to
}

unsafe extern "C" fn memset(to: *mut u8, byte: i32, bytes: usize) -> *mut u8 {
    // SAFETY: C's `memset` requires `bytes` bytes at `to`, and no race.
    unsafe { to.write_bytes(byte as u8, bytes) };
    to
}

/// Whether a copy must run backward, because `to` lies inside the source.
#[inline]
pub(super) fn overlaps_from_below(from: *const u8, to: *mut u8, bytes: usize) -> bool {
    to.addr().wrapping_sub(from.addr()) < bytes
}

/// Puts `value` in the low bytes of a fill's argument. A cast would be undefined for padding, and lose provenance.
///
/// # Safety
/// `A` is at least as wide as `V`.
#[inline]
pub(crate) unsafe fn widen<V, A>(value: V) -> MaybeUninit<A> {
    let mut argument = MaybeUninit::<A>::zeroed();
    // SAFETY: the caller guarantees that `A` is at least as wide as `V`, so the value fits at that offset.
    unsafe { argument.as_mut_ptr().byte_add(low_offset::<V, A>()).cast::<V>().write_unaligned(value) };
    argument
}

/// The reverse of [`widen`].
///
/// # Safety
/// As for `widen`.
#[inline]
pub(super) unsafe fn low_bytes<A, V>(argument: MaybeUninit<A>) -> MaybeUninit<V> {
    // SAFETY: the caller guarantees that `A` is at least as wide as `V`, and `MaybeUninit` may hold any bytes.
    unsafe { argument.as_ptr().byte_add(low_offset::<V, A>()).cast::<MaybeUninit<V>>().read_unaligned() }
}

const fn low_offset<V, A>() -> usize {
    if cfg!(target_endian = "big") { size_of::<A>() - size_of::<V>() } else { 0 }
}

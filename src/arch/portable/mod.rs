//! The `portable` tier: plain Rust, for any architecture and for sanitizers.
//!
//! Shared memory gets a relaxed atomic access for each element. A race on `core::ptr::copy` would be undefined
//! behaviour, and libc may split an element.

mod elements;
mod racy;
mod words;

pub(crate) use elements::{copy_exclusive, fill_exclusive, load, store};
pub(crate) use racy::{read_racy, write_racy};

use super::cells::Cell;
use super::rust_stubs::RustStubs;
use core::mem::MaybeUninit;

pub(crate) struct Portable;

impl RustStubs for Portable {
    #[inline]
    unsafe extern "C" fn copy<C: Cell>(from: *const u8, to: *mut u8, count: usize) -> i32 {
        // SAFETY: the callee has the contract of a conjoint copy stub, which is this function's.
        unsafe { elements::copy::<C>(from, to, count) }
    }

    #[inline]
    unsafe extern "C" fn fill<C: Cell>(to: *mut u8, value: MaybeUninit<C::Argument>, count: usize) {
        // SAFETY: the callee has the contract of a fill stub, which is this function's.
        unsafe { elements::fill::<C>(to, value, count) }
    }

    #[inline]
    unsafe extern "C" fn copy_bytes(from: *const u8, to: *mut u8, bytes: usize) -> i32 {
        // SAFETY: this stub has the contract of `ptr::copy_bytes`, which is all that the callee needs.
        unsafe { words::copy_bytes(from, to, bytes) };
        0
    }

    #[inline]
    unsafe extern "C" fn fill_bytes(to: *mut u8, bytes: usize, byte: u8) {
        // SAFETY: this stub has the contract of `ptr::fill_bytes`, which is all that the callee needs.
        unsafe { words::fill_bytes(to, bytes, byte) }
    }
}

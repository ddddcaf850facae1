//! One set of slots and limits, and the calls through it.

use super::inlining::Limit;
use super::table::{PORTABLE, STUBS, Slot, Widths};
use crate::arch::Extent;
use crate::arch::cells::{Byte, Int, Long};
use crate::arch::rust_stubs::{RawFillFn, widen};
use crate::config::{CopyFn, Stub, Tier};
use core::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

/// Whether `portable` is this target's only tier. The slots are then never read, so that the compiler can call the
/// portable functions directly.
pub(super) const ONLY_PORTABLE: bool = cfg!(isa = "other");

/// A tier, and where its stubs are unless it is `portable`.
pub(super) struct TierStubs<'a> {
    pub tier: Tier,
    pub stubs: &'a dyn Fn(Stub) -> Option<Extent>,
}

impl TierStubs<'_> {
    /// What the slot with that index holds on this tier.
    pub fn function(&self, slot: usize) -> *mut () {
        match self.tier {
            Tier::Portable => PORTABLE[slot],
            _ => (self.stubs)(STUBS[slot]).expect("every tier has the primitive stubs").start as _,
        }
    }
}

/// A function for each [`Slot`], and a value for each [`Limit`]. They are atomics because the global set changes.
#[derive(Debug)]
pub(crate) struct Slots {
    pub(super) limits: [AtomicUsize; Limit::ALL.len()],
    /// The tier's index in [`Tier::ALL`]. In the global set it is out of range until the first call.
    pub(super) tier: AtomicUsize,
    pub(super) functions: [AtomicPtr<()>; Slot::COUNT],
}

impl Slots {
    /// The slots of a registry on `tier`, whose code `stubs` finds.
    pub fn new(tier: Tier, stubs: &dyn Fn(Stub) -> Option<Extent>) -> Self {
        Self {
            limits: Limit::ALL.map(|limit| limit.on(tier).into()),
            tier: (tier as usize).into(),
            functions: core::array::from_fn(|slot| TierStubs { tier, stubs }.function(slot).into()),
        }
    }

    /// Whether a call of `bytes` bytes is under `limit`, and so gets moves at the call site.
    #[inline]
    pub fn inlines(&self, limit: Limit, bytes: usize) -> bool {
        let value =
            if ONLY_PORTABLE { limit.on(Tier::Portable) } else { self.limits[limit as usize].load(Ordering::Relaxed) };
        // The compiler can then drop the test for a long constant size, and the classes that no tier reaches.
        // SAFETY: the value is zero or comes from `Limit::on`, which `inlining` asserts never to pass `greatest`.
        unsafe { core::hint::assert_unchecked(value <= limit.greatest()) };
        bytes < value
    }

    /// The function in `slot`.
    ///
    /// # Safety
    /// `F` is the slot's signature, or a raw pointer.
    #[inline]
    pub unsafe fn function<F: Copy>(&self, slot: Slot) -> F {
        let function =
            if ONLY_PORTABLE { PORTABLE[slot as usize] } else { self.functions[slot as usize].load(Ordering::Acquire) };
        // SAFETY: a slot always holds a function of its own signature, which the caller guarantees `F` to fit.
        unsafe { core::mem::transmute_copy(&function) }
    }

    /// Calls the copy in `slot`.
    ///
    /// # Safety
    /// The slot holds a copy, and the arguments keep the contract of that copy.
    #[inline]
    pub unsafe fn copy<T>(&self, slot: Slot, from: *const T, to: *mut T, count: usize) {
        // SAFETY: the caller guarantees that the function is a `CopyFn`, and that it may copy these ranges.
        unsafe { self.function::<CopyFn>(slot)(from.cast(), to.cast(), count) };
    }

    /// Calls the one of `slots` that fills elements of type `T`.
    ///
    /// # Safety
    /// The slots hold fills, and the arguments keep the contract of those fills. `T` has 1, 2, 4 or 8 bytes.
    #[inline]
    pub unsafe fn fill<T: Copy>(&self, slots: Widths, to: *mut T, value: T, count: usize) {
        let slot = slots.of::<T>();
        // SAFETY: the caller guarantees that the function may fill this range. Each arm has the signature of the fills
        // of its width, whose argument is at least as wide as `T`.
        unsafe {
            match size_of::<T>() {
                8 => self.function::<RawFillFn<Long>>(slot)(to.cast(), widen(value), count),
                4 => self.function::<RawFillFn<Int>>(slot)(to.cast(), widen(value), count),
                _ => self.function::<RawFillFn<Byte>>(slot)(to.cast(), widen(value), count),
            }
        }
    }
}

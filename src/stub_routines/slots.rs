//! The function pointers that the Rust API calls through.
//!
//! Several slots may hold one stub. They are apart because their portable defaults differ: an exclusive slice
//! may hold padding and is fastest with libc, and a shared one needs atomic accesses.

use super::portable::{self, Byte, Int, Long, Short};
use crate::config::{CopyFn, SetMemoryFn, Stub};
use core::mem::{MaybeUninit, transmute_copy};
use core::sync::atomic::{AtomicPtr, Ordering};

/// A `FillFn` whose value may have padding or provenance. `MaybeUninit<V>` is passed as `V` is.
pub(crate) type RawFillFn<V> = unsafe extern "C" fn(to: *mut u8, value: MaybeUninit<V>, count: usize);

macro_rules! slots {
    ($($slot:ident: $signature:ty = $stub:ident or $default:expr;)*) => {
        /// An operation of the Rust API.
        #[derive(Clone, Copy)]
        pub(crate) enum Slot { $($slot,)* }

        const STUBS: &[Stub] = &[$(Stub::$stub,)*];
        const DEFAULTS: [*mut (); STUBS.len()] = [$($default as $signature as *mut (),)*];
        const FIRST_CALLS: [*mut (); STUBS.len()] =
            [$(first_call::<{ Slot::$slot as usize }, _, _, _, _> as $signature as *mut (),)*];
    };
}

type FillOf<C> = RawFillFn<<C as portable::Cell>::Argument>;

slots! {
    Copy:        CopyFn        = JbyteDisjointArraycopy  or portable::copy_exclusive;
    CopyWithin:  CopyFn        = JbyteArraycopy          or portable::copy_exclusive;
    Fill1:       FillOf<Byte>  = JbyteFill               or portable::fill_exclusive::<Byte>;
    Fill2:       FillOf<Short> = JshortFill              or portable::fill_exclusive::<Short>;
    Fill4:       FillOf<Int>   = JintFill                or portable::fill_exclusive::<Int>;
    Fill8:       FillOf<Long>  = JlongFill               or portable::fill_exclusive::<Long>;
    SharedCopy1: CopyFn        = JbyteArraycopy          or portable::copy::<Byte>;
    SharedCopy2: CopyFn        = JshortArraycopy         or portable::copy::<Short>;
    SharedCopy4: CopyFn        = JintArraycopy           or portable::copy::<Int>;
    SharedCopy8: CopyFn        = JlongArraycopy          or portable::copy::<Long>;
    Load1:       CopyFn        = JbyteDisjointArraycopy  or portable::load::<Byte>;
    Load2:       CopyFn        = JshortDisjointArraycopy or portable::load::<Short>;
    Load4:       CopyFn        = JintDisjointArraycopy   or portable::load::<Int>;
    Load8:       CopyFn        = JlongDisjointArraycopy  or portable::load::<Long>;
    Store1:      CopyFn        = JbyteDisjointArraycopy  or portable::store::<Byte>;
    Store2:      CopyFn        = JshortDisjointArraycopy or portable::store::<Short>;
    Store4:      CopyFn        = JintDisjointArraycopy   or portable::store::<Int>;
    Store8:      CopyFn        = JlongDisjointArraycopy  or portable::store::<Long>;
    SharedFill1: FillOf<Byte>  = JbyteFill               or portable::fill::<Byte>;
    SharedFill2: FillOf<Short> = JshortFill              or portable::fill::<Short>;
    SharedFill4: FillOf<Int>   = JintFill                or portable::fill::<Int>;
    SharedFill8: FillOf<Long>  = JlongFill               or portable::fill::<Long>;
    CopyBytes:   CopyFn        = UnsafeArraycopy         or portable::copy_bytes;
    FillBytes:   SetMemoryFn   = UnsafeSetmemory         or portable::fill_bytes;
}

/// The slots of one operation, for elements of 1, 2, 4 and 8 bytes.
pub(crate) struct Widths([Slot; 4]);

impl Widths {
    pub const FILL: Self = Self([Slot::Fill1, Slot::Fill2, Slot::Fill4, Slot::Fill8]);
    pub const SHARED_COPY: Self = Self([Slot::SharedCopy1, Slot::SharedCopy2, Slot::SharedCopy4, Slot::SharedCopy8]);
    pub const LOAD: Self = Self([Slot::Load1, Slot::Load2, Slot::Load4, Slot::Load8]);
    pub const STORE: Self = Self([Slot::Store1, Slot::Store2, Slot::Store4, Slot::Store8]);
    pub const SHARED_FILL: Self = Self([Slot::SharedFill1, Slot::SharedFill2, Slot::SharedFill4, Slot::SharedFill8]);

    #[inline]
    pub const fn of<T>(self) -> Slot {
        self.0[size_of::<T>().trailing_zeros() as usize]
    }
}

/// A function for each [`Slot`].
#[derive(Debug)]
pub(crate) struct Slots([AtomicPtr<()>; STUBS.len()]);

/// The global registry's functions, once it exists.
pub(crate) static GLOBAL: Slots = Slots::new(FIRST_CALLS);

impl Slots {
    const fn new(functions: [*mut (); STUBS.len()]) -> Self {
        // SAFETY: an `AtomicPtr` has the size and the valid values of a pointer.
        Self(unsafe { core::mem::transmute::<[*mut (); STUBS.len()], [AtomicPtr<()>; STUBS.len()]>(functions) })
    }

    pub(super) const fn portable() -> Self {
        Self::new(DEFAULTS)
    }

    pub(super) fn of_machine_code(entry: impl Fn(Stub) -> *const u8) -> Self {
        Self::new(core::array::from_fn(|slot| entry(STUBS[slot]) as _))
    }

    /// Points the global slots at these functions, which must live for ever.
    pub(super) fn publish(&'static self) {
        for (global, own) in GLOBAL.0.iter().zip(&self.0) {
            global.store(own.load(Ordering::Relaxed), Ordering::Release);
        }
    }

    /// # Safety
    /// `F` is the slot's signature.
    #[inline]
    pub unsafe fn function<F: Copy>(&self, slot: Slot) -> F {
        // Other architectures only ever have the defaults, and a constant lets the compiler call them directly.
        let function = if cfg!(target_arch = "x86_64") {
            self.0[slot as usize].load(Ordering::Acquire)
        } else {
            DEFAULTS[slot as usize]
        };
        // SAFETY: the caller's promise.
        unsafe { transmute_copy(&function) }
    }

    /// # Safety
    /// The slot holds a copy, whose contract the arguments keep.
    #[inline]
    pub unsafe fn copy<T>(&self, slot: Slot, from: *const T, to: *mut T, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { self.function::<CopyFn>(slot)(from.cast(), to.cast(), count) };
    }

    /// # Safety
    /// The slots hold fills, whose contract the arguments keep. `T` has 1, 2, 4 or 8 bytes.
    #[inline]
    pub unsafe fn fill<T: Copy>(&self, slots: Widths, to: *mut T, value: T, count: usize) {
        let slot = slots.of::<T>();
        // SAFETY: the caller's promise, and each argument type is the slot's and at least as wide as `T`.
        unsafe {
            match size_of::<T>() {
                8 => self.function::<FillOf<Long>>(slot)(to.cast(), widen(value), count),
                4 => self.function::<FillOf<Int>>(slot)(to.cast(), widen(value), count),
                _ => self.function::<RawFillFn<u32>>(slot)(to.cast(), widen(value), count),
            }
        }
    }
}

/// Puts `value` in the low bytes of a `V`. A cast would be undefined for padding, and lose provenance.
///
/// # Safety
/// `V` is at least as wide as `T`.
#[inline]
unsafe fn widen<T, V>(value: T) -> MaybeUninit<V> {
    let mut wide = MaybeUninit::<V>::zeroed();
    let skipped = if cfg!(target_endian = "big") { size_of::<V>() - size_of::<T>() } else { 0 };
    // SAFETY: the caller's promise.
    unsafe { wide.as_mut_ptr().byte_add(skipped).cast::<T>().write_unaligned(value) };
    wide
}

/// What a global slot holds at first. It makes the global registry, unless that is under way.
unsafe extern "C" fn first_call<const SLOT: usize, A, B, C, R>(a: A, b: B, c: C) -> R {
    let function = first_function(SLOT);
    // SAFETY: this function stands in the slot under the same signature, so its caller keeps that contract.
    unsafe { transmute_copy::<_, unsafe extern "C" fn(A, B, C) -> R>(&function)(a, b, c) }
}

#[inline(never)]
fn first_function(slot: usize) -> *mut () {
    super::global::without_waiting().map_or(DEFAULTS[slot], |routines| routines.slots.0[slot].load(Ordering::Relaxed))
}

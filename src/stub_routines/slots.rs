//! What the Rust API reads on each call: a function pointer for each operation, and which sizes need none.
//!
//! Several slots may hold one stub. They are apart because their portable defaults differ: an exclusive slice
//! may hold padding and is fastest with libc, and a shared one needs atomic accesses.

use crate::arch::Extent;
use crate::arch::cells::{Byte, Int, Long, Short};
use crate::arch::classes::{FILL_LIMIT, LIMIT};
use crate::arch::portable::{self, Portable};
use crate::arch::rust_stubs::{RawFillFn, RustStubs, widen};
use crate::config::{CopyFn, Element, SetMemoryFn, Stub, Tier};
use core::mem::transmute_copy;
use core::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

macro_rules! slots {
    ($($slot:ident: $signature:ty = $stub:ident or $default:expr;)*) => {
        /// An operation of the Rust API.
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "some are for one platform")]
        pub(crate) enum Slot { $($slot,)* }

        const STUBS: &[Stub] = &[$(Stub::$stub,)*];
        const DEFAULTS: [*mut (); STUBS.len()] = [$($default as $signature as *mut (),)*];
        const FIRST_CALLS: [*mut (); STUBS.len()] =
            [$(first_call::<{ Slot::$slot as usize }, _, _, _, _> as $signature as *mut (),)*];
    };
}

slots! {
    Copy:        CopyFn           = JbyteDisjointArraycopy  or portable::copy_exclusive;
    CopyWithin:  CopyFn           = JbyteArraycopy          or portable::copy_exclusive;
    Fill1:       RawFillFn<Byte>  = JbyteFill               or portable::fill_exclusive::<Byte>;
    Fill2:       RawFillFn<Short> = JshortFill              or portable::fill_exclusive::<Short>;
    Fill4:       RawFillFn<Int>   = JintFill                or portable::fill_exclusive::<Int>;
    Fill8:       RawFillFn<Long>  = JlongFill               or portable::fill_exclusive::<Long>;
    SharedCopy1: CopyFn           = JbyteArraycopy          or Portable::copy::<Byte>;
    SharedCopy2: CopyFn           = JshortArraycopy         or Portable::copy::<Short>;
    SharedCopy4: CopyFn           = JintArraycopy           or Portable::copy::<Int>;
    SharedCopy8: CopyFn           = JlongArraycopy          or Portable::copy::<Long>;
    Load1:       CopyFn           = JbyteDisjointArraycopy  or portable::load::<Byte>;
    Load2:       CopyFn           = JshortDisjointArraycopy or portable::load::<Short>;
    Load4:       CopyFn           = JintDisjointArraycopy   or portable::load::<Int>;
    Load8:       CopyFn           = JlongDisjointArraycopy  or portable::load::<Long>;
    Store1:      CopyFn           = JbyteDisjointArraycopy  or portable::store::<Byte>;
    Store2:      CopyFn           = JshortDisjointArraycopy or portable::store::<Short>;
    Store4:      CopyFn           = JintDisjointArraycopy   or portable::store::<Int>;
    Store8:      CopyFn           = JlongDisjointArraycopy  or portable::store::<Long>;
    SharedFill1: RawFillFn<Byte>  = JbyteFill               or Portable::fill::<Byte>;
    SharedFill2: RawFillFn<Short> = JshortFill              or Portable::fill::<Short>;
    SharedFill4: RawFillFn<Int>   = JintFill                or Portable::fill::<Int>;
    SharedFill8: RawFillFn<Long>  = JlongFill               or Portable::fill::<Long>;
    CopyBytes:   CopyFn           = UnsafeArraycopy         or Portable::copy_bytes;
    FillBytes:   SetMemoryFn      = UnsafeSetmemory         or Portable::fill_bytes;
    ReadRacy:    CopyFn           = JbyteDisjointArraycopy  or portable::read_racy;
    WriteRacy:   CopyFn           = JbyteDisjointArraycopy  or portable::write_racy;
    TryCopy:     CopyFn           = UnsafeArraycopy         or cannot_recover;
    TryFill:     CopyFn           = UnsafeSetmemory         or cannot_recover;
}

impl Slot {
    /// Runs the slot's portable default, whatever the tier.
    ///
    /// # Safety
    /// As for [`Slots::copy`].
    #[inline]
    pub unsafe fn portable_copy<T>(self, from: *const T, to: *mut T, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { transmute_copy::<_, CopyFn>(&DEFAULTS[self as usize])(from.cast(), to.cast(), count) };
    }
}

/// What the `Try` slots return on the `portable` tier, without touching memory.
pub(crate) const CANNOT_RECOVER: i32 = -1;

extern "C" fn cannot_recover(_: *const u8, _: *mut u8, _: usize) -> i32 {
    CANNOT_RECOVER
}

/// The slots of one operation, for elements of 1, 2, 4 and 8 bytes.
#[derive(Clone, Copy)]
pub(crate) struct Widths([Slot; 4]);

impl Widths {
    pub const FILL: Self = Self([Slot::Fill1, Slot::Fill2, Slot::Fill4, Slot::Fill8]);
    pub const SHARED_COPY: Self = Self([Slot::SharedCopy1, Slot::SharedCopy2, Slot::SharedCopy4, Slot::SharedCopy8]);
    pub const LOAD: Self = Self([Slot::Load1, Slot::Load2, Slot::Load4, Slot::Load8]);
    pub const STORE: Self = Self([Slot::Store1, Slot::Store2, Slot::Store4, Slot::Store8]);
    pub const SHARED_FILL: Self = Self([Slot::SharedFill1, Slot::SharedFill2, Slot::SharedFill4, Slot::SharedFill8]);

    #[inline]
    pub const fn of<T>(self) -> Slot {
        self.of_element(Element::dividing(size_of::<T>()))
    }

    #[inline]
    pub const fn of_element(self, element: Element) -> Slot {
        self.0[element as usize]
    }
}

/// A number that follows from the tier. Each is [`UNKNOWN`] in the global slots at first, and never after.
#[derive(Clone, Copy)]
enum Fact {
    /// The tier's index, plus one.
    Tier,
    VectorBytes,
    /// Shared copies get moves at the call site for sizes below this.
    CopiesBelow,
    /// The same, for any fill of 8-byte elements, and of narrower ones.
    WideFillsBelow,
    NarrowFillsBelow,
}

const UNKNOWN: usize = 0;

impl Fact {
    const ALL: [Self; 5] =
        [Self::Tier, Self::VectorBytes, Self::CopiesBelow, Self::WideFillsBelow, Self::NarrowFillsBelow];
}

/// A function for each [`Slot`], and a value for each [`Fact`].
#[derive(Debug)]
pub(crate) struct Slots {
    facts: [AtomicUsize; Fact::ALL.len()],
    functions: [AtomicPtr<()>; STUBS.len()],
}

/// Those of the free functions. The first call points them at the prebuilt stubs, and the global registry at its own.
pub(crate) static GLOBAL: Slots = Slots::unknown();

/// What those start as. Elsewhere, the same functions could have other addresses.
#[cfg(not(isa = "other"))]
static INITIAL: Slots = Slots::unknown();

/// Other architectures only ever have the defaults, and a constant lets the compiler call those directly.
const FIXED: bool = cfg!(isa = "other");

/// A tier, and where its stubs are unless it is `portable`.
pub(super) struct Choice<'a> {
    pub tier: Tier,
    pub wide_vectors: bool,
    pub stubs: &'a dyn Fn(Stub) -> Option<Extent>,
}

impl Choice<'_> {
    fn function(&self, slot: usize) -> *mut () {
        match self.tier {
            Tier::Portable => DEFAULTS[slot],
            _ => (self.stubs)(STUBS[slot]).expect("a primitive stub").start as _,
        }
    }

    #[inline]
    fn fact(&self, fact: Fact) -> usize {
        // With no bytes there is no move, so that size needs no call on any tier.
        let below = |limit, inline| if inline { limit + 1 } else { 1 };
        let has_vectors = !matches!(self.tier, Tier::Portable | Tier::Scalar);
        match fact {
            Fact::Tier => self.tier as usize + 1,
            Fact::VectorBytes if self.wide_vectors => 64,
            Fact::VectorBytes => 32,
            Fact::CopiesBelow => below(LIMIT, has_vectors),
            Fact::WideFillsBelow => below(FILL_LIMIT, has_vectors),
            // There, libc's `memset` is one masked store, and only the stub's can match it on varying sizes.
            Fact::NarrowFillsBelow => below(FILL_LIMIT, has_vectors && self.tier != Tier::Avx512),
        }
    }

    pub fn slots(&self) -> Slots {
        let functions = core::array::from_fn(|slot| self.function(slot).into());
        Slots { facts: Fact::ALL.map(|fact| self.fact(fact).into()), functions }
    }

    /// Sets whatever is still unknown in the global slots. Racing callers agree, and none undoes [`Slots::publish`].
    pub fn adopt(&self) {
        #[cfg(not(isa = "other"))]
        {
            use Ordering::{Relaxed, Release};
            for slot in 0..STUBS.len() {
                let (cell, initial) = (&GLOBAL.functions[slot], INITIAL.functions[slot].load(Relaxed));
                _ = cell.compare_exchange(initial, self.function(slot), Release, Relaxed);
            }
            for &fact in &Fact::ALL {
                _ = GLOBAL.facts[fact as usize].compare_exchange(UNKNOWN, self.fact(fact), Relaxed, Relaxed);
            }
        }
    }
}

impl Slots {
    const fn unknown() -> Self {
        // SAFETY: an `AtomicPtr` has the size and the valid values of a pointer.
        let functions =
            unsafe { core::mem::transmute::<[*mut (); STUBS.len()], [AtomicPtr<()>; STUBS.len()]>(FIRST_CALLS) };
        Self { facts: [const { AtomicUsize::new(UNKNOWN) }; Fact::ALL.len()], functions }
    }

    /// Makes the global slots the same as these, whose code must live for ever.
    #[cfg(target_has_atomic = "ptr")]
    pub(super) fn publish(&'static self) {
        for (global, own) in GLOBAL.facts.iter().zip(&self.facts) {
            global.store(own.load(Ordering::Relaxed), Ordering::Relaxed);
        }
        for (global, own) in GLOBAL.functions.iter().zip(&self.functions) {
            global.store(own.load(Ordering::Relaxed), Ordering::Release);
        }
    }

    #[inline]
    fn fact(&self, fact: Fact) -> usize {
        let portable = Choice { tier: Tier::Portable, wide_vectors: false, stubs: &|_| None };
        if FIXED { portable.fact(fact) } else { self.facts[fact as usize].load(Ordering::Relaxed) }
    }

    /// Whether shared memory of that size gets moves at the call site. It is then at most [`LIMIT`].
    #[inline]
    pub fn inlines(&self, bytes: usize) -> bool {
        self.is_below(Fact::CopiesBelow, LIMIT, bytes)
    }

    /// The same, for a fill of any memory with elements of type `E`, and [`FILL_LIMIT`].
    #[inline]
    pub fn inlines_fill<E>(&self, bytes: usize) -> bool {
        self.is_below(if size_of::<E>() < 8 { Fact::NarrowFillsBelow } else { Fact::WideFillsBelow }, FILL_LIMIT, bytes)
    }

    #[inline]
    fn is_below(&self, limit: Fact, most: usize, bytes: usize) -> bool {
        let limit = self.fact(limit);
        // SAFETY: `Choice::fact` gives no more. A long constant size then needs no load.
        unsafe { core::hint::assert_unchecked(limit <= most + 1) };
        bytes < limit
    }

    /// # Safety
    /// `F` is the slot's signature.
    #[inline]
    pub unsafe fn function<F: Copy>(&self, slot: Slot) -> F {
        let function =
            if FIXED { DEFAULTS[slot as usize] } else { self.functions[slot as usize].load(Ordering::Acquire) };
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
                8 => self.function::<RawFillFn<Long>>(slot)(to.cast(), widen(value), count),
                4 => self.function::<RawFillFn<Int>>(slot)(to.cast(), widen(value), count),
                _ => self.function::<RawFillFn<Byte>>(slot)(to.cast(), widen(value), count),
            }
        }
    }
}

#[allow(dead_code, reason = "`varlen` and `fault` ask only on some targets")]
impl Slots {
    /// The tier in use. Like a copy, this never generates code.
    #[inline]
    pub fn tier(&self) -> Tier {
        if self.fact(Fact::Tier) == UNKNOWN {
            super::choice::choose_prebuilt();
        }
        Tier::ALL[self.fact(Fact::Tier) - 1]
    }

    /// Whether `tier` is in use. It is false until a stub or [`Self::tier`] has been called.
    #[inline]
    pub fn is(&self, tier: Tier) -> bool {
        self.fact(Fact::Tier) == tier as usize + 1
    }

    /// Whether the tuning allows 64-byte vectors. It is false until then too.
    #[inline]
    pub fn wide_vectors(&self) -> bool {
        self.fact(Fact::VectorBytes) == 64
    }
}

/// What a global slot holds at first.
unsafe extern "C" fn first_call<const SLOT: usize, A, B, C, R>(a: A, b: B, c: C) -> R {
    super::choice::choose_prebuilt();
    let function = GLOBAL.functions[SLOT].load(Ordering::Acquire);
    // SAFETY: this function stands in the slot under the same signature, so its caller keeps that contract.
    unsafe { transmute_copy::<_, unsafe extern "C" fn(A, B, C) -> R>(&function)(a, b, c) }
}

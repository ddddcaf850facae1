//! The list of slots: each operation of the Rust API, the stub that does it, and its function on the `portable` tier.
//!
//! Several slots may hold the same stub. They are kept apart because their portable functions differ: an exclusive
//! slice may hold padding and is fastest with libc, while a shared one needs atomic accesses.

use crate::arch::cells::{Byte, Int, Long, Short};
use crate::arch::portable::{self, Portable};
use crate::arch::rust_stubs::{RawFillFn, RustStubs};
use crate::config::{CopyFn, Element, SetMemoryFn, Stub};

/// Hands the table to the macro `$then`.
macro_rules! slot_table {
    ($then:ident) => {
        $then! {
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
    };
}
pub(super) use slot_table;

macro_rules! declare_slots {
    ($($slot:ident: $signature:ty = $stub:ident or $portable:expr;)*) => {
        /// An operation of the Rust API.
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "some are for one platform")]
        pub(crate) enum Slot { $($slot,)* }

        /// The stub of each slot.
        pub(super) const STUBS: &[Stub] = &[$(Stub::$stub,)*];
        /// The function of each slot on the `portable` tier.
        pub(super) const PORTABLE: [*mut (); Slot::COUNT] = [$($portable as $signature as *mut (),)*];
    };
}
slot_table!(declare_slots);

impl Slot {
    pub(super) const COUNT: usize = STUBS.len();

    /// Runs the slot's portable function, whatever the tier.
    ///
    /// # Safety
    /// The slot holds a copy, and the arguments keep the contract of that copy.
    #[inline]
    pub unsafe fn portable_copy<T>(self, from: *const T, to: *mut T, count: usize) {
        // SAFETY: the caller guarantees that the function is a `CopyFn`, and that it may copy these ranges.
        unsafe { core::mem::transmute::<*mut (), CopyFn>(PORTABLE[self as usize])(from.cast(), to.cast(), count) };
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
        self.0[Element::dividing(size_of::<T>()) as usize]
    }
}

//! The one table of stubs. Names, accessors, registry entries, listings and test cases derive from it.

use core::ffi::c_void;
use core::fmt;

/// The width of an array element, under its Java name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Element {
    /// One byte.
    Byte,
    /// Two bytes.
    Short,
    /// Four bytes.
    Int,
    /// Eight bytes.
    Long,
}

impl Element {
    /// Every width, narrowest first.
    pub const ALL: [Self; 4] = [Self::Byte, Self::Short, Self::Int, Self::Long];

    /// The size of one element, in bytes.
    pub const fn bytes(self) -> usize {
        1 << self.log2()
    }

    /// The base-2 logarithm of the size. Shifting a count of elements left by this gives their size in bytes.
    pub const fn log2(self) -> u8 {
        self as u8
    }

    /// The widest element whose size divides `bits`. To find the widest that divides several addresses and a size,
    /// pass their bitwise or.
    #[inline]
    pub const fn dividing(bits: usize) -> Self {
        match bits {
            _ if bits & 1 != 0 => Self::Byte,
            _ if bits & 2 != 0 => Self::Short,
            _ if bits & 4 != 0 => Self::Int,
            _ => Self::Long,
        }
    }
}

/// How the source and the destination of a copy may overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlap {
    /// They may overlap in any way, as for C's `memmove`.
    Conjoint,
    /// They do not overlap, or the destination starts at or before the source.
    Disjoint,
}

/// What the destination holds before references are stored in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    /// It holds valid references, so the [`pre`](super::Hooks::pre) hook is called and may read them.
    Initialized,
    /// It may hold junk, as a new array does, so the [`pre`](super::Hooks::pre) hook is not called.
    Uninitialized,
}

/// What a stub does. Each variant names the stub's signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Copies primitive elements: a [`CopyFn`].
    Copy(Element, Overlap),
    /// Fills primitive elements: a [`FillFn`].
    Fill(Element),
    /// Copies bytes as [`ptr::copy_bytes`](crate::ptr::copy_bytes) does: a [`CopyFn`].
    UnsafeCopy,
    /// Fills bytes as [`ptr::fill_bytes`](crate::ptr::fill_bytes) does: a [`SetMemoryFn`].
    UnsafeFill,
    /// C's `memmove`: a [`MemmoveFn`].
    Memmove,
    /// C's `memset`: a [`MemsetFn`].
    Memset,
    /// Copies references to objects, and runs the barrier: an [`OopCopyFn`].
    OopCopy(Overlap, Destination),
    /// Fills an array with one reference, and runs the barrier: an [`OopFillFn`].
    OopFill(Destination),
    /// Copies references, checks the class of each object, and runs the barrier: a [`CheckcastFn`].
    Checkcast(Destination),
    /// Checks its arguments and copies, as Java's `System.arraycopy` does: a [`GenericFn`].
    Generic,
    /// Tests whether one class is a subtype of another: a [`SubtypeCheckFn`].
    SubtypeCheck,
}

impl Kind {
    /// Whether the stub moves references or reads classes, and so depends on a heap's configuration.
    pub const fn is_for_references(self) -> bool {
        match self {
            Self::Copy(..) | Self::Fill(_) | Self::UnsafeCopy | Self::UnsafeFill | Self::Memmove | Self::Memset => {
                false
            }
            Self::OopCopy(..) | Self::OopFill(_) | Self::Checkcast(_) | Self::Generic | Self::SubtypeCheck => true,
        }
    }
}

/// A stub that copies `count` elements and returns 0.
///
/// The caller must meet the safety rules of [`ptr::copy`](crate::ptr::copy), and the ranges may overlap only as the
/// stub's [`Overlap`] allows. For `unsafe_arraycopy`, `count` is in bytes, and the rules are those of
/// [`ptr::copy_bytes`](crate::ptr::copy_bytes).
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type CopyFn = unsafe extern "C" fn(from: *const u8, to: *mut u8, count: usize) -> i32;

/// A stub that stores the low bits of `value` in `count` elements.
///
/// The caller must meet the safety rules of [`ptr::fill`](crate::ptr::fill).
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type FillFn<V = u32> = unsafe extern "C" fn(to: *mut u8, value: V, count: usize);

/// A stub that stores `byte` in `bytes` bytes.
///
/// The caller must meet the safety rules of [`ptr::fill_bytes`](crate::ptr::fill_bytes).
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type SetMemoryFn = unsafe extern "C" fn(to: *mut u8, bytes: usize, byte: u8);

/// A stub that does what C's `memmove` does, and returns `to`.
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type MemmoveFn = unsafe extern "C" fn(to: *mut u8, from: *const u8, bytes: usize) -> *mut u8;

/// A stub that does what C's `memset` does, and returns `to`.
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type MemsetFn = unsafe extern "C" fn(to: *mut u8, byte: i32, bytes: usize) -> *mut u8;

/// A stub that copies `count` references, runs the barrier, and returns 0. It passes `context` to the barrier's hooks.
///
/// The caller must meet the safety rules of [`copy_references`](crate::StubRoutines::copy_references), and the ranges
/// may overlap only as the stub's [`Overlap`] allows.
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type OopCopyFn = unsafe extern "C" fn(from: *const u8, to: *mut u8, count: usize, context: *mut c_void) -> i32;

/// A stub that stores the reference `value` in `count` slots, and runs the barrier. It passes `context` to the
/// barrier's hooks. If references are compressed, `value` must be compressed already.
///
/// The caller must meet the safety rules of [`fill_references`](crate::StubRoutines::fill_references).
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type OopFillFn = unsafe extern "C" fn(to: *mut u8, value: u64, count: usize, context: *mut c_void);

/// A stub that copies references, and stops at the first that is neither null nor an instance of `element_class`.
///
/// It returns 0 if it has copied them all. If it stops after storing `k` of them, it returns `!k`, the bitwise
/// complement. `check_offset` must be the `super_check_offset` of `element_class`, and the ranges must not overlap.
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type CheckcastFn = unsafe extern "C" fn(
    from: *const u8,
    to: *mut u8,
    count: usize,
    check_offset: u32,
    element_class: *const u8,
    context: *mut c_void,
) -> isize;

/// A stub that does what Java's `System.arraycopy` does. `src` and `dst` are the addresses of objects, or null.
///
/// It returns 0 if it has copied everything. If it stops after storing `k` elements, it returns `!k`, the bitwise
/// complement. So it returns -1 if it refuses its arguments.
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type GenericFn = unsafe extern "C" fn(
    src: *const u8,
    src_pos: i32,
    dst: *mut u8,
    dst_pos: i32,
    length: i32,
    context: *mut c_void,
) -> i32;

/// A stub that takes the records of two classes. It returns 0 if the first is a subtype of the second, and 1 if not.
///
/// The pointer is valid only until the [`StubRoutines`](crate::StubRoutines) that gave it is dropped.
pub type SubtypeCheckFn = unsafe extern "C" fn(subtype: *const u8, supertype: *const u8) -> i32;

/// Hands the table to the macro `$then`. Every registry has the primitive stubs; the others depend on its `Config`.
/// A row's attribute says which targets have its accessor.
macro_rules! stub_table {
    ($then:ident) => {
        $then! {
            primitive {
                JbyteDisjointArraycopy  jbyte_disjoint_arraycopy  CopyFn      = Copy(Byte, Disjoint);
                JbyteArraycopy          jbyte_arraycopy           CopyFn      = Copy(Byte, Conjoint);
                JshortDisjointArraycopy jshort_disjoint_arraycopy CopyFn      = Copy(Short, Disjoint);
                JshortArraycopy         jshort_arraycopy          CopyFn      = Copy(Short, Conjoint);
                JintDisjointArraycopy   jint_disjoint_arraycopy   CopyFn      = Copy(Int, Disjoint);
                JintArraycopy           jint_arraycopy            CopyFn      = Copy(Int, Conjoint);
                #[cfg(target_has_atomic = "64")]
                JlongDisjointArraycopy  jlong_disjoint_arraycopy  CopyFn      = Copy(Long, Disjoint);
                #[cfg(target_has_atomic = "64")]
                JlongArraycopy          jlong_arraycopy           CopyFn      = Copy(Long, Conjoint);
                JbyteFill               jbyte_fill                FillFn      = Fill(Byte);
                JshortFill              jshort_fill               FillFn      = Fill(Short);
                JintFill                jint_fill                 FillFn      = Fill(Int);
                #[cfg(target_has_atomic = "64")]
                JlongFill               jlong_fill                FillFn<u64> = Fill(Long);
                UnsafeArraycopy         unsafe_arraycopy          CopyFn      = UnsafeCopy;
                UnsafeSetmemory         unsafe_setmemory          SetMemoryFn = UnsafeFill;
                Memmove                 memmove                   MemmoveFn   = Memmove;
                Memset                  memset                    MemsetFn    = Memset;
            }
            reference {
                OopDisjointArraycopyUninit oop_disjoint_arraycopy_uninit OopCopyFn      = OopCopy(Disjoint, Uninitialized);
                OopArraycopyUninit         oop_arraycopy_uninit          OopCopyFn      = OopCopy(Conjoint, Uninitialized);
                OopDisjointArraycopy       oop_disjoint_arraycopy        OopCopyFn      = OopCopy(Disjoint, Initialized);
                OopArraycopy               oop_arraycopy                 OopCopyFn      = OopCopy(Conjoint, Initialized);
                OopFillUninit              oop_fill_uninit               OopFillFn      = OopFill(Uninitialized);
                OopFill                    oop_fill                      OopFillFn      = OopFill(Initialized);
                CheckcastArraycopyUninit   checkcast_arraycopy_uninit    CheckcastFn    = Checkcast(Uninitialized);
                CheckcastArraycopy         checkcast_arraycopy           CheckcastFn    = Checkcast(Initialized);
                GenericArraycopy           generic_arraycopy             GenericFn      = Generic;
                PartialSubtypeCheck        partial_subtype_check         SubtypeCheckFn = SubtypeCheck;
            }
        }
    };
}
pub(crate) use stub_table;

macro_rules! declare_stubs {
    ($($group:ident { $($(#[$cfg:meta])? $variant:ident $name:ident $signature:ty = $kind:expr;)* })*) => {
        /// Identifies one stub, which is a small machine-code routine. [`Stub::kind`] says what each does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Stub {
            $($(#[doc = concat!("`", stringify!($name), "`")] $variant,)*)*
        }

        impl Stub {
            /// Every stub, in the order in which their code is generated.
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            /// What the stub does.
            pub const fn kind(self) -> Kind {
                use {Destination::*, Element::*, Kind::*, Overlap::*};
                match self { $($(Self::$variant => $kind,)*)* }
            }

            /// The stub's name, which is HotSpot's wherever HotSpot has one.
            pub const fn name(self) -> &'static str {
                match self { $($(Self::$variant => stringify!($name),)*)* }
            }

            const fn arrayof_name(self) -> &'static str {
                match self { $($(Self::$variant => concat!("arrayof_", stringify!($name)),)*)* }
            }
        }
    };
}
stub_table!(declare_stubs);

macro_rules! declare_primitive_names {
    (primitive { $($(#[$cfg:meta])? $variant:ident $name:ident $signature:ty = $kind:expr;)* } $($references:tt)*) => {
        impl Stub {
            /// The names of the primitive stubs, in order. A prebuilt listing starts with the names that it was made for.
            #[allow(dead_code, reason = "only x86-64 checks its listings, in a constant that Rust 1.88 does not count")]
            pub(crate) const PRIMITIVE_NAMES: &str = concat!("Stubs:", $(" ", stringify!($name),)* ".");
        }
    };
}
stub_table!(declare_primitive_names);

impl Stub {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// How many stubs are not for references. They come first in [`ALL`](Self::ALL).
    #[cfg(any(feature = "disasm", isa = "x86_64"))]
    pub(crate) const PRIMITIVES: usize = {
        let mut count = 0;
        while !Self::ALL[count].kind().is_for_references() {
            count += 1;
        }
        count
    };

    /// The stub's name, and then that name with the prefix `arrayof_` if the stub has such an alias. Both names lead to
    /// the same code.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let has_arrayof = matches!(self.kind(), Kind::Copy(..) | Kind::Fill(_) | Kind::OopCopy(..) | Kind::OopFill(_));
        [self.name()].into_iter().chain(has_arrayof.then(|| self.arrayof_name()))
    }

    /// The stub that has `name` among its [`names`](Self::names).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|stub| stub.names().any(|known| known == name))
    }

    /// The primitive stub that does the stores of a plain reference stub, if `references` is their width.
    #[cfg(any(feature = "jit", isa = "x86_64"))]
    pub(crate) fn primitive_twin(self, references: Element) -> Option<Self> {
        match self.kind() {
            Kind::OopCopy(overlap, _) => Some(Self::of(Kind::Copy(references, overlap))),
            Kind::OopFill(_) => Some(Self::of(Kind::Fill(references))),
            _ => None,
        }
    }

    /// The stub of that kind.
    pub fn of(kind: Kind) -> Self {
        *Self::ALL.iter().find(|stub| stub.kind() == kind).expect("the table has a stub of every kind")
    }
}

impl fmt::Display for Stub {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

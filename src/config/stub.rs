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

    /// The size of one element.
    pub const fn bytes(self) -> usize {
        1 << self.log2()
    }

    /// The shift that turns a count into bytes.
    pub const fn log2(self) -> u8 {
        self as u8
    }

    /// The widest element that divides `bits`, the bitwise or of some addresses and a size.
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

/// The overlap that a copy accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlap {
    /// Any overlap.
    Conjoint,
    /// No overlap, or `to <= from`.
    Disjoint,
}

/// What the destination of a reference stub holds beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    /// Valid references, which the pre barrier sees.
    Initialized,
    /// Possibly junk, so the pre barrier is skipped.
    Uninitialized,
}

/// What a stub does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Copies primitive elements: a [`CopyFn`].
    Copy(Element, Overlap),
    /// Fills primitive elements: a [`FillFn`].
    Fill(Element),
    /// Copies bytes and keeps the widest common unit whole: a [`CopyFn`].
    UnsafeCopy,
    /// Fills bytes and keeps the widest common unit whole: a [`SetMemoryFn`].
    UnsafeFill,
    /// C's `memmove`: a [`MemmoveFn`].
    Memmove,
    /// C's `memset`: a [`MemsetFn`].
    Memset,
    /// Copies references, with barriers: an [`OopCopyFn`].
    OopCopy(Overlap, Destination),
    /// Fills references, with barriers: an [`OopFillFn`].
    OopFill(Destination),
    /// Copies references, with barriers and a store check on each: a [`CheckcastFn`].
    Checkcast(Destination),
    /// `System.arraycopy`: a [`GenericFn`].
    Generic,
    /// The subtype test: a [`SubtypeCheckFn`].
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

/// Copies `count` elements (bytes, for `unsafe_arraycopy`) and returns 0.
///
/// The caller keeps the contract of [`ptr::copy`](crate::ptr::copy) and the stub's [`Overlap`].
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type CopyFn = unsafe extern "C" fn(from: *const u8, to: *mut u8, count: usize) -> i32;

/// Stores the low bits of `value` in `count` elements, under the contract of [`ptr::fill`](crate::ptr::fill).
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type FillFn<V = u32> = unsafe extern "C" fn(to: *mut u8, value: V, count: usize);

/// Stores `byte` in `bytes` bytes, under the contract of [`ptr::fill_bytes`](crate::ptr::fill_bytes).
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type SetMemoryFn = unsafe extern "C" fn(to: *mut u8, bytes: usize, byte: u8);

/// C's `memmove`. Returns `to`.
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type MemmoveFn = unsafe extern "C" fn(to: *mut u8, from: *const u8, bytes: usize) -> *mut u8;

/// C's `memset`. Returns `to`.
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type MemsetFn = unsafe extern "C" fn(to: *mut u8, byte: i32, bytes: usize) -> *mut u8;

/// Copies `count` references and returns 0. Only barrier hooks use `context`.
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type OopCopyFn = unsafe extern "C" fn(from: *const u8, to: *mut u8, count: usize, context: *mut c_void) -> i32;

/// Stores `value`, a reference in its stored form, in `count` slots. Only barrier hooks use `context`.
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type OopFillFn = unsafe extern "C" fn(to: *mut u8, value: u64, count: usize, context: *mut c_void);

/// Copies references until one is neither null nor an instance of `element_class`. Returns 0, or `!k`
/// after storing `k` of them. `check_offset` is that class's `super_check_offset`. The ranges must not overlap.
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type CheckcastFn = unsafe extern "C" fn(
    from: *const u8,
    to: *mut u8,
    count: usize,
    check_offset: u32,
    element_class: *const u8,
    context: *mut c_void,
) -> isize;

/// `System.arraycopy` on the addresses of two objects, each possibly null.
/// Returns 0, or `!k` after storing `k` elements: -1 if the arguments are refused.
///
/// A pointer of this type is valid only while the registry that gave it lives.
pub type GenericFn = unsafe extern "C" fn(
    src: *const u8,
    src_pos: i32,
    dst: *mut u8,
    dst_pos: i32,
    length: i32,
    context: *mut c_void,
) -> i32;

/// Returns 0 if the class record `subtype` is a subtype of `supertype`, else 1.
///
/// A pointer of this type is valid only while the registry that gave it lives.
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
        /// A routine in the registry.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Stub {
            $($(#[doc = concat!("`", stringify!($name), "`")] $variant,)*)*
        }

        impl Stub {
            /// Every stub, in the order of its code.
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

    /// The name, and then its `arrayof_` form if it has one. Both lead to the same code.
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

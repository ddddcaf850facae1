//! The public functions, each behind the arguments of the stub that it acts like, so that the same cases judge both.

#![allow(dead_code, reason = "each test binary uses a part")]

use arraycopy::check::Case;
use arraycopy::config::{Barrier, Compression, Destination, Element, Hooks, Kind, Overlap, References};
use arraycopy::{Config, Stub, StubRoutines, atomic, ptr};
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::slice::{from_raw_parts, from_raw_parts_mut};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64};

#[derive(Clone, Copy)]
pub struct Function {
    pub name: &'static str,
    pub like: Stub,
    /// Whether it keeps elements whole under a race.
    pub shared: bool,
    /// It takes [`Case::arguments`], and returns 0.
    pub call: unsafe extern "C" fn(u64, u64, u64) -> u64,
}

impl Function {
    /// Whether it may be given `case`. Two slices of which one is exclusive cannot overlap at all.
    pub fn takes(&self, case: &Case) -> bool {
        let may_overlap = !matches!(self.like.kind(), Kind::Copy(_, Overlap::Disjoint));
        let takes_any_count = !self.name.ends_with("_racy");
        (may_overlap || case.from.abs_diff(case.to) >= case.bytes)
            && (takes_any_count || case.bytes == case.element().bytes())
    }
}

impl std::fmt::Display for Function {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} (like {})", self.name, self.like)
    }
}

macro_rules! function {
    ($name:expr, $kind:expr, $shared:expr, |$a:ident, $b:ident, $c:ident| $body:expr) => {{
        unsafe extern "C" fn call($a: u64, $b: u64, $c: u64) -> u64 {
            let $c = $c as usize;
            // SAFETY: the arguments are those of a case that the function takes.
            unsafe { _ = $body };
            0
        }
        Function { name: $name, like: Stub::of($kind), shared: $shared, call }
    }};
}

macro_rules! of_width {
    ($element:expr, $value:ty, $atomic:ty) => {{
        let (apart, any, fill) =
            (Kind::Copy($element, Overlap::Disjoint), Kind::Copy($element, Overlap::Conjoint), Kind::Fill($element));
        [
            function!("copy", apart, false, |from, to, n| {
                arraycopy::copy::<$value>(from_raw_parts(from as _, n), from_raw_parts_mut(to as _, n))
            }),
            function!("copy_uninit", apart, false, |from, to, n| {
                arraycopy::copy_uninit::<$value>(from_raw_parts(from as _, n), from_raw_parts_mut(to as _, n))
            }),
            function!("varlen::copy", apart, false, |from, to, n| {
                arraycopy::varlen::copy::<$value>(from_raw_parts(from as _, n), from_raw_parts_mut(to as _, n))
            }),
            function!("copy_within", any, false, |from, to, n| {
                let index = |address: u64| (address - from.min(to)) as usize / size_of::<$value>();
                let both = from_raw_parts_mut(from.min(to) as *mut $value, index(from.max(to)) + n);
                arraycopy::copy_within(both, index(from)..index(from) + n, index(to))
            }),
            function!("fill", fill, false, |to, value, n| {
                arraycopy::fill(from_raw_parts_mut(to as _, n), value as $value)
            }),
            function!("atomic::copy", any, true, |from, to, n| {
                atomic::copy::<$atomic>(from_raw_parts(from as _, n), from_raw_parts(to as _, n))
            }),
            function!("atomic::load", apart, true, |from, to, n| {
                atomic::load::<$atomic>(from_raw_parts(from as _, n), from_raw_parts_mut(to as _, n))
            }),
            function!("atomic::load_uninit", apart, true, |from, to, n| {
                atomic::load_uninit::<$atomic>(
                    from_raw_parts(from as _, n),
                    from_raw_parts_mut(to as *mut MaybeUninit<_>, n),
                )
            }),
            function!("atomic::store", apart, true, |from, to, n| {
                atomic::store::<$atomic>(from_raw_parts(from as _, n), from_raw_parts(to as _, n))
            }),
            function!("atomic::fill", fill, true, |to, value, n| {
                atomic::fill::<$atomic>(from_raw_parts(to as _, n), value as $value)
            }),
            function!("ptr::copy", any, true, |from, to, n| ptr::copy::<$value>(from as _, to as _, n)),
            function!("ptr::fill", fill, true, |to, value, n| ptr::fill(to as _, value as $value, n)),
            function!("atomic::convert", apart, true, |from, to, n| {
                atomic::convert::<$atomic, $atomic>(from_raw_parts(from as _, n), from_raw_parts(to as _, n), |same| {
                    same
                })
            }),
            function!("ptr::read_racy", apart, true, |from, to, _n| {
                (to as *mut MaybeUninit<$value>).write(ptr::read_racy(from as _))
            }),
            function!("ptr::write_racy", apart, true, |from, to, _n| {
                ptr::write_racy(to as _, (from as *const MaybeUninit<$value>).read())
            }),
        ]
    }};
}

/// Copies through a private buffer, for up to [`ROUND_TRIP_BYTES`].
macro_rules! round_trips_of_width {
    ($element:expr, $value:ty, $atomic:ty) => {{
        let apart = Kind::Copy($element, Overlap::Disjoint);
        [
            function!("atomic::load, then store", apart, true, |from, to, n| {
                let private = &mut [0; ROUND_TRIP_BYTES / size_of::<$value>()][..n];
                atomic::load::<$atomic>(from_raw_parts(from as _, n), private);
                atomic::store::<$atomic>(private, from_raw_parts(to as _, n))
            }),
            function!("atomic::load_uninit, then store", apart, true, |from, to, n| {
                let private = &mut [MaybeUninit::uninit(); ROUND_TRIP_BYTES / size_of::<$value>()][..n];
                let private = atomic::load_uninit::<$atomic>(from_raw_parts(from as _, n), private);
                atomic::store::<$atomic>(private, from_raw_parts(to as _, n))
            }),
            function!("ptr::read_racy, then write_racy", apart, true, |from, to, _n| {
                ptr::write_racy::<$value>(to as _, ptr::read_racy(from as _))
            }),
            // Each element becomes a byte that says whether it was whole, and a torn one comes back as a torn one.
            function!("ptr::convert to bytes, then try_convert back", apart, true, |from, to, n| {
                let private = &mut [0_i8; ROUND_TRIP_BYTES / size_of::<$value>()];
                let summary = |value: $value| if value == 0 || value == !0 { value as i8 } else { 1 };
                ptr::convert(from as _, private.as_mut_ptr(), n, summary);
                ptr::try_convert(private.as_ptr(), to as _, n, |summary| (summary < 2).then_some(summary as $value))
            }),
        ]
    }};
}

pub const ROUND_TRIP_BYTES: usize = 1024;

/// The functions that may be raced on both sides. One that needs a private side is paired with its opposite.
pub fn racing() -> Vec<Function> {
    let has_private_side = |name: &str| name.contains("::load") || name.ends_with("::store") || name.ends_with("_racy");
    let mut functions: Vec<_> = all().into_iter().filter(|each| each.shared && !has_private_side(each.name)).collect();
    functions.extend(round_trips_of_width!(Element::Short, u16, AtomicU16));
    functions.extend(round_trips_of_width!(Element::Int, u32, AtomicU32));
    functions.extend(round_trips_of_width!(Element::Long, u64, AtomicU64));
    functions.extend(recovering());
    functions
}

/// Registries with a barrier, for references of 4 and of 8 bytes, on the tier of the free functions.
static REGISTRIES: LazyLock<[StubRoutines; 2]> = LazyLock::new(|| {
    extern "C" fn idle(_: *mut c_void, _: *const u8, _: *mut u8, _: usize) {}
    let barrier = Barrier::Hooks(Hooks { pre: Some(idle), marking_active_offset: None, post: Some(idle) });
    [References::Compressed(Compression { base: 0, shift: 3 }), References::Full]
        .map(|references| StubRoutines::new(Config { references, barrier, ..Config::default() }).unwrap())
});

macro_rules! methods_of_width {
    ($element:expr, $value:ty, $atomic:ty, $routines:expr) => {{
        let (apart, any) = (Kind::Copy($element, Overlap::Disjoint), Kind::Copy($element, Overlap::Conjoint));
        [
            function!("StubRoutines::copy_references", any, true, |from, to, n| {
                $routines.copy_references(from as _, to as _, n, Destination::Initialized, null_mut())
            }),
            function!("StubRoutines::fill_references", Kind::Fill($element), true, |to, value, n| {
                $routines.fill_references(to as _, value, n, Destination::Initialized, null_mut())
            }),
            function!("StubRoutines::copy", apart, false, |from, to, n| {
                $routines.copy::<$value>(from_raw_parts(from as _, n), from_raw_parts_mut(to as _, n))
            }),
            function!("StubRoutines::atomic_copy", any, true, |from, to, n| {
                $routines.atomic_copy::<$atomic>(from_raw_parts(from as _, n), from_raw_parts(to as _, n))
            }),
        ]
    }};
}

/// Every free function, for every element width. Listing them does not choose the tier.
pub fn free() -> Vec<Function> {
    let mut functions = vec![
        function!("ptr::copy_bytes", Kind::UnsafeCopy, true, |from, to, n| ptr::copy_bytes(from as _, to as _, n)),
        function!("ptr::fill_bytes", Kind::UnsafeFill, true, |to, n, byte| ptr::fill_bytes(
            to as _, byte as u8, n as usize
        )),
    ];
    functions.extend(of_width!(Element::Byte, u8, AtomicU8));
    functions.extend(of_width!(Element::Short, u16, AtomicU16));
    functions.extend(of_width!(Element::Int, u32, AtomicU32));
    functions.extend(of_width!(Element::Long, u64, AtomicU64));
    functions
}

/// The free functions, and the methods of a registry. Its other methods run the very code of the free functions.
pub fn all() -> Vec<Function> {
    LazyLock::force(&REGISTRIES);
    let mut functions = free();
    functions.extend(methods_of_width!(Element::Int, u32, AtomicU32, REGISTRIES[0]));
    functions.extend(methods_of_width!(Element::Long, u64, AtomicU64, REGISTRIES[1]));
    functions
}

/// The two that recover from faults. There are none only where the manual says so: on another platform, or where the
/// test asked for the portable tier.
pub fn recovering() -> Vec<Function> {
    use arraycopy::fault::{Error, install_handler, try_copy, try_fill};
    let functions = [
        function!("fault::try_copy", Kind::UnsafeCopy, true, |from, to, n| try_copy(from as _, to as _, n).unwrap()),
        function!("fault::try_fill", Kind::UnsafeFill, true, |to, n, byte| try_fill(to as _, byte as u8, n as usize)
            .unwrap()),
    ];
    match install_handler() {
        Ok(()) => functions.into(),
        Err(Error::UnsupportedPlatform) if !cfg!(all(isa = "x86_64", target_os = "linux")) => vec![],
        Err(Error::PortableTier) if std::env::var("ARRAYCOPY_TIER").is_ok_and(|tier| tier == "portable") => vec![],
        Err(error) => panic!("`try_copy` and `try_fill` cannot be tested: {error}"),
    }
}

//! The code that is linked into the program: moves at the call site, and the stubs that need no generator.
//!
//! `build.rs` names the architecture. Its module gives the three items that [`other`] describes, and is the only
//! place that knows its instructions.

pub(crate) mod cells;
pub(crate) mod classes;
pub(crate) mod portable;
mod prefetch;
pub(crate) mod rust_stubs;
#[cfg(feature = "alloc")]
pub(crate) mod window;

#[cfg(isa = "aarch64")]
mod aarch64;
#[cfg(any(isa = "other", doc))]
mod other;
#[cfg(isa = "x86_64")]
mod x86_64;

#[cfg(isa = "aarch64")]
pub(crate) use aarch64::*;
#[cfg(isa = "other")]
pub(crate) use other::*;
#[allow(unused_imports, reason = "without `alloc`, only x86-64 prefetches")]
pub(crate) use prefetch::prefetch;
#[cfg(isa = "x86_64")]
pub(crate) use x86_64::*;

/// The code of a stub. That of a Rust function is empty, because its end is unknown.
pub(crate) type Extent = core::ops::Range<*const u8>;

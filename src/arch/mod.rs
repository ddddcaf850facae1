//! Every instruction that is linked into the program: moves at the call site, and the stubs that need no generator.
//!
//! | Modules | Job |
//! |---|---|
//! | `size_classes`, `groups`, `moves` | Short copies and fills at the call site, written once for all architectures |
//! | `convert` | The loops of a converting copy, on the same moves |
//! | `window`, `prefetch` | The wide moves and prefetches of `varlen` |
//! | `portable`, `rust_stubs`, `cells` | Stubs that are written in Rust |
//! | `x86_64`, `aarch64`, `other` | The instructions of one architecture |
//!
//! `build.rs` names the architecture, as `cfg(isa)`. To add one, give it a folder with the items that `other.rs`
//! describes. Nothing here knows which tier is in use: the layers above decide that.

pub(crate) mod cells;
pub(crate) mod convert;
mod groups;
pub(crate) mod moves;
pub(crate) mod portable;
mod prefetch;
pub(crate) mod rust_stubs;
pub(crate) mod size_classes;
#[cfg(feature = "alloc")]
pub(crate) mod window;

#[cfg(isa = "aarch64")]
mod aarch64;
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

use crate::config::Cpu;

/// The size of a page on x86-64, and the least size of one elsewhere.
#[allow(dead_code, reason = "some targets and features have no use for it")]
pub(crate) const PAGE: usize = 4096;

impl Cpu {
    /// The processor that runs this program.
    pub fn host() -> Self {
        host()
    }
}

/// The addresses of a stub's code. The range is empty for a Rust function, whose end is unknown.
pub(crate) type Extent = core::ops::Range<*const u8>;

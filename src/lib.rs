//! Fast array copies and fills that never split an element.
//!
//! There is nothing to set up. Short copies are a few moves at the call site, and longer ones call a routine, or
//! *stub*, for the CPU at hand. [`StubRoutines::global`] generates those stubs at start-up, as HotSpot does; until
//! then, prebuilt ones serve.
//!
//! ```
//! use std::sync::atomic::AtomicU32;
//!
//! let mut private = [0_u32; 3];
//! arraycopy::copy(&[1, 2, 3], &mut private);
//!
//! let shared = [0; 3].map(AtomicU32::new);
//! arraycopy::atomic::store(&private, &shared); // sound while other threads use `shared`
//! ```
//!
//! | For | Use |
//! |---|---|
//! | Exclusive slices of any `Copy` type | [`copy`], [`copy_uninit`], [`copy_within`], [`fill`] |
//! | Many short pieces of unpredictable length | [`varlen`] |
//! | Slices that other threads use | [`atomic`] |
//! | Raw and guest memory, and sequence locks | [`ptr`] |
//! | Mappings that may vanish | `fault` (x86-64 Linux) |
//! | Calls from a JIT's code, with barriers and store checks | [`StubRoutines`], [`Config`] |
//! | Java-style arrays in safe Rust | `heap` |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | None | The copies and fills, on prebuilt stubs: `no_std`, with no dependencies |
//! | `alloc` | The `Vec` functions of [`varlen`] |
//! | `std` | `fault`, and the variable `ARRAYCOPY_TIER`, which caps the [`Tier`] |
//! | `jit` (default) | `StubGenerator` and `heap` |
//! | `portable-atomic` | That crate's lock-free types, as elements of [`atomic`] |
//! | `disasm` | Listings of generated code |
//! | `cli` | The `arraycopy` command |
//!
//! `jit` implies `std`, which implies `alloc`.

#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod api;
mod arch;
// For the command, the tests and the fuzzers.
#[cfg(feature = "check")]
#[doc(hidden)]
pub mod check;
pub mod config;
mod dispatch;
#[cfg(feature = "std")]
pub mod fault;
#[cfg(target_has_atomic = "ptr")]
mod first_wins;
#[cfg(all(feature = "jit", target_pointer_width = "64"))]
pub mod heap;
#[cfg(target_pointer_width = "64")]
pub mod rules;
#[cfg(feature = "jit")]
pub mod stub_generator;
pub mod stub_routines;
pub mod varlen;

pub use api::slices::{copy, copy_uninit, copy_within, fill};
pub use api::{atomic, ptr};
pub use config::{Config, Error, Stub, Tier, Tuning};
#[cfg(feature = "jit")]
pub use stub_generator::{Code, StubGenerator};
#[cfg(target_has_atomic = "ptr")]
pub use stub_routines::Options;
pub use stub_routines::{BasicType, Source, StubRoutines, TierReason};

/// Runs the manual's code samples.
#[cfg(all(doctest, feature = "jit"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/embedding.md")]
    struct Embedding;
    #[doc = include_str!("../docs/guest-memory.md")]
    struct GuestMemory;
    #[doc = include_str!("../docs/references.md")]
    struct References;
    #[doc = include_str!("../docs/varlen.md")]
    struct Varlen;
}

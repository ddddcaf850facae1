//! Fast array copies and fills that never split an element.
//!
//! At first use a generator emits x86-64 routines for the CPU at hand, as HotSpot does, and a registry,
//! [`StubRoutines`], holds a function pointer to each. There is nothing to set up:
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
//! | Exclusive slices of any `Copy` type | [`copy`], [`copy_within`], [`fill`] |
//! | Slices that other threads use | [`atomic`] |
//! | Raw and guest memory | [`ptr`] |
//! | Mappings that may vanish | `fault` (x86-64 Linux) |
//! | Calls from a JIT's code, with barriers and store checks | [`StubRoutines`], [`Config`] |
//! | Java-style arrays in safe Rust | `heap` |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `jit` (default) | `StubGenerator`, `fault` and `heap`. Without it the crate is `no_std`, has no dependencies, and runs prebuilt stubs. |
//! | `check` | The reference copy and the case runner |
//! | `disasm` | Listings of generated code |
//! | `cli` | The `arraycopy` command |
//!
//! With `jit`, the environment variable `ARRAYCOPY_TIER` caps the global registry's [`Tier`].

#![cfg_attr(not(feature = "jit"), no_std)]

#[cfg(not(target_has_atomic = "64"))]
compile_error!("arraycopy needs 64-bit atomics, to keep 8-byte elements whole");

mod api;
#[cfg(feature = "check")]
pub mod check;
pub mod config;
#[cfg(all(feature = "jit", target_pointer_width = "64"))]
pub mod heap;
#[cfg(feature = "jit")]
pub mod stub_generator;
pub mod stub_routines;
pub mod varlen;

#[cfg(feature = "jit")]
pub use api::fault;
#[cfg(target_pointer_width = "64")]
pub use api::rules;
pub use api::slices::{copy, copy_within, fill};
pub use api::{atomic, ptr};
pub use config::{Config, Error, Stub, Tier, Tuning};
#[cfg(feature = "jit")]
pub use stub_generator::StubGenerator;
pub use stub_routines::{BasicType, Options, Source, StubRoutines};

/// Runs the manual's code samples.
#[cfg(all(doctest, feature = "jit"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/embedding.md")]
    struct Embedding;
    #[doc = include_str!("../docs/references.md")]
    struct References;
}

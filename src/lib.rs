//! `arraycopy` copies and fills arrays. It is faster than the standard library on short copies, and it is safe on
//! memory that other threads are writing, where it never splits an element.
//!
//! There is nothing to set up. A short copy is a few moves that are inlined into your code. A longer one calls a
//! *stub*, which is a small machine-code routine that suits the processor.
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
//! # For everyone
//!
//! Most programs need only these functions.
//!
//! | To do this | Use | Feature |
//! |---|---|---|
//! | Copy or fill ordinary slices | [`copy`], [`copy_uninit`], [`copy_within`], [`fill`] | None |
//! | Append or gather many short pieces of varying length | [`varlen`] | `alloc`, except for [`varlen::copy`] |
//! | Copy, fill or convert slices that other threads use | [`atomic`] | None |
//! | Do the same through raw pointers, or in memory that another process writes | [`ptr`] | None |
//! | Get an error, and not a crash, when a mapped file shrinks | [`fault`], on x86-64 Linux | `std` |
//!
//! # For the authors of runtimes
//!
//! Everything else in the crate is for JIT compilers and garbage-collected runtimes. Like HotSpot, the usual Java
//! virtual machine, the crate can generate its stubs while the program runs. Those stubs can be called from your own
//! generated code, and can run your collector's barriers and Java's type checks.
//!
//! | To do this | Use | Feature |
//! |---|---|---|
//! | Get the address of a stub | [`StubRoutines`], in [`stub_routines`] | None |
//! | Generate the stubs at start-up, in place of the prebuilt ones | [`StubRoutines::global`], [`StubRoutines::init`] | `jit` |
//! | Describe your objects and your collector's barrier | [`Config`], in [`config`] | `jit` for the stubs; none for [`StubRoutines::copy_references`] |
//! | Put the stubs in your own code cache | [`StubGenerator`] | `jit` |
//! | Apply Java's rules for array copies without generated code | [`rules`] | None |
//! | Use Java-style classes and arrays from safe Rust | [`heap`] | `jit` |
//!
//! [The manual](https://docs.rs/crate/arraycopy/latest/source/docs/) has a page on each subject.
//!
//! # Features
//!
//! With no feature, the crate is `no_std`, has no dependencies, and uses stubs that were generated beforehand. The
//! default is `jit`, which turns on `std`, which turns on `alloc`.
//!
//! | Feature | What it adds |
//! |---|---|
//! | `alloc` | The functions of [`varlen`] that append to a `Vec` or a `String` |
//! | `std` | [`fault`], and the environment variable `ARRAYCOPY_TIER`, which limits the instruction set ([`Tier`]) |
//! | `jit` | Stubs that are generated at run time, [`StubGenerator`] and [`heap`] |
//! | `portable-atomic` | The lock-free types of the crate `portable-atomic`, as elements for [`atomic`] |
//! | `disasm` | Disassembly of the generated code |
//! | `cli` | The `arraycopy` command |
//!
// In a build that lacks an item, its links lead to the table of features.
#![cfg_attr(not(feature = "std"), doc = "[`fault`]: #features")]
#![cfg_attr(not(feature = "jit"), doc = "[`StubGenerator`]: #features")]
#![cfg_attr(not(all(feature = "jit", target_pointer_width = "64")), doc = "[`heap`]: #features")]
#![cfg_attr(not(target_pointer_width = "64"), doc = "[`rules`]: #features")]
// On docs.rs, rustdoc labels each item with the features that it needs.
#![cfg_attr(docsrs, feature(doc_cfg))]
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
    #[doc = include_str!("../docs/atomicity.md")]
    struct Atomicity;
    #[doc = include_str!("../docs/embedding.md")]
    struct Embedding;
    #[doc = include_str!("../docs/guest-memory.md")]
    struct GuestMemory;
    #[doc = include_str!("../docs/references.md")]
    struct References;
    #[doc = include_str!("../docs/varlen.md")]
    struct Varlen;
}

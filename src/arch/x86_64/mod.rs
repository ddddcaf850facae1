//! x86-64: vector moves at the call site, and the generator's output as prebuilt stubs.
//!
//! A kernel's target has no `sse2`, and so gets nothing that uses a vector register.

#[cfg(not(target_env = "sgx"))]
mod cpuid;
#[cfg(all(feature = "jit", target_os = "linux"))]
pub(crate) mod home;
#[cfg(target_feature = "sse2")]
pub(crate) mod masks;
#[cfg(has_medium_class)]
mod medium;
#[cfg(target_feature = "sse2")]
mod moves;
mod prebuilt;
#[cfg(all(feature = "std", target_os = "linux"))]
pub(crate) mod recovery;
#[cfg(target_feature = "sse2")]
mod wide;
#[cfg(all(target_feature = "sse2", feature = "alloc"))]
pub(crate) mod wide_window;

#[cfg(target_feature = "sse2")]
pub(crate) use moves::Shared;
pub(crate) use prebuilt::{prebuilt, tune_prebuilt};

#[cfg(not(has_medium_class))]
pub(crate) use super::other::{MEDIUM, copy_medium};
#[cfg(not(target_feature = "sse2"))]
pub(crate) use super::other::{Shared, convert_in_blocks};
#[cfg(has_medium_class)]
pub(crate) use medium::{MEDIUM, copy_medium};
#[cfg(target_feature = "sse2")]
pub(crate) use wide::convert_in_blocks;

// An enclave may not run `cpuid`.
#[cfg(target_env = "sgx")]
pub(super) use super::other::host;
#[cfg(not(target_env = "sgx"))]
pub(super) use cpuid::host;

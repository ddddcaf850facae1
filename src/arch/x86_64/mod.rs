//! x86-64: SSE2 moves at the call site, and the generator's output as prebuilt stubs.

#[cfg(all(feature = "jit", target_os = "linux"))]
pub(crate) mod home;
#[cfg(target_feature = "sse2")]
pub(crate) mod masks;
#[cfg(target_feature = "sse2")]
mod moves;
mod prebuilt;
#[cfg(all(feature = "std", target_os = "linux"))]
pub(crate) mod recovery;
#[cfg(all(target_feature = "sse2", feature = "alloc"))]
pub(crate) mod windows;

#[cfg(target_feature = "sse2")]
pub(crate) use moves::Shared;
pub(crate) use prebuilt::{prebuilt, tune_prebuilt};

#[cfg(not(target_feature = "sse2"))]
pub(crate) type Shared<E> = super::classes::Unavailable<E>;

//! The generator's output for [`Tuning::CAUTIOUS`](crate::Tuning::CAUTIOUS), linked into the program.
//!
//! The `.s` files are also the golden listings. `BLESS=1 cargo test --features disasm --test golden` rewrites them.

use super::Extents;
use crate::config::{Config, Stub, Tier};

/// The primitive stubs and their aliases. This target must be able to run the tier.
// The symbols are not exported, so no other crate may inline a use of them.
#[inline(never)]
pub(super) fn extents(config: &Config) -> Extents {
    let symbols = linked::TIERS[config.tier as usize - Tier::Scalar as usize];
    core::array::from_fn(|index| {
        let twin = config.primitive_twin(Stub::ALL[index]).filter(|_| config.barrier.is_none());
        let index = twin.map_or(index, |twin| twin as usize);
        // Each stub ends where the next symbol is.
        Some(*symbols.get(index)? as *const u8..*symbols.get(index + 1)? as *const u8)
    })
}

type Symbols = &'static [unsafe extern "C" fn()];

#[cfg(not(all(target_arch = "x86_64", not(miri))))]
mod linked {
    pub const TIERS: &[super::Symbols] = &[];
}

#[cfg(all(target_arch = "x86_64", not(miri)))]
mod linked {
    /// From `scalar` up.
    pub const TIERS: &[super::Symbols] = &[
        scalar::SYMBOLS,
        #[cfg(target_feature = "sse2")]
        sse2::SYMBOLS,
        #[cfg(target_feature = "sse2")]
        avx2::SYMBOLS,
        #[cfg(target_feature = "sse2")]
        avx512::SYMBOLS,
    ];

    #[cfg(any(windows, target_os = "uefi", target_os = "cygwin"))]
    macro_rules! file_name {
        ($tier:ident) => {
            concat!(stringify!($tier), "-win64.s")
        };
    }

    #[cfg(not(any(windows, target_os = "uefi", target_os = "cygwin")))]
    macro_rules! file_name {
        ($tier:ident) => {
            concat!(stringify!($tier), "-sysv.s")
        };
    }

    /// The version keeps two releases in one program apart, and a hash of the code two checkouts of one version.
    macro_rules! symbol {
        ($tier:ident, $name:ident) => {
            concat!(
                env!("CARGO_CRATE_NAME"),
                "_",
                env!("CARGO_PKG_VERSION_MAJOR"),
                "_",
                env!("CARGO_PKG_VERSION_MINOR"),
                "_",
                env!("CARGO_PKG_VERSION_PATCH"),
                env!("CARGO_PKG_VERSION_PRE"),
                "_",
                include_str!("fingerprint"),
                "_",
                stringify!($tier),
                "_",
                stringify!($name)
            )
        };
    }

    macro_rules! link_tier {
        ($tier:ident: $($name:ident)*) => {
            mod $tier {
                unsafe extern "C" {
                    $(#[link_name = symbol!($tier, $name)] fn $name();)*
                }

                core::arch::global_asm!(include_str!(file_name!($tier)), $($name = sym $name,)*);

                pub const SYMBOLS: super::super::Symbols = &[$($name,)*];
            }
        };
    }

    macro_rules! link_tiers {
        (primitive { $($variant:ident $name:ident $signature:ty = $kind:expr;)* } reference $others:tt) => {
            link_tier!(scalar: $($name)* end);
            #[cfg(target_feature = "sse2")]
            link_tier!(sse2: $($name)* end);
            #[cfg(target_feature = "sse2")]
            link_tier!(avx2: $($name)* end);
            #[cfg(target_feature = "sse2")]
            link_tier!(avx512: $($name)* end);
        };
    }

    crate::config::stub_table!(link_tiers);
}

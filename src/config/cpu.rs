//! What the processor reports about itself, as a plain value.

use super::Tier;

/// A processor's maker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vendor {
    /// `GenuineIntel`.
    Intel,
    /// `AuthenticAMD`.
    Amd,
    /// Any other.
    #[default]
    Other,
}

/// The facts that choose a [`Tier`] and a [`Tuning`](super::Tuning).
///
/// A vector feature is true only if the operating system enables its registers too.
/// The default is a processor that runs no x86-64 code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cpu {
    /// The maker.
    pub vendor: Vendor,
    /// The family, as `lscpu` shows it.
    pub family: u16,
    /// The model, as `lscpu` shows it.
    pub model: u8,
    /// Runs x86-64 code.
    pub x86_64: bool,
    /// SSE2. False on targets that forbid vector registers, such as kernels.
    pub sse2: bool,
    /// AVX2.
    pub avx2: bool,
    /// BMI2.
    pub bmi2: bool,
    /// AVX-512 F.
    pub avx512f: bool,
    /// AVX-512 BW.
    pub avx512bw: bool,
    /// AVX-512 VL.
    pub avx512vl: bool,
    /// Fast `rep movs` and `rep stos`.
    pub erms: bool,
    /// The size of the largest cache in bytes, as reported. Hypervisors report nonsense.
    pub last_level_cache: u64,
}

impl Cpu {
    /// The processor that runs this program.
    pub fn host() -> Self {
        #[cfg(all(target_arch = "x86_64", not(miri), not(target_env = "sgx")))]
        return probe::host();
        #[cfg(not(all(target_arch = "x86_64", not(miri), not(target_env = "sgx"))))]
        Self::default()
    }

    /// The highest tier that this processor runs.
    pub const fn best_tier(&self) -> Tier {
        if !self.x86_64 {
            Tier::Portable
        } else if !self.sse2 {
            Tier::Scalar
        } else if !self.avx2 {
            Tier::Sse2
        } else if !(self.avx512f && self.avx512bw && self.avx512vl && self.bmi2) {
            Tier::Avx2
        } else {
            Tier::Avx512
        }
    }
}

/// `is_x86_feature_detected!` needs `std`, and knows neither families nor caches.
#[cfg(all(target_arch = "x86_64", not(miri), not(target_env = "sgx")))]
mod probe {
    use super::{Cpu, Vendor};
    use core::arch::x86_64::{__cpuid_count, _xgetbv, CpuidResult};

    const YMM_STATE: u64 = 0b0000_0110;
    const ZMM_STATE: u64 = 0b1110_0110;

    pub fn host() -> Cpu {
        let highest = cpuid(0, 0);
        let vendor = match &highest.ebx.to_le_bytes() {
            b"Genu" => Vendor::Intel,
            b"Auth" => Vendor::Amd,
            _ => Vendor::Other,
        };
        let basic = cpuid(1, 0);
        let features = if highest.eax >= 7 { cpuid(7, 0).ebx } else { 0 };
        let has = |bit| field(features, bit, 1) == 1;

        let sse2 = cfg!(target_feature = "sse2");
        let osxsave_and_avx = field(basic.ecx, 27, 2) == 0b11;
        // SAFETY: OSXSAVE says that the operating system has enabled `xgetbv`.
        let state = if sse2 && osxsave_and_avx { unsafe { _xgetbv(0) } } else { 0 };
        let (ymm, zmm) = (state & YMM_STATE == YMM_STATE, state & ZMM_STATE == ZMM_STATE);

        let family = (field(basic.eax, 8, 4) + field(basic.eax, 20, 8)) as u16;
        Cpu {
            vendor,
            family,
            model: (field(basic.eax, 4, 4) | field(basic.eax, 16, 4) << 4) as u8,
            x86_64: true,
            sse2,
            avx2: ymm && has(5),
            bmi2: has(8),
            avx512f: zmm && has(16),
            avx512bw: zmm && has(30),
            avx512vl: zmm && has(31),
            erms: has(9),
            last_level_cache: match vendor {
                Vendor::Intel if highest.eax >= 4 => largest_cache(4),
                Vendor::Amd if family >= 0x15 => largest_cache(0x8000_001D),
                _ => 0,
            },
        }
    }

    /// Both vendors list the two L1 caches first, and describe a cache in the same fields.
    fn largest_cache(leaf: u32) -> u64 {
        let caches = [3, 2].into_iter().map(|index| cpuid(leaf, index));
        let Some(cache) = caches.into_iter().find(|cache| field(cache.eax, 0, 5) != 0) else { return 0 };
        let (ways, partitions, line) = (field(cache.ebx, 22, 10), field(cache.ebx, 12, 10), field(cache.ebx, 0, 12));
        [ways, partitions, line, cache.ecx].into_iter().fold(1, |size, n| size.saturating_mul(u64::from(n) + 1))
    }

    fn field(word: u32, lowest_bit: u32, bits: u32) -> u32 {
        (word >> lowest_bit) & ((1 << bits) - 1)
    }

    #[allow(unused_unsafe, reason = "the intrinsic is safe in recent Rust only")]
    fn cpuid(leaf: u32, index: u32) -> CpuidResult {
        // SAFETY: every x86-64 processor has `cpuid`, and no leaf faults.
        unsafe { __cpuid_count(leaf, index) }
    }
}

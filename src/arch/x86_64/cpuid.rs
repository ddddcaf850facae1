//! Reads a [`Cpu`] from an x86-64 processor. `is_x86_feature_detected!` needs `std`, and knows neither families nor
//! caches. The first copy runs this, so it takes little stack even in a debug build.

use crate::config::{Cpu, Vendor};
use crate::first_wins::FirstWins;
use core::arch::x86_64::{__cpuid_count, _xgetbv, CpuidResult};

/// The instruction, as a function of its leaf and index, so that a test can stand in for a processor.
type Cpuid = fn(u32, u32) -> CpuidResult;

const EXTENDED_LEAVES: u32 = 0x8000_0000;
const AMD_CACHES: u32 = 0x8000_001D;

/// The bits of `XCR0` that say which vector registers the operating system saves.
const YMM_STATE: u64 = 0b0000_0110;
const ZMM_STATE: u64 = 0b1110_0110;

/// The answer is kept, because a hypervisor takes microseconds to answer each `cpuid`.
static HOST: FirstWins<Cpu> = FirstWins::new();

pub fn host() -> Cpu {
    if let Some(&cpu) = HOST.get() {
        return cpu;
    }
    let cpu = probe(cpuid);
    HOST.offer(cpu);
    cpu
}

/// A leaf above the highest that the processor has gives junk, so each is checked before it is read.
fn probe(cpuid: Cpuid) -> Cpu {
    let highest = cpuid(0, 0);
    let vendor = match &highest.ebx.to_le_bytes() {
        b"Genu" => Vendor::Intel,
        b"Auth" => Vendor::Amd,
        _ => Vendor::Other,
    };
    let basic = cpuid(1, 0);
    let features = if highest.eax >= 7 { cpuid(7, 0) } else { CpuidResult { eax: 0, ebx: 0, ecx: 0, edx: 0 } };
    let has = |bit| field(features.ebx, bit, 1) == 1;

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
        fsrm: field(features.edx, 4, 1) == 1,
        neon: false,
        last_level_cache: match vendor {
            Vendor::Intel if highest.eax >= 4 => largest_cache(cpuid, 4),
            Vendor::Amd if cpuid(EXTENDED_LEAVES, 0).eax >= AMD_CACHES => largest_cache(cpuid, AMD_CACHES),
            _ => 0,
        },
    }
}

/// Both vendors list the two L1 caches first, and describe a cache in the same fields.
fn largest_cache(cpuid: Cpuid, leaf: u32) -> u64 {
    let exists = |cache: CpuidResult| field(cache.eax, 0, 5) != 0;
    let third = cpuid(leaf, 3);
    let cache = if exists(third) { third } else { cpuid(leaf, 2) };
    let size = |lowest_bit, bits| u64::from(field(cache.ebx, lowest_bit, bits)) + 1;
    let set_bytes = size(22, 10) * size(12, 10) * size(0, 12);
    if exists(cache) { set_bytes.saturating_mul(u64::from(cache.ecx) + 1) } else { 0 }
}

fn field(word: u32, lowest_bit: u32, bits: u32) -> u32 {
    (word >> lowest_bit) & ((1 << bits) - 1)
}

#[allow(unused_unsafe, reason = "the intrinsic is safe in recent Rust only")]
fn cpuid(leaf: u32, index: u32) -> CpuidResult {
    // SAFETY: every x86-64 processor has `cpuid`, and no leaf faults.
    unsafe { __cpuid_count(leaf, index) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Zen whose highest extended leaf is `HIGHEST`. Its cache leaf describes 32 MiB, whether or not that leaf exists.
    fn amd<const HIGHEST: u32>(leaf: u32, _: u32) -> CpuidResult {
        let [eax, ebx, ecx] = match leaf {
            0 => [1, u32::from_le_bytes(*b"Auth"), 0],
            1 => [0x00A0_0F00, 0, 0],
            EXTENDED_LEAVES => [HIGHEST, 0, 0],
            _ => [3, 15 << 22 | 63, 32767],
        };
        CpuidResult { eax, ebx, ecx, edx: 0 }
    }

    #[test]
    fn the_cache_leaf_is_read_only_if_it_exists() {
        assert_eq!(probe(amd::<AMD_CACHES>).last_level_cache, 32 << 20);
        assert_eq!(probe(amd::<{ AMD_CACHES - 1 }>).last_level_cache, 0);
    }
}

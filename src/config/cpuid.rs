//! Reads a [`Cpu`] from an x86-64 processor. `is_x86_feature_detected!` needs `std`, and knows neither families nor
//! caches. The first copy runs this, so it takes little stack even in a debug build.

use super::{Cpu, Vendor};
use crate::first_wins::FirstWins;
use core::arch::x86_64::{__cpuid_count, _xgetbv, CpuidResult};

const YMM_STATE: u64 = 0b0000_0110;
const ZMM_STATE: u64 = 0b1110_0110;

/// A hypervisor takes microseconds to answer each `cpuid`.
static HOST: FirstWins<Cpu> = FirstWins::new();

pub fn host() -> Cpu {
    if let Some(&cpu) = HOST.get() {
        return cpu;
    }
    let cpu = probe();
    HOST.offer(cpu);
    cpu
}

fn probe() -> Cpu {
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
            Vendor::Intel if highest.eax >= 4 => largest_cache(4),
            Vendor::Amd if family >= 0x15 => largest_cache(0x8000_001D),
            _ => 0,
        },
    }
}

/// Both vendors list the two L1 caches first, and describe a cache in the same fields.
fn largest_cache(leaf: u32) -> u64 {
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

//! The thresholds that differ between processors.

use super::{Cpu, Vendor};

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

/// Thresholds for the vector tiers, in bytes. They affect speed only: every value gives correct stubs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// Copies that do not overlap use `rep movsq` from this size, and fills `rep stosq`.
    pub rep_from: usize,
    /// Copies that do not overlap bypass the cache from this size, and fills from twice this.
    pub non_temporal_from: usize,
    /// A copy runs backward, if it may, when `(to - from) % 4096` is between 1 and this. Forward,
    /// each load would wait for a store just before it that has the same low address bits.
    pub aliasing_window: usize,
    /// Whether the `avx512` tier uses 64-byte vectors. Otherwise it uses masks on 32-byte ones.
    pub wide_vectors: bool,
}

impl Tuning {
    /// A threshold that no size reaches.
    pub const NEVER: usize = usize::MAX;

    /// For an unknown processor. The prebuilt stubs have this tuning.
    pub const CAUTIOUS: Self =
        Self { rep_from: Self::NEVER, non_temporal_from: 16 * MIB, aliasing_window: 256, wide_vectors: true };

    /// The tuning for the processor that runs this program.
    pub fn host() -> Self {
        Self::for_cpu(&Cpu::host())
    }

    /// The tuning for `cpu`. Only Zen 3 is measured, with `cargo bench --bench thresholds`.
    pub fn for_cpu(cpu: &Cpu) -> Self {
        let (intel, amd) = (cpu.vendor == Vendor::Intel, cpu.vendor == Vendor::Amd);
        let zen5_or_later = amd && cpu.family >= 26;
        let skylake_server = intel && (cpu.family, cpu.model) == (6, 0x55);
        Self {
            // On Zen 3, `rep movsq` is 15% slower than the loop at 8 KiB, and within 10% either way from 32 KiB to
            // 32 MiB. Intel and Zen 5 are reported to gain once a copy outgrows the first cache.
            rep_from: if cpu.erms && (intel || zen5_or_later) { 32 * KIB } else { Self::NEVER },
            // With 32 MiB of cache, bypassing it runs at 0.6 times the loop's speed at 4 MiB, 1.1 at 8 and 1.7 at 12.
            non_temporal_from: match cpu.last_level_cache {
                0 => Self::CAUTIOUS.non_temporal_from,
                cache => (cache / 8 * 3).clamp(4 * MIB as u64, 16 * MIB as u64) as usize,
            },
            // Zen 3 gains nothing from going backward: a turn's four loads come before its stores.
            aliasing_window: if amd { 0 } else { Self::CAUTIOUS.aliasing_window },
            // These slow their clock on 64-byte vectors.
            wide_vectors: !skylake_server,
        }
    }
}

//! The thresholds that differ between processors.

use super::{Cpu, Vendor};

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

/// The `family` of AMD's Zen 5.
const ZEN_5: u16 = 26;

/// The sizes, in bytes, at which the stubs of the x86-64 vector tiers change their method.
///
/// They affect only speed, and any values give correct copies. Use [`Tuning::NEVER`] to turn a method off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// A copy of at least this size uses the instruction `rep movsq`, unless its ranges overlap.
    pub rep_from: usize,
    /// A copy of at least this size uses stores that bypass the cache, unless its ranges overlap.
    pub non_temporal_from: usize,
    /// A fill of at least this size uses the instruction `rep stosq`.
    pub fill_rep_from: usize,
    /// A fill of at least this size uses stores that bypass the cache.
    pub fill_non_temporal_from: usize,
    /// A copy of 640 bytes or more runs backward if `(to - from) % 4096` is between 1 and this number, and its overlap
    /// allows that. Zero turns this off.
    ///
    /// Some processors make a load wait for a recent store whose address has the same low 12 bits. At such a distance,
    /// that would delay every load of a forward copy.
    pub aliasing_window: usize,
}

impl Tuning {
    /// A threshold that no size reaches.
    pub const NEVER: usize = usize::MAX;

    /// Values that are reasonable on a processor about which nothing is known.
    pub const CAUTIOUS: Self = Self {
        rep_from: Self::NEVER,
        non_temporal_from: 16 * MIB,
        fill_rep_from: Self::NEVER,
        fill_non_temporal_from: 32 * MIB,
        aliasing_window: 256,
    };

    /// The tuning for `cpu`. The [manual's page on speed](https://docs.rs/crate/arraycopy/latest/source/docs/speed.md)
    /// gives the reason for each value, and says how to measure it again.
    pub fn for_cpu(cpu: &Cpu) -> Self {
        // Hypervisors report no cache, or a whole socket's.
        let share_of_cache = |eighths: u64, most: usize| match cpu.last_level_cache {
            0 => Self::CAUTIOUS.non_temporal_from,
            cache => (cache / 8 * eighths).clamp(4 * MIB as u64, most as u64) as usize,
        };
        let rep_from = |bytes| if cpu.erms { bytes } else { Self::NEVER };
        let mut tuning = Self { non_temporal_from: share_of_cache(3, 16 * MIB), ..Self::CAUTIOUS };
        // A fill has no source to share the cache with.
        tuning.fill_non_temporal_from = 2 * tuning.non_temporal_from;
        match cpu.vendor {
            Vendor::Amd => {
                tuning.aliasing_window = 0;
                if cpu.family >= ZEN_5 {
                    (tuning.rep_from, tuning.fill_rep_from) = (rep_from(32 * KIB), rep_from(MIB));
                    tuning.fill_non_temporal_from = 64 * MIB;
                }
            }
            Vendor::Intel => {
                tuning.rep_from = rep_from(if cpu.fsrm { 2 * KIB } else { 32 * KIB });
                tuning.fill_rep_from = tuning.rep_from;
                tuning.non_temporal_from = share_of_cache(4, 64 * MIB);
                tuning.fill_non_temporal_from =
                    if cpu.is_skylake_server() { Self::NEVER } else { 2 * tuning.non_temporal_from };
            }
            Vendor::Other => {}
        }
        tuning
    }

    #[cfg(any(feature = "jit", isa = "x86_64"))]
    pub(crate) fn threshold(&self, threshold: Threshold) -> usize {
        match threshold {
            Threshold::CopyRep => self.rep_from,
            Threshold::CopyNonTemporal => self.non_temporal_from,
            Threshold::CopyHuge => {
                let aliasing_from = if self.aliasing_window == 0 { Self::NEVER } else { 640 };
                self.rep_from.min(self.non_temporal_from).min(aliasing_from)
            }
            Threshold::FillRep => self.fill_rep_from,
            Threshold::FillNonTemporal => self.fill_non_temporal_from,
            Threshold::FillHuge => self.fill_rep_from.min(self.fill_non_temporal_from),
            Threshold::AliasingWindow => self.aliasing_window,
        }
    }
}

/// A number that stubs compare with. Generated ones have it in their code, and prebuilt ones read it from a table.
#[cfg(any(feature = "jit", isa = "x86_64"))]
#[derive(Clone, Copy, Debug)]
pub(crate) enum Threshold {
    CopyRep,
    CopyNonTemporal,
    /// The least size at which a copy may leave the plain loop, to use `rep`, to bypass the cache or to run backward.
    CopyHuge,
    FillRep,
    FillNonTemporal,
    FillHuge,
    AliasingWindow,
}

#[cfg(isa = "x86_64")]
impl Threshold {
    /// Every threshold, in the order of the table that the prebuilt stubs read.
    pub const ALL: [Self; 7] = [
        Self::CopyRep,
        Self::CopyNonTemporal,
        Self::CopyHuge,
        Self::FillRep,
        Self::FillNonTemporal,
        Self::FillHuge,
        Self::AliasingWindow,
    ];
}

//! What is measured. Each section adds a table or two to the sheet.

#[cfg(target_os = "linux")]
mod call_sites;
mod constant;
mod convert;
mod exclusive;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod hotspot;
mod placements;
mod raw;
mod references;
mod relaxed;
mod shared;
pub mod startup;
mod thresholds;
pub mod tiers;
mod varlen;

/// In the page's order.
pub const ALL: &[fn(&mut crate::sheet::Sheet)] = &[
    exclusive::measure,
    constant::measure,
    varlen::measure,
    shared::measure,
    convert::measure,
    raw::measure,
    references::measure,
    placements::measure,
    tiers::measure,
    thresholds::measure,
    startup::measure,
    #[cfg(target_os = "linux")]
    call_sites::measure,
    // Last, because a JVM's threads never end.
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    hotspot::measure,
];

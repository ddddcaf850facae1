//! What is measured. Each section adds a table or two to the sheet.

mod constant;
mod exclusive;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod hotspot;
mod placements;
mod raw;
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
    raw::measure,
    placements::measure,
    tiers::measure,
    thresholds::measure,
    startup::measure,
    // Last, because a JVM's threads never end.
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    hotspot::measure,
];

//! The results of `arraycopy bench`. The fields' names are those of its JSON output.

use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    pub cpu: String,
    /// The tier in use, which is also the last of each row's `tiers`.
    pub tier: String,
    pub rows: Vec<Row>,
    /// The function to use on a user's sizes.
    pub advice: Option<&'static str>,
}

/// The times for one workload, in nanoseconds for one call.
#[derive(Serialize)]
pub struct Row {
    pub workload: String,
    pub bytes: Option<usize>,
    pub mean_bytes: f64,
    pub ptr_copy_ns: f64,
    pub varlen_copy_ns: f64,
    pub tiers: Vec<Timing>,
}

/// The time of `arraycopy::copy` on one tier.
#[derive(Serialize)]
pub struct Timing {
    pub tier: String,
    pub ns: f64,
    /// `ptr::copy`'s time divided by `ns`.
    pub speedup: f64,
}

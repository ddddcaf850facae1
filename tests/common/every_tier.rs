//! Tests of the free functions, whose tier is chosen once for a whole process.

#[cfg(all(isa = "x86_64", target_os = "linux"))]
#[path = "child.rs"]
mod child;

/// Runs `body` on each tier, or on the best alone where no other process can be started.
pub fn on_every_tier(body: fn()) {
    #[cfg(all(isa = "x86_64", target_os = "linux"))]
    if !crate::common::is_emulated() {
        return child::pass_on_each(&crate::common::tiers(), |_| body());
    }
    body();
}

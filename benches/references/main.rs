//! Our reference stubs against HotSpot's own, on the same live objects of a JVM with the Serial collector.
//!
//! `LIBJVM=$JAVA_HOME/lib/server/libjvm.so cargo bench --bench references`. Without `LIBJVM`, ours alone are timed.
//! With `-- lists`, it times lists of secondary supers of other lengths instead.

#[path = "../common/mod.rs"]
mod common;

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn main() {
    linux::main();
}

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
fn main() {
    println!("This benchmark needs x86-64 Linux.");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod linux;

//! What the crate costs before it copies anything: the first call, the code's size, and, without `jit`, the
//! bytes that it adds to a program and the time that it takes to build.

use arraycopy::config::Abi;
use arraycopy::{Config, StubGenerator, Tier};
use std::process::Command;
use std::time::Instant;

const CHILD: &str = "first-call";

fn first_call() {
    let start = Instant::now();
    arraycopy::copy(&[1], std::hint::black_box(&mut [0]));
    print!("{}", start.elapsed().as_micros());
}

/// The seconds that a clean release build of the `no_std` consumer takes, and its size.
fn build_consumer(features: &str) -> (f64, u64) {
    let (target, start) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--quiet", "--release", "--no-default-features", "--features", features, "--target-dir"])
        .arg(target.path());
    assert!(
        cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/consumers/no_std")).status().unwrap().success()
    );
    (start.elapsed().as_secs_f64(), target.path().join("release/no_std").metadata().unwrap().len())
}

fn main() {
    if std::env::args().any(|argument| argument == CHILD) {
        return first_call();
    }
    let in_new_process = |_| {
        String::from_utf8(Command::new(std::env::current_exe().unwrap()).arg(CHILD).output().unwrap().stdout).unwrap()
    };
    let mut times: Vec<u32> = (0..101).map(in_new_process).map(|text| text.parse().unwrap()).collect();
    times.sort_unstable();
    println!("first call, in 101 new processes: median {} µs, 90th percentile {} µs", times[50], times[90]);
    for tier in Tier::GENERATED {
        println!(
            "{tier:6} code: {} bytes",
            StubGenerator::new(Config::new(tier), Abi::HOST).unwrap().generate().bytes().len()
        );
    }
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        let [(_, without), (seconds, with)] = ["", "arraycopy"].map(build_consumer);
        println!(
            "without `jit`: {} bytes added to a stripped program, and {seconds:.1} s for a clean build of both",
            with - without
        );
    }
}

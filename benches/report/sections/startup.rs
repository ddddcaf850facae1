//! What the crate costs before it copies anything.

use crate::sheet::{Cells, Sheet};
use arraycopy::config::Abi;
use arraycopy::{Config, StubGenerator, StubRoutines, Tier};
use std::hint::black_box;
use std::iter::once_with;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const CHILD: &str = "--first-call";

const FIRST_CALLS: [(&str, fn()); 2] = [
    ("the first copy", || arraycopy::copy(black_box(&[1_u8; 256][..]), black_box(&mut [0; 256][..]))),
    ("StubRoutines::global", || _ = black_box(StubRoutines::global())),
];

/// In a process that [`measure`] started, prints the time of one first call and exits.
pub fn serve_if_child() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let Some((_, call)) = FIRST_CALLS.iter().find(|&&(name, _)| arguments == [CHILD, name]) {
        let start = Instant::now();
        call();
        println!("{}", start.elapsed().as_secs_f64() * 1e6);
        std::process::exit(0);
    }
}

fn median_and_90th_percentile(name: &str) -> [f64; 2] {
    let in_new_process = |_| {
        let output = Command::new(std::env::current_exe().unwrap()).args([CHILD, name]).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
    };
    let mut times: Vec<f64> = (0..101).map(in_new_process).collect();
    times.sort_by(f64::total_cmp);
    [times[50], times[90]]
}

/// The seconds that a clean release build of a `no_std` program takes, and its KiB.
fn build(program: &Path, features: &str) -> (f64, f64) {
    let (target, start) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--no-default-features", "--features", features, "--target-dir"]);
    assert!(cargo.arg(target.path()).current_dir(program).status().unwrap().success());
    (start.elapsed().as_secs_f64(), target.path().join("release/no_std").metadata().unwrap().len() as f64 / 1024.0)
}

pub fn measure(sheet: &mut Sheet) {
    sheet.table("Start-up", "Microseconds, in 101 new processes.", Cells::Figures, &["median", "90th percentile"]);
    for (name, _) in FIRST_CALLS {
        sheet.row(name, once_with(|| median_and_90th_percentile(name)).flatten());
    }

    sheet.table("Code size", "KiB, with no barrier and no checked stubs.", Cells::Figures, &Tier::GENERATED);
    let bytes = |tier| StubGenerator::new(Config::new(tier), Abi::HOST).unwrap().generate().bytes().len();
    sheet.row("generated", Tier::GENERATED.into_iter().map(|tier| bytes(tier) as f64 / 1024.0));

    // The published package leaves that program out.
    let program = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/consumers/no_std");
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) && program.exists() {
        let columns = ["KiB added", "seconds to build"];
        sheet.table("Without jit", "A clean release build of a stripped `no_std` program.", Cells::Figures, &columns);
        let builds = once_with(|| ["", "arraycopy"].map(|features| build(&program, features)));
        sheet.row("with the crate", builds.flat_map(|[(_, without), (seconds, with)]| [with - without, seconds]));
    }
}

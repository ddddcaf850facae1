//! What a page's figures were measured on.

use crate::cpu;
use arraycopy::StubRoutines;
use arraycopy::config::Cpu;
use std::process::Command;

/// What a command prints, if it can be run.
fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

fn brand() -> Option<String> {
    let Ok(text) = std::fs::read_to_string("/proc/cpuinfo") else {
        return output("sysctl", &["-n", "machdep.cpu.brand_string"]);
    };
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    fields.find(|(key, _)| ["model name", "CPU part"].contains(&key.trim())).map(|(_, value)| value.trim().into())
}

fn commit() -> Option<String> {
    let changes = output("git", &["status", "--porcelain", "--", ".", ":!docs"])?;
    let hash = output("git", &["rev-parse", "--short", "HEAD"])?;
    Some(if changes.is_empty() { hash } else { hash + ", with changes" })
}

/// Such as `AMD family 25 model 1, avx2`. Two machines with the same name share a page.
pub fn name() -> String {
    let description = cpu::describe();
    let model = description.split(',').next().unwrap_or_default();
    let brand = brand().filter(|_| !Cpu::host().x86_64).map_or(String::new(), |brand| format!(" {brand}"));
    format!("{model}{brand}, {}", StubRoutines::global().tier())
}

/// Each fact that is known.
pub fn facts() -> impl Iterator<Item = (&'static str, String)> {
    let routines = StubRoutines::global();
    let facts = [
        ("Processor", brand()),
        ("Model", Some(cpu::describe())),
        ("Threads", std::thread::available_parallelism().ok().map(|count| count.to_string())),
        ("Tier", Some(format!("{} ({}), {}", routines.tier(), routines.tier_reason(), routines.source()))),
        ("System", Some(std::env::consts::OS.into())),
        ("C library", output("getconf", &["GNU_LIBC_VERSION"])),
        ("`GLIBC_TUNABLES`", std::env::var("GLIBC_TUNABLES").ok()),
        ("Compiler", output("rustc", &["--version"])),
        ("`RUSTFLAGS`", option_env!("RUSTFLAGS").map(String::from)),
        ("Version", Some(env!("CARGO_PKG_VERSION").into())),
        ("Commit", commit()),
    ];
    facts.into_iter().filter_map(|(name, value)| Some((name, value?)))
}

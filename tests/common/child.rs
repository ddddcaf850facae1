//! Tests that change their whole process run in a process of their own.

#![allow(dead_code, reason = "each test binary uses a part")]

use std::io::Write;
use std::process::{Command, Output};

const IN_CHILD: &str = "TEST_CHILD_VARIANT";

/// Runs `body` for each variant in a fresh copy of the calling test, and returns how each ended.
/// A variant is also the child's `ARRAYCOPY_TIER`, if it starts with `=`.
pub fn run_each(variants: &[impl AsRef<str>], body: impl FnOnce(&str)) -> Vec<Output> {
    if let Ok(variant) = std::env::var(IN_CHILD) {
        // SAFETY: both calls only set a limit on this process. A hang then fails, and a crash leaves no file.
        unsafe {
            libc::alarm(120);
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        }
        body(&variant);
        // SAFETY: it ends the process, without the system calls of an orderly exit.
        unsafe { libc::_exit(DONE) }
    }
    assert!(!variants.is_empty(), "there is no variant to test");
    let run = |variant: &str| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]).env(IN_CHILD, variant);
        command.env("ARRAYCOPY_TIER", variant.strip_prefix('=').unwrap_or("")).output().unwrap()
    };
    variants.iter().map(|variant| run(variant.as_ref())).collect()
}

/// The exit status of a child whose body ran to its end. It is not 0, because a child that found no test exits with 0.
const DONE: i32 = 42;

/// Like [`run_each`], for a body that must run to its end.
pub fn pass_each(variants: &[impl AsRef<str>], body: impl FnOnce(&str)) {
    for (output, variant) in run_each(variants, body).iter().zip(variants.iter().map(AsRef::as_ref)) {
        // The child's output is captured, so its messages about skips are repeated here.
        String::from_utf8_lossy(&output.stderr)
            .lines()
            .filter(|line| line.starts_with("SKIPPED"))
            .for_each(|line| _ = writeln!(std::io::stderr(), "{line}"));
        assert_eq!(
            output.status.code(),
            Some(DONE),
            "{variant}: {}\n{}",
            output.status,
            String::from_utf8_lossy(&output.stderr)
        );
    }
}

pub fn pass(body: impl FnOnce()) {
    pass_each(&[""], |_| body());
}

/// Runs `body` in a forked copy of this process, where it must run to its end.
pub fn fork_and_wait(body: impl FnOnce()) {
    // SAFETY: the child runs only `body` and never returns. If `body` needs a lock that another thread held, the child
    // hangs until the alarm ends it.
    unsafe {
        let (pid, mut status) = (libc::fork(), -1);
        if pid == 0 {
            libc::alarm(60);
            libc::_exit(std::panic::catch_unwind(std::panic::AssertUnwindSafe(body)).is_err().into());
        }
        assert_eq!((libc::waitpid(pid, &mut status, 0), status), (pid, 0));
    }
}

/// Like [`pass_each`], with one child for each of `tiers`, which is its `ARRAYCOPY_TIER`.
pub fn pass_on_each(tiers: &[arraycopy::Tier], body: impl FnOnce(arraycopy::Tier)) {
    let variants: Vec<String> = tiers.iter().map(|tier| format!("={tier}")).collect();
    pass_each(&variants, |variant| body(variant[1..].parse().unwrap()));
}

//! The `arraycopy` command. It uses the library's public API alone.

mod bench;
mod check;
mod disasm;
mod info;

use anyhow::Result;
use clap::Parser;
use std::io::{self, Write};
use std::process::ExitCode;

/// Generates array copy and fill stubs for this CPU.
///
/// With no command, it lists them, checks them against a reference copy, and times them beside `ptr::copy`.
/// ARRAYCOPY_TIER caps the tier that it uses.
#[derive(Parser)]
#[command(name = "arraycopy", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show the CPU, the tier and why, the thresholds, and each stub
    Info,
    /// Check every tier that this machine runs against a reference copy, and race it for torn elements
    Check(check::Arguments),
    /// List a stub's instructions, for any tier and ABI
    Disasm(disasm::Arguments),
    /// Time `arraycopy::copy` beside `ptr::copy`
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let text = error.to_string();
            let cause = text.lines().take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
            let cause: Vec<_> = cause.map(str::trim).filter(|line| !line.is_empty()).collect();
            return fail(cause.join(" ").trim_start_matches("error: "), 2);
        }
    };
    match run(command, &mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => fail(&format!("{error:#}"), 1),
    }
}

fn run(command: Option<Command>, out: &mut impl Write) -> Result<()> {
    match command {
        Some(Command::Info) => info::run(out),
        Some(Command::Check(arguments)) => check::run(&arguments, out),
        Some(Command::Disasm(arguments)) => disasm::run(&arguments, out),
        Some(Command::Bench(arguments)) => bench::run(&arguments, out),
        None => {
            info::run(out)?;
            writeln!(out)?;
            check::run_briefly(out)?;
            writeln!(out)?;
            bench::run_briefly(out)
        }
    }
}

fn fail(message: &str, status: u8) -> ExitCode {
    // If standard error is closed too, the status is all that is left.
    _ = writeln!(io::stderr(), "error: {}", printable(message));
    status.into()
}

/// Keeps a user's text on one line, and from driving the terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() }).collect()
}

/// `64 B`, `4 KiB`: the greatest unit that is exact.
fn size_text(bytes: usize) -> String {
    let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
    let (shift, unit) =
        units.into_iter().find(|&(shift, _)| bytes != 0 && bytes.trailing_zeros() >= shift).unwrap_or((0, "B"));
    format!("{} {unit}", bytes >> shift)
}

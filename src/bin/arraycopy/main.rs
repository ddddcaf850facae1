//! The `arraycopy` command: parses the arguments, and runs one of the subcommands, each of which has its own module.
//!
//! It uses the library's public API, and the hidden module `check` that it shares with the tests.

mod bench;
mod check;
mod disasm;
mod info;
mod output;

use anyhow::Result;
use arraycopy::StubRoutines;
use clap::Parser;
use output::{Unstoppable, printable};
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
    /// Time `copy` and `varlen::copy` beside `ptr::copy`
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        // clap would print a bad argument with its control characters, so the message comes from an escaped copy.
        let shown = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(shown).err().unwrap_or(error).exit()
    });
    // The start-up step: generate the stubs for this CPU. Until then, copies run the prebuilt ones.
    StubRoutines::global();
    match run(arguments.command, &mut Unstoppable(io::stdout().lock())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed, the status is all that is left.
            _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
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

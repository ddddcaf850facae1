//! Times every interface beside its peer, and writes this processor's page under `docs/speed/`.
//!
//! ```sh
//! cargo bench --bench report                      # everything, and the page
//! cargo bench --bench report -- varlen "fill u8"  # the rows whose "table: row" has either text, and no page
//! ```
//!
//! With `LIBJVM` naming a `libjvm.so`, HotSpot's stubs are a peer too.

#[path = "../../src/bin/arraycopy/bench/batches.rs"]
mod batches;
#[path = "../../src/bin/arraycopy/bench/chart.rs"]
mod chart;
#[path = "../common/mod.rs"]
mod common;
#[path = "../../src/bin/arraycopy/bench/cpu.rs"]
mod cpu;
mod duel;
mod machine;
mod page;
mod sections;
mod sheet;
mod workload;

use arraycopy::StubRoutines;
use common::timing;
use sheet::Sheet;
use std::error::Error;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    sections::startup::serve_if_child();
    let (flags, filters): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }

    let start = Instant::now();
    println!("{}: tier {}", cpu::describe(), StubRoutines::global().tier());
    let mut sheet = Sheet::new(&filters);
    sections::ALL.iter().for_each(|section| section(&mut sheet));
    let tables = sheet.into_tables();
    if tables.is_empty() {
        return Err(format!("no table or row has any of {filters:?} in its name").into());
    }
    if filters.is_empty() {
        println!("\nWrote {} in {:.0?}.", page::write(&tables)?.display(), start.elapsed());
    }
    Ok(())
}

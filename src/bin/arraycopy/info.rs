//! `arraycopy info`: prints the processor, the tier in use, its thresholds, and the list of stubs.

use crate::bench::{cpu, timing::size_text};
use anyhow::Result;
use arraycopy::config::Abi;
use arraycopy::{StubRoutines, Tier, Tuning};
use std::io::Write;

pub fn run(out: &mut impl Write) -> Result<()> {
    let routines = StubRoutines::global();
    writeln!(out, "cpu:     {}", cpu::describe())?;
    writeln!(out, "tier:    {} ({})", routines.tier(), routines.tier_reason())?;
    match routines.tier() {
        Tier::Portable => writeln!(out, "source:  {}", routines.source())?,
        _ => writeln!(out, "source:  {}, for the {} ABI", routines.source(), Abi::HOST)?,
    }
    if matches!(routines.tier(), Tier::Sse2 | Tier::Avx2 | Tier::Avx512) {
        let Tuning { rep_from, non_temporal_from, fill_rep_from, fill_non_temporal_from, aliasing_window } =
            routines.config().tuning;
        let from = |bytes| if bytes == Tuning::NEVER { "never".into() } else { format!("from {}", size_text(bytes)) };
        writeln!(out, "tuning:  copies: rep movsq {}; non-temporal {}", from(rep_from), from(non_temporal_from))?;
        writeln!(
            out,
            "         fills: rep stosq {}; non-temporal {}",
            from(fill_rep_from),
            from(fill_non_temporal_from)
        )?;
        writeln!(out, "         4K aliasing window {}", size_text(aliasing_window))?;
    }

    writeln!(out, "\n{:26} {:>5}  aliases", "stub", "bytes")?;
    for stub in routines.distinct_entries() {
        let aliases = routines.entries().filter(|entry| entry.address == stub.address && *entry != stub);
        let aliases: Vec<_> = aliases.map(|entry| entry.name).collect();
        let size = if stub.size == 0 { "-".into() } else { stub.size.to_string() };
        let rows: Vec<_> = aliases.chunks(2).map(|pair| pair.join(", ")).collect();
        writeln!(out, "{}", format!("{:26} {size:>5}  {}", stub.name, rows.join(&format!(",\n{:34}", ""))).trim_end())?;
    }
    Ok(())
}

//! `arraycopy info`

use crate::bench::timing::size_text;
use anyhow::Result;
use arraycopy::config::{Abi, Cpu, Vendor};
use arraycopy::{StubRoutines, Tier, Tuning};
use std::io::Write;

pub fn run(out: &mut impl Write) -> Result<()> {
    let routines = StubRoutines::global();
    writeln!(out, "cpu:     {}", cpu_text())?;
    writeln!(out, "tier:    {} ({})", routines.tier(), routines.tier_reason())?;
    match routines.tier() {
        Tier::Portable => writeln!(out, "source:  {}", routines.source())?,
        _ => writeln!(out, "source:  {}, for the {} ABI", routines.source(), Abi::HOST)?,
    }
    if matches!(routines.tier(), Tier::Sse2 | Tier::Avx2 | Tier::Avx512) {
        let Tuning {
            rep_from,
            non_temporal_from,
            fill_rep_from,
            fill_non_temporal_from,
            aliasing_window,
            wide_vectors,
        } = routines.config().tuning;
        let from = |bytes| if bytes == Tuning::NEVER { "never".into() } else { format!("from {}", size_text(bytes)) };
        writeln!(out, "tuning:  copies: rep movsq {}; non-temporal {}", from(rep_from), from(non_temporal_from))?;
        writeln!(
            out,
            "         fills: rep stosq {}; non-temporal {}",
            from(fill_rep_from),
            from(fill_non_temporal_from)
        )?;
        let narrow = if routines.tier() == Tier::Avx512 && !wide_vectors { "; 32-byte vectors" } else { "" };
        writeln!(out, "         4K aliasing window {}{narrow}", size_text(aliasing_window))?;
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

pub fn cpu_text() -> String {
    let cpu = Cpu::host();
    if !cpu.x86_64 {
        return std::env::consts::ARCH.into();
    }
    let vendor = match cpu.vendor {
        Vendor::Intel => "Intel",
        Vendor::Amd => "AMD",
        _ => "x86-64",
    };
    let features = [
        (cpu.sse2, "sse2"),
        (cpu.avx2, "avx2"),
        (cpu.bmi2, "bmi2"),
        (cpu.avx512f, "avx512f"),
        (cpu.avx512bw, "avx512bw"),
        (cpu.avx512vl, "avx512vl"),
        (cpu.erms, "erms"),
    ];
    let features: Vec<_> = features.into_iter().filter_map(|(present, name)| present.then_some(name)).collect();
    let cache = size_text(cpu.last_level_cache as usize);
    format!("{vendor} family {} model {}, {cache} cache, {}", cpu.family, cpu.model, features.join(" "))
}

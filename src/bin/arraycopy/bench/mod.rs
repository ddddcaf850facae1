//! `arraycopy bench`: builds the workloads, times each copy function on them, and prints the results.

mod advice;
mod batches;
mod chart;
pub mod cpu;
mod plot;
mod report;
mod sizes;
pub mod timing;

use crate::output::{json, printable};
use anyhow::{Context, Result};
use arraycopy::{Config, StubRoutines, Tier, varlen};
use batches::{Column, Output};
use report::{Report, Row, Timing};
use std::cell::RefCell;
use std::io::Write;
use std::path::PathBuf;
use timing::{TimedCall, at_site, replay, size_text};

#[derive(clap::Args)]
pub struct Arguments {
    /// Time the sizes of your own program: a CSV file of `bytes,weight`, or a log of sizes, of up to 64 MiB each
    #[arg(long, value_name = "FILE")]
    sizes: Option<PathBuf>,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    /// Also draw speed against size, for each tier
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

struct Workload {
    name: String,
    /// The size, if every call has the same.
    bytes: Option<usize>,
    /// Sequences that are timed apart, each with its share of the calls.
    parts: Vec<(f64, Vec<TimedCall>)>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let cannot_write = |path: &PathBuf| format!("cannot write {}", path.display());
    if let Some(path) = &arguments.plot {
        // This finds a bad path before the user has waited for the timings.
        plot::draft_for(path).with_context(|| cannot_write(path))?;
    }
    let (name, histogram, reading) = match &arguments.sizes {
        Some(path) => {
            let sizes = sizes::read(path).with_context(|| path.display().to_string())?;
            (path.to_string_lossy(), sizes.histogram, Some(sizes.reading))
        }
        None => ("production mix".into(), timing::production_mix(), None),
    };
    let mut workloads = vec![mix(&name, &histogram)];
    if arguments.sizes.is_none() || arguments.plot.is_some() {
        workloads.extend(chart::sizes().map(fixed));
    }

    let in_use = StubRoutines::global().tier();
    let mut report = measure(&workloads, Tier::supported().filter(|&tier| tier <= in_use))?;
    report.advice = reading.is_some().then(|| advice::choice(&report.rows[0]));
    if let Some(path) = &arguments.plot {
        plot::write(&report, path).with_context(|| cannot_write(path))?;
    }
    if arguments.json {
        return Ok(writeln!(out, "{}", json(&report)?)?);
    }
    print(&report, out)?;
    if let Some(reading) = reading {
        writeln!(out, "\nRead {}.\n{}", printable(&reading), advice::explain(&report.rows[0]))?;
    }
    Ok(())
}

/// Times only the tier in use, on a few workloads.
pub fn run_briefly(out: &mut impl Write) -> Result<()> {
    let sizes = [8, 64, 256, 4 << 10, 64 << 10, 16 << 20].map(fixed);
    let workloads: Vec<_> = [mix("production mix", &timing::production_mix())].into_iter().chain(sizes).collect();
    print(&measure(&workloads, [StubRoutines::global().tier()])?, out)?;
    time_batches(out)
}

fn time_batches(out: &mut impl Write) -> Result<()> {
    const MEAN: usize = 12;
    let column = Column::new(batches::varying_lengths(MEAN).take(1 << 14), 1 << 16);
    let pieces: Vec<_> = column.picked().collect();
    let [a, b, c, d] = &mut <[Output; 4]>::default();
    let times = timing::race(&mut [
        &mut || batches::concat_with_std(&pieces, &mut a.cleared().values),
        &mut || varlen::concat(&pieces, &mut b.cleared().values),
        &mut || column.gather_with_std(c.cleared()),
        &mut || column.gather(d.cleared()),
    ]);
    writeln!(out, "\n{:28} {:>10}{:>19}", format!("ns per string of about {MEAN} B"), "std", "varlen")?;
    for (name, times) in ["varlen::concat", "varlen::gather"].iter().zip(times.chunks(2)) {
        let [std, ours] = [times[0], times[1]].map(|total| total / pieces.len() as f64);
        writeln!(out, "{name:28} {std:10.1}{}", cell(ours, std))?;
    }
    Ok(())
}

/// A workload with the sizes of `histogram`. Long copies get a sequence of their own: one copy in a million may take
/// most of the time, yet be too rare to appear in a single sequence.
fn mix(name: &str, histogram: &[(usize, f64)]) -> Workload {
    let (short, long): (Vec<_>, Vec<_>) =
        timing::shares(histogram).filter(|row| row.1 > 0.0).partition(|row| row.0 <= 64 << 10);
    let parts = [short, long].into_iter().filter(|rows| !rows.is_empty());
    let parts = parts.map(|rows| (rows.iter().map(|row| row.1).sum(), timing::drawn(&rows))).collect();
    Workload { name: name.into(), bytes: None, parts }
}

/// A workload that repeats one size. Its ranges are aligned to 16 bytes, as an allocator's blocks are.
fn fixed(bytes: usize) -> Workload {
    Workload { name: size_text(bytes), bytes: Some(bytes), parts: vec![(1.0, timing::repeated(16, 2096, bytes))] }
}

fn measure(workloads: &[Workload], tiers: impl IntoIterator<Item = Tier>) -> Result<Report> {
    let global = StubRoutines::global();
    let registries = tiers.into_iter().map(|tier| StubRoutines::new(Config { tier, ..*global.config() }));
    let registries = registries.collect::<Result<Vec<_>, _>>()?;
    // The bar is drawn on standard error, and only if that is a terminal.
    let progress = indicatif::ProgressBar::new(workloads.len() as u64);
    let rows = progress.wrap_iter(workloads.iter()).map(|workload| row(workload, &registries)).collect::<Result<_>>();
    progress.finish_and_clear();
    Ok(Report { cpu: cpu::describe(), tier: global.tier().to_string(), rows: rows?, advice: None })
}

fn row(Workload { name, bytes, parts }: &Workload, registries: &[StubRoutines]) -> Result<Row> {
    let (mut mean_bytes, mut times) = (0.0, vec![0.0; 2 + registries.len()]);
    for (share, calls) in parts {
        let each = share / calls.len() as f64;
        mean_bytes += each * calls.iter().map(|call| f64::from(call.bytes)).sum::<f64>();
        times.iter_mut().zip(race(calls, registries)?).for_each(|(mean, total)| *mean += each * total);
    }
    let timing = |(routines, &ns): (&StubRoutines, &f64)| Timing {
        tier: routines.tier().to_string(),
        ns,
        speedup: times[0] / ns,
    };
    let tiers = registries.iter().zip(&times[2..]).map(timing).collect();
    Ok(Row {
        workload: name.clone(),
        bytes: *bytes,
        mean_bytes,
        ptr_copy_ns: times[0],
        varlen_copy_ns: times[1],
        tiers,
    })
}

/// The time for all the calls: `ptr::copy`'s, `varlen::copy`'s, and then each registry's.
fn race(calls: &[TimedCall], registries: &[StubRoutines]) -> Result<Vec<f64>> {
    let largest = calls.iter().map(|call| call.bytes as usize).max().unwrap_or(0);
    let buffer =
        || timing::try_buffer(largest).with_context(|| format!("no memory for copies of {}", size_text(largest)));
    let (src, dst) = (&buffer()?[..], &RefCell::new(buffer()?));

    // SAFETY: `contender` passes two slices of the same length, so both pointers are valid for `src.len()` bytes.
    let peer = |src: &[u8], dst: &mut [u8]| unsafe { std::ptr::copy(src.as_ptr(), dst.as_mut_ptr(), src.len()) };
    let mut contenders = vec![contender::<0>(calls, src, dst, peer), contender::<0>(calls, src, dst, varlen::copy)];
    contenders.extend(registries.iter().enumerate().map(|(index, routines)| {
        // The tier in use is timed through the free function, which is what a program would call.
        if routines.tier() == StubRoutines::global().tier() {
            return contender::<0>(calls, src, dst, arraycopy::copy);
        }
        at_site!(index, SITE => contender::<SITE>(calls, src, dst, |src, dst| routines.copy(src, dst)))
    }));
    Ok(timing::race(&mut contenders.iter_mut().map(|contender| &mut **contender as _).collect::<Vec<_>>()))
}

fn contender<'a, const SITE: usize>(
    calls: &'a [TimedCall],
    src: &'a [u8],
    dst: &'a RefCell<memmap2::MmapMut>,
    copy: impl Fn(&[u8], &mut [u8]) + Copy + 'a,
) -> Box<dyn FnMut() + 'a> {
    Box::new(move || {
        let dst = &mut dst.borrow_mut()[..];
        replay::<SITE>(calls, move |from, to, bytes| copy(&src[from..from + bytes], &mut dst[to..to + bytes]));
    })
}

fn print(report: &Report, out: &mut impl Write) -> Result<()> {
    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build, so these figures mean little.")?;
    }
    let names: Vec<_> = report.rows.iter().map(|row| printable(&row.workload)).collect();
    let width = names.iter().map(|name| name.chars().count()).fold(11, usize::max);
    let tiers: String = report.rows[0].tiers.iter().map(|timing| format!("{:>19}", timing.tier)).collect();
    writeln!(out, "{:width$} {:>10}{tiers}{:>19}", "ns per call", "ptr::copy", "varlen::copy")?;
    for (name, row) in names.iter().zip(&report.rows) {
        let times = row.tiers.iter().map(|timing| timing.ns).chain([row.varlen_copy_ns]);
        let cells: String = times.map(|ns| cell(ns, row.ptr_copy_ns)).collect();
        writeln!(out, "{name:width$} {:10.1}{cells}", row.ptr_copy_ns)?;
    }
    Ok(())
}

fn cell(ns: f64, peer_ns: f64) -> String {
    format!("{ns:12.1} {:5.2}x", peer_ns / ns)
}

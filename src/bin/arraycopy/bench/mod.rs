//! `arraycopy bench`

mod histogram;
mod plot;
mod timing;

use crate::{printable, size_text};
use anyhow::{Context, Result};
use arraycopy::{Config, StubRoutines, Tier};
use serde::Serialize;
use std::cell::RefCell;
use std::io::Write;
use std::path::PathBuf;
use timing::{Call, replay};

#[derive(clap::Args)]
pub struct Arguments {
    /// Time the sizes of your own program: rows of `bytes,weight`, with sizes of up to 64 MiB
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
    parts: Vec<(f64, Vec<Call>)>,
}

#[derive(Serialize)]
struct Report {
    cpu: String,
    /// The tier in use, which is the last of each row.
    tier: String,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    workload: String,
    bytes: Option<usize>,
    mean_bytes: f64,
    ptr_copy_ns: f64,
    tiers: Vec<Timing>,
}

#[derive(Serialize)]
struct Timing {
    tier: String,
    ns: f64,
    /// `ptr::copy`'s time over this one.
    speedup: f64,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let cannot_write = |path: &PathBuf| format!("cannot write {}", path.display());
    let mut workloads = vec![match &arguments.sizes {
        Some(path) => mix(&path.to_string_lossy(), &histogram::read(path).with_context(|| path.display().to_string())?),
        None => mix("production mix", &timing::production_mix()),
    }];
    if let Some(path) = &arguments.plot {
        // Better to hear of a bad path now than after the wait.
        plot::draft_for(path).with_context(|| cannot_write(path))?;
    }
    if arguments.sizes.is_none() || arguments.plot.is_some() {
        workloads.extend((2..=26).filter(|power| *power <= 12 || power % 2 == 0).map(|power| fixed(1 << power)));
    }

    let in_use = StubRoutines::global().tier();
    let report = measure(&workloads, Tier::supported().filter(|&tier| tier <= in_use))?;
    if let Some(path) = &arguments.plot {
        plot::write(&report, path).with_context(|| cannot_write(path))?;
    }
    if arguments.json {
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&report)?)?);
    }
    print(&report, out)?;
    if let (Some(_), Some(ours)) = (&arguments.sizes, report.rows[0].tiers.last()) {
        let saved = report.rows[0].ptr_copy_ns - ours.ns;
        let (verb, amount, mean) =
            (if saved < 0.0 { "costs" } else { "saves" }, saved.abs(), report.rows[0].mean_bytes);
        writeln!(
            out,
            "\nOn these sizes (mean {mean:.0} B), in a random order, {} {verb} {amount:.1} ms for each million copies.",
            ours.tier
        )?;
    }
    Ok(())
}

/// The tier in use, on a few workloads.
pub fn run_briefly(out: &mut impl Write) -> Result<()> {
    let sizes = [8, 64, 256, 4 << 10, 64 << 10, 16 << 20].map(fixed);
    let workloads: Vec<_> = [mix("production mix", &timing::production_mix())].into_iter().chain(sizes).collect();
    print(&measure(&workloads, [StubRoutines::global().tier()])?, out)
}

/// Long copies are timed apart. One in a million may take most of the time, and a single sequence would leave it out.
fn mix(name: &str, histogram: &[(usize, f64)]) -> Workload {
    let (short, long): (Vec<_>, Vec<_>) =
        timing::shares(histogram).filter(|row| row.1 > 0.0).partition(|row| row.0 <= 64 << 10);
    let parts = [short, long].into_iter().filter(|rows| !rows.is_empty());
    let parts = parts.map(|rows| (rows.iter().map(|row| row.1).sum(), timing::drawn(&rows))).collect();
    Workload { name: name.into(), bytes: None, parts }
}

/// Aligned as an allocator would, and no better.
fn fixed(bytes: usize) -> Workload {
    Workload { name: size_text(bytes), bytes: Some(bytes), parts: vec![(1.0, timing::repeated(16, 2096, bytes))] }
}

fn measure(workloads: &[Workload], tiers: impl IntoIterator<Item = Tier>) -> Result<Report> {
    let global = StubRoutines::global();
    let registries = tiers.into_iter().map(|tier| StubRoutines::new(Config { tier, ..*global.config() }));
    let registries = registries.collect::<Result<Vec<_>, _>>()?;
    // It draws on standard error, and only if that is a terminal.
    let progress = indicatif::ProgressBar::new(workloads.len() as u64);
    let rows = progress.wrap_iter(workloads.iter()).map(|workload| row(workload, &registries)).collect::<Result<_>>();
    progress.finish_and_clear();
    Ok(Report { cpu: crate::info::cpu_text(), tier: global.tier().to_string(), rows: rows? })
}

fn row(Workload { name, bytes, parts }: &Workload, registries: &[StubRoutines]) -> Result<Row> {
    let (mut mean_bytes, mut times) = (0.0, vec![0.0; 1 + registries.len()]);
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
    let tiers = registries.iter().zip(&times[1..]).map(timing).collect();
    Ok(Row { workload: name.clone(), bytes: *bytes, mean_bytes, ptr_copy_ns: times[0], tiers })
}

/// The time for all the calls: `ptr::copy`'s, and then each registry's.
fn race(calls: &[Call], registries: &[StubRoutines]) -> Result<Vec<f64>> {
    let largest = calls.iter().map(|call| call.bytes as usize).max().unwrap_or(0);
    let buffer =
        || timing::try_buffer(largest).with_context(|| format!("no memory for copies of {}", size_text(largest)));
    let (src, dst) = (&buffer()?[..], &RefCell::new(buffer()?));

    // SAFETY: the slices are equally long.
    let peer = |src: &[u8], dst: &mut [u8]| unsafe { std::ptr::copy(src.as_ptr(), dst.as_mut_ptr(), src.len()) };
    let mut contenders = vec![contender::<0>(calls, src, dst, peer)];
    contenders.extend(registries.iter().map(|routines| {
        let ours = |src: &[u8], dst: &mut [u8]| routines.copy(src, dst);
        match routines.tier() {
            Tier::Portable => contender::<1>(calls, src, dst, ours),
            Tier::Scalar => contender::<2>(calls, src, dst, ours),
            Tier::Sse2 => contender::<3>(calls, src, dst, ours),
            Tier::Avx2 => contender::<4>(calls, src, dst, ours),
            _ => contender::<5>(calls, src, dst, ours),
        }
    }));
    Ok(timing::race(&mut contenders.iter_mut().map(|contender| &mut **contender as _).collect::<Vec<_>>()))
}

fn contender<'a, const SITE: usize>(
    calls: &'a [Call],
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
    writeln!(out, "{:width$} {:>10}{tiers}", "ns per call", "ptr::copy")?;
    for (name, row) in names.iter().zip(&report.rows) {
        let tiers: String =
            row.tiers.iter().map(|timing| format!("{:12.1} {:5.2}x", timing.ns, timing.speedup)).collect();
        writeln!(out, "{name:width$} {:10.1}{tiers}", row.ptr_copy_ns)?;
    }
    Ok(())
}

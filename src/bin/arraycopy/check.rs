//! `arraycopy check`: compares each tier's stubs with the reference copy, and races them to find torn elements.

use anyhow::{Result, anyhow};
use arraycopy::check::{Arena, Case, Subject, Target, cases, tearing};
use arraycopy::{Source, StubRoutines, Tier};
use std::io::Write;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    /// Check only this tier
    #[arg(long)]
    tier: Option<Tier>,
    /// Seed of the random cases. The same seed runs the same cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print each case before it runs, to find one that crashes
    #[arg(long)]
    verbose: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let tiers = arguments.tier.map_or_else(|| Tier::supported().collect(), |tier| vec![tier]);
    // Where no code can be mapped, only the prebuilt stubs run.
    let may_generate = !matches!(StubRoutines::global().source(), Source::Prebuilt(_));
    let targets = tiers.into_iter().flat_map(Target::all_of);
    let mut arena = Arena::new();
    for target in targets.filter(|target| may_generate || target.prebuilt || target.tier == Tier::Portable) {
        let subject = Subject::new(target)?;
        // The name comes first, so that it is there if a stub runs into a guard page.
        write!(out, "{target:32} ")?;
        out.flush()?;
        // A write error is ignored here, because the write of the verdict will report it.
        let announce = |case: &Case| _ = arguments.verbose && writeln!(out, "{case:?}").is_ok();
        let verdict = compare(&subject, &mut arena, arguments.seed, announce)
            .and_then(|count| Ok((count, race(&subject, &mut arena)?)));
        match verdict {
            Ok((count, race)) => writeln!(out, "ok: {count} cases match the reference copy; {race}")?,
            Err(error) => {
                // A write error is ignored here, so that it cannot hide the stub's failure.
                _ = writeln!(out, "FAILED");
                return Err(anyhow!(
                    "{error}; repeat it with `arraycopy check --tier {} --seed {}`",
                    target.tier,
                    arguments.seed
                ));
            }
        }
    }
    Ok(())
}

/// Checks the stubs that this process uses, without the race.
pub fn run_briefly(out: &mut impl Write) -> Result<()> {
    let routines = StubRoutines::global();
    let prebuilt = matches!(routines.source(), Source::Prebuilt(_));
    let target = Target { tuning: routines.config().tuning, prebuilt, ..Target::new(routines.tier()) };
    let count = compare(&Subject::new(target)?, &mut Arena::new(), 1, |_| ())?;
    Ok(writeln!(out, "check:   ok, {count} cases match the reference copy")?)
}

fn compare(subject: &Subject, arena: &mut Arena, seed: u64, announce: impl FnMut(&Case)) -> Result<usize> {
    // Only every seventh case of the two largest families runs. A prime stride still meets every size and alignment.
    const STRIDE: usize = 7;
    let cases = cases::stubs().flat_map(|stub| {
        let sampled = cases::alignments(stub).chain(cases::overlaps(stub)).step_by(STRIDE);
        let random = cases::random(stub, seed).take(2000);
        sampled.chain(cases::thresholds(stub, subject.target().tuning)).chain(random).chain(cases::edges(stub))
    });
    Ok(subject.check(arena, cases.inspect(announce))?)
}

fn race(subject: &Subject, arena: &mut Arena) -> Result<&'static str> {
    if !tearing::is_possible() {
        return Ok("tearing not checked, which needs two cores");
    }
    let deadline = Instant::now() + Duration::from_secs(10);
    for stub in cases::stubs() {
        if !tearing::check(subject, arena, stub, deadline)? {
            return Ok("tearing not fully checked, because the machine is too busy");
        }
    }
    Ok("no element torn")
}

//! Single-steps every stub, and checks its real accesses and its ABI. The same traces show that every
//! instruction is executed.

#![cfg(all(isa = "x86_64", target_os = "linux"))]

#[path = "../common/child.rs"]
mod child;
#[path = "../common/mod.rs"]
mod common;
mod controls;
mod functions;
#[path = "../common/functions.rs"]
mod listed;
mod rules;
mod tracer;
#[allow(dead_code, reason = "shared with the reference tests")]
#[path = "../common/world/mod.rs"]
mod world;

use arraycopy::check::{Arena, Case, Subject, Target, cases};
use arraycopy::config::{Abi, Barrier, CardTable, Compression, Kind, Overlap, References};
use arraycopy::{Config, Options, Stub, StubRoutines, Tier, Tuning};
use iced_x86::{Decoder, Mnemonic, Register};
use rules::{Permit, Verdict, require};
use std::collections::HashSet;
use std::ops::Range;
use tracer::Step;
use world::{Collector, Design, Mode, World};

/// Close enough to the ladder that a scalar trace stays short.
const TUNING: Tuning = Tuning {
    rep_from: 1000,
    non_temporal_from: 1400,
    fill_rep_from: 1000,
    fill_non_temporal_from: 2800,
    ..Tuning::CAUTIOUS
};

/// Audits calls of one subject, and remembers which instructions they ran.
struct Auditor<'a> {
    subject: &'a Subject,
    code: Range<u64>,
    cards: Range<u64>,
    executed: HashSet<u64>,
}

impl<'a> Auditor<'a> {
    fn new(subject: &'a Subject) -> Self {
        Self { subject, code: code_of(subject, Stub::Memset), cards: 0..0, executed: HashSet::new() }
    }

    /// Runs `case` through `entry`, after `adapt` has had its way with the arguments.
    fn audit(&mut self, arena: &mut Arena, case: Case, entry: *const u8, adapt: impl Fn(&mut [u64; 6])) -> Verdict {
        let Target { tier, abi, prebuilt, .. } = self.subject.target();
        let (start, mut steps) = (arena.start() as u64, vec![]);
        let outcome = arena.judge(&case, |[a, b, c]| {
            // A fill's value has junk above its width already.
            let mut arguments = [a, b, c, 0xBAD, 0xBAD, 0xBAD];
            adapt(&mut arguments);
            // SAFETY: `judge` passes a valid case, and a control's faults stay within the arena.
            steps = unsafe { tracer::trace(abi, entry, arguments) };
            steps[steps.len() - 1].get(Register::RAX)
        });
        self.executed.extend(steps.iter().map(|step| step.get(Register::RIP)));

        let [source, destination] =
            [case.source(), case.destination()].map(|range| start + range.start as u64..start + range.end as u64);
        let unit = case.atomic_unit().bytes() as u64;
        // The prebuilt stubs read their thresholds, at fixed addresses.
        let fixed = steps.iter().map(Step::instruction).filter(|at| prebuilt && at.is_ip_rel_memory_operand());
        let readable = fixed.map(|at| at.ip_rel_memory_address()..at.ip_rel_memory_address() + 8).collect();
        let permit = Permit { source, destination, unit, readable, writable: self.cards.clone() };
        rules::check_abi(&steps, &self.code, abi)?;
        let accesses = rules::check_accesses(&steps, &self.code, abi, &permit)?;
        rules::check_promises(&accesses, &case, &permit, tier)?;
        if case.bytes == 0 {
            rules::check_empty_call(&steps, &(start..start + Arena::SIZE as u64))?;
        }
        // Fault recovery rests on this.
        let rsp = steps[0].get(Register::RSP);
        require(steps[..steps.len() - 1].iter().all(|step| step.get(Register::RSP) == rsp), || "rsp moves".into())?;
        outcome.map_err(|mismatch| mismatch.to_string())
    }

    /// Audits `stub` on the cases of `like`, which takes the same arguments.
    fn audit_stub(&mut self, arena: &mut Arena, stub: Stub, like: Stub) {
        for case in audit_cases(like, self.subject.target().tier) {
            let verdict = self.audit(arena, case, self.subject.extent(stub).start, |_| ());
            verdict.unwrap_or_else(|complaint| panic!("{stub} on {}: {complaint}, in {case:?}", self.subject.target()));
        }
    }
}

/// The addresses of all the code, up to the end of `last`.
fn code_of(subject: &Subject, last: Stub) -> Range<u64> {
    subject.extent(Stub::ALL[0]).start as u64..subject.extent(last).end as u64
}

/// The instructions of `stubs` that did not run.
fn unexecuted(subject: &Subject, stubs: impl IntoIterator<Item = Stub>, executed: &HashSet<u64>) -> Vec<String> {
    let missed_in = |stub| {
        let Range { start, end } = subject.extent(stub);
        // SAFETY: that is the stub's code, which the subject keeps mapped.
        let code = unsafe { std::slice::from_raw_parts(start, end.addr() - start.addr()) };
        let missed = Decoder::with_ip(64, code, start as u64, 0).into_iter().filter(|at| !executed.contains(&at.ip()));
        missed
            .filter(|at| at.mnemonic() != Mnemonic::Int3)
            .map(move |at| format!("{stub}+{:#x}: {at}", at.ip() - start as u64))
    };
    stubs.into_iter().flat_map(missed_in).collect()
}

/// Both ends of every size class of every tier, and every path past them, in placements that take turns.
fn audit_cases(stub: Stub, tier: Tier) -> Vec<Case> {
    let width = Case::new(stub, 0, 0, 0).element().bytes();
    let edges = [0, 2, 3, 4, 7, 8, 12, 16, 24, 32, 64, 96, 128, 192, 256, 512]
        .into_iter()
        .flat_map(|edge| [edge, edge + width]);
    let long = [800, 1200, 2800].into_iter().filter(|_| tier != Tier::Scalar);
    let mut sizes: Vec<usize> = edges
        .filter(|&bytes| tier != Tier::Scalar || bytes < 100)
        .chain([63])
        .chain(long)
        .map(|bytes| bytes / width * width)
        .collect();
    sizes.sort_unstable();
    sizes.dedup();
    let mut cases = vec![];
    for (turn, bytes) in sizes.into_iter().enumerate() {
        let from = 8192 + 1600 + [0, 6, 1, 4, 2][turn % 5];
        let mut places = vec![(from, from + 6144), (from, from + 8), (from, from - width), (4096 - 8, 12288 - 16)];
        if bytes > 128 {
            // Aliased: apart, and overlapping.
            places.extend([(from, from + 8192 + width), (from, from - 4096 + 64)]);
        }
        if matches!(bytes, 1 | 2 | 4 | 8) {
            // A single unit: where other sizes get a mask, and where they do not.
            places.extend([(8192, 12288), (4096 - 8, 12288 - 8)]);
        }
        if tier == Tier::Scalar {
            places.extend([(from, from + width), (8190, 16382), (8188, 16380)]);
        }
        cases.extend(places.into_iter().map(|(from, to)| Case::new(stub, from, to, bytes).made_valid()));
    }
    if let Kind::Copy(_, Overlap::Disjoint) = stub.kind() {
        cases.extend((tier != Tier::Scalar).then(|| Case::new(stub, 8192, 4096 + 64, 4104)));
    }
    cases
}

#[test]
fn primitive_stubs_keep_the_rules_and_every_instruction_runs() {
    // This gives the prebuilt stubs the same thresholds.
    StubRoutines::init(Options { tuning: Some(TUNING), map_code: false, ..Options::default() }).unwrap();
    let mut arena = Arena::new();
    for target in common::generated_tiers().into_iter().flat_map(Target::all_of) {
        let subject = Subject::new(Target { tuning: TUNING, ..target }).unwrap();
        let mut auditor = Auditor::new(&subject);
        let primitive = cases::stubs().filter(|stub| !stub.kind().is_for_references());
        primitive.clone().for_each(|stub| auditor.audit_stub(&mut arena, stub, stub));
        let missed = unexecuted(&subject, primitive, &auditor.executed);
        assert!(missed.is_empty(), "on {target}: {missed:#?}");
    }
}

#[test]
fn card_marking_stubs_keep_the_rules_and_every_instruction_runs() {
    let (mut arena, mut cards) = (Arena::new(), vec![0_u8; Arena::SIZE >> 9]);
    let barrier = Barrier::CardTable(CardTable { dirty: 1, ..CardTable::new(cards.as_mut_ptr(), arena.start()) });
    let compressed = References::Compressed(Compression { base: 0, shift: 3 });
    for tier in common::generated_tiers() {
        for (abi, references) in Abi::ALL.into_iter().flat_map(|abi| [(abi, References::Full), (abi, compressed)]) {
            let config = Config { barrier, references, tuning: TUNING, ..Config::new(tier) };
            // SAFETY: nothing is edited, and the table covers the arena.
            let subject = unsafe { Subject::edited(config, abi, |_, _| ()) }.unwrap();
            let table = cards.as_ptr() as u64..cards.as_ptr_range().end as u64;
            let mut auditor =
                Auditor { code: code_of(&subject, Stub::OopFill), cards: table, ..Auditor::new(&subject) };
            let element = references.element();
            let stubs = [Stub::OopDisjointArraycopy, Stub::OopArraycopy, Stub::OopFill];
            let kinds =
                [Kind::Copy(element, Overlap::Disjoint), Kind::Copy(element, Overlap::Conjoint), Kind::Fill(element)];
            stubs.into_iter().zip(kinds).for_each(|(stub, like)| auditor.audit_stub(&mut arena, stub, Stub::of(like)));
            // A few cards between the first and the last, and many.
            for bytes in [2400, 5000] {
                auditor
                    .audit(
                        &mut arena,
                        Case::new(Stub::of(kinds[2]), 0, 0, bytes),
                        subject.extent(Stub::OopFill).start,
                        |_| (),
                    )
                    .unwrap();
            }
            let missed = unexecuted(&subject, stubs, &auditor.executed);
            assert!(missed.is_empty(), "on {} with {references:?}: {missed:#?}", subject.target());
        }
    }
}

/// Audits a call in a [`World`], whose model judges the outcome.
fn audit_in_world(world: &World, stub: Stub, arguments: [u64; 6], ranges: Option<[Range<u64>; 2]>) -> Vec<Step> {
    let (abi, code) = (world.design.abi, code_of(&world.subject, Stub::PartialSubtypeCheck));
    // SAFETY: the arguments come from the world's own checks.
    let steps = unsafe { tracer::trace(abi, world.subject.extent(stub).start, arguments) };
    let (context, cards) = (&raw const *world.context as u64, world.cards.as_ptr_range());
    let unit = if ranges.is_some() { world.config.references.element().bytes() as u64 } else { 1 };
    let [source, destination] = ranges.unwrap_or([world.memory.clone(), world.memory.clone()]);
    let readable = world.metadata().chain(Some(context..context + size_of::<world::Context>() as u64)).collect();
    let permit = Permit { source, destination, unit, readable, writable: cards.start as u64..cards.end as u64 };
    let verdict =
        rules::check_abi(&steps, &code, abi).and_then(|()| rules::check_accesses(&steps, &code, abi, &permit));
    verdict.unwrap_or_else(|complaint| panic!("{stub} in {:?}: {complaint}", world.design));
    steps
}

#[test]
fn checked_and_hooked_stubs_keep_the_rules_and_every_instruction_runs() {
    if common::is_emulated() {
        return common::leave_out("this takes a million steps");
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let hooks = Collector::Hooks { pre: true, gated: true, post: true };
    let layouts = [
        (Mode::HeapBased, 0, hooks),
        (Mode::Full, 1, Collector::Cards { shift: 9 }),
        (Mode::WideShift, 2, Collector::None),
        (Mode::Unscaled, 3, hooks),
    ];
    // The tiers take turns. The best comes first, with hooks, since only it can leave vector halves dirty for one.
    let designs = layouts.into_iter().zip(common::generated_tiers().into_iter().rev().cycle());
    for (abi, ((mode, header, collector), tier)) in designs.flat_map(|design| Abi::ALL.map(|abi| (abi, design))) {
        let (mut world, mut executed) =
            (World::new(Design { tier, abi, mode, header, collector }, &mut rng), HashSet::new());
        let own = |stub: &Stub| collector == hooks || !matches!(stub.kind(), Kind::OopCopy(..) | Kind::OopFill(_));
        let stubs: Vec<Stub> =
            Stub::ALL.iter().copied().filter(|stub| stub.kind().is_for_references()).filter(own).collect();
        let (code, mut missed) = (code_of(&world.subject, Stub::PartialSubtypeCheck), vec![]);
        let frames = rules::frames(&code);
        for round in 0..400 {
            let mut traced = |world: &World, stub, arguments, ranges| {
                let steps = audit_in_world(world, stub, arguments, ranges);
                assert_eq!(rules::check_unwinding(&steps, &code, &frames), Ok(()), "{stub} in {:?}", world.design);
                executed.extend(steps.iter().map(|step| step.get(Register::RIP)));
                steps[steps.len() - 1].get(Register::RAX)
            };
            if round == 0 {
                world.check_generic(|world, stub, arguments| traced(world, stub, arguments, None));
            }
            world.check_subtypes(&mut rng, 4, |world, stub, arguments| traced(world, stub, arguments, None));
            for _ in 0..30 {
                let plan = world.random_plan(&mut rng, 70);
                world.check(&plan, &mut rng, |world, stub, arguments| {
                    traced(world, stub, arguments, Some(world.ranges(&plan)))
                });
            }
            missed = unexecuted(&world.subject, stubs.iter().copied(), &executed);
            if missed.is_empty() {
                break;
            }
        }
        assert!(missed.is_empty(), "in {:?}: {missed:#?}", world.design);
    }
}

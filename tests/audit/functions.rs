//! The audit of accesses, through the public functions. It also sees which code they run.

use crate::rules::{self, Permit, Verdict, require};
use crate::{TUNING, audit_cases, child, common, listed, tracer};
use arraycopy::check::{Arena, Case};
use arraycopy::config::{Abi, Kind};
use arraycopy::{Config, Options, StubRoutines, Tier};
use iced_x86::Register;
use listed::Function;
use std::ops::Range;

/// Returns whether the call ran any of `stubs`.
fn audit(arena: &mut Arena, function: &Function, case: Case, tier: Tier, stubs: &Range<u64>) -> Verdict<bool> {
    let (start, mut steps) = (arena.start() as u64, vec![]);
    let outcome = arena.judge(&case, |[a, b, c]| {
        // SAFETY: `judge` passes a valid case.
        steps = unsafe { tracer::trace(Abi::SysV, function.call as _, [a, b, c, 0, 0, 0]) };
        0
    });
    outcome.map_err(|mismatch| mismatch.to_string())?;
    let [source, destination] =
        [case.source(), case.destination()].map(|range| start + range.start as u64..start + range.end as u64);
    let unit = if function.shared { case.atomic_unit().bytes() as u64 } else { 1 };
    // Compiled code may read statics and constants, but nothing else in the arena or its guard pages.
    let readable = vec![0..start - 4096, start + Arena::SIZE as u64 + 4096..u64::MAX];
    let permit = Permit { source, destination, unit, readable, writable: 0..0 };
    let accesses = rules::check_accesses(&steps, &(0..u64::MAX), Abi::SysV, &permit)?;
    if function.shared {
        rules::check_promises(&accesses, &case, &permit, tier)?;
        rules::check_single_unit(&accesses, &case, &permit)?;
    }
    if case.bytes == 0 {
        rules::check_empty_call(&steps, &(start..start + Arena::SIZE as u64))?;
    }
    require(!steps[steps.len() - 1].upper_halves_dirty, || "the upper vector halves are dirty".into())?;
    Ok(steps.iter().any(|step| stubs.contains(&step.get(Register::RIP))))
}

fn audit_all(routines: &StubRoutines) {
    let (mut arena, tier) = (Arena::new(), routines.tier());
    let addresses = || routines.entries().map(|entry| entry.address as u64..entry.address as u64 + entry.size as u64);
    let stubs = addresses().map(|code| code.start).min().unwrap()..addresses().map(|code| code.end).max().unwrap();
    for function in listed::all().into_iter().chain(listed::recovering()) {
        let cases =
            audit_cases(function.like, tier).into_iter().filter(|case| function.takes(case) && case.bytes < 140);
        for case in cases.step_by(common::stride().min(5)) {
            let about = format!("{function} on {tier}, {}, in {case:?}", routines.source());
            let called = audit(&mut arena, &function, case, tier, &stubs)
                .unwrap_or_else(|complaint| panic!("{about}: {complaint}"));
            let most_inlined = match function.name {
                _ if function.shared && case.bytes == case.atomic_unit().bytes() => case.bytes,
                "fill" => 128,
                "atomic::convert" => usize::MAX,
                _ if function.shared && tier == Tier::Scalar => 0,
                _ if case.fills() => 128,
                _ if tier >= Tier::Avx2 => 128,
                _ => 64,
            };
            let inlines = match function.name {
                // A method runs the stubs of a registry of its own.
                name if name.starts_with("StubRoutines::") => continue,
                "fault::try_copy" | "fault::try_fill" => false,
                _ => case.bytes <= most_inlined,
            };
            assert_eq!(called, !inlines, "{about}: whether it runs that registry's stubs");
        }
    }
}

#[test]
fn functions_keep_the_rules_on_prebuilt_stubs_and_then_on_generated_ones() {
    child::pass_on_each(&common::generated_tiers(), |cap| {
        // This also chooses the tier, which takes too many instructions to trace.
        let config = Config { map_code: false, ..Config::default() };
        assert_eq!(config.tier, Tier::best().min(cap));
        audit_all(&StubRoutines::new(config).unwrap());
        audit_all(StubRoutines::init(Options { tuning: Some(TUNING), ..Options::default() }).unwrap());
    });
}

#[test]
fn a_first_call_moves_a_single_unit_plainly() {
    child::pass_each(&["ptr::copy_bytes", "ptr::fill_bytes", "ptr::copy", "ptr::fill"], |name| {
        let function = listed::free().into_iter().rfind(|function| function.name == name).unwrap();
        let case = Case::new(function.like, 64, 256, 8);
        assert_eq!(audit(&mut Arena::new(), &function, case, Tier::Scalar, &(0..0)), Ok(false));
    });
}

/// Audits one conversion of `count` elements, of which the one at `bad`, if there is such a one, gives `None`.
fn audit_conversion<S: Number, D: Number>(arena: &mut Arena, count: usize, bad: usize) -> Verdict {
    unsafe extern "C" fn convert<S: Number, D: Number>(from: *const S, to: *mut D, count: usize) {
        // SAFETY: the caller passes two ranges in the arena.
        unsafe { arraycopy::ptr::try_convert(from, to, count, |value| (value != 1.into()).then_some(7.into())) };
    }
    let start = arena.start() as u64;
    let [from, to] = [start + 64 + size_of::<S>() as u64, start + 8192 + 3 * size_of::<D>() as u64];
    // SAFETY: both ranges are in the arena, and aligned.
    let steps = unsafe {
        (0..count).for_each(|index| (from as *mut S).add(index).write(u8::from(index == bad).into()));
        tracer::trace(Abi::SysV, convert::<S, D> as _, [from, to, count as u64, 0, 0, 0])
    };
    let source = from..from + (count * size_of::<S>()) as u64;
    let destination = to..to + (count.min(bad) * size_of::<D>()) as u64;
    let readable = vec![0..start - 4096, start + Arena::SIZE as u64 + 4096..u64::MAX];
    let permit = Permit { source, destination, unit: 1, readable, writable: 0..0 };
    let accesses = rules::check_accesses(&steps, &(0..u64::MAX), Abi::SysV, &permit)?;
    require(accesses.iter().any(|access| access.stores), || "nothing is stored".into())?;
    accesses.iter().try_for_each(|rules::Access { range, stores, .. }| {
        let width = if *stores { size_of::<D>() } else { size_of::<S>() } as u64;
        require((range.start | range.end).is_multiple_of(width), || format!("{range:x?} splits an element"))
    })
}

trait Number: arraycopy::ptr::Primitive + From<u8> + PartialEq {}
impl<T: arraycopy::ptr::Primitive + From<u8> + PartialEq> Number for T {}

#[test]
fn conversions_between_widths_keep_the_rules() {
    child::pass_on_each(&common::generated_tiers(), |_| {
        // This chooses the tier, which takes too many instructions to trace.
        let (tier, mut arena) = (Config::default().tier, Arena::new());
        let pairs = [
            audit_conversion::<u8, u64>,
            audit_conversion::<u64, u16>,
            audit_conversion::<u16, u8>,
            audit_conversion::<u16, u32>,
        ];
        for (pair, audit) in pairs.into_iter().enumerate() {
            for (count, bad) in [(7, 7), (13, 13), (45, 45), (45, 41), (259, 259)] {
                assert_eq!(
                    audit(&mut arena, count, bad),
                    Ok(()),
                    "pair {pair} on {tier}: {count} elements, `None` at {bad}"
                );
            }
        }
    });
}

#[test]
fn a_function_that_splits_an_element_or_repeats_a_unit_is_caught() {
    let complaint = |name, like, bytes| -> Verdict<bool> {
        let bytewise = listed::all().into_iter().find(|function| function.name == name).unwrap();
        let case = Case::new(arraycopy::Stub::of(like), 64, 256, bytes);
        audit(&mut Arena::new(), &Function { shared: true, ..bytewise }, case, Tier::Sse2, &(0..0))
    };
    // `copy` of bytes moves these as two halves, and as the same word four times.
    let verdicts = [8, 4].map(|bytes| complaint("copy", Kind::UnsafeCopy, bytes).unwrap_err());
    assert!(verdicts[0].contains("splits an element"), "{}", verdicts[0]);
    assert_eq!(verdicts[1], "a single unit takes several accesses");
}

#[test]
fn a_load_into_unaligned_values_splits_no_shared_element() {
    #[repr(transparent)]
    struct Bytes(#[allow(dead_code, reason = "it gives the layout")] std::sync::atomic::AtomicU64);
    // SAFETY: it is a transparent wrapper, and any eight bytes are a value.
    unsafe impl arraycopy::atomic::Atomic for Bytes {
        type Value = [u8; 8];
    }
    extern "C" fn load(from: &[Bytes; 100], to: &mut [[u8; 8]; 100]) {
        arraycopy::atomic::load(from, to);
    }
    let (shared, mut private) = ([7_u64; 100].map(|value| Bytes(value.into())), [0_u64; 101]);
    let (from, to) = (shared.as_ptr() as u64, private.as_mut_ptr() as u64 + 3);
    // SAFETY: both ranges have 800 bytes.
    let steps = unsafe { tracer::trace(Abi::SysV, load as _, [from, to, 0, 0, 0, 0]) };
    let (source, destination) = (from..from + 800, to..to + 800);
    let readable = vec![0..from, from + 800..u64::MAX];
    let permit = Permit { source, destination, unit: 8, readable, writable: 0..u64::MAX };
    assert_eq!(
        rules::check_accesses(&steps, &(0..u64::MAX), Abi::SysV, &permit).map(|accesses| accesses.len()),
        Ok(200)
    );
}

//! The raw reference stubs, for every layout, compressed-reference mode, barrier and ABI, against a naive model.

#![cfg(target_arch = "x86_64")]

mod common;
#[path = "common/world/mod.rs"]
mod world;

use arraycopy::config::Abi;
use arraycopy::heap::{Heap, Object, Options};
use arraycopy::rules::{Call, Rules};
use arraycopy::{Stub, Tier};
use fastrand::Rng;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use world::{Collector, Design, Mode, Plan, SLOTS, World};

fn designs() -> impl Iterator<Item = Design> {
    let tiers = common::generated_tiers();
    if tiers.is_empty() {
        common::skip("no tier under test has reference stubs");
    }
    tiers.into_iter().flat_map(Design::all)
}

#[test]
fn random_calls_match_the_model() {
    let mut rng = Rng::with_seed(1);
    for design in designs().step_by(common::stride()) {
        let mut world = World::new(design, &mut rng);
        for _ in 0..100 {
            world.check(&world.random_plan(&mut rng, SLOTS), &mut rng, World::call);
        }
        world.check_subtypes(&mut rng, 200, World::call);
        world.check_generic(World::call);
    }
}

#[test]
fn barriers_are_exact_at_card_edges() {
    let mut rng = Rng::with_seed(2);
    let barriered = |design: &Design| {
        matches!(design.collector, Collector::Cards { shift: 9 } | Collector::Hooks { gated: true, .. })
    };
    for design in designs()
        .filter(|design| design.header == 0 && matches!(design.mode, Mode::Full | Mode::HeapBased))
        .filter(barriered)
    {
        let mut world = World::new(design, &mut rng);
        let (edge, per_card) = (world.card_edge(), 512 / world.config.references.element().bytes());
        let around = |index: usize| [index - 1, index, index + 1];
        let ends = [0, 1, 2, 3, 4, 8, 9, 10, 16, 17, 18].into_iter().flat_map(|cards| around(edge + cards * per_card));
        let ranges = ends.flat_map(|end| around(edge).map(|start| (start, end))).filter(|(start, end)| start <= end);
        for (to, end) in ranges.step_by(common::stride()) {
            let count = end - to;
            // Class 0 is `Object`, which does not fit class 2. The stored prefix then ends where the range would have.
            let whole = Plan {
                stub: Stub::OopArraycopy,
                from: 0,
                to,
                count,
                source_class: 0,
                target_class: 2,
                mix: vec![Some(2)],
                odd_one: None,
                marking: true,
            };
            let failing = Plan { count: count + 70, odd_one: Some((count, 0)), ..whole.clone() };
            for stub in [Stub::OopArraycopy, Stub::OopDisjointArraycopyUninit, Stub::OopFill, Stub::CheckcastArraycopy]
            {
                world.check(&Plan { stub, ..whole.clone() }, &mut rng, World::call);
            }
            for stub in [Stub::CheckcastArraycopy, Stub::CheckcastArraycopyUninit, Stub::GenericArraycopy] {
                world.check(&Plan { stub, ..failing.clone() }, &mut rng, World::call);
            }
        }
    }
}

#[test]
#[should_panic(expected = "the cards")]
fn the_model_catches_a_missing_barrier() {
    let mut rng = Rng::with_seed(3);
    let design = Design {
        tier: Tier::Scalar,
        abi: Abi::HOST,
        mode: Mode::Full,
        header: 0,
        collector: Collector::Cards { shift: 9 },
    };
    let mut world = World::new(design, &mut rng);
    let plan =
        Plan { stub: Stub::OopArraycopy, from: 0, to: 0, count: 1, odd_one: None, ..world.random_plan(&mut rng, 1) };
    world.check(&plan, &mut rng, |world, _, arguments| world.call(Stub::JlongArraycopy, arguments));
}

#[test]
fn the_rules_in_rust_match_the_model() {
    let mut rng = Rng::with_seed(4);
    let by_rules = |world: &World, stub, [src, src_pos, dst, dst_pos, length, context]: [u64; 6]| {
        let rules = Rules::new(&world.config).unwrap();
        let call = Call {
            src: src as _,
            src_pos: src_pos as i32,
            dst: dst as _,
            dst_pos: dst_pos as i32,
            length: length as i32,
        };
        // SAFETY: the arguments come from the world that the rules were made for.
        unsafe {
            if stub == Stub::PartialSubtypeCheck {
                return u64::from(!rules.is_subtype(src as _, src_pos as _));
            }
            match rules.arraycopy(call, context as _) {
                Ok(()) => 0,
                Err(arraycopy::rules::Refusal::Misfit { copied }) => !copied as u64,
                Err(_) => !0,
            }
        }
    };
    for design in Design::all(Tier::Scalar).filter(|design| design.abi == Abi::HOST).step_by(common::stride()) {
        let mut world = World::new(design, &mut rng);
        for _ in 0..50 {
            world.check(&Plan { stub: Stub::GenericArraycopy, ..world.random_plan(&mut rng, 300) }, &mut rng, by_rules);
        }
        world.check_subtypes(&mut rng, 100, by_rules);
        world.check_generic(by_rules);
    }
}

#[test]
fn a_racing_store_cannot_slip_past_the_check() {
    if !common::can_race() {
        return;
    }
    let deadline = Instant::now() + Duration::from_secs(60);
    // Both outcomes must occur often, or there was no race.
    let raced = |outcomes: [u32; 2]| outcomes.iter().all(|&count| count >= 20_000);
    for tier in common::tiers() {
        let mut heap = Heap::with_options(4096, Options { tier: Some(tier), ..Options::default() }).unwrap();
        let (object, apple) = (heap.object_class(), heap.define_class("Apple", heap.object_class(), &[]).unwrap());
        let [src, dst] = [object, apple].map(|class| heap.new_array(class, 5).unwrap());
        let [misfit, fit]: [Object; 2] = [object, apple].map(|class| heap.new_object(class).unwrap());
        let values = [misfit, fit].map(|object| heap.address(object).unwrap() as u64);
        // SAFETY: the elements start at byte 16, and both the stubs and the rules load them atomically.
        let slots = unsafe { std::slice::from_raw_parts(heap.address(src).unwrap().add(16).cast::<AtomicU64>(), 5) };
        let (stop, mut outcomes, mut slipped) = (AtomicBool::new(false), [0; 2], false);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                for (turn, value) in values.into_iter().cycle().take_while(|_| !stop.load(Relaxed)).enumerate() {
                    slots[turn / 2 % 5].store(value, Relaxed);
                }
            });
            while !raced(outcomes) && !slipped && Instant::now() < deadline {
                outcomes[usize::from(heap.arraycopy(src, 0, dst, 0, 5).is_ok())] += 1;
                slipped = heap.iter(dst).unwrap().any(|element: Option<Object>| element == Some(misfit));
            }
            stop.store(true, Relaxed);
        });
        assert!(!slipped, "on {tier}");
        if !raced(outcomes) {
            return common::skip("this machine is too busy to run two threads at once");
        }
    }
}

//! Converting copies against the plain loop. The race is in `functions`, and the audit of accesses in `audit`.

mod common;
#[path = "common/conversion.rs"]
mod conversion;
#[path = "common/every_tier.rs"]
mod every_tier;

use arraycopy::check::Arena;
use arraycopy::{atomic, ptr};
use conversion::{Conversion, Placement};
use every_tier::on_every_tier;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU8, AtomicU16, AtomicU32, Ordering::Relaxed};

#[test]
fn every_length_and_every_place_of_the_first_none() {
    on_every_tier(|| {
        // From 256 elements, a block steps back to align the stores.
        let counts = (0..=73).chain([256, 301]);
        let places = counts.flat_map(|count| (0..=count).map(move |first_none| (count, first_none)));
        let cases = places.enumerate().flat_map(|(turn, (count, first_none))| {
            let gap = turn % 67;
            let placements = [
                Placement::SourceFirst(0, 0),
                Placement::DestinationFirst(0, 0),
                Placement::InPlace(0),
                Placement::SourceFirst(1, gap),
            ];
            (0..Conversion::TYPES)
                .flat_map(move |types| placements.map(|placement| Conversion { types, count, first_none, placement }))
        });
        let mut arena = Arena::new();
        cases.step_by(common::stride()).for_each(|case| case.judge(&mut arena));
    });
}

#[test]
fn long_ranges_at_every_alignment() {
    on_every_tier(|| {
        let mut arena = Arena::new();
        for number in (0..64 * Conversion::TYPES).step_by(common::stride()) {
            let (types, gap, count) = (number % Conversion::TYPES, number / Conversion::TYPES, 250 + number);
            for placement in [Placement::DestinationFirst(gap, 0), Placement::InPlace(gap)] {
                Conversion { types, count, first_none: count, placement }.judge(&mut arena);
            }
        }
    });
}

fn panic_message(call: impl FnOnce()) -> String {
    let panic = catch_unwind(AssertUnwindSafe(call)).expect_err("it must panic");
    panic.downcast_ref::<&str>().map_or_else(|| panic.downcast_ref::<String>().unwrap().clone(), |&text| text.into())
}

#[test]
fn the_judge_catches_a_late_store_a_wrong_count_and_a_second_conversion() {
    let next = |value: u8| value.is_multiple_of(2).then(|| value.wrapping_add(2));
    let complaint = |mistake: fn(*mut u8) -> usize| {
        let case = Conversion { types: 0, count: 9, first_none: 5, placement: Placement::InPlace(0) };
        // SAFETY: the judge passes two ranges of nine elements.
        let call = |from, to| unsafe { ptr::try_convert(from, to, 9, next) } + mistake(to);
        catch_unwind(AssertUnwindSafe(|| case.judge_call(&mut Arena::new(), next, |from, to| call(from, to)))).is_err()
    };
    // SAFETY: both mistakes stay among those nine elements.
    let [late_store, second_conversion]: [fn(*mut u8) -> usize; 2] =
        [|to| unsafe { (*to.add(6) ^= 1, 0).1 }, |to| unsafe { (*to = (*to).wrapping_add(2), 0).1 }];
    assert_eq!(
        [complaint(|_| 0), complaint(|_| 1), complaint(late_store), complaint(second_conversion)],
        [false, true, true, true]
    );
}

#[test]
fn in_place_the_closure_sees_each_element_once() {
    on_every_tier(|| {
        for count in (0..300).step_by(common::stride()) {
            let (words, calls): (Vec<_>, _) = ((0..count as u32).map(AtomicU32::new).collect(), Cell::new(0));
            atomic::convert(&words, &words, |word| (calls.set(calls.get() + 1), word + 1).1);
            assert_eq!(calls.get(), count);
        }
    });
}

#[test]
fn wrong_lengths_and_partial_overlap_panic_before_any_store() {
    let shorts = [1; 40].map(AtomicU16::new);
    let lengths = panic_message(|| atomic::convert(&shorts[..3], &shorts[10..14], |_| 0));
    assert_eq!(lengths, "the source of a conversion has length 3, but its destination has length 4");

    // Every way to place four shorts and four bytes, or shorts, near each other.
    let start = shorts.as_ptr().cast_mut().cast::<u8>();
    for (from, to) in (0..24).step_by(2).flat_map(|from| (0..24).map(move |to| (from, to))) {
        let (source, destination) = (start.wrapping_add(from), start.wrapping_add(to));
        // SAFETY: every range is within `shorts` and aligned, and no other thread exists. No closure stores anything.
        let calls: [(&dyn Fn() -> usize, bool); 3] = unsafe {
            [
                (&|| ptr::try_convert(source.cast::<u16>(), destination, 4, |_| None), from < to + 4 && to < from + 8),
                (&|| ptr::try_convert(destination, source.cast::<u16>(), 4, |_| None), from < to + 4 && to < from + 8),
                (
                    &|| ptr::try_convert(source.cast::<u16>(), start.cast::<u16>().add(to / 2), 4, |_| None),
                    (1..4).contains(&(from / 2).abs_diff(to / 2)),
                ),
            ]
        };
        for (call, overlaps) in calls {
            assert_eq!(catch_unwind(AssertUnwindSafe(call)).is_err(), overlaps, "from {from} to {to}");
        }
    }
    let overlap = panic_message(|| atomic::convert(&shorts[..39], &shorts[1..], |_| 0));
    assert_eq!(overlap, "the source and the destination of a conversion overlap, but are not the very same elements");
    atomic::convert(&shorts[3..3], &shorts[4..4], |_| 0);
    assert_eq!(shorts.map(AtomicU16::into_inner), [1; 40]);
}

#[test]
fn a_closure_that_panics_leaves_old_values_and_results() {
    on_every_tier(|| {
        for fatal in [0, 5, 31, 32, 70, 99] {
            let (bytes, words) =
                (std::array::from_fn::<_, 100, _>(|at| AtomicU8::new(at as u8)), [0; 100].map(AtomicU32::new));
            let widen = |byte| if byte == fatal { std::panic::resume_unwind(Box::new("on purpose")) } else { !0 };
            assert_eq!(panic_message(|| atomic::convert(&bytes, &words, widen)), "on purpose");
            let words = words.map(AtomicU32::into_inner);
            let stored = words.iter().take_while(|&&word| word == !0).count();
            assert!(stored <= fatal.into() && words[stored..].iter().all(|&word| word == 0), "{words:x?}");
        }
    });
}

#[test]
fn booleans_and_pointers_are_elements_too() {
    on_every_tier(|| {
        let mut numbers: Vec<u32> = (0..50).collect();
        let pointers: Vec<_> = numbers.iter_mut().map(|number| AtomicPtr::new(number)).collect();
        let is_odd: Vec<_> = (0..50).map(|_| AtomicBool::new(false)).collect();
        atomic::convert(&pointers, &pointers, |pointer| pointer);
        // SAFETY: each pointer leads to one of the numbers.
        atomic::convert(&pointers, &is_odd, |pointer| unsafe { *pointer } % 2 == 1);
        assert!(is_odd.iter().enumerate().all(|(at, is_odd)| is_odd.load(Relaxed) == (at % 2 == 1)));
    });
}

//! Checks that a stub never splits an element, by racing it against a second thread.
//!
//! That thread keeps switching the source's elements between all zeros and all ones, while the stub copies them. An
//! element of the destination that has some bits of each was *torn*. A race can miss a fault, so a pass is no proof.

use super::arena::Arena;
use super::cases::Case;
use super::subject::Subject;
use crate::config::{Element, Stub};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// An element that was neither all zeros nor all ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Torn {
    /// The call that was being repeated.
    pub case: Case,
    /// The value that was seen.
    pub value: u64,
}

/// Whether two threads can run at once here. If not, a race shows next to nothing.
pub fn is_possible() -> bool {
    std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}

/// Calls in each size class and direction, whose vectors straddle cache lines. There are none for single bytes.
pub fn cases(stub: Stub) -> impl Iterator<Item = Case> {
    let probe = Case::new(stub, 0, 0, 8);
    let unit = probe.atomic_unit().bytes();
    let sizes = [unit, 3 * unit, 24, 56, 120, 248, 504, 1000, 2000, 6400].into_iter().filter(move |_| unit > 1);
    sizes.flat_map(move |bytes| {
        // The second distance is just over a multiple of 4 KiB. A long copy then runs backward, to avoid 4K aliasing.
        [10_000, 8192 + unit].map(|distance| Case::new(stub, 1024 - unit, 1024 - unit + distance, bytes))
    })
}

/// A race ends once the copying thread has seen the other thread make progress this many times. If it ended after a
/// fixed time, it could pass on a busy machine without the two threads ever running together.
const MEETINGS: usize = 300;

/// Races `subject` on each of the stub's [`cases`]. Returns whether every [`race`] was conclusive.
///
/// # Errors
/// The first torn element.
pub fn check(subject: &Subject, arena: &mut Arena, stub: Stub, deadline: Instant) -> Result<bool, Torn> {
    cases(stub).try_fold(true, |conclusive, case| {
        // SAFETY: the cases are valid and do not overlap, and a stub may race with atomics of its unit.
        Ok(conclusive && race(arena, case, deadline, |arguments| unsafe { _ = subject.call(stub, arguments) })?)
    })
}

/// Repeats `call` on the case's arguments while another thread flips the source's elements and reads the
/// destination's. The ranges must not overlap. Returns whether the threads met often enough before `deadline`.
///
/// # Errors
/// The first torn element.
///
/// # Panics
/// If the case is not valid, its unit is a byte, or `from` is not aligned to the unit.
pub fn race(arena: &mut Arena, case: Case, deadline: Instant, call: impl Fn([u64; 3])) -> Result<bool, Torn> {
    let unit = case.atomic_unit();
    assert!(
        case.is_valid() && unit > Element::Byte && case.from.is_multiple_of(unit.bytes()),
        "{case:?} cannot be raced"
    );
    let start = arena.start().expose_provenance();
    let (passes, stop) = (AtomicU64::new(0), AtomicBool::new(false));
    let elements = |offset: usize| {
        (0..case.bytes).step_by(unit.bytes()).map(move |index| RacedElement { address: start + offset + index, unit })
    };
    let inspect = |element: RacedElement| element.torn_value().map_or(Ok(()), |value| Err(Torn { case, value }));
    elements(case.from).chain(elements(case.to)).for_each(|element| element.store(0));

    // If `call` panics, the other thread stops at once, and the arena is still put back.
    let _reset = Finally(|| arena.reset());
    std::thread::scope(|scope| {
        let stopper = Finally(|| stop.store(true, Relaxed));
        let racer = scope.spawn(|| {
            [!0, 0].into_iter().cycle().take_while(|_| !stop.load(Relaxed) && Instant::now() < deadline).try_for_each(
                |value| {
                    passes.fetch_add(1, Relaxed);
                    elements(case.from).zip(elements(case.to)).try_for_each(|(from, to)| {
                        from.store(value);
                        inspect(to)
                    })
                },
            )
        });
        let (mut verdict, mut meetings) = (Ok(()), 0);
        while verdict.is_ok() && meetings < MEETINGS && !racer.is_finished() {
            let before = passes.load(Relaxed);
            verdict = [!0, 0].into_iter().cycle().take(8).try_for_each(|value| {
                call(Case { value, ..case }.arguments(start as u64));
                elements(case.to).try_for_each(inspect)
            });
            meetings += usize::from(passes.load(Relaxed) != before);
        }
        drop(stopper);
        racer.join().expect("the racer does not panic").and(verdict).map(|()| meetings == MEETINGS)
    })
}

/// Runs its function when it is dropped.
struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        self.0();
    }
}

/// An aligned element in the arena. It exists only within [`race`], which borrows the arena and so keeps it mapped.
#[derive(Clone, Copy)]
struct RacedElement {
    address: usize,
    unit: Element,
}

impl RacedElement {
    fn atomic<A>(&self) -> &A {
        // SAFETY: `race` has asserted that its case is valid, so the address is in the arena and aligned to the unit.
        // Both callers choose the atomic type of the unit's size.
        unsafe { &*std::ptr::with_exposed_provenance(self.address) }
    }

    fn store(self, value: u64) {
        match self.unit {
            Element::Long => self.atomic::<AtomicU64>().store(value, Relaxed),
            Element::Int => self.atomic::<AtomicU32>().store(value as u32, Relaxed),
            _ => self.atomic::<AtomicU16>().store(value as u16, Relaxed),
        }
    }

    fn torn_value(self) -> Option<u64> {
        let value = match self.unit {
            Element::Long => self.atomic::<AtomicU64>().load(Relaxed),
            Element::Int => self.atomic::<AtomicU32>().load(Relaxed).into(),
            _ => self.atomic::<AtomicU16>().load(Relaxed).into(),
        };
        (value != 0 && value.count_ones() as usize != 8 * self.unit.bytes()).then_some(value)
    }
}

impl std::fmt::Display for Torn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} split an element into {:#x}, in {:?}", self.case.stub, self.value, self.case)
    }
}

impl std::error::Error for Torn {}

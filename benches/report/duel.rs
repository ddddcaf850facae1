//! Times two operations on the same workload.

use crate::common;
use crate::timing::{self, TimedCall, replay};
use crate::workload::{Condition, Workload};
use std::cell::Cell;
use std::hint::black_box;
use std::ptr::slice_from_raw_parts_mut;

/// The longest call, and the span of a cold workload.
pub const LARGEST: usize = 256 << 20;
const PAGE: usize = 4096;

thread_local! {
    static BUFFERS: [*mut u8; 2] = common::buffers(LARGEST);
    /// It runs on from one replay to the next, so that cold pages do not become warm.
    static RANDOM: Cell<u64> = const { Cell::new(1) };
}

/// `duel!(Operand, |src, dst| (ours, peer))` is a function from a workload to each side's nanoseconds per call.
///
/// Both sides are inlined into loops of their own. A duel that is run with several targets starts with `at SITE,`.
macro_rules! duel {
    (at $site:expr, $operand:ty, |$src:pat_param, $dst:pat_param| ($ours:expr, $peer:expr $(,)?)) => {
        move |workload: &$crate::workload::Workload| {
            $crate::duel::run::<{ $site }, { 1000 + line!() as usize }, $operand>(
                workload,
                #[inline(always)]
                move |$src, $dst| { $ours; },
                #[inline(always)]
                move |$src, $dst| { $peer; },
            )
        }
    };
    ($($rest:tt)*) => { duel!(at line!() as usize, $($rest)*) };
}
pub(crate) use duel;

/// How an operation sees a range. Any bytes must be a value of its element.
pub trait Operand {
    type Element;
    const MAY_OVERLAP: bool = false;

    /// # Safety
    /// The elements are aligned, lie in a buffer, and are not otherwise in use.
    unsafe fn new(start: *mut Self::Element, count: usize) -> Self;
}

impl<T> Operand for &mut [T] {
    type Element = T;

    unsafe fn new(start: *mut T, count: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe { std::slice::from_raw_parts_mut(start, count) }
    }
}

/// A length that the compiler knows. It is at most a page, whatever the workload says.
impl<T, const N: usize> Operand for &mut [T; N] {
    type Element = T;

    unsafe fn new(start: *mut T, _: usize) -> Self {
        const { assert!(size_of::<[T; N]>() <= PAGE) };
        // SAFETY: the caller's promise, and a buffer has a page to spare after any call's start.
        unsafe { &mut *start.cast() }
    }
}

impl<T> Operand for *mut [T] {
    type Element = T;
    const MAY_OVERLAP: bool = true;

    unsafe fn new(start: *mut T, count: usize) -> Self {
        slice_from_raw_parts_mut(start, count)
    }
}

pub fn run<const OURS: usize, const PEER: usize, O: Operand>(
    workload: &Workload,
    ours: impl Fn(O, O) + Copy,
    peer: impl Fn(O, O) + Copy,
) -> [f64; 2] {
    let calls = in_elements(workload, size_of::<O::Element>(), align_of::<O::Element>());
    let condition = workload.condition;
    assert!(O::MAY_OVERLAP || condition != Condition::Overlapping);
    let times = timing::race(&mut [&mut || replay_under::<OURS, O>(condition, &calls, ours), &mut || {
        replay_under::<PEER, O>(condition, &calls, peer)
    }]);
    [times[0], times[1]].map(|total| total / calls.len() as f64)
}

/// The same calls, aligned for an element and counted in them.
fn in_elements(workload: &Workload, size: usize, alignment: usize) -> Vec<TimedCall> {
    let longest = if workload.condition == Condition::Cold { TimedCall::SPAN } else { LARGEST };
    let aligned = |offset: u16| offset & !(alignment as u16 - 1);
    let convert = |call: &TimedCall| {
        assert!(
            call.bytes as usize <= longest && usize::from(call.src.max(call.dst)) < TimedCall::SPAN && size <= PAGE
        );
        TimedCall { src: aligned(call.src), dst: aligned(call.dst), bytes: call.bytes.div_ceil(size as u32) }
    };
    workload.calls.iter().map(convert).collect()
}

fn replay_under<const SITE: usize, O: Operand>(
    condition: Condition,
    calls: &[TimedCall],
    operation: impl Fn(O, O) + Copy,
) {
    let [src, other] = BUFFERS.with(|&buffers| buffers);
    let dst = if condition == Condition::Overlapping { src } else { other };
    // SAFETY: `in_elements` has aligned each call, and checked that the buffers have room for it. `run` has checked
    // that only raw pointers overlap.
    let call = std::convert::identity(
        #[inline(always)]
        move |from, to, count| unsafe {
            operation(O::new(src.add(from).cast(), count), O::new(dst.add(to).cast(), count));
        },
    );
    match condition {
        Condition::Cached | Condition::Overlapping => replay::<SITE>(calls, call),
        Condition::ReadAtOnce => {
            let (zero, mut wait) = (black_box(0), 0);
            replay::<SITE>(calls, move |from, to, count| {
                call(from + wait, to + wait, count);
                // SAFETY: that byte is in the buffer.
                wait = zero & usize::from(unsafe { dst.add(to).read_volatile() });
            });
        }
        Condition::Cold => {
            let mut random = RANDOM.replace(fastrand::Rng::with_seed(RANDOM.get()).u64(..));
            replay::<SITE>(calls, move |from, to, count| {
                // Knuth's generator, whose top bits are good.
                random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                let page = (random >> 40) as usize % (LARGEST / PAGE) * PAGE;
                call(page + from, page + to, count);
            });
        }
    }
}

//! Converting copies, beside the loop of relaxed atomics that a program would otherwise write.

use crate::sheet::{Cells, Sheet, ratio};
use crate::{common, race};
use arraycopy::{atomic, ptr};
use std::hint::black_box;
use std::sync::atomic::{AtomicI16, AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering::Relaxed};

/// The last is far more than the cache holds.
const COUNTS: [usize; 8] = [3, 10, 25, 100, 300, 3000, 100_000, 1 << 25];

type Side<A, B> = fn(&[A], &[B]) -> usize;

/// The source's elements are all `value`.
fn duel<A, B: Default>(count: usize, value: fn() -> A, ours: Side<A, B>, peer: Side<A, B>) -> f64 {
    let src: Vec<A> = (0..count).map(|_| value()).collect();
    let dst: Vec<B> = (0..count).map(|_| B::default()).collect();
    let stored = peer(&src, &dst);
    let call = |side: Side<A, B>| {
        let (src, dst) = (&src, &dst);
        #[inline(always)]
        move |_, _, _| assert_eq!(side(black_box(src), black_box(dst)), stored)
    };
    let times = race!(&common::repeated(0, 0, stored * size_of::<A>()), call(ours), call(peer));
    ratio([times[0], times[1]])
}

pub fn measure(sheet: &mut Sheet) {
    let note = "Beside a loop of relaxed loads and stores with the same closure. The columns count elements, and the \
                last is not cached.";
    sheet.table("Conversions", note, Cells::Ratios, &COUNTS);
    macro_rules! row {
        ($label:expr, $from:ty => $to:ty, $f:expr) => {
            row!($label, $from => $to, |x| Some($f(x)), |src, dst| (atomic::convert(src, dst, $f), src.len()).1)
        };
        ($label:expr, $from:ty => $to:ty, $f:expr, $ours:expr) => {
            let peer: Side<$from, $to> = |src, dst| {
                src.iter().zip(dst).map_while(|(from, to)| Some(to.store($f(from.load(Relaxed))?, Relaxed))).count()
            };
            sheet.row($label, COUNTS.into_iter().map(|count| duel(count, || <$from>::new(64), $ours, peer)));
        };
    }
    row!("Latin-1 to UTF-16", AtomicU8 => AtomicU16, u16::from);
    row!("UTF-16 to Latin-1, by try_convert", AtomicU16 => AtomicU8, to_latin_1, |src, dst| atomic::try_convert(src, dst, to_latin_1));
    row!("UTF-16 to Latin-1, by ptr::try_convert", AtomicU16 => AtomicU8, to_latin_1, |src, dst| {
        // SAFETY: the slices are equally long, and nothing else uses them.
        unsafe { ptr::try_convert(src.as_ptr().cast(), dst.as_ptr().cast_mut().cast(), src.len(), to_latin_1) }
    });
    row!("try_convert that fails at the first element", AtomicU16 => AtomicU8, to_control_code, |src, dst| atomic::try_convert(src, dst, to_control_code));
    row!("swap the bytes of u16", AtomicU16 => AtomicU16, u16::swap_bytes);
    row!("swap the bytes of u32", AtomicU32 => AtomicU32, u32::swap_bytes);
    row!("swap the bytes of u64", AtomicU64 => AtomicU64, u64::swap_bytes);
    row!("i16 to f32", AtomicI16 => AtomicU32, |short: i16| f32::from(short).to_bits());
    row!("i16 to clamped u8", AtomicI16 => AtomicU8, |short: i16| short.clamp(0, 255) as u8);
    row!("u32 to f64", AtomicU32 => AtomicU64, |word: u32| f64::from(word).to_bits());
    row!("a closure that cannot be vectorised", AtomicU32 => AtomicU32, |word: u32| 1_000_000 / (word | 1));
}

fn to_latin_1(unit: u16) -> Option<u8> {
    u8::try_from(unit).ok()
}

fn to_control_code(unit: u16) -> Option<u8> {
    (unit < 32).then_some(unit as u8)
}

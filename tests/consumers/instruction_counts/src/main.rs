//! Makes each call between two calls of `mark`, first ours and then std's, and prints a line for each pair.
//! `.ci/platforms` counts the instructions between the marks in qemu's trace.

use arraycopy::{Tier, atomic, ptr};
use std::hint::black_box;
use std::slice::{from_raw_parts, from_raw_parts_mut};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64};

const SIZES: [usize; 17] = [0, 1, 2, 3, 7, 8, 12, 16, 24, 37, 64, 65, 128, 130, 200, 1514, 4099];

type Call = unsafe fn(*mut u8, *mut u8, usize);

#[unsafe(no_mangle)]
#[inline(never)]
fn mark() {
    // SAFETY: it does nothing, in exactly one instruction: the return.
    unsafe { std::arch::asm!("", options(nostack)) }
}

#[inline(never)]
fn count(call: Call, from: *mut u8, to: *mut u8, count: usize) {
    let call = black_box(call);
    mark();
    // SAFETY: the ranges are aligned, and within the buffer.
    unsafe { call(from, to, count) };
    mark();
}

/// Whether the ranges may overlap.
#[derive(PartialEq)]
enum Ranges {
    Any,
    Apart,
}

/// `peer` takes its count in the same elements of `width` bytes.
fn compare(name: &str, width: usize, ranges: Ranges, ours: Call, peer: Call) {
    let mut buffer = vec![0_u64; 2048];
    let start = buffer.as_mut_ptr().cast::<u8>();
    let mut sizes = SIZES.map(|bytes| bytes.next_multiple_of(width)).to_vec();
    sizes.dedup();
    for bytes in sizes {
        let apart = [(0, 8192), (width, 8192), (3 * width, 8192 + 5 * width)];
        let shifts = [(0, width), (width, 0)].into_iter().filter(|_| ranges == Ranges::Any);
        for (from, to) in apart.into_iter().chain(shifts) {
            [ours, peer]
                .into_iter()
                .for_each(|call| count(call, start.wrapping_add(from), start.wrapping_add(to), bytes / width));
            println!("{name} {width} {bytes} {from} {to}");
        }
    }
}

macro_rules! of_width {
    ($($value:ty, $atomic:ty;)*) => {$(
        let width = size_of::<$value>();
        // SAFETY: `count` passes valid ranges, which overlap only if the function allows it.
        unsafe {
            let memmove: Call = |from, to, n| std::ptr::copy::<$value>(from.cast(), to.cast(), n);
            let memset: Call = |_, to, n| to.cast::<$value>().write_bytes(black_box(1), n);
            compare("atomic::copy", width, Ranges::Any, |from, to, n| atomic::copy::<$atomic>(from_raw_parts(from.cast(), n), from_raw_parts(to.cast(), n)), memmove);
            compare("atomic::load", width, Ranges::Apart, |from, to, n| atomic::load::<$atomic>(from_raw_parts(from.cast(), n), from_raw_parts_mut(to.cast(), n)), memmove);
            compare("atomic::fill", width, Ranges::Apart, |_, to, n| atomic::fill::<$atomic>(from_raw_parts(to.cast(), n), black_box(1)), memset);
            compare("ptr::copy_bytes", width, Ranges::Any, |from, to, n| ptr::copy_bytes(from, to, n * size_of::<$value>()), memmove);
            compare("ptr::fill_bytes", width, Ranges::Apart, |_, to, n| ptr::fill_bytes(to, black_box(1), n * size_of::<$value>()), memset);
            compare("copy", width, Ranges::Apart, |from, to, n| arraycopy::copy::<$value>(from_raw_parts(from.cast(), n), from_raw_parts_mut(to.cast(), n)), |from, to, n| to.cast::<$value>().copy_from_nonoverlapping(from.cast(), n));
            compare("fill", width, Ranges::Apart, |_, to, n| arraycopy::fill::<$value>(from_raw_parts_mut(to.cast(), n), black_box(1)), |_, to, n| from_raw_parts_mut::<$value>(to.cast(), n).fill(black_box(1)));
        }
    )*};
}

fn main() {
    assert_eq!(arraycopy::StubRoutines::global().tier(), Tier::Neon);
    of_width!(u8, AtomicU8; u16, AtomicU16; u32, AtomicU32; u64, AtomicU64;);
}

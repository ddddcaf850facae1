//! criterion's statistics, beside `ptr::copy` and `slice::fill`: by element type, size, alignment, overlap
//! direction and tier, on a mix of sizes, and for generation. Name a group to run it alone.

#![allow(missing_docs, reason = "criterion's macro makes a public function")]

mod common;

use arraycopy::{Config, StubRoutines, Tier, ptr::Primitive};
use common::at_site;
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use std::hint::black_box;
use std::time::Duration;

const SIZES: [usize; 6] = [8, 64, 256, 4 << 10, 256 << 10, 32 << 20];

/// Copies of `T` from one byte offset to another, in different buffers or in the same.
fn copies<T: Primitive>(criterion: &mut Criterion, group: &str, same_buffer: bool, offsets: [usize; 2]) {
    let mut group = criterion.benchmark_group(group);
    for bytes in SIZES {
        let mut buffers = [common::buffer(bytes), common::buffer(bytes)];
        let starts = buffers.each_mut().map(|buffer| buffer.as_mut_ptr());
        let [from, to] =
            [starts[0].wrapping_add(offsets[0]), starts[usize::from(!same_buffer)].wrapping_add(offsets[1])]
                .map(<*mut u8>::cast::<T>);
        let count = bytes / size_of::<T>();
        group.throughput(Throughput::Bytes(bytes as u64));
        // SAFETY: the buffers have room, and the offsets are aligned for `T`.
        unsafe {
            group.bench_function(BenchmarkId::new("arraycopy", bytes), |b| {
                b.iter(|| arraycopy::ptr::copy(from, to, black_box(count)))
            });
            group.bench_function(BenchmarkId::new("ptr::copy", bytes), |b| {
                b.iter(|| std::ptr::copy(from, to, black_box(count)))
            });
        }
    }
}

fn fills<T: Copy>(criterion: &mut Criterion, group: &str, value: T) {
    let mut group = criterion.benchmark_group(group);
    for bytes in SIZES {
        let mut slice = vec![value; bytes / size_of::<T>()];
        group.throughput(Throughput::Bytes(bytes as u64));
        group.bench_function(BenchmarkId::new("arraycopy", bytes), |b| {
            b.iter(|| arraycopy::fill(black_box(&mut slice[..]), black_box(value)))
        });
        group.bench_function(BenchmarkId::new("slice::fill", bytes), |b| {
            b.iter(|| black_box(&mut slice[..]).fill(black_box(value)))
        });
    }
}

fn elements(criterion: &mut Criterion) {
    copies::<u8>(criterion, "element/u8", false, [0, 2048]);
    copies::<u16>(criterion, "element/u16", false, [0, 2048]);
    copies::<u32>(criterion, "element/u32", false, [0, 2048]);
    copies::<u64>(criterion, "element/u64", false, [0, 2048]);
    fills(criterion, "fill/u8", 1_u8);
    fills(criterion, "fill/u16", 0x0102_u16);
    fills(criterion, "fill/u32", 0x0102_0304_u32);
    fills(criterion, "fill/u64", 0x0102_0304_0506_0708_u64);
}

fn placements(criterion: &mut Criterion) {
    copies::<u8>(criterion, "alignment/source", false, [3, 2048]);
    copies::<u8>(criterion, "alignment/destination", false, [0, 2053]);
    copies::<u8>(criterion, "alignment/both", false, [3, 2053]);
    copies::<u64>(criterion, "overlap/down", true, [8, 0]);
    copies::<u64>(criterion, "overlap/up", true, [0, 8]);
}

fn tiers(criterion: &mut Criterion) {
    let mix = ("mix", common::drawn(&common::production_mix()));
    let (src, mut dst) = (common::buffer(8 << 10), common::buffer(8 << 10));
    for (name, calls) in [mix, ("4 KiB", common::repeated(0, 2048, 4 << 10))] {
        let mut group = criterion.benchmark_group(format!("tier/{name}"));
        group.throughput(Throughput::Elements(calls.len() as u64));
        group.bench_function("ptr::copy", |b| {
            b.iter(|| {
                common::replay::<0>(&calls, |from, to, bytes| {
                    dst[to..to + bytes].copy_from_slice(&src[from..from + bytes])
                })
            });
        });
        for (index, tier) in Tier::supported().enumerate() {
            let routines = StubRoutines::new(Config::new(tier)).unwrap();
            let mut copy = |from, to, bytes| routines.copy(&src[from..from + bytes], &mut dst[to..to + bytes]);
            group.bench_function(tier.to_string(), |b| {
                at_site!(index, SITE => b.iter(|| common::replay::<SITE>(&calls, &mut copy)));
            });
        }
    }
}

fn generation(criterion: &mut Criterion) {
    criterion.bench_function("generation", |b| b.iter(|| StubRoutines::new(Config::default()).unwrap()));
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_millis(400)).sample_size(20);
    targets = elements, placements, tiers, generation
}
criterion_main!(benches);

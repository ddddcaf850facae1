//! Mixed sizes, and fixed sizes in five placements, beside `ptr::copy`. With `LIBJVM` set, beside HotSpot's stubs too.

mod common;

use arraycopy::config::CopyFn;
use common::geometric_mean;
use std::slice::{from_raw_parts, from_raw_parts_mut};

const LARGEST: usize = 256 << 20;

/// HotSpot's `jbyte_disjoint_arraycopy` and `jlong_arraycopy`.
fn hotspot() -> Option<[CopyFn; 2]> {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    if let Some(jvm) = common::jvm::Jvm::start() {
        // SAFETY: that is their signature.
        return Some(
            ["jbyte_disjoint_arraycopy", "jlong_arraycopy"]
                .map(|name| unsafe { std::mem::transmute::<*const u8, CopyFn>(jvm.stub(name)) }),
        );
    }
    None
}

/// Races our copy, `ptr::copy`, and HotSpot's if there is one. Gives each peer's time over ours.
macro_rules! ratios {
    ($calls:expr, $hotspot:expr, |$stub:ident| $ours:expr, $std:expr, $theirs:expr) => {{
        let times = match $hotspot {
            Some($stub) => race!($calls, $ours, $std, $theirs),
            None => race!($calls, $ours, $std),
        };
        times[1..].iter().map(|time| time / times[0]).collect::<Vec<f64>>()
    }};
}

fn cell(ratios: &[f64]) -> String {
    format!("{:>14}", ratios.iter().map(|ratio| format!("{ratio:.2}")).collect::<Vec<_>>().join("/"))
}

fn mixes(hotspot: Option<CopyFn>, [src, dst]: [*mut u8; 2]) {
    // SAFETY: here and below, the buffers have room for every call.
    let ours = move |from, to, bytes| unsafe {
        arraycopy::copy(from_raw_parts(src.add(from), bytes), from_raw_parts_mut(dst.add(to), bytes))
    };
    // SAFETY: as above.
    let std = move |from, to, bytes| unsafe { std::ptr::copy(src.add(from), dst.add(to), bytes) };
    // SAFETY: as above.
    let theirs = move |stub: CopyFn| move |from, to, bytes| unsafe { _ = stub(src.add(from), dst.add(to), bytes) };
    // The next copy's source depends on the first word that this one stored.
    fn reading_back(dst: *mut u8, copy: impl Fn(usize, usize, usize)) -> impl FnMut(usize, usize, usize) {
        let mut first = 0;
        move |from, to, bytes| {
            copy(from + first, to, bytes);
            // SAFETY: as above.
            first = unsafe { dst.add(to).read_volatile() }.into();
        }
    }
    for (name, calls) in
        [("production mix", common::drawn(&common::production_mix())), ("bursts", common::bursty_calls())]
    {
        let plain = ratios!(&calls, hotspot, |stub| ours, std, theirs(stub));
        let read = ratios!(
            &calls,
            hotspot,
            |stub| reading_back(dst, ours),
            reading_back(dst, std),
            reading_back(dst, theirs(stub))
        );
        println!("{name:14}{}   each result read at once{}", cell(&plain), cell(&read));
    }
}

fn placements(hotspot: Option<CopyFn>, [src, dst]: [*mut u8; 2]) {
    let placements = [
        ("aligned", dst, 0, 2048),
        ("skewed", dst, 24, 1336),
        ("4K alias", dst, 0, 8),
        ("shift down", src, 8, 0),
        ("shift up", src, 0, 8),
    ];
    println!("\n{:>14}{}", "bytes of u64", placements.map(|(name, ..)| format!("{name:>14}")).concat());
    let mut all = vec![];
    for bytes in [8, 24, 56, 120, 240, 480, 1200, 3000, 8 << 10, 64 << 10, 512 << 10, 4 << 20, 16 << 20, LARGEST] {
        print!("{bytes:14}");
        for (_, dst, from, to) in placements {
            let at = |buffer: *mut u8, offset| buffer.wrapping_add(offset).cast::<u64>();
            // SAFETY: the buffers have room for every call, and every offset is a multiple of 8.
            let ratios = unsafe {
                ratios!(
                    &common::repeated(from, to, bytes),
                    hotspot,
                    |stub| move |from, to, bytes| arraycopy::ptr::copy(at(src, from), at(dst, to), bytes / 8),
                    move |from, to, bytes| std::ptr::copy(at(src, from), at(dst, to), bytes / 8),
                    move |from, to, bytes| _ = stub(src.add(from), dst.add(to), bytes / 8)
                )
            };
            print!("{}", cell(&ratios));
            all.push(ratios);
        }
        println!();
    }
    let summary = |reduce: fn(&[f64]) -> f64| {
        cell(
            &(0..all[0].len())
                .map(|peer| reduce(&all.iter().map(|point| point[peer]).collect::<Vec<_>>()))
                .collect::<Vec<_>>(),
        )
    };
    println!(
        "geometric mean{}\n{:>14}{}",
        summary(geometric_mean),
        "worst",
        summary(|ratios| ratios.iter().copied().fold(f64::MAX, f64::min))
    );
}

fn main() {
    let (hotspot, buffers) = (hotspot(), common::buffers(LARGEST));
    println!(
        "{}: ptr::copy's time over ours{}",
        arraycopy::StubRoutines::global().tier(),
        if hotspot.is_some() { " / HotSpot's" } else { "" }
    );
    mixes(hotspot.map(|stubs| stubs[0]), buffers);
    placements(hotspot.map(|stubs| stubs[1]), buffers);
}

//! The measurements behind `Tuning::for_cpu`: the plain vector loop's time over each alternative's.

mod common;

use arraycopy::{Config, StubRoutines, Tuning};

fn main() {
    let plain =
        Tuning { rep_from: Tuning::NEVER, non_temporal_from: Tuning::NEVER, aliasing_window: 0, ..Tuning::host() };
    let tunings = [
        plain,
        Tuning { rep_from: 0, ..plain },
        Tuning { non_temporal_from: 0, ..plain },
        Tuning { aliasing_window: 256, ..plain },
    ];
    let registries = tunings.map(|tuning| StubRoutines::new(Config { tuning, ..Config::default() }).unwrap());
    let [src, dst] = common::buffers(64 << 20);
    println!(
        "{:>10} {:>10} {:>13} {:>18} {:>10} {:>13}",
        "KiB", "copy: rep", "non-temporal", "backward, aliased", "fill: rep", "non-temporal"
    );
    for kib in [1, 2, 8, 32, 256, 1 << 10, 4 << 10, 8 << 10, 12 << 10, 16 << 10, 24 << 10, 32 << 10, 64 << 10] {
        let ratio = |fills: bool, alternative: usize, to| {
            let [plain, other] = [&registries[0], &registries[alternative]].map(|routines| {
                let (copy, fill) = (routines.jbyte_disjoint_arraycopy(), routines.jbyte_fill());
                // SAFETY: the buffers have room for every call.
                move |from, to, bytes| unsafe {
                    if fills { fill(dst.add(to), 1, bytes) } else { _ = copy(src.add(from), dst.add(to), bytes) }
                }
            });
            let times = race!(&common::repeated(16, to, kib << 10), plain, other);
            times[0] / times[1]
        };
        let row =
            [ratio(false, 1, 2096), ratio(false, 2, 2096), ratio(false, 3, 48), ratio(true, 1, 48), ratio(true, 2, 48)];
        println!("{kib:10} {:10.2} {:13.2} {:18.2} {:10.2} {:13.2}", row[0], row[1], row[2], row[3], row[4]);
    }
}

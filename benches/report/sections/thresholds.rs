//! The measurements behind `Tuning::for_cpu`.

use crate::duel::duel;
use crate::sheet::{Cells, Sheet};
use crate::timing::{at_site, size_text};
use crate::workload::Workload;
use arraycopy::{Config, StubRoutines, Tier, Tuning};

const KIB: [usize; 13] =
    [1, 2, 8, 32, 256, 1 << 10, 4 << 10, 8 << 10, 12 << 10, 16 << 10, 24 << 10, 32 << 10, 64 << 10];

pub fn measure(sheet: &mut Sheet) {
    let config = *StubRoutines::global().config();
    if !matches!(config.tier, Tier::Sse2 | Tier::Avx2 | Tier::Avx512) {
        return;
    }
    let note = "The plain vector loop's time over each alternative's. A threshold belongs where its row passes 1.";
    sheet.table("Thresholds", note, Cells::Figures, &KIB.map(|kib| size_text(kib << 10)));

    let plain = Tuning {
        rep_from: Tuning::NEVER,
        non_temporal_from: Tuning::NEVER,
        fill_rep_from: Tuning::NEVER,
        fill_non_temporal_from: Tuning::NEVER,
        aliasing_window: 0,
    };
    let registry = |tuning| StubRoutines::new(Config { tuning, ..config }).unwrap();
    let workloads = |to| KIB.map(|kib| Workload::placed(16, to, kib << 10));
    let peer = &registry(plain);

    let copies = [
        ("copy: rep", Tuning { rep_from: 0, ..plain }, 2096),
        ("copy: non-temporal", Tuning { non_temporal_from: 0, ..plain }, 2096),
        ("copy: backward, aliased", Tuning { aliasing_window: 256, ..plain }, 48),
    ];
    for (index, (label, tuning, to)) in copies.into_iter().enumerate() {
        let ours = &registry(tuning);
        at_site!(index, SITE => {
            let duel = duel!(at SITE, &mut [u8], |src, dst| (ours.copy(src, dst), peer.copy(src, dst)));
            sheet.duel(label, &workloads(to), duel);
        });
    }

    let fills = [
        ("fill: rep", Tuning { fill_rep_from: 0, ..plain }),
        ("fill: non-temporal", Tuning { fill_non_temporal_from: 0, ..plain }),
    ];
    for (index, (label, tuning)) in fills.into_iter().enumerate() {
        let ours = &registry(tuning);
        at_site!(index, SITE => {
            let duel = duel!(at SITE, &mut [u8], |_, dst| (ours.fill(dst, 1), peer.fill(dst, 1)));
            sheet.duel(label, &workloads(48), duel);
        });
    }
}

//! Emits a *probe*: a search of a class's secondary supers that does not branch on where the target is in the list.
//!
//! A plain scan, which tests one entry at a time, mispredicts whenever two classes list the target at different
//! places. A probe compares several entries at once. If it does not find the target, a scan makes the final decision.

use super::roles::{CLASS, TEMP, emit_check};
use super::subtypes::class_compression;
use crate::arch::PAGE;
use crate::config::{Compression, Layout};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::assembler::Label;

/// How many entries of the list a vector probe compares at once. They fill two 32-byte vectors.
const WINDOW: i32 = 8;

/// The labels that join one probe to its rare paths. `long_list` and `scan` start those paths, and `compared` and
/// `passed` are where they come back.
#[derive(Clone, Copy)]
pub(super) struct Detours {
    long_list: Label,
    compared: Label,
    scan: Label,
    passed: Label,
}

impl StubGenerator {
    /// Makes the labels for one probe.
    pub(super) fn detours(&mut self) -> Detours {
        let [long_list, compared, scan, passed] = self.asm.labels();
        Detours { long_list, compared, scan, passed }
    }

    /// Loads the vector constants that probes use. [`Self::copy_turns`] overwrites them, so they must be loaded again
    /// after it. Clobbers `spare`. [`Self::finish_probes`] must follow on every way out.
    pub(super) fn prepare_probes(&mut self) {
        if self.has_avx2() {
            emit_check!(self
                ; vmovq hits128, target
                ; vpbroadcastq targets, hits128
                ; mov spare, QWORD 0x0303_0202_0101_0000
                ; vmovq hits128, spare
                ; vpmovzxbd low_places, hits128
                ; mov spare, QWORD 0x0707_0606_0505_0404
                ; vmovq hits128, spare
                ; vpmovzxbd high_places, hits128
            );
        }
    }

    pub(super) fn finish_probes(&mut self) {
        if self.has_avx2() {
            emit_check!(self; vzeroupper);
        }
    }

    /// Falls through if `element`, whose class word is in `class`, is an instance of the target. Clobbers `class` and
    /// `temp`.
    pub(super) fn probe(&mut self, layout: &Layout, detours: Detours) {
        let (Compression { base, shift }, field) = (class_compression(layout), layout.class.secondary_supers);
        if shift != 0 {
            emit_check!(self; shl class, shift as i8);
        }
        emit_check!(self; mov temp, QWORD base.wrapping_add(field.into()) as i64; mov list, [temp + class]);
        if self.has_avx2() {
            self.compare_window(layout, detours);
        } else {
            self.compare_four_places(layout, detours);
        }
        self.asm.bind(detours.passed, "passed");
    }

    /// Emits a probe's rare paths, away from the hot loop. They jump to `failed` if the element is not an instance.
    pub(super) fn probe_detours(&mut self, layout: &Layout, detours: Detours, failed: Label) {
        let (Detours { long_list, compared, scan, passed }, data) = (detours, layout.class.secondary_data as i32);
        if self.has_avx2() {
            // The first window has been compared. This compares more, from the list's end back, until they reach it.
            self.asm.bind(long_list, "long_list");
            for offset in [data - 32, data - 64] {
                emit_check!(self; vpcmpeqq more_hits, targets, [list + listed * 8 + offset]);
                emit_check!(self; vpor hits, hits, more_hits);
            }
            emit_check!(self; sub listed32, WINDOW; cmp listed32, WINDOW; ja =>long_list; jmp =>compared);
        }
        self.asm.bind(scan, "not_probed");
        self.load_class_of_element(layout);
        self.decode_class(layout, CLASS, TEMP);
        self.unless_secondary_super(layout, failed);
        emit_check!(self; jmp =>passed);
    }

    /// Compares the target with the list's first [`WINDOW`] entries, and goes to `long_list` if there are more. The
    /// loads are masked, so that they read nothing past the end of a shorter list.
    fn compare_window(&mut self, layout: &Layout, Detours { long_list, compared, scan, .. }: Detours) {
        let (length, data) = (layout.class.secondary_length as i32, layout.class.secondary_data as i32);
        // A masked-off lane in an absent page may be slow, or fault in an emulator: near a page's end, scan instead.
        emit_check!(self; lea temp32, [list + data + 8 * WINDOW - 1]; test temp32, PAGE as i32 - 8 * WINDOW; jz =>scan);
        // A lane is loaded if its place minus the length is negative.
        emit_check!(self
            ; mov listed32, [list + length]
            ; vpbroadcastd more_hits, DWORD [list + length]
            ; vpsubd hits, low_places, more_hits
            ; vpsubd more_hits, high_places, more_hits
            ; vmaskmovpd hits, hits, [list + data]
            ; vmaskmovpd more_hits, more_hits, [list + data + 32]
            ; vpcmpeqq hits, hits, targets
            ; vpcmpeqq more_hits, more_hits, targets
            ; vpor hits, hits, more_hits
            ; cmp listed32, WINDOW
            ; ja =>long_list
        );
        self.asm.bind(compared, "compared");
        emit_check!(self; vtestpd hits, hits; jz =>scan);
    }

    /// The probe without AVX2. It compares the last and first entries, and those a half and a quarter of the way along.
    /// That covers every entry of a list of up to four.
    fn compare_four_places(&mut self, layout: &Layout, Detours { scan, .. }: Detours) {
        let (length, data) = (layout.class.secondary_length as i32, layout.class.secondary_data as i32);
        emit_check!(self
            ; mov listed32, [list + length]
            ; test listed32, listed32
            ; jz =>scan
            ; mov candidate, [list + listed * 8 + data - 8]
            ; cmp candidate, target
            ; cmovne candidate, [list + data]
        );
        for _ in 0..2 {
            emit_check!(self; shr listed32, 1; cmp candidate, target; cmovne candidate, [list + listed * 8 + data]);
        }
        emit_check!(self; cmp candidate, target);
        self.load_heap_base();
        emit_check!(self; jne =>scan);
    }
}

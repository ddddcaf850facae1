//! The choice of tier and tuning, as pure functions, and the refusal of impossible configurations.

use arraycopy::config::*;
use arraycopy::{Source, StubRoutines};
use std::ptr::{null, null_mut};

const MIB: usize = 1 << 20;

const EVERYTHING: Cpu = Cpu {
    vendor: Vendor::Intel,
    family: 6,
    model: 0x8F,
    x86_64: true,
    sse2: true,
    avx2: true,
    bmi2: true,
    avx512f: true,
    avx512bw: true,
    avx512vl: true,
    erms: true,
    fsrm: true,
    neon: false,
    last_level_cache: 32 << 20,
};

#[test]
fn odd_feature_sets_get_a_tier_that_they_can_run() {
    let tiers = [
        (EVERYTHING, Tier::Avx512),
        (Cpu { avx512bw: false, ..EVERYTHING }, Tier::Avx2),
        (Cpu { avx512vl: false, ..EVERYTHING }, Tier::Avx2),
        (Cpu { avx512f: false, ..EVERYTHING }, Tier::Avx2),
        (Cpu { bmi2: false, ..EVERYTHING }, Tier::Avx2),
        (Cpu { model: 0x55, ..EVERYTHING }, Tier::Avx2),
        (Cpu { model: 0x66, ..EVERYTHING }, Tier::Avx2),
        (Cpu { model: 0x55, vendor: Vendor::Amd, ..EVERYTHING }, Tier::Avx512),
        (Cpu { avx2: false, ..EVERYTHING }, Tier::Sse2),
        (Cpu { sse2: false, ..EVERYTHING }, Tier::Scalar),
        (Cpu { neon: true, ..Cpu::default() }, Tier::Neon),
        (Cpu::default(), Tier::Portable),
    ];
    tiers.into_iter().for_each(|(cpu, tier)| assert_eq!(Config::for_cpu(&cpu).tier, tier, "{cpu:?}"));
}

#[test]
#[cfg(isa = "x86_64")]
fn detection_agrees_with_std() {
    let cpu = Cpu::host();
    assert_eq!(cpu.avx2, is_x86_feature_detected!("avx2"));
    assert_eq!(cpu.bmi2, is_x86_feature_detected!("bmi2"));
    assert_eq!(cpu.avx512f, is_x86_feature_detected!("avx512f"));
    assert_eq!(cpu.avx512bw, is_x86_feature_detected!("avx512bw"));
    assert_eq!(cpu.avx512vl, is_x86_feature_detected!("avx512vl"));
    if let Ok(expected) = std::env::var("TEST_BEST_TIER") {
        assert_eq!(Tier::best().to_string(), expected);
    }
}

#[test]
fn reported_cache_sizes_are_clamped() {
    for (last_level_cache, on_amd, on_intel) in
        [(0, 16, 16), (1, 4, 4), (32 << 20, 12, 16), (4 << 30, 16, 64), (u64::MAX, 16, 64)]
    {
        let mib = |vendor| Tuning::for_cpu(&Cpu { last_level_cache, vendor, ..EVERYTHING }).non_temporal_from / MIB;
        assert_eq!([mib(Vendor::Amd), mib(Vendor::Intel)], [on_amd, on_intel]);
    }
}

#[test]
fn tuning_follows_the_family() {
    const NEVER: usize = Tuning::NEVER;
    let amd = |family| Cpu { vendor: Vendor::Amd, family, ..EVERYTHING };
    // `rep` for copies and for fills, and non-temporal fills.
    let table = [
        (EVERYTHING, (2048, 2048, 32 * MIB)),
        (Cpu { erms: false, ..EVERYTHING }, (NEVER, NEVER, 32 * MIB)),
        (Cpu { model: 0x55, fsrm: false, ..EVERYTHING }, (32 << 10, 32 << 10, NEVER)),
        (Cpu { model: 0x66, fsrm: false, ..EVERYTHING }, (32 << 10, 32 << 10, 32 * MIB)),
        (amd(25), (NEVER, NEVER, 24 * MIB)),
        (amd(26), (32 << 10, MIB, 64 * MIB)),
    ];
    for (cpu, expected) in table {
        let tuning = Tuning::for_cpu(&cpu);
        assert_eq!((tuning.rep_from, tuning.fill_rep_from, tuning.fill_non_temporal_from), expected, "{cpu:?}");
    }
}

#[test]
fn prebuilt_stubs_have_this_processors_tuning() {
    let config = Config { map_code: false, tuning: Tuning { rep_from: 1, ..Tuning::host() }, ..Config::default() };
    let routines = StubRoutines::new(config).unwrap();
    assert_eq!(routines.config().tuning == Tuning::host(), routines.tier() != Tier::Portable);
}

#[test]
fn a_tier_that_the_host_lacks_is_an_error_to_run() {
    for tier in Tier::ALL {
        let expected =
            (!Cpu::host().runs(tier)).then_some(Error::UnsupportedTier { requested: tier, best: Tier::best() });
        assert_eq!(StubRoutines::new(Config::new(tier)).err(), expected);
        assert_eq!(tier.to_string().to_uppercase().parse(), Ok(tier));
    }
}

#[test]
fn without_generated_code_barriered_and_checked_stubs_have_no_address() {
    let barrier = Barrier::CardTable(CardTable { biased_base: 0, shift: 9, dirty: 0 });
    for tier in Tier::supported() {
        for map_code in [false, true] {
            let config =
                Config { barrier, layout: Some(Layout::new(Header::full_class())), map_code, ..Config::new(tier) };
            let routines = StubRoutines::new(config).unwrap();
            for name in ["oop_arraycopy", "oop_fill_uninit", "checkcast_arraycopy", "generic_arraycopy"] {
                assert_eq!(
                    routines.address(name).is_some(),
                    routines.source() == Source::Generated,
                    "{name} on {tier}"
                );
            }
        }
    }
}

#[test]
fn an_impossible_configuration_names_its_field() {
    const WIDE: Compression = Compression { base: 0, shift: 17 };
    fn layout(config: &mut Config) -> &mut Layout {
        config.layout.insert(Layout::new(Header::full_class()))
    }
    type Spoil = fn(&mut Config);
    let mistakes: [(&str, Spoil); 14] = [
        ("references.shift", |c| c.references = References::Compressed(WIDE)),
        ("barrier.shift", |c| c.barrier = Barrier::CardTable(CardTable { biased_base: 0, shift: 2, dirty: 0 })),
        ("barrier.shift", |c| c.barrier = Barrier::CardTable(CardTable::with_shift(null_mut(), null(), 200))),
        ("barrier.marking_active_offset", |c| {
            c.barrier = Barrier::Hooks(Hooks { marking_active_offset: Some(0), ..Hooks::default() })
        }),
        ("layout.header.class_word.shift", |c| layout(c).header = Header::compact(WIDE)),
        ("layout.header.class_offset", |c| layout(c).header.class_offset = 4),
        ("layout.header.length_offset", |c| layout(c).header.length_offset = 12),
        ("layout.header.length_offset", |c| layout(c).header.length_offset = u32::MAX - 3),
        ("layout.header.size", |c| layout(c).header.size = 19),
        ("layout.header.size", |c| layout(c).header.size = u32::MAX),
        ("layout.class.element_class", |c| layout(c).class.element_class = ClassOffsets::RECORD.display + 56),
        ("layout.class.super_check_offset", |c| {
            layout(c).class.super_check_offset = ClassOffsets::RECORD.layout_helper
        }),
        ("layout.class.secondary_data", |c| layout(c).class.secondary_data = 0),
        ("layout.class.secondary_data", |c| layout(c).class.secondary_length = 16),
    ];
    for (field, spoil) in mistakes {
        let mut config = Config::default();
        spoil(&mut config);
        let message = StubRoutines::new(config).unwrap_err().to_string();
        assert!(message.starts_with(&format!("`{field}` ")), "{field}: {message}");
    }
}

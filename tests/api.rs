//! The Rust API and the registry, with or without the `jit` feature.

mod common;

use arraycopy::{BasicType, Config, Source, Stub, StubRoutines, Tier, atomic, ptr};
use std::fmt::Debug;
use std::mem::MaybeUninit;
use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::*;

fn registries() -> impl Iterator<Item = StubRoutines> {
    let configs = common::tiers()
        .into_iter()
        .flat_map(|tier| [true, false].map(|map_code| Config { map_code, ..Config::new(tier) }));
    configs.map(|config| StubRoutines::new(config).unwrap())
}

const LENGTHS: [usize; 9] = [0, 1, 2, 3, 7, 16, 33, 100, 300];

fn acts_like_std<T: Copy + PartialEq + Debug>(make: impl Fn(usize) -> T) {
    let registries: Vec<_> = registries().collect();
    for length in LENGTHS {
        let source: Vec<T> = (1..=length).map(&make).collect();
        let (blank, mut shifted) = (vec![make(0); length], source.clone());
        shifted.copy_within(..length - length / 3, length / 3);
        shifted.copy_within(length / 4.., 0);
        macro_rules! check {
            ($($call:tt)*) => {
                let mut memory = blank.clone();
                $($call)*copy(&source, &mut memory);
                assert_eq!(memory, source);
                assert_eq!($($call)*copy_uninit(&source, &mut vec![MaybeUninit::uninit(); length]), source);
                $($call)*copy_within(&mut memory, ..length - length / 3, length / 3);
                $($call)*copy_within(&mut memory, length / 4.., 0);
                assert_eq!(memory, shifted);
                $($call)*fill(&mut memory, make(201));
                assert_eq!(memory, vec![make(201); length]);
            };
        }
        check!(arraycopy::);
        for routines in &registries {
            check!(routines.);
        }
    }
}

#[test]
fn any_copy_type_works() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C, align(8))]
    struct Padded(u8, u16);
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(align(256))]
    struct OverAligned(usize);
    static TARGETS: [u8; 301] = [7; 301];

    acts_like_std(|_| ());
    acts_like_std(|n| n as u8);
    acts_like_std(|n| n as i16 * -101);
    acts_like_std(|n| n as f32 * 1.1);
    acts_like_std(|n| !(n as u64) << 7);
    acts_like_std(|n| [n as u8, 1, !n as u8]);
    acts_like_std(|n| [n as u16, 2, 3, 4]);
    acts_like_std(|n| (n as u8, n as u64, n as u32));
    acts_like_std(|n| Padded(n as u8, !n as u16));
    acts_like_std(|n| (n % 2 == 1).then_some(n as u32));
    acts_like_std(OverAligned);
    acts_like_std(|n| &TARGETS[n]);
}

#[test]
fn every_atomic_type_works() {
    macro_rules! check {
        ($($atomic:ty: $make:expr,)*) => {$(
            for length in LENGTHS {
                let (make, registries) = ($make, registries().collect::<Vec<_>>());
                let source: Vec<_> = (1..=length).map(make).collect();
                let mut shifted = source.clone();
                shifted.copy_within(..length - length / 3, length / 3);
                for routines in registries.iter().map(Some).chain([None]) {
                    let (shared, mut private): (Vec<_>, _) = ((0..length).map(|_| <$atomic>::new(make(0))).collect(), vec![make(0); length]);
                    let (from, to) = (&shared[..length - length / 3], &shared[length / 3..]);
                    routines.map_or_else(|| atomic::store(&source, &shared), |r| r.atomic_store(&source, &shared));
                    routines.map_or_else(|| atomic::copy(from, to), |r| r.atomic_copy(from, to));
                    match routines {
                        Some(routines) => routines.atomic_load(&shared, &mut private),
                        None => atomic::load(&shared, &mut private),
                    }
                    assert_eq!(private, shifted);
                    let fresh = &mut vec![MaybeUninit::uninit(); length];
                    assert!(routines.is_none_or(|routines| routines.atomic_load_uninit(&shared, fresh) == shifted));
                    routines.map_or_else(|| atomic::fill(&shared, make(201)), |r| r.atomic_fill(&shared, make(201)));
                    assert!(shared.iter().all(|element| element.load(Ordering::Relaxed) == make(201)));
                }
            }
        )*};
    }
    static TARGETS: [u8; 301] = [7; 301];
    check! {
        AtomicBool: |n: usize| n % 2 == 1,
        AtomicU8: |n| n as u8,
        AtomicI16: |n| n as i16 * -101,
        AtomicU32: |n| !(n as u32) << 3,
        AtomicI64: |n| (n as i64) << 40 | 5,
        AtomicUsize: |n: usize| !n,
        AtomicPtr<u8>: |n: usize| (&raw const TARGETS[n]).cast_mut(),
    }
}

#[test]
fn raw_pointers_work() {
    let (mut words, mut bytes) = ([1_u64, 2, 3, 4], *b"0123456789abcdef");
    let (start, first) = (words.as_mut_ptr(), bytes.as_mut_ptr());
    // SAFETY: every range is within its array, or empty.
    unsafe {
        ptr::copy(start, start.add(1), 3);
        ptr::fill(start, u64::MAX - 1, 1);
        ptr::copy_bytes(first, first.add(3), 8);
        ptr::fill_bytes(first.add(12), b'.', 4);
        ptr::copy::<u32>(std::ptr::null(), std::ptr::dangling_mut(), 0);
        ptr::fill_bytes(std::ptr::null_mut(), 0, 0);
    }
    assert_eq!((words, &bytes), ([u64::MAX - 1, 1, 2, 3], b"01201234567b...."));
}

#[test]
fn bad_arguments_panic_as_std_does_at_the_callers_line() {
    thread_local!(static FILE: std::cell::RefCell<String> = const { std::cell::RefCell::new(String::new()) });
    fn panic_of(call: impl FnOnce()) -> Option<(String, String)> {
        let payload = catch_unwind(AssertUnwindSafe(call)).err()?;
        let message =
            payload.downcast_ref::<String>().cloned().or(payload.downcast_ref::<&str>().map(|&text| text.into()));
        Some((message.unwrap(), FILE.take()))
    }
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        FILE.set(panic.location().unwrap().file().into());
        print(panic);
    }));

    let (mut dst, shared, routines) = ([0_u32; 2], [0; 2].map(AtomicU32::new), StubRoutines::global());
    let expected = panic_of(|| dst.copy_from_slice(&[1, 2, 3])).map(|(message, _)| (message, file!().to_string()));
    assert!(expected.is_some());
    assert_eq!(panic_of(|| arraycopy::copy(&[1, 2, 3], &mut dst)), expected);
    assert_eq!(panic_of(|| routines.copy(&[1, 2, 3], &mut dst)), expected);
    assert_eq!(panic_of(|| atomic::store(&[1, 2, 3], &shared)), expected);
    assert_eq!(panic_of(|| atomic::load(&[1, 2, 3].map(AtomicU32::new), &mut dst)), expected);
    assert_eq!(panic_of(|| atomic::copy(&[1, 2, 3].map(AtomicU32::new), &shared)), expected);
    assert_eq!((dst, shared.map(AtomicU32::into_inner)), ([0; 2], [0; 2]));

    let indices = [0, 1, 3, 4, usize::MAX];
    let bounds: Vec<Bound<usize>> =
        indices.into_iter().flat_map(|index| [Included(index), Excluded(index)]).chain([Unbounded]).collect();
    for range in bounds.iter().flat_map(|&start| bounds.iter().map(move |&end| (start, end))).step_by(common::stride())
    {
        for dest in indices {
            let (mut ours, mut theirs) = ([1_u16, 2, 3], [1, 2, 3]);
            let expected = panic_of(|| theirs.copy_within(range, dest)).map(|(message, _)| message);
            let (message, file) = panic_of(|| arraycopy::copy_within(&mut ours, range, dest)).unzip();
            assert_eq!(file.as_deref(), expected.as_ref().map(|_| file!()), "{range:?} to {dest}");
            // The words for other forms of range differ between std's own methods.
            if let (Included(_), Excluded(_)) = range {
                assert_eq!(message, expected, "{range:?} to {dest}");
            }
            assert_eq!(ours, theirs);
        }
    }
}

#[test]
fn every_registry_has_hotspots_names() {
    let mut names = vec!["unsafe_arraycopy".to_string(), "unsafe_setmemory".into(), "memmove".into(), "memset".into()];
    for prefix in ["", "arrayof_"] {
        for element in ["jbyte", "jshort", "jint", "jlong", "oop"] {
            for suffix in if element == "oop" { &["", "_uninit"][..] } else { &[""] } {
                names.extend(
                    ["arraycopy", "disjoint_arraycopy", "fill"].map(|what| format!("{prefix}{element}_{what}{suffix}")),
                );
            }
        }
    }
    names.sort();
    for routines in registries() {
        let mut listed: Vec<_> = routines.entries().map(|entry| entry.name).collect();
        listed.sort_unstable();
        assert_eq!(listed, names);
        for entry in routines.entries() {
            assert_eq!(routines.address(entry.name), Some(entry.address));
            assert_eq!(routines.address(entry.name.trim_start_matches("arrayof_")), Some(entry.address));
            assert_eq!(entry.size != 0, Tier::GENERATED.contains(&routines.tier()), "{entry:?}");
        }
        let is_alias = routines.address("oop_arraycopy_uninit") == Some(routines.jlong_arraycopy() as _);
        assert_eq!(is_alias, Tier::GENERATED.contains(&routines.tier()));
        assert_eq!(
            (routines.address("generic_arraycopy"), routines.address("JINT_FILL"), routines.address("")),
            (None, None, None)
        );
    }
}

#[test]
fn plain_reference_stubs_follow_the_reference_width() {
    use arraycopy::config::{Compression, References};
    let compressed = References::Compressed(Compression { base: 0, shift: 3 });
    for config in registries().map(|routines| *routines.config()) {
        for (references, expected) in
            [(References::Full, [7, 7, 7, 7, 7, 7, 0, 0]), (compressed, [7, 7, 7, 0, 0, 0, 0, 0])]
        {
            let (routines, mut memory) = (StubRoutines::new(Config { references, ..config }).unwrap(), [0_u64; 4]);
            let (start, width, context) =
                (memory.as_mut_ptr().cast::<u8>(), references.element().bytes(), std::ptr::null_mut());
            // SAFETY: three slots of either width fit, and so do eight `u32`.
            let found = unsafe {
                routines.oop_fill().unwrap()(start, 7 << 32 | 7, 2, context);
                routines.oop_arraycopy().unwrap()(start, start.add(width), 2, context);
                start.cast::<[u32; 8]>().read()
            };
            assert_eq!(found, expected, "{config:?}");
        }
    }
}

#[test]
fn selectors_follow_hotspots_table() {
    use BasicType::*;
    let routines = StubRoutines::global();
    let table = [
        (Boolean, "jbyte"),
        (Byte, "jbyte"),
        (Char, "jshort"),
        (Short, "jshort"),
        (Int, "jint"),
        (Float, "jint"),
        (Long, "jlong"),
        (Double, "jlong"),
        (Object, "oop"),
    ];
    for (elements, stem) in table {
        for flags in 0..8 {
            let [aligned, disjoint, uninit] = [1, 2, 4].map(|bit| flags & bit != 0);
            let word = |wanted, word| if wanted { word } else { "" };
            let (prefix, suffix) = (word(aligned, "arrayof_"), word(uninit && elements == Object, "_uninit"));
            let copy = routines.select_arraycopy_function(elements, aligned, disjoint, uninit).unwrap();
            assert_eq!(copy.name, format!("{prefix}{stem}{}_arraycopy{suffix}", word(disjoint, "_disjoint")));
            assert_eq!(routines.address(copy.name), Some(copy.address));
            assert_eq!(routines.select_fill_function(elements, aligned).unwrap().name, format!("{prefix}{stem}_fill"));
        }
    }
    assert!(Stub::ALL.iter().all(|&stub| Stub::of(stub.kind()) == stub));
}

#[test]
fn the_global_registry_is_on_the_best_tier() {
    let routines = StubRoutines::global();
    assert_eq!(StubRoutines::init(Default::default()).err(), Some(arraycopy::Error::AlreadyInitialized));
    if std::env::var_os("ARRAYCOPY_TIER").is_none() {
        assert_eq!(routines.tier(), if cfg!(sanitized) { Tier::Portable } else { Tier::best() });
    }
    let generates =
        cfg!(all(feature = "jit", not(target_vendor = "apple"))) && Tier::GENERATED.contains(&routines.tier());
    assert_eq!(routines.source() == Source::Generated, generates);
    assert_eq!(routines.source() == Source::Portable, routines.tier() == Tier::Portable);
}

/// The compiler sees these lengths, so each takes its own path through the size classes.
#[test]
fn constant_lengths_and_racy_values_are_right() {
    fn check<const N: usize>() {
        let source: [u8; N] = std::array::from_fn(|index| (index % 255) as u8 + 1);
        let (mut plain, shared) = ([0; N], [0; N].map(AtomicU8::new));
        arraycopy::copy(&source, &mut plain);
        atomic::store(&plain, &shared);
        assert_eq!(atomic::load_uninit(&shared, &mut [MaybeUninit::uninit(); N]), source);
        assert_eq!(arraycopy::copy_uninit(&source, &mut [MaybeUninit::uninit(); N]), source);
        for offset in 0..8 {
            let mut memory = [0_u8; 320];
            let at = memory[offset..].as_mut_ptr().cast::<[u8; N]>();
            // SAFETY: the value fits, and nothing races.
            unsafe {
                ptr::write_racy(at, MaybeUninit::new(source));
                assert_eq!(ptr::read_racy(at).assume_init(), source);
            }
            assert_eq!(memory.iter().filter(|&&byte| byte != 0).count(), N);
        }
    }
    macro_rules! check { ($($n:literal)*) => { $(check::<$n>();)* }; }
    check!(0 1 2 3 4 5 7 8 9 12 15 16 17 24 31 32 33 48 63 64 65 200 256 300);
}

/// The compiler folds these, so they do not run the code that a varying length does.
#[test]
fn constant_fills_store_just_their_range() {
    fn check<const N: usize>() {
        let mut bytes = [0_u8; 140];
        arraycopy::fill(&mut bytes[3..3 + N], std::hint::black_box(7));
        assert_eq!(bytes, std::array::from_fn(|at| if (3..3 + N).contains(&at) { 7 } else { 0 }), "{N} bytes");
        let shorts = [0; 140].map(AtomicU16::new);
        atomic::fill(&shorts[3..3 + N], 0x0102);
        assert_eq!(
            shorts.map(AtomicU16::into_inner),
            bytes.map(|byte| if byte == 7 { 0x0102 } else { 0 }),
            "{N} shorts"
        );
    }
    macro_rules! check { ($($n:literal)*) => { $(check::<$n>();)* }; }
    check!(0 1 2 3 4 7 8 15 16 17 24 31 32 33 47 48 63 64 65 96 127 128 129);
}

#[test]
fn racy_values_may_have_padding_pointers_and_destructors() {
    let mut place = MaybeUninit::<(u8, Box<u32>, u16)>::uninit();
    // SAFETY: nothing races, and the value is moved in once and out once.
    let value = unsafe {
        ptr::write_racy(place.as_mut_ptr(), MaybeUninit::new((1, Box::new(2), 3)));
        ptr::read_racy(place.as_ptr()).assume_init()
    };
    assert_eq!(value, (1, Box::new(2), 3));
}

#[test]
#[cfg(feature = "portable-atomic")]
fn portable_atomics_work() {
    let floats = [0.0; 20].map(portable_atomic::AtomicF32::new);
    atomic::fill(&floats[1..], 1.5);
    atomic::copy(&floats[..10], &floats[10..]);
    assert_eq!(floats.map(|float| float.into_inner())[9..12], [1.5, 0.0, 1.5]);
    let (words, mut private) = ([7, 8].map(portable_atomic::AtomicU64::new), [0; 2]);
    atomic::load(&words, &mut private);
    assert_eq!(private, [7, 8]);
}

#[test]
fn every_registry_copies_and_fills_references_under_its_barrier() {
    use arraycopy::config::{Barrier, CardTable, Compression, Destination, Hooks, References};
    type Log = Vec<(&'static str, bool, usize, u32)>;
    /// Logs whether there is a source, the count, and the first slot's value.
    unsafe extern "C" fn hook<const PRE: bool>(log: *mut std::ffi::c_void, from: *const u8, to: *mut u8, count: usize) {
        // SAFETY: the context is a log, and there is a slot.
        unsafe { (*log.cast::<Log>()).push((if PRE { "pre" } else { "post" }, !from.is_null(), count, *to.cast())) }
    }
    #[repr(align(512))]
    struct Cards([u32; 512]);

    let compressed = References::Compressed(Compression { base: 0, shift: 3 });
    for config in registries().map(|routines| *routines.config()) {
        for references in [References::Full, compressed] {
            let (mut memory, mut cards, mut log) = (Cards([0; 512]), [0xFF_u8; 4], Log::new());
            let (start, context, width) =
                (memory.0.as_mut_ptr().cast::<u8>(), (&raw mut log).cast(), references.element().bytes());
            let hooks = Hooks { pre: Some(hook::<true>), post: Some(hook::<false>), marking_active_offset: None };
            let [marking, hooked] =
                [Barrier::CardTable(CardTable::new(cards.as_mut_ptr(), start)), Barrier::Hooks(hooks)]
                    .map(|barrier| StubRoutines::new(Config { barrier, references, ..config }).unwrap());
            // SAFETY: every range is within `memory`, which the table covers.
            unsafe {
                marking.fill_references(start.add(512 - width), 7 << 32 | 7, 2, Destination::Initialized, context);
                marking.copy_references(start, start.add(1024), 0, Destination::Initialized, context);
                marking.copy_references(start.add(512), start.add(1536), 1, Destination::Initialized, context);
                hooked.copy_references(start.add(512), start, 2, Destination::Initialized, context);
                hooked.copy_references(start, start.add(width), 2, Destination::Uninitialized, context);
                hooked.fill_references(start, 9 << 32 | 9, 1, Destination::Initialized, context);
                hooked.fill_references(start, 9, 0, Destination::Initialized, context);
            }
            let calls = [
                ("pre", true, 2, 0),
                ("post", true, 2, 7),
                ("post", true, 2, 7),
                ("pre", false, 1, 7),
                ("post", false, 1, 9),
            ];
            assert_eq!((cards, &log[..]), ([0, 0, 0xFF, 0], &calls[..]), "{config:?}");
            let slots = |at: usize| [0, 1, 2].map(|slot| memory.0[(at + slot * width) / 4]);
            assert_eq!([slots(0), slots(1536)], [[9, 7, 0], [7, 0, 0]], "{config:?}");
        }
    }
}

#[test]
fn references_run_the_pre_hook_only_while_marking() {
    use arraycopy::config::{Barrier, Destination, Hooks};
    /// Whether marking is active is the middle byte. The first counts the calls of `pre`, and the last those of `post`.
    type Thread = [u8; 3];
    unsafe extern "C" fn count<const AT: usize>(thread: *mut std::ffi::c_void, _: *const u8, _: *mut u8, _: usize) {
        // SAFETY: the context is a `Thread`.
        unsafe { (*thread.cast::<Thread>())[AT] += 1 }
    }
    let barrier =
        Barrier::Hooks(Hooks { pre: Some(count::<0>), marking_active_offset: Some(1), post: Some(count::<2>) });
    let references = arraycopy::config::References::Compressed(arraycopy::config::Compression { base: 0, shift: 3 });
    for config in registries().map(|routines| *routines.config()) {
        let routines = StubRoutines::new(Config { barrier, references, ..config }).unwrap();
        for (marking, expected) in [(0, [0, 0, 2]), (1, [2, 1, 2])] {
            let (mut slots, mut thread): (_, Thread) = ([0_u32; 4], [0, marking, 0]);
            let (start, context) = (slots.as_mut_ptr().cast::<u8>(), (&raw mut thread).cast());
            // SAFETY: every range is within `slots`, and the hooks take a `Thread`.
            unsafe {
                routines.fill_references(start, 7, 2, Destination::Initialized, context);
                routines.copy_references(start, start.add(4), 3, Destination::Initialized, context);
            }
            assert_eq!((slots, thread), ([7, 7, 7, 0], expected), "{config:?}");
        }
    }
}

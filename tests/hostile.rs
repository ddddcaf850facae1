//! Processes that restrict executable memory, fork, crash or are profiled. A first copy at a bad moment
//! is tested by `tests/consumers/hosts/src/bin/first_copy.rs`.

#![cfg(all(isa = "x86_64", target_os = "linux"))]

#[path = "common/child.rs"]
mod child;
mod common;

use arraycopy::stub_routines::{NotGenerated, TierReason};
use arraycopy::{Config, Options, Source, StubRoutines, Tier, Tuning};
use seccompiler::{SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::os::unix::process::ExitStatusExt;
use std::sync::Barrier;
use std::sync::atomic::AtomicU32;

thread_local! {
    /// Runs at each allocation of this thread.
    static ON_ALLOCATION: Cell<Option<fn()>> = const { Cell::new(None) };
}

struct Hooked;

// SAFETY: every block comes from `System` and goes back to it, so this allocator keeps the promises that `System` does.
unsafe impl GlobalAlloc for Hooked {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ON_ALLOCATION.get().inspect(|hook| hook());
        // SAFETY: the caller guarantees a layout that is not empty, which is all that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller guarantees that `alloc` returned `block` for this layout, so it came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Hooked = Hooked;

/// Checks short and long copies. It allocates nothing, so the allocator may call it.
fn copies_work() {
    let (source, mut private, shared) = (std::array::from_fn(|n| n as u32), [0; 300], [0; 300].map(AtomicU32::new));
    for length in [0, 1, 5, 30, 300] {
        arraycopy::copy(&source[..length], &mut private[..length]);
        arraycopy::atomic::store(&private[..length], &shared[..length]);
        arraycopy::fill(&mut private[..length], 7);
        assert!(private[..length].iter().all(|&value| value == 7));
        arraycopy::atomic::load(&shared[..length], &mut private[..length]);
    }
    assert_eq!(private, source);
}

/// Answers `action` to each of this thread's `calls` whose argument at `index` has all of `bits` set.
fn filter_calls(calls: &[i64], index: u8, bits: i32, action: SeccompAction) {
    let bits = bits as u64;
    let asks = || SeccompCondition::new(index, SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(bits), bits).unwrap();
    let rules = calls.iter().map(|&call| (call, vec![SeccompRule::new(vec![asks()]).unwrap()])).collect();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, action, seccompiler::TargetArch::x86_64).unwrap();
    seccompiler::apply_filter(&seccompiler::BpfProgram::try_from(filter).unwrap()).unwrap();
}

/// Answers `action` to this thread's every request for executable memory.
fn on_prot_exec(action: SeccompAction) {
    filter_calls(&[libc::SYS_mmap, libc::SYS_mprotect], 2, libc::PROT_EXEC, action);
}

fn forbid_write_then_execute() -> bool {
    // SAFETY: it takes integers, and only restricts this process.
    let forbidden =
        unsafe { libc::prctl(libc::PR_SET_MDWE, libc::PR_MDWE_REFUSE_EXEC_GAIN as u64, 0_u64, 0_u64, 0_u64) } == 0;
    if !forbidden {
        common::skip("PR_SET_MDWE needs Linux 6.3");
    }
    forbidden
}

fn maps() -> String {
    std::fs::read_to_string("/proc/self/maps").unwrap()
}

/// The line of `/proc/self/maps` for the global stubs.
fn mapping_of_stubs() -> String {
    let address = StubRoutines::global().address("memmove").unwrap().addr();
    let holds = |line: &&str| {
        let mut edges = line.split(['-', ' ']).map(|edge| usize::from_str_radix(edge, 16).unwrap());
        (edges.next().unwrap()..edges.next().unwrap()).contains(&address)
    };
    maps().lines().find(holds).unwrap().into()
}

#[test]
fn generated_code_is_not_writable_and_lies_near_the_program() {
    child::pass(|| {
        assert!(mapping_of_stubs().contains(" r-xp "), "{}", mapping_of_stubs());
        let (stub, program) =
            (StubRoutines::global().address("memset").unwrap().addr(), copies_work as *const () as usize);
        assert!(stub.abs_diff(program) < 2 << 30 || program < 1 << 32);
    });
}

#[test]
fn generated_code_runs_where_write_then_execute_is_forbidden() {
    child::pass(|| {
        if forbid_write_then_execute() {
            copies_work();
            assert_eq!(StubRoutines::global().source(), Source::Generated);
            assert!(mapping_of_stubs().contains(" r-xs ") && mapping_of_stubs().contains("memfd:arraycopy"));
        }
    });
}

#[test]
fn generated_code_runs_where_linux_before_5_1_forbids_write_then_execute() {
    child::pass(|| {
        let refuse = |call, index, bits, error| filter_calls(&[call], index, bits, SeccompAction::Errno(error as u32));
        // This is systemd's `MemoryDenyWriteExecute` on such a kernel, which lacks one seal against writes, and refuses
        // a shared mapping under the other.
        refuse(libc::SYS_mprotect, 2, libc::PROT_EXEC, libc::EPERM);
        refuse(libc::SYS_fcntl, 2, libc::F_SEAL_FUTURE_WRITE, libc::EINVAL);
        refuse(libc::SYS_mmap, 3, libc::MAP_SHARED, libc::EPERM);
        assert_eq!(StubRoutines::global().source(), Source::Generated);
        assert!(mapping_of_stubs().contains(" r-xp ") && mapping_of_stubs().contains("memfd:arraycopy"));
        copies_work();
    });
}

#[test]
fn prebuilt_stubs_serve_where_executable_memory_is_refused() {
    child::pass(|| {
        on_prot_exec(SeccompAction::Errno(libc::EPERM as u32));
        copies_work();
        let routines = StubRoutines::global();
        assert_eq!(
            (routines.source(), routines.tier()),
            (Source::Prebuilt(NotGenerated::Refused { os_error: libc::EPERM }), Tier::best())
        );
        assert_eq!(routines.source().to_string(), "prebuilt, because executable memory was refused (os error 1)");
    });
}

#[test]
fn copies_and_init_can_avoid_the_attempt_that_a_filter_would_kill() {
    let outputs = child::run_each(&["init", "control"], |variant| {
        on_prot_exec(SeccompAction::KillProcess);
        copies_work();
        if variant == "init" {
            StubRoutines::init(Options { map_code: false, ..Options::default() }).unwrap();
        }
        copies_work();
        assert_eq!(StubRoutines::global().source(), Source::Prebuilt(NotGenerated::Forbidden));
        let mut heap = arraycopy::heap::Heap::new(4096).unwrap();
        let ints = heap.new_array_from(&[1, 2]).unwrap();
        heap.arraycopy(ints, 0, ints, 1, 1).unwrap();
        println!("survived with {}", heap.get::<i32>(ints, 1).unwrap());
    });
    assert!(String::from_utf8_lossy(&outputs[0].stdout).contains("survived with 1"), "{:?}", outputs[0]);
    assert_eq!(outputs[1].status.signal(), Some(libc::SIGSYS));
}

#[test]
fn the_environment_caps_the_tier() {
    child::pass_each(&["=SSE2", "=Portable", "= scalar ", "=avx512", "=avx3", "="], |variant| {
        let expected = match variant {
            "=SSE2" if Tier::best() > Tier::Sse2 => (Tier::Sse2, TierReason::CappedByEnvironment),
            "=Portable" => (Tier::Portable, TierReason::CappedByEnvironment),
            "= scalar " => (Tier::Scalar, TierReason::CappedByEnvironment),
            "=avx3" => (Tier::Portable, TierReason::UnknownInEnvironment),
            _ => (Tier::best(), TierReason::Best),
        };
        copies_work();
        assert_eq!((StubRoutines::global().tier(), StubRoutines::global().tier_reason()), expected);
    });
}

#[test]
fn init_caps_the_tier_and_sets_the_tuning() {
    child::pass_each(&["=avx2", "=portable"], |variant| {
        copies_work();
        let tuning = Tuning { non_temporal_from: 0, ..Tuning::CAUTIOUS };
        let routines =
            StubRoutines::init(Options { max_tier: Tier::Scalar, tuning: Some(tuning), map_code: true }).unwrap();
        let expected = if variant == "=avx2" {
            (Tier::Scalar, TierReason::CappedByInit)
        } else {
            (Tier::Portable, TierReason::CappedByEnvironment)
        };
        assert_eq!(((routines.tier(), routines.tier_reason()), routines.config().tuning), (expected, tuning));
        assert!(std::ptr::eq(routines, StubRoutines::global()));
        copies_work();
    });
}

#[test]
fn many_threads_make_the_first_copy_and_the_registry_at_once() {
    child::pass_each(&[""; 10], |_| {
        let start = Barrier::new(16);
        let first_use = || {
            start.wait();
            copies_work();
            let routines = StubRoutines::global();
            copies_work();
            (routines.source(), std::ptr::from_ref(routines).addr())
        };
        let found =
            std::thread::scope(|scope| [(); 16].map(|()| scope.spawn(first_use)).map(|thread| thread.join().unwrap()));
        assert_eq!(found, [(Source::Generated, found[0].1); 16]);
    });
}

#[test]
fn the_allocator_may_copy_and_ask_for_the_registry() {
    child::pass(|| {
        ON_ALLOCATION.set(Some(|| {
            ON_ALLOCATION.set(None);
            copies_work();
            StubRoutines::init(Options { max_tier: Tier::Sse2, ..Options::default() }).unwrap();
        }));
        // The inner call finishes first, so it wins.
        assert_eq!(StubRoutines::global().tier(), Tier::Sse2);
        copies_work();
    });
}

#[test]
fn a_file_size_limit_gives_the_prebuilt_stubs_and_no_signal() {
    child::pass(|| {
        if forbid_write_then_execute() {
            // SAFETY: it only restricts this process.
            assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) }, 0);
            assert_eq!(
                StubRoutines::global().source(),
                Source::Prebuilt(NotGenerated::Refused { os_error: libc::EFBIG })
            );
            copies_work();
        }
    });
}

#[test]
fn a_child_is_forked_during_generation() {
    static MEET: Barrier = Barrier::new(2);
    child::pass(|| {
        let generator = std::thread::spawn(|| {
            ON_ALLOCATION.set(Some(|| {
                ON_ALLOCATION.set(None);
                MEET.wait();
                MEET.wait();
            }));
            StubRoutines::init(Options { max_tier: Tier::Sse2, ..Options::default() }).unwrap().source()
        });
        MEET.wait();
        // Generation is stuck, and a copy does not wait for it.
        copies_work();
        child::fork_and_wait(|| {
            copies_work();
            assert_eq!(StubRoutines::global().source(), Source::Generated);
            copies_work();
        });
        MEET.wait();
        assert_eq!(generator.join().unwrap(), Source::Generated);
    });
}

#[test]
fn ten_thousand_registries_leak_nothing() {
    child::pass_each(&["anonymous", "memfd"], |variant| {
        if variant == "memfd" && !forbid_write_then_execute() {
            return;
        }
        let resources = || (maps().lines().count(), std::fs::read_dir("/proc/self/fd").unwrap().count());
        let config = Config::default();
        let make = || StubRoutines::new(config).ok().filter(|routines| routines.source() == Source::Generated).unwrap();
        drop(make());
        let before = resources();
        let kept = make();
        assert_ne!(resources(), before, "a live registry is not seen");
        drop(kept);
        (0..10_000).for_each(|_| make().fill(&mut [0; 4], 1));
        assert_eq!(resources(), before);
    });
}

#[test]
fn a_backtrace_in_a_hook_does_not_crash() {
    use arraycopy::config::{Barrier, Hooks};
    unsafe extern "C" fn tracing_hook(context: *mut std::ffi::c_void, _: *const u8, _: *mut u8, _: usize) {
        // SAFETY: the context is the string below.
        unsafe { *context.cast::<String>() = std::backtrace::Backtrace::force_capture().to_string() };
    }
    let barrier = Barrier::Hooks(Hooks { post: Some(tracing_hook), ..Hooks::default() });
    let routines = StubRoutines::new(Config { barrier, ..Config::default() }).unwrap();
    let (mut slot, mut trace) = (1_u64, String::new());
    // SAFETY: the stub fills one slot, which is `slot`, and the context is the `String` that the hook expects.
    unsafe { routines.oop_fill().unwrap()((&raw mut slot).cast(), 0, 1, (&raw mut trace).cast()) };
    assert!(trace.contains("tracing_hook") && trace.trim_end().ends_with("<unknown>"), "{trace}");
}

#[test]
fn a_backtrace_passes_through_a_stub_that_crashes() {
    extern "C" fn print_and_exit(_: i32) {
        println!("{}", std::backtrace::Backtrace::force_capture());
        // SAFETY: it ends the process.
        unsafe { libc::_exit(0) }
    }
    #[inline(never)]
    fn caller_of_the_stub() {
        // SAFETY: the pointers dangle on purpose. The first access faults, and the handler ends this child.
        unsafe {
            arraycopy::ptr::copy::<u32>(std::ptr::dangling(), std::ptr::dangling_mut(), std::hint::black_box(100))
        };
        std::hint::black_box(());
    }
    let variants = ["prebuilt", "generated"];
    let outputs = child::run_each(&variants, |variant| {
        if variant == "generated" {
            assert_eq!(StubRoutines::global().source(), Source::Generated);
        }
        // SAFETY: the handler never returns.
        unsafe { libc::signal(libc::SIGSEGV, print_and_exit as *const () as usize) };
        copies_work();
        caller_of_the_stub();
    });
    for (output, variant) in outputs.iter().zip(variants) {
        let trace = String::from_utf8_lossy(&output.stdout);
        assert!(trace.contains("caller_of_the_stub") && trace.contains("run_each"), "{variant}: {trace}");
        assert_eq!(trace.contains("_jint_arraycopy"), variant == "prebuilt", "{trace}");
    }
}

#[test]
fn the_perf_map_must_be_a_plain_file_of_our_own() {
    child::pass_each(&["fifo", "symbolic link", "hard link", "foreign"], |variant| {
        let (path, other) =
            (format!("/tmp/perf-{}.map", std::process::id()), tempfile::NamedTempFile::new_in("/tmp").unwrap());
        match variant {
            // SAFETY: the path is a C string.
            "fifo" => assert_eq!(unsafe { libc::mkfifo(format!("{path}\0").as_ptr().cast(), 0o600) }, 0),
            "symbolic link" => std::os::unix::fs::symlink(&other, &path).unwrap(),
            "hard link" => std::fs::hard_link(&other, &path).unwrap(),
            _ if std::os::unix::fs::chown(&other, Some(65534), None).is_ok() => std::fs::rename(&other, &path).unwrap(),
            _ => return common::skip("only root can give a file away"),
        }
        let (result, written) = (StubRoutines::global().write_perf_map(), other.as_file().metadata().unwrap().len());
        std::fs::remove_file(&path).unwrap();
        assert!(result.is_err() && written == 0, "{result:?}");
    });
}

#[test]
fn the_perf_map_names_each_stub() {
    child::pass(|| {
        let routines = StubRoutines::global();
        let path = routines.write_perf_map().unwrap();
        let map = std::fs::read_to_string(&path).unwrap();
        std::fs::remove_file(path).unwrap();
        let fill = routines.entries().find(|entry| entry.name == "jint_fill").unwrap();
        assert!(
            map.lines().any(|line| line == format!("{:x} {:x} jint_fill", fill.address.addr(), fill.size)),
            "{map}"
        );
        assert_eq!(map.lines().count(), 16);
    });
}

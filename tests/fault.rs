//! Fault recovery, and that every other fault behaves as it would without it.

#![cfg(all(isa = "x86_64", target_os = "linux"))]

#[path = "common/child.rs"]
mod child;
mod common;

use arraycopy::fault::{Error, install_handler, try_copy, try_fill};
use arraycopy::{Options, StubRoutines, Tier, Tuning};
use std::os::unix::process::ExitStatusExt;
use std::process::Output;
use std::ptr::without_provenance_mut;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const HALF: usize = 16 << 10;
const UNMAPPED: *mut u8 = without_provenance_mut(64);

/// The start of a mapping whose second half raises `signal`.
fn half_gone(signal: i32) -> *mut u8 {
    let file = tempfile::tempfile().unwrap();
    file.set_len(2 * HALF as u64).unwrap();
    let start = Box::leak(Box::new(memmap2::MmapRaw::map_raw(&file).unwrap())).as_mut_ptr();
    match signal {
        libc::SIGBUS => file.set_len(HALF as u64).unwrap(),
        // SAFETY: the pages are this mapping's. Unmapping them would let another thread's mapping take their place.
        _ => assert_eq!(unsafe { libc::mprotect(start.add(HALF).cast(), HALF, libc::PROT_NONE) }, 0),
    }
    start
}

fn recovers_at_every_size(signal: i32) {
    let (start, mut private) = (half_gone(signal), vec![5_u8; HALF]);
    let (edge, other) = (start.wrapping_add(HALF), private.as_mut_ptr());
    for bytes in (1..600).chain([1000, 2000, 2001, 4000, 4096, 9000]).step_by(common::stride()) {
        for present in [0, bytes / 2, bytes - 1] {
            let at = edge.wrapping_sub(present);
            let (fresh, at_edge) = (bytes as u8 | 1, Err(Error::Fault { address: edge.addr() }));
            // SAFETY: each page is this thread's own, or faults.
            unsafe {
                let done =
                    |start: *mut u8| std::slice::from_raw_parts(start, present).iter().all(|&byte| byte == fresh);
                let clear = |start: *mut u8| start.write_bytes(0, present);
                clear(at);
                assert_eq!((try_fill(at, fresh, bytes), done(at)), (at_edge, true), "fill of {bytes} at {at:p}");
                clear(other);
                assert_eq!((try_copy(at, other, bytes), done(other)), (at_edge, true), "read of {bytes} at {at:p}");
                clear(at);
                assert_eq!((try_copy(other, at, bytes), done(at)), (at_edge, true), "write of {bytes} at {at:p}");
                // These overlap, one each way.
                for result in [try_copy(at.sub(8), at, bytes), try_copy(at, at.sub(8), bytes)] {
                    let gone = edge.addr()..at.addr() + bytes;
                    assert!(
                        matches!(result, Err(Error::Fault { address }) if gone.contains(&address)),
                        "{bytes} bytes at {at:p}: {result:x?}"
                    );
                }
            }
        }
        // SAFETY: the ranges end at the edge, and in `private`.
        unsafe {
            assert_eq!(try_fill(edge.sub(bytes), bytes as u8, bytes), Ok(()));
            assert_eq!(try_copy(edge.sub(bytes), other, bytes), Ok(()));
            assert!(std::slice::from_raw_parts(other, bytes).iter().all(|&byte| byte == bytes as u8));
        }
    }
}

#[test]
fn a_fault_is_an_error_on_every_path_and_thread() {
    let variants: Vec<String> = common::generated_tiers()
        .iter()
        .flat_map(|tier| [format!("{tier} generated"), format!("{tier} prebuilt")])
        .collect();
    child::pass_each(&variants, |variant| {
        let (tier, source) = variant.split_once(' ').unwrap();
        let tuning = Some(Tuning {
            rep_from: 1500,
            non_temporal_from: 2001,
            fill_rep_from: 1500,
            fill_non_temporal_from: 4002,
            ..Tuning::CAUTIOUS
        });
        // Recovery holds before the start-up step, and after it.
        assert_eq!(install_handler(), Ok(()));
        // SAFETY: nothing is mapped there.
        assert_eq!(unsafe { try_fill(UNMAPPED, 0, 1) }, Err(Error::Fault { address: 64 }));
        StubRoutines::init(Options { max_tier: tier.parse().unwrap(), tuning, map_code: source == "generated" })
            .unwrap();
        assert_eq!(install_handler(), Ok(()));
        std::thread::scope(|scope| {
            scope.spawn(|| recovers_at_every_size(libc::SIGBUS));
            scope.spawn(|| recovers_at_every_size(libc::SIGSEGV));
        });
        // SAFETY: nothing is mapped at either address.
        unsafe {
            assert_eq!(try_fill(UNMAPPED, 0, 1), Err(Error::Fault { address: 64 }));
            assert_eq!(try_fill(UNMAPPED, 0, isize::MAX as usize), Err(Error::Fault { address: 64 }));
            assert_eq!(
                [try_fill(UNMAPPED, 0, usize::MAX), try_copy(UNMAPPED, UNMAPPED, 1 << 63)],
                [Err(Error::TooLong); 2]
            );
            let (wild, mut byte) = (without_provenance_mut(1 << 62), 0);
            assert_eq!(
                [try_fill(wild, 0, 1), try_copy(wild, &mut byte, 1), try_copy(&byte, wild, 1)],
                [Err(Error::Fault { address: 1 << 62 }); 3]
            );
        }
    });
}

#[test]
fn without_recovery_no_memory_is_touched() {
    child::pass_each(&["", "=portable"], |_| {
        let mut byte = 1;
        // SAFETY: `byte` is a local, and nothing is mapped at the other address.
        let mut attempt = || unsafe { [try_fill(&mut byte, 0, 1), try_copy(UNMAPPED, &mut byte, 1)] };
        assert_eq!(attempt(), [Err(Error::NoHandler); 2]);
        if StubRoutines::global().tier() == Tier::Portable {
            assert_eq!((install_handler(), attempt()), (Err(Error::PortableTier), [Err(Error::PortableTier); 2]));
        }
        assert_eq!(byte, 1);
    });
}

#[test]
fn a_read_only_page_faults_at_the_destination() {
    child::pass(|| {
        install_handler().unwrap();
        let page = memmap2::MmapMut::map_anon(4096).unwrap().make_read_only().unwrap();
        for (from, to) in [(0, 100), (200, 100)].map(|(from, to)| (page[from..].as_ptr(), page[to..].as_ptr())) {
            // SAFETY: the source is readable, and every store faults.
            assert_eq!(unsafe { try_copy(from, to.cast_mut(), 8) }, Err(Error::Fault { address: to.addr() }));
        }
    });
}

#[test]
fn a_later_init_to_portable_ends_recovery_and_touches_nothing() {
    child::pass(|| {
        install_handler().unwrap();
        StubRoutines::init(Options { max_tier: Tier::Portable, ..Options::default() }).unwrap();
        // SAFETY: nothing is mapped there.
        assert_eq!(unsafe { try_fill(UNMAPPED, 0, 1) }, Err(Error::PortableTier));
    });
}

/// # Safety
/// `sa_sigaction` is `SIG_DFL`, `SIG_IGN`, or a function with the signature that `sa_flags` calls for.
unsafe fn set_action(signal: i32, sa_sigaction: usize, sa_flags: i32, masked: Option<i32>) {
    // SAFETY: the caller guarantees that the handler suits the flags, and all zeros is an empty set.
    unsafe {
        let mut action = libc::sigaction { sa_sigaction, sa_flags, ..std::mem::zeroed() };
        masked.inspect(|&masked| _ = libc::sigaddset(&mut action.sa_mask, masked));
        assert_eq!(libc::sigaction(signal, &action, std::ptr::null_mut()), 0);
    }
}

#[test]
fn another_signal_does_not_nest_on_the_alternate_stack() {
    static TICKS: AtomicUsize = AtomicUsize::new(0);
    extern "C" fn tick(_: i32) {
        // More than is left of Rust's alternate stack, whatever the size of this processor's signal frames.
        std::hint::black_box(&mut [0_u8; 16 << 10]);
        TICKS.fetch_add(1, Relaxed);
    }
    child::pass(|| {
        install_handler().unwrap();
        // SAFETY: `tick` takes one argument, as a handler without `SA_SIGINFO` does. The signalled thread outlives the
        // scope, and nothing is mapped at the address.
        unsafe {
            set_action(libc::SIGUSR1, tick as *const () as usize, 0, None);
            let (faulting, ticks) = (libc::pthread_self(), 3000 / common::stride());
            std::thread::scope(|scope| {
                scope.spawn(|| {
                    while TICKS.load(Relaxed) < ticks {
                        libc::pthread_kill(faulting, libc::SIGUSR1);
                        std::thread::sleep(std::time::Duration::from_micros(50));
                    }
                });
                while TICKS.load(Relaxed) < ticks {
                    assert_eq!(try_fill(UNMAPPED, 0, 1), Err(Error::Fault { address: 64 }));
                }
            });
        }
    });
}

#[test]
fn a_chained_handler_gets_its_own_mask() {
    /// Exits with a bit for each of these that is blocked.
    const WATCHED: [i32; 4] = [libc::SIGSEGV, libc::SIGUSR1, libc::SIGUSR2, libc::SIGTERM];
    extern "C" fn report(_: i32) {
        // SAFETY: these calls are signal-safe, and the pointers are to a set.
        unsafe {
            let mut mask = std::mem::zeroed();
            libc::pthread_sigmask(libc::SIG_BLOCK, std::ptr::null(), &mut mask);
            libc::_exit((0..).zip(WATCHED).map(|(bit, signal)| libc::sigismember(&mask, signal) << bit).sum());
        }
    }
    let outputs = child::run_each(&["plain", "nodefer"], |variant| {
        // SAFETY: `report` takes one argument, as a handler without `SA_SIGINFO` does. The write is meant to fault, and
        // `report` then ends this child.
        unsafe {
            set_action(
                libc::SIGSEGV,
                report as *const () as usize,
                if variant == "plain" { 0 } else { libc::SA_NODEFER },
                Some(libc::SIGUSR1),
            );
            install_handler().unwrap();
            let mut blocked = std::mem::zeroed();
            libc::sigaddset(&mut blocked, libc::SIGUSR2);
            libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, std::ptr::null_mut());
            UNMAPPED.write_volatile(0);
        }
    });
    assert_eq!([outputs[0].status.code(), outputs[1].status.code()], [Some(0b0111), Some(0b0110)]);
}

/// Sends this thread `SIGBUS` with a `code` that only the kernel normally gives.
fn queue_bus_error(code: i32) {
    // SAFETY: the call reads the structure, for which all zeros is valid.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        (info.si_signo, info.si_code) = (libc::SIGBUS, code);
        assert_eq!(libc::syscall(libc::SYS_rt_tgsigqueueinfo, libc::getpid(), libc::gettid(), libc::SIGBUS, &info), 0);
    }
}

fn overflow() -> u64 {
    let mut frame = std::hint::black_box([0_u8; 24]);
    // An empty fill uses scratch memory below the stack pointer, so the overflow may happen inside the stub.
    // SAFETY: an empty range is valid at any address.
    unsafe { _ = try_fill(frame.as_mut_ptr(), 1, 0) };
    if std::hint::black_box(true) { overflow() + u64::from(std::hint::black_box(frame)[0]) } else { 0 }
}

extern "C" fn earlier_handler(_: i32) {
    // SAFETY: `write` is signal-safe.
    unsafe { libc::write(2, c"earlier handler\n".as_ptr().cast(), 16) };
}

unsafe extern "C" fn earlier_handler_with_info(_: i32, info: *mut libc::siginfo_t, _: *mut libc::c_void) {
    // SAFETY: the kernel's argument is passed on, and `_exit` is signal-safe.
    unsafe { libc::_exit((*info).si_addr().addr() as i32) }
}

#[test]
fn other_faults_end_as_they_do_without_the_handler() {
    let scenes = [
        ("rust stub", Err(libc::SIGSEGV), ""),
        ("rust bus", Err(libc::SIGBUS), ""),
        ("rust plain", Err(libc::SIGSEGV), ""),
        ("rust raise", Ok(42), ""),
        ("rust twice", Err(libc::SIGSEGV), ""),
        ("rust overflow", Err(libc::SIGABRT), "has overflowed its stack"),
        ("default stub", Err(libc::SIGSEGV), ""),
        ("default raise", Err(libc::SIGSEGV), ""),
        ("default memory", Err(libc::SIGBUS), ""),
        ("default queued", Err(libc::SIGBUS), ""),
        ("rust memory", Ok(42), ""),
        ("ignored memory", Ok(42), ""),
        ("ignored stub", Err(libc::SIGSEGV), ""),
        ("ignored raise", Ok(42), ""),
        ("once stub", Err(libc::SIGSEGV), "earlier handler"),
        ("info stub", Ok(64), ""),
    ];
    let variants: Vec<String> =
        scenes.iter().flat_map(|(scene, ..)| [format!("{scene} with"), format!("{scene} without")]).collect();
    let outputs = child::run_each(&variants, |variant| {
        let [before, event, ours] = variant.split(' ').collect::<Vec<_>>().try_into().unwrap();
        let earlier = match before {
            "default" => Some((libc::SIG_DFL, 0)),
            "ignored" => Some((libc::SIG_IGN, 0)),
            "once" => Some((earlier_handler as *const () as usize, libc::SA_RESETHAND)),
            "info" => Some((earlier_handler_with_info as *const () as usize, libc::SA_SIGINFO)),
            _ => None,
        };
        // SAFETY: only the handler with three arguments has `SA_SIGINFO`. The bad accesses are meant to fault, and each
        // ends this child before it touches any memory.
        unsafe {
            if let Some((handler, flags)) = earlier {
                [libc::SIGSEGV, libc::SIGBUS].into_iter().for_each(|signal| set_action(signal, handler, flags, None));
            }
            if ours == "with" {
                install_handler().unwrap();
                assert!(matches!(try_fill(UNMAPPED, 0, 1), Err(Error::Fault { .. })));
            }
            match event {
                "stub" => arraycopy::ptr::fill_bytes(UNMAPPED, 0, 100),
                "bus" => arraycopy::ptr::fill_bytes(half_gone(libc::SIGBUS).add(HALF), 0, 1),
                "plain" => UNMAPPED.write_volatile(0),
                "raise" => _ = libc::raise(libc::SIGSEGV),
                "memory" => queue_bus_error(libc::BUS_MCEERR_AO),
                "queued" => queue_bus_error(libc::BUS_ADRERR),
                "twice" => (0..2).for_each(|_| _ = libc::raise(libc::SIGSEGV)),
                _ => _ = overflow(),
            }
            // A process that lives on can still recover.
            for gone in [UNMAPPED, half_gone(libc::SIGBUS).add(HALF)] {
                assert!(ours == "without" || matches!(try_fill(gone, 0, 1), Err(Error::Fault { .. })));
            }
        }
    });
    for (Output { status, stderr, .. }, (variant, (_, end, text))) in
        outputs.iter().zip(variants.iter().zip(scenes.iter().flat_map(|scene| [scene; 2])))
    {
        let stderr = String::from_utf8_lossy(stderr);
        assert_eq!(status.code().ok_or_else(|| status.signal().unwrap()), *end, "{variant}: {stderr}");
        assert!(stderr.contains(text), "{variant}: {stderr}");
    }
}

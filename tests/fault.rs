//! Fault recovery, and that every other fault behaves as it would without it.

#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

#[path = "common/child.rs"]
mod child;
mod common;

use arraycopy::fault::{Error, install_handler, try_copy, try_fill};
use arraycopy::{Options, StubRoutines, Tier, Tuning};
use std::os::unix::process::ExitStatusExt;
use std::process::Output;
use std::ptr::without_provenance_mut;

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
    for bytes in (1..600).chain([1000, 2000, 2001, 4000, 4096]).step_by(common::stride()) {
        for present in [0, bytes / 2, bytes - 1] {
            let at = edge.wrapping_sub(present);
            // SAFETY: each page is this thread's own, or faults. The last two copies overlap, one each way.
            let results = unsafe {
                [
                    try_copy(at, other, bytes),
                    try_copy(other, at, bytes),
                    try_fill(at, 1, bytes),
                    try_copy(at.sub(8), at, bytes),
                    try_copy(at, at.sub(8), bytes),
                ]
            };
            for result in results {
                let gone = edge.addr()..at.addr() + bytes;
                assert!(
                    matches!(result, Err(Error::Fault { address }) if gone.contains(&address)),
                    "{bytes} bytes at {at:p}: {result:x?}"
                );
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
    child::pass_each(&variants.iter().map(String::as_str).collect::<Vec<_>>(), |variant| {
        let (tier, source) = variant.split_once(' ').unwrap();
        let tuning = Some(Tuning { rep_from: 1500, non_temporal_from: 2001, ..Tuning::CAUTIOUS });
        StubRoutines::init(Options { max_tier: tier.parse().unwrap(), tuning, map_code: source == "generated" })
            .unwrap();
        assert_eq!((install_handler(), install_handler()), (Ok(()), Ok(())));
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
            assert_eq!(try_fill(without_provenance_mut(1 << 62), 0, 1), Err(Error::Fault { address: 0 }));
        }
    });
}

#[test]
fn without_recovery_no_memory_is_touched() {
    child::pass_each(&["", "=portable"], |_| {
        let mut byte = 1;
        // SAFETY: one byte of our own.
        let mut attempt = || unsafe { [try_fill(&mut byte, 0, 1), try_copy(UNMAPPED, &mut byte, 1)] };
        assert_eq!(attempt(), [Err(Error::NoHandler); 2]);
        if StubRoutines::global().tier() == Tier::Portable {
            assert_eq!((install_handler(), attempt()), (Err(Error::PortableTier), [Err(Error::PortableTier); 2]));
        }
        assert_eq!(byte, 1);
    });
}

fn overflow() -> u64 {
    let mut frame = std::hint::black_box([0_u8; 24]);
    // SAFETY: five bytes of the frame. That size uses scratch memory below it.
    unsafe { _ = try_fill(frame.as_mut_ptr(), 1, 5) };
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
        ("ignored stub", Err(libc::SIGSEGV), ""),
        ("ignored raise", Ok(42), ""),
        ("once stub", Err(libc::SIGSEGV), "earlier handler"),
        ("info stub", Ok(64), ""),
    ];
    let variants: Vec<String> =
        scenes.iter().flat_map(|(scene, ..)| [format!("{scene} with"), format!("{scene} without")]).collect();
    let outputs = child::run_each(&variants.iter().map(String::as_str).collect::<Vec<_>>(), |variant| {
        let [before, event, ours] = variant.split(' ').collect::<Vec<_>>().try_into().unwrap();
        let earlier = match before {
            "default" => Some((libc::SIG_DFL, 0)),
            "ignored" => Some((libc::SIG_IGN, 0)),
            "once" => Some((earlier_handler as *const () as usize, libc::SA_RESETHAND)),
            "info" => Some((earlier_handler_with_info as *const () as usize, libc::SA_SIGINFO)),
            _ => None,
        };
        // SAFETY: each handler fits its flags. The faults are the point, and end this child.
        unsafe {
            if let Some((sa_sigaction, sa_flags)) = earlier {
                libc::sigaction(
                    libc::SIGSEGV,
                    &libc::sigaction { sa_sigaction, sa_flags, ..std::mem::zeroed() },
                    std::ptr::null_mut(),
                );
            }
            if ours == "with" {
                install_handler().unwrap();
                assert!(matches!(try_fill(UNMAPPED, 0, 1), Err(Error::Fault { .. })));
            }
            match event {
                "stub" => arraycopy::ptr::fill_bytes(UNMAPPED, 0, 1),
                "bus" => arraycopy::ptr::fill_bytes(half_gone(libc::SIGBUS).add(HALF), 0, 1),
                "plain" => UNMAPPED.write_volatile(0),
                "raise" => _ = libc::raise(libc::SIGSEGV),
                "twice" => (0..2).for_each(|_| _ = libc::raise(libc::SIGSEGV)),
                _ => _ = overflow(),
            }
            // A process that lives on can still recover.
            assert!(ours == "without" || matches!(try_fill(UNMAPPED, 0, 1), Err(Error::Fault { .. })));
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

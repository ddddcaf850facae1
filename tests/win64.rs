//! Win64's saved registers, with no single-stepping, so that it runs on Windows and reaches the prebuilt stubs there.

#![cfg(isa = "x86_64")]

mod common;

use arraycopy::check::{Arena, cases};
use arraycopy::config::Abi;
use arraycopy::{Stub, Tier};

/// Calls `entry`, and returns its result and whether it kept every register that Win64 saves and System V does not.
///
/// # Safety
/// The call is sound.
unsafe fn call_and_inspect(entry: *const u8, [a, b, c]: [u64; 3]) -> (u64, bool) {
    let (result, changed): (u64, u64);
    // SAFETY: the caller's promise. Every register that either ABI lets a callee change is declared.
    unsafe {
        std::arch::asm!(
            "mov rdi, r12",
            "mov rsi, r12",
            ".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
            "movq xmm\\n, r12",
            ".endr",
            "sub rsp, 32",
            "call rax",
            "add rsp, 32",
            "xor rdi, r12",
            "xor rsi, r12",
            "or rdi, rsi",
            ".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
            "movq rsi, xmm\\n",
            "xor rsi, r12",
            "or rdi, rsi",
            ".endr",
            inout("rax") entry => result,
            in("rcx") a,
            in("rdx") b,
            in("r8") c,
            in("r12") 0x0123_4567_89AB_CDE0_u64,
            out("rdi") changed,
            clobber_abi("sysv64"),
        );
    }
    (result, changed == 0)
}

#[test]
fn saved_registers_survive() {
    let mut arena = Arena::new();
    for subject in common::subjects(common::generated_tiers()).filter(|subject| subject.target().abi == Abi::Win64) {
        for case in cases::stubs().flat_map(|stub| cases::random(stub, 1).take(500)) {
            let verdict = arena.judge(&case, |arguments| {
                // SAFETY: `judge` passes the arguments of a valid case.
                let (result, kept) = unsafe { call_and_inspect(subject.extent(case.stub).start, arguments) };
                assert!(kept, "{case:?} on {}", subject.target());
                result
            });
            assert_eq!(verdict, Ok(()), "{case:?} on {}", subject.target());
        }
    }
}

#[test]
fn a_system_v_stub_is_caught() {
    let subject = common::subjects(vec![Tier::Scalar]).find(|subject| subject.target().abi == Abi::SysV).unwrap();
    // SAFETY: System V's count is in `rdx`, and with zero there no pointer is used.
    assert!(!unsafe { call_and_inspect(subject.extent(Stub::JintFill).start, [0; 3]) }.1);
}

/// What `__except` does: unwinds from a fault with the system's tables, and goes on in a caller.
#[cfg(windows)]
mod exceptions {
    use super::*;
    use arraycopy::config::{Barrier, Hooks};
    use arraycopy::{Config, StubRoutines};
    use std::cell::Cell;
    use std::ptr::null_mut;

    /// Where a `CONTEXT` has these registers, in words.
    const RSP: usize = 0x98 / 8;
    const RIP: usize = 0xF8 / 8;

    unsafe extern "system" {
        fn AddVectoredExceptionHandler(first: u32, handler: unsafe extern "system" fn(&[*mut u64; 2]) -> i32) -> usize;
        fn RtlLookupFunctionEntry(rip: u64, base: &mut u64, history: *mut u8) -> *const u8;
        fn RtlVirtualUnwind(
            kind: u32,
            base: u64,
            rip: u64,
            entry: *const u8,
            context: *mut u64,
            data: &mut u64,
            frame: &mut u64,
            saved: *mut u8,
        ) -> usize;
    }

    thread_local! {
        /// How many frames to unwind, and whether to use their tables.
        static PLAN: Cell<(usize, bool)> = const { Cell::new((0, false)) };
    }

    unsafe extern "system" fn unwind(&[_, context]: &[*mut u64; 2]) -> i32 {
        let (frames, uses_tables) = PLAN.take();
        for _ in 0..frames {
            // SAFETY: the system passes the faulting thread's context. A function without a table is a leaf.
            unsafe {
                let (rip, mut base) = (*context.add(RIP), 0);
                let entry = RtlLookupFunctionEntry(rip, &mut base, null_mut());
                if uses_tables && !entry.is_null() {
                    RtlVirtualUnwind(0, base, rip, entry, context, &mut 0, &mut 0, null_mut());
                } else {
                    *context.add(RIP) = *(*context.add(RSP) as *const u64);
                    *context.add(RSP) += 8;
                }
            }
        }
        if frames == 0 { 0 } else { -1 }
    }

    #[test]
    fn saved_registers_survive_an_exception() {
        unsafe extern "C" fn hook(_: *mut std::ffi::c_void, _: *const u8, _: *mut u8, _: usize) {}
        let kept = |entry, count, plan| {
            PLAN.set(plan);
            // SAFETY: nothing is mapped at these addresses, and the handler returns to the caller.
            let (_, kept) = unsafe { call_and_inspect(entry, [64, 8192, count]) };
            assert_eq!(PLAN.get().0, 0, "there was no fault");
            kept
        };
        // SAFETY: the handler has the signature that is asked for.
        assert_ne!(unsafe { AddVectoredExceptionHandler(1, unwind) }, 0);
        for subject in common::subjects(common::generated_tiers()).filter(|subject| subject.target().abi == Abi::Win64)
        {
            for (stub, count) in cases::stubs().flat_map(|stub| [1, 100, 1000].map(|count| (stub, count))) {
                let entry = subject.extent(stub).start;
                assert!(kept(entry, count, (1, true)), "{stub} on {}", subject.target());
                assert!(!kept(entry, count, (1, false)), "the control for {stub} on {}", subject.target());
            }
        }
        // This stub calls the one that faults from a frame of its own.
        let barrier = Barrier::Hooks(Hooks { post: Some(hook), ..Hooks::default() });
        let hooked = StubRoutines::new(Config { barrier, ..Config::default() }).unwrap();
        assert!(kept(hooked.address("oop_arraycopy").unwrap(), 100, (2, true)));
    }
}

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

//! Planted faults, which the case runner or the audit must catch.

use crate::{Auditor, TUNING, audit_cases, common, unexecuted};
use arraycopy::check::{Arena, Case, Subject, cases};
use arraycopy::config::Abi;
use arraycopy::{Config, Stub, Tier};
use iced_x86::Decoder;

/// The stubs of `tier`, after `edit` has changed each instruction of `stub` whose text starts with `text`.
fn planted(tier: Tier, abi: Abi, stub: Stub, text: &str, edit: impl Fn(&mut [u8])) -> Subject {
    let plant = |code: &arraycopy::stub_generator::Code, bytes: &mut [u8]| {
        let extent = code.extent(stub).unwrap();
        let instructions = Decoder::with_ip(64, &code.bytes()[extent.clone()], extent.start as u64, 0).into_iter();
        let chosen: Vec<_> = instructions.filter(|instruction| instruction.to_string().starts_with(text)).collect();
        assert!(!chosen.is_empty(), "{stub} on {tier} has no `{text}`");
        chosen
            .iter()
            .for_each(|instruction| edit(&mut bytes[instruction.ip() as usize..instruction.next_ip() as usize]));
    };
    // SAFETY: the cases below stay well inside the arena, and the tracer restores the registers.
    unsafe { Subject::edited(Config { tuning: TUNING, ..Config::new(tier) }, abi, plant) }.unwrap()
}

fn remove(instruction: &mut [u8]) {
    instruction.fill(0x90);
}

fn vector_tiers() -> impl Iterator<Item = Tier> {
    common::tiers().into_iter().filter(|&tier| tier >= Tier::Sse2)
}

fn runner_catches(subject: &Subject, stub: Stub) -> bool {
    subject.check(&mut Arena::new(), cases::overlaps(stub).take_while(|case| case.bytes < 600)).is_err()
}

/// The audit's first complaint about `stub`.
fn complaint(subject: &Subject, stub: Stub, like: Stub, adapt: impl Fn(&mut [u64; 6])) -> String {
    let (mut auditor, mut arena) = (Auditor::new(subject), Arena::new());
    let mut cases = audit_cases(like, subject.target().tier).into_iter();
    cases
        .find_map(|case| auditor.audit(&mut arena, case, subject.extent(stub).start, &adapt).err())
        .expect("a complaint")
}

#[test]
fn a_wrong_comparison_is_caught() {
    for tier in vector_tiers() {
        let subject = planted(tier, Abi::SysV, Stub::JbyteArraycopy, "cmp rdx,", |compare| compare[3] += 1);
        assert!(runner_catches(&subject, Stub::JbyteArraycopy), "on {tier}");
    }
}

#[test]
fn an_off_by_one_mask_is_caught() {
    for tier in vector_tiers() {
        // The lanes of the masked move, or else the bit that places the inner two of four moves.
        let (text, immediate) = if tier == Tier::Avx512 { ("mov r11,0FFFF", 3) } else { ("and ecx,4", 2) };
        let subject = planted(tier, Abi::SysV, Stub::JbyteDisjointArraycopy, text, |mask| mask[immediate] -= 1);
        assert!(runner_catches(&subject, Stub::JbyteDisjointArraycopy), "on {tier}");
    }
}

#[test]
fn a_missing_backward_path_is_caught() {
    for tier in common::generated_tiers() {
        // The overlap test becomes `cmp rcx, rcx`, which always finds none.
        let subject = planted(tier, Abi::SysV, Stub::JlongArraycopy, "cmp rcx,rdx", |compare| compare[2] = 0xC9);
        assert!(runner_catches(&subject, Stub::JlongArraycopy), "on {tier}");
    }
}

#[test]
fn the_audit_catches_bad_accesses() {
    for tier in common::generated_tiers() {
        let subject = planted(tier, Abi::SysV, Stub::JintArraycopy, "endbr64", |_| ());
        let about = |stub, like, adapt: fn(&mut [u64; 6])| complaint(&subject, stub, like, adapt);
        // The result of the first is right, so only an audit can tell.
        if tier != Tier::Scalar {
            assert!(
                about(Stub::JbyteArraycopy, Stub::JlongArraycopy, |[_, _, count, ..]| *count *= 8)
                    .contains("splits an element")
            );
        }
        assert!(about(Stub::JintArraycopy, Stub::JintArraycopy, |[from, ..]| *from -= 4).contains("reads outside"));
        assert!(about(Stub::JintFill, Stub::JintFill, |[_, _, count, ..]| *count += 1).contains("writes outside"));
        assert!(about(Stub::JintFill, Stub::JintFill, |[_, _, count, ..]| *count /= 2).contains("not stored"));
    }
}

#[test]
fn the_audit_catches_a_broken_abi() {
    let stub = Stub::JlongDisjointArraycopy;
    for tier in vector_tiers() {
        let without = |abi, text| complaint(&planted(tier, abi, stub, text, remove), stub, stub, |_| ());
        assert_eq!(without(Abi::SysV, "endbr64"), "no endbr64");
        assert_eq!(without(Abi::SysV, "sfence"), "no sfence before a non-temporal store");
        let is_second = std::cell::Cell::new(false);
        let unfenced = planted(tier, Abi::SysV, stub, "sfence", |fence| {
            if is_second.replace(true) {
                remove(fence)
            }
        });
        assert_eq!(complaint(&unfenced, stub, stub, |_| ()), "no sfence after a non-temporal store");
        assert_eq!(without(Abi::Win64, "mov rdi,[rsp"), "RDI is changed");
        let sets_direction =
            planted(tier, Abi::SysV, stub, "xor eax,eax", |clear| clear.copy_from_slice(&[0xFD, 0x90]));
        assert_eq!(complaint(&sets_direction, stub, stub, |_| ()), "the direction flag is set");
        if tier == Tier::Avx2 {
            assert_eq!(without(Abi::SysV, "vzeroupper"), "the upper vector halves are dirty");
            let clears_all = planted(tier, Abi::Win64, stub, "vzeroupper", |clear| clear[1] = 0xFC);
            assert_eq!(complaint(&clears_all, stub, stub, |_| ()), "a saved xmm register is changed");
        }
    }
}

#[test]
fn one_call_does_not_run_every_instruction() {
    let (stub, subject) = (Stub::JintFill, planted(Tier::Scalar, Abi::SysV, Stub::JintFill, "endbr64", |_| ()));
    let mut auditor = Auditor::new(&subject);
    auditor.audit(&mut Arena::new(), Case::new(stub, 0, 0, 8), subject.extent(stub).start, |_| ()).unwrap();
    assert!(!unexecuted(&subject, [stub], &auditor.executed).is_empty());
}

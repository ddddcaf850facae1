//! The rules for every stub, checked on a trace.

use crate::tracer::Step;
use arraycopy::check::Case;
use arraycopy::config::{Abi, Kind, Tier};
use iced_x86::Register::{self, *};
use iced_x86::{Decoder, InstructionInfoFactory, Mnemonic, OpAccess};
use std::ops::Range;

/// What a call may touch, apart from its own stack.
pub struct Permit {
    pub source: Range<u64>,
    pub destination: Range<u64>,
    /// The width that no access to the two ranges may split.
    pub unit: u64,
    /// Headers, classes and the gate of a hook.
    pub readable: Vec<Range<u64>>,
    /// Cards.
    pub writable: Range<u64>,
}

pub struct Access {
    pub range: Range<u64>,
    pub stores: bool,
    pub masked: bool,
}

pub type Verdict<T = ()> = Result<T, String>;

pub fn require(holds: bool, complaint: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(complaint()) }
}

fn within(inner: &Range<u64>, outer: &Range<u64>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The accesses that the instruction at `step` really makes, masks and repeats included.
fn accesses(step: &Step, next: &Step, factory: &mut InstructionInfoFactory) -> Vec<Access> {
    let instruction = step.instruction();
    let used = factory.info(&instruction).used_memory().iter().filter_map(|memory| {
        let start = memory.virtual_address(0, |register, _, _| Some(step.get(register))).unwrap();
        let range = if instruction.is_string_instruction() {
            let repeats = step.get(RCX) - next.get(RCX);
            start..start + repeats * instruction.memory_size().size() as u64
        } else if instruction.op_mask() == K1 {
            let lane = memory.memory_size().element_size() as u64;
            let lanes = step.k1 & u64::MAX >> (64 - memory.memory_size().element_count());
            assert_eq!(lanes & lanes.wrapping_add(1), 0, "a mask with a hole");
            start..start + lane * u64::from(lanes.count_ones())
        } else if instruction.mnemonic() == Mnemonic::Vmaskmovpd {
            let lanes = step.lane_signs[instruction.op1_register().number()];
            start..start + 8 * u64::from(u8::BITS - lanes.leading_zeros())
        } else {
            start..start + memory.memory_size().size() as u64
        };
        let masked = instruction.op_mask() != Register::None || instruction.mnemonic() == Mnemonic::Vmaskmovpd;
        let stores = !matches!(memory.access(), OpAccess::Read | OpAccess::CondRead);
        (memory.access() != OpAccess::NoMemAccess && !range.is_empty()).then_some(Access { range, stores, masked })
    });
    used.collect()
}

/// The steps that are the stubs' own, not a hook's, each with the step after it.
pub fn own_steps<'a>(steps: &'a [Step], code: &Range<u64>) -> impl Iterator<Item = (&'a Step, &'a Step)> {
    steps.iter().zip(&steps[1..]).filter(|(step, _)| code.contains(&step.get(RIP)))
}

/// Checks every access against `permit`, and returns those to the two ranges.
pub fn check_accesses(steps: &[Step], code: &Range<u64>, abi: Abi, permit: &Permit) -> Verdict<Vec<Access>> {
    let (mut factory, mut in_ranges, entry_rsp) = (InstructionInfoFactory::new(), vec![], steps[0].get(RSP));
    for (step, next) in own_steps(steps, code) {
        // System V has a red zone. Win64 has shadow space instead, and then two arguments that may be read.
        let lowest = step.get(RSP).min(next.get(RSP));
        let (stack, arguments) = match abi {
            Abi::SysV => (lowest - 128..entry_rsp + 8, 0..0),
            Abi::Win64 => (lowest..entry_rsp + 40, entry_rsp + 40..entry_rsp + 56),
        };
        for access in accesses(step, next, &mut factory) {
            let (range, about) = (&access.range, || format!("`{}` at {:x?}", step.instruction(), access.range));
            let own_range = if access.stores { &permit.destination } else { &permit.source };
            if within(range, own_range) {
                let whole =
                    [range.start, range.end].iter().all(|edge| (edge - own_range.start).is_multiple_of(permit.unit));
                require(whole, || format!("{} splits an element", about()))?;
                in_ranges.push(access);
            } else if access.stores {
                let return_address = range.start < entry_rsp + 8 && entry_rsp < range.end;
                let allowed = within(range, &stack) && !return_address || within(range, &permit.writable);
                require(allowed, || format!("{} writes outside the ranges", about()))?;
            } else {
                let allowed =
                    [&stack, &arguments].into_iter().chain(&permit.readable).any(|region| within(range, region));
                require(allowed, || format!("{} reads outside the ranges", about()))?;
            }
        }
    }
    Ok(in_ranges)
}

/// What is promised about the `accesses` to shared memory, beyond that none splits an element.
pub fn check_promises(accesses: &[Access], case: &Case, permit: &Permit, tier: Tier) -> Verdict {
    let mut stores = vec![0; case.bytes];
    let stored = accesses.iter().filter(|access| access.stores).flat_map(|access| access.range.clone());
    stored.for_each(|address| stores[(address - permit.destination.start) as usize] += 1);
    require(stores.iter().all(|&count| count >= 1), || "an element is not stored".into())?;
    if tier == Tier::Scalar {
        require(stores.iter().all(|&count| count == 1), || "an element is stored twice".into())?;
        let aligned = |access: &Access| access.range.start.is_multiple_of(access.range.end - access.range.start);
        require(permit.unit == 1 || accesses.iter().all(aligned), || "a word is not aligned".into())?;
    }
    match case.stub.kind() {
        Kind::UnsafeCopy | Kind::UnsafeFill => check_single_unit(accesses, case, permit),
        _ => Ok(()),
    }
}

/// A call that moves a single unit must do so by one plain store and, unless it fills, one plain load.
pub fn check_single_unit(accesses: &[Access], case: &Case, permit: &Permit) -> Verdict {
    if case.bytes as u64 != permit.unit {
        return Ok(());
    }
    require(accesses.len() == if case.fills() { 1 } else { 2 }, || "a single unit takes several accesses".into())?;
    require(!accesses.iter().any(|access| access.masked), || "a single unit takes a masked move".into())
}

/// An empty call must not even aim a masked move at its pointers, which is slow if their page is absent.
pub fn check_empty_call(steps: &[Step], arena: &Range<u64>) -> Verdict {
    let mut masked = steps.iter().filter(|step| step.instruction().op_mask() != Register::None);
    let aims_at_arena = |step: &Step| {
        let instruction = step.instruction();
        let operand = u32::from(instruction.op0_kind() != iced_x86::OpKind::Memory);
        instruction
            .virtual_address(operand, 0, |register, _, _| Some(step.get(register)))
            .is_some_and(|at| arena.contains(&at))
    };
    require(!masked.any(aims_at_arena), || "an empty call aims a mask at its pointers".into())
}

/// Everything that a caller, or a hook, may rely on.
pub fn check_abi(steps: &[Step], code: &Range<u64>, abi: Abi) -> Verdict {
    let (entry, exit) = (&steps[0], &steps[steps.len() - 1]);
    require(entry.instruction().mnemonic() == Mnemonic::Endbr64, || "no endbr64".into())?;
    require(exit.get(RSP) == entry.get(RSP) + 8, || "rsp is changed".into())?;
    let saved: &[Register] =
        if abi == Abi::SysV { &[RBX, RBP, R12, R13, R14, R15] } else { &[RBX, RBP, RSI, RDI, R12, R13, R14, R15] };
    saved.iter().try_for_each(|&register| {
        require(exit.get(register) == entry.get(register), || format!("{register:?} is changed"))
    })?;
    require(abi == Abi::SysV || exit.xmm[6..] == entry.xmm[6..], || "a saved xmm register is changed".into())?;

    let (mut fenced, mut streaming) = (false, false);
    for (step, next) in own_steps(steps, code) {
        let instruction = step.instruction();
        match instruction.mnemonic() {
            Mnemonic::Sfence => (fenced, streaming) = (true, false),
            Mnemonic::Movntps | Mnemonic::Vmovntdq => {
                require(fenced, || "no sfence before a non-temporal store".into())?;
                streaming = true;
            }
            _ if instruction.op0_kind() == iced_x86::OpKind::Memory || !code.contains(&next.get(RIP)) => {
                require(!streaming, || "no sfence after a non-temporal store".into())?;
            }
            _ => {}
        }
        if instruction.mnemonic() == Mnemonic::Call {
            require(step.get(RSP).is_multiple_of(16), || "the stack is misaligned at a call".into())?;
        }
        if !code.contains(&next.get(RIP)) {
            require(!next.direction_flag(), || "the direction flag is set".into())?;
            require(!next.upper_halves_dirty, || "the upper vector halves are dirty".into())?;
        }
    }
    Ok(())
}

/// The ranges of `code` from just after each `mov rbp, rsp` to just after the next `pop rbp`.
pub fn frames(code: &Range<u64>) -> Vec<Range<u64>> {
    // SAFETY: that is the stubs' code, which is mapped.
    let bytes = unsafe { std::slice::from_raw_parts(code.start as *const u8, (code.end - code.start) as usize) };
    let writes_rbp = Decoder::with_ip(64, bytes, code.start, 0)
        .into_iter()
        .filter(|at| matches!(at.mnemonic(), Mnemonic::Mov | Mnemonic::Pop) && at.op0_register() == RBP);
    let edges: Vec<u64> = writes_rbp.map(|at| at.next_ip()).collect();
    edges.chunks(2).map(|edges| edges[0]..edges[1]).collect()
}

/// An unwinder finds the return address from `rbp` within `frames`, and from `rsp` elsewhere. It restores no other
/// register, apart from the `rdi` and `rsi` that Win64 parks.
pub fn check_unwinding(steps: &[Step], code: &Range<u64>, frames: &[Range<u64>]) -> Verdict {
    let mut entries = vec![&steps[0]];
    for (step, next) in own_steps(steps, code) {
        let (entry, instruction) = (entries[entries.len() - 1], step.instruction());
        let kept = |register| step.get(register) == entry.get(register);
        let findable = if frames.iter().any(|frame| frame.contains(&instruction.ip())) {
            step.get(RBP) == entry.get(RSP) - 8
        } else {
            let in_prologue = frames.iter().any(|frame| frame.start == instruction.next_ip());
            kept(RBP) && step.get(RSP) == entry.get(RSP) - if in_prologue { 8 } else { 0 }
        };
        let unwinds = findable && [RBX, R12, R13, R14, R15].into_iter().all(kept);
        require(unwinds, || format!("no unwinding from `{instruction}`"))?;
        match instruction.mnemonic() {
            Mnemonic::Call if code.contains(&next.get(RIP)) => entries.push(next),
            Mnemonic::Ret => _ = entries.pop(),
            _ => {}
        }
    }
    Ok(())
}

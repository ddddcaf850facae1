//! Entries, exits and calls: everything that differs between the ABIs.
//!
//! A stub's body is written for System V's argument registers. On Win64 the entry parks `rdi` and `rsi` in the
//! caller's shadow space and moves the arguments there, and each exit restores the two.

use super::assembler::{Gpr, Label, R8, R9, RCX, RDI, RDX, RSI, emit};
use super::{Body, Code, Exit, Point, StubGenerator};
use crate::config::{Abi, Stub, Tier};

const SYSV_ARGUMENTS: [Gpr; 6] = [RDI, RSI, RDX, RCX, R8, R9];
const WIN64_ARGUMENTS: [Gpr; 4] = [RCX, RDX, R8, R9];

/// Each register that Win64 preserves and the stubs use, and its place in the caller's shadow space, from `rsp`.
pub(super) const PARKED: [(Gpr, i8); 2] = [(RDI, 8), (RSI, 16)];
/// From a Win64 entry to just after they are parked.
#[cfg(any(feature = "disasm", all(windows, isa = "x86_64")))]
pub(super) const WIN64_PROLOGUE_BYTES: u8 = 14;
/// The size of `push rbp; mov rbp, rsp`.
#[cfg(all(windows, isa = "x86_64"))]
pub(super) const OPEN_FRAME_BYTES: u8 = 4;

/// Where an empty call's moves are pointed, as offsets from `rsp`.
///
/// Loads and stores are kept apart: a load from fresh stores would wait for them, at half the speed.
pub(super) struct Scratch {
    pub loads: i8,
    pub stores: i8,
}

/// The frame slot of the argument `index`, from `rbp`.
pub(super) fn slot(index: usize) -> i8 {
    -8 * (index as i8 + 1)
}

impl StubGenerator {
    /// Starts `stub`, whose `arguments` are then in System V's registers.
    pub(super) fn enter(&mut self, stub: Stub, arguments: usize) {
        self.enter_at(self.point(stub, Point::Entry), stub.name(), arguments);
        self.asm.bind(self.point(stub, Point::Entered), "entered");
    }

    pub(super) fn enter_at(&mut self, entry: Label, name: &'static str, arguments: usize) {
        const ENDBR64: [u8; 4] = [0xF3, 0x0F, 0x1E, 0xFA];
        self.asm.bind_after_traps(entry, name, Code::ALIGNMENT);
        self.entries.push(self.asm.offset());
        self.asm.extend(ENDBR64);
        if self.abi == Abi::Win64 {
            PARKED.into_iter().for_each(|(register, offset)| emit!(self; mov [BYTE rsp + offset], Rq(register)));
            for (index, &register) in SYSV_ARGUMENTS[..arguments].iter().enumerate() {
                match WIN64_ARGUMENTS.get(index) {
                    Some(&source) => emit!(self; mov Rq(register), Rq(source)),
                    None => emit!(self; mov Rq(register), [BYTE rsp + 8 * (index as i8 + 1)]),
                }
            }
        }
    }

    /// Ends a primitive body whose widest move had `width` bytes.
    pub(super) fn exit(&mut self, body: Body, width: usize) {
        if self.config.tier == Tier::Avx2 && width == 32 {
            emit!(self; vzeroupper);
        }
        match body.exit {
            Exit::Return => self.leave(),
            Exit::MarkCards(table) => self.leave_marking_destination(table),
        }
    }

    /// Returns to the caller. `rsp` must be what it was on entry.
    pub(super) fn leave(&mut self) {
        if self.abi == Abi::Win64 {
            PARKED.into_iter().for_each(|(register, offset)| emit!(self; mov Rq(register), [BYTE rsp + offset]));
        }
        emit!(self; ret);
    }

    /// Eight bytes, from `rsp`, in which a stub without a frame can keep a value. Opening one does not disturb them.
    pub(super) fn spill_slot(&self) -> i8 {
        match self.abi {
            Abi::SysV => -16,
            Abi::Win64 => 24,
        }
    }

    /// Reserves `size` bytes of stack. All the code up to [`Self::close_frame`], and no other, runs in this frame.
    pub(super) fn open_frame(&mut self, size: i32) {
        emit!(self; push rbp; mov rbp, rsp);
        self.frames.push(self.asm.offset()..self.asm.offset());
        emit!(self; sub rsp, size);
    }

    /// Opens a frame for calls, with each of the `arguments` in its [`slot`].
    pub(super) fn open_call_frame(&mut self, arguments: usize) {
        // Eight slots, then Win64's two stack arguments and shadow space. It keeps `rsp` a multiple of 16.
        self.open_frame(112);
        for (index, &register) in SYSV_ARGUMENTS[..arguments].iter().enumerate() {
            emit!(self; mov [BYTE rbp + slot(index)], Rq(register));
        }
    }

    /// Loads frame slots as the arguments of a call. Clobbers `rax`.
    pub(super) fn pass_slots(&mut self, slots: impl IntoIterator<Item = usize>) {
        let registers: &[Gpr] = if self.abi == Abi::Win64 { &WIN64_ARGUMENTS } else { &SYSV_ARGUMENTS };
        for (index, source) in slots.into_iter().map(slot).enumerate() {
            match registers.get(index) {
                Some(&register) => emit!(self; mov Rq(register), [BYTE rbp + source]),
                None => emit!(self; mov rax, [BYTE rbp + source]; mov [BYTE rsp + 8 * index as i8], rax),
            }
        }
    }

    pub(super) fn close_frame(&mut self) {
        emit!(self; mov rsp, rbp; pop rbp);
        self.frames.last_mut().expect("a frame is open").end = self.asm.offset();
    }

    /// Eight bytes on either side of each offset, in the red zone, which Win64 lacks.
    pub(super) fn scratch(&self) -> Option<Scratch> {
        (self.abi == Abi::SysV).then_some(Scratch { loads: -112, stores: -56 })
    }

    /// How many vector registers a stub may use, up to the eight that it wants. Win64 preserves `xmm6` to `xmm15`.
    pub(super) fn vector_registers(&self) -> usize {
        if self.abi == Abi::Win64 && self.config.tier != Tier::Avx512 { 6 } else { 8 }
    }
}

//! dynasm, with registers named by role and labels that a listing can show.
//!
//! Between a stub's entry and its exit, the registers are the same for both ABIs:
//!
//! | Register | Role |
//! |---|---|
//! | `rdi` | `from`; in a fill, `pattern`: the value repeated to 8 bytes |
//! | `rsi` | `to` |
//! | `rdx` | `count`, then `bytes` |
//! | `rax` | `result`, which a primitive stub sets on entry |
//! | `rcx`, `r8` to `r11` | Temporaries. `rcx` is the `cursor` of a loop. |

use super::code::Mark;
use dynasmrt::{DynasmApi, DynasmLabelApi, VecAssembler, x64::X64Relocation};
use std::borrow::Cow;

pub(super) type Label = dynasmrt::DynamicLabel;

/// A general-purpose register's number.
pub(super) type Gpr = u8;

pub(super) const RAX: Gpr = 0;
pub(super) const RCX: Gpr = 1;
pub(super) const RDX: Gpr = 2;
pub(super) const RSI: Gpr = 6;
pub(super) const RDI: Gpr = 7;
pub(super) const R8: Gpr = 8;
pub(super) const R9: Gpr = 9;
pub(super) const R10: Gpr = 10;
pub(super) const R11: Gpr = 11;

pub(super) const FROM: Gpr = RDI;
pub(super) const PATTERN: Gpr = RDI;
pub(super) const TO: Gpr = RSI;
pub(super) const BYTES: Gpr = RDX;
pub(super) const CURSOR: Gpr = RCX;

macro_rules! emit {
    ($generator:expr $(; $($code:tt)*)?) => {{
        #[allow(unused_imports)]
        use dynasmrt::{DynasmApi, DynasmLabelApi};
        let ops = &mut $generator.asm.ops;
        dynasm::dynasm!(ops
            ; .arch x64
            ; .alias from, rdi
            ; .alias pattern, rdi
            ; .alias to, rsi
            ; .alias count, rdx
            ; .alias bytes, rdx
            ; .alias bytes32, edx
            ; .alias result, rax
            ; .alias result32, eax
            ; .alias cursor, rcx
            $(; $($code)*)?
        )
    }};
}
pub(super) use emit;

/// An offset from `from` or `to`: an optional register plus a constant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub index: Option<Gpr>,
    pub offset: i32,
}

impl Place {
    pub const fn start(offset: i32) -> Self {
        Self { index: None, offset }
    }

    pub const fn at(index: Gpr, offset: i32) -> Self {
        Self { index: Some(index), offset }
    }
}

/// Emits `before [base + place] after`. dynasm needs the form of an operand at compile time.
macro_rules! emit_at {
    ($generator:expr, [$($before:tt)*], $base:expr, $place:expr, [$($after:tt)*]) => {{
        let (base, offset) = ($base, $place.offset);
        match ($place.index, i8::try_from(offset)) {
            // The commonest operands by name, which takes two bytes fewer.
            (None, Ok(0)) if base == $crate::stub_generator::assembler::FROM => emit!($generator; $($before)* [from] $($after)*),
            (None, Ok(0)) if base == $crate::stub_generator::assembler::TO => emit!($generator; $($before)* [to] $($after)*),
            (None, Ok(short)) => emit!($generator; $($before)* [BYTE Rq(base) + short] $($after)*),
            (None, Err(_)) => emit!($generator; $($before)* [Rq(base) + offset] $($after)*),
            (Some(index), Ok(short)) => emit!($generator; $($before)* [BYTE Rq(base) + Rq(index) + short] $($after)*),
            (Some(index), Err(_)) => emit!($generator; $($before)* [Rq(base) + Rq(index) + offset] $($after)*),
        }
    }};
}
pub(super) use emit_at;

const INT3: u8 = 0xCC;
const FETCH_BLOCK: usize = 32;

/// The recommended no-ops of one to eight bytes. dynasm pads with one-byte ones, which take a slot each.
const NOPS: [&[u8]; 8] = [
    &[0x90],
    &[0x66, 0x90],
    &[0x0F, 0x1F, 0x00],
    &[0x0F, 0x1F, 0x40, 0x00],
    &[0x0F, 0x1F, 0x44, 0x00, 0x00],
    &[0x66, 0x0F, 0x1F, 0x44, 0x00, 0x00],
    &[0x0F, 0x1F, 0x80, 0x00, 0x00, 0x00, 0x00],
    &[0x0F, 0x1F, 0x84, 0x00, 0x00, 0x00, 0x00, 0x00],
];

/// The code so far, and its labels. It knows nothing of stubs or their configuration.
#[derive(Debug)]
pub(super) struct Assembler {
    /// For `emit!` alone.
    pub ops: VecAssembler<X64Relocation>,
    marks: Vec<Mark>,
}

/// Appends instructions that dynasm cannot encode.
impl Extend<u8> for Assembler {
    fn extend<I: IntoIterator<Item = u8>>(&mut self, bytes: I) {
        self.ops.extend(bytes);
    }
}

impl Assembler {
    pub(super) fn new() -> Self {
        Self { ops: VecAssembler::new_with_capacity(0, 16 << 10, 0, 0, 512, 0, 512), marks: Vec::with_capacity(256) }
    }

    pub(super) fn finish(self) -> (Vec<u8>, Vec<Mark>) {
        (self.ops.finalize().expect("every label is bound, and every jump is a long one"), self.marks)
    }

    pub(super) fn label(&mut self) -> Label {
        self.ops.new_dynamic_label()
    }

    pub(super) fn offset(&self) -> usize {
        self.ops.offset().0
    }

    pub(super) fn labels<const N: usize>(&mut self) -> [Label; N] {
        std::array::from_fn(|_| self.label())
    }

    /// Places `label` here.
    pub(super) fn bind(&mut self, label: Label, name: impl Into<Cow<'static, str>>) {
        self.place(label, name.into(), 1, 0, self.offset());
    }

    /// Places `label` at the start of a block that only jumps reach.
    pub(super) fn bind_block(&mut self, label: Label, name: impl Into<Cow<'static, str>>) {
        self.bind_after_traps(label, name, 64);
    }

    pub(super) fn bind_after_traps(&mut self, label: Label, name: impl Into<Cow<'static, str>>, alignment: usize) {
        let padding_from = self.offset();
        self.pad_with_traps(alignment);
        self.place(label, name.into(), alignment, alignment, padding_from);
    }

    pub(super) fn pad_with_traps(&mut self, alignment: usize) {
        self.ops.align(alignment, INT3);
    }

    /// Starts a hot loop here, and returns the label to jump back to.
    pub(super) fn bind_loop(&mut self, name: &'static str) -> Label {
        self.bind_after_nops(name, FETCH_BLOCK)
    }

    /// Goes before the comparison and jump that end a loop. If they touch the end of a fetch block, the fix for an
    /// erratum keeps the loop out of Skylake's cache of decoded instructions.
    pub(super) fn before_loop_test(&mut self) {
        const TEST_BYTES: usize = 9;
        self.bind_after_nops("loop_test", TEST_BYTES);
    }

    /// A label at the start of the next fetch block, if that is at most `most_padding` bytes away, or else here.
    fn bind_after_nops(&mut self, name: &'static str, most_padding: usize) -> Label {
        let (label, padding_from) = (self.label(), self.offset());
        while let gap @ 1.. = self.offset().next_multiple_of(FETCH_BLOCK) - self.offset() {
            if gap > most_padding {
                break;
            }
            self.ops.extend(NOPS[gap.min(NOPS.len()) - 1]);
        }
        self.place(label, name.into(), FETCH_BLOCK, most_padding, padding_from);
        label
    }

    fn place(
        &mut self,
        label: Label,
        name: Cow<'static, str>,
        alignment: usize,
        most_padding: usize,
        padding_from: usize,
    ) {
        self.ops.dynamic_label(label);
        self.marks.push(Mark { name, alignment, most_padding, padding: padding_from..self.offset() });
    }

    /// Compares `bytes` with any unsigned limit. One of 2 GiB or more clobbers `r11`.
    pub(super) fn compare_bytes(&mut self, limit: usize) {
        match (i8::try_from(limit), i32::try_from(limit)) {
            // dynasm always gives `cmp` a four-byte immediate, which would push a short path into another cache line.
            (Ok(limit), _) => self.ops.extend([0x48, 0x83, 0xFA, limit as u8]),
            (_, Ok(limit)) => dynasm::dynasm!(self.ops; .arch x64; cmp rdx, limit),
            _ => dynasm::dynasm!(self.ops; .arch x64; mov r11, QWORD limit as i64; cmp rdx, r11),
        }
    }
}

//! Generated code as a listing to read.

use super::code::{Code, Mark};
use crate::config::Stub;
use iced_x86::OpKind;
use iced_x86::{Decoder, DecoderOptions, Formatter, Instruction, IntelFormatter, MemorySizeOptions, NumberBase};
use std::ops::Range;

pub(super) enum Line<'a> {
    /// A mark, and its index among all marks.
    Label(&'a Mark, usize),
    Instruction(Instruction),
}

impl Code {
    /// Disassembles `stub`, or returns `None` if there is no such stub. Labels in the text say which sizes each part of
    /// the code copies.
    ///
    /// ```
    /// use arraycopy::config::Abi;
    /// use arraycopy::{Config, Stub, StubGenerator, Tier};
    ///
    /// let code = StubGenerator::new(Config::new(Tier::Avx2), Abi::SysV)?.generate();
    /// assert!(code.listing(Stub::JbyteArraycopy).unwrap().contains(".bytes_33_to_128:"));
    /// # Ok::<(), arraycopy::Error>(())
    /// ```
    pub fn listing(&self, stub: Stub) -> Option<String> {
        let extent = self.extent(stub)?;
        let lines = self.lines(extent.clone()).into_iter().map(|line| match line {
            Line::Label(mark, _) if mark.padding.end == extent.start => format!("{}:\n", mark.name),
            Line::Label(_, index) => format!("{}:\n", self.label_name(index, extent.start)),
            Line::Instruction(instruction) => {
                let text = match self.target(&instruction) {
                    Some(index) => format!("{} {}", mnemonic(&instruction), self.label_name(index, extent.start)),
                    None => text(&instruction),
                };
                format!("  {:04x}  {text}\n", instruction.ip())
            }
        });
        Some(lines.collect())
    }

    /// The labels and instructions in `range`, without the padding before labels.
    pub(super) fn lines(&self, range: Range<usize>) -> Vec<Line<'_>> {
        let mut marks = self.marks.iter().zip(0..).filter(|(mark, _)| range.contains(&mark.padding.end)).peekable();
        let (mut lines, mut offset) = (vec![], range.start);
        while offset < range.end {
            if let Some((mark, index)) = marks.next_if(|(mark, _)| mark.padding.start <= offset) {
                lines.push(Line::Label(mark, index));
                offset = mark.padding.end;
            } else {
                let instruction =
                    Decoder::with_ip(64, &self.bytes[offset..], offset as u64, DecoderOptions::NONE).decode();
                lines.push(Line::Instruction(instruction));
                offset += instruction.len();
            }
        }
        lines
    }

    /// The index of the mark that a direct jump or call goes to.
    pub(super) fn target(&self, instruction: &Instruction) -> Option<usize> {
        let offset = (instruction.op0_kind() == OpKind::NearBranch64).then(|| instruction.near_branch_target())?;
        self.marks.iter().position(|mark| mark.padding.end as u64 == offset)
    }

    /// The stub whose code has `offset`, and where it starts.
    pub(super) fn owner(&self, offset: usize) -> (Stub, usize) {
        let extents = Stub::ALL.iter().filter_map(|&stub| Some((stub, self.extent(stub)?)));
        let (stub, extent) = extents.into_iter().find(|(_, extent)| extent.contains(&offset)).expect("within a stub");
        (stub, extent.start)
    }

    /// A mark's name as seen from the stub at `here`: `.label`, or `stub.label`. A repeated one gets a number.
    pub(super) fn label_name(&self, index: usize, here: usize) -> String {
        let mark = &self.marks[index];
        let (stub, start) = self.owner(mark.padding.end);
        let prefix = if start == here { "" } else { stub.name() };
        match self.marks[..index].iter().filter(|other| other.padding.end >= start && other.name == mark.name).count() {
            _ if mark.padding.end == start => stub.to_string(),
            0 => format!("{prefix}.{}", mark.name),
            repeats => format!("{prefix}.{}.{}", mark.name, repeats + 1),
        }
    }
}

pub(super) fn mnemonic(instruction: &Instruction) -> String {
    format!("{:?}", instruction.mnemonic()).to_lowercase()
}

pub(super) fn text(instruction: &Instruction) -> String {
    let (mut formatter, mut text) = (IntelFormatter::new(), String::new());
    let options = formatter.options_mut();
    options.set_space_after_operand_separator(true);
    options.set_memory_size_options(MemorySizeOptions::Always);
    options.set_hex_prefix("0x");
    options.set_hex_suffix("");
    if instruction.op1_kind() != OpKind::Immediate64 {
        options.set_number_base(NumberBase::Decimal);
        options.set_signed_immediate_operands(true);
    }
    formatter.format(instruction, &mut text);
    text
}

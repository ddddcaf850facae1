//! The primitive stubs as assembly, for `arch/x86_64/prebuilt` to link.

use super::StubGenerator;
use super::code::{Code, Mark};
use super::frame::{PARKED, WIN64_PROLOGUE_BYTES};
use super::listing::{Line, mnemonic, text};
use crate::config::{Abi, Stub};
use iced_x86::{Instruction, Mnemonic, Register};

impl StubGenerator {
    /// The body of a naked function that stores the start and end of each primitive stub at `rdi`, and holds those
    /// stubs. They read their thresholds from the `sym` operand `thresholds`. The first line names them in order.
    #[doc(hidden)]
    pub fn prebuilt_assembly(self) -> String {
        let code = Self { reads_thresholds: true, ..self }.generate();
        let stubs = &Stub::ALL[..Stub::PRIMITIVES];
        let mut lines =
            vec![format!("// The {} stubs for the {} ABI, as the generator emits them.", code.tier, code.abi)];
        lines.insert(0, format!("// {}", Stub::PRIMITIVE_NAMES));
        lines.push("    endbr64".into());
        for (index, label) in stubs.iter().flat_map(|&stub| [label(stub, 0), label(stub, END)]).enumerate() {
            lines.push(format!("    lea rax, [rip+{label}f]; mov qword ptr [rdi+{}], rax", 8 * index));
        }
        lines.extend(["    ret", "arraycopy_begin"].map(String::from));
        stubs.iter().for_each(|&stub| code.assemble(stub, &mut lines));
        lines.push("\narraycopy_end".into());
        lines.extend(["begin", "stub", "end_stub", "end"].map(|name| format!(".purgem arraycopy_{name}")));
        lines.join("\n") + "\n"
    }
}

/// The ordinal of the label that ends a stub.
const END: usize = 99;

/// Labels are numeric, so that they clash with nothing, and count within each stub, so that a change to one leaves
/// the others' alone. They start with 2 or 3, because LLVM reads `10b` as a binary number.
fn label(stub: Stub, ordinal: usize) -> usize {
    2000 + 100 * stub as usize + ordinal
}

impl Code {
    fn assemble(&self, stub: Stub, lines: &mut Vec<String>) {
        let extent = self.extent(stub).expect("a primitive stub");
        let mut is_reached = false;
        for line in self.lines(extent.clone()) {
            match line {
                Line::Label(mark, index) if mark.padding.end == extent.start => {
                    lines.push(format!("\n{}", alignment(mark, false)));
                    lines.push(format!("arraycopy_stub {}_{stub}\n{}:", self.tier, self.label(index)));
                }
                Line::Label(mark, index) => {
                    lines.extend((mark.alignment > 1).then(|| alignment(mark, is_reached)));
                    lines.push(format!("{}: // {}", self.label(index), self.label_name(index, extent.start)));
                }
                Line::Instruction(instruction) => {
                    lines.push(format!("    {}", self.statement(&instruction, extent.start)));
                    is_reached = !matches!(instruction.mnemonic(), Mnemonic::Ret | Mnemonic::Jmp);
                    if self.abi == Abi::Win64
                        && instruction.next_ip() as usize == extent.start + usize::from(WIN64_PROLOGUE_BYTES)
                    {
                        let name = |register| format!("{:?}", Register::RAX + u32::from(register)).to_lowercase();
                        lines.extend(
                            PARKED.map(|(register, offset)| format!(".seh_savereg {}, {offset}", name(register))),
                        );
                        lines.push(".seh_endprologue".into());
                    }
                }
            }
        }
        lines.push(format!("9: {}:\narraycopy_end_stub", label(stub, END)));
    }

    fn label(&self, index: usize) -> usize {
        let (stub, start) = self.owner(self.marks[index].padding.end);
        label(stub, self.marks[..index].iter().filter(|mark| mark.padding.end >= start).count())
    }

    fn statement(&self, instruction: &Instruction, here: usize) -> String {
        if let Some(index) = self.target(instruction) {
            let way = if instruction.near_branch_target() > instruction.ip() { 'f' } else { 'b' };
            return format!("{} {}{way} // {}", mnemonic(instruction), self.label(index), self.label_name(index, here));
        }
        let text = text(instruction).replace('{', "{{").replace('}', "}}");
        match text.split_once('[').filter(|_| instruction.is_ip_rel_memory_operand()) {
            Some((head, _)) => {
                format!("{head}[rip+{{thresholds}}+{}]", instruction.ip_rel_memory_address() - instruction.next_ip())
            }
            None => text,
        }
    }
}

/// Padding that `is_reached` is no-ops, and any other traps.
fn alignment(mark: &Mark, is_reached: bool) -> String {
    match mark.alignment {
        alignment if !is_reached => format!(".balign {alignment}, 0xCC"),
        alignment if mark.most_padding < alignment => format!(".balign {alignment}, , {}", mark.most_padding),
        alignment => format!(".balign {alignment}"),
    }
}

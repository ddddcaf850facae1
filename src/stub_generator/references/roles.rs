//! Names the registers of the checked copy and the subtype test by their roles. A name with `32` is the lower half.
//!
//! | Register | Role |
//! |---|---|
//! | `rdi`, `rsi` | `from` and `to`, which are moved to the ends of the ranges |
//! | `r9` | The `index` from those ends: negative, rising to zero |
//! | `rax` | The `element` as loaded. While there is none, `spare`, and at the exit `result`. |
//! | `r10` | The `stand_in`: an object of the source, whose class is tested in place of a null's |
//! | `r11` | An `object`, then its `class` (the word, or the record), then that one's `list` of secondary supers |
//! | `r8` | The `target` class |
//! | `rdx` | `count`, then the `heap_base` of compressed references. A scalar probe borrows it for its `candidate`. |
//! | `rcx` | `check_offset`, then what a test needs: `display`, `known` class, table `slot`, number `listed`, `temp` |
//! | `xmm0`, `xmm1` | A turn's `elements`, and its `objects`: the same, with stand-ins for nulls |
//! | `xmm2` | Four `stand_ins` |
//! | `xmm3`, `xmm4` | `next_elements` and `next_objects`, for the following turn |
//! | `ymm0`, `ymm1` | In a probe: the `hits` so far, and `more_hits` |
//! | `ymm3` | In a probe: four `targets` |
//! | `ymm4`, `ymm5` | In a probe: `low_places` and `high_places`, 0 to 3 and 4 to 7, in both halves of each lane |
//!
//! The stub need not save any of them itself, in either ABI. The original `to` is kept in the stack's spill slot.

use crate::stub_generator::assembler::{Gpr, R10, R11, RAX, RCX, RDX};

pub(super) const ELEMENT: Gpr = RAX;
pub(super) const SPARE: Gpr = RAX;
pub(super) const STAND_IN: Gpr = R10;
pub(super) const OBJECT: Gpr = R11;
pub(super) const CLASS: Gpr = R11;
pub(super) const HEAP_BASE: Gpr = RDX;
pub(super) const TEMP: Gpr = RCX;

/// Like `emit!`, but the code may also use the names in this module's table.
macro_rules! emit_check {
    ($generator:expr; $($code:tt)*) => {
        $crate::stub_generator::assembler::emit!($generator
            ; .alias index, r9
            ; .alias element, rax; .alias element32, eax; .alias spare, rax; .alias spare32, eax
            ; .alias stand_in, r10; .alias stand_in32, r10d
            ; .alias object, r11; .alias object32, r11d; .alias class, r11; .alias class32, r11d; .alias list, r11
            ; .alias target, r8
            ; .alias heap_base, rdx; .alias candidate, rdx
            ; .alias check_offset, rcx; .alias check_offset32, ecx; .alias display, rcx; .alias known, rcx
            ; .alias slot, rcx; .alias slot32, ecx; .alias listed, rcx; .alias listed32, ecx
            ; .alias temp, rcx; .alias temp32, ecx
            ; .alias elements, xmm0; .alias objects, xmm1; .alias stand_ins, xmm2
            ; .alias next_elements, xmm3; .alias next_objects, xmm4
            ; .alias hits, ymm0; .alias hits128, xmm0; .alias more_hits, ymm1
            ; .alias targets, ymm3; .alias low_places, ymm4; .alias high_places, ymm5
            ; $($code)*
        )
    };
}
pub(super) use emit_check;

// The macros that a listing uses, for COFF. A counter keeps each symbol apart from those of another copy of the crate.

.macro arraycopy_begin
.endm

// The listing itself says where the stub has saved `rdi` and `rsi`.
//
// Under Control Flow Guard, an indirect call ends the process unless its target is in the program's guard table. The
// linker builds that table from the symbols that the `.gfids` sections list.
.macro arraycopy_stub name
arraycopy_\name\().\@:
    .pushsection .gfids$y, "dr"
    .symidx arraycopy_\name\().\@
    .popsection
    .seh_proc arraycopy_\name\().\@
.endm

.macro arraycopy_end_stub
    .seh_endproc
.endm

.macro arraycopy_end
.endm

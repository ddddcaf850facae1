// The macros that a listing uses, for COFF. A counter keeps each symbol apart from those of another copy of the crate.

.macro arraycopy_begin
.endm

// The listing itself says where the stub has saved `rdi` and `rsi`.
.macro arraycopy_stub name
arraycopy_\name\().\@:
    .seh_proc arraycopy_\name\().\@
.endm

.macro arraycopy_end_stub
    .seh_endproc
.endm

.macro arraycopy_end
.endm

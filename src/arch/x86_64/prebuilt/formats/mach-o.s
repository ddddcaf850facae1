// The macros that a listing uses, for Mach-O. Apple's linker may move the code after each symbol separately, which
// would break the jumps between stubs. So the stubs get no symbols, and share the naked function's unwind data.

.cfi_startproc

.macro arraycopy_begin
.endm

.macro arraycopy_stub name
.endm

.macro arraycopy_end_stub
.endm

.macro arraycopy_end
    .cfi_endproc
.endm

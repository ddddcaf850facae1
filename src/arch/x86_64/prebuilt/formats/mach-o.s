// The macros that a listing uses, for Mach-O. Its linker may move what follows each symbol, so the stubs get none,
// and share the naked function's frame.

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

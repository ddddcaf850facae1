// The macros that a listing uses, for ELF. A counter keeps each symbol apart from those of another copy of the crate.

// The stubs get a section of their own. Inside the naked function, a profiler would give all of them its name.
.macro arraycopy_begin
    .pushsection .text.arraycopy, "ax", @progbits
.endm

// A stub never moves `rsp`, so its frame is the default one. The label 9 is at its end.
.macro arraycopy_stub name
    .type arraycopy_\name\().\@, @function
    .size arraycopy_\name\().\@, 9f - arraycopy_\name\().\@
arraycopy_\name\().\@:
    .cfi_startproc
.endm

.macro arraycopy_end_stub
    .cfi_endproc
.endm

.macro arraycopy_end
    .popsection
.endm

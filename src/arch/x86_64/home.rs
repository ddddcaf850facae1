//! Spare pages in the program's own ELF image, to which the global registry moves its generated code.
//!
//! The program's unwind table describes these pages as code without a frame. So backtraces and debuggers pass through
//! the global stubs, and unloading a plug-in unmaps them. Registering an unwind table at run time would instead put a
//! lock into every panic and C++ exception of the process.

/// The size of the home. The global stubs of every tier take less.
pub(crate) const BYTES: usize = 32 << 10;

/// The address of the home's first page.
#[unsafe(naked)]
pub(crate) extern "sysv64" fn start() -> usize {
    core::arch::naked_asm!(
        "endbr64",
        "lea rax, [rip + 2f]",
        "ret",
        ".pushsection .bss.arraycopy, \"aw\", @nobits",
        ".balign {PAGE}",
        "2:",
        ".cfi_startproc",
        ".zero {BYTES}",
        ".cfi_endproc",
        ".popsection",
        BYTES = const BYTES,
        PAGE = const crate::arch::PAGE,
    )
}

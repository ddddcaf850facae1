//! Two copies of one version of the crate in one shared library.

// This leaves a data section open, as careless assembly may. The stubs must still land in executable memory.
std::arch::global_asm!(".section .rodata", ".byte 1");

/// Returns 0 if each one copies, on stubs of its own.
#[unsafe(no_mangle)]
pub extern "C" fn copy_with_both() -> i32 {
    let (source, mut middle, mut last) = ([7_u8; 300], [0; 300], [0; 300]);
    one::copy(&source, &mut middle);
    other::copy(&middle, &mut last);
    let (first, second) = (one::StubRoutines::global(), other::StubRoutines::global());
    i32::from(last != source || first.tier() < one::Tier::Sse2 || first.address("memmove") == second.address("memmove"))
}

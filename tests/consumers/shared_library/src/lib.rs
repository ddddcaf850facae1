//! Two versions of the crate in one shared library.

/// Returns 0 if each version copies, on stubs of its own.
#[unsafe(no_mangle)]
pub extern "C" fn copy_with_both() -> i32 {
    let (source, mut middle, mut last) = ([7_u8; 300], [0; 300], [0; 300]);
    one::copy(&source, &mut middle);
    other::copy(&middle, &mut last);
    let (first, second) = (one::StubRoutines::global(), other::StubRoutines::global());
    i32::from(last != source || first.tier() < one::Tier::Sse2 || first.address("memmove") == second.address("memmove"))
}

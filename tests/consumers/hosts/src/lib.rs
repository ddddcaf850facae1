//! A plug-in, which `host.c` loads and unloads.

/// Returns 0 if it copies, before and after the start-up step.
#[unsafe(no_mangle)]
pub extern "C" fn copy() -> i32 {
    let (source, mut middle, mut last) = ([7_u8; 300], [0; 300], [0; 300]);
    arraycopy::copy(&source, &mut middle);
    let generated = arraycopy::StubRoutines::global().source() == arraycopy::Source::Generated;
    arraycopy::copy(&middle, &mut last);
    i32::from(last != source || !generated)
}

/// Returns 0 if the handler is installed.
#[unsafe(no_mangle)]
pub extern "C" fn install() -> i32 {
    arraycopy::fault::install_handler().is_err().into()
}

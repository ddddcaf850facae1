//! Barrier hooks that record what they are shown, and clobber all that the ABI lets them.

use arraycopy::config::{Abi, Hook};
use std::ffi::c_void;

/// What a hook was shown, and what the first of those slots held then.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shown {
    pub pre: bool,
    pub from: u64,
    pub to: u64,
    pub count: usize,
    pub first: u32,
}

#[derive(Default)]
#[repr(C)]
pub struct Context {
    pub calls: usize,
    pub shown: [Shown; 4],
    pub marking: u8,
}

unsafe extern "sysv64" fn record<const PRE: bool>(context: *mut c_void, from: *const u8, to: *mut u8, count: usize) {
    // SAFETY: every call passes a `Context`, and hooks are shown at least one slot. The assembly changes only
    // registers that a callee may.
    unsafe {
        let context = &mut *context.cast::<Context>();
        context.shown[context.calls] = Shown { pre: PRE, from: from as u64, to: to as u64, count, first: *to.cast() };
        context.calls += 1;
        std::arch::asm!(
            ".irp r, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11",
            "mov \\r, -1",
            ".endr",
            clobber_abi("sysv64")
        );
    }
}

unsafe extern "win64" fn record_win64<const PRE: bool>(
    context: *mut c_void,
    from: *const u8,
    to: *mut u8,
    count: usize,
) {
    // SAFETY: only stubs call this hook, and they pass a `Context` and at least one slot, as `record` needs.
    unsafe { record::<PRE>(context, from, to, count) }
}

/// Overwrites the 32 bytes of shadow space, as any Win64 callee may, so a stub that keeps something there fails.
#[unsafe(naked)]
unsafe extern "win64" fn scribble_then_record<const PRE: bool>() {
    std::arch::naked_asm!(".irp at, 8, 16, 24, 32", "mov qword ptr [rsp + \\at], -1", ".endr", "jmp {}", sym record_win64::<PRE>)
}

pub fn hook<const PRE: bool>(abi: Abi) -> Hook {
    let function = if abi == Abi::SysV { record::<PRE> as *const () } else { scribble_then_record::<PRE> as _ };
    // SAFETY: the function takes a hook's arguments in the convention of `abi`, and only stubs of that ABI call it.
    unsafe { std::mem::transmute::<*const (), Hook>(function) }
}

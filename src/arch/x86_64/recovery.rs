//! A call of a stub that a signal handler can recognise, and the code that ends such a call early.
//!
//! A primitive stub never moves `rsp` and changes no callee-saved register. So wherever the stub faults, its return
//! address is on top of the stack, and a handler recovers by resuming the thread at [`recover`].

use core::arch::{asm, naked_asm};

/// During a marked call, `r12` holds `rsp` plus this arbitrary number.
///
/// [`marked_call`] sets `r12` just before it enters the stub, and clears `r12` just after. A signal handler that
/// interrupts the stub inherits `r12`, but has another `rsp`, so the handler's own faults do not look marked.
const MARK: i32 = 0x5AFE_C0B1;

/// What a marked call returns after a fault. A stub that completes returns 0.
const FAULTED: i32 = 1;

/// The bytes below `rsp` that System V lets a function use without moving `rsp`.
const RED_ZONE: i64 = 128;

/// Calls `stub`, and returns `eax` and `rdx`. After a fault, `rdx` is whatever the handler put there.
///
/// # Safety
/// `stub` is a System V function that may be called with `arguments`. If it can fault, it is a primitive stub.
#[inline]
pub(crate) unsafe fn marked_call(stub: *const (), arguments: [usize; 3]) -> (i32, usize) {
    let (result, address);
    // SAFETY: the caller guarantees that `stub` takes these arguments by System V's rules. The block lists `r12` and
    // every register that those rules let a function change, and without `nostack` the stack is ready for a call.
    unsafe {
        asm!(
            "lea r12, [rsp - 8 + {MARK}]",
            "call {stub}",
            "xor r12d, r12d",
            MARK = const MARK,
            stub = in(reg) stub,
            lateout("eax") result,
            in("rdi") arguments[0],
            in("rsi") arguments[1],
            inout("rdx") arguments[2] => address,
            out("r12") _,
            clobber_abi("sysv64"),
        );
    }
    (result, address)
}

/// Whether a thread with these registers, which faulted at `address`, may resume at [`recover`].
///
/// Stubs use the red zone as scratch memory. A fault there is a stack overflow, and not a fault of the copy.
pub(crate) fn can_recover(rsp: i64, r12: i64, address: i64) -> bool {
    r12 == rsp.wrapping_add(MARK.into()) && !(rsp.wrapping_sub(RED_ZONE)..rsp).contains(&address)
}

/// Does what a stub that faulted still had to do: its fence, its `vzeroupper` if `eax` is not zero, and its return.
///
/// # Safety
/// If `eax` is not zero, the processor has AVX.
#[unsafe(naked)]
pub(crate) unsafe extern "sysv64" fn recover() {
    naked_asm!(
        ".cfi_startproc",
        "sfence",
        "test eax, eax",
        "jz 2f",
        "vzeroupper",
        "2:",
        "mov eax, {FAULTED}",
        "ret",
        ".cfi_endproc",
        FAULTED = const FAULTED,
    )
}

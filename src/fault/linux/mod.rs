//! The marked call, and the handler that recovers from its faults.
//!
//! A primitive stub never moves `rsp` and changes no callee-saved register. So recovery is a return from the stub.

mod chain;

use super::Error;
use crate::config::{Cpu, Tier};
use crate::stub_routines::slots::{CANNOT_RECOVER, GLOBAL, Slot};
use libc::{REG_R12, REG_RAX, REG_RDX, REG_RIP, REG_RSP, c_int, c_void, siginfo_t};
use std::arch::{asm, naked_asm};
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the program has called `install`, and whether that succeeded.
static ASKED: AtomicBool = AtomicBool::new(false);
static INSTALLED: AtomicBool = AtomicBool::new(false);
static HAS_AVX: AtomicBool = AtomicBool::new(false);

/// How the handler knows that a fault is in a `try_` call: `r12` is then `rsp` plus this arbitrary number.
///
/// The call sets `r12` just before it enters the stub, and clears it just after. A signal handler that interrupts the
/// stub inherits `r12`, but has another `rsp`.
const MARK: i32 = 0x5AFE_C0B1;

/// What [`recover`] returns. A stub that completes returns 0.
const FAULTED: i32 = 1;

/// Stands in for the rest of a stub that faulted: its fence, its `vzeroupper` if `eax` is not zero, and its return.
#[unsafe(naked)]
unsafe extern "sysv64" fn recover() {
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

/// # Safety
/// The arguments are for the stub in `slot`, and keep its contract wherever they do not fault.
#[inline]
pub unsafe fn try_call(slot: Slot, [a, b, c]: [usize; 3]) -> Result<(), Error> {
    if !INSTALLED.load(Ordering::Acquire) {
        return Err(if GLOBAL.is(Tier::Portable) && ASKED.load(Ordering::Relaxed) {
            Error::PortableTier
        } else {
            Error::NoHandler
        });
    }
    let (result, address): (i32, usize);
    // SAFETY: the caller's promise. `install` has made the first call, so the slot holds a System V stub, or else a
    // function that touches no memory.
    unsafe {
        asm!(
            "lea r12, [rsp - 8 + {MARK}]",
            "call {stub}",
            "xor r12d, r12d",
            MARK = const MARK,
            stub = in(reg) GLOBAL.function::<*const ()>(slot),
            lateout("eax") result,
            in("rdi") a,
            in("rsi") b,
            inout("rdx") c => address,
            out("r12") _,
            clobber_abi("sysv64"),
        );
    }
    match result {
        0 => Ok(()),
        CANNOT_RECOVER => Err(Error::PortableTier),
        _ => Err(Error::Fault { address }),
    }
}

pub fn install() -> Result<(), Error> {
    crate::stub_routines::choice::choose_prebuilt();
    ASKED.store(true, Ordering::Relaxed);
    if GLOBAL.tier() == Tier::Portable {
        return Err(Error::PortableTier);
    }
    if !INSTALLED.load(Ordering::Acquire) {
        HAS_AVX.store(Cpu::host().avx2, Ordering::Relaxed);
        chain::install(handle)?;
        INSTALLED.store(true, Ordering::Release);
    }
    Ok(())
}

unsafe extern "C" fn handle(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    // SAFETY: with `SA_SIGINFO` the kernel passes both structures, for this handler's use.
    unsafe {
        let (registers, address) =
            (&mut (*context.cast::<libc::ucontext_t>()).uc_mcontext.gregs, (*info).si_addr().addr() as i64);
        let rsp = registers[REG_RSP as usize];
        // A fault in the red zone, which stubs use as scratch, is a stack overflow.
        let marked = registers[REG_R12 as usize] == rsp + i64::from(MARK) && !(rsp - 128..rsp).contains(&address);
        if marked && chain::is_from_fault(&*info) {
            registers[REG_RIP as usize] = recover as *const () as i64;
            registers[REG_RAX as usize] = HAS_AVX.load(Ordering::Relaxed).into();
            registers[REG_RDX as usize] = address;
        } else {
            chain::pass_on(signal, info, context);
        }
    }
}

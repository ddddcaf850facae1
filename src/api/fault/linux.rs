//! The marked call and the signal handler.
//!
//! A primitive stub never moves `rsp` and changes no callee-saved register. So a fault is recoverable exactly when
//! it is in a stub that a `try_` function called, and recovery is a return from that stub.

use super::Error;
use crate::stub_routines::slots::{GLOBAL, Slot};
use crate::{StubRoutines, Tier};
use libc::{REG_R12, REG_RAX, REG_RDX, REG_RIP, REG_RSP, SIGBUS, SIGSEGV, c_int, c_void, siginfo_t};
use std::arch::{asm, naked_asm};
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

const SIGNALS: [c_int; 2] = [SIGSEGV, SIGBUS];

/// What the handler needs. It is set before the handler is installed.
struct Handler {
    stubs: Range<usize>,
    uses_avx: bool,
    previous: [libc::sigaction; SIGNALS.len()],
    /// Whether the previous handler has given way to the default action.
    spent: [AtomicBool; SIGNALS.len()],
}

static HANDLER: OnceLock<Handler> = OnceLock::new();
static INSTALLED: OnceLock<Result<(), Error>> = OnceLock::new();
/// Whether `INSTALLED` holds `Ok`, in one load.
static READY: AtomicBool = AtomicBool::new(false);

/// During a `try_` call, `r12` is this far from the stub's return address. No other call has that pair: a stale
/// `r12` goes with the return address of a `try_` call alone.
const MARK: usize = 0x5AFE_C0B1;

/// Stands in for the rest of a stub that faulted: its fence, its `vzeroupper` if `rax` is 2, and its return.
#[unsafe(naked)]
unsafe extern "sysv64" fn recover() {
    naked_asm!("sfence", "cmp eax, 2", "jne 2f", "vzeroupper", "2:", "ret")
}

/// # Safety
/// The arguments are for the stub in `slot`, and keep its contract wherever they do not fault.
#[inline]
pub unsafe fn try_call(slot: Slot, [a, b, c]: [usize; 3]) -> Result<(), Error> {
    if !READY.load(Ordering::Acquire) {
        return Err(unavailable());
    }
    let (faulted, address): (usize, usize);
    // SAFETY: the caller's promise. The global slots hold System V machine code, as `install` has seen.
    unsafe {
        asm!(
            "lea r12, [rip + 2f]",
            "add r12, {MARK}",
            "call rax",
            "2:",
            MARK = const MARK,
            // A stub that completes returns 0.
            inout("rax") GLOBAL.function::<*const ()>(slot) => faulted,
            in("rdi") a,
            in("rsi") b,
            inout("rdx") c => address,
            out("r12") _,
            clobber_abi("sysv64"),
        );
    }
    if faulted == 0 { Ok(()) } else { Err(Error::Fault { address }) }
}

#[cold]
fn unavailable() -> Error {
    INSTALLED.get().and_then(|installed| installed.err()).unwrap_or(Error::NoHandler)
}

pub fn install() -> Result<(), Error> {
    *INSTALLED.get_or_init(|| {
        let routines = StubRoutines::global();
        if routines.tier() == Tier::Portable {
            return Err(Error::PortableTier);
        }
        let code = || routines.entries().flat_map(|entry| [entry.address.addr(), entry.address.addr() + entry.size]);
        let stubs = code().min().unwrap_or(0)..code().max().unwrap_or(0);
        let previous = [exchange(SIGNALS[0], None)?, exchange(SIGNALS[1], None)?];
        HANDLER.get_or_init(|| Handler {
            stubs,
            uses_avx: routines.tier() == Tier::Avx2,
            previous,
            spent: Default::default(),
        });
        for (signal, mut action) in SIGNALS.into_iter().zip(previous) {
            // The previous handler's mask and flags stay, because it runs inside this one. So it keeps its stack:
            // Rust's needs the alternate one, to report an overflow.
            action.sa_sigaction = handle as *const () as usize;
            action.sa_flags = action.sa_flags & !libc::SA_RESETHAND | libc::SA_SIGINFO;
            exchange(signal, Some(&action))?;
        }
        READY.store(true, Ordering::Release);
        Ok(())
    })
}

/// Installs `new`, if any, and returns what was installed.
fn exchange(signal: c_int, new: Option<&libc::sigaction>) -> Result<libc::sigaction, Error> {
    // SAFETY: all zeros is the default action, and both pointers are valid or null.
    unsafe {
        let mut old = std::mem::zeroed();
        match libc::sigaction(signal, new.map_or(std::ptr::null(), |new| new), &mut old) {
            0 => Ok(old),
            _ => Err(Error::Refused { os_error: *libc::__errno_location() }),
        }
    }
}

unsafe extern "C" fn handle(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    let Some(handler) = HANDLER.get() else { return };
    // SAFETY: with `SA_SIGINFO` the kernel passes both structures, for this handler's use.
    let (registers, address, from_fault) = unsafe {
        (&mut (*context.cast::<libc::ucontext_t>()).uc_mcontext.gregs, (*info).si_addr().addr(), (*info).si_code > 0)
    };
    let (rip, rsp) = (registers[REG_RIP as usize] as usize, registers[REG_RSP as usize] as usize);
    // A fault in the red zone, which stubs use as scratch, is a stack overflow.
    let in_ranges = from_fault && handler.stubs.contains(&rip) && !(rsp - 128..rsp).contains(&address);
    // SAFETY: inside a primitive stub, `rsp` points at the return address.
    if in_ranges && unsafe { (rsp as *const usize).read() } + MARK == registers[REG_R12 as usize] as usize {
        registers[REG_RIP as usize] = recover as *const () as i64;
        registers[REG_RAX as usize] = 1 + i64::from(handler.uses_avx);
        registers[REG_RDX as usize] = address as i64;
    } else {
        // SAFETY: these are the kernel's own arguments.
        unsafe { pass_on(handler, signal, info, context, from_fault) };
    }
}

/// Does what would have happened without this handler.
unsafe fn pass_on(handler: &Handler, signal: c_int, info: *mut siginfo_t, context: *mut c_void, from_fault: bool) {
    let index = usize::from(signal == SIGNALS[1]);
    let libc::sigaction { sa_sigaction: previous, sa_flags: flags, .. } = handler.previous[index];
    let spent = handler.spent[index].fetch_or(flags & libc::SA_RESETHAND != 0, Ordering::Relaxed);
    // Only a sent signal needs this. Some runtimes fault all the time, and should pay no system call for it.
    let ours = (!from_fault).then(|| exchange(signal, None));
    // SAFETY: `previous` was installed with `flags`, which give its signature. `signal` and `raise` are signal-safe.
    unsafe {
        match if spent { libc::SIG_DFL } else { previous } {
            libc::SIG_IGN if !from_fault => {}
            libc::SIG_DFL | libc::SIG_IGN => {
                // A fault happens again on return, with its own address in the core dump. A sent signal does not.
                libc::signal(signal, libc::SIG_DFL);
                if !from_fault {
                    libc::raise(signal);
                }
                return;
            }
            _ if flags & libc::SA_SIGINFO != 0 => {
                std::mem::transmute::<usize, extern "C" fn(c_int, *mut siginfo_t, *mut c_void)>(previous)(
                    signal, info, context,
                );
            }
            _ => std::mem::transmute::<usize, extern "C" fn(c_int)>(previous)(signal),
        }
    }
    // Rust's own handler resigns by restoring the default action. After a sent signal the process lives on, and
    // recovery must too.
    if !from_fault && exchange(signal, None).is_ok_and(|now| now.sa_sigaction == libc::SIG_DFL) {
        handler.spent[index].store(true, Ordering::Relaxed);
        _ = exchange(signal, ours.and_then(Result::ok).as_ref());
    }
}

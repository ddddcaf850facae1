//! Living among the process's other users of `SIGSEGV` and `SIGBUS`.

use crate::fault::Error;
use crate::first_wins::FirstWins;
use libc::{
    SA_NODEFER, SA_RESETHAND, SA_SIGINFO, SIG_DFL, SIG_IGN, SIGBUS, SIGSEGV, c_int, c_void, sigaction, siginfo_t,
};
use std::mem::{transmute, zeroed};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

type Handler = unsafe extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

const SIGNALS: [c_int; 2] = [SIGSEGV, SIGBUS];

/// The actions from before ours, and ours. They are recorded before any is replaced.
static ACTIONS: FirstWins<[Link; SIGNALS.len()]> = FirstWins::new();

struct Link {
    previous: sigaction,
    ours: sigaction,
    /// Whether the previous handler has given way to the default action.
    spent: AtomicBool,
}

/// Puts `handler` in front of the present actions. Any number of callers may race, and one that a `fork` stopped
/// half-way holds up no other.
pub fn install(handler: Handler) -> Result<(), Error> {
    stay_loaded(handler);
    let link = |previous: sigaction| {
        // It keeps the previous handler's stack, because that runs inside it: Rust's needs the alternate one, to
        // report an overflow.
        let sa_flags = previous.sa_flags & !SA_RESETHAND | SA_SIGINFO;
        let mut ours = sigaction { sa_sigaction: handler as usize, sa_flags, ..previous };
        // Another signal's handler would nest on that stack, which may be too small for it.
        // SAFETY: the pointer is to a set.
        unsafe { libc::sigfillset(&mut ours.sa_mask) };
        Link { previous, ours, spent: AtomicBool::new(false) }
    };
    ACTIONS.offer([link(exchange(SIGNALS[0], None)?), link(exchange(SIGNALS[1], None)?)]);
    for (signal, Link { previous, ours, .. }) in SIGNALS.into_iter().zip(ACTIONS.winner()) {
        // Otherwise a racing caller was faster, and someone may have chained to its handler since.
        if exchange(signal, None)?.sa_sigaction == previous.sa_sigaction {
            exchange(signal, Some(ours))?;
        }
    }
    Ok(())
}

/// If `handler` is in a shared library, keeps that from being unloaded. A later handler may chain to ours, so there
/// is no safe moment to take it out.
fn stay_loaded(handler: Handler) {
    #[cfg(not(target_feature = "crt-static"))]
    // SAFETY: both calls get what they ask for, and `RTLD_NOLOAD` runs no code. The handle is never closed.
    unsafe {
        let object_of = |address: usize| {
            let mut object: libc::Dl_info = zeroed();
            (libc::dladdr(address as _, &mut object) != 0).then_some(object)
        };
        let program = object_of(libc::getauxval(libc::AT_PHDR) as usize).map(|program| program.dli_fbase);
        if let Some(library) = object_of(handler as usize).filter(|object| Some(object.dli_fbase) != program) {
            libc::dlopen(library.dli_fname, libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_NODELETE);
        }
    }
    #[cfg(target_feature = "crt-static")]
    let _ = handler;
}

/// Installs `new`, if any, and returns what was installed.
fn exchange(signal: c_int, new: Option<&sigaction>) -> Result<sigaction, Error> {
    // SAFETY: all zeros is the default action, and both pointers are valid or null.
    unsafe {
        let mut old = zeroed();
        match sigaction(signal, new.map_or(null(), |new| new), &mut old) {
            0 => Ok(old),
            _ => Err(Error::Refused { os_error: *libc::__errno_location() }),
        }
    }
}

/// Whether the interrupted instruction raised the signal. Otherwise it was sent, by a process or by the kernel's
/// search for bad memory.
pub fn is_from_fault(info: &siginfo_t) -> bool {
    info.si_code > 0 && (info.si_signo, info.si_code) != (SIGBUS, libc::BUS_MCEERR_AO)
}

/// Does what would have happened without our handler.
///
/// # Safety
/// These are the arguments that it was called with.
pub unsafe fn pass_on(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    let Link { previous, spent, .. } = &ACTIONS.winner()[usize::from(signal == SIGNALS[1])];
    // SAFETY: the caller's promise. `previous` was installed with flags that give its signature. Every function that
    // is called here is signal-safe.
    unsafe {
        let from_fault = is_from_fault(&*info);
        let was_spent = spent.fetch_or(previous.sa_flags & SA_RESETHAND != 0, Relaxed);
        match if was_spent { SIG_DFL } else { previous.sa_sigaction } {
            SIG_IGN if !from_fault => {}
            SIG_DFL | SIG_IGN => {
                // The same signal arrives again on return, and a core dump has its details.
                libc::signal(signal, SIG_DFL);
                libc::syscall(
                    libc::SYS_rt_tgsigqueueinfo,
                    libc::getpid(),
                    libc::syscall(libc::SYS_gettid),
                    signal,
                    info,
                );
            }
            handler => {
                // Only a sent signal needs this, and some runtimes fault all the time.
                let installed = (!from_fault).then(|| exchange(signal, None).ok()).flatten();
                take_mask_of(previous, signal, &*context.cast());
                if previous.sa_flags & SA_SIGINFO != 0 {
                    transmute::<usize, Handler>(handler)(signal, info, context);
                } else {
                    transmute::<usize, extern "C" fn(c_int)>(handler)(signal);
                }
                // Rust's own handler resigns by restoring the default action. After a sent signal the process lives
                // on, and recovery must too.
                if installed.is_some() && exchange(signal, None).is_ok_and(|now| now.sa_sigaction == SIG_DFL) {
                    spent.store(true, Relaxed);
                    _ = exchange(signal, installed.as_ref());
                }
            }
        }
    }
}

/// Blocks just the signals that the kernel would have, had it called `action` itself.
fn take_mask_of(action: &sigaction, signal: c_int, interrupted: &libc::ucontext_t) {
    let mut mask = action.sa_mask;
    // SAFETY: the pointers are to sets. The kernel's has 64 signals, which are the first word of libc's.
    unsafe {
        *(&raw mut mask).cast::<u64>() |= *(&raw const interrupted.uc_sigmask).cast::<u64>();
        if action.sa_flags & SA_NODEFER == 0 {
            libc::sigaddset(&mut mask, signal);
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &mask, null_mut());
    }
}

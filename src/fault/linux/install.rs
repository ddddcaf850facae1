//! Puts our handler in front of the process's others, whatever other threads do meanwhile.
//!
//! Three things can happen in mid-install:
//!
//! - **Another library sets a handler.** `sigaction` returns the action that it replaced, in one atomic step. We chain
//!   to that action, and not to one that was read earlier, so no handler is lost.
//! - **The process forks.** Linux copies the signal actions before it copies memory, so a child's memory may say that
//!   the handler is installed while its kernel has the old one. So we trust only what this very process has done.
//! - **A signal arrives** before the replaced action has been recorded. The handler then waits for the record.
//!
//! A forked child may find a stranger's handler in front, and cannot tell whether that handler chains to ours. So it
//! installs ours again. [`chain`](super::chain) explains why that cannot make a loop.

use super::action::{self, Handler};
use super::chain::{Chain, LINKS};
use super::turn;
use crate::fault::error::Error;
use libc::{SA_ONSTACK, SA_RESTART, SA_SIGINFO, SIG_DFL, SIG_IGN, SIGBUS, SIGSEGV, c_int, sigaction};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The last process in which an install ran to its end. It changes only during a turn.
static COMPLETED_IN: AtomicU32 = AtomicU32::new(0);

/// Makes sure that `SIGSEGV` and `SIGBUS` reach one of `handlers`, each of which serves the link with its index.
pub fn ensure_in_place(handlers: &[Handler; LINKS]) -> Result<(), Error> {
    if COMPLETED_IN.load(Relaxed) == 0 {
        stay_loaded(handlers[0]);
    }
    turn::take(|| {
        let this_process = std::process::id();
        let was_installed_here = COMPLETED_IN.load(Relaxed) == this_process;
        for signal in [SIGSEGV, SIGBUS] {
            let current = action::current(signal)?;
            if !(is_ours(&current, handlers) || was_installed_here && is_later_handler(signal, &current)) {
                put_in_front(signal, current, handlers)?;
            }
        }
        COMPLETED_IN.store(this_process, Relaxed);
        Ok(())
    })
}

fn is_ours(action: &sigaction, handlers: &[Handler; LINKS]) -> bool {
    handlers.iter().any(|&handler| handler as usize == action.sa_sigaction)
}

/// Whether `current` is a handler that was set after ours, and so has the duty to pass signals on to ours. If it is no
/// handler at all, or one that ours once replaced, other code has removed ours.
fn is_later_handler(signal: c_int, current: &sigaction) -> bool {
    ![SIG_DFL, SIG_IGN].contains(&current.sa_sigaction) && !Chain::of(signal).has_replaced(current)
}

/// Installs the handler of a new link. `expected` is the action that `signal` had a moment ago.
fn put_in_front(signal: c_int, mut expected: sigaction, handlers: &[Handler; LINKS]) -> Result<(), Error> {
    // The previous handler runs inside ours, so ours takes over its choice of stack. Rust's handler, for example, needs
    // the alternate stack to report an overflow.
    let flags_for = |previous: &sigaction| previous.sa_flags & (SA_ONSTACK | SA_RESTART) | SA_SIGINFO;
    loop {
        let (index, link) = Chain::of(signal).add_link(expected).ok_or(Error::ReplacedTooOften)?;
        // All signals are blocked, or another's handler would nest on that stack, which may be too small for it.
        let (sa_sigaction, sa_mask, sa_flags) = (handlers[index] as usize, action::all_signals(), flags_for(&expected));
        // SAFETY: the handler is a `Handler`, and the flags include `SA_SIGINFO`.
        let replaced = unsafe { action::exchange(signal, &sigaction { sa_sigaction, sa_mask, sa_flags, ..expected }) }?;
        link.record_replaced(replaced);
        if flags_for(&replaced) == sa_flags || is_ours(&replaced, handlers) {
            return Ok(());
        }
        // Another library has just set a handler that needs other flags. One more link, with those flags, goes in front.
        expected = replaced;
    }
}

/// If `handler` is in a shared library, keeps that library from being unloaded. A later handler may chain to ours, so
/// there is no safe moment to take ours out.
fn stay_loaded(handler: Handler) {
    #[cfg(not(target_feature = "crt-static"))]
    // SAFETY: `dladdr` takes any address and writes one `Dl_info`, for which all zeros is valid. The name that it gives
    // is a C string. With `RTLD_NOLOAD`, `dlopen` loads nothing and so runs no code.
    unsafe {
        let object_of = |address: usize| {
            let mut object: libc::Dl_info = std::mem::zeroed();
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

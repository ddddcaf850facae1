//! Puts our handler in front of the process's others, whatever other threads do meanwhile.
//!
//! Three things can happen in mid-install:
//!
//! - **Another library sets a handler.** `sigaction` returns the action that it replaced, in one atomic step. We chain
//!   to that action, and not to one that was read earlier, so no handler is lost.
//! - **The process forks.** Linux copies the signal actions before it copies memory, so a child's memory may say that
//!   the handler is installed while its kernel has the old one. So every call asks the kernel what is installed.
//! - **A signal arrives** before the replaced action has been recorded. The handler then waits for the record.
//!
//! A later call may find a stranger's handler in front, and cannot tell whether that handler chains to ours. So it
//! installs ours again. [`chain`](super::chain) explains why that cannot make a loop.

use super::action::{self, Handler};
use super::chain::{Chain, LINKS};
use super::turn;
use crate::fault::error::Error;
use libc::{SA_ONSTACK, SA_RESTART, SA_SIGINFO, SIGBUS, SIGSEGV, c_int, sigaction};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Makes sure that `SIGSEGV` and `SIGBUS` reach one of `handlers`, each of which serves the link with its index.
pub fn ensure_in_place(handlers: &[Handler; LINKS]) -> Result<(), Error> {
    static STAYS_LOADED: AtomicBool = AtomicBool::new(false);
    if !STAYS_LOADED.load(Relaxed) {
        stay_loaded(handlers[0]);
        STAYS_LOADED.store(true, Relaxed);
    }
    turn::take(|| [SIGSEGV, SIGBUS].into_iter().try_for_each(|signal| put_in_front(signal, handlers)))
}

/// Installs the handler of a new link for `signal`, unless one of ours is in front already.
fn put_in_front(signal: c_int, handlers: &[Handler; LINKS]) -> Result<(), Error> {
    let chain = Chain::of(signal);
    let link_of = |action: &sigaction| handlers.iter().position(|&handler| handler as usize == action.sa_sigaction);
    let is_whole = |action: &sigaction| link_of(action).is_some() && action.sa_flags & SA_SIGINFO != 0;
    // The C function `signal` saves only a handler's address, so a library that restores ours with it loses our flags.
    // That handler must not run any more, and the new link leads to what the old link led to.
    let to_chain_to = |action: sigaction| match link_of(&action) {
        Some(index) if !is_whole(&action) => chain.action_before(index).unwrap_or(action),
        _ => action,
    };
    // The previous handler runs inside ours, so ours takes over its choice of stack. Rust's handler, for example, needs
    // the alternate stack to report an overflow.
    let flags_for = |previous: &sigaction| previous.sa_flags & (SA_ONSTACK | SA_RESTART) | SA_SIGINFO;

    let current = action::current(signal)?;
    if is_whole(&current) {
        return Ok(());
    }
    let mut expected = to_chain_to(current);
    loop {
        let (index, link) = chain.add_link(expected).ok_or(Error::ReplacedTooOften)?;
        // All signals are blocked, or another's handler would nest on that stack, which may be too small for it.
        let (sa_sigaction, sa_mask, sa_flags) = (handlers[index] as usize, action::all_signals(), flags_for(&expected));
        // SAFETY: the handler is a `Handler`, and the flags include `SA_SIGINFO`.
        let replaced = unsafe { action::exchange(signal, &sigaction { sa_sigaction, sa_mask, sa_flags, ..expected }) }?;
        let replaced = to_chain_to(replaced);
        link.record_replaced(replaced);
        if flags_for(&replaced) == sa_flags || is_whole(&replaced) {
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

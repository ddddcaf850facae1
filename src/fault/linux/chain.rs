//! Remembers the actions that our handler replaced, and passes on to them the signals that are not ours.
//!
//! Our handler may be installed more than once, with another library's in between. If all installs shared one record
//! of the previous action, a signal would go from ours to theirs to ours for ever. So each install takes a new [`Link`],
//! with its own copy of the handler and its own record, which never changes. A link leads only to older handlers:
//!
//! ```text
//! kernel -> our link 1 -> their handler -> our link 0 -> Rust's handler
//! ```

use super::action::{self, Handler};
use super::turn;
use libc::{SA_NODEFER, SA_RESETHAND, SA_SIGINFO, SIG_DFL, SIG_IGN, SIGBUS, c_int, c_void, sigaction, siginfo_t};
use std::mem::transmute;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// How many times our handler can be installed for one signal. Nearly every process needs one link.
pub const LINKS: usize = 16;

/// The links for one signal.
pub struct Chain {
    links: [Link; LINKS],
    used: AtomicUsize,
}

/// One install of our handler. Only the thread that added a link sets its cells, so nothing ever blocks on them.
pub struct Link {
    /// The action that the signal had just before the install.
    expected: OnceLock<sigaction>,
    /// The action that the install really replaced.
    replaced: OnceLock<sigaction>,
    /// Whether the previous handler has given way to the default action.
    spent: AtomicBool,
}

impl Chain {
    /// The chain for `SIGBUS`, or else for `SIGSEGV`.
    pub fn of(signal: c_int) -> &'static Self {
        static CHAINS: [Chain; 2] =
            [const { Chain { links: [const { Link::unused() }; LINKS], used: AtomicUsize::new(0) } }; 2];
        &CHAINS[usize::from(signal == SIGBUS)]
    }

    /// An unused link and its index, if any is left.
    pub fn add_link(&self, expected: sigaction) -> Option<(usize, &Link)> {
        let index = self.used.fetch_add(1, Relaxed);
        let link = self.links.get(index)?;
        _ = link.expected.set(expected);
        Some((index, link))
    }

    /// The action that the link at `index` has replaced, or was about to.
    pub fn action_before(&self, index: usize) -> Option<sigaction> {
        let link = &self.links[index];
        link.replaced.get().or(link.expected.get()).copied()
    }
}

impl Link {
    const fn unused() -> Self {
        Self { expected: OnceLock::new(), replaced: OnceLock::new(), spent: AtomicBool::new(false) }
    }

    pub fn record_replaced(&self, action: sigaction) {
        _ = self.replaced.set(action);
    }

    /// The action to pass a signal on to, or `None` for the default action.
    fn previous(&self) -> Option<&sigaction> {
        if self.replaced.get().is_none() {
            turn::wait_for_end();
        }
        // In a child that was forked in mid-install, no thread is left to make the record.
        let previous = self.replaced.get().or(self.expected.get())?;
        let was_spent = self.spent.fetch_or(previous.sa_flags & SA_RESETHAND != 0, Relaxed);
        (!was_spent).then_some(previous)
    }
}

/// Whether the interrupted instruction raised the signal. Otherwise it was sent, by a process or by the kernel's
/// search for bad memory.
pub fn is_from_fault(info: &siginfo_t) -> bool {
    info.si_code > 0 && (info.si_signo, info.si_code) != (SIGBUS, libc::BUS_MCEERR_AO)
}

/// Does what would have happened if the handler of the link at `index` had never been installed.
///
/// # Safety
/// `signal`, `info` and `context` are the arguments with which that handler is running.
pub unsafe fn pass_on(index: usize, signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    let link = &Chain::of(signal).links[index];
    // SAFETY: a handler's `info` is valid while the handler runs.
    let from_fault = is_from_fault(unsafe { &*info });
    match link.previous() {
        Some(sigaction { sa_sigaction: SIG_IGN, .. }) if !from_fault => {}
        // SAFETY: `info` is the running handler's, so it is valid.
        None | Some(sigaction { sa_sigaction: SIG_DFL | SIG_IGN, .. }) => unsafe { take_default_action(signal, info) },
        Some(previous) => {
            // Rust's own handler gives up by restoring the default action. After a fault the process then dies, but
            // after a sent signal it lives on, and recovery must too. Faults skip these system calls, because some
            // runtimes fault all the time.
            let in_front = (!from_fault).then(|| action::current(signal).ok()).flatten();
            // SAFETY: the kernel reported `previous`, which names a function, and the arguments are a handler's.
            unsafe { call(previous, signal, info, context) };
            if let Some(in_front) = in_front
                && action::current(signal).is_ok_and(|now| now.sa_sigaction == SIG_DFL)
            {
                link.spent.store(true, Relaxed);
                // SAFETY: the kernel reported this action a moment ago, so its handler fits its flags.
                _ = unsafe { action::exchange(signal, &in_front) };
            }
        }
    }
}

/// Makes the same signal arrive again when the handler returns, with the default action. A core dump then has the
/// signal's original details.
///
/// # Safety
/// `info` is valid for reads.
unsafe fn take_default_action(signal: c_int, info: *const siginfo_t) {
    // SAFETY: these calls are signal-safe. They take integers, apart from `info`, which the caller vouches for.
    unsafe {
        libc::signal(signal, SIG_DFL);
        libc::syscall(libc::SYS_rt_tgsigqueueinfo, libc::getpid(), libc::syscall(libc::SYS_gettid), signal, info);
    }
}

/// Calls the handler of `action` as the kernel would have, with the same signals blocked.
///
/// # Safety
/// `action` was installed for `signal`, and names a function. `info` and `context` are a running handler's arguments.
unsafe fn call(action: &sigaction, signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    let mut mask = action.sa_mask;
    // SAFETY: `context` is the kernel's `ucontext_t`. The kernel's set has 64 signals, which are the first word of
    // libc's larger set, so only that word is read.
    unsafe {
        *(&raw mut mask).cast::<u64>() |= *(&raw const (*context.cast::<libc::ucontext_t>()).uc_sigmask).cast::<u64>();
        if action.sa_flags & SA_NODEFER == 0 {
            libc::sigaddset(&mut mask, signal);
        }
    }
    action::block_only(&mask);
    // SAFETY: whoever installed `action` chose `SA_SIGINFO` to say which of these signatures its function has.
    unsafe {
        if action.sa_flags & SA_SIGINFO != 0 {
            transmute::<usize, Handler>(action.sa_sigaction)(signal, info, context);
        } else {
            transmute::<usize, extern "C" fn(c_int)>(action.sa_sigaction)(signal);
        }
    }
}

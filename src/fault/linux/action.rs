//! Reading and setting a signal's action, and the signals that a thread blocks.

use crate::fault::error::Error;
use libc::{c_int, c_void, sigaction, siginfo_t, sigset_t};
use std::mem::zeroed;

/// A handler that is installed with `SA_SIGINFO`.
pub type Handler = unsafe extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

/// The action that `signal` has now.
pub fn current(signal: c_int) -> Result<sigaction, Error> {
    // SAFETY: a null action changes nothing.
    unsafe { exchange(signal, std::ptr::null()) }
}

/// Installs `new`, and returns the action that it replaced. The kernel does both in one step.
///
/// # Safety
/// `new` is null, or points to an action whose handler has the signature that its flags call for.
pub unsafe fn exchange(signal: c_int, new: *const sigaction) -> Result<sigaction, Error> {
    // SAFETY: all zeros is a valid action, the caller vouches for `new`, and every thread has an `errno`.
    unsafe {
        let mut old = zeroed();
        match sigaction(signal, new, &mut old) {
            0 => Ok(old),
            _ => Err(Error::Refused { os_error: *libc::__errno_location() }),
        }
    }
}

/// The set of all signals.
pub fn all_signals() -> sigset_t {
    // SAFETY: all zeros is a valid set, and the call writes only that set.
    unsafe {
        let mut set = zeroed();
        libc::sigfillset(&mut set);
        set
    }
}

/// Makes this thread block exactly the signals in `set`, and returns the signals that it blocked before.
pub fn block_only(set: &sigset_t) -> sigset_t {
    // SAFETY: all zeros is a valid set, and the call reads one set and writes the other.
    unsafe {
        let mut before = zeroed();
        libc::pthread_sigmask(libc::SIG_SETMASK, set, &mut before);
        before
    }
}

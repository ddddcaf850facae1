//! Recovery on x86-64 Linux. [`try_call`] marks its call of a stub, and [`handle`] ends a marked call that faults.
//!
//! [`install`](mod@install) puts that handler in front of the process's others, and [`chain`] passes on to them every
//! signal that is not ours.

mod action;
mod chain;
mod install;
mod turn;

use super::error::Error;
use crate::arch::recovery;
use crate::config::{Cpu, Tier};
use crate::dispatch::{CANNOT_RECOVER, GLOBAL, Slot};
use libc::{REG_R12, REG_RAX, REG_RDX, REG_RIP, REG_RSP, c_int, c_void, siginfo_t};
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the program has called `install`.
static ASKED: AtomicBool = AtomicBool::new(false);
/// Whether a call of `install` has succeeded.
static INSTALLED: AtomicBool = AtomicBool::new(false);
static HAS_AVX: AtomicBool = AtomicBool::new(false);

/// Calls the stub in `slot`, and turns a fault into an error.
///
/// # Safety
/// The arguments are for the stub in `slot`, and keep its contract wherever they do not fault.
#[inline]
pub unsafe fn try_call(slot: Slot, arguments: [usize; 3]) -> Result<(), Error> {
    if !INSTALLED.load(Ordering::Acquire) {
        return Err(if GLOBAL.is(Tier::Portable) && ASKED.load(Ordering::Relaxed) {
            Error::PortableTier
        } else {
            Error::NoHandler
        });
    }
    // SAFETY: `install` has chosen a tier, so the slot holds a primitive System V stub, or else a function that
    // touches no memory. The caller guarantees that the arguments suit that stub.
    let (result, address) = unsafe { recovery::marked_call(GLOBAL.function::<*const ()>(slot), arguments) };
    match result {
        0 => Ok(()),
        CANNOT_RECOVER => Err(Error::PortableTier),
        _ => Err(Error::Fault { address }),
    }
}

pub fn install() -> Result<(), Error> {
    ASKED.store(true, Ordering::Relaxed);
    if GLOBAL.tier() == Tier::Portable {
        return Err(Error::PortableTier);
    }
    HAS_AVX.store(Cpu::host().avx2, Ordering::Relaxed);
    install::ensure_in_place(&HANDLERS)?;
    INSTALLED.store(true, Ordering::Release);
    Ok(())
}

macro_rules! handlers {
    ($($link:literal)*) => { [$(handle::<$link>),*] };
}

/// One copy of the handler for each link of a chain.
static HANDLERS: [action::Handler; chain::LINKS] = handlers!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);

unsafe extern "C" fn handle<const LINK: usize>(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    // SAFETY: the handler is installed with `SA_SIGINFO`, so the kernel passes both structures for its sole use, and
    // a handler that chains to this one passes them on.
    unsafe {
        if !resume_after_stub(&*info, &mut *context.cast()) {
            chain::pass_on(LINK, signal, info, context);
        }
    }
}

/// If the signal is a fault in a marked call, makes that call return the fault's address. Returns whether it is.
#[inline(never)]
fn resume_after_stub(info: &siginfo_t, context: &mut libc::ucontext_t) -> bool {
    let registers = &mut context.uc_mcontext.gregs;
    // SAFETY: the kernel fills the whole structure, and any bits are a valid raw pointer.
    let address = unsafe { info.si_addr() }.addr() as i64;
    let is_ours = chain::is_from_fault(info)
        && recovery::can_recover(registers[REG_RSP as usize], registers[REG_R12 as usize], address);
    if is_ours {
        registers[REG_RIP as usize] = recovery::recover as *const () as i64;
        registers[REG_RAX as usize] = HAS_AVX.load(Ordering::Relaxed).into();
        registers[REG_RDX as usize] = address;
    }
    is_ours
}

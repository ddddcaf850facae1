//! Lets one thread at a time install the handler, and lets a signal handler wait for that thread.
//!
//! An ordinary lock would stay locked for ever in a child that was forked while another thread held it. So the lock
//! holds the process's id, and a child ignores its parent's. A child in another PID namespace can have the same id as
//! its parent, so every wait also ends after about a second. A wait that ends early is still safe: each install
//! writes only a link of its own, and a handler that finds no record uses the action that the install expected.

use super::action;
use std::process;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use std::time::Duration;

/// The process in which a thread is having its turn, or 0.
static TAKEN_IN: AtomicU32 = AtomicU32::new(0);

/// Runs `work` once no other thread is having its turn.
///
/// This thread's signals are blocked meanwhile, because a handler on this thread could not wait for `work` to end.
pub fn take<R>(work: impl FnOnce() -> R) -> R {
    let (blocked, this_process) = (action::block_only(&action::all_signals()), process::id());
    wait_until(|| TAKEN_IN.swap(this_process, AcqRel) != this_process);
    let result = work();
    TAKEN_IN.store(0, Release);
    action::block_only(&blocked);
    result
}

/// Waits until no thread of this process is having its turn. A signal handler may call this.
pub fn wait_for_end() {
    wait_until(|| TAKEN_IN.load(Acquire) != process::id());
}

fn wait_until(is_done: impl Fn() -> bool) {
    for _ in 0..10_000 {
        if is_done() {
            return;
        }
        std::thread::sleep(Duration::from_micros(50));
    }
}

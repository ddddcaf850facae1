//! `install_handler` beside forks, signals and another library that sets a handler.
//!
//! Each trial runs in a fresh process. Some race a real second thread. The others pick their moment: this program
//! wraps `sigaction`, and acts just before or just after each call that the install makes.

#![cfg(all(isa = "x86_64", target_os = "linux"))]

#[path = "common/child.rs"]
mod child;
mod common;

use arraycopy::fault::{Error, install_handler, try_fill};
use libc::{SA_ONSTACK, SA_SIGINFO, SIGBUS, SIGSEGV, c_int, c_void, siginfo_t};
use std::cell::Cell;
use std::ptr::{null, null_mut, without_provenance_mut};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

const SIGNALS: [c_int; 2] = [SIGSEGV, SIGBUS];

type Handler = extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

thread_local! {
    /// Runs just before and just after each of this thread's calls of `sigaction`, with the number of that moment.
    static AT_EACH_MOMENT: Cell<Option<&'static dyn Fn(usize)>> = const { Cell::new(None) };
    static MOMENTS: Cell<usize> = const { Cell::new(0) };
}

unsafe extern "C" {
    /// The C library's own `sigaction`.
    fn __sigaction(signal: c_int, new: *const libc::sigaction, old: *mut libc::sigaction) -> c_int;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sigaction(signal: c_int, new: *const libc::sigaction, old: *mut libc::sigaction) -> c_int {
    let moment = || {
        if let Some(hook) = AT_EACH_MOMENT.take() {
            hook(MOMENTS.replace(MOMENTS.get() + 1));
            AT_EACH_MOMENT.set(Some(hook));
        }
    };
    moment();
    // SAFETY: the two functions have the same contract, and the arguments are unchanged.
    let result = unsafe { __sigaction(signal, new, old) };
    moment();
    result
}

/// Installs the handler, and runs `hook` at each moment. Returns how many moments there were.
fn install_with(hook: impl Fn(usize) + 'static) -> usize {
    AT_EACH_MOMENT.set(Some(Box::leak(Box::new(hook))));
    assert_eq!(install_handler(), Ok(()));
    AT_EACH_MOMENT.set(None);
    MOMENTS.get()
}

/// An undisturbed install reads and then sets each signal's action, and each of those calls has two moments.
const USUAL_MOMENTS: usize = 8;

fn action_of(signal: c_int) -> libc::sigaction {
    // SAFETY: all zeros is a valid action, and the call only writes that action.
    unsafe {
        let mut action = std::mem::zeroed();
        assert_eq!(__sigaction(signal, null(), &mut action), 0);
        action
    }
}

/// Sets the handler of `signal`, and returns the handler that it replaced.
fn set_handler(signal: c_int, handler: Option<Handler>, flags: c_int) -> usize {
    let sa_sigaction = handler.map_or(libc::SIG_DFL, |handler| handler as usize);
    // SAFETY: all zeros is a valid action, and a `Handler` has the signature that `SA_SIGINFO` calls for.
    unsafe {
        let mut old = std::mem::zeroed();
        let new = libc::sigaction { sa_sigaction, sa_flags: flags | SA_SIGINFO, ..old };
        assert_eq!(__sigaction(signal, &new, &mut old), 0);
        old.sa_sigaction
    }
}

thread_local! {
    /// How many signals the program's first handler and the other library's have seen on this thread.
    static SEEN: Cell<[u32; 2]> = const { Cell::new([0; 2]) };
}

fn count_signal(handler: usize) {
    let mut seen = SEEN.get();
    seen[handler] += 1;
    assert!(seen[handler] < 10, "a signal goes round in a loop, or a fault is never recovered");
    SEEN.set(seen);
}

extern "C" fn first_handler(_: c_int, _: *mut siginfo_t, _: *mut c_void) {
    count_signal(0);
}

/// A library with a chaining handler, which needs the alternate stack where the first handler does not.
mod other_library {
    use super::*;

    static PREVIOUS: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];

    pub fn is_installed() -> bool {
        PREVIOUS[1].load(SeqCst) != 0
    }

    pub fn install() {
        for (signal, previous) in SIGNALS.into_iter().zip(&PREVIOUS) {
            previous.store(set_handler(signal, Some(handler), SA_ONSTACK), SeqCst);
        }
    }

    extern "C" fn handler(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
        count_signal(1);
        let previous = PREVIOUS[usize::from(signal == SIGBUS)].load(SeqCst);
        // SAFETY: every handler in these tests is a `Handler`, and `install` has replaced one of them.
        unsafe { std::mem::transmute::<usize, Handler>(previous)(signal, info, context) }
    }
}

/// Sends this thread `signal`, and returns how often the first handler and the other library's saw it.
fn handlers_reached_by(signal: c_int) -> [u32; 2] {
    SEEN.set([0; 2]);
    // A thread or child that starts inside a wrapped `sigaction` inherits the install's blocked signals.
    // SAFETY: all zeros is the empty set, and every handler that the signal can reach returns.
    unsafe {
        libc::pthread_sigmask(libc::SIG_SETMASK, &std::mem::zeroed(), null_mut());
        libc::raise(signal);
    }
    SEEN.get()
}

/// Checks that a fault is an error, and that a sent signal reaches each other handler exactly once.
fn assert_all_handlers_work() {
    for signal in SIGNALS {
        assert_eq!(handlers_reached_by(signal), [1, other_library::is_installed().into()]);
        assert_eq!(action_of(signal).sa_flags & SA_ONSTACK != 0, other_library::is_installed());
    }
    // SAFETY: the descriptor is a new, empty file's, and without `MAP_FIXED` no mapping is replaced.
    let past_the_end = unsafe {
        libc::mmap(null_mut(), 1, libc::PROT_WRITE, libc::MAP_SHARED, libc::memfd_create(c"empty".as_ptr(), 0), 0)
    };
    assert_ne!(past_the_end, libc::MAP_FAILED);
    for gone in [without_provenance_mut(64), past_the_end.cast::<u8>()] {
        // SAFETY: the first address raises `SIGSEGV`, and the second `SIGBUS`.
        assert_eq!(unsafe { try_fill(gone, 0, 1) }, Err(Error::Fault { address: gone.addr() }));
    }
}

/// Runs `trial` for each number, in a forked process that has the first handler and has never installed ours.
fn in_fresh_processes(numbers: impl Iterator<Item = usize>, trial: impl Fn(usize)) {
    child::pass(|| {
        SIGNALS.into_iter().for_each(|signal| _ = set_handler(signal, Some(first_handler), 0));
        numbers.for_each(|number| child::fork_and_wait(|| trial(number)));
    });
}

/// What a forked child does. It sets a handler of its own first, if `own_handler` says so.
fn install_in_child(own_handler: bool) {
    child::fork_and_wait(|| {
        if own_handler {
            other_library::install();
        }
        assert_eq!(install_handler(), Ok(()));
        assert_all_handlers_work();
    });
}

#[test]
fn another_library_sets_a_handler_at_each_moment() {
    in_fresh_processes(0..USUAL_MOMENTS, |chosen| {
        install_with(move |moment| _ = (moment == chosen).then(other_library::install));
        assert!(other_library::is_installed());
        assert_all_handlers_work();
    });
}

#[test]
fn a_child_is_forked_at_each_moment() {
    in_fresh_processes(0..2, |own_handler| {
        assert!(install_with(move |_| install_in_child(own_handler == 1)) >= USUAL_MOMENTS);
        assert_all_handlers_work();
    });
}

/// Linux copies the signal actions before it copies memory, so a whole install can fall between the two.
#[test]
fn a_child_has_the_memory_of_an_install_but_the_old_actions() {
    in_fresh_processes(0..8, |bits| {
        assert_eq!(install_handler(), Ok(()));
        for (bit, signal) in SIGNALS.into_iter().enumerate() {
            if bits >> bit & 1 == 1 {
                set_handler(signal, Some(first_handler), 0);
            }
        }
        install_in_child(bits >> 2 == 1);
    });
}

#[test]
fn a_signal_at_each_moment_reaches_a_handler_that_was_set_in_mid_install() {
    in_fresh_processes(0..USUAL_MOMENTS, |chosen| {
        let (sender, threads) = std::sync::mpsc::channel();
        install_with(move |moment| {
            if moment == chosen {
                other_library::install();
            }
            if moment >= chosen {
                // The signal gets time to arrive. Its handler may wait for the install, so the thread is joined later.
                sender.send(SIGNALS.map(|signal| std::thread::spawn(move || handlers_reached_by(signal)))).unwrap();
                std::thread::sleep(Duration::from_millis(3));
            }
        });
        let reached: Vec<_> = threads.try_iter().flatten().map(|thread| thread.join().unwrap()).collect();
        assert!(!reached.is_empty() && reached.iter().all(|&seen| seen == [1, 1]), "moment {chosen}: {reached:?}");
    });
}

#[test]
fn a_signal_at_each_moment_on_the_installing_thread_is_passed_on() {
    in_fresh_processes(0..USUAL_MOMENTS, |chosen| {
        // SAFETY: the call takes an integer, and the first handler returns.
        install_with(move |moment| _ = (moment == chosen).then(|| unsafe { libc::raise(SIGSEGV) }));
        assert_eq!(SEEN.get(), [1, 0]);
    });
}

#[test]
fn later_calls_go_in_front_of_a_later_handler_once() {
    in_fresh_processes(0..1, |_| {
        assert_eq!(install_handler(), Ok(()));
        other_library::install();
        (0..100).for_each(|_| assert_eq!(install_handler(), Ok(())));
        assert_all_handlers_work();
    });
}

#[test]
fn a_later_call_mends_what_another_library_has_restored() {
    in_fresh_processes(0..2, |variant| {
        if variant == 0 {
            // The library came first, and now restores the handler that it found, which ours has never seen.
            other_library::install();
            assert_eq!(install_handler(), Ok(()));
            set_handler(SIGSEGV, Some(first_handler), 0);
        } else {
            assert_eq!(install_handler(), Ok(()));
            // SAFETY: no signal arrives before the next install has given the handler its flags again.
            unsafe { libc::signal(SIGSEGV, libc::signal(SIGSEGV, libc::SIG_IGN)) };
        }
        assert_eq!(install_handler(), Ok(()));
        // SAFETY: nothing is mapped at the address, and `first_handler` returns.
        unsafe {
            assert_eq!(try_fill(without_provenance_mut(64), 0, 1), Err(Error::Fault { address: 64 }));
            libc::raise(SIGSEGV);
        }
        assert_eq!(SEEN.get(), [1, 0]);
    });
}

#[test]
fn a_later_call_restores_a_removed_handler_or_says_why_not() {
    in_fresh_processes(0..2, |variant| {
        let error = (0..100).find_map(|_| {
            set_handler(SIGSEGV, [None, Some(first_handler as Handler)][variant], 0);
            let (without_ours, result) = (action_of(SIGSEGV).sa_sigaction, install_handler());
            assert_eq!(action_of(SIGSEGV).sa_sigaction != without_ours, result.is_ok());
            result.err()
        });
        assert_eq!(error.unwrap().to_string(), "other code has replaced the fault handler too often");
    });
}

#[test]
fn more_threads_than_links_install_at_once() {
    in_fresh_processes(0..1, |_| {
        // A thread that finds the first handler in front pauses, which gives all the others time to find it too.
        let pause = |moment| {
            if moment == 1 && action_of(SIGSEGV).sa_sigaction == first_handler as Handler as usize {
                std::thread::sleep(Duration::from_millis(100));
            }
        };
        let install = || install_with(pause);
        std::thread::scope(|scope| (0..40).for_each(|_| _ = scope.spawn(install)));
        assert_all_handlers_work();
    });
}

/// Keeps this thread on the first or the second of the cores that the process may use.
fn pin_to_core(which: usize) {
    // SAFETY: all zeros is the empty set, the calls get the set's size, and each core's number is below its capacity.
    unsafe {
        let (mut allowed, mut chosen, bytes) = (std::mem::zeroed(), std::mem::zeroed(), size_of::<libc::cpu_set_t>());
        assert_eq!(libc::sched_getaffinity(libc::getppid(), bytes, &mut allowed), 0);
        let mut cores = (0..libc::CPU_SETSIZE as usize).filter(|&core| libc::CPU_ISSET(core, &allowed));
        libc::CPU_SET(cores.nth(which).unwrap(), &mut chosen);
        assert_eq!(libc::sched_setaffinity(0, bytes, &chosen), 0);
    }
}

/// In many fresh processes, runs `rival` on one core while another core installs.
///
/// The two threads meet just before the install's first `sigaction`. Then one of them waits for up to `spread`
/// nanoseconds, so that the trials cover every order of their steps.
fn race_install_against(spread: usize, rival: impl Fn()) {
    static BOTH_CORES: Mutex<()> = Mutex::new(());
    static READY: [AtomicBool; 2] = [const { AtomicBool::new(false) }; 2];
    if !common::can_race() {
        return;
    }
    let _one_race_at_a_time = BOTH_CORES.lock();
    let deadline = Instant::now() + Duration::from_secs(2);
    // A busy machine stops after fewer trials.
    let trials = (0..2000).take_while(|&trial| trial < 300 || Instant::now() < deadline);
    in_fresh_processes(trials, |trial| {
        let start = move |side: usize| {
            READY[side].store(true, SeqCst);
            while !READY[1 - side].load(SeqCst) {
                std::hint::spin_loop()
            }
            let delay = if trial % 2 == side { trial * 379 % spread } else { 0 };
            let until = Instant::now() + Duration::from_nanos(delay as u64);
            while Instant::now() < until {}
        };
        std::thread::scope(|scope| {
            scope.spawn(|| {
                pin_to_core(0);
                install_with(move |moment| _ = (moment == 0).then(|| start(0)));
            });
            pin_to_core(1);
            start(1);
            rival();
        });
        assert_all_handlers_work();
    });
}

#[test]
fn a_second_thread_forks() {
    race_install_against(40_000, || install_in_child(false));
}

#[test]
fn a_second_thread_forks_a_child_that_sets_its_own_handler() {
    race_install_against(40_000, || install_in_child(true));
}

#[test]
fn a_second_thread_sets_a_chaining_handler() {
    race_install_against(2_000, other_library::install);
}

//! A value that is set once, with no lock and no allocator.

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

/// How many callers can be inside [`FirstWins::offer`] at once. If a `fork` or a signal stops one of them there, it
/// keeps its cell, and the next caller takes another.
const CELLS: usize = 4;

/// Like `OnceLock`, but racing callers each bring a value, and none waits for another to make one.
pub(crate) struct FirstWins<T> {
    cells: [UnsafeCell<MaybeUninit<T>>; CELLS],
    claimed: AtomicUsize,
    winner: AtomicPtr<T>,
}

// SAFETY: each cell is written by the one caller that claimed it, and is shared only once it has won.
unsafe impl<T: Send + Sync> Sync for FirstWins<T> {}

impl<T> FirstWins<T> {
    pub const fn new() -> Self {
        Self {
            cells: [const { UnsafeCell::new(MaybeUninit::uninit()) }; CELLS],
            claimed: AtomicUsize::new(0),
            winner: AtomicPtr::new(core::ptr::null_mut()),
        }
    }

    pub fn get(&'static self) -> Option<&'static T> {
        // SAFETY: a winner is published after it is written, and never written again.
        unsafe { self.winner.load(Ordering::Acquire).as_ref() }
    }

    /// Returns whether `value` won. If not, it is dropped, and another value has won or is about to.
    pub fn offer(&'static self, value: T) -> bool {
        if self.get().is_some() {
            return false;
        }
        let Some(cell) = self.cells.get(self.claimed.fetch_add(1, Ordering::Relaxed)) else { return false };
        let cell = cell.get().cast::<T>();
        // SAFETY: this call alone has claimed the cell, and nothing else sees it unless it wins.
        unsafe {
            cell.write(value);
            let won = self.winner.compare_exchange(core::ptr::null_mut(), cell, Ordering::Release, Ordering::Relaxed);
            if won.is_err() {
                cell.drop_in_place();
            }
            won.is_ok()
        }
    }

    /// The winner, after an [`offer`](Self::offer). This spins only if every cell was taken when that offer came, and
    /// then only until one of those callers has run the few instructions that publish its value.
    pub fn winner(&'static self) -> &'static T {
        loop {
            match self.get() {
                Some(winner) => return winner,
                None => core::hint::spin_loop(),
            }
        }
    }
}

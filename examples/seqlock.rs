//! A sequence lock over any `Copy` type, padding and all. Readers race with the writer by design, so a plain copy
//! would be undefined behaviour.

use arraycopy::ptr::{read_racy, write_racy};
use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicUsize, fence};

struct SeqLock<T> {
    /// Odd during a write.
    sequence: AtomicUsize,
    value: UnsafeCell<T>,
}

// SAFETY: the value is only reached by racy reads and writes, and threads get copies of it.
unsafe impl<T: Copy + Send> Sync for SeqLock<T> {}

impl<T: Copy> SeqLock<T> {
    fn new(value: T) -> Self {
        Self { sequence: AtomicUsize::new(0), value: UnsafeCell::new(value) }
    }

    fn write(&self, value: T) {
        // Making the number odd shuts out other writers.
        let before = loop {
            match self.sequence.fetch_or(1, Acquire) {
                even if even % 2 == 0 => break even,
                _ => std::hint::spin_loop(),
            }
        };
        // The copy's stores are relaxed. With this fence, a reader that sees one of them also sees the odd number.
        fence(Release);
        // SAFETY: the pointer is to a live `T`. This thread holds the lock, so only `read_racy` can race with it.
        unsafe { write_racy(self.value.get(), MaybeUninit::new(value)) };
        self.sequence.store(before.wrapping_add(2), Release);
    }

    fn read(&self) -> T {
        loop {
            let before = self.sequence.load(Acquire);
            // SAFETY: the pointer is to a live `T`, and every other access to it is a `read_racy` or a `write_racy`.
            let value = unsafe { read_racy(self.value.get()) };
            // This fence keeps the copy's loads before the second load of the sequence number.
            fence(Acquire);
            if before.is_multiple_of(2) && self.sequence.load(Relaxed) == before {
                // SAFETY: no write ran meanwhile, so these are the bytes of one value.
                return unsafe { value.assume_init() };
            }
            std::hint::spin_loop();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    time: u32,
    moving: bool,
    position: [f64; 3],
}

fn main() {
    const LAST: u32 = 1_000_000;
    let pose_at = |time| Pose { time, moving: time % 2 == 1, position: [time.into(); 3] };
    let lock = SeqLock::new(pose_at(0));
    std::thread::scope(|scope| {
        scope.spawn(|| (1..=LAST).for_each(|time| lock.write(pose_at(time))));
        let poses = std::iter::repeat_with(|| lock.read()).take_while(|pose| pose.time < LAST);
        let reads = poses.inspect(|pose| assert_eq!(*pose, pose_at(pose.time))).count();
        println!("{reads} reads, all consistent, before {:?}", lock.read());
    });
}

//! A sequence lock over a struct in shared memory. Readers race with the writer by design, so a plain copy would be
//! undefined behaviour.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    time: u64,
    position: [f64; 3],
}

impl Pose {
    fn to_words(self) -> [u64; 4] {
        let [x, y, z] = self.position.map(f64::to_bits);
        [self.time, x, y, z]
    }

    fn from_words([time, position @ ..]: [u64; 4]) -> Self {
        Self { time, position: position.map(f64::from_bits) }
    }
}

#[derive(Default)]
#[repr(C)]
struct SeqLock {
    /// Odd during a write.
    sequence: AtomicU64,
    words: [AtomicU64; 4],
}

impl SeqLock {
    /// For one writer at a time.
    fn write(&self, pose: Pose) {
        let sequence = self.sequence.load(Relaxed);
        self.sequence.store(sequence + 1, Relaxed);
        // The copy is relaxed. This keeps its stores after the odd number.
        fence(Release);
        arraycopy::atomic::store(&pose.to_words(), &self.words);
        self.sequence.store(sequence + 2, Release);
    }

    fn read(&self) -> Pose {
        loop {
            let (before, mut words) = (self.sequence.load(Acquire), [0; 4]);
            arraycopy::atomic::load(&self.words, &mut words);
            // This keeps the copy's loads before the second look at the number.
            fence(Acquire);
            if before % 2 == 0 && self.sequence.load(Relaxed) == before {
                return Pose::from_words(words);
            }
            std::hint::spin_loop();
        }
    }
}

fn main() {
    const LAST: u64 = 1_000_000;
    let (lock, pose_at) = (SeqLock::default(), |time| Pose { time, position: [time as f64; 3] });
    std::thread::scope(|scope| {
        scope.spawn(|| (1..=LAST).for_each(|time| lock.write(pose_at(time))));
        let poses = std::iter::repeat_with(|| lock.read()).take_while(|pose| pose.time < LAST);
        let reads = poses.inspect(|pose| assert_eq!(*pose, pose_at(pose.time))).count();
        println!("{reads} reads, all consistent, before {:?}", lock.read());
    });
}

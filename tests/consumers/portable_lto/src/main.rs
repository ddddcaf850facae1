//! With every optimisation on, the portable tier's loops over shared memory must not become calls of libc, which
//! may split an element. `.ci/consumers` links this with `--wrap`, so that those calls are counted.

use arraycopy::{Options, StubRoutines, Tier, atomic, ptr};
use std::hint::black_box;
use std::sync::atomic::{Ordering::Relaxed, *};

static CALLS: AtomicUsize = AtomicUsize::new(0);

macro_rules! count {
    ($($wrapper:ident $real:ident,)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $wrapper(a: usize, b: usize, c: usize) -> usize {
            unsafe extern "C" {
                fn $real(a: usize, b: usize, c: usize) -> usize;
            }
            CALLS.fetch_add(1, Relaxed);
            // SAFETY: the linker sends calls of the real function here, so the arguments keep that function's contract.
            unsafe { $real(a, b, c) }
        }
    )*};
}

count!(__wrap_memcpy __real_memcpy, __wrap_memmove __real_memmove, __wrap_memset __real_memset,);

fn libc_calls(work: impl FnOnce()) -> usize {
    let before = black_box(&CALLS).load(Relaxed);
    work();
    black_box(&CALLS).load(Relaxed) - before
}

fn check<A: atomic::Atomic<Value: Default> + Default>() {
    let length = black_box(1000);
    let (shared, mut private): (Vec<A>, _) =
        ((0..length).map(|_| A::default()).collect(), vec![A::Value::default(); length]);
    let (start, width) = (shared.as_ptr().cast::<u8>().cast_mut(), size_of::<A>());
    let shared_work = || {
        atomic::store(&private, &shared);
        atomic::copy(&shared[1..], &shared[..length - 1]);
        atomic::copy(&shared[..length - 1], &shared[1..]);
        atomic::fill(&shared, A::Value::default());
        atomic::load(&shared, &mut private);
        // SAFETY: the ranges are within `shared`.
        unsafe {
            ptr::copy_bytes(start, start.add(width), 501 * width);
            ptr::fill_bytes(start, 0, 501 * width);
        }
    };
    assert_eq!(libc_calls(shared_work), 0, "{width}-byte elements");
    // The control: exclusive slices do go to libc.
    assert_eq!(libc_calls(|| arraycopy::copy_within(&mut private, 1.., 0)), 1);
}

fn main() {
    StubRoutines::init(Options { max_tier: Tier::Portable, ..Options::default() }).unwrap();
    check::<AtomicU8>();
    check::<AtomicU16>();
    check::<AtomicU32>();
    check::<AtomicU64>();
}

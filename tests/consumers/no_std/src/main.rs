//! A program with no `std` and no allocator. It copies under seccomp's strict mode, which kills it for any
//! system call but `read`, `write` and `exit`: `mmap`, `mprotect` and `memfd_create` among them.

#![no_std]
#![no_main]

#[link(name = "c")]
unsafe extern "C" {
    fn syscall(number: i64, ...) -> i64;
}

const EXIT: i64 = 60;
const PRCTL: i64 = 157;
const MEMFD_CREATE: i64 = 319;

fn exit(status: i64) -> ! {
    loop {
        // SAFETY: it ends the only thread.
        unsafe { syscall(EXIT, status) };
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(1)
}

/// The precompiled `core` names this, though nothing unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

/// With any argument, it is the control: it makes a forbidden call, and must be killed.
#[unsafe(no_mangle)]
extern "C" fn main(arguments: i32, _: *const *const u8) -> i32 {
    const SET_SECCOMP: i64 = 22;
    const STRICT: i64 = 1;
    // SAFETY: the first call only restricts this process, and the second takes a C string.
    unsafe {
        assert_eq!(syscall(PRCTL, SET_SECCOMP, STRICT), 0);
        if arguments > 1 {
            syscall(MEMFD_CREATE, c"control".as_ptr(), 0_i64);
        }
    }
    #[cfg(feature = "arraycopy")]
    copy();
    exit(0)
}

#[cfg(feature = "arraycopy")]
fn copy() {
    use arraycopy::stub_routines::NotGenerated;
    use arraycopy::{Source, StubRoutines, Tier};
    use core::sync::atomic::AtomicU32;

    let (source, mut private): ([u32; 300], _) = (core::array::from_fn(|n| n as u32), [0; 300]);
    let shared = [const { AtomicU32::new(0) }; 300];
    arraycopy::copy(&source, &mut private);
    arraycopy::copy_within(&mut private, ..299, 1);
    arraycopy::atomic::store(&private, &shared);
    arraycopy::fill(&mut private, 7);
    arraycopy::atomic::load(&shared[1..], &mut private[..299]);
    assert!(private[..299] == source[..299] && private[299] == 7);

    let routines = StubRoutines::global();
    assert!(routines.tier() == Tier::best() && routines.tier() >= Tier::Sse2);
    assert!(routines.source() == Source::Prebuilt(NotGenerated::FeatureOff));
    assert!(routines.address("jint_fill").is_some());
}

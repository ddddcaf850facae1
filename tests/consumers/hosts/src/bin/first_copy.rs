//! The process's first copy, where it may not allocate, make a system call, change `errno` or use 2 KiB of stack.
//! That is what a signal handler, an allocator or a sandbox needs. The argument names the function.

use arraycopy::{atomic, ptr, varlen};
use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::asm;
use std::hint::black_box;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

const STACK_LIMIT: usize = 2048;
const ALLOCATED: i32 = 101;
const WRONG: i32 = 102;
const ERRNO_CHANGED: i32 = 103;
const STACK_USED: i32 = 104;

static MAY_ALLOCATE: AtomicBool = AtomicBool::new(true);

struct Guarded;

// SAFETY: every block comes from `System` and goes back to it, so this allocator keeps the promises that `System` does.
unsafe impl GlobalAlloc for Guarded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller guarantees a layout that is not empty, which is all that `System` needs.
        if MAY_ALLOCATE.load(Relaxed) { unsafe { System.alloc(layout) } } else { exit(ALLOCATED) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller guarantees that `alloc` returned `block` for this layout, so it came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Guarded = Guarded;

fn exit(status: i32) -> ! {
    // SAFETY: it ends the only thread.
    unsafe { asm!("syscall", in("rax") libc::SYS_exit, in("rdi") status, options(noreturn)) }
}

/// Kills the process for any system call but `exit`.
fn allow_only_exit() {
    let step = |code: u32, k, jf| libc::sock_filter { code: code as u16, jt: 0, jf, k };
    let mut steps = [
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JEQ, libc::SYS_exit as u32, 1),
        step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
        step(libc::BPF_RET, libc::SECCOMP_RET_KILL_PROCESS, 0),
    ];
    let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    // SAFETY: both calls only restrict this process.
    unsafe {
        assert_eq!(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_u64, 0_u64, 0_u64, 0_u64), 0);
        assert_eq!(libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER as u64, &filter), 0);
    }
}

/// How many bytes of stack `call` takes. The unused stack is filled with a pattern first, and searched afterwards.
fn stack_used_by(call: &mut dyn FnMut()) -> usize {
    const PAINTED: usize = 64 << 10;
    let unpainted: usize;
    // SAFETY: the main thread's stack has that much room, and nothing lives below `rsp` in a function that calls.
    unsafe {
        asm!("mov rdi, rsp", "sub rdi, rcx", "rep stosb", inout("rcx") PAINTED => _, in("al") 0xA5_u8, out("rdi") _);
        call();
        asm!("mov rdi, rsp", "sub rdi, rcx", "repe scasb", inout("rcx") PAINTED => unpainted, in("al") 0xA5_u8, out("rdi") _);
    }
    unpainted
}

fn main() {
    let function = std::env::args().nth(1).unwrap().leak();
    let (source, mut private, shared) = ([7_u32; 100], [0; 100], [7; 100].map(AtomicU32::new));
    let (from, to) = (source.as_ptr().cast::<u8>(), black_box(&mut private[..]));
    let call: &mut dyn FnMut() = match &*function {
        "copy" => &mut || arraycopy::copy(&source, to),
        "fill" => &mut || arraycopy::fill(to, 7),
        "load" => &mut || atomic::load(&shared, to),
        "varlen" => &mut || varlen::copy(&source, to),
        // SAFETY: both arrays have 400 bytes.
        "copy_bytes" => &mut || unsafe { ptr::copy_bytes(from, to.as_mut_ptr().cast(), 400) },
        // The controls, each of which must fail.
        "allocates" => &mut || _ = arraycopy::StubRoutines::global(),
        "calls" => &mut || std::thread::yield_now(),
        "recurses" => &mut || to.fill(black_box([7; 1000])[0]),
        other => panic!("no function {other}"),
    };
    // SAFETY: the call takes no argument, and only returns the address of this thread's `errno`.
    let errno = unsafe { libc::__errno_location() };
    // The stack's pages must be there before the filter is.
    stack_used_by(&mut || ());
    allow_only_exit();
    MAY_ALLOCATE.store(false, Relaxed);
    // SAFETY: `errno` points to this thread's own variable, which lives as long as the thread.
    let (stack, errno_after) = unsafe {
        errno.write_volatile(libc::EDOM);
        (stack_used_by(call), errno.read_volatile())
    };
    let faults =
        [(private != source, WRONG), (errno_after != libc::EDOM, ERRNO_CHANGED), (stack >= STACK_LIMIT, STACK_USED)];
    exit(faults.into_iter().find_map(|(found, status)| found.then_some(status)).unwrap_or(0))
}

//! Runs a function one instruction at a time, by the trap flag, and records the registers before each.

use arraycopy::config::Abi;
use iced_x86::{Decoder, Instruction, Register};
use std::cell::RefCell;
use std::sync::{LazyLock, Once};

/// The state before one instruction.
#[derive(Clone, Copy)]
pub struct Step {
    registers: [i64; 23],
    pub xmm: [u128; 16],
    /// Whether any of `ymm0` to `ymm15` has a bit set in its upper half.
    pub upper_halves_dirty: bool,
    pub k1: u64,
    /// For each of `ymm0` to `ymm15`, a bit for the sign of each 8-byte lane.
    pub lane_signs: [u8; 16],
}

impl Step {
    pub fn get(&self, register: Register) -> u64 {
        use libc::*;
        const IN_NUMBER_ORDER: [c_int; 16] = [
            REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI, REG_R8, REG_R9, REG_R10, REG_R11,
            REG_R12, REG_R13, REG_R14, REG_R15,
        ];
        match register {
            Register::RIP => self.registers[REG_RIP as usize] as u64,
            _ if register.is_gpr64() => self.registers[IN_NUMBER_ORDER[register.number()] as usize] as u64,
            _ if register.is_segment_register() => 0,
            _ => panic!("{register:?} in an address"),
        }
    }

    pub fn direction_flag(&self) -> bool {
        self.registers[libc::REG_EFL as usize] & 0x400 != 0
    }

    pub fn instruction(&self) -> Instruction {
        let rip = self.get(Register::RIP);
        // SAFETY: the code has just run, and the decoder reads no further than the instruction.
        Decoder::with_ip(64, unsafe { std::slice::from_raw_parts(rip as *const u8, 15) }, rip, 0).decode()
    }
}

const MAX_STEPS: usize = 1 << 15;

thread_local! {
    static STEPS: RefCell<Vec<Step>> = RefCell::new(Vec::with_capacity(MAX_STEPS));
}

/// Where the signal frame's XSAVE area has the mask registers.
#[allow(unused_unsafe, reason = "the intrinsic is safe in recent Rust only")]
static MASKS_OFFSET: LazyLock<usize> =
    // SAFETY: every x86-64 processor has `cpuid`.
    LazyLock::new(|| unsafe { std::arch::x86_64::__cpuid_count(0xD, 5) }.ebx as usize);

unsafe extern "C" fn on_trap(_: i32, _: *mut libc::siginfo_t, context: *mut libc::c_void) {
    const XMM: usize = 160;
    const XSAVE_MAGIC: (usize, u32) = (464, 0x4650_5853);
    const IN_USE: usize = 512;
    const YMM_UPPER: usize = 576;
    // SAFETY: the kernel passes a context whose `fpregs` is an FXSAVE area, extended if it has the magic number.
    let step = unsafe {
        let machine = &(*context.cast::<libc::ucontext_t>()).uc_mcontext;
        let area = machine.fpregs.cast::<u8>();
        let extended = area.add(XSAVE_MAGIC.0).cast::<u32>().read() == XSAVE_MAGIC.1;
        let in_use = |component: u32| extended && area.add(IN_USE).cast::<u64>().read() >> component & 1 == 1;
        let upper = if in_use(2) { area.add(YMM_UPPER).cast::<[[u64; 2]; 16]>().read() } else { [[0; 2]; 16] };
        let lower = area.add(XMM).cast::<[[u64; 2]; 16]>().read();
        let signs = |[low, high]: [u64; 2]| (low >> 63 | high >> 63 << 1) as u8;
        Step {
            lane_signs: std::array::from_fn(|number| signs(lower[number]) | signs(upper[number]) << 2),
            registers: machine.gregs,
            xmm: area.add(XMM).cast::<[u128; 16]>().read_unaligned(),
            upper_halves_dirty: upper != [[0; 2]; 16],
            k1: if in_use(5) { area.add(*MASKS_OFFSET + 8).cast::<u64>().read() } else { 0 },
        }
    };
    STEPS.with_borrow_mut(|steps| {
        assert!(steps.len() < MAX_STEPS, "a stub does not end");
        steps.push(step);
    });
}

/// Calls `entry` with all sixteen registers but `rsp` loaded from `registers`, `stack` as Win64's fifth and sixth
/// arguments, and a pattern in every `xmm` register.
#[unsafe(naked)]
unsafe extern "sysv64" fn call_stepping(entry: u64, registers: &[u64; 16], stack: &[u64; 2]) {
    std::arch::naked_asm!(
        ".irp r, rbx, rbp, r12, r13, r14, r15",
        "push \\r",
        ".endr",
        "push rdi",
        "push qword ptr [rdx + 8]",
        "push qword ptr [rdx]",
        "sub rsp, 32",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
        "movddup xmm\\n, qword ptr [rsi + 8 * \\n]",
        ".endr",
        ".irp n, 8, 9, 10, 11, 12, 13, 14, 15",
        "mov r\\n, [rsi + 8 * \\n]",
        ".endr",
        "mov rax, [rsi]",
        "mov rcx, [rsi + 8]",
        "mov rdx, [rsi + 16]",
        "mov rbx, [rsi + 24]",
        "mov rbp, [rsi + 40]",
        "mov rdi, [rsi + 56]",
        "mov rsi, [rsi + 48]",
        "pushfq",
        "or qword ptr [rsp], 0x100",
        "popfq",
        "call qword ptr [rsp + 48]",
        "pushfq",
        "and qword ptr [rsp], ~0x500",
        "popfq",
        "add rsp, 56",
        ".irp r, r15, r14, r13, r12, rbp, rbx",
        "pop \\r",
        ".endr",
        "ret",
    )
}

/// The steps from `entry` on. The last is the state just after the return.
///
/// # Safety
/// The call is sound.
pub unsafe fn trace(abi: Abi, entry: *const u8, arguments: [u64; 6]) -> Vec<Step> {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        LazyLock::force(&MASKS_OFFSET);
        // SAFETY: the handler has the signature that `SA_SIGINFO` asks for.
        unsafe {
            let action = libc::sigaction {
                sa_sigaction: on_trap as *const () as usize,
                sa_flags: libc::SA_SIGINFO,
                ..std::mem::zeroed()
            };
            assert_eq!(libc::sigaction(libc::SIGTRAP, &action, std::ptr::null_mut()), 0);
        }
    });
    let mut registers: [u64; 16] = std::array::from_fn(|number| 0xBAD0_5EED_BAD0_5E00 + 0x0101 * number as u64);
    let places: &[usize] = if abi == Abi::SysV { &[7, 6, 2, 1, 8, 9] } else { &[1, 2, 8, 9] };
    places.iter().zip(arguments).for_each(|(&number, argument)| registers[number] = argument);
    STEPS.with_borrow_mut(Vec::clear);
    // SAFETY: the caller's promise, and `vzeroupper` runs only with AVX.
    unsafe {
        if is_x86_feature_detected!("avx") {
            std::arch::asm!("vzeroupper", clobber_abi("sysv64"));
        }
        call_stepping(entry as u64, &registers, &[arguments[4], arguments[5]]);
    }
    STEPS.with_borrow(|steps| {
        let first = steps.iter().position(|step| step.get(Register::RIP) == entry as u64).expect("no trap arrived");
        let caller = call_stepping as *const () as u64;
        let back = steps[first..].iter().position(|step| step.get(Register::RIP).wrapping_sub(caller) < 320);
        steps[first..=first + back.expect("the stub returns")].to_vec()
    })
}

//! What a sanitizer or a cap must see, with no set-up. The argument names the scene.

// Without Rust's start-up, which is not instrumented, MemorySanitizer needs no rebuilt `std`.
#![no_main]

use std::ffi::{CStr, c_char};
use std::hint::black_box;

#[unsafe(no_mangle)]
extern "C" fn main(_: i32, arguments: &[*const c_char; 2]) -> i32 {
    // SAFETY: the argument is a C string.
    match unsafe { CStr::from_ptr(arguments[1]) }.to_bytes() {
        // MemorySanitizer must know that the destination has been written, at the call site and by a call.
        b"written" => {
            let (source, mut short, mut long) = (black_box([Some(7_u32); 80]), [None; 8], [None; 80]);
            arraycopy::copy(&source[..8], &mut short);
            arraycopy::copy(&source, &mut long);
            i32::from(black_box(short)[3] != Some(7) || black_box(long)[33] != Some(7))
        }
        // AddressSanitizer must report this.
        b"overrun" => {
            let (source, mut short) = (vec![1_u8; 48], vec![0_u8; 40]);
            // SAFETY: none. The overrun is the point, and ends the process.
            unsafe { arraycopy::ptr::copy(source.as_ptr(), black_box(short.as_mut_ptr()), 48) };
            0
        }
        tier => {
            let routines = arraycopy::StubRoutines::global();
            let capped = routines.tier_reason() == arraycopy::TierReason::CappedByBuild;
            let tiers = [routines.tier(), arraycopy::Config::default().tier];
            i32::from(!capped || tiers.iter().any(|found| found.to_string().as_bytes() != tier))
        }
    }
}

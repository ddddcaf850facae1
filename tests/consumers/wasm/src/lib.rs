//! The functions on Wasm, against a loop over bytes. `run.js` calls this.

#![no_std]

use core::hint::black_box;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Traps at the first wrong result. Returns how many cases there were.
#[unsafe(no_mangle)]
extern "C" fn check() -> u32 {
    let (noise, mut cases): ([u8; 256], _) = (core::array::from_fn(|index| index as u8), 0);
    for (bytes, from, to) in (0..100).flat_map(|n| (0..12).flat_map(move |from| (0..12).map(move |to| (n, from, to)))) {
        let expect = |byte: &dyn Fn(usize) -> u8| {
            core::array::from_fn(|at| if (to..to + bytes).contains(&at) { byte(at) } else { noise[at] })
        };
        let [mut guest, mut exclusive, mut filled] = [noise; 3];
        arraycopy::copy_within(&mut exclusive, from..from + black_box(bytes), to);
        let start = guest.as_mut_ptr();
        // SAFETY: the ranges are within the arrays.
        unsafe {
            arraycopy::ptr::copy_bytes(start.add(from), start.add(to), black_box(bytes));
            arraycopy::ptr::fill_bytes(filled.as_mut_ptr().add(to), 0xEE, black_box(bytes));
        }
        assert!([guest, exclusive] == [expect(&|at| noise[at - to + from]); 2] && filled == expect(&|_| 0xEE));
        cases += 1;
    }
    cases
}

static mut MEMORY: [u8; 16 << 10] = [0; 16 << 10];

/// Copies at odd addresses, by `copy_bytes` or else by std, for `run.js` to time.
#[unsafe(no_mangle)]
extern "C" fn repeat(ours: bool, bytes: usize, times: u32) {
    let start = (&raw mut MEMORY).cast::<u8>();
    for _ in 0..times {
        // SAFETY: `run.js` asks for less than half of the memory.
        unsafe {
            let (from, to) = black_box((start.add(1), start.add(8194)));
            if ours { arraycopy::ptr::copy_bytes(from, to, bytes) } else { to.copy_from(from, bytes) }
        }
    }
}

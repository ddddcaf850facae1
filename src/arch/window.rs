//! Moves a piece of up to `W` bytes with no branch on its length.
//!
//! Every chunk of the window is stored, however short the piece. A chunk that is wholly past the piece repeats the last
//! load, and so fetches no further cache line. On Zen 3 that saves a sixth of the time on rows that are not cached.
//!
//! ```text
//! piece    [============]
//! loads    [ first ][ second ]
//!                   [ third  ]
//! stores   [ first ][ second ][ third  ]
//! ```
//!
//! Three other designs gain nothing: stores that slide back to end with the piece (Zen 3), aligned stores (Zen 3), and
//! 64-byte chunks without masks (Zen 5).

use core::ptr::copy_nonoverlapping;

/// The bytes of one move. A window is a whole number of them.
pub const CHUNK: usize = 32;
/// The bytes of the widest window.
pub const WIDEST: usize = 6 * CHUNK;

/// An instruction set for the batch loop.
pub trait Vectors {
    /// Whether it has masked loads. If not, [`try_masked`](Self::try_masked) always fails.
    const HAS_MASKS: bool = false;

    /// Runs `code(input)`, which is compiled for this instruction set if it is inlined.
    ///
    /// `input` is an argument, and not a capture of `code`, because the compiler then knows that no store changes it,
    /// and keeps its fields in registers.
    ///
    /// # Safety
    /// The processor has the instructions.
    unsafe fn enable<I>(input: &I, code: impl FnOnce(&I));

    /// Like [`padded`], but it reads the piece alone and stores zeros after it. It returns false, and moves
    /// nothing, if a masked load would reach a page that the piece is not on.
    ///
    /// # Safety
    /// It runs within `enable`. `from` is valid for `bytes` bytes, at most `W`, and `to` is exclusive for `W`.
    unsafe fn try_masked<const W: usize>(_from: *const u8, _to: *mut u8, _bytes: usize) -> bool {
        false
    }
}

/// Whatever the target always has.
pub struct Baseline;

impl Vectors for Baseline {
    #[inline(never)]
    unsafe fn enable<I>(input: &I, code: impl FnOnce(&I)) {
        code(input);
    }
}

/// For each chunk of the window, where to load it from and where to store it, as offsets. `bytes` is at most `W`.
#[inline(always)]
pub fn chunks<const W: usize>(bytes: usize) -> impl Iterator<Item = (usize, usize)> {
    /// For a piece of each number of chunks, where each chunk of the window is loaded from. The compiler would turn
    /// the arithmetic into branches on the length.
    const LOADS: [[u8; 8]; 8] = {
        let mut loads = [[0; 8]; 8];
        let mut at = 8;
        while at < 64 {
            let (last, chunk) = (at / 8 - 1, at % 8);
            loads[at / 8][chunk] = (if chunk < last { chunk } else { last } * CHUNK) as u8;
            at += 1;
        }
        loads
    };
    #[expect(clippy::manual_div_ceil, reason = "`div_ceil` takes more instructions, to avoid an overflow")]
    let loads = &LOADS[(bytes + (CHUNK - 1)) / CHUNK % 8];
    (0..W / CHUNK).map(move |chunk| (if chunk == 0 { 0 } else { usize::from(loads[chunk]) }, chunk * CHUNK))
}

/// Moves `bytes` bytes, and fills the rest of the window with other bytes from around them.
///
/// # Safety
/// `bytes` is at most `W`, and both pointers are valid for `W` bytes, which do not overlap.
#[inline(always)]
pub unsafe fn padded<const W: usize>(from: *const u8, to: *mut u8, bytes: usize) {
    for (load, store) in chunks::<W>(bytes) {
        // SAFETY: the caller guarantees `W` bytes at both pointers, and `chunks` keeps every chunk within them.
        unsafe { copy_nonoverlapping(from.add(load), to.add(store), CHUNK) };
    }
}

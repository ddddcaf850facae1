//! Moves a piece of up to `W` bytes with no branch on its length.
//!
//! Every chunk of the window is stored, however short the piece. Those wholly past it repeat the last load, and so
//! fetch no further cache line: on Zen 3 that saves a sixth on cold rows.
//!
//! ```text
//! piece    [============]
//! loads    [ first ][ second ]
//!                   [ third  ]
//! stores   [ first ][ second ][ third  ]
//! ```
//!
//! Sliding the stores back too, so that they end with the piece, is slower there. Aligning them gains nothing.

use core::ptr::copy_nonoverlapping;

/// The bytes of one move. A window is a whole number of them.
pub const CHUNK: usize = 32;

/// An instruction set for the batch loop.
pub trait Vectors {
    /// If not, [`try_masked`](Self::try_masked) always fails.
    const HAS_MASKS: bool = false;

    /// Runs `code`, which is compiled for this instruction set if it is inlined.
    ///
    /// # Safety
    /// The processor has the instructions.
    unsafe fn enable(code: impl FnOnce());

    /// Like [`padded`], but it reads the piece alone and stores zeros after it. Near the end of a page it may fail.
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
    unsafe fn enable(code: impl FnOnce()) {
        code();
    }
}

/// For each chunk of the window, where to load it from and where to store it, as offsets. `bytes` is at most `W`.
#[inline(always)]
pub fn chunks<const W: usize>(bytes: usize) -> impl Iterator<Item = (usize, usize)> {
    let last = bytes.saturating_sub(1) / CHUNK * CHUNK;
    (0..W / CHUNK)
        .map(|chunk| chunk * CHUNK)
        .map(move |at| (if at > 0 && at + CHUNK == W { last } else { at.min(last) }, at))
}

/// Moves `bytes` bytes, and fills the rest of the window with other bytes from around them.
///
/// # Safety
/// `bytes` is at most `W`, and both pointers are valid for `W` bytes.
#[inline(always)]
pub unsafe fn padded<const W: usize>(from: *const u8, to: *mut u8, bytes: usize) {
    for (load, store) in chunks::<W>(bytes) {
        // SAFETY: the caller's promise.
        unsafe { copy_nonoverlapping(from.add(load), to.add(store), CHUNK) };
    }
}

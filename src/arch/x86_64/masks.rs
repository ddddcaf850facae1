//! Masked moves, which load a short piece and no byte beyond it. They need AVX2 or AVX-512.
//!
//! They are `asm!`, for two reasons. Their bytes may be padding or parts of pointers, which an intrinsic's result may
//! not hold. And a block that names its registers inlines into code that has no target feature.
//!
//! A masked-off lane on an absent page costs hundreds of nanoseconds, and AMD allows `vpmaskmovd` to fault there. So
//! callers keep every mask on pages that the piece is on.

#![cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "`copy` alone uses a part"))]

use crate::arch::PAGE;
use core::arch::asm;
use core::arch::x86_64::__m256i;
use core::hint::select_unpredictable;
use core::mem::{MaybeUninit, offset_of};
use core::ptr::copy_nonoverlapping;

pub const XMM: usize = 16;
pub const YMM: usize = 32;
pub const ZMM: usize = 64;

/// More than the widest window.
const SIZES: usize = 256;

/// Tables that replace arithmetic on the size, and so save instructions. They are one struct so as to share a register.
#[repr(C, align(1024))]
struct Tables {
    /// For each size, that size less three, or zero if it is smaller.
    less_three: [u8; SIZES],
    /// Ones, then zeros.
    sliding_mask: [[u8; SIZES]; 2],
    /// For each size up to [`XMM`], a byte for each int: all ones if the int is whole.
    whole_ints: [u32; XMM + 1],
}

static TABLES: Tables = {
    let mut tables =
        Tables { less_three: [0; SIZES], sliding_mask: [[0xFF; SIZES], [0; SIZES]], whole_ints: [0; XMM + 1] };
    let mut size = 4;
    while size < SIZES {
        tables.less_three[size] = size as u8 - 3;
        if size <= XMM {
            tables.whole_ints[size] = u32::MAX >> (32 - size / 4 * 8);
        }
        size += 1;
    }
    tables
};

/// [`SIZES`] zeros, on one page.
#[inline(always)]
pub fn zeros() -> *const u8 {
    TABLES.sliding_mask.as_ptr().cast::<u8>().wrapping_add(SIZES)
}

/// Whether `address` is in the last `BYTES` bytes of its page. `BYTES` is a power of two.
#[inline(always)]
pub fn is_near_page_end<const BYTES: usize>(address: *const u8) -> bool {
    address.addr().wrapping_add(BYTES) & (PAGE - BYTES) == 0
}

/// Moves the first `bytes` bytes of one `WIDTH`-byte vector. Unless `EXACT`, it stores zeros in the rest.
///
/// # Safety
/// The tier is AVX-512, `bytes` is under 256, and the bytes that are read and written are valid for that.
#[inline(always)]
pub unsafe fn byte_masked<const WIDTH: usize, const EXACT: bool>(from: *const u8, to: *mut u8, bytes: usize) {
    macro_rules! move_by {
        ($vector:literal, $store_mask:literal) => {
            asm!(
                "bzhi {mask}, {ones}, {bytes}",
                "kmovq k1, {mask}",
                concat!("vmovdqu8 ", $vector, " {{k1}} {{z}}, [{from}]"),
                concat!("vmovdqu8 [{to}] ", $store_mask, ", ", $vector),
                mask = out(reg) _,
                ones = in(reg) u64::MAX,
                bytes = in(reg) bytes,
                from = in(reg) from,
                to = in(reg) to,
                out("zmm16") _,
                out("k1") _,
                options(nostack),
            )
        };
    }
    const { assert!(WIDTH == ZMM || WIDTH == YMM && !EXACT) };
    // SAFETY: the caller guarantees the instructions and both ranges. `bzhi` makes a mask of exactly `bytes` lanes, or
    // of all if there are more, and a masked-off lane is not an access.
    unsafe {
        match (WIDTH, EXACT) {
            (ZMM, true) => move_by!("zmm16", "{{k1}}"),
            (ZMM, false) => move_by!("zmm16", ""),
            _ => move_by!("ymm16", ""),
        }
    }
}

/// Moves the whole ints among the first `bytes` bytes, and stores zeros in the rest of [`XMM`].
///
/// # Safety
/// The tier has AVX2, `bytes` is at most `XMM`, `from` is valid for that many, and `to` for `XMM`.
#[inline(always)]
pub unsafe fn four_ints(from: *const u8, to: *mut u8, bytes: usize) {
    // SAFETY: the caller guarantees AVX2 and both ranges. The table has an entry for each size up to `XMM`, and that
    // entry selects only the ints that lie wholly within the piece.
    unsafe {
        asm!(
            "vpmovsxbd {ints}, [{tables} + {whole_ints} + {bytes} * 4]",
            "vpmaskmovd {ints}, {ints}, [{from}]",
            "vmovdqu [{to}], {ints}",
            ints = out(xmm_reg) _,
            tables = in(reg) &TABLES,
            whole_ints = const offset_of!(Tables, whole_ints),
            bytes = in(reg) bytes,
            from = in(reg) from,
            to = in(reg) to,
            options(nostack, preserves_flags),
        );
    }
}

/// Like [`four_ints`], for the [`YMM`] bytes at `store` in a window, which are at `load` if the piece has any of them.
///
/// # Safety
/// `from` is valid for `bytes` bytes, and `to` for `store + YMM`. Both sizes are under [`SIZES`].
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn eight_ints(from: *const u8, to: *mut u8, bytes: usize, (load, store): (usize, usize)) {
    let ints: MaybeUninit<__m256i>;
    // SAFETY: the caller guarantees both ranges, and sizes that keep the mask within `sliding_mask`. The top byte of a
    // lane decides whether it is loaded, so an int that is partly outside the piece is not.
    unsafe {
        asm!(
            "vpmaskmovd {ints}, {mask}, [{from} + {load}]",
            ints = lateout(ymm_reg) ints,
            mask = in(ymm_reg) zeros().sub(bytes).add(store).cast::<__m256i>().read_unaligned(),
            from = in(reg) from,
            load = in(reg) load,
            options(nostack, preserves_flags, readonly),
        );
        to.add(store).cast::<MaybeUninit<__m256i>>().write_unaligned(ints);
    }
}

/// Moves the last three bytes, or as many as there are, which a mask of ints may have left out.
///
/// # Safety
/// `bytes` is from 1 to under [`SIZES`]. `from` is valid for that many, and `to` also for two.
#[inline(always)]
pub unsafe fn last_bytes(from: *const u8, to: *mut u8, bytes: usize) {
    // SAFETY: the caller guarantees both ranges, and a size that is in the table. The pair ends within the piece. A
    // piece of one byte has no pair, so the pair is loaded from the zeros at the start of the table instead.
    unsafe {
        let pair = usize::from(*TABLES.less_three.get_unchecked(bytes));
        copy_nonoverlapping(
            select_unpredictable(bytes == 1, TABLES.less_three.as_ptr(), from).add(pair),
            to.add(pair),
            2,
        );
        copy_nonoverlapping(from.add(bytes - 1), to.add(bytes - 1), 1);
    }
}

/// Copies exactly `bytes` bytes by their first, middle and last [`ZMM`], which overlap as far as they must.
///
/// # Safety
/// The tier is AVX-512, `bytes` is from one to three times `ZMM`, and both pointers are valid for that many.
#[inline(always)]
pub unsafe fn three_vectors(from: *const u8, to: *mut u8, bytes: usize) {
    // SAFETY: the caller guarantees the instructions and the two ranges, and no vector starts after the last one.
    unsafe {
        asm!(
            "vmovdqu64 zmm16, [{from}]",
            "vmovdqu64 zmm17, [{from} + {half} - 32]",
            "vmovdqu64 zmm18, [{from} + {bytes} - 64]",
            "vmovdqu64 [{to}], zmm16",
            "vmovdqu64 [{to} + {half} - 32], zmm17",
            "vmovdqu64 [{to} + {bytes} - 64], zmm18",
            from = in(reg) from,
            to = in(reg) to,
            half = in(reg) bytes / 2,
            bytes = in(reg) bytes,
            out("zmm16") _,
            out("zmm17") _,
            out("zmm18") _,
            options(nostack, preserves_flags),
        );
    }
}

//! The moves that need AVX2 or AVX-512.
//!
//! They are `asm!`, for two reasons. Their bytes may be padding or parts of pointers, which an intrinsic's result may
//! not hold. And a block that names its registers inlines into code that has no target feature.
//!
//! A masked-off lane on an absent page costs hundreds of nanoseconds, and AMD allows `vpmaskmovd` to fault there. So
//! callers keep every mask on pages that the piece is on.

#![cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "`copy` alone uses a part"))]

use core::arch::asm;
use core::arch::x86_64::{__m128i, __m256i, _MM_HINT_T0, _mm_prefetch};
use core::hint::select_unpredictable;
use core::mem::MaybeUninit;
use core::ops::RangeInclusive;
use core::ptr::copy_nonoverlapping;

pub const PAGE: usize = 4096;
pub const XMM: usize = 16;
pub const YMM: usize = 32;
pub const ZMM: usize = 64;

/// The sizes that [`medium`] takes.
pub const MEDIUM: RangeInclusive<usize> = 2 * YMM + 1..=5 * YMM;

/// The most bytes that [`int_mask`] takes.
const MASK_BYTES: usize = 256;

/// Ones, then zeros.
#[repr(align(512))]
struct SlidingMask([[u8; MASK_BYTES]; 2]);
static SLIDING_MASK: SlidingMask = SlidingMask([[0xFF; MASK_BYTES], [0; MASK_BYTES]]);

/// [`MASK_BYTES`] zeros, on one page.
#[inline(always)]
pub fn zeros() -> *const u8 {
    SLIDING_MASK.0.as_ptr().cast::<u8>().wrapping_add(MASK_BYTES)
}

/// A run of masks for the whole ints in `bytes` bytes. A lane's top byte decides, so a partial int is off.
#[inline(always)]
pub fn int_mask(bytes: usize) -> *const u8 {
    zeros().wrapping_sub(bytes)
}

#[inline(always)]
pub fn prefetch(address: *const u8) {
    // SAFETY: a prefetch never faults, and changes nothing that a program can see.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

/// Whether `address` is in the last `BYTES` bytes of its page. `BYTES` is a power of two.
#[inline(always)]
pub fn is_near_page_end<const BYTES: usize>(address: *const u8) -> bool {
    address.addr().wrapping_add(BYTES) & (PAGE - BYTES) == 0
}

/// Whether a masked `zmm` access at each address is sure to miss absent pages. One that crosses a page is not. Nor is
/// an empty one just after the start of a page, which may dangle or end a mapping.
#[inline(always)]
pub fn byte_mask_is_fast<const N: usize>(addresses: [*const u8; N], bytes: usize) -> bool {
    let margin = select_unpredictable(bytes == 0, 4 * ZMM - 1, ZMM - 1);
    addresses.iter().all(|address| address.addr().wrapping_add(ZMM - 1) % PAGE >= margin)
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
    // SAFETY: the caller's promise.
    unsafe {
        match (WIDTH, EXACT) {
            (ZMM, true) => move_by!("zmm16", "{{k1}}"),
            (ZMM, false) => move_by!("zmm16", ""),
            _ => move_by!("ymm16", ""),
        }
    }
}

macro_rules! masked_ints {
    ($(#[$attribute:meta])* $name:ident, $vector:ty, $class:ident) => {
        /// Moves the ints at `from + offset` that the vector at `mask` selects, and stores zeros in place of the rest.
        ///
        /// # Safety
        /// The tier has AVX2. The selected ints are valid, and `to` and `mask` are for a whole vector.
        $(#[$attribute])*
        pub unsafe fn $name(from: *const u8, offset: usize, to: *mut u8, mask: *const u8) {
            let ints: MaybeUninit<$vector>;
            // SAFETY: the caller's promise.
            unsafe {
                asm!(
                    "vpmaskmovd {ints}, {mask}, [{from} + {offset}]",
                    ints = lateout($class) ints,
                    mask = in($class) mask.cast::<$vector>().read_unaligned(),
                    from = in(reg) from,
                    offset = in(reg) offset,
                    options(nostack, preserves_flags, readonly),
                );
                to.cast::<MaybeUninit<$vector>>().write_unaligned(ints);
            }
        }
    };
}

masked_ints!(#[inline(always)] four_ints, __m128i, xmm_reg);
masked_ints!(#[inline] #[target_feature(enable = "avx2")] eight_ints, __m256i, ymm_reg);

/// Moves the bytes after the last whole int, with no branch on how many there are.
///
/// # Safety
/// `bytes` is not zero, `from` is valid for that many, and `to` for whole ints that cover them.
#[inline(always)]
pub unsafe fn last_bytes(from: *const u8, to: *mut u8, bytes: usize) {
    let (last, last_int) = (bytes - 1, (bytes - 1) & !3);
    // SAFETY: the caller's promise. The last int's first two bytes are read only if the piece has both.
    unsafe {
        copy_nonoverlapping(select_unpredictable(last & 3 == 0, zeros(), from.add(last_int)), to.add(last_int), 2);
        copy_nonoverlapping(from.add(last), to.add(last), 1);
    }
}

/// Copies exactly `bytes` bytes by five vectors, which overlap as far as they must. The stub has two classes here.
///
/// # Safety
/// The tier has AVX2, `bytes` is in [`MEDIUM`], and both ranges are valid.
#[inline(always)]
pub unsafe fn medium(from: *const u8, to: *mut u8, bytes: usize) {
    let last = bytes - YMM;
    // SAFETY: the caller's promise, and no vector starts after the last. `vzeroupper` clobbers every register named.
    unsafe {
        asm!(
            "vmovups ymm0, [{from}]",
            "vmovups ymm1, [{from} + 32]",
            "vmovups ymm2, [{from} + {third}]",
            "vmovups ymm3, [{from} + {fourth}]",
            "vmovups ymm4, [{from} + {last}]",
            "vmovups [{to}], ymm0",
            "vmovups [{to} + 32], ymm1",
            "vmovups [{to} + {third}], ymm2",
            "vmovups [{to} + {fourth}], ymm3",
            "vmovups [{to} + {last}], ymm4",
            "vzeroupper",
            from = in(reg) from,
            to = in(reg) to,
            third = in(reg) last.min(2 * YMM),
            fourth = in(reg) last.min(3 * YMM),
            last = in(reg) last,
            out("ymm0") _, out("ymm1") _, out("ymm2") _, out("ymm3") _,
            out("ymm4") _, out("ymm5") _, out("ymm6") _, out("ymm7") _,
            out("ymm8") _, out("ymm9") _, out("ymm10") _, out("ymm11") _,
            out("ymm12") _, out("ymm13") _, out("ymm14") _, out("ymm15") _,
            options(nostack, preserves_flags),
        );
    }
}

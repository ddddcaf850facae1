//! Copies of up to 64 bytes and fills of up to 96, as a few moves at the call site.
//!
//! There are three lists of size classes, made of the same few groups of moves:
//!
//! | Function | For | Classes, in bytes | Why |
//! |---|---|---|---|
//! | [`elements`] | Exclusive copies | 1 to 3, 4 to 16, 17 to 64 | A mispredicted branch costs more than a move. The compiler drops the moves that a constant size repeats. |
//! | [`units`] | Shared copies | 1, 2 to 3, 4 to 7, 8 to 15, 16 to 32, 33 to 64 | It cannot drop an `asm!` move, so none is repeated. |
//! | [`fill`] | Fills | 1 to 3, 4 to 32, 33 to 96 | Programs fill longer ranges than they copy. |
//!
//! Wider elements have fewer classes.
//! Moves overlap one another, and every load comes before any store, so the ranges may overlap too. No move is
//! narrower than an element, or starts inside one.

use crate::config::Overlap;
use core::hint::select_unpredictable;
use core::marker::PhantomData;
use core::mem::MaybeUninit;

/// The greatest size that has a class.
pub(crate) const LIMIT: usize = 64;
/// The same for [`fill`], whose classes take half the code. Up to here, std's inlined loop would beat a call.
pub(crate) const FILL_LIMIT: usize = 96;

#[cfg(isa = "aarch64")]
pub(crate) use core::arch::aarch64::uint8x16_t as Vector;
#[cfg(all(isa = "x86_64", target_feature = "sse2"))]
pub(crate) use core::arch::x86_64::__m128i as Vector;
#[cfg(not(any(isa = "aarch64", all(isa = "x86_64", target_feature = "sse2"))))]
pub(crate) use u128 as Vector;

/// Where a move is, from its `index`.
pub(crate) const STARTS: bool = false;
pub(crate) const ENDS: bool = true;

/// How one move is made. Its chunk `C` is `u8`, `u16`, `u32`, `u64` or [`Vector`], and may hold any bytes.
///
/// Both functions need the chunk that [`STARTS`] or [`ENDS`] at `base + index` to be valid for the access.
pub(crate) trait Moves {
    /// Whether the target has these moves. If not, nothing may call them.
    const EXIST: bool = true;
    /// Whether a move keeps whole every aligned unit inside it, and not just the elements that it was made for.
    const KEEP_ANY_UNIT: bool = true;

    unsafe fn load<C, const END: bool>(base: *const u8, index: usize) -> MaybeUninit<C>;
    unsafe fn store<C, const END: bool>(base: *mut u8, index: usize, chunk: MaybeUninit<C>);
}

/// From `index` to the start of the chunk.
pub(crate) const fn displacement<C, const END: bool>() -> isize {
    if END { -(size_of::<C>() as isize) } else { 0 }
}

/// Rust's own moves, for memory that nothing else uses.
pub(crate) struct Plain;

impl Moves for Plain {
    // Elsewhere an unaligned move may take an instruction for each byte, and std does better.
    const EXIST: bool =
        cfg!(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64", target_family = "wasm"));

    #[inline]
    unsafe fn load<C, const END: bool>(base: *const u8, index: usize) -> MaybeUninit<C> {
        // SAFETY: the caller's promise.
        unsafe { base.add(index).offset(displacement::<C, END>()).cast::<MaybeUninit<C>>().read_unaligned() }
    }

    #[inline]
    unsafe fn store<C, const END: bool>(base: *mut u8, index: usize, chunk: MaybeUninit<C>) {
        // SAFETY: the caller's promise.
        unsafe { base.add(index).offset(displacement::<C, END>()).cast::<MaybeUninit<C>>().write_unaligned(chunk) }
    }
}

/// Stands in for the shared moves of a target that has none.
#[allow(dead_code, reason = "most targets have their own")]
pub(crate) struct Unavailable<E>(PhantomData<E>);

impl<E> Moves for Unavailable<E> {
    const EXIST: bool = false;

    unsafe fn load<C, const END: bool>(_: *const u8, _: usize) -> MaybeUninit<C> {
        unreachable!()
    }

    unsafe fn store<C, const END: bool>(_: *mut u8, _: usize, _: MaybeUninit<C>) {
        unreachable!()
    }
}

/// What is stored: a copy loads it, and a fill has it.
pub(crate) trait Source {
    /// # Safety
    /// The chunk lies within the source, and holds whole elements.
    unsafe fn chunk<C, const END: bool>(&self, index: usize) -> MaybeUninit<C>;
}

/// The source of a copy, loaded by `M`.
pub(crate) struct Memory<M>(*const u8, PhantomData<M>);

impl<M> Memory<M> {
    #[inline]
    pub fn at<T>(from: *const T) -> Self {
        Self(from.cast(), PhantomData)
    }
}

impl<M: Moves> Source for Memory<M> {
    #[inline]
    unsafe fn chunk<C, const END: bool>(&self, index: usize) -> MaybeUninit<C> {
        // SAFETY: the caller's promise.
        unsafe { M::load::<C, END>(self.0, index) }
    }
}

/// The value of a fill, of 1, 2, 4 or 8 bytes.
pub(crate) struct Repeated<E>(pub E);

impl<E: Copy> Source for Repeated<E> {
    #[inline]
    unsafe fn chunk<C, const END: bool>(&self, _: usize) -> MaybeUninit<C> {
        let mut chunk = MaybeUninit::<C>::uninit();
        for index in 0..size_of::<C>() / size_of::<E>() {
            // SAFETY: that element is within the chunk.
            unsafe { chunk.as_mut_ptr().cast::<E>().add(index).write_unaligned(self.0) };
        }
        chunk
    }
}

/// Stores `bytes` bytes of `source` at `to`, by the moves `M`, and splits no element of type `E`. Any overlap
/// works: `overlap` only says what to expect.
///
/// # Safety
/// `bytes` is a whole number of elements, and at most [`LIMIT`]. Both ranges are valid for those moves.
#[inline(always)]
pub(crate) unsafe fn elements<E, M: Moves>(source: impl Source, to: *mut E, bytes: usize, overlap: Overlap) {
    let (source, to) = (&source, to.cast());
    // SAFETY: the caller's promise, and each arm has only the sizes that its class takes.
    unsafe {
        match (const { (size_of::<E>() | 8).trailing_zeros() }, bytes) {
            (0, 17..) | (1 | 2, 16..) | (3.., 25..) => match overlap {
                Overlap::Disjoint => four_in_order::<Vector, M>(source, to, bytes),
                // A repeated shift waits for every store of the one before, so none may be spare.
                Overlap::Conjoint if bytes <= 32 => two::<Vector, M>(source, to, bytes),
                Overlap::Conjoint => four_at::<Vector, M>(source, to, [16, bytes - 32, bytes - 16]),
            },
            (0, 4..) => four::<u32, M>(source, to, bytes),
            (1, 8..) => two::<u64, M>(source, to, bytes),
            (_, 0) => {}
            (0, _) => three::<u8, M>(source, to, bytes),
            (1, _) => three::<u16, M>(source, to, bytes),
            (2, _) => three::<u32, M>(source, to, bytes),
            _ => three::<u64, M>(source, to, bytes),
        }
    }
}

/// Like [`elements`], for a fill of up to [`FILL_LIMIT`] bytes.
///
/// # Safety
/// As for `elements`, and `E` has 1, 2, 4 or 8 bytes.
#[inline(always)]
pub(crate) unsafe fn fill<E: Copy, M: Moves>(value: E, to: *mut E, bytes: usize) {
    let (source, to) = (&Repeated(value), to.cast::<u8>());
    // SAFETY: the caller's promise, and each arm has only the sizes that its class takes.
    unsafe {
        match (size_of::<E>(), bytes) {
            (_, 33..) => six::<Vector, M>(source, to, bytes),
            (_, 0) => {}
            (8, _) | (2, 8..) => four::<u64, M>(source, to, bytes),
            (4, _) | (1, 4..) => {
                // Fills of 4 to 7 bytes are common, and a class of their own would mispredict.
                let mut scratch = MaybeUninit::<u64>::uninit();
                two::<u32, M>(source, to, bytes);
                four::<u64, M>(source, select_unpredictable(bytes < 8, scratch.as_mut_ptr().cast(), to), bytes.max(8));
            }
            (2, _) => three::<u16, M>(source, to, bytes),
            _ => three::<u8, M>(source, to, bytes),
        }
    }
}

/// Like [`elements`], but it splits no unit that divides the size, and moves a lone one once.
///
/// # Safety
/// As for `elements`, and the moves [keep any unit](Moves::KEEP_ANY_UNIT) or the size is that of one.
#[inline(always)]
pub(crate) unsafe fn units<M: Moves>(source: impl Source, to: *mut u8, bytes: usize) {
    // SAFETY: the caller's promise, and each arm has only the sizes that its class takes.
    unsafe {
        if bytes > 32 {
            four_at::<Vector, M>(&source, to, [16, bytes - 32, bytes - 16]);
        } else if bytes >= 16 {
            one_or_two::<Vector, M>(&source, to, bytes);
        } else if bytes >= 8 {
            one_or_two::<u64, M>(&source, to, bytes);
        } else if bytes >= 4 {
            one_or_two::<u32, M>(&source, to, bytes);
        } else if bytes >= 2 {
            one_or_two::<u16, M>(&source, to, bytes);
        } else if bytes == 1 {
            one::<u8, M>(&source, to);
        }
    }
}

/// Moves one value of type `T`, and each of its bytes once. Loads that follow are then served from these stores.
///
/// # Safety
/// Both ranges are valid for those moves, and do not overlap.
#[inline(always)]
pub(crate) unsafe fn value<T, M: Moves>(source: impl Source, to: *mut T) {
    #[inline]
    unsafe fn chunks<C, M: Moves>(source: &impl Source, to: *mut u8, start: usize, bytes: usize) -> usize {
        let count = (bytes - start) / size_of::<C>();
        for chunk in 0..count {
            let index = start + chunk * size_of::<C>();
            // SAFETY: the caller's promise, and the chunk ends within the value.
            unsafe { M::store::<C, STARTS>(to, index, source.chunk::<C, STARTS>(index)) };
        }
        start + count * size_of::<C>()
    }
    let (source, to, bytes) = (&source, to.cast(), size_of::<T>());
    // SAFETY: the caller's promise.
    unsafe {
        let done = chunks::<Vector, M>(source, to, 0, bytes);
        let done = chunks::<u64, M>(source, to, done, bytes);
        let done = chunks::<u32, M>(source, to, done, bytes);
        let done = chunks::<u16, M>(source, to, done, bytes);
        chunks::<u8, M>(source, to, done, bytes);
    }
}

// The groups of moves. They are not `inline(always)`, which would give a debug build's callers huge frames.
// Each needs both ranges to be valid, and takes from one to as many chunks as its name says.

#[inline]
unsafe fn one<C, M: Moves>(source: &impl Source, to: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe { M::store::<C, STARTS>(to, 0, source.chunk::<C, STARTS>(0)) }
}

#[inline]
pub(crate) unsafe fn two<C, M: Moves>(source: &impl Source, to: *mut u8, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        let (first, last) = (source.chunk::<C, STARTS>(0), source.chunk::<C, ENDS>(bytes));
        M::store::<C, ENDS>(to, bytes, last);
        M::store::<C, STARTS>(to, 0, first);
    }
}

/// Like [`two`], but a single chunk is moved once.
#[inline]
unsafe fn one_or_two<C, M: Moves>(source: &impl Source, to: *mut u8, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        let first = source.chunk::<C, STARTS>(0);
        if bytes != size_of::<C>() {
            M::store::<C, ENDS>(to, bytes, source.chunk::<C, ENDS>(bytes));
        }
        M::store::<C, STARTS>(to, 0, first);
    }
}

/// The first, the middle and the last of a whole number of chunks.
#[inline]
unsafe fn three<C, M: Moves>(source: &impl Source, to: *mut u8, bytes: usize) {
    let half = (bytes / 2) & !(size_of::<C>() - 1);
    // SAFETY: the caller's promise.
    unsafe {
        let (first, last) = (source.chunk::<C, STARTS>(0), source.chunk::<C, ENDS>(bytes));
        let middle = source.chunk::<C, STARTS>(half);
        M::store::<C, ENDS>(to, bytes, last);
        M::store::<C, STARTS>(to, half, middle);
        M::store::<C, STARTS>(to, 0, first);
    }
}

/// The inner two stand one chunk inside the outer two, or on them if two cover the size.
///
/// ```text
/// [  first   ][  second  ]
///                      [  third   ][   last   ]
/// ```
#[inline]
unsafe fn four<C, M: Moves>(source: &impl Source, to: *mut u8, bytes: usize) {
    let (last, inset) = (bytes - size_of::<C>(), ((bytes - 1) / 2) & size_of::<C>());
    // SAFETY: the caller's promise.
    unsafe { four_at::<C, M>(source, to, [inset, last - inset, last]) }
}

/// Each chunk follows the one before as far as the size allows, and any left over repeat the last. It takes two more
/// instructions than [`four`], but vectors gain from it where addresses alias or a move crosses a page.
#[inline]
unsafe fn four_in_order<C, M: Moves>(source: &impl Source, to: *mut u8, bytes: usize) {
    let (last, width) = (bytes - size_of::<C>(), size_of::<C>());
    // SAFETY: the caller's promise.
    unsafe { four_at::<C, M>(source, to, [last.min(width), last.min(2 * width), last]) }
}

#[inline]
unsafe fn four_at<C, M: Moves>(source: &impl Source, to: *mut u8, [second, third, last]: [usize; 3]) {
    // SAFETY: the caller's promise.
    unsafe {
        let (a, b) = (source.chunk::<C, STARTS>(0), source.chunk::<C, STARTS>(second));
        let (c, d) = (source.chunk::<C, STARTS>(third), source.chunk::<C, STARTS>(last));
        M::store::<C, STARTS>(to, 0, a);
        M::store::<C, STARTS>(to, second, b);
        M::store::<C, STARTS>(to, third, c);
        M::store::<C, STARTS>(to, last, d);
    }
}

/// Three from each end, for two chunks or more. Each gets the same chunk, so it is for fills alone.
#[inline]
unsafe fn six<C, M: Moves>(source: &impl Source, to: *mut u8, bytes: usize) {
    let width = size_of::<C>();
    for inset in [0, width, (bytes - width).min(2 * width)] {
        // SAFETY: the caller's promise.
        unsafe {
            M::store::<C, STARTS>(to, inset, source.chunk::<C, STARTS>(0));
            M::store::<C, ENDS>(to, bytes - inset, source.chunk::<C, STARTS>(0));
        }
    }
}

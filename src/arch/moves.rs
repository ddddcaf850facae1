//! One load or one store: the step that every copy at a call site is made of.
//!
//! A move carries a *chunk*: a `u8`, `u16`, `u32`, `u64` or [`Vector`] that may hold any bytes, padding included.
//! [`Moves`] says how a chunk is loaded and stored. Exclusive memory uses [`Plain`], and shared memory uses the
//! architecture's own `Shared`. A [`ChunkSource`] says where chunks come from, so that a copy and a fill share their code.

use super::cells::store_element;
use core::marker::PhantomData;
use core::mem::MaybeUninit;

#[cfg(isa = "aarch64")]
pub(crate) use core::arch::aarch64::uint8x16_t as Vector;
#[cfg(all(isa = "x86_64", target_feature = "sse2"))]
pub(crate) use core::arch::x86_64::__m128i as Vector;
#[cfg(not(any(isa = "aarch64", all(isa = "x86_64", target_feature = "sse2"))))]
pub(crate) use u128 as Vector;

/// Which edge of a chunk an index names. The other edge is then a constant away, which an instruction gets for free.
pub(crate) trait Edge {
    const IS_END: bool;
}

/// The chunk starts at the index.
pub(crate) struct Start;
/// The chunk ends at the index.
pub(crate) struct End;

impl Edge for Start {
    const IS_END: bool = false;
}

impl Edge for End {
    const IS_END: bool = true;
}

/// The distance from an index to the first byte of the chunk `C` that has its edge `At` there.
pub(crate) const fn displacement<C, At: Edge>() -> isize {
    if At::IS_END { -(size_of::<C>() as isize) } else { 0 }
}

/// A way to load and store chunks.
pub(crate) trait Moves {
    /// The widest chunk that one instruction moves.
    type Widest;

    /// Whether the target has these moves. If not, nothing may call them.
    const EXIST: bool = true;
    /// Whether a move keeps whole every aligned unit inside it, and not just the elements that it was made for.
    const KEEP_ANY_UNIT: bool = true;

    /// # Safety
    /// The chunk that has its edge `At` at `base + index` is valid for reads.
    unsafe fn load<C, At: Edge>(base: *const u8, index: usize) -> MaybeUninit<C>;

    /// # Safety
    /// The chunk that has its edge `At` at `base + index` is valid for writes.
    unsafe fn store<C, At: Edge>(base: *mut u8, index: usize, chunk: MaybeUninit<C>);
}

/// Rust's own moves, for memory that no other thread uses.
pub(crate) struct Plain;

impl Moves for Plain {
    type Widest = Vector;

    // On other targets an unaligned move may take an instruction for each byte, and std does better.
    const EXIST: bool = cfg!(any(
        target_arch = "x86",
        target_arch = "x86_64",
        all(target_arch = "aarch64", not(strict_alignment)),
        target_family = "wasm"
    ));

    #[inline]
    unsafe fn load<C, At: Edge>(base: *const u8, index: usize) -> MaybeUninit<C> {
        // SAFETY: the caller guarantees that this chunk is readable, and `MaybeUninit` may hold any bytes.
        unsafe { base.add(index).offset(displacement::<C, At>()).cast::<MaybeUninit<C>>().read_unaligned() }
    }

    #[inline]
    unsafe fn store<C, At: Edge>(base: *mut u8, index: usize, chunk: MaybeUninit<C>) {
        // SAFETY: the caller guarantees that this chunk is writable, and the write needs no alignment.
        unsafe { base.add(index).offset(displacement::<C, At>()).cast::<MaybeUninit<C>>().write_unaligned(chunk) }
    }
}

/// The store of one aligned unit of shared memory, on a target that has shared moves.
///
/// It makes the same single `mov` as they do. But it is a relaxed atomic between two compiler barriers, and not an
/// `asm!` move, so if the destination turns out to be a local variable, that can stay in a register.
///
/// # Safety
/// Beyond the contract of [`Moves::store`], the chunk has up to 8 bytes, is aligned to its size, and is initialised.
pub(crate) struct UnitStore;

impl Moves for UnitStore {
    type Widest = u64;

    unsafe fn load<C, At: Edge>(_: *const u8, _: usize) -> MaybeUninit<C> {
        unreachable!()
    }

    #[inline]
    unsafe fn store<C, At: Edge>(base: *mut u8, index: usize, chunk: MaybeUninit<C>) {
        compiler_barrier();
        // SAFETY: the caller guarantees that the chunk is writable and, by this type's own contract, that an atomic
        // can store it.
        unsafe { store_element(base.add(index).offset(displacement::<C, At>()).cast(), chunk) };
        compiler_barrier();
    }
}

/// The compiler must assume that this reads and writes all memory that other code can reach. So it cannot merge or
/// drop an access to such memory across it.
#[inline(always)]
fn compiler_barrier() {
    #[cfg(has_asm)]
    // SAFETY: the block has no instruction.
    unsafe {
        core::arch::asm!("", options(nostack, preserves_flags));
    }
}

/// Stands in for the shared moves of a target that has none.
#[allow(dead_code, reason = "most targets have their own")]
pub(crate) struct NoMoves<E>(PhantomData<E>);

impl<E> Moves for NoMoves<E> {
    type Widest = Vector;

    const EXIST: bool = false;

    unsafe fn load<C, At: Edge>(_: *const u8, _: usize) -> MaybeUninit<C> {
        unreachable!()
    }

    unsafe fn store<C, At: Edge>(_: *mut u8, _: usize, _: MaybeUninit<C>) {
        unreachable!()
    }
}

/// Gives the chunks to store. A copy loads them from [`Memory`], and a fill makes them from a [`Repeated`] value.
pub(crate) trait ChunkSource {
    /// # Safety
    /// The chunk lies within the source, and holds whole elements.
    unsafe fn chunk<C, At: Edge>(&self, index: usize) -> MaybeUninit<C>;
}

/// The source of a copy, loaded by the moves `M`.
pub(crate) struct Memory<M>(*const u8, PhantomData<M>);

impl<M> Memory<M> {
    #[inline]
    pub fn at<T>(from: *const T) -> Self {
        Self(from.cast(), PhantomData)
    }
}

impl<M: Moves> ChunkSource for Memory<M> {
    #[inline]
    unsafe fn chunk<C, At: Edge>(&self, index: usize) -> MaybeUninit<C> {
        // SAFETY: the caller guarantees that the chunk lies within the source, so it is readable.
        unsafe { M::load::<C, At>(self.0, index) }
    }
}

/// The value of a fill, of 1, 2, 4 or 8 bytes.
pub(crate) struct Repeated<E>(pub E);

impl<E: Copy> Repeated<E> {
    #[inline]
    fn spread<C>(&self) -> MaybeUninit<C> {
        let mut chunk = MaybeUninit::<C>::uninit();
        for index in 0..size_of::<C>() / size_of::<E>() {
            // SAFETY: the loop counts only the elements that fit in the chunk.
            unsafe { chunk.as_mut_ptr().cast::<E>().add(index).write_unaligned(self.0) };
        }
        chunk
    }
}

impl<E: Copy> ChunkSource for Repeated<E> {
    #[inline]
    unsafe fn chunk<C, At: Edge>(&self, _: usize) -> MaybeUninit<C> {
        // The compiler would spread a byte separately for 2 and 4 bytes, and a loop would then reload both from the stack.
        // Hiding one word from it makes them share a register, which saves a quarter of the time on Zen 5. Wider chunks
        // stay in view, so that the compiler can still merge the stores of a constant value.
        #[cfg(all(isa = "x86_64", not(sanitized)))]
        if size_of::<E>() == 1 && matches!(size_of::<C>(), 2 | 4) {
            let mut word = self.spread::<u64>();
            // SAFETY: the block has no instruction, so the word is unchanged. The chunk is no wider than the word.
            unsafe {
                core::arch::asm!("/* {} */", inout(reg) word, options(pure, nomem, nostack, preserves_flags));
                return core::mem::transmute_copy(&word);
            }
        }
        self.spread()
    }
}

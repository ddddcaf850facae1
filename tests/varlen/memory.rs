//! Memory that notices a stray access: sources between no-access pages, and an allocator with canaries.

use memmap2::MmapMut;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// A whole number of pages on every system.
const GUARD: usize = 1 << 16;

/// Which no-access page a slice lies against.
#[derive(Clone, Copy, Debug)]
pub enum Edge {
    Start,
    End,
}

/// A mebibyte between two no-access pages.
pub struct Guarded(MmapMut);

impl Guarded {
    pub const BYTES: usize = 1 << 20;

    pub fn new() -> Self {
        let mut map = MmapMut::map_anon(Self::BYTES + 2 * GUARD).unwrap();
        for guard in [0, GUARD + Self::BYTES] {
            // SAFETY: the guard is within the mapping, and nothing refers to it.
            assert!(unsafe { forbid(map.as_mut_ptr().add(guard)) });
        }
        Self(map)
    }

    /// A copy of `elements`, `gap` elements from a no-access page.
    pub fn place<T: Copy>(&mut self, elements: &[T], edge: Edge, gap: usize) -> &mut [T] {
        let bytes = size_of_val(elements) + gap * size_of::<T>();
        assert!(bytes <= Self::BYTES);
        let offset = match edge {
            Edge::Start => gap * size_of::<T>(),
            Edge::End => Self::BYTES - bytes,
        };
        // SAFETY: the copy lies between the guards, a whole number of elements from one, and so is aligned.
        unsafe {
            let first = self.0.as_mut_ptr().add(GUARD + offset).cast::<T>();
            first.copy_from_nonoverlapping(elements.as_ptr(), elements.len());
            std::slice::from_raw_parts_mut(first, elements.len())
        }
    }
}

#[cfg(unix)]
unsafe fn forbid(guard: *mut u8) -> bool {
    unsafe extern "C" {
        fn mprotect(address: *mut u8, bytes: usize, protection: i32) -> i32;
    }
    // SAFETY: the caller guarantees that those pages are mapped, and that nothing refers to them.
    unsafe { mprotect(guard, GUARD, 0) == 0 }
}

#[cfg(windows)]
unsafe fn forbid(guard: *mut u8) -> bool {
    unsafe extern "system" {
        fn VirtualProtect(address: *mut u8, bytes: usize, protection: u32, old: &mut u32) -> i32;
    }
    const PAGE_NOACCESS: u32 = 1;
    // SAFETY: the caller guarantees that those pages are mapped, and that nothing refers to them.
    unsafe { VirtualProtect(guard, GUARD, PAGE_NOACCESS, &mut 0) != 0 }
}

/// What the allocator has seen on this thread.
#[derive(Clone, Copy, Debug)]
pub struct Watch {
    pub allocations: usize,
    /// Freed blocks that had been written past their end.
    pub overruns: usize,
    /// The size of the largest request.
    pub largest: usize,
    /// Larger requests fail.
    pub limit: usize,
}

thread_local! {
    pub static WATCH: Cell<Watch> =
        const { Cell::new(Watch { allocations: 0, overruns: 0, largest: 0, limit: 1 << 28 }) };
}

/// Fills each block, so that spare capacity has known contents, and follows it with more of the same.
struct Canaries;

#[global_allocator]
static ALLOCATOR: Canaries = Canaries;

const CANARY: [u8; 256] = [0xCA; 256];

fn with_canary(layout: Layout) -> Layout {
    Layout::from_size_align(layout.size() + CANARY.len(), layout.align()).unwrap()
}

// SAFETY: it hands out the start of a larger block from the system, and frees that block.
unsafe impl GlobalAlloc for Canaries {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let watch = WATCH.get();
        WATCH.set(Watch { allocations: watch.allocations + 1, largest: watch.largest.max(layout.size()), ..watch });
        if layout.size() > watch.limit {
            return std::ptr::null_mut();
        }
        // SAFETY: the layout is not empty, and the block has its size.
        unsafe {
            let block = System.alloc(with_canary(layout));
            if !block.is_null() {
                block.write_bytes(CANARY[0], with_canary(layout).size());
            }
            block
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` made the block, with a canary.
        unsafe {
            let overrun = *block.add(layout.size()).cast::<[u8; CANARY.len()]>() != CANARY;
            WATCH.set(Watch { overruns: WATCH.get().overruns + usize::from(overrun), ..WATCH.get() });
            System.dealloc(block, with_canary(layout));
        }
    }
}

//! Moves a mapping next to the program's own code.
//!
//! Linux maps memory terabytes away from an executable, and processors predict a branch that far more slowly.
//! memmap2 cannot be told an address.

use super::Owner;
use libc::c_void;
use memmap2::Mmap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// How far below this code to try. Above is where the heap grows, and the first may be inside a large program.
const DISTANCES: [usize; 3] = [64 << 20, 256 << 20, 1 << 30];

/// Successive mappings try successive places, this far apart.
const SPACING: usize = 64 << 10;
const PLACES: usize = 512;
static MOVED: AtomicUsize = AtomicUsize::new(0);

/// The size of the [`home`]: more than any tier's global stubs take.
const HOME_BYTES: usize = 32 << 10;
static HOME_IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Spare pages in the program's own image, which its unwind table describes as code without a frame.
///
/// Backtraces and debuggers therefore pass through the global stubs, and unloading a plug-in unmaps them. Registering
/// a table at run time would instead put a lock into every panic and C++ exception of the process.
#[cfg(isa = "x86_64")]
#[unsafe(naked)]
extern "sysv64" fn home() -> usize {
    std::arch::naked_asm!(
        "endbr64",
        "lea rax, [rip + 2f]",
        "ret",
        ".pushsection .bss.arraycopy, \"aw\", @nobits",
        ".balign 4096",
        "2:",
        ".cfi_startproc",
        ".zero {HOME_BYTES}",
        ".cfi_endproc",
        ".popsection",
        HOME_BYTES = const HOME_BYTES,
    )
}

#[cfg(not(isa = "x86_64"))]
fn home() -> usize {
    unreachable!("only x86-64 runs generated code")
}

/// A mapping that was moved. It is unmapped on drop, unless that would leave a hole in the program.
#[derive(Debug)]
pub(super) struct Nearby {
    start: usize,
    bytes: usize,
}

impl Nearby {
    /// Gives the mapping back if it is near already, or cannot be moved.
    pub fn new(mapping: Mmap, owner: Owner) -> Result<Self, Mmap> {
        let bytes = mapping.len();
        let goes_home = owner == Owner::Global && bytes <= HOME_BYTES && !HOME_IS_TAKEN.swap(true, Relaxed);
        let place = if goes_home { Some(Self { start: home(), bytes }) } else { Self::reserve_for(&mapping) };
        let Some(place) = place else { return Err(mapping) };
        let (old, new) = (mapping.as_ptr() as *mut c_void, place.start() as *mut c_void);
        // SAFETY: nothing points into the mapping yet, and it replaces only pages that were set aside for it.
        if unsafe { libc::mremap(old, bytes, bytes, libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED, new) } != new {
            // A failed move may have unmapped the reservation, which could then be someone else's by now.
            std::mem::forget(place);
            return Err(mapping);
        }
        std::mem::forget(mapping);
        Ok(place)
    }

    fn reserve_for(mapping: &Mmap) -> Option<Self> {
        let own_code = Self::new as *const () as usize;
        if own_code.abs_diff(mapping.as_ptr().addr()) < DISTANCES[2] {
            return None;
        }
        let offset = own_code % SPACING + MOVED.fetch_add(1, Relaxed) % PLACES * SPACING;
        let mut places = DISTANCES.into_iter().filter_map(|distance| own_code.checked_sub(distance + offset));
        places.find_map(|start| Self::reserve(start, mapping.len()))
    }

    pub fn start(&self) -> *const u8 {
        std::ptr::with_exposed_provenance(self.start)
    }

    fn reserve(start: usize, bytes: usize) -> Option<Self> {
        // SAFETY: without `MAP_FIXED` the address is a hint, and nothing is replaced.
        let granted =
            unsafe { libc::mmap(start as _, bytes, libc::PROT_NONE, libc::MAP_PRIVATE | libc::MAP_ANON, -1, 0) };
        let reservation = (granted != libc::MAP_FAILED).then(|| Self { start: granted.expose_provenance(), bytes })?;
        (reservation.start == start).then_some(reservation)
    }
}

impl Drop for Nearby {
    fn drop(&mut self) {
        if self.start != home() {
            // SAFETY: this value owns the mapping.
            unsafe { libc::munmap(self.start as _, self.bytes) };
        }
    }
}

//! Moves a mapping next to the program's own code.
//!
//! Linux maps memory terabytes away from an executable, and processors predict a branch that far more slowly. On Zen 3
//! an empty call takes 2.5 ns there and 1.6 ns within 4 GiB. memmap2 cannot be told an address.

use libc::c_void;
use memmap2::Mmap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How far below this code to try. Above is where the heap grows, and the first may be inside a large program.
const DISTANCES: [usize; 3] = [64 << 20, 256 << 20, 1 << 30];

/// Successive mappings try successive places, this far apart.
const SPACING: usize = 64 << 10;
const PLACES: usize = 512;
static MOVED: AtomicUsize = AtomicUsize::new(0);

/// A mapping that was moved, which is unmapped on drop.
#[derive(Debug)]
pub(crate) struct Nearby {
    start: usize,
    bytes: usize,
}

impl Nearby {
    /// Gives the mapping back if it is near already, or cannot be moved.
    pub fn new(mapping: Mmap) -> Result<Self, Mmap> {
        let own_code = Self::new as *const () as usize;
        if own_code.abs_diff(mapping.as_ptr().addr()) < DISTANCES[2] {
            return Err(mapping);
        }
        let offset = own_code % SPACING + MOVED.fetch_add(1, Relaxed) % PLACES * SPACING;
        let mut places = DISTANCES.into_iter().filter_map(|distance| own_code.checked_sub(distance + offset));
        let Some(place) = places.find_map(|start| Self::reserve(start, mapping.len())) else { return Err(mapping) };
        let (old, new) = (mapping.as_ptr() as *mut c_void, place.start() as *mut c_void);
        // SAFETY: nothing points into the mapping yet, and it replaces only the reservation.
        if unsafe { libc::mremap(old, place.bytes, place.bytes, libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED, new) } != new
        {
            // A failed move may have unmapped the reservation, which could then be someone else's by now.
            std::mem::forget(place);
            return Err(mapping);
        }
        std::mem::forget(mapping);
        Ok(place)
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
        // SAFETY: this value owns the mapping.
        unsafe { libc::munmap(self.start as _, self.bytes) };
    }
}

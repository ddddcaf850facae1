//! Moves a mapping next to the program's own code.
//!
//! Linux maps memory terabytes away from an executable, and processors predict a branch that far more slowly.
//! memmap2 cannot be told an address.

use super::pages::Owner;
#[cfg(isa = "x86_64")]
use crate::arch::home;
use libc::c_void;
use memmap2::Mmap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// How far below the program's code to look for free addresses. The heap grows above the program, so nothing is put
/// there. There are several distances because a large program may itself cover the nearest.
const DISTANCES: [usize; 3] = [64 << 20, 256 << 20, 1 << 30];

/// Each mapping tries a place this much lower than the last one did, so that live mappings do not collide.
const SPACING: usize = 64 << 10;
/// After this many mappings, the places are tried again from the first.
const PLACES: usize = 512;
static MOVED: AtomicUsize = AtomicUsize::new(0);

/// Whether a mapping has been moved to the spare pages in the program's image. Only one can be.
static HOME_IS_TAKEN: AtomicBool = AtomicBool::new(false);

#[cfg(not(isa = "x86_64"))]
mod home {
    pub const BYTES: usize = 0;

    pub fn start() -> usize {
        unreachable!("only x86-64 runs generated code")
    }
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
        let goes_home = owner == Owner::Global && bytes <= home::BYTES && !HOME_IS_TAKEN.swap(true, Relaxed);
        let place = if goes_home { Some(Self { start: home::start(), bytes }) } else { Self::reserve_for(&mapping) };
        let Some(place) = place else { return Err(mapping) };
        let (old, new) = (mapping.as_ptr() as *mut c_void, place.start() as *mut c_void);
        // SAFETY: this function owns `mapping`, and no address in it has been handed out. The pages that it replaces
        // are `place`: a fresh reservation of this size, or the home, which is large enough and is taken only once.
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
        if self.start != home::start() {
            // SAFETY: this value owns those pages, and the registry that hands out their stubs is being dropped.
            unsafe { libc::munmap(self.start as _, self.bytes) };
        }
    }
}

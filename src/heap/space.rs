//! Zeroed memory that is handed out once and never moves.

use super::Error;
use crate::config::Compression;
use memmap2::MmapMut;
use std::ops::Range;

/// Every block is aligned to this, which is what lets an offset be shifted.
const ALIGNMENT: usize = 8;

#[derive(Debug)]
pub(super) struct Space {
    name: &'static str,
    _mapping: MmapMut,
    start: usize,
    capacity: usize,
    used: usize,
}

impl Space {
    /// The most that 32 bits can reach under [`Self::compression`].
    pub const REACH: usize = u32::MAX as usize * ALIGNMENT;

    pub fn new(name: &'static str, capacity: usize) -> Result<Self, Error> {
        let mut mapping = MmapMut::map_anon(capacity)
            .map_err(|error| Error::OutOfMemory(format!("cannot reserve {capacity} bytes of {name}: {error}")))?;
        Ok(Self { name, start: mapping.as_mut_ptr().expose_provenance(), _mapping: mapping, capacity, used: 0 })
    }

    pub fn addresses(&self) -> Range<usize> {
        self.start..self.start + self.capacity
    }

    /// The base lies below the space, so that no block compresses to null.
    pub fn compression(&self) -> Compression {
        Compression { base: (self.start - ALIGNMENT) as u64, shift: ALIGNMENT.ilog2() as u8 }
    }

    pub fn allocate(&mut self, bytes: usize) -> Result<*mut u8, Error> {
        let (bytes, free) = (bytes.next_multiple_of(ALIGNMENT), self.capacity - self.used);
        if bytes > free {
            return Err(Error::OutOfMemory(format!("{}: {bytes} bytes are needed, and {free} are free", self.name)));
        }
        self.used += bytes;
        Ok(std::ptr::with_exposed_provenance_mut(self.start + self.used - bytes))
    }
}

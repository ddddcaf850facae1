//! A mapping of zeroed memory, from which blocks are handed out in order. A block never moves and is never freed.

use super::error::Error;
use crate::config::Compression;
use memmap2::MmapMut;
use std::ops::Range;

/// Every block is aligned to this many bytes, so a compressed reference can leave out the low bits of its offset.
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
    /// The greatest capacity whose blocks all have a 32-bit name under [`Self::compression`].
    pub const REACH: usize = u32::MAX as usize * ALIGNMENT;

    pub fn new(name: &'static str, capacity: usize) -> Result<Self, Error> {
        let mut mapping = MmapMut::map_anon(capacity).map_err(|error| {
            Error::out_of_memory(format_args!("cannot reserve {capacity} bytes of {name}: {error}"))
        })?;
        Ok(Self { name, start: mapping.as_mut_ptr().expose_provenance(), _mapping: mapping, capacity, used: 0 })
    }

    pub fn addresses(&self) -> Range<usize> {
        self.start..self.start + self.capacity
    }

    /// How to compress the address of a block. The base lies below the space, so that no block compresses to null.
    pub fn compression(&self) -> Compression {
        Compression { base: (self.start - ALIGNMENT) as u64, shift: ALIGNMENT.ilog2() as u8 }
    }

    pub fn allocate(&mut self, bytes: usize) -> Result<*mut u8, Error> {
        let (bytes, free) = (bytes.next_multiple_of(ALIGNMENT), self.capacity - self.used);
        if bytes > free {
            return Err(Error::out_of_memory(format_args!(
                "{}: {bytes} bytes are needed, and {free} are free",
                self.name
            )));
        }
        self.used += bytes;
        Ok(std::ptr::with_exposed_provenance_mut(self.start + self.used - bytes))
    }
}

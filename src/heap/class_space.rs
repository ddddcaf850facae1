//! Room for class records, within reach of a header's class word.
//!
//! Stubs have the base of compressed class pointers in their code, and a caller may keep the address of a stub or a
//! record. So records cannot move, and the addresses that they may need must be reserved from the start. To make that
//! cheap, heaps share a reservation, and each takes one record at a time from it.

use super::classes::Record;
use super::space::Space;
use super::{Error, HeaderPreset};
use crate::config::{ClassWord, Compression, Header};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// Records are aligned to `1 << SHIFT` bytes.
const SHIFT: u8 = 5;
const RECORD_BYTES: usize = size_of::<Record>().next_multiple_of(1 << SHIFT);
/// What a compact header reaches, since no record is at the base itself.
const REGION_BYTES: usize = (1 << (ClassWord::COMPACT_BITS + SHIFT as u32)) - (1 << SHIFT);
/// A region with this many records in use takes no more heaps, which leaves the rest for its own to grow into.
const CROWDED: usize = REGION_BYTES / RECORD_BYTES / 8;

/// A reservation, which lasts as long as any heap that uses it.
#[derive(Debug)]
struct Region {
    space: Space,
    /// The records of heaps that are gone.
    free: Vec<usize>,
    in_use: usize,
}

type Shared = Arc<Mutex<Region>>;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Region {
    fn reserve() -> Result<Shared, Error> {
        Ok(Arc::new(Mutex::new(Self { space: Space::new("class space", REGION_BYTES)?, free: vec![], in_use: 0 })))
    }

    fn for_new_heap() -> Result<Shared, Error> {
        static OPEN: Mutex<Weak<Mutex<Region>>> = Mutex::new(Weak::new());
        let mut open = lock(&OPEN);
        let region = open.upgrade().filter(|region| lock(region).in_use < CROWDED).map_or_else(Self::reserve, Ok)?;
        *open = Arc::downgrade(&region);
        Ok(region)
    }

    fn take(&mut self) -> Option<usize> {
        let record = self.free.pop().or_else(|| Some(self.space.allocate(RECORD_BYTES).ok()?.addr()))?;
        self.in_use += 1;
        Some(record)
    }
}

/// One heap's records in one region.
#[derive(Debug)]
struct Lease {
    region: Shared,
    records: Vec<usize>,
}

impl Lease {
    fn take(&mut self) -> Option<usize> {
        lock(&self.region).take().inspect(|&record| self.records.push(record))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut region = lock(&self.region);
        region.in_use -= self.records.len();
        region.free.append(&mut self.records);
    }
}

#[derive(Debug)]
pub(super) struct ClassSpace {
    header: Header,
    /// The addresses that the header can name.
    reach: Range<usize>,
    leases: Vec<Lease>,
}

impl ClassSpace {
    pub fn new(preset: HeaderPreset) -> Result<Self, Error> {
        Ok(Self::starting_in(Region::for_new_heap()?, preset))
    }

    fn starting_in(region: Shared, preset: HeaderPreset) -> Self {
        let start = lock(&region).space.addresses().start;
        let compressed = |header: fn(Compression) -> Header, base: usize, bits: u32| {
            (header(Compression { base: base as u64, shift: SHIFT }), base + 1..base + (1 << bits << SHIFT))
        };
        let (header, reach) = match preset {
            HeaderPreset::FullClass => (Header::full_class(), 0..usize::MAX),
            // A further region may lie on either side of the first.
            HeaderPreset::CompressedClass => {
                compressed(Header::compressed_class, start.saturating_sub(1 << 31 << SHIFT), u32::BITS)
            }
            HeaderPreset::Compact => compressed(Header::compact, start - (1 << SHIFT), ClassWord::COMPACT_BITS),
        };
        Self { header, reach, leases: vec![Lease { region, records: vec![] }] }
    }

    pub fn header(&self) -> Header {
        self.header
    }

    /// Room for one record, which may hold anything.
    pub fn allocate(&mut self) -> Result<*mut Record, Error> {
        loop {
            if let Some(record) = self.leases.iter_mut().rev().find_map(Lease::take) {
                return Ok(std::ptr::with_exposed_provenance_mut(record));
            }
            let region = Region::reserve()?;
            let Range { start, end } = lock(&region).space.addresses();
            if start < self.reach.start || end > self.reach.end {
                return Err(Error::OutOfMemory("class space: the header can address no more classes".into()));
            }
            self.leases.push(Lease { region, records: vec![] });
        }
    }
}

#[cfg(all(test, not(miri)))]
mod tests {
    use super::*;

    const RECORDS: usize = REGION_BYTES / RECORD_BYTES;

    #[test]
    fn it_grows_as_far_as_the_header_reaches() {
        for preset in HeaderPreset::ALL {
            let mut space = ClassSpace::starting_in(Region::reserve().unwrap(), preset);
            let records: Vec<_> = (0..=RECORDS).map_while(|_| Some(space.allocate().ok()?.addr() as u64)).collect();
            let (compression, bits) = match space.header().class_word {
                ClassWord::Full => {
                    assert_eq!(records.len(), RECORDS + 1);
                    continue;
                }
                ClassWord::Compressed(compression) => (compression, u32::BITS),
                ClassWord::Compact(compression) => (compression, ClassWord::COMPACT_BITS),
            };
            assert_eq!(records.len(), RECORDS + usize::from(preset != HeaderPreset::Compact));
            for record in records {
                let word = compression.encode(record);
                assert!(word != 0 && word.ilog2() < bits && compression.decode(word) == record);
            }
        }
    }

    #[test]
    fn a_record_is_used_again_only_once_its_heap_is_gone() {
        let region = Region::reserve().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| ClassSpace::starting_in(region.clone(), HeaderPreset::Compact));
        let record = first.allocate().unwrap();
        assert_ne!(second.allocate().unwrap(), record);
        drop(first);
        assert_eq!(second.allocate().unwrap(), record);
    }
}

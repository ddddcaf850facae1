//! The memory for class records, at addresses that an object's header can name.
//!
//! A compressed header names a class by its offset from a base address, and the stubs have that base in their code.
//! So a record can never move, and the addresses for future records must be reserved from the start. To make that
//! cheap for a small heap, heaps share a reservation, called a region, and each takes one record at a time from it.

use super::ancestry::Id;
use super::error::Error;
use super::fallible;
use super::options::HeaderPreset;
use super::space::Space;
use crate::config::{ClassRecord, ClassWord, Compression, Header};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// What an object's header points to: the fields that the stubs read, and then the class's id.
#[repr(C)]
pub(super) struct Record {
    pub class: ClassRecord,
    pub id: Id,
}

/// Records are aligned to `1 << SHIFT` bytes.
const SHIFT: u8 = 5;
const RECORD_BYTES: usize = size_of::<Record>().next_multiple_of(1 << SHIFT);
/// The bytes that a compact header can name. The offset 0 is left out, because no class word may be zero.
const REGION_BYTES: usize = (1 << (ClassWord::COMPACT_BITS + SHIFT as u32)) - (1 << SHIFT);
/// Once a region has this many records in use, new heaps get another region. The heaps in it then have room to grow.
const CROWDED: usize = REGION_BYTES / RECORD_BYTES / 8;

/// Reserved address space for records. It lasts as long as any heap that uses it.
#[derive(Debug)]
struct Region {
    space: Space,
    /// The records of heaps that have been dropped, which other heaps may use again.
    free: Vec<usize>,
    in_use: usize,
}

type SharedRegion = Arc<Mutex<Region>>;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Region {
    fn reserve() -> Result<SharedRegion, Error> {
        Ok(Arc::new(Mutex::new(Self { space: Space::new("class space", REGION_BYTES)?, free: vec![], in_use: 0 })))
    }

    fn for_new_heap() -> Result<SharedRegion, Error> {
        static OPEN: Mutex<Weak<Mutex<Region>>> = Mutex::new(Weak::new());
        let mut open = lock(&OPEN);
        let region = open.upgrade().filter(|region| lock(region).in_use < CROWDED).map_or_else(Self::reserve, Ok)?;
        *open = Arc::downgrade(&region);
        Ok(region)
    }

    /// The address of an unused record, or `None` if the region is full.
    fn take(&mut self) -> Result<Option<usize>, Error> {
        if self.free.is_empty() {
            // Giving a record back cannot report an error, so its place in the list is reserved now.
            fallible::reserve(&mut self.free, self.in_use + 1)?;
        }
        let record = self.free.pop().or_else(|| Some(self.space.allocate(RECORD_BYTES).ok()?.addr()));
        self.in_use += usize::from(record.is_some());
        Ok(record)
    }

    /// Takes back those of `records` that lie in this region.
    fn take_back(&mut self, records: &[usize]) {
        for &record in records.iter().filter(|record| self.space.addresses().contains(record)) {
            self.free.push(record);
            self.in_use -= 1;
        }
    }
}

/// One heap's records, and the regions that they lie in.
#[derive(Debug)]
pub(super) struct ClassSpace {
    header: Header,
    /// The addresses that the header can name.
    reach: Range<usize>,
    regions: Vec<SharedRegion>,
    /// The address of the record for each class id.
    records: Vec<usize>,
}

impl Drop for ClassSpace {
    fn drop(&mut self) {
        self.regions.iter().for_each(|region| lock(region).take_back(&self.records));
    }
}

impl ClassSpace {
    pub fn new(preset: HeaderPreset) -> Result<Self, Error> {
        Ok(Self::starting_in(Region::for_new_heap()?, preset))
    }

    fn starting_in(region: SharedRegion, preset: HeaderPreset) -> Self {
        let start = lock(&region).space.addresses().start;
        let compressed = |header: fn(Compression) -> Header, base: usize, bits: u32| {
            (header(Compression { base: base as u64, shift: SHIFT }), base + 1..base + (1 << bits << SHIFT))
        };
        let (header, reach) = match preset {
            HeaderPreset::FullClass => (Header::full_class(), 0..usize::MAX),
            // The first region is in the middle of the header's reach, because a later one may lie on either side.
            HeaderPreset::CompressedClass => {
                compressed(Header::compressed_class, start.saturating_sub(1 << 31 << SHIFT), u32::BITS)
            }
            HeaderPreset::Compact => compressed(Header::compact, start - (1 << SHIFT), ClassWord::COMPACT_BITS),
        };
        Self { header, reach, regions: vec![region], records: vec![] }
    }

    pub fn header(&self) -> Header {
        self.header
    }

    /// The block for the record of class `id`. Ids are first asked for in order, and an id always gets the same block.
    /// The block is not initialized.
    pub fn record_of(&mut self, id: Id) -> Result<*mut Record, Error> {
        if id as usize == self.records.len() {
            fallible::reserve(&mut self.records, 1)?;
            let record = self.take_record()?;
            self.records.push(record);
        }
        Ok(std::ptr::with_exposed_provenance_mut(self.records[id as usize]))
    }

    fn take_record(&mut self) -> Result<usize, Error> {
        loop {
            if let Some(record) = self.regions.iter().rev().find_map(|region| lock(region).take().transpose()) {
                return record;
            }
            let region = Region::reserve()?;
            let Range { start, end } = lock(&region).space.addresses();
            if start < self.reach.start || end > self.reach.end {
                return Err(Error::OutOfMemory("class space: the header can address no more classes".into()));
            }
            self.regions.push(region);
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
            let records: Vec<_> =
                (0..=RECORDS as Id).map_while(|id| Some(space.record_of(id).ok()?.addr() as u64)).collect();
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
        let record = first.record_of(0).unwrap();
        assert_ne!(second.record_of(0).unwrap(), record);
        drop(first);
        assert_eq!(second.record_of(1).unwrap(), record);
    }
}

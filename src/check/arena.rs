//! Memory between two no-access pages, and the reference copy that judges what a stub did to it.

use super::cases::{ARENA_BYTES, Case};
use crate::config::Kind;
use memmap2::MmapMut;
use std::fmt;
use std::ops::Range;

/// After each case, this many bytes on either side of its ranges are compared too. [`Arena::verify_untouched`]
/// compares the whole arena.
const MARGIN: usize = 128;

/// The memory that cases run in. It holds the same random bytes before each case.
#[derive(Debug)]
pub struct Arena {
    mapping: MmapMut,
    guard: usize,
    noise: Vec<u8>,
    expected: Vec<u8>,
}

/// How a stub differed from the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// The first wrong byte.
    Byte {
        /// Its offset in the arena.
        offset: usize,
        /// What the reference has there.
        expected: u8,
        /// What the stub left.
        found: u8,
    },
    /// The return value.
    Result {
        /// What the stub should return.
        expected: u64,
        /// What it returned.
        found: u64,
    },
}

impl Arena {
    /// The bytes between the guard pages.
    pub const SIZE: usize = ARENA_BYTES;

    /// A new arena.
    ///
    /// # Panics
    /// If its pages cannot be mapped.
    pub fn new() -> Self {
        let guard = region::page::size();
        let mapping = MmapMut::map_anon(Self::SIZE + 2 * guard).expect("memory for an arena");
        for offset in [0, guard + Self::SIZE] {
            // SAFETY: the page is the first or last of the new mapping, and no code reads or writes those two.
            unsafe { region::protect(mapping[offset..].as_ptr(), guard, region::Protection::NONE) }
                .expect("a guard page");
        }
        let mut noise = vec![0; Self::SIZE];
        fastrand::Rng::with_seed(0).fill(&mut noise);
        let mut arena = Self { mapping, guard, expected: noise.clone(), noise };
        arena.reset();
        arena
    }

    /// The address that offsets count from.
    pub fn start(&mut self) -> *mut u8 {
        self.mapping.as_mut_ptr().wrapping_add(self.guard)
    }

    /// Runs one case, and compares the memory and the result with the reference. `call` must call the case's stub
    /// with the three arguments that it is given.
    ///
    /// # Errors
    /// The first difference from the reference.
    ///
    /// # Panics
    /// If the case is not [valid](Case::is_valid).
    pub fn judge(&mut self, case: &Case, call: impl FnOnce([u64; 3]) -> u64) -> Result<(), Mismatch> {
        assert!(case.is_valid(), "{case:?} breaks the stub's contract");
        self.apply_reference(case);
        let start = self.start().expose_provenance() as u64;
        let found = call(case.arguments(start));

        let windows = [case.destination(), case.source()];
        let windows = windows.map(|range| range.start.saturating_sub(MARGIN)..Self::SIZE.min(range.end + MARGIN));
        let verdict = windows.iter().try_for_each(|window| self.compare(window.clone()));
        self.restore(if verdict.is_ok() { case.destination() } else { 0..Self::SIZE });
        verdict?;
        match case.stub.kind() {
            Kind::Memmove | Kind::Memset => same_result(start + case.to as u64, found),
            _ if case.fills() => Ok(()),
            _ => same_result(0, u64::from(found as u32)),
        }
    }

    /// Looks for a stray store anywhere, by any case so far.
    ///
    /// # Errors
    /// The first byte that has changed.
    pub fn verify_untouched(&mut self) -> Result<(), Mismatch> {
        self.compare(0..Self::SIZE).inspect_err(|_| self.reset())
    }

    pub(super) fn reset(&mut self) {
        self.restore(0..Self::SIZE);
    }

    /// The reference: each element of the destination gets what its source element held before the call.
    fn apply_reference(&mut self, case: &Case) {
        let width = case.element().bytes();
        let value = case.value.to_ne_bytes();
        let value = if cfg!(target_endian = "little") { &value[..width] } else { &value[8 - width..] };
        let source = self.noise[case.source()].chunks(width);
        let destination = self.expected[case.destination()].chunks_mut(width);
        if case.fills() {
            destination.for_each(|element| element.copy_from_slice(value));
        } else {
            destination.zip(source).for_each(|(to, from)| to.iter_mut().zip(from).for_each(|(to, from)| *to = *from));
        }
    }

    fn compare(&mut self, window: Range<usize>) -> Result<(), Mismatch> {
        // SAFETY: the pages between the guards are readable, and no stub is running.
        let memory = unsafe { std::slice::from_raw_parts(self.start(), Self::SIZE) };
        if memory[window.clone()] == self.expected[window.clone()] {
            return Ok(());
        }
        let offset = window.into_iter().find(|&offset| memory[offset] != self.expected[offset]).expect("they differ");
        Err(Mismatch::Byte { offset, expected: self.expected[offset], found: memory[offset] })
    }

    fn restore(&mut self, range: Range<usize>) {
        // SAFETY: the pages between the guards are writable, and no stub is running.
        let memory = unsafe { std::slice::from_raw_parts_mut(self.start(), Self::SIZE) };
        memory[range.clone()].copy_from_slice(&self.noise[range.clone()]);
        self.expected[range.clone()].copy_from_slice(&self.noise[range]);
    }
}

impl Default for Arena {
    fn default() -> Self {
        Self::new()
    }
}

fn same_result(expected: u64, found: u64) -> Result<(), Mismatch> {
    if expected == found { Ok(()) } else { Err(Mismatch::Result { expected, found }) }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Byte { offset, expected, found } => {
                write!(f, "the byte at offset {offset} is {found:#04x}, not {expected:#04x}")
            }
            Self::Result { expected, found } => write!(f, "it returned {found:#x}, not {expected:#x}"),
        }
    }
}

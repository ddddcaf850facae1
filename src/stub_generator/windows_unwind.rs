//! What Windows needs to unwind through Win64 stubs: where each has put `rdi`, `rsi` and its return address.

use super::Code;
use super::frame::{OPEN_FRAME_BYTES, PARKED, WIN64_PROLOGUE_BYTES};

/// The operations of an unwind record.
const PUSH: u8 = 0;
const SET_FRAME: u8 = 3;
const SAVE: u8 = 4;
const RBP: u8 = 5;

/// The arguments of `RtlAddFunctionTable`.
#[derive(Debug)]
pub(crate) struct UnwindData {
    /// These go just after the code.
    pub records: Vec<u8>,
    /// A range of the code and its record, as offsets from the code's start, in rising order.
    pub functions: Vec<[u32; 3]>,
}

/// The state of a range of code.
#[derive(Clone, Copy)]
enum Record {
    /// From an entry on: the registers are parked once its prologue has run.
    Entry,
    /// They are parked throughout.
    Parked,
    /// And `rbp` is pushed, and points at its old value, once the frame's first instructions have run.
    Frame,
}

impl Record {
    fn bytes(self) -> Vec<u8> {
        // The offset of a saved register counts in words, from `rsp` or else from the frame register.
        let saves = |at: u8, pushed: i8| {
            PARKED.map(|(register, offset)| [at, register << 4 | SAVE, (offset + pushed) as u8 / 8, 0]).concat()
        };
        let (prologue, frame_register, codes) = match self {
            Self::Entry => (WIN64_PROLOGUE_BYTES, 0, saves(WIN64_PROLOGUE_BYTES, 0)),
            Self::Parked => (0, 0, saves(0, 0)),
            Self::Frame => {
                let opening = [OPEN_FRAME_BYTES, SET_FRAME, 1, RBP << 4 | PUSH];
                (OPEN_FRAME_BYTES, RBP, [&saves(OPEN_FRAME_BYTES, 8)[..], &opening].concat())
            }
        };
        [&[1, prologue, codes.len() as u8 / 2, frame_register], &codes[..]].concat()
    }
}

impl Code {
    pub(crate) fn windows_unwind_data(&self) -> UnwindData {
        let mut records = vec![];
        let offsets = [Record::Entry, Record::Parked, Record::Frame].map(|record| {
            let offset = self.bytes.len() + records.len();
            records.extend(record.bytes());
            offset
        });
        let entries = self.entries.iter().map(|&entry| (entry, Record::Entry));
        let frames = self.frames.iter().flat_map(|frame| {
            [(frame.start - usize::from(OPEN_FRAME_BYTES), Record::Frame), (frame.end, Record::Parked)]
        });
        let mut starts: Vec<_> = entries.chain(frames).collect();
        starts.sort_by_key(|&(start, _)| start);
        let ends = starts[1..].iter().map(|&(start, _)| start).chain([self.bytes.len()]);
        let function = |(&(start, record), end): (&(usize, Record), _)| {
            [start, end, offsets[record as usize]].map(|offset| offset as u32)
        };
        UnwindData { functions: starts.iter().zip(ends).map(function).collect(), records }
    }
}

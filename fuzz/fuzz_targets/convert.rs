//! Any pair of element types, length, placement and first `None`, through the converting copies, against the plain loop.
//!
//! A sanitizer selects the portable tier. For the others, use `-s none` and `ARRAYCOPY_TIER`.

#![no_main]

#[path = "../../tests/common/conversion.rs"]
mod conversion;

use arraycopy::check::Arena;
use conversion::{Conversion, Placement};
use std::cell::RefCell;

thread_local! {
    static ARENA: RefCell<Arena> = RefCell::new(Arena::new());
}

libfuzzer_sys::fuzz_target!(|input: (u8, u16, Option<u16>, u8, [u8; 2])| {
    let (types, count, first_none, placement, [before, after]) = input;
    let (count, before, after) = (usize::from(count % 3000), before.into(), after.into());
    let first_none = first_none.map_or(count, |at| usize::from(at) % (count + 1));
    let placements =
        [Placement::SourceFirst(before, after), Placement::DestinationFirst(before, after), Placement::InPlace(after)];
    let case = Conversion { types: types.into(), count, first_none, placement: placements[usize::from(placement % 3)] };
    ARENA.with_borrow_mut(|arena| case.judge(arena));
});

//! The array copy of a runtime with its own object layout and a card-marking collector.

use arraycopy::config::{Barrier, CardTable, ClassOffsets, ClassRecord, ClassWord, Header, Layout, LayoutHelper};
use arraycopy::rules::{Call, Refusal, Rules};
use arraycopy::{Config, StubRoutines};
use std::mem::offset_of;
use std::ptr::{null, null_mut};

/// In this runtime, an instance has no fields. It holds only the address of its class.
type Instance = *const ClassRecord;

#[repr(C, align(512))]
struct Array {
    class: *const ClassRecord,
    length: i32,
    slots: [*const Instance; 200],
}

/// Makes a class that extends `parent`. An array class also has a `component`: `Apple[]` has the component `Apple`,
/// and the parent `Object[]`.
fn class(parent: Option<&ClassRecord>, component: Option<&ClassRecord>) -> &'static ClassRecord {
    static NO_INTERFACES: u64 = 0;
    let record = Box::leak(Box::new(ClassRecord {
        layout_helper: if component.is_some() { LayoutHelper::REFERENCE_ARRAY } else { LayoutHelper::INSTANCE },
        super_check_offset: parent.map_or(ClassOffsets::RECORD.display, |parent| parent.super_check_offset + 8),
        display: parent.map_or([null(); 8], |parent| parent.display),
        secondary_supers: (&raw const NO_INTERFACES).cast(),
        element_class: component.map_or(null(), |component| component),
    }));
    let depth = (record.super_check_offset - ClassOffsets::RECORD.display) / 8;
    record.display[depth as usize] = &raw const *record;
    record
}

fn main() -> Result<(), arraycopy::Error> {
    let object = class(None, None);
    let (apple, objects) = (class(Some(object), None), class(Some(object), Some(object)));
    let apples = class(Some(objects), Some(apple));
    let (an_apple, a_stone): (Instance, Instance) = (apple, object);

    let mut young = Array { class: objects, length: 200, slots: [&an_apple; 200] };
    young.slots[100] = &a_stone;
    let mut old = Array { class: apples, length: 200, slots: [null(); 200] };
    let old_address = (&raw mut old).cast::<u8>();
    // Here one array is the whole old generation. A real table covers every possible destination.
    let mut cards = [0xFF_u8; size_of::<Array>() / 512];

    let header = Header {
        class_word: ClassWord::Full,
        class_offset: offset_of!(Array, class) as u32,
        length_offset: offset_of!(Array, length) as u32,
        size: offset_of!(Array, slots) as u32,
    };
    let config = Config {
        layout: Some(Layout::new(header)),
        barrier: Barrier::CardTable(CardTable::new(cards.as_mut_ptr(), old_address)),
        ..Config::default()
    };
    let (routines, rules) = (StubRoutines::new(config)?, Rules::new(&config)?);

    // Compiled code would call the stub's address. Without generated code, the rules do the same in Rust.
    let call = Call { src: (&raw const young).cast(), src_pos: 0, dst: old_address, dst_pos: 0, length: 200 };
    // SAFETY: both objects and their classes are laid out as configured, and the table covers the destination.
    let outcome = unsafe {
        match routines.generic_arraycopy().map(|stub| stub(call.src, 0, call.dst, 0, call.length, null_mut())) {
            Some(0) => Ok(()),
            Some(result) => Err(rules.explain(call, result)),
            None => rules.arraycopy(call, null_mut()),
        }
    };

    // The stone is not an apple, so the copy stops there. Only the cards of the first hundred slots are dirty (0).
    assert_eq!((outcome, cards), (Err(Refusal::Misfit { copied: 100 }), [0, 0, 0xFF, 0xFF]));
    assert!(old.slots[99] == &an_apple && old.slots[100].is_null());
    println!("{outcome:?}, with cards {cards:02x?}");
    Ok(())
}

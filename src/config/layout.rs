//! Where a runtime keeps the fields that checked stubs read.

use super::Element;
use super::error::{Error, require};
use core::mem::offset_of;

/// A compressed pointer `n` stands for the address `base + (n << shift)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compression {
    /// The address that offsets start from.
    pub base: u64,
    /// From 0 to 16.
    pub shift: u8,
}

impl Compression {
    /// The address that `narrow` stands for.
    pub const fn decode(self, narrow: u32) -> u64 {
        self.base.wrapping_add((narrow as u64) << self.shift)
    }

    /// The compressed form of `address`, which must be within reach of the base.
    pub const fn encode(self, address: u64) -> u32 {
        (address.wrapping_sub(self.base) >> self.shift) as u32
    }

    fn validate(self, shift_field: &'static str) -> Result<(), Error> {
        require(self.shift <= 16, shift_field, "must be at most 16")
    }
}

/// How a reference is stored. Null is 0 in either form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum References {
    /// An 8-byte address.
    #[default]
    Full,
    /// Four bytes. Only checked stubs decode them.
    Compressed(Compression),
}

impl References {
    /// The width of a slot.
    pub const fn element(self) -> Element {
        match self {
            Self::Full => Element::Long,
            Self::Compressed(_) => Element::Int,
        }
    }

    pub(super) fn validate(self) -> Result<(), Error> {
        match self {
            Self::Full => Ok(()),
            Self::Compressed(compression) => compression.validate("references.shift"),
        }
    }
}

/// How an object names its class record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassWord {
    /// An 8-byte address.
    Full,
    /// Four bytes.
    Compressed(Compression),
    /// The top [`COMPACT_BITS`](Self::COMPACT_BITS) bits of an 8-byte word.
    Compact(Compression),
}

impl ClassWord {
    /// The width of a class pointer in a compact header.
    pub const COMPACT_BITS: u32 = 22;
}

/// The start of an object. Offsets are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The form of the class word.
    pub class_word: ClassWord,
    /// Where the class word is.
    pub class_offset: u32,
    /// Where an array's length is, as an `i32`.
    pub length_offset: u32,
    /// The size of an array's header. Elements start at the next multiple of their own size.
    pub size: u32,
}

impl Header {
    /// HotSpot's default: a mark word, a 4-byte class pointer and the length.
    pub const fn compressed_class(classes: Compression) -> Self {
        Self { class_word: ClassWord::Compressed(classes), class_offset: 8, length_offset: 12, size: 16 }
    }

    /// HotSpot's with `-XX:-UseCompressedClassPointers`: a mark word, an 8-byte class pointer and the length.
    pub const fn full_class() -> Self {
        Self { class_word: ClassWord::Full, class_offset: 8, length_offset: 16, size: 20 }
    }

    /// HotSpot's with `-XX:+UseCompactObjectHeaders`: the class pointer in the mark word, and the length.
    pub const fn compact(classes: Compression) -> Self {
        Self { class_word: ClassWord::Compact(classes), class_offset: 0, length_offset: 8, size: 12 }
    }

    /// The offset of an array's first element.
    pub const fn base_offset(&self, element: Element) -> u32 {
        self.size.next_multiple_of(element.bytes() as u32)
    }
}

/// The default class record, which [`ClassOffsets::RECORD`] describes.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct ClassRecord {
    /// Whether the class is an array, and of what.
    pub layout_helper: LayoutHelper,
    /// The offset of this class's own slot in `display`; for a secondary type, any offset outside `display`.
    pub super_check_offset: u32,
    /// Slot `d` holds the ancestor at depth `d`, or the class itself. Unused slots are null.
    pub display: [*const ClassRecord; ClassOffsets::DISPLAY_SLOTS],
    /// The proper supertypes that are in no display: a `u32` count and, from byte 8, that many addresses. Never null.
    pub secondary_supers: *const u8,
    /// The component class of an array of references.
    pub element_class: *const ClassRecord,
}

/// HotSpot's summary of a class: negative for arrays, with a tag in the top byte and the log2 of the
/// element size in the bottom one. Stubs read nothing else of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct LayoutHelper(pub i32);

impl LayoutHelper {
    /// A class that is not an array.
    pub const INSTANCE: Self = Self(0);
    /// An array of references.
    pub const REFERENCE_ARRAY: Self = Self(0x8000_0000_u32 as i32);

    /// An array of primitives.
    pub const fn primitive_array(element: Element) -> Self {
        Self(0xC000_0000_u32 as i32 | element.log2() as i32)
    }

    /// Whether the class is an array.
    pub const fn is_array(self) -> bool {
        self.0 < 0
    }

    /// Whether the class is an array of references.
    pub const fn is_reference_array(self) -> bool {
        self.0 < Self::primitive_array(Element::Byte).0
    }

    /// The element width, if the class is an array of primitives.
    pub const fn primitive_element(self) -> Option<Element> {
        if self.is_array() && !self.is_reference_array() { Some(Element::ALL[self.0 as usize & 3]) } else { None }
    }
}

/// Where a class record keeps each field of a [`ClassRecord`]. Offsets are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassOffsets {
    /// The [`LayoutHelper`].
    pub layout_helper: u32,
    /// The class's `super_check_offset`, a `u32`.
    pub super_check_offset: u32,
    /// The first of [`DISPLAY_SLOTS`](Self::DISPLAY_SLOTS) addresses.
    pub display: u32,
    /// The address of the list of secondary supers.
    pub secondary_supers: u32,
    /// Within that list: its length, a `u32`.
    pub secondary_length: u32,
    /// Within that list: its first address.
    pub secondary_data: u32,
    /// The address of an array class's component class.
    pub element_class: u32,
}

impl ClassOffsets {
    /// The number of slots in a display. Deeper classes are secondary types.
    pub const DISPLAY_SLOTS: usize = 8;
    pub(crate) const DISPLAY_BYTES: u32 = 8 * Self::DISPLAY_SLOTS as u32;

    /// The offsets of [`ClassRecord`].
    pub const RECORD: Self = Self {
        layout_helper: offset_of!(ClassRecord, layout_helper) as u32,
        super_check_offset: offset_of!(ClassRecord, super_check_offset) as u32,
        display: offset_of!(ClassRecord, display) as u32,
        secondary_supers: offset_of!(ClassRecord, secondary_supers) as u32,
        secondary_length: 0,
        secondary_data: 8,
        element_class: offset_of!(ClassRecord, element_class) as u32,
    };
}

/// Everything that checked stubs need to know about objects and classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The start of an object.
    pub header: Header,
    /// The fields of a class record.
    pub class: ClassOffsets,
}

/// A field's name, offset and size.
type Field = (&'static str, u32, u32);

impl Layout {
    /// `header`, with the default [`ClassRecord`].
    pub const fn new(header: Header) -> Self {
        Self { header, class: ClassOffsets::RECORD }
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        let Self { header, class } = self;
        let class_word_bytes = if let ClassWord::Compressed(_) = header.class_word { 4 } else { 8 };
        if let ClassWord::Compressed(classes) | ClassWord::Compact(classes) = header.class_word {
            classes.validate("layout.header.class_word.shift")?;
        }
        let header_fields = [
            ("layout.header.class_offset", header.class_offset, class_word_bytes),
            ("layout.header.length_offset", header.length_offset, 4),
        ];
        validate_record(&header_fields)?;
        let ends_last = header_fields.iter().all(|(_, offset, bytes)| offset + bytes <= header.size);
        require(ends_last, "layout.header.size", "must cover the class word and the length")?;
        require(header.size < OFFSET_LIMIT, "layout.header.size", OFFSET_RULE)?;
        validate_record(&[
            ("layout.class.display", class.display, ClassOffsets::DISPLAY_BYTES),
            ("layout.class.layout_helper", class.layout_helper, 4),
            ("layout.class.super_check_offset", class.super_check_offset, 4),
            ("layout.class.secondary_supers", class.secondary_supers, 8),
            ("layout.class.element_class", class.element_class, 8),
        ])?;
        validate_record(&[
            ("layout.class.secondary_length", class.secondary_length, 4),
            ("layout.class.secondary_data", class.secondary_data, 8),
        ])?;
        let data_last = class.secondary_length < class.secondary_data;
        require(data_last, "layout.class.secondary_data", "must come after the list's length")
    }
}

const OFFSET_LIMIT: u32 = 1 << 20;
const OFFSET_RULE: &str = "must be under 1 MiB";

fn validate_record(fields: &[Field]) -> Result<(), Error> {
    for (index, &(name, offset, bytes)) in fields.iter().enumerate() {
        require(offset < OFFSET_LIMIT, name, OFFSET_RULE)?;
        require(offset.is_multiple_of(bytes.min(8)), name, "must be aligned to the field's size")?;
        let apart = fields[..index].iter().all(|&(_, other, size)| other + size <= offset || offset + bytes <= other);
        require(apart, name, "must not overlap another field")?;
    }
    Ok(())
}

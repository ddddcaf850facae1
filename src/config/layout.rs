//! Where a runtime keeps the fields that checked stubs read.

use super::Element;
use super::error::{Error, require};
use core::mem::offset_of;

/// How an address is stored in 32 bits or fewer. The stored number `n` stands for the address `base + (n << shift)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compression {
    /// The address that is added to the shifted number.
    pub base: u64,
    /// How many bits the stored number is shifted to the left, from 0 to 16.
    pub shift: u8,
}

impl Compression {
    /// The address that `narrow` stands for.
    pub const fn decode(self, narrow: u32) -> u64 {
        self.base.wrapping_add((narrow as u64) << self.shift)
    }

    /// The compressed form of `address`, which must equal `base + (n << shift)` for some 32-bit `n`.
    pub const fn encode(self, address: u64) -> u32 {
        (address.wrapping_sub(self.base) >> self.shift) as u32
    }

    fn validate(self, shift_field: &'static str) -> Result<(), Error> {
        require(self.shift <= 16, shift_field, "must be at most 16")
    }
}

/// How a reference to an object is stored. Null is 0 in both forms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum References {
    /// An 8-byte address.
    #[default]
    Full,
    /// A 4-byte number that stands for an address. Only the stubs that check types ever decode it.
    Compressed(Compression),
}

impl References {
    /// The size of one stored reference.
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

/// How an object stores the address of its class's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassWord {
    /// An 8-byte address.
    Full,
    /// A 4-byte number that stands for the address.
    Compressed(Compression),
    /// A number that stands for the address, in the top [`COMPACT_BITS`](Self::COMPACT_BITS) bits of an 8-byte word.
    Compact(Compression),
}

impl ClassWord {
    /// How many bits of a compact header hold the class.
    pub const COMPACT_BITS: u32 = 22;
}

/// Where an object keeps its class, and where an array keeps its length and its elements.
///
/// Offsets are in bytes, from the start of the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// How the object's class is stored.
    pub class_word: ClassWord,
    /// The offset of the word that holds the class.
    pub class_offset: u32,
    /// The offset of an array's length, which is an `i32`.
    pub length_offset: u32,
    /// The size of an array's header. The elements start at this offset, rounded up to a multiple of their own size.
    pub size: u32,
}

impl Header {
    /// HotSpot's default header: 8 bytes that stubs ignore, a 4-byte class pointer, and the length.
    pub const fn compressed_class(classes: Compression) -> Self {
        Self { class_word: ClassWord::Compressed(classes), class_offset: 8, length_offset: 12, size: 16 }
    }

    /// HotSpot's header under `-XX:-UseCompressedClassPointers`: 8 bytes that stubs ignore, an 8-byte class pointer,
    /// and the length.
    pub const fn full_class() -> Self {
        Self { class_word: ClassWord::Full, class_offset: 8, length_offset: 16, size: 20 }
    }

    /// HotSpot's header under `-XX:+UseCompactObjectHeaders`: an 8-byte word with the class in its top bits, and the
    /// length.
    pub const fn compact(classes: Compression) -> Self {
        Self { class_word: ClassWord::Compact(classes), class_offset: 0, length_offset: 8, size: 12 }
    }

    /// The offset of an array's first element.
    pub const fn base_offset(&self, element: Element) -> u32 {
        self.size.next_multiple_of(element.bytes() as u32)
    }
}

/// What the stubs need to know about one class, in order to check types.
///
/// Use this struct for your classes, or keep the same fields in a record of your own and give their [`ClassOffsets`].
///
/// A class's *depth* is its number of superclasses. Each class lists its ancestors at depths 0 to 7 in its *display*,
/// so one comparison tests whether it extends a class at such a depth. Interfaces, arrays of interfaces, and deeper
/// classes fit in no display. They are called *secondary* types, and are searched for in a list.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct ClassRecord {
    /// Whether the class is an array, and of what.
    pub layout_helper: LayoutHelper,
    /// The offset, within the record, of the slot of `display` at this class's own depth. For a secondary type, it is
    /// any offset outside `display`.
    pub super_check_offset: u32,
    /// Slot `d` holds the ancestor at depth `d`, and the slot at the class's own depth holds the class itself. The
    /// remaining slots are null.
    pub display: [*const ClassRecord; ClassOffsets::DISPLAY_SLOTS],
    /// The address of a list of the class's secondary supertypes, not counting the class itself. The list starts with
    /// a `u32` count, and has that many addresses from byte 8 on. This is never null, even if the list is empty.
    pub secondary_supers: *const u8,
    /// For an array of references, the class of its elements.
    pub element_class: *const ClassRecord,
}

/// Says whether a class is an array, and of what, in HotSpot's encoding.
///
/// The number is negative for an array. Its top byte then says whether the elements are references or primitives, and
/// its bottom byte is the base-2 logarithm of a primitive element's size. Stubs ignore the other bits.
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

/// Where your own record of a class keeps each field of a [`ClassRecord`]. Offsets are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassOffsets {
    /// The offset of the [`LayoutHelper`].
    pub layout_helper: u32,
    /// The offset of the class's `super_check_offset`, which is a `u32`.
    pub super_check_offset: u32,
    /// The offset of the display, which is [`DISPLAY_SLOTS`](Self::DISPLAY_SLOTS) addresses.
    pub display: u32,
    /// The offset of the pointer to the list of secondary supertypes.
    pub secondary_supers: u32,
    /// The offset, within that list, of its length, which is a `u32`.
    pub secondary_length: u32,
    /// The offset, within that list, of its first entry.
    pub secondary_data: u32,
    /// The offset of the pointer to the class of an array's elements.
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

/// Where your objects and classes keep the fields that a stub reads in order to check types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Where the fields of an object are.
    pub header: Header,
    /// Where the fields of a class's record are.
    pub class: ClassOffsets,
}

/// A field's name, offset and size.
type Field = (&'static str, u32, u32);

impl Layout {
    /// The layout for objects that have `header`, and classes that are [`ClassRecord`]s.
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

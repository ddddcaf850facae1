//! What a user can choose when making a heap.

use crate::config::Tier;

/// The layout of the header that starts each object. These are the three layouts that HotSpot uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HeaderPreset {
    /// The header names the class in 4 bytes: [`Header::compressed_class`](crate::config::Header::compressed_class).
    #[default]
    CompressedClass,
    /// The header holds the class's 8-byte address: [`Header::full_class`](crate::config::Header::full_class).
    FullClass,
    /// The header names the class in 22 bits of its first word: [`Header::compact`](crate::config::Header::compact).
    Compact,
}

impl HeaderPreset {
    /// Every preset.
    pub const ALL: [Self; 3] = [Self::CompressedClass, Self::FullClass, Self::Compact];
}

/// The choices for [`Heap::with_options`](super::Heap::with_options).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The layout of each object's header.
    pub header: HeaderPreset,
    /// Whether a reference takes 4 bytes instead of 8. The heap's capacity must then be under 32 GiB.
    pub compressed_references: bool,
    /// The instruction set of the heap's stubs. `None` selects the tier that the crate's free functions use.
    pub tier: Option<Tier>,
}

//! HotSpot's two selectors, for compilers that lower an array operation to a call.

use super::{Entry, StubRoutines};
use crate::config::{Destination, Element, Kind, Overlap, Stub};

/// The type of a Java array's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BasicType {
    /// `boolean`: one byte.
    Boolean,
    /// `byte`
    Byte,
    /// `char`: two bytes.
    Char,
    /// `short`
    Short,
    /// `int`
    Int,
    /// `float`
    Float,
    /// `long`
    Long,
    /// `double`
    Double,
    /// A reference to any object or array.
    Object,
}

impl BasicType {
    /// The width of a primitive. That of a reference depends on the heap.
    pub const fn element(self) -> Option<Element> {
        match self {
            Self::Boolean | Self::Byte => Some(Element::Byte),
            Self::Char | Self::Short => Some(Element::Short),
            Self::Int | Self::Float => Some(Element::Int),
            Self::Long | Self::Double => Some(Element::Long),
            Self::Object => None,
        }
    }
}

impl StubRoutines {
    /// The copy for arrays of `elements`. `aligned` selects the `arrayof_` name, and `uninit` matters only for
    /// references. `None` only for references that need a barrier, in a registry without generated code.
    ///
    /// ```
    /// use arraycopy::{BasicType, StubRoutines};
    ///
    /// let entry = StubRoutines::global().select_arraycopy_function(BasicType::Float, true, true, false).unwrap();
    /// assert_eq!(entry.name, "arrayof_jint_disjoint_arraycopy");
    /// ```
    pub fn select_arraycopy_function(
        &self,
        elements: BasicType,
        aligned: bool,
        disjoint: bool,
        uninit: bool,
    ) -> Option<Entry> {
        let overlap = if disjoint { Overlap::Disjoint } else { Overlap::Conjoint };
        let destination = if uninit { Destination::Uninitialized } else { Destination::Initialized };
        let kind = elements.element().map_or(Kind::OopCopy(overlap, destination), |e| Kind::Copy(e, overlap));
        self.entries_of(Stub::of(kind)).nth(aligned.into())
    }

    /// The fill for arrays of `elements`. Unlike HotSpot's, it has one for longs, doubles and references,
    /// whose `value` has 64 bits. `None` as for [`select_arraycopy_function`](Self::select_arraycopy_function).
    ///
    /// ```
    /// use arraycopy::{BasicType, StubRoutines};
    ///
    /// assert_eq!(StubRoutines::global().select_fill_function(BasicType::Char, false).unwrap().name, "jshort_fill");
    /// ```
    pub fn select_fill_function(&self, elements: BasicType, aligned: bool) -> Option<Entry> {
        let kind = elements.element().map_or(Kind::OopFill(Destination::Initialized), Kind::Fill);
        self.entries_of(Stub::of(kind)).nth(aligned.into())
    }
}

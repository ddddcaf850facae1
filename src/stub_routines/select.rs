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
    /// The width of this type, or `None` for `Object`, whose width depends on the configuration.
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
    /// Chooses the stub that copies an array of `elements`, as HotSpot's function of this name does.
    ///
    /// - `aligned` selects the name with the prefix `arrayof_`. The code is the same.
    /// - `disjoint` says that the ranges do not overlap, or that the destination starts at or before the source.
    /// - `uninit` says that the destination may hold junk. It matters only for references.
    ///
    /// Returns `None` if the elements are references that need a barrier, and this registry has no generated code.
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

    /// Chooses the stub that fills an array of `elements`. `aligned`, and a result of `None`, mean the same as for
    /// [`select_arraycopy_function`](Self::select_arraycopy_function).
    ///
    /// Unlike HotSpot's function of this name, it also has stubs for longs, doubles and references. Those take a
    /// 64-bit `value`.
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

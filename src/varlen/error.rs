//! The error of a gather.

use core::fmt;

/// Why [`gather`](super::gather()) or [`gather_with`](super::gather_with) failed.
///
/// `position` is the first bad row's place in `indices`, or the closure's argument. `row` is the index found there, or
/// 0 if the closure named no row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described once, above")]
pub enum GatherError {
    /// The index is negative, or the column has no such row.
    IndexOutOfRange { position: usize },
    /// The row's offsets are negative, decreasing, or past the end of the values.
    BadOffsets { position: usize, row: usize },
    /// With this row, the result is too long for the type of the ends.
    TooLong { position: usize, row: usize },
    /// A vector could not grow.
    OutOfMemory,
}

impl fmt::Display for GatherError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::IndexOutOfRange { position } => {
                write!(f, "the index at position {position} is not a row of its column")
            }
            Self::BadOffsets { position, row } => {
                write!(
                    f,
                    "row {row} (at position {position}) has offsets that are negative, decreasing or past the end"
                )
            }
            Self::TooLong { position, row } => {
                write!(f, "row {row} (at position {position}) makes the result too long for its offset type")
            }
            Self::OutOfMemory => f.write_str("there is not enough memory for the result"),
        }
    }
}

impl core::error::Error for GatherError {}

//! What a heap operation throws.

use std::fmt;

/// Java's exceptions, with Java's messages, and the mistakes that Java's compiler would have caught.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// `NullPointerException`
    NullPointer,
    /// `ArrayStoreException`
    ArrayStore(String),
    /// `ArrayIndexOutOfBoundsException`
    ArrayIndexOutOfBounds(String),
    /// `OutOfMemoryError`
    OutOfMemory(String),
    /// An argument makes no sense: reading `i32` from a `long[]`, say, or extending an interface.
    IllegalArgument(String),
    /// A handle belongs to another heap.
    ForeignHandle,
    /// The heap's registry cannot be made.
    Config(crate::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NullPointer => f.write_str("the reference is null"),
            Self::ArrayStore(message)
            | Self::ArrayIndexOutOfBounds(message)
            | Self::OutOfMemory(message)
            | Self::IllegalArgument(message) => f.write_str(message),
            Self::ForeignHandle => f.write_str("the handle belongs to another heap"),
            Self::Config(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        Self::Config(error)
    }
}

/// Refuses an argument unless its rule `holds`.
pub(super) fn ensure(holds: bool, message: impl FnOnce() -> String) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::IllegalArgument(message())) }
}

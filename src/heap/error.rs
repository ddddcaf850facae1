//! The errors of a heap, and helpers that build their messages.

use std::collections::TryReserveError;
use std::fmt::{self, Write};

/// Why a call on a [`Heap`](super::Heap) failed.
///
/// The first four variants are what Java would throw. The others are mistakes that a Java program cannot make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An array is null. Java throws `NullPointerException`.
    NullPointer,
    /// The destination cannot hold a value of that type. Java throws `ArrayStoreException`.
    ArrayStore(String),
    /// An index or a range is outside its array. Java throws `ArrayIndexOutOfBoundsException`.
    ArrayIndexOutOfBounds(String),
    /// There is no room for another object or class. Java throws `OutOfMemoryError`.
    OutOfMemory(String),
    /// An argument is of the wrong kind, as when you read an `i32` from a `long[]`, or a class extends an interface.
    IllegalArgument(String),
    /// A handle belongs to another heap.
    ForeignHandle,
    /// The heap's stubs cannot be made, for example because this processor cannot run their tier.
    Config(crate::Error),
}

impl Error {
    /// Makes an [`Error::OutOfMemory`]. If there is no memory even for the short `message`, the error has none.
    pub(super) fn out_of_memory(message: fmt::Arguments) -> Self {
        let mut text = String::new();
        if text.try_reserve(256).is_ok() {
            _ = text.write_fmt(message);
        }
        Self::OutOfMemory(text)
    }

    pub(super) fn allocation_failed(error: TryReserveError) -> Self {
        Self::out_of_memory(format_args!("there is no memory for another class: {error}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NullPointer => f.write_str("the reference is null"),
            Self::OutOfMemory(message) if message.is_empty() => f.write_str("out of memory"),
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

/// As much of a class's name as a message shows. Java allows no longer name, and a huge one must not be copied.
pub(super) fn excerpt(name: &str) -> &str {
    name.char_indices().nth(u16::MAX.into()).map_or(name, |(end, _)| &name[..end])
}

/// Returns [`Error::IllegalArgument`] with the message, unless the rule `holds`.
pub(super) fn ensure(holds: bool, message: impl FnOnce() -> String) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::IllegalArgument(message())) }
}

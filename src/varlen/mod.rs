//! Many short pieces of unpredictable length: the copies of query engines and serializers.
//!
//! `memcpy` branches on the length, and a wrong guess costs more than a short copy. These functions mostly do not.
//! A `Vec`'s spare capacity takes one fixed, wide move for each piece, and the next piece overwrites the excess.
//!
//! | For | Use | In place of |
//! |---|---|---|
//! | Rows of a values-and-offsets column, by index | `gather` | A loop, or Arrow's `take` |
//! | Rows of several columns, or rows and nulls | `gather_with` | A loop, or Arrow's `interleave` |
//! | Many separate slices | `concat` | `[T]::concat` |
//! | One piece at a time | `append`, `append_str` | `extend_from_slice`, `push_str` |
//! | A slice into another | [`copy`](copy()) | `copy_from_slice` |
//!
//! The more a function sees at once, the more it gains, so take the first that fits. All but [`copy`](copy()) need the
//! feature `alloc`.
//!
//! # Capacity
//!
//! After `gather`, `gather_with` or `concat`:
//!
//! - A vector that started with no capacity has at most 5% or 256 bytes spare, whichever is more.
//! - A vector that had enough capacity has not been reallocated.
//! - Any other vector has grown to at most twice its new length plus 256 bytes. So a long series of batches onto
//!   one vector takes linear time.
//!
//! # Spare capacity
//!
//! **The functions that append may overwrite the destination's spare capacity**, beyond the new length too. They leave
//! nothing there but zeros and bytes that were asked for, and they read nothing outside the slices that they are given.

mod copy;

pub use copy::copy;

#[cfg(feature = "alloc")]
mod append;
#[cfg(feature = "alloc")]
mod batch;
#[cfg(feature = "alloc")]
mod capacity;
#[cfg(feature = "alloc")]
mod concat;
#[cfg(feature = "alloc")]
mod cursor;
#[cfg(feature = "alloc")]
mod error;
#[cfg(feature = "alloc")]
mod gather;
#[cfg(feature = "alloc")]
mod integer;
#[cfg(feature = "alloc")]
mod pieces;
#[cfg(feature = "alloc")]
mod plan;
#[cfg(feature = "alloc")]
mod reader;
#[cfg(feature = "alloc")]
mod rows;

#[cfg(feature = "alloc")]
pub use {
    append::{append, append_str},
    concat::concat,
    error::GatherError,
    gather::{gather, gather_with},
    integer::Integer,
};

//! Checks stubs against a simple reference copy. The command-line tool, the tests and the fuzzers share this module.
//!
//! A [`Case`] describes one call, and [`cases`] lists the calls worth making. A [`Subject`] holds the stubs under test,
//! and runs each case in an [`Arena`], which judges the result. [`tearing`] checks that no element is ever split.
//!
//! ```
//! use arraycopy::check::{Arena, Subject, Target, cases};
//! use arraycopy::{Stub, Tier};
//!
//! let (subject, mut arena) = (Subject::new(Target::new(Tier::best()))?, Arena::new());
//! subject.check(&mut arena, cases::random(Stub::JintArraycopy, 1).take(1000))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
pub mod cases;
mod subject;
pub mod tearing;

pub use arena::{Arena, Mismatch};
pub use cases::Case;
pub use subject::{Failure, SetupError, Subject, Target};

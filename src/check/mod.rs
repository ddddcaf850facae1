//! The reference copy and the case runner, shared by the command-line tool, the tests and the fuzzers.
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
pub use subject::{Failure, Subject, Target, Unavailable};

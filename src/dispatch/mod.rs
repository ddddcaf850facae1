//! What the Rust API reads on each call: which function serves it, and whether it is short enough to need none.
//!
//! # The plan
//!
//! A long copy must cost one pointer load and one indirect call, with no test of the processor. So each operation of
//! the API has a *slot*, which holds a pointer to the function that does it on the tier in use. Beside the slots are
//! *limits*: a call that is shorter than its limit is done by moves at the call site instead.
//!
//! Each registry has a set of [`Slots`] for its own methods. The free functions use the static [`GLOBAL`], which sets
//! itself up on the first call.
//!
//! | Module | Job |
//! |---|---|
//! | `host` | The defaults for this machine: `Tier::best`, `Tuning::host` and `Config::default` |
//! | `global` | The slots of the free functions, and their three states |
//! | `caps`, `environment` | Which tier those slots get, and why |
//! | `slots` | One set of slots and limits, and the calls through it |
//! | `inlining` | Which sizes each tier moves at the call site |
//! | `table` | The list of slots. To add a slot, add a row there. |

mod caps;
mod environment;
mod global;
mod host;
mod inlining;
mod slots;
mod table;

pub use caps::TierReason;
#[allow(unused_imports, reason = "some serve only one platform or feature")]
pub(crate) use {
    caps::choose_tier,
    global::GLOBAL,
    inlining::{Limit, MOVES_ON_EVERY_TIER},
    slots::Slots,
    table::{CANNOT_RECOVER, Slot, Widths},
};

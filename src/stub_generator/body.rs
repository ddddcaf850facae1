//! The parameters that the loads and stores of every copy and fill are generated from.

use crate::config::{CardTable, Element};

/// What the body of a copy or fill is generated from.
#[derive(Clone, Copy)]
pub(super) struct Body {
    pub element: Element,
    /// Stores `pattern`, rather than what is at `from`.
    pub fills: bool,
    pub exit: Exit,
}

impl Body {
    pub fn copy(element: Element) -> Self {
        Self { element, fills: false, exit: Exit::Return }
    }

    pub fn fill(element: Element) -> Self {
        Self { element, fills: true, exit: Exit::Return }
    }

    /// Whether a count of zero gets past the entry.
    pub fn may_be_empty(self) -> bool {
        matches!(self.exit, Exit::Return)
    }
}

/// What a body does after its last store.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Return,
    /// `result` holds the original `to`, and `bytes` is not zero.
    MarkCards(CardTable),
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// The offset of the move `index` places past an edge.
    pub fn offset(self, index: i32, width: usize) -> i32 {
        width as i32
            * match self {
                Self::Forward => index,
                Self::Backward => -1 - index,
            }
    }
}

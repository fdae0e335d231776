//! What a finder may look at.

mod known;

pub(crate) use known::Known;

use crate::grid::Board;

/// One state of the board, read-only, with whatever finders derive from it built at most once.
pub(crate) struct View<'a> {
    pub board: &'a Board,
    pub known: &'a Known,
}

impl<'a> View<'a> {
    pub(crate) fn new(board: &'a Board, known: &'a Known) -> Self {
        Self { board, known }
    }
}

//! Pictures: one SVG renderer for any board and highlights, and the page that steps through a trace.

use crate::engine::Explanation;
use crate::grid::Board;
use crate::step::Highlights;
use crate::wording::Voice;

/// What to draw.
pub(crate) struct Picture<'a> {
    pub board: &'a Board,
    pub highlights: &'a Highlights,
    pub with_candidates: bool,
    /// The text alternative.
    pub description: &'a str,
}

impl Picture<'_> {
    /// A self-contained `<svg>` element, fit for a file or for a page that holds many.
    pub(crate) fn to_svg(&self, _voice: Voice) -> String {
        todo!()
    }
}

/// One self-contained page that steps through the explanation.
pub(crate) fn trace_page(_explanation: &Explanation, _voice: Voice) -> String {
    todo!()
}

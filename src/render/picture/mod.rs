//! Pictures: one SVG renderer for any board and highlights, and the page that steps through a trace.

mod arrows;
mod canvas;
mod drawing;
mod figure;
mod geometry;
mod legend;
mod marks;
mod style;
mod trace_page;

pub(crate) use canvas::escape;
pub(crate) use figure::Figure;
pub(crate) use trace_page::{NAMES, THEME, trace_page};

use self::canvas::Canvas;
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
    pub(crate) fn to_svg(&self, voice: Voice) -> String {
        let mut canvas = Canvas::new(geometry::SIDE, self.description);
        self.draw(&mut canvas, voice);
        canvas.finish()
    }
}

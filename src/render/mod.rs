//! Steps and boards as JSON, terminal text and pictures.

mod annotated;
mod board;
mod explanation;
mod json;
mod marked_board;
pub(crate) mod picture;
mod text;

pub use annotated::AnnotatedStep;
pub(crate) use board::write_grid;
pub(crate) use json::{to_json, write_json};
pub(crate) use marked_board::{needs_candidates, write_marked_board};
pub(crate) use text::Page;

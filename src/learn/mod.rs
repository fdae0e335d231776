//! The list of techniques, and the lesson on each with an example that the engine works.

mod lesson;
mod plain;
mod syllabus;

pub(crate) use lesson::Lesson;
pub(crate) use syllabus::{Entry, write_syllabus};

//! Lessons with worked examples.

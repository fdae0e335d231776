//! Fresh puzzles, and exercises for a technique.

//! The flags by which other programs tell givens from entries.

use super::rules::squeezed;

/// Each name, and what its flag is for a given. An app may also lock a right entry, so those that
/// speak of editing come last.
const FLAGS: [(&str, bool); 16] = [
    ("given", true),
    ("clue", true),
    ("initial", true),
    ("original", true),
    ("prefilled", true),
    ("preset", true),
    ("fixed", true),
    ("locked", true),
    ("readonly", true),
    ("noneditable", true),
    ("immutable", true),
    ("editable", false),
    ("canedit", false),
    ("mutable", false),
    ("modifiable", false),
    ("unlocked", false),
];

/// A field that tells. Of several, the least is the one to believe.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flag(usize);

impl Flag {
    /// Knows `fixed`, `isFixed`, `fixed_cells` and `fixedMask` alike, but not `notFixed`.
    pub fn named(name: &str) -> Option<Self> {
        let name = squeezed(name);
        let name = name.strip_prefix("is").unwrap_or(&name);
        let is_named = |(word, _): &(&str, bool)| {
            matches!(name.strip_prefix(word), Some("" | "s" | "cell" | "cells" | "mask"))
        };
        FLAGS.iter().position(is_named).map(Self)
    }

    pub fn says_given(self, value: bool) -> bool {
        value == FLAGS[self.0].1
    }
}

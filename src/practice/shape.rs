//! Random puzzles that often have a given level, so that few need to be solved to find one.

use std::ops::RangeInclusive;

use whydoku_core::generate::{self, Style, Symmetry, Variant};
use whydoku_core::grid::{Position, Random};
use whydoku_techniques::Level;

pub(super) fn puzzle(
    variant: Variant,
    level: Level,
    symmetry: Symmetry,
    random: &mut Random,
) -> Position {
    // Newcomers get more givens than uniqueness needs.
    let enough = match level {
        Level::Beginner => 36,
        Level::Easy => 28,
        // With extra houses, a puzzle that can spare no given is mostly very hard.
        Level::Medium | Level::Hard if variant.diagonal || variant.windoku => 12 + random.below(12),
        _ => 0,
    };
    if variant == Variant::CLASSIC {
        return Position::new(generate::puzzle_with(enough, random, symmetry));
    }
    let style = Style {
        symmetry: if variant.killer { cage_symmetry(symmetry) } else { symmetry },
        enough_givens: enough * variant.size.pow(2) / 81,
        cage_sizes: cage_sizes(variant.size, level),
        guesses: guesses(variant.size, level),
    };
    variant.styled(&style, random).expect("every kind has sound rules")
}

/// Cages are always symmetric, as in newspapers.
pub(super) fn cage_symmetry(asked: Symmetry) -> Symmetry {
    if asked == Symmetry::None { Symmetry::Rotational } else { asked }
}

/// Larger cages have more combinations, and so make harder puzzles.
fn cage_sizes(size: usize, level: Level) -> &'static [usize] {
    match (size, level) {
        (4, _) | (_, Level::Beginner | Level::Easy) => &[2, 2, 2, 3],
        (_, Level::Medium | Level::Hard) => &[2, 2, 3, 3, 4],
        _ => &[2, 3, 3, 4, 4],
    }
}

/// What the search usually takes on a killer of the level. It is much quicker to ask than logic is.
fn guesses(size: usize, level: Level) -> RangeInclusive<usize> {
    match level {
        _ if size < 9 => Style::PLAIN.guesses,
        Level::Beginner | Level::Easy => 0..=0,
        Level::Medium => 0..=2,
        Level::Hard => 1..=8,
        Level::Expert => 3..=50,
        Level::Master => 8..=50,
        _ => 8..=30,
    }
}

use std::borrow::Cow;

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{Grid, Position};
use whydoku_core::step::message;
use whydoku_techniques::Level;
use whydoku_techniques::solver::{solve, with_marks_recognised};

use super::{Key, PrintOptions};
use crate::engine::Explanation;
use crate::rate::{RateOptions, rate, toil};
use crate::tutor::explain::{ExplainOptions, SolvingPath, explain};

/// A puzzle with one solution, and all that a book says of it.
#[derive(Clone, Debug)]
pub struct Printable {
    pub(super) position: Position,
    pub(super) id: Option<String>,
    pub(super) solution: Grid,
    pub(super) level: Level,
    /// What it takes a person, to order the puzzles of a level.
    pub(super) effort: u32,
    pub(super) walkthrough: Option<Box<Explanation>>,
}

impl Printable {
    /// Solves and rates the position, and works through it if the key is a walk-through.
    ///
    /// # Errors
    ///
    /// If the givens conflict or fill the grid, or there is no single solution. For a walk-through,
    /// also if the player has made a mistake.
    pub fn new(position: &Position, options: &PrintOptions) -> Result<Self, Error> {
        if position.givens().filled() == position.rules().cells() {
            return Err(Error::new(ErrorCode::Empty, message!("print.full")));
        }
        let (written, position) = (position, &*to_be_solved(position, options.key));
        let PrintOptions { ladder, limits, .. } = options;
        let rating =
            rate(position, &RateOptions { ladder: ladder.clone(), limits: limits.clone() })?;
        let along = |path| {
            explain(
                position,
                &ExplainOptions {
                    ladder: ladder.clone(),
                    path,
                    stop_after: None,
                    limits: limits.clone(),
                },
            )
        };
        let effort = match rating.effort {
            None if options.sort => toil(&along(SolvingPath::Simplest)?.trace),
            effort => effort.unwrap_or_default(),
        };
        let walkthrough =
            (options.key == Key::Walkthrough).then(|| along(SolvingPath::Short).map(Box::new));
        Ok(Self {
            position: written.clone(),
            id: None,
            solution: solve(position)?,
            level: rating.level,
            effort,
            walkthrough: walkthrough.transpose()?,
        })
    }

    /// The same, with a name of its own beside its number.
    #[must_use]
    pub fn named(self, id: impl Into<Option<String>>) -> Self {
        Self { id: id.into(), ..self }
    }
}

/// A game with a mistake takes its level and solution from its puzzle. A walk-through cannot, since
/// it goes on from the printed grid.
fn to_be_solved(position: &Position, key: Key) -> Cow<'_, Position> {
    let has_mistake = || solve(position).is_err_and(|error| error.code() == ErrorCode::Mistake);
    if key == Key::Walkthrough || !position.has_begun() || !has_mistake() {
        return Cow::Borrowed(position);
    }
    let mut puzzle = Position::under(position.shared_rules(), *position.givens());
    if let Some(&marks) = with_marks_recognised(position).marks() {
        puzzle.give_marks(marks);
    }
    Cow::Owned(puzzle)
}

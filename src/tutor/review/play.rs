//! The moves of a game, as they are written and as they change the position.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use whydoku_core::error::Error;
use whydoku_core::grid::{Cell, DigitSet, NotesAre, ParseError, Position, Rules};

use crate::engine::bounds::{require_candidate, require_cells};
use crate::tutor::Move;

/// Something that was done in a game: a [`Move`], or `r4c5=0` to erase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Play {
    /// Placed a digit, or struck a candidate.
    Move(Move),
    /// The player did so after a hint at it: `hinted:r4c5=7`.
    Hinted(Move),
    /// A tutor wrote it in: `tutor:r4c5=7`.
    Tutor(Move),
    /// Erased the cell's entry or, if it had none, its notes.
    Erase(Cell),
}

impl Play {
    /// Reads plays that are separated by spaces, commas or semicolons.
    ///
    /// # Errors
    ///
    /// At the first that is none.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, ParseError> {
        let is_separator = |symbol: char| symbol.is_whitespace() || ",;，；、".contains(symbol);
        text.split(is_separator).filter(|word| !word.is_empty()).map(str::parse).collect()
    }

    /// The cell that it changes.
    pub fn cell(self) -> Cell {
        match self {
            Self::Move(made) | Self::Hinted(made) | Self::Tutor(made) => made.candidate().cell,
            Self::Erase(cell) => cell,
        }
    }

    /// The move, whoever made it.
    pub fn made(self) -> Option<Move> {
        match self {
            Self::Move(made) | Self::Hinted(made) | Self::Tutor(made) => Some(made),
            Self::Erase(_) => None,
        }
    }

    pub(super) fn require_on_grid(self, rules: &Rules) -> Result<(), Error> {
        match self.made() {
            Some(made) => require_candidate(made.candidate(), rules),
            None => require_cells(self.cell().into(), rules),
        }
    }

    /// Makes the plays. Whoever has kept no notes gets just the candidates in a cell that they strike in.
    pub(crate) fn apply_all(plays: &[Self], position: &mut Position) -> Result<(), Error> {
        let had_notes = position.notes().is_some();
        for play in plays {
            play.require_on_grid(position.rules())?;
            crate::tutor::notes::refuse_given(position, play.cell())?;
            play.apply(position);
        }
        let board = position.board();
        for cell in position.noted().cells().iter().filter(|_| !had_notes) {
            if !board.digits_in(cell).is_empty() {
                position.note(cell, board.digits_in(cell));
            }
        }
        Ok(())
    }

    /// A strike is kept as complete notes, unless the position has partial ones to take it from.
    pub(super) fn apply(self, position: &mut Position) {
        let cell = self.cell();
        match self.made() {
            Some(Move::Place(placed)) => position.enter(cell, Some(placed.digit)),
            Some(Move::Strike(struck))
                if !position.has_complete_notes() && !position.noted().is_empty() =>
            {
                position.note(cell, position.notes_in(cell).without(struck.digit));
            }
            Some(Move::Strike(struck)) => {
                position.set_notes_are(Some(NotesAre::Complete));
                // Every digit, and not just the candidates, lest an entry that is later erased
                // leave its digit missing here.
                let notes = Some(position.notes_in(cell)).filter(|notes| !notes.is_empty());
                let notes = notes.unwrap_or(position.rules().digits());
                position.note(cell, notes.without(struck.digit));
            }
            None if position.grid().get(cell).is_some() => position.enter(cell, None),
            None if position.notes_in(cell).is_empty() => {}
            None => position.note(cell, DigitSet::EMPTY),
        }
    }
}

impl FromStr for Play {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // It makes no difference who erases.
        let bare = text.trim_start_matches("hinted:").trim_start_matches("tutor:");
        let erased = bare.strip_suffix("=0").and_then(|cell| cell.parse().ok()).map(Self::Erase);
        let after = |prefix| text.strip_prefix(prefix)?.parse().ok();
        let helped = after("hinted:").map(Self::Hinted).or(after("tutor:").map(Self::Tutor));
        erased.or(helped).or(after("").map(Self::Move)).ok_or_else(|| {
            ParseError::new(
                text,
                "a move (r4c5=7 places a digit, r4c5-7 strikes one, r4c5=0 erases)",
            )
        })
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(made) => made.fmt(f),
            Self::Hinted(made) => write!(f, "hinted:{made}"),
            Self::Tutor(made) => write!(f, "tutor:{made}"),
            Self::Erase(cell) => write!(f, "{cell}=0"),
        }
    }
}

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

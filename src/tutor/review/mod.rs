//! `review`: a whole game, looked back on.

mod play;
mod report;
mod turn;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

pub use self::play::Play;
#[cfg(feature = "schema")]
pub(crate) use self::report::ReviewBody;

use self::turn::position_of;
pub use self::turn::{EasierMove, PlayVerdict, Turn};
use whydoku_core::budget::{Budget, Limits};
use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{CellSet, Position};
use whydoku_core::step::message;
use whydoku_techniques::Technique;
use whydoku_techniques::solver::Ladder;

use super::diagnosis::Diagnosis;
use super::{Move, Notes};

/// Enough to strike every candidate and fill every cell twice over.
const MOST_PLAYS: usize = 2000;
const MOST_TO_PRACTISE: usize = 3;

/// How [`review`] judges. Start from the default and set the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// The techniques that the pupil knows.
    pub ladder: Ladder,
    /// How the starting position's notes are read. A strike among the moves always counts.
    pub notes: Notes,
    /// The budget of work, and a way to cancel it.
    pub limits: Limits,
}

/// A game, move by move, and what to learn from it.
#[derive(Clone, Debug)]
pub struct GameReview {
    start: Position,
    /// Says that the starting position has several solutions.
    warning: Option<Error>,
    /// The cells that held a mistake before the first move.
    wrong_at_start: CellSet,
    turns: Vec<Turn>,
    is_solved: bool,
    /// The number of the move at which the budget of work ran out.
    budget_spent_at: Option<usize>,
}

/// A technique, and how many moves it was the hardest part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shown {
    /// Which.
    pub technique: Technique,
    /// How often.
    pub count: usize,
}

/// A position from the game in which a technique was there to be used, and was not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Retry {
    /// The technique to practise.
    pub technique: Technique,
    /// The number of the move that passed it over, counted from 1.
    pub number: usize,
    /// The position, with any easier steps that lead up to it already made.
    pub position: Position,
}

/// Replays a game from `start`. Each move is judged on the position as it then was, with any
/// mistakes set aside.
///
/// ```
/// use whydoku::tutor::{self, Play, PlayVerdict};
///
/// let puzzle = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let plays = Play::parse_list("r8c6=1 r1c2=6 r1c2=0")?;
/// let review = tutor::review(&whydoku::read::puzzle(puzzle)?, &plays, &Default::default())?;
/// assert_eq!(review.turns()[1].verdict(), PlayVerdict::Wrong);
/// assert_eq!(review.first_mistake(), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the givens conflict or have no solution, a move is in a given's cell, or there are more than
/// 2,000 moves.
pub fn review(
    start: &Position,
    plays: &[Play],
    options: &ReviewOptions,
) -> Result<GameReview, Error> {
    if plays.len() > MOST_PLAYS {
        let message = message!("review.too-many", count = plays.len(), most = MOST_PLAYS);
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    let budget = Budget::new(&options.limits);
    let start = options.notes.read(start);
    let diagnosis = Diagnosis::of(&start, &budget)?;
    let mut position =
        if start.has_complete_notes() { start.clone() } else { start.without_notes() };
    let mut turns = Vec::with_capacity(plays.len());
    let mut budget_spent_at = None;
    for (number, &play) in (1_usize..).zip(plays) {
        play.require_on_grid(position.rules())?;
        if position.givens().get(play.cell()).is_some() {
            let message = message!("review.given", number, cell = play.cell());
            return Err(Error::bad_request(message));
        }
        turns.push(Turn::judge(play, &turns, &position, &options.ladder, &budget)?);
        budget_spent_at = budget_spent_at.or(budget.close()?.then_some(number));
        play.apply(&mut position);
        // What the tutor has shown stays known, even if the cell's notes are erased.
        if let (Play::Tutor(Move::Strike(struck)), PlayVerdict::Tutor) =
            (play, turns[number - 1].verdict)
        {
            position.set_proved(position.proved().iter().copied().chain([struck]).collect());
        }
    }
    let is_solved = position.empty_cells().is_empty() && !position.breaks_rules();
    let (warning, wrong_at_start) =
        (diagnosis.puzzle.only_solution().err(), diagnosis.faulty_cells());
    Ok(GameReview { start, warning, wrong_at_start, turns, is_solved, budget_spent_at })
}

impl GameReview {
    /// Each move with its verdict.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether the moves end in a solution.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Why the review should be taken with care: the puzzle has several solutions.
    pub fn warning(&self) -> Option<&Error> {
        self.warning.as_ref()
    }

    /// The number of the first wrong move, counted from 1.
    pub fn first_mistake(&self) -> Option<usize> {
        self.turns.iter().position(|turn| turn.verdict == PlayVerdict::Wrong).map(|index| index + 1)
    }

    /// The techniques that the pupil's moves show, from the easiest up. A leap shows none, nor does
    /// a move that had help or was made before, nor a strike in a filled cell.
    pub fn shown(&self) -> Vec<Shown> {
        let mut counts = BTreeMap::new();
        let is_new = |&(index, turn): &(usize, &Turn)| {
            self.turns[..index].iter().all(|earlier| earlier.play.made() != turn.play.made())
        };
        let new = self.turns.iter().enumerate().filter(is_new).map(|(_, turn)| turn);
        let telling = new.filter(|turn| turn.is_credited() && !turn.is_beside_entry);
        for technique in telling.filter_map(Turn::technique) {
            *counts.entry(technique.named()).or_default() += 1;
        }
        counts.into_iter().map(|(technique, count)| Shown { technique, count }).collect()
    }

    /// Up to three techniques to practise, the most missed first, each where it was worst missed.
    pub fn retries(&self) -> Vec<Retry> {
        let mut missed: BTreeMap<Technique, Vec<(usize, &Turn)>> = BTreeMap::new();
        for (number, turn) in (1..).zip(&self.turns) {
            if let Some(easier) = turn.easier() {
                missed.entry(easier.technique.named()).or_default().push((number, turn));
            }
        }
        let mut missed: Vec<_> = missed.into_iter().collect();
        missed.sort_by_cached_key(|(_, turns)| {
            Reverse(turns.iter().map(|(_, turn)| cost(turn)).sum::<usize>())
        });
        let retry = |(technique, turns): (Technique, Vec<(usize, &Turn)>)| {
            let (number, turn) = turns.into_iter().min_by_key(|(_, turn)| Reverse(cost(turn)))?;
            Some(Retry { technique, number, position: position_of(&turn.missed.as_ref()?.crux) })
        };
        missed.into_iter().filter_map(retry).take(MOST_TO_PRACTISE).collect()
    }
}

/// How much it mattered that an easier move was missed: a slip most, a longer way round least.
fn cost(turn: &Turn) -> usize {
    match turn.verdict {
        PlayVerdict::Wrong => 6,
        _ if turn.is_reasoned() => 1,
        _ => 4,
    }
}

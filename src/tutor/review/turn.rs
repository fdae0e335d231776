//! One move of a game, judged on the position as it then was.

use serde::Serialize;
use whydoku_core::budget::Budget;
use whydoku_core::choice::choice;
use whydoku_core::error::Error;
use whydoku_core::grid::{Board, Position};
use whydoku_route::{self as route, Goal, Walk};
use whydoku_techniques::Technique;
use whydoku_techniques::solver::{Ladder, Puzzle, Step};

use super::Play;
use crate::tutor::diagnosis::Diagnosis;
use crate::tutor::evidence::Evidence;
use crate::tutor::judgement::before;
use crate::tutor::reach::Effort;
use crate::tutor::{Move, Reach};

choice! {
    /// What became of a move in a game.
    pub enum PlayVerdict {
        /// The allowed techniques establish it.
        Follows = "follows",
        /// It leaves a solution, but no route to it was found with the allowed techniques.
        NotDeducible = "not-deducible",
        /// It leaves no solution.
        Wrong = "wrong",
        /// It erased something, which needs no reason.
        Erased = "erased",
        /// A tutor wrote it in, so it says nothing of the player.
        Tutor = "tutor",
    }
}

/// One move of a reviewed game.
#[derive(Clone, Debug)]
pub struct Turn {
    pub(super) play: Play,
    pub(super) verdict: PlayVerdict,
    pub(super) effort: Effort,
    /// Whether it chooses among several solutions.
    pub(super) is_choice: bool,
    /// Whether the tutor has made or hinted at this move, now or before it was erased.
    is_shown: bool,
    /// Whether it clears a note from a cell that has another digit, rightly or not.
    pub(super) is_beside_entry: bool,
    /// The board before the move, with any mistakes set aside.
    pub(super) board: Board,
    pub(super) missed: Option<Missed>,
}

/// The way to the next placement that was there instead.
#[derive(Clone, Debug)]
pub(super) struct Missed {
    pub easier: EasierMove,
    /// The board on which the hardest step of that way is the next one.
    pub crux: Board,
}

/// A move that was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct EasierMove {
    /// What could have been done.
    #[serde(rename = "move")]
    pub made: Move,
    /// The hardest technique that it took.
    pub technique: Technique,
    /// How many steps it took.
    pub length: usize,
}

impl Turn {
    pub(super) fn judge(
        play: Play,
        earlier: &[Self],
        position: &Position,
        ladder: &Ladder,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let is_help = |help: Play| {
            !matches!(help, Play::Move(_) | Play::Erase(_)) && help.made() == play.made()
        };
        let is_shown = is_help(play) || earlier.iter().any(|turn| is_help(turn.play));
        let is_beside_entry = matches!(
            (play.made(), position.grid().get(play.cell())),
            (Some(Move::Strike(struck)), Some(entry)) if entry != struck.digit
        );
        let unjudged = |verdict, board| Self {
            play,
            verdict,
            effort: Effort::default(),
            is_choice: false,
            is_shown,
            is_beside_entry,
            board,
            missed: None,
        };
        let Some(made) = play.made() else {
            return Ok(unjudged(
                PlayVerdict::Erased,
                Diagnosis::of(position, budget)?.puzzle.board,
            ));
        };
        // Striking another digit does not take the cell's entry back.
        let position =
            if is_beside_entry { position.clone() } else { before(made, position.clone())? };
        let puzzle = Diagnosis::of(&position, budget)?.puzzle;
        let mut turn = unjudged(PlayVerdict::NotDeducible, puzzle.board.clone());
        if matches!(play, Play::Tutor(_)) && made.leaves_a_solution(&puzzle) {
            return Ok(Self { verdict: PlayVerdict::Tutor, ..turn });
        }
        turn.weigh(made, &puzzle, ladder);
        let effort = turn.effort;
        let is_plain = effort.reach == Some(Reach::Glance)
            || effort.beyond.is_some()
            || effort.length == Some(1) && effort.hardest.is_some_and(Technique::is_single);
        // To strike the rest of what a pattern rules out is tidy, whatever has opened meanwhile.
        let is_tidying = turn.is_sure_strike() && earlier.last().is_some_and(Self::is_sure_strike);
        if !is_plain && !is_tidying && !turn.is_helped() {
            turn.missed =
                Missed::find(&puzzle, ladder).filter(|missed| turn.is_harder_than(missed.easier));
        }
        Ok(turn)
    }

    /// By the same evidence as `check --move`, so that the two agree.
    fn weigh(&mut self, made: Move, puzzle: &Puzzle, ladder: &Ladder) {
        if !made.leaves_a_solution(puzzle) {
            self.verdict = PlayVerdict::Wrong;
        } else if made.opposite().leaves_a_solution(puzzle) {
            self.is_choice = true;
        } else {
            let evidence = Evidence::as_seen(made, puzzle, ladder);
            self.effort = evidence.effort(made, puzzle, ladder);
            if matches!(evidence, Evidence::Shown(_)) {
                self.verdict = PlayVerdict::Follows;
            }
        }
    }

    fn is_sure_strike(&self) -> bool {
        matches!(self.play.made(), Some(Move::Strike(_))) && self.is_reasoned()
    }

    fn is_harder_than(&self, other: EasierMove) -> bool {
        let (Some(hardest), Some(length)) = (self.effort.hardest, self.effort.length) else {
            return true;
        };
        let is_simpler = other.technique.level() < hardest.level() || other.technique.is_single();
        self.play.made() != Some(other.made)
            && (is_simpler || !self.is_reasoned() && other.length < length)
    }

    /// Whether the player may be taken to have seen why the move is right.
    pub(super) fn is_reasoned(&self) -> bool {
        self.effort.is_within_reach()
    }

    /// Whether it is the tutor's work. A slip that the player made is their own, even after a hint.
    pub(super) fn is_helped(&self) -> bool {
        matches!(self.play, Play::Tutor(_)) || self.is_shown && self.verdict != PlayVerdict::Wrong
    }

    /// Whether the player reasoned it out unaided.
    pub(super) fn is_credited(&self) -> bool {
        self.is_reasoned() && !self.is_helped()
    }

    /// The technique that the player is likeliest to have used.
    pub(super) fn technique(&self) -> Option<Technique> {
        self.effort.beyond.or(self.effort.hardest)
    }

    /// An easy technique, not on the ladder, that brings the move within reach.
    pub fn beyond(&self) -> Option<Technique> {
        self.effort.beyond
    }

    /// What the player did.
    pub fn play(&self) -> Play {
        self.play
    }

    /// Whether it was justified.
    pub fn verdict(&self) -> PlayVerdict {
        self.verdict
    }

    /// For a move that follows: what it takes to see that.
    pub fn reach(&self) -> Option<Reach> {
        self.effort.reach
    }

    /// For a move that follows: the hardest technique among its steps.
    pub fn hardest(&self) -> Option<Technique> {
        self.effort.hardest
    }

    /// For a move that follows: how many steps it takes.
    pub fn length(&self) -> Option<usize> {
        self.effort.length
    }

    /// An easier move that was there instead.
    pub fn easier(&self) -> Option<EasierMove> {
        self.missed.as_ref().map(|missed| missed.easier)
    }

    /// The position before the move, with any mistakes set aside.
    pub fn position(&self) -> Position {
        position_of(&self.board)
    }
}

/// It has notes only if they say more than the placed digits do.
pub(super) fn position_of(board: &Board) -> Position {
    let position = Position::from(board);
    if board.eliminated().is_empty() { position.without_notes() } else { position }
}

impl Missed {
    fn find(puzzle: &Puzzle, ladder: &Ladder) -> Option<Self> {
        let (solver, start) = (puzzle.solver(ladder), &puzzle.board);
        let walk = Walk::until(solver, start, |board| board.grid() != start.grid());
        let placed = (*walk.end.placed() - *start.placed()).first()?;
        let trace = route::pruned(solver, walk.trace, Goal::Place(placed));
        let technique = trace.hardest()?;
        let crux = trace.steps.iter().position(|step: &Step| step.technique == technique)?;
        let easier = EasierMove { made: Move::Place(placed), technique, length: trace.steps.len() };
        Some(Self { easier, crux: trace.board_after(crux) })
    }
}

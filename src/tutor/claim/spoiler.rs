//! Which of the cells that a reason names keeps its technique from working on them.

use whydoku_core::grid::{Board, Cell, CellSet, Digit, DigitSet, HouseSet};
use whydoku_core::step::{Message, message};
use whydoku_techniques::solver::{Puzzle, all_steps};
use whydoku_techniques::{Property, Technique};

use super::{Name, Reason};
use crate::tutor::Move;

impl Reason<'_> {
    /// The clause that names the cell, if one is to blame.
    pub(super) fn spoiler(self, made: Move, puzzle: &Puzzle) -> Option<Message> {
        let (board, digit) = (&puzzle.board, made.candidate().digit);
        // The move's own cell may be named or not.
        let cells = self.cells.without(made.candidate().cell);
        let Name::Technique(technique) = self.last else { return self.nearest(made, puzzle) };
        let filled = (cells - board.empty_cells()).first();
        let uses_filled =
            technique == Technique::AvoidableRectangle || technique.has(Property::Cages);
        let filled = filled.filter(|_| !uses_filled);
        (filled.map(|cell| message!("tutor.spoiler.filled", cell)))
            .or_else(|| misshapen(technique, cells, digit, board))
            .or_else(|| self.nearest(made, puzzle))
            .or_else(|| is_of_one_digit(technique).then(|| loose_line(cells, digit, board))?)
    }

    /// How the cells differ from the most similar pattern that does make the move.
    fn nearest(self, made: Move, puzzle: &Puzzle) -> Option<Message> {
        let (board, view, goal) = (&puzzle.board, puzzle.view(), made.goal());
        let targets = goal.aims(board)?;
        let steps = self.last.techniques().flat_map(|one| all_steps(one, &view, &targets));
        let differences =
            steps.filter(|step| goal.is_met_by(step, board)).map(|step| self.misfits(&step, board));
        let [extra, lacking] =
            differences.min_by_key(|&[extra, lacking]| (extra | lacking).len())?;
        match (extra.only(), lacking.len()) {
            (Some(cell), 0) => Some(message!("tutor.spoiler.extra", cell)),
            (Some(cell), 1) => Some(message!("tutor.spoiler.instead", cell, other = lacking)),
            (None, 1..=2) if extra.is_empty() => {
                Some(message!("tutor.spoiler.lacking", cells = lacking))
            }
            _ => None,
        }
    }
}

fn is_of_one_digit(technique: Technique) -> bool {
    use Technique::{Claiming, EmptyRectangle, Pointing, XChain};
    technique.has(Property::Fish)
        || XChain.includes(technique)
        || matches!(technique, Pointing | Claiming | EmptyRectangle)
}

/// A cell that has the wrong candidates for the technique, whatever the others have.
fn misshapen(technique: Technique, cells: CellSet, digit: Digit, board: &Board) -> Option<Message> {
    use Technique::{NakedPair, NakedQuad, NakedTriple, XyChain};
    let has = |cell: Cell| message!("tutor.spoiler.has", cell, digits = board.digits_in(cell));
    let digits_in =
        |cells: CellSet| cells.iter().map(|cell| board.digits_in(cell)).collect::<DigitSet>();
    if is_of_one_digit(technique) {
        let cell = (cells - board.places(digit)).first()?;
        Some(message!("tutor.spoiler.lacks-digit", cell, digit))
    } else if XyChain.includes(technique) {
        let cell = (cells - board.cells_with(2)).first()?;
        Some(message!("tutor.spoiler.not-two", has = has(cell)))
    } else if matches!(technique, NakedPair | NakedTriple | NakedQuad) {
        let by_rest = |&cell: &Cell| digits_in(cells.without(cell)).len();
        let widest =
            cells.iter().min_by_key(by_rest).filter(|_| digits_in(cells).len() > cells.len())?;
        Some(message!(
            "tutor.spoiler.too-many",
            has = has(widest),
            cells,
            digits = digits_in(cells)
        ))
    } else {
        None
    }
}

/// Of the rows or the columns that have several of the cells, whichever come nearer to having the
/// digit nowhere else: one that does.
fn loose_line(cells: CellSet, digit: Digit, board: &Board) -> Option<Message> {
    let rules = board.rules();
    let bases = |lines: HouseSet| {
        lines.iter().filter(|&line| (rules.cells_in(line) & cells).len() > 1).collect::<HouseSet>()
    };
    let others = |lines: &HouseSet| (rules.cells_in_any(*lines) & board.places(digit)) - cells;
    let sides = [cells.rows(), cells.columns()].map(bases).into_iter();
    let lines = sides.filter(|lines| !lines.is_empty()).min_by_key(|lines| others(lines).len())?;
    let cell = others(&lines).first()?;
    let house = (rules.houses_of(cell) & lines).first()?;
    Some(message!("tutor.spoiler.other-place", house, digit, cell))
}

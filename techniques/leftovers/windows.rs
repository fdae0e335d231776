//! A windoku's implied windows: five more sets of nine cells that hold each digit once.
//!
//! Rows 2 to 4 hold three of each digit and their two windows take two, which leaves one for the rest
//! of those rows. The same goes for rows 6 to 8, and for the columns. The fifth is the cells left then.

use whydoku_core::grid::{
    Area, Board, CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Rules,
};
use whydoku_core::step::{Highlights, Message, Role, key, message};

use super::{Argument, Count, Layout, Leftovers};
use crate::counts::how_many;
use crate::{CONTINUE, Flow, Sink, View};

/// The last implied window takes six facts for each digit, and a proof should not pass forty.
const MOST_DIGITS: usize = 6;

pub(crate) fn implied_window(view: &View, sink: &mut Sink) -> Flow {
    let (board, windows) = (view.board, Implied::all(view.rules()));
    for rule in [Implied::last_place, Implied::repeats, Implied::pointing, Implied::claiming] {
        windows.iter().try_for_each(|&window| rule(window, board, sink))?;
    }
    CONTINUE
}

/// The `cells` are what `parts` leave of `whole`, which has one house more.
#[derive(Clone, Copy)]
struct Implied {
    whole: HouseSet,
    parts: HouseSet,
    cells: CellSet,
}

impl Implied {
    fn all(rules: &Rules) -> Vec<Self> {
        let windows = rules.windows();
        let new = |whole, parts| Self {
            whole,
            parts,
            cells: rules.cells_in_any(whole) - rules.cells_in_any(parts),
        };
        let mut all = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column] {
            let [first, .., last] = Area::windows();
            for band in [first, last].map(|window| rules.spread(window.cells, kind)) {
                all.push(new(
                    rules.houses_with(band, kind),
                    windows & rules.houses_and_cages_with(band),
                ));
            }
        }
        let shaded = rules.cells_in_any(windows);
        let clear_rows = rules.houses_of_kind(HouseKind::Row) - shaded.rows();
        all.push(new(clear_rows | windows, shaded.columns()));
        all
    }

    /// The digit's places, unless the window has it already.
    fn places(self, digit: Digit, board: &Board) -> Option<CellSet> {
        (!board.placed()[digit].intersects(self.cells)).then(|| board.places(digit) & self.cells)
    }

    fn last_place(self, board: &Board, sink: &mut Sink) -> Flow {
        self.needs(board, sink, |places| places.len() == 1)
    }

    fn pointing(self, board: &Board, sink: &mut Sink) -> Flow {
        self.needs(board, sink, |places| places.len() > 1)
    }

    /// Each digit is in one of its places in the window.
    fn needs(self, board: &Board, sink: &mut Sink, is_wanted: fn(CellSet) -> bool) -> Flow {
        for digit in board.candidates().digits() {
            let Some(cells) = self.places(digit, board).filter(|&it| is_wanted(it)) else {
                continue;
            };
            Leftovers::offer_places(digit, cells, board, sink, || Leftovers {
                layout: self,
                argument: Argument {
                    reason: message!(
                        if cells.len() == 1 {
                            key!("implied.last-place")
                        } else {
                            key!("implied.pointing")
                        },
                        digit,
                        cells
                    ),
                    question: message!("implied.places.question", digit),
                    placed: CellSet::EMPTY,
                    places: CandidateSet::of_digit(digit, cells),
                },
                counts: vec![Count::new(digit, self.whole, self.parts, board)],
            })?;
        }
        CONTINUE
    }

    /// A digit that is placed in the window leaves the rest of it.
    fn repeats(self, board: &Board, sink: &mut Sink) -> Flow {
        let inside = CandidateSet::in_cells(self.cells);
        let repeated =
            (*board.placed() & inside).digits() & (*board.candidates() & inside).digits();
        let digits: DigitSet = repeated.iter().take(MOST_DIGITS).collect();
        let victims = CandidateSet::of_digits(digits, self.cells);
        let (placed, count) =
            (*board.placed() & victims, |digit| Count::new(digit, self.parts, self.whole, board));
        sink.eliminate(victims, || Leftovers {
            layout: self,
            argument: Argument {
                reason: message!("implied.has", placed),
                question: message!("implied.has.question"),
                placed: placed.cells(),
                places: CandidateSet::EMPTY,
            },
            counts: digits.iter().map(count).collect(),
        })
    }

    /// So does a digit that some house can only have within the window.
    fn claiming(self, board: &Board, sink: &mut Sink) -> Flow {
        for digit in board.candidates().digits() {
            let Some(inside) = self.places(digit, board) else { continue };
            for house in board.rules().houses() {
                let cells = board.places_in(house, digit);
                if cells.len() > 1 && cells.is_subset(inside) {
                    let victims = CandidateSet::of_digit(digit, inside - cells);
                    sink.eliminate(victims, || self.claimed_by(house, digit, board))?;
                }
            }
        }
        CONTINUE
    }

    fn claimed_by(self, house: House, digit: Digit, board: &Board) -> Leftovers<Self> {
        let cells = board.places_in(house, digit);
        Leftovers {
            layout: self,
            argument: Argument {
                reason: message!("implied.claimed", house, digit, cells),
                question: message!("implied.claimed.question", house, digit),
                placed: CellSet::EMPTY,
                places: CandidateSet::of_digit(digit, cells),
            },
            counts: vec![
                Count::new(digit, self.parts, self.whole, board),
                Count::new(digit, house.into(), HouseSet::EMPTY, board),
            ],
        }
    }
}

impl Layout for Implied {
    fn statement(&self) -> Message {
        message!(
            "implied.statement",
            whole = self.whole,
            count = how_many(self.whole),
            parts = self.parts,
            taken = how_many(self.parts),
            rows = self.cells.rows(),
            columns = self.cells.columns()
        )
    }

    fn mark(&self, highlights: &mut Highlights) {
        highlights.mark_cells(self.cells, Role::Pattern);
    }
}

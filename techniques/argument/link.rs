//! Whether one link holds, and if not, why.

use whydoku_core::grid::{Board, CandidateSet, Cell, CellSet, Constraint, Digit, House, HouseSet};
use whydoku_core::step::{Fact, Message, Total, key, message};

use super::statement::{Statement, can_choose, rivals};
use crate::View;
use crate::view::Subset;

/// A tridagon has twelve cells, and no set of a chain has more.
const LARGEST_SET: usize = 12;
/// Each way for a kraken's cases to be false is tried, and nobody's has more.
const MOST_WAYS: usize = 1000;

/// The facts by which one of the statements must be true. `pattern` has further cells that may help,
/// and the `dead` candidates are false already.
pub(super) fn strong(
    statements: &[Statement],
    pattern: CellSet,
    dead: CandidateSet,
    view: &View,
) -> Result<Vec<Fact>, Message> {
    let written: CellSet = statements.iter().map(|one| one.cells).collect();
    let mut ways_to_be_false = vec![dead];
    for clauses in statements.iter().map(Statement::clauses) {
        let with_each = |gone: CandidateSet| clauses.iter().map(move |&clause| gone | clause);
        ways_to_be_false = ways_to_be_false.into_iter().flat_map(with_each).collect();
        if ways_to_be_false.len() > MOST_WAYS {
            return Err(message!("argument.all-false"));
        }
    }
    // An almost locked set rests on all its cells, even if less would do. A loop gains by that.
    let is_set = statements.len() > 1
        && statements.iter().all(|one| one.cells == written)
        && Subset::new(view.board, written).digits.len() == written.len() + 1;
    let (mut constraints, mut cages) = (Vec::new(), HouseSet::EMPTY);
    for gone in ways_to_be_false {
        let broken = (is_set && overfull(written, gone, view).is_some())
            .then(|| written.iter().map(Constraint::Cell).collect())
            .or_else(|| emptied(gone, view.board).map(|constraint| vec![constraint]))
            .or_else(|| overfull(written, gone, view))
            .or_else(|| overfull(pattern & view.board.empty_cells(), gone, view));
        match broken {
            Some(broken) => constraints.extend(broken),
            None => cages.insert(
                unfillable_cage(written, gone, view)
                    .ok_or_else(|| way_out(statements, gone, view.board))?,
            ),
        }
    }
    constraints.sort_unstable();
    constraints.dedup();
    let sums = cages.iter().map(|cage| Fact::Total { total: cage.into() });
    Ok(constraints.into_iter().map(Fact::from).chain(sums).collect())
}

/// A cage that has all the cells, and cannot make its sum without those candidates.
fn unfillable_cage(cells: CellSet, gone: CandidateSet, view: &View) -> Option<House> {
    let (board, rules) = (view.board, view.rules());
    (rules.common_houses_and_cages(cells) & rules.cages()).iter().find(|&cage| {
        Total::from(cage).worked_out(rules).is_some_and(|sum| {
            view.budget.charge(4 << (sum.cells() & board.empty_cells()).len());
            !view.budget.is_spent() && sum.support(rules, &(board.alive() - gone)).is_none()
        })
    })
}

/// A cell, or a digit in a house, that has no candidates but those. It has as many of them as can be.
fn emptied(gone: CandidateSet, board: &Board) -> Option<Constraint> {
    let constraints = gone.iter().flat_map(|one| board.rules().constraints_of(one));
    let emptied = constraints.filter(|&one| board.options(one).is_subset(&gone));
    emptied.max_by_key(|&one| board.options(one).len())
}

/// Those of the cells that cannot all be filled without those candidates.
fn overfull(mut cells: CellSet, gone: CandidateSet, view: &View) -> Option<Vec<Constraint>> {
    let can_fill = |cells: CellSet| {
        let clauses: Vec<_> = cells.iter().map(|one| CandidateSet::in_cells(one.into())).collect();
        can_choose(&clauses, *view.board.candidates() - gone, view)
    };
    if cells.len() > LARGEST_SET || can_fill(cells) {
        return None;
    }
    for cell in cells {
        if !can_fill(cells.without(cell)) {
            cells.remove(cell);
        }
    }
    Some(cells.iter().map(Constraint::Cell).collect())
}

/// Why the candidates can all be false.
fn way_out(statements: &[Statement], gone: CandidateSet, board: &Board) -> Message {
    let (cells, rules) = (statements[0].cells, board.rules());
    let is_group = cells.len() > 1 && gone.digits().len() == 1;
    if is_group || statements.iter().any(|one| one.cells != cells) {
        let named: CellSet = statements.iter().map(|one| one.candidates.cells()).collect();
        let last = statements[statements.len() - 1].digits;
        return match gone.digits().only().or((gone.digits() & last).only()) {
            Some(digit)
                if statements.iter().any(|one| one.needs_all) || gone.digits().len() == 1 =>
            {
                other_places(digit, gone[digit], named, board)
            }
            _ => message!("argument.all-false"),
        };
    }
    let Subset { digits, .. } = Subset::new(board, cells);
    match cells.only() {
        Some(cell) => message!("argument.other-digits", cell, digits = digits - gone.digits()),
        None if rules.common_houses(cells).is_empty() => message!("argument.no-house", cells),
        None => message!("argument.loose-set", cells, digits, gone = gone.digits()),
    }
}

/// In the house that has all the `named` cells, the digit's places besides `gone`.
fn other_places(digit: Digit, gone: CellSet, named: CellSet, board: &Board) -> Message {
    let others = |house| board.places_in(house, digit) - gone;
    let houses = board.rules().common_houses(named).lines_first();
    let Some(house) = houses.min_by_key(|&house| others(house).len()) else {
        return message!("argument.no-house", cells = named);
    };
    let cells = others(house);
    let is_third = gone.len() == 2 && cells.len() == 1;
    message!(
        if is_third { key!("argument.third-place") } else { key!("argument.other-places") },
        digit,
        house,
        cells
    )
}

/// Fails if both can be true.
pub(super) fn weak(one: Statement, other: Statement, view: &View) -> Result<(), Message> {
    if !can_choose(&[one.clauses(), other.clauses()].concat(), *view.board.candidates(), view) {
        return Ok(());
    }
    let (cells, gone) = (one.cells | other.cells, rivals(&[one, other], view));
    if let Some(cage) = unfillable_cage(cells, gone, view) {
        return Err(message!("argument.apart-by-sum", cage));
    }
    let Some(digit) = (one.digits | other.digits).only() else {
        return Err(message!("argument.both-true", one = one.is_true(), other = other.is_true()));
    };
    let (here, there) = (one.candidates[digit], other.candidates[digit]);
    let apart = |cell: Cell| (there - view.rules().peers(cell)).first().map(|far| [cell, far]);
    Err(match here.iter().find_map(apart) {
        Some([cell, far]) if cell != far => message!("argument.apart", cell, far, digit),
        _ => message!("argument.overlap", cells = here & there, digit),
    })
}

//! Aligned exclusion as the scale has it, which is narrower than the technique of that name: two
//! or three cells may not take digits that would empty a single cell in sight of them all.

use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, DigitSet};
use crate::techniques::View;

/// The candidates that some `size` cells exclude.
pub(super) fn excluded(&View { board, known, .. }: &View, size: usize) -> CandidateSet {
    let small: CellSet =
        board.empty_cells().filter(|&cell| board.digits_in(cell).len() <= size).collect();
    let refutable = known.refutable(board);
    let mut excluded = CandidateSet::EMPTY;
    let mut test = |cells: &[Cell], witnesses: CellSet| {
        for (index, &cell) in cells.iter().enumerate() {
            let mut order = [cell; 3];
            order[..size].copy_from_slice(cells);
            order.swap(0, index);
            // The others could take their true digits, unless this one gets in the way.
            let in_play: DigitSet = witnesses.map(|witness| board.digits_in(witness)).collect();
            for digit in board.digits_in(cell) & in_play {
                let candidate = Candidate::new(cell, digit);
                if refutable.contains(candidate)
                    && !extends(board, &[candidate], &order[1..size], witnesses)
                {
                    excluded.insert(candidate);
                }
            }
        }
    };
    let several = |cells: CellSet| cells.clone().nth(1).is_some();
    let mut later = board.empty_cells();
    while let Some(first) = later.next() {
        let mut after_second = later;
        while let Some(second) = after_second.next() {
            let witnesses = small & first.peers() & second.peers();
            if !several(witnesses) {
                continue;
            }
            if size == 2 {
                test(&[first, second], witnesses);
                continue;
            }
            for third in after_second {
                let cells = [first, second, third];
                let witnesses = witnesses & third.peers();
                if several(witnesses) && has_small_link(cells, small) {
                    test(&cells, witnesses);
                }
            }
        }
    }
    excluded
}

/// Explainer tries three cells only if one of them is small and sees another.
fn has_small_link(cells: [Cell; 3], small: CellSet) -> bool {
    let cells: CellSet = cells.into_iter().collect();
    (cells & small).any(|cell| cell.peers().intersects(cells))
}

/// Whether the `rest` can be filled, after `chosen`, without emptying a witness.
fn extends(board: &Board, chosen: &[Candidate], rest: &[Cell], mut witnesses: CellSet) -> bool {
    let Some((&cell, rest)) = rest.split_first() else {
        let taken: DigitSet = chosen.iter().map(|choice| choice.digit).collect();
        return !witnesses.any(|witness| board.digits_in(witness).is_subset(taken));
    };
    board.digits_in(cell).any(|digit| {
        let choice = Candidate::new(cell, digit);
        let mut longer = [choice; 3];
        longer[..chosen.len()].copy_from_slice(chosen);
        !chosen.iter().any(|other| other.conflicts_with(choice))
            && extends(board, &longer[..=chosen.len()], rest, witnesses)
    })
}

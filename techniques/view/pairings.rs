//! Where a subset or a basic fish could strike anything.
//!
//! A house pairs its cells with the digits, and a digit pairs the rows with the columns. Subsets and
//! fish of any size strike just the options that no such pairing uses. The solution supplies one
//! pairing, and every other comes of passing partners round a cycle. So there is something to strike
//! only where an option lies on no cycle.

use whydoku_core::grid::{Board, CandidateSet, Digit, House};

/// Whether the house has a naked or hidden subset with a victim, singles included.
pub(super) fn has_subset(board: &Board, house: House, solution: &CandidateSet) -> bool {
    let cells = board.rules().cells_in(house);
    has_dead_end(std::array::from_fn(|digit| {
        let home = solution[Digit::from_index(digit)] & cells;
        home.first().map_or(0, |cell| board.digits_in(cell).bits())
    }))
}

/// The same for a digit and fish.
pub(super) fn has_fish(board: &Board, digit: Digit, solution: &CandidateSet) -> bool {
    let (rows, mut options) = (board.places(digit).by_row(), [0; 9]);
    for cell in solution[digit] {
        options[cell.column().ordinal()] = rows[cell.row().ordinal()];
    }
    has_dead_end(options)
}

/// Whether some option leads where there is no way back. The options, a bit for each partner, are
/// listed by their true partner.
fn has_dead_end(options: [u16; 9]) -> bool {
    // A matrix in one number, so that a multiplication copies a row into any of the others.
    const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    const FIRST_ROW: u128 = 0o777;
    let row = |matrix: u128, index: usize| matrix >> (9 * index) & FIRST_ROW;
    let rows_with = |matrix: u128, column: usize| matrix >> column & FIRST_COLUMN;
    let direct = options.iter().rfold(0, |matrix, &row| matrix << 9 | u128::from(row));
    let reach = (0..9).fold(direct, |reach, via| reach | (rows_with(reach, via) * row(reach, via)));
    // With a way back from everywhere, whatever reaches a partner has the same reach as it.
    (0..9).any(|via| {
        let rows = rows_with(reach, via);
        reach & (rows * FIRST_ROW) != rows * row(reach, via)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use whydoku_core::grid::{DigitSet, Random};

    /// Whether the cells from `next` on can each have a digit of their own.
    fn can_pair(options: &[u16; 9], next: usize, free: u16) -> bool {
        let Some(own) = options.get(next) else { return true };
        DigitSet::from_bits(own & free)
            .iter()
            .any(|digit| can_pair(options, next + 1, free - DigitSet::of(digit).bits()))
    }

    #[test]
    fn a_dead_end_is_an_option_that_no_pairing_uses() {
        let (mut random, mut verdicts) = (Random::new(1), [0; 2]);
        for count in (0..40).cycle().take(2000) {
            let mut options: [u16; 9] = std::array::from_fn(|own| 1 << own);
            (0..count).for_each(|_| options[random.below(9)] |= 1 << random.below(9));
            let is_unused = |(cell, digit): (usize, usize)| {
                let mut forced = options;
                forced[cell] &= 1 << digit;
                forced[cell] != 0 && !can_pair(&forced, 0, DigitSet::ALL.bits())
            };
            let expected = (0..81).map(|pair| (pair / 9, pair % 9)).any(is_unused);
            assert_eq!(has_dead_end(options), expected, "{options:?}");
            verdicts[usize::from(expected)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
    }
}

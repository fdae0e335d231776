//! The last column of the table: what the rest of the program needs to know about a technique.

use whydoku_core::grid::Rules;

/// Something that sets a technique apart from an ordinary pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// It places the last candidate of a cell, or of a digit in a house.
    Single,
    /// The placed digits alone show it, whatever has been eliminated.
    Scan,
    /// It is valid only in a puzzle with one solution.
    Uniqueness,
    /// It is sound only where the boxes are 3×3, in bands and stacks.
    ClassicBoxes,
    /// It needs cages, so its examples and exercises are killers.
    Cages,
    /// It needs a jigsaw's regions, so its examples and exercises are jigsaws.
    Regions,
    /// It needs a windoku's four windows.
    Windows,
    /// It needs cells that see each other by some rule beyond lines and rectangular boxes. Any will
    /// do, and its examples have diagonals.
    OtherPeers,
    /// Its pattern is every empty cell, so any other candidate spoils it.
    WholeBoard,
    /// It supposes a candidate and refutes it, which reaches nearly any conclusion.
    Forcing,
    /// Listing all its steps takes too long, so it must be aimed at a few candidates.
    Costly,
    /// Its highlights are colours, where others' are truth values and sets.
    Colours,
    /// Its highlights are base houses, cover houses and fins.
    Fish,
    /// Its highlights are falling and rising diagonals, and guardians.
    Diagonals,
    /// Its highlights tell which kind of house covers each candidate.
    Sectors,
    /// Its highlights are base cells, targets and cross-lines.
    Targets,
}

type Need = fn(&Rules) -> bool;

impl Property {
    /// Those that ask something of the rules, each with what it asks.
    pub(crate) const NEEDS: [(Self, Need); 5] = [
        (Self::ClassicBoxes, Rules::has_classic_boxes),
        (Self::Cages, |rules| !rules.cages().is_empty()),
        (Self::Regions, Rules::is_jigsaw),
        (Self::Windows, |rules| rules.windows().len() == 4),
        (Self::OtherPeers, |rules| rules.is_jigsaw() || rules.areas().next().is_some()),
    ];
}

//! The argument itself, however it was found.

use crate::grid::{Candidate, Constraint};

/// If `supposed` were true, then after `moves`, `broken` would have no candidate.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub supposed: Candidate,
    pub moves: Vec<Move>,
    pub broken: Constraint,
}

#[derive(Clone, Debug)]
pub(super) enum Move {
    /// The candidate is the last of its constraint.
    Forced(Candidate, Constraint),
    /// An inner supposition fails.
    Lemma(Refutation),
}

impl Refutation {
    /// How many inferences there are to read.
    pub(super) fn length(&self) -> usize {
        let lengths = self.moves.iter().map(|one| match one {
            Move::Forced(..) => 1,
            Move::Lemma(lemma) => 1 + lemma.length(),
        });
        1 + lengths.sum::<usize>()
    }

    /// The constraints that it uses, each once, in order of appearance.
    pub(super) fn facts(&self) -> Vec<Constraint> {
        let used = self.moves.iter().flat_map(|one| match one {
            Move::Forced(_, constraint) => vec![*constraint],
            Move::Lemma(lemma) => lemma.facts(),
        });
        let mut facts = Vec::new();
        for constraint in used.chain([self.broken]) {
            if !facts.contains(&constraint) {
                facts.push(constraint);
            }
        }
        facts
    }

    pub(super) fn lemmas(&self) -> impl Iterator<Item = &Self> {
        self.moves.iter().filter_map(|one| match one {
            Move::Lemma(lemma) => Some(lemma),
            Move::Forced(..) => None,
        })
    }
}

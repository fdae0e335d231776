//! Which false candidates are most worth refuting.
//!
//! Always taking the shortest refutation gives dozens of steps that lead nowhere. So one that
//! leaves a single, or a pair, is allowed a longer argument.

use super::options::Options;
use crate::grid::{Board, Candidate};
use crate::techniques::{Sink, View};

#[derive(Clone, Copy)]
pub(super) struct Suspect {
    pub candidate: Candidate,
    /// How much striking it would help.
    gain: usize,
}

impl Suspect {
    /// What a refutation of this length costs for its gain. Lower is better.
    pub(super) fn price(self, length: usize) -> usize {
        length * (100_000 / self.gain)
    }
}

/// Whether a candidate, once supposed, meets a contradiction through singles alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Singles {
    Suffice,
    FallShort,
}

/// The false candidates that the sink cares about, the most rewarding first.
pub(super) fn suspects(
    view: &View,
    sink: &Sink,
    options: &Options,
    wanted: Singles,
) -> Vec<Suspect> {
    let targets = view.known.refutable(view.board) & *sink.targets();
    let chosen =
        targets.iter().filter(|&one| options.probe(one).is_none() == (wanted == Singles::Suffice));
    let gain =
        |candidate| narrowing(view.board, candidate) + 2 * options.reach_of_striking(candidate);
    let mut suspects: Vec<Suspect> =
        chosen.map(|candidate| Suspect { candidate, gain: gain(candidate) }).collect();
    suspects.sort_by_key(|suspect| suspect.price(1));
    suspects
}

/// Points for each of the candidate's constraints, by how few options it would be left with.
fn narrowing(board: &Board, candidate: Candidate) -> usize {
    let in_houses =
        candidate.cell.houses().map(|house| board.places_in(house, candidate.digit).len());
    let points = |options| match options {
        0..=2 => 12,
        3 => 3,
        _ => 1,
    };
    in_houses.into_iter().chain([board.digits_in(candidate.cell).len()]).map(points).sum()
}

//! Suppose a candidate, follow the singles that it forces, and meet a contradiction.
//!
//! In a chain each inference needs just one earlier one. In a net they combine. In a nested net
//! some candidates fall to inner suppositions. Only candidates known to be false are tried.

mod account;
mod chain;
mod nesting;
mod propagation;
mod refutation;
#[cfg(test)]
mod tests;

use self::chain::Implications;
use self::propagation::Propagator;
use self::refutation::Refutation;
use super::{CONTINUE, Flow, Sink, View, Want};
use crate::grid::{Board, Candidate};

/// Proofs with more facts than these are of no use to a reader.
const MOST_CHAIN_FACTS: usize = 40;
const MOST_NET_FACTS: usize = 80;
const MOST_NESTED_FACTS: usize = 200;

/// How many nested nets are built before the best is taken. Each costs as much as a hundred plain ones.
const NESTED_RIVALS: usize = 8;

pub(super) fn chain(view: &View, sink: &mut Sink) -> Flow {
    let (mut propagator, mut implications) = (Propagator::new(view.board), Implications::new(view.board));
    // A probe is much the quicker, and what survives it survives every chain.
    let found = refute_each(view, sink, MOST_CHAIN_FACTS, |suspect, most| match propagator.probe(suspect) {
        Some(_) => None,
        None => implications.refute(suspect, most),
    });
    offer(found, view.board, sink)
}

pub(super) fn net(view: &View, sink: &mut Sink) -> Flow {
    offer(plain_nets(view, sink), view.board, sink)
}

pub(super) fn nested_net(view: &View, sink: &mut Sink) -> Flow {
    let mut found = plain_nets(view, sink);
    let wanted = match sink.want() {
        Want::Best if found.is_empty() => knob(3),
        Want::Best => 0,
        Want::All => usize::MAX,
    };
    let mut propagator = Propagator::new(view.board);
    let mut suspects = suspects(view, sink);
    suspects.retain(|&suspect| found.iter().all(|net| net.supposed != suspect));
    // The more a supposition settles by itself, the fewer lemmas it needs.
    suspects.sort_by_cached_key(|&suspect| {
        weight(view.board, suspect) * 1000 / (1 + propagator.reach(suspect))
    });
    let nested =
        suspects.into_iter().filter_map(|suspect| nesting::refute(&mut propagator, suspect));
    found.extend(nested.filter(|net| net.facts().len() <= MOST_NESTED_FACTS).take(wanted));
    offer(found, view.board, sink)
}

/// How many in a million of the false candidates no plain net refutes: a measure of hardness.
#[cfg(test)]
pub(crate) fn unrefuted_share(view: &View) -> usize {
    let (mut propagator, suspects) = (Propagator::new(view.board), view.known.refutable(view.board));
    let survivors = suspects.iter().filter(|&suspect| propagator.probe(suspect).is_some()).count();
    survivors * 1_000_000 / (suspects.len() + 10)
}

fn plain_nets(view: &View, sink: &Sink) -> Vec<Refutation> {
    let mut propagator = Propagator::new(view.board);
    let found =
        refute_each(view, sink, MOST_NET_FACTS, |suspect, most| propagator.refute(suspect, most));
    found.into_iter().map(|net| propagator.tightened(net)).collect()
}

/// The false candidates of interest, the most rewarding first.
fn suspects(view: &View, sink: &Sink) -> Vec<Candidate> {
    let mut suspects: Vec<Candidate> =
        (view.known.refutable(view.board) & *sink.targets()).iter().collect();
    suspects.sort_by_cached_key(|&suspect| weight(view.board, suspect));
    suspects
}

/// Refutes every suspect; or, if the best will do, gives up on each as soon as it cannot be that.
fn refute_each(
    view: &View,
    sink: &Sink,
    most_facts: usize,
    mut refute: impl FnMut(Candidate, usize) -> Option<Refutation>,
) -> Vec<Refutation> {
    let mut found = Vec::new();
    let mut to_beat = usize::MAX;
    for suspect in suspects(view, sink) {
        let weight = weight(view.board, suspect);
        let Some(refutation) = refute(suspect, most_facts.min((to_beat - 1) / weight)) else {
            continue;
        };
        if sink.want() == Want::Best {
            to_beat = refutation.length() * weight;
            found.clear();
        }
        found.push(refutation);
    }
    found
}

fn offer(mut found: Vec<Refutation>, board: &Board, sink: &mut Sink) -> Flow {
    found.sort_by_cached_key(|refutation| refutation.length() * weight(board, refutation.supposed));
    for refutation in found {
        sink.eliminate(refutation.supposed.into(), || refutation)?;
    }
    CONTINUE
}

/// What each line of a refutation counts for. An elimination that leaves a single, or a pair, is
/// worth a longer argument: always taking the shortest gives dozens of steps that lead nowhere.
fn weight(board: &Board, suspect: Candidate) -> usize {
    let houses = suspect.cell.houses().map(|house| board.places_in(house, suspect.digit).len());
    let options = houses.into_iter().chain([board.digits_in(suspect.cell).len()]);
    let gain: usize = options
        .map(|count| match count {
            0..=2 => knob(0),
            3 => knob(1),
            _ => knob(2),
        })
        .sum();
    100_000 / (gain + if knob(4)==0 {0} else {knob(4) * Propagator::new(board).reach_of_striking(suspect)})
}
fn knob(i: usize) -> usize { static K: std::sync::LazyLock<Vec<usize>> = std::sync::LazyLock::new(|| std::env::var("K").unwrap_or("12,3,1,8,0".into()).split(',').map(|x| x.parse().unwrap()).collect()); K[i] }

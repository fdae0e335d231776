//! Suppose a candidate, follow the singles that it forces, and meet a contradiction.
//!
//! In a chain each inference needs just one earlier one. In a net they combine. In a nested net
//! some candidates fall to inner suppositions. Only candidates known to be false are tried.

mod account;
mod chain;
mod nesting;
mod options;
mod premise;
mod probe;
mod propagation;
mod refutation;
mod suspects;
#[cfg(test)]
mod tests;

use self::chain::Implications;
use self::options::Options;
use self::propagation::Propagator;
use self::refutation::Refutation;
use self::suspects::{Singles, Suspect, suspects};
#[cfg(test)]
pub(crate) use self::tests::unrefuted_share;
use super::{CONTINUE, Flow, Sink, View, Want};
use crate::grid::Candidate;

/// Proofs with more facts than these are of no use to a reader.
const MOST_CHAIN_FACTS: usize = 40;
const MOST_NET_FACTS: usize = 80;
const MOST_NESTED_FACTS: usize = 200;

/// How many nested nets are built before the best is taken. Each costs as much as a hundred plain ones.
const NESTED_RIVALS: usize = 20;

type Found = Vec<(Suspect, Refutation)>;

pub(super) fn chain(view: &View, sink: &mut Sink) -> Flow {
    let mut implications = Implications::new(view.board);
    let suspects = suspects(view, sink, &Options::new(view.board), Singles::Suffice);
    offer(
        refute_each(suspects, sink.want(), MOST_CHAIN_FACTS, |one, most| {
            implications.refute(one, most)
        }),
        view,
        sink,
    )
}

pub(super) fn net(view: &View, sink: &mut Sink) -> Flow {
    offer(plain_nets(view, sink, &mut Propagator::new(view.board)), view, sink)
}

pub(super) fn nested_net(view: &View, sink: &mut Sink) -> Flow {
    let mut propagator = Propagator::new(view.board);
    let mut found = plain_nets(view, sink, &mut propagator);
    let wanted = match sink.want() {
        Want::Best if found.is_empty() => NESTED_RIVALS,
        Want::Best => 0,
        Want::All => usize::MAX,
    };
    let mut suspects = suspects(view, sink, propagator.options(), Singles::FallShort);
    // The more a supposition settles by itself, the fewer lemmas it needs.
    suspects.sort_by_cached_key(|suspect| {
        suspect.price(1000) / (1 + propagator.options().reach(suspect.candidate))
    });
    let nested = suspects.into_iter().filter_map(|suspect| {
        Some((suspect, nesting::refute(&mut propagator, suspect.candidate)?))
    });
    found.extend(nested.filter(|(_, net)| net.facts().len() <= MOST_NESTED_FACTS).take(wanted));
    offer(found, view, sink)
}

fn plain_nets(view: &View, sink: &Sink, propagator: &mut Propagator) -> Found {
    let suspects = suspects(view, sink, propagator.options(), Singles::Suffice);
    let found = refute_each(suspects, sink.want(), MOST_NET_FACTS, |one, most| {
        propagator.refute(one, most)
    });
    found.into_iter().map(|(suspect, net)| (suspect, propagator.tightened(net))).collect()
}

/// Refutes every suspect; or, if the best will do, gives up on each as soon as it cannot be that.
fn refute_each(
    suspects: Vec<Suspect>,
    want: Want,
    most_facts: usize,
    mut refute: impl FnMut(Candidate, usize) -> Option<Refutation>,
) -> Found {
    let mut found = Found::new();
    let mut to_beat = usize::MAX;
    for suspect in suspects {
        let most = most_facts.min((to_beat - 1) / suspect.price(1));
        let Some(refutation) = refute(suspect.candidate, most) else { continue };
        if want == Want::Best {
            to_beat = suspect.price(refutation.length());
            found.clear();
        }
        found.push((suspect, refutation));
    }
    found
}

fn offer(mut found: Found, view: &View, sink: &mut Sink) -> Flow {
    found.sort_by_cached_key(|(suspect, refutation)| suspect.price(refutation.length()));
    for (suspect, refutation) in found {
        sink.eliminate(suspect.candidate.into(), || refutation.pruned(view.board))?;
    }
    CONTINUE
}

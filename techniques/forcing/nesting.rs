//! Nested nets: under one supposition, refute other candidates until it fails too.

use super::propagation::Propagator;
use super::refutation::Refutation;
use crate::grid::{Candidate, CandidateSet};

/// Refutes `supposed` with the help of lemmas, none of them to spare.
pub(super) fn refute(propagator: &mut Propagator, supposed: Candidate) -> Option<Refutation> {
    let mut best = argue(propagator, supposed, most_useful_lemma)?;
    // Later lemmas often make earlier ones unnecessary.
    for spare in victims(&best) {
        let mut others = victims(&best).into_iter().filter(|&victim| victim != spare);
        let shorter = argue(propagator, supposed, |state| {
            others.find(|&victim| state.options().is_undecided(victim))
        });
        best = shorter.filter(|shorter| shorter.length() < best.length()).unwrap_or(best);
    }
    Some(best)
}

fn victims(refutation: &Refutation) -> Vec<Candidate> {
    refutation.lemmas().map(|lemma| lemma.supposed).collect()
}

/// Supposes a candidate, then tries the lemmas that `choose` proposes until a contradiction comes.
fn argue(
    propagator: &mut Propagator,
    supposed: Candidate,
    mut choose: impl FnMut(&mut Propagator) -> Option<Candidate>,
) -> Option<Refutation> {
    let mark = propagator.mark();
    let mut contradiction = propagator.suppose(supposed);
    while contradiction.is_none()
        && propagator.has_room()
        && let Some(victim) = choose(propagator)
    {
        contradiction = propagator.add_lemma(victim);
    }
    let refutation =
        contradiction.map(|contradiction| propagator.read_back(supposed, &mark, contradiction));
    propagator.rewind(&mark);
    refutation
}

/// A refutable candidate of the narrowest constraint that has one: the one that is cheapest for
/// the progress that it brings.
fn most_useful_lemma(propagator: &mut Propagator) -> Option<Candidate> {
    let undecided: Vec<(Candidate, u32)> = propagator.options().undecided().collect();
    // Whatever a surviving candidate forces survives too.
    let mut survivors = CandidateSet::EMPTY;
    for width in 0..=9 {
        let mut best: Option<(usize, Candidate)> = None;
        for &(victim, _) in undecided.iter().filter(|&&(_, narrowest)| narrowest == width) {
            if survivors.contains(victim) {
                continue;
            }
            if let Some(forced) = propagator.options().probe(victim) {
                survivors |= forced;
                continue;
            }
            let progress = propagator.options().reach_of_striking(victim);
            let Some(lemma) = propagator.refute(victim, usize::MAX) else { continue };
            let price = (lemma.length() + 1) * 1000 / progress;
            best = Some(best.map_or((price, victim), |best| best.min((price, victim))));
        }
        if let Some((_, victim)) = best {
            return Some(victim);
        }
    }
    None
}

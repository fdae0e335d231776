//! Finds which candidates a chain can eliminate, without tracing any chain.
//!
//! A chain eliminates a candidate if supposing the candidate leads, link by link, to one of its
//! rivals. So this is a breadth-first search from each candidate, and since each has one bit of
//! a word, 128 of them advance at once.

use super::graph::{LinkGraph, NodeId};
use crate::grid::{Candidate, CandidateSet};

/// One bit for each candidate that is being supposed.
type Suppositions = u128;

/// A node at which the shortest chains against some candidates end, or equally begin.
pub(crate) struct ChainEnd {
    /// The number of strong links.
    pub length: usize,
    pub node: NodeId,
    pub victims: CandidateSet,
}

pub(super) fn chain_ends(graph: &LinkGraph, suspects: &CandidateSet) -> Vec<ChainEnd> {
    let in_reach: CandidateSet = graph.vertices.iter().map(|vertex| vertex.rivals()).collect();
    let suspects: Vec<Candidate> = (in_reach & *suspects).iter().collect();
    let mut ends = Vec::new();
    for batch in suspects.chunks(Suppositions::BITS as usize) {
        sweep(graph, batch, &mut ends);
    }
    ends.sort_by_key(|end| (end.length, end.node));
    ends.dedup_by(|later, earlier| {
        let is_same = (later.length, later.node) == (earlier.length, earlier.node);
        if is_same {
            earlier.victims |= later.victims;
        }
        is_same
    });
    ends
}

/// Under which suppositions a node is known to be what.
#[derive(Clone, Copy, Default)]
struct State {
    /// Those that it conflicts with.
    rivals: Suppositions,
    on: Suppositions,
    /// Those that the current link makes it true under, whether or not that is news.
    arriving: Suppositions,
}

fn sweep(graph: &LinkGraph, batch: &[Candidate], ends: &mut Vec<ChainEnd>) {
    let mut states = initial_states(graph, batch);
    let mut off: Vec<Suppositions> = states.iter().map(|state| state.rivals).collect();
    let mut unrefuted = Suppositions::MAX;
    for length in 1.. {
        cross_strong_links(graph, &off, &mut states);
        off.fill(0);
        let (mut advanced, mut refuted) = (0, 0);
        for (node, state) in states.iter_mut().enumerate() {
            let fresh = state.arriving & !state.on & unrefuted;
            if fresh == 0 {
                continue;
            }
            state.on |= fresh;
            advanced |= fresh;
            graph.weak(node).iter().for_each(|&rival| off[rival] |= fresh);
            if fresh & state.rivals != 0 {
                refuted |= fresh & state.rivals;
                ends.push(ChainEnd { length, node, victims: named(fresh & state.rivals, batch) });
            }
        }
        unrefuted &= !refuted;
        if advanced & unrefuted == 0 {
            return;
        }
    }
}

fn initial_states(graph: &LinkGraph, batch: &[Candidate]) -> Vec<State> {
    let mut bits: [Suppositions; 729] = [0; 729];
    for (bit, candidate) in batch.iter().enumerate() {
        bits[candidate.index()] = 1 << bit;
    }
    let states = graph.vertices.iter().map(|vertex| {
        let mut state = State::default();
        vertex.for_each_rival(|rival| state.rivals |= bits[rival.index()]);
        state
    });
    states.collect()
}

/// A member of a link is true wherever any other member is false.
fn cross_strong_links(graph: &LinkGraph, off: &[Suppositions], states: &mut [State]) {
    for members in graph.links().map(|link| graph.members(link)) {
        let (mut some, mut several) = (0, 0);
        for &member in members {
            several |= some & off[member];
            some |= off[member];
        }
        if some != 0 {
            for &member in members {
                states[member].arriving |= several | some & !off[member];
            }
        }
    }
}

fn named(mut suppositions: Suppositions, batch: &[Candidate]) -> CandidateSet {
    let mut candidates = CandidateSet::EMPTY;
    while suppositions != 0 {
        candidates.insert(batch[suppositions.trailing_zeros() as usize]);
        suppositions &= suppositions - 1;
    }
    candidates
}

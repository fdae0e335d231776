//! Chains through an almost hidden set: two digits of a house that would fill two
//! cells, but for one way out. That makes a strong link, such as `(5)r2c5 = (58)r2c89`.
//!
//! A chain has one such link, so it is found from the middle: whatever follows both from the way out
//! and from the set is true. Triples are not sought, since there are many, and each costs a search.

use std::cmp::Reverse;

use whydoku_core::grid::{Board, Candidate, CandidateSet, CellSet, Constraint, DigitSet, House};

use crate::argument::{Reasoning, Statement, Strong};
use crate::chains::{StrongLink, grouped_aic};
use crate::view::{ChainKind, LinkGraph, LinkId, NodeId};
use crate::{CONTINUE, Flow, Sink, View};

/// On each side of the set. Nobody finds a longer chain.
const MOST_LINKS: usize = 5;

pub(crate) fn hidden_set_aic(view: &View, sink: &mut Sink) -> Flow {
    grouped_aic(view, sink)?;
    let (board, graph) = (view.board, view.graph(ChainKind::Grouped));
    let mut open = (*sink.targets() & view.known.refutable(board))
        - view.chain_victims(ChainKind::Grouped, usize::MAX);
    let (mut fewest_facts, mut found) = ([usize::MAX; Candidate::COUNT], Vec::new());
    let [mut outside, mut inside] = [(); 2].map(|()| Reach::new(graph));
    for set in almost_hidden_sets(board) {
        outside.spread(board.rules().common_rivals(&set.exit));
        if !outside.all.intersects(&open) {
            continue;
        }
        inside.spread(set.rivals(board));
        for victim in (outside.all & inside.all & open).iter() {
            let [back, on] = [&outside, &inside].map(|reach| reach.way_to(victim));
            let facts = back.len() + set.digits.len() + on.len();
            if facts < fewest_facts[victim.index()] {
                fewest_facts[victim.index()] = facts;
                let back = back.into_iter().map(|link| Strong::from(link).turned());
                let links =
                    back.chain([set.link(board)]).chain(on.into_iter().rev().map(Into::into));
                found.push((facts, victim, links.collect::<Vec<_>>()));
            }
        }
    }
    found.retain(|(facts, victim, _)| *facts == fewest_facts[victim.index()]);
    let mut ranked = Vec::new();
    for (facts, _, links) in found {
        let (length, chain) = (links.len(), Reasoning::Chain(links));
        ranked.push((facts, length, chain.victims(view), chain));
    }
    ranked.sort_by_cached_key(|(facts, length, all, _)| (*facts, *length, Reverse(all.len())));
    for (_, _, victims, chain) in ranked {
        if victims.intersects(&open) {
            open -= victims;
            match chain.placement() {
                Some(candidate) => sink.place(candidate, || chain)?,
                None => sink.eliminate(victims, || chain)?,
            }
        }
    }
    CONTINUE
}

/// Either one of `exit` is true, or the house has the digits in the cells.
struct AlmostHiddenSet {
    house: House,
    digits: DigitSet,
    cells: CellSet,
    exit: CandidateSet,
}

impl AlmostHiddenSet {
    /// What is false if the digits fill the cells.
    fn rivals(&self, board: &Board) -> CandidateSet {
        let mut rivals = CandidateSet::of_digits(!self.digits, self.cells);
        for digit in self.digits {
            rivals[digit] = board.rules().common_peers(board.places(digit) & self.cells);
        }
        rivals
    }

    fn link(&self, board: &Board) -> Strong {
        let own = *board.candidates() & CandidateSet::of_digits(self.digits, self.cells);
        Strong {
            off: Statement::any_of(self.exit),
            on: Statement { needs_all: true, ..Statement::any_of(own) },
            facts: self
                .digits
                .iter()
                .map(|digit| Constraint::House(self.house, digit).into())
                .collect(),
        }
    }
}

fn almost_hidden_sets(board: &Board) -> Vec<AlmostHiddenSet> {
    let (rules, mut sets) = (board.rules(), Vec::new());
    for house in rules.houses() {
        let places = |digit| board.places_in(house, digit);
        let missing: DigitSet =
            rules.digits().iter().filter(|&one| places(one).len() > 1).collect();
        for first in missing.iter().filter(|&first| places(first).len() <= 3) {
            for second in missing.without(first) {
                let (digits, own, other) =
                    (DigitSet::of(first).with(second), places(first), places(second));
                // The way out is the other places of one digit, or a cell that has both.
                let mut add = |cells: CellSet| {
                    let exit = *board.candidates() & CandidateSet::of_digits(digits, other - cells);
                    if exit.cells().len() == 1 || rules.is_group(&exit) {
                        sets.push(AlmostHiddenSet { house, digits, cells, exit });
                    }
                };
                if own.len() == 2 && own.is_subset(other) && own != other {
                    add(own);
                } else if own.len() == 3 && own == other && first < second {
                    own.iter().for_each(|cell| add(own.without(cell)));
                }
            }
        }
    }
    sets
}

/// The nodes that become true, by a breadth-first search, once some candidates are false.
struct Reach<'a> {
    graph: &'a LinkGraph,
    start: CandidateSet,
    hops: Vec<Hop>,
    /// All the candidates that are then false.
    all: CandidateSet,
    is_off: Vec<bool>,
}

/// A strong link that is crossed.
#[derive(Clone, Copy)]
struct Hop {
    link: LinkId,
    off: NodeId,
    on: NodeId,
    /// The hop that made `off` false.
    before: Option<usize>,
}

impl<'a> Reach<'a> {
    fn new(graph: &'a LinkGraph) -> Self {
        let (start, all) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        Self { graph, start, hops: Vec::new(), all, is_off: vec![false; graph.vertices.len()] }
    }

    fn spread(&mut self, start: CandidateSet) {
        let graph = self.graph;
        (self.start, self.all) = (start, start);
        self.hops.clear();
        self.is_off.fill(false);
        for (off, vertex) in graph.vertices.iter().enumerate() {
            if vertex.node.cells.is_subset(start[vertex.node.digit]) {
                self.cross(off, None);
            }
        }
        let mut done = 0;
        for _ in 1..MOST_LINKS {
            for before in std::mem::replace(&mut done, self.hops.len())..done {
                for &off in graph.weak(self.hops[before].on) {
                    self.cross(off, Some(before));
                }
            }
        }
    }

    #[inline]
    fn cross(&mut self, off: NodeId, before: Option<usize>) {
        if !std::mem::replace(&mut self.is_off[off], true) {
            for (link, on) in self.graph.partners(off) {
                self.all |= self.graph.vertices[on].rivals();
                self.hops.push(Hop { link, off, on, before });
            }
        }
    }

    /// The fewest links that make the victim false, the last first.
    fn way_to(&self, victim: Candidate) -> Vec<StrongLink> {
        let rules_out = |hop: &&Hop| self.graph.vertices[hop.on].rivals().contains(victim);
        let last = self.hops.iter().find(rules_out).filter(|_| !self.start.contains(victim));
        let hops = std::iter::successors(last, |hop| Some(&self.hops[hop.before?]));
        hops.map(|hop| StrongLink::of(self.graph, hop.link, hop.off, hop.on)).collect()
    }
}

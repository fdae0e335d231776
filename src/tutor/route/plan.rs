//! Chooses the legs that reach a goal most cheaply.
//!
//! This is Dijkstra's algorithm, with a leg's distance being the cost of all that it rests on.
//! A leg that several others share is paid for once, which makes the exact problem hard; so each
//! leg's needs are covered greedily, by legs already settled.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Goal, Leg};
use crate::grid::{Board, CandidateSet};

/// Legs that are enough for something, in an order in which they can be taken.
#[derive(Clone, Default)]
struct Support {
    legs: Vec<usize>,
    cost: usize,
    kills: CandidateSet,
}

struct Planner<'a> {
    legs: &'a [Leg],
    live: &'a CandidateSet,
    /// For each settled leg, the support that ends in it.
    settled: Vec<Support>,
    placed: CandidateSet,
    killed: CandidateSet,
}

pub(super) fn cheapest(legs: &[Leg], start: &Board, goal: Goal) -> Option<Vec<Leg>> {
    let (placed, killed) = (CandidateSet::EMPTY, CandidateSet::ALL - *start.candidates());
    let mut planner =
        Planner { legs, live: start.candidates(), settled: Vec::new(), placed, killed };
    let mut waiting: Vec<usize> = (0..legs.len()).collect();
    let mut supports = vec![Support::default(); legs.len()];
    let mut queue = BinaryHeap::new();
    let chosen = loop {
        for ready in waiting.extract_if(.., |&mut leg| legs[leg].needs.is_subset(&planner.killed)) {
            if planner.is_of_use(ready) {
                supports[ready] = planner.support_for(ready);
                queue.push(Reverse((supports[ready].cost, ready)));
            }
        }
        let next = std::iter::from_fn(|| queue.pop()).find(|next| planner.is_of_use(next.0.1));
        let Reverse((_, next)) = next?;
        planner.placed |= legs[next].place;
        planner.killed |= supports[next].kills;
        planner.settled.push(supports[next].clone());
        match goal {
            Goal::Place(wanted) if legs[next].place.contains(wanted) => {
                break supports.swap_remove(next);
            }
            Goal::Strike(wanted) if wanted.is_subset(&planner.killed) => {
                break planner.cover(wanted);
            }
            _ => {}
        }
    };
    Some(chosen.legs.into_iter().map(|leg| legs[leg].clone()).collect())
}

impl Planner<'_> {
    /// Whether no cheaper legs have done all that this one does.
    fn is_of_use(&self, leg: usize) -> bool {
        let Leg { place, eliminate, .. } = &self.legs[leg];
        !place.is_subset(&self.placed) || !eliminate.is_subset(&self.killed)
    }

    fn support_for(&self, leg: usize) -> Support {
        let mut support = self.cover(self.legs[leg].needs);
        self.add(&mut support, leg);
        support
    }

    /// Settled legs that rule out all of `needs`, chosen by their cost for each candidate.
    fn cover(&self, needs: CandidateSet) -> Support {
        let mut cover = Support::default();
        loop {
            let left = (needs & *self.live) - cover.kills;
            let price = |other: &&Support| {
                let fresh = other.legs.iter().filter(|leg| !cover.legs.contains(leg));
                let cost: usize = fresh.map(|&leg| self.legs[leg].cost()).sum();
                (cost << 8) / (other.kills & left).len()
            };
            let helpful = self.settled.iter().filter(|other| other.kills.intersects(&left));
            let Some(best) = helpful.min_by_key(price) else { return cover };
            best.legs.iter().for_each(|&leg| self.add(&mut cover, leg));
        }
    }

    fn add(&self, support: &mut Support, leg: usize) {
        if !support.legs.contains(&leg) {
            support.legs.push(leg);
            support.cost += self.legs[leg].cost();
            support.kills |= self.legs[leg].kills();
        }
    }
}

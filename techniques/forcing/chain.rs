//! Forcing chains: a breadth-first walk over what each candidate forces by itself.

use whydoku_core::grid::{
    Board, Candidate, CandidateSet, CellSet, Constraint, Digit, HouseKind, Rules,
};

use super::means::Means;
use super::reckoning::Reckoning;
use super::refutation::{Consequence, Refutation, Rule};
use super::sums::{OpenSum, Sums};

pub(super) struct Implications<'a> {
    board: &'a Board,
    means: &'a Means,
    /// By candidate, worked out when first needed.
    forced: Vec<Option<Vec<(Candidate, Link)>>>,
    /// Those known to break no rule. Whatever a survivor forces survives too.
    survivors: CandidateSet,
}

/// What a forced candidate is the last of.
#[derive(Clone, Copy)]
enum Link {
    Constraint(Constraint),
    /// Its cell, given the sum at this index.
    Sum(u16),
}

/// A candidate that the supposition makes true.
struct Reached {
    candidate: Candidate,
    /// What it is the last of, and the earlier entry that made it so.
    cause: Option<(Link, usize)>,
    depth: usize,
}

impl<'a> Implications<'a> {
    pub(super) fn new(board: &'a Board, means: &'a Means) -> Self {
        Self { board, means, forced: vec![None; Candidate::COUNT], survivors: CandidateSet::EMPTY }
    }

    /// Whether [`Self::refute`] would succeed. It seldom takes tracing a chain to tell.
    pub(super) fn can_refute(&mut self, supposed: Candidate, most_lines: usize) -> bool {
        self.fatal_reach(supposed).is_some_and(|count| {
            count < most_lines || self.shortest(supposed, most_lines).is_some()
        })
    }

    /// How many candidates `supposed` makes true in all, if they empty a rule between them.
    fn fatal_reach(&mut self, supposed: Candidate) -> Option<usize> {
        let rules = self.board.rules();
        if self.survivors.contains(supposed) {
            return None;
        }
        let before = self.board.candidates();
        let (mut seen, mut alive) = (CandidateSet::from(supposed), *before);
        let mut waiting = vec![supposed];
        while let Some(cause) = waiting.pop() {
            alive -= rules.rivals(cause);
            for &(forced, _) in self.forced_by(cause) {
                if !seen.contains(forced) {
                    seen.insert(forced);
                    waiting.push(forced);
                }
            }
        }
        let empties_house = |digit| {
            HouseKind::USUAL
                .iter()
                .any(|&kind| !before[digit].is_subset(rules.spread(alive[digit], kind)))
        };
        if alive.cells() != before.cells()
            || (*before - alive).digits().iter().any(empties_house)
            || touched_areas(before, &alive, rules).any(|(_, left)| left.is_empty())
            || self.means.tridagon.iter().any(|tridagon| !tridagon.guardians.intersects(&alive))
            || self.means.sums.iter().any(|sums| broken_sums(sums, before, &alive).next().is_some())
        {
            return Some(seen.len());
        }
        self.survivors |= seen;
        None
    }

    /// The shortest set of chains from `supposed` that empties a rule, within `most_lines`.
    pub(super) fn refute(&mut self, supposed: Candidate, most_lines: usize) -> Option<Refutation> {
        self.fatal_reach(supposed).and_then(|_| self.shortest(supposed, most_lines))
    }

    /// The same, without first asking whether there is any.
    pub(super) fn shortest(
        &mut self,
        supposed: Candidate,
        most_lines: usize,
    ) -> Option<Refutation> {
        let mut reached = vec![Reached { candidate: supposed, cause: None, depth: 0 }];
        let mut seen = CandidateSet::from(supposed);
        let mut alive = *self.board.candidates();
        let mut best: Option<Refutation> = None;
        for next in 0.. {
            let most = best.as_ref().map_or(most_lines, |best| best.length() - 1);
            let Some(&Reached { candidate, depth, .. }) =
                reached.get(next).filter(|one| one.depth < most)
            else {
                break;
            };
            let before = alive;
            alive -= self.board.rules().rivals(candidate);
            let unguarded = self.means.tridagon.iter().filter(|tridagon| {
                tridagon.guardians.intersects(&before) && !tridagon.guardians.intersects(&alive)
            });
            let so_far = &reached[..=next];
            let unmade = self.means.sums.iter().flat_map(|sums| {
                broken_sums(sums, &before, &alive).map(|sum| self.blame(sums, sum, so_far))
            });
            let emptied = emptied(&before, &alive, candidate, self.board.rules())
                .map(Rule::Constraint)
                .chain(unguarded.cloned().map(Rule::Tridagon))
                .chain(unmade)
                .map(|broken| self.trace(so_far, broken));
            best = emptied
                .filter(|found| found.length() <= most)
                .min_by_key(Refutation::length)
                .or(best);
            for &(forced, link) in self.forced_by(candidate) {
                if !seen.contains(forced) {
                    seen.insert(forced);
                    reached.push(Reached {
                        candidate: forced,
                        cause: Some((link, next)),
                        depth: depth + 1,
                    });
                }
            }
        }
        best
    }

    fn forced_by(&mut self, cause: Candidate) -> &[(Candidate, Link)] {
        let rules = self.board.rules();
        let before = self.board.candidates();
        self.forced[cause.index()].get_or_insert_with(|| {
            let after = *before - rules.rivals(cause);
            let mut forced = Vec::new();
            for cell in after.lone_cells() & before[cause.digit] & rules.peers(cause.cell) {
                forced.extend(after.digits_in(cell).iter().map(|digit| {
                    (Candidate::new(cell, digit), Link::Constraint(Constraint::Cell(cell)))
                }));
            }
            for (digit, kind, houses) in touched_houses(before, &after, cause, rules) {
                let last = (rules.alone_in(after[digit], kind) & houses)
                    .iter()
                    .map(|cell| Candidate::new(cell, digit));
                forced.extend(last.map(|last| {
                    (
                        last,
                        Link::Constraint(Constraint::House(rules.house_of(last.cell, kind), digit)),
                    )
                }));
            }
            for (constraint, left) in touched_areas(before, &after, rules) {
                forced.extend(
                    left.first()
                        .filter(|_| left.len() == 1)
                        .map(|last| (last, Link::Constraint(constraint))),
                );
            }
            if let Some(sums) = &self.means.sums {
                for sum in sums.among(sums.touching((*before - after).cells())) {
                    let lanes = sum.lanes_of(&after);
                    let singles = sum.singles(lanes, sums.support(sum, lanes));
                    forced.extend(singles.map(|(single, _)| (single, Link::Sum(sum.index as u16))));
                }
            }
            forced
        })
    }

    /// The rule that a sum breaks. Of the candidates that were reached, the earliest get the blame.
    fn blame(&self, sums: &Sums, sum: &OpenSum, reached: &[Reached]) -> Rule {
        let causes = reached.iter().map(|one| self.board.rules().rivals(one.candidate));
        let needs = sums.needed_of(sum, sum.start, causes);
        Rule::Sum(Reckoning::new(sum, needs, sum.candidates(sum.start)))
    }

    /// The rule that leaves `forced` as its last candidate, once `cause` is true.
    fn rule(&self, link: Link, cause: Candidate, forced: Candidate) -> Option<Rule> {
        let rules = self.board.rules();
        Some(match link {
            Link::Constraint(constraint) => Rule::Constraint(constraint),
            Link::Sum(index) => {
                let sum = self.means.sums.as_ref()?.get(index.into());
                let others = self.board.options(Constraint::Cell(forced.cell)) - forced.into();
                Rule::Sum(Reckoning::new(sum, sum.lanes_of(&rules.rivals(cause)), others))
            }
        })
    }

    /// The chains that rule out each candidate of `broken`, one after the other.
    fn trace(&self, reached: &[Reached], broken: Rule) -> Refutation {
        let mut used: Vec<usize> = vec![0];
        for option in broken.options(self.board).iter() {
            let rules_out =
                |&index: &usize| self.board.rules().are_rivals(reached[index].candidate, option);
            let mut end = used.iter().copied().chain(0..reached.len()).find(rules_out);
            let chain_start = used.len();
            while let Some(index) = end.filter(|index| !used.contains(index)) {
                used.insert(chain_start, index);
                end = reached[index].cause.map(|(_, earlier)| earlier);
            }
        }
        let consequences = used.iter().filter_map(|&index| {
            let (Reached { candidate, .. }, (link, cause)) =
                (&reached[index], reached[index].cause?);
            Some(Consequence::Single(
                *candidate,
                self.rule(link, reached[cause].candidate, *candidate)?,
            ))
        });
        Refutation { supposed: reached[0].candidate, consequences: consequences.collect(), broken }
    }
}

/// The constraints whose last candidates `cause` has just struck.
fn emptied(
    before: &CandidateSet,
    after: &CandidateSet,
    cause: Candidate,
    rules: &Rules,
) -> impl Iterator<Item = Constraint> {
    let houses = touched_houses(before, after, cause, rules).flat_map(|(digit, kind, houses)| {
        rules
            .houses_with(houses - rules.spread(after[digit], kind), kind)
            .iter()
            .map(move |house| Constraint::House(house, digit))
    });
    let areas = touched_areas(before, after, rules)
        .filter_map(|(constraint, left)| left.is_empty().then_some(constraint));
    (before.cells() - after.cells()).iter().map(Constraint::Cell).chain(houses).chain(areas)
}

/// The sums that have lost a candidate and cannot be made.
fn broken_sums<'a>(
    sums: &'a Sums,
    before: &CandidateSet,
    after: &CandidateSet,
) -> impl Iterator<Item = &'a OpenSum> {
    let touched = sums.among(sums.touching((*before - *after).cells()));
    touched.filter(|sum| sums.support(sum, sum.lanes_of(after)) == 0)
}

/// The constraints of extra houses that have lost a candidate, each with those that it has left.
fn touched_areas(
    before: &CandidateSet,
    after: &CandidateSet,
    rules: &Rules,
) -> impl Iterator<Item = (Constraint, CandidateSet)> {
    rules.houses_of_kind(HouseKind::Area).iter().flat_map(move |house| {
        let cells = rules.cells_in(house);
        let touched = Digit::all().filter(move |&one| (before[one] - after[one]).intersects(cells));
        touched.map(move |digit| {
            (Constraint::House(house, digit), CandidateSet::of_digit(digit, after[digit] & cells))
        })
    })
}

/// For each digit and kind of house, the cells of the houses in which `cause` has struck the digit.
fn touched_houses(
    before: &CandidateSet,
    after: &CandidateSet,
    cause: Candidate,
    rules: &Rules,
) -> impl Iterator<Item = (Digit, HouseKind, CellSet)> {
    before.digits_in(cause.cell).with(cause.digit).iter().flat_map(move |digit| {
        let struck = before[digit] - after[digit];
        HouseKind::USUAL.map(|kind| (digit, kind, rules.spread(struck, kind)))
    })
}

//! Checks an argument that someone else has written in Eureka: a chain, a loop, a kraken or a net.
//!
//! It is no family: it finds nothing, and judges only the links that it is given. The finders of
//! krakens and of chains with a hidden set borrow its pattern, so that both are told in one way.

mod conclusion;
mod link;
mod naming;
mod net;
mod nice_loop;
mod parse;
mod pattern;
mod scanner;
mod statement;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use whydoku_core::grid::{Candidate, CandidateSet, CellSet, HouseSet};
use whydoku_core::step::{Fact, LinkKind, Message, message};

pub(crate) use self::parse::MARKS;
pub use self::parse::{Argument, LONGEST_ARGUMENT};
use self::parse::{Body, Branch, Term};
pub(crate) use self::pattern::{Case, Reasoning, Strong};
pub(crate) use self::statement::Statement;
use crate::View;
use crate::solver::Step;

/// What became of an argument.
pub struct Verdict {
    /// The links in the order in which they were checked. If one broke, it is the last.
    pub links: Vec<Link>,
    pub outcome: Result<Proved, Break>,
}

/// A link as it was written, with the candidates at its two ends.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WrittenLink"))]
pub struct Link {
    pub kind: LinkKind,
    pub from: CandidateSet,
    pub to: CandidateSet,
}

/// What an argument that holds comes to.
pub struct Proved {
    /// One, unless its author drew on a part of it too. None if it rules nothing out.
    pub steps: Vec<Step>,
    /// The eliminations that its author left out of their conclusion.
    pub missed: CandidateSet,
}

/// Where an argument first goes wrong.
pub struct Break {
    /// Whether the last of the links is to blame, rather than a term or the conclusion.
    pub is_in_link: bool,
    pub why: Message,
}

impl Argument {
    /// Adds to its conclusion that the candidate is true, or that it is false.
    pub fn conclude(&mut self, candidate: Candidate, is_true: bool) {
        if is_true { &mut self.place } else { &mut self.eliminate }.insert(candidate);
    }

    /// The candidates that its terms and its conclusion name, and the houses and cages of its totals.
    pub fn mentions(&self) -> (CandidateSet, HouseSet) {
        let (mut candidates, mut houses) = (self.place | self.eliminate, HouseSet::EMPTY);
        match &self.body {
            Body::Branches(branches) => {
                candidates |=
                    branches.iter().flat_map(Branch::terms).map(Term::candidates).collect();
            }
            Body::Net(cases) => {
                cases.iter().for_each(|case| case.add_mentions(&mut candidates, &mut houses));
            }
        }
        (candidates, houses)
    }

    /// Checks each link on the board, and then the conclusion.
    pub fn check(&self, view: &View) -> Verdict {
        let mut walk = Walk { view, links: Vec::new() };
        let found = match &self.body {
            Body::Branches(branches) => walk
                .reasoning(branches, self.heading)
                .map(|whole| (conclusion::step_of(&whole, view.board, view), Some(whole))),
            Body::Net(cases) => net::check(cases, self.heading, &mut walk).map(|step| (step, None)),
        };
        let outcome = found.and_then(|(step, whole)| {
            conclusion::prove(self, step, whole.as_ref(), view)
                .map_err(|why| Break { is_in_link: false, why })
        });
        Verdict { links: walk.links, outcome }
    }
}

/// Goes along an argument, and keeps each link that it comes to.
struct Walk<'a> {
    view: &'a View<'a>,
    links: Vec<Link>,
}

impl Walk<'_> {
    fn reasoning(&mut self, branches: &[Branch], heading: CellSet) -> Result<Reasoning, Break> {
        if let [only] = branches {
            let links = self.follow(only)?;
            return Ok(Reasoning::of_chain(links, self.view));
        }
        let starts = branches.iter().map(|branch| self.statement(branch.first));
        let starts = starts.collect::<Result<Vec<_>, _>>()?;
        let facts =
            link::strong(&starts, heading, CandidateSet::EMPTY, self.view).map_err(|why| {
                Break { is_in_link: false, why: message!("argument.cases-break", why) }
            })?;
        let is_possible = facts.len() > 1 && self.view.rules().has_classic_boxes();
        let tridagons = if is_possible { self.view.tridagons() } else { &[] };
        let tridagon =
            tridagons.iter().find(|one| one.facts().map(Fact::from).eq(facts.iter().cloned()));
        let tridagon = tridagon.map(|&one| Arc::new(one));
        let case = |(start, branch)| Ok(Case { start, links: self.follow(branch)? });
        let cases = starts.into_iter().zip(branches).map(case);
        Ok(Reasoning::Kraken { facts, tridagon, cases: cases.collect::<Result<_, _>>()? })
    }

    fn statement(&self, term: Term) -> Result<Statement, Break> {
        Statement::new(term, self.view.board).map_err(|why| Break { is_in_link: false, why })
    }

    /// Blames the last of the links.
    fn broken(&self, from: Statement, kind: LinkKind, to: Statement, why: Message) -> Break {
        let (number, link) = (self.links.len(), pattern::notation(from, [(kind, to)]));
        Break { is_in_link: true, why: message!("argument.link-breaks", number, link, why) }
    }

    /// The strong links of a branch, if all its links hold.
    fn follow(&mut self, branch: &Branch) -> Result<Vec<Strong>, Break> {
        let (mut from, mut before, mut strong) = (self.statement(branch.first)?, None, Vec::new());
        for &(kind, term) in &branch.rest {
            let to = self.statement(term)?;
            self.links.push(Link { kind, from: from.candidates, to: to.candidates });
            let checked = match kind {
                _ if before == Some(kind) => Err(message!("argument.no-alternation")),
                LinkKind::Strong => {
                    link::strong(&[from, to], CellSet::EMPTY, CandidateSet::EMPTY, self.view)
                        .map(|facts| strong.push(Strong { off: from, on: to, facts }))
                        .map_err(|why| message!("argument.not-strong", why))
                }
                _ => link::weak(from, to, self.view)
                    .map_err(|why| message!("argument.not-weak", why)),
            };
            checked.map_err(|why| self.broken(from, kind, to, why))?;
            (from, before) = (to, Some(kind));
        }
        Ok(strong)
    }
}

//! A forcing chain read backwards, as players tell it: each candidate of the broken rule is a case,
//! and every case rules out what was supposed.

use whydoku_core::grid::{CandidateSet, Constraint};

use super::net::{Line, Loss, Net, Statement as Said};
use super::refutation::Rule;
use crate::argument::{Case, Reasoning, Statement, Strong};
use crate::{Flow, Sink, View};

/// As a kraken, with all that its cases agree on. One that uses a sum stays a contradiction.
pub(super) fn offer(net: Net, view: &View, sink: &mut Sink) -> Flow {
    match kraken(&net) {
        Some(kraken) => sink.eliminate(kraken.victims(view), || kraken),
        None => sink.eliminate(net.supposed.into(), || net),
    }
}

fn kraken(net: &Net) -> Option<Reasoning> {
    let (facts, tridagon) = match &net.broken {
        Rule::Constraint(constraint) => (vec![(*constraint).into()], None),
        Rule::Tridagon(tridagon) => {
            (tridagon.facts().map(Into::into).collect(), Some(tridagon.clone()))
        }
        Rule::Sum(_) => return None,
    };
    let mut cases = Vec::new();
    for loss in &net.lines.last()?.losses {
        let links = links_back(loss, &net.lines)?;
        for digit in loss.candidates.digits() {
            let start = Statement::any_of(CandidateSet::of_digit(digit, loss.candidates[digit]));
            cases.push(Case { start, links: links.clone() });
        }
    }
    cases.sort_by_cached_key(|case| case.start.candidates.first());
    (cases.len() > 1).then_some(Reasoning::Kraken { facts, tridagon, cases })
}

/// If the lost candidates were true, the line that took them would be false, and so on back.
fn links_back<'a>(mut loss: &'a Loss, lines: &'a [Line]) -> Option<Vec<Strong>> {
    let mut links = Vec::new();
    loop {
        let line = lines.iter().find(|line| line.number == loss.line)?;
        let (single, constraint): (_, Constraint) = match (&line.statement, &line.losses[..]) {
            (Said::Supposition(_), _) => return Some(links),
            (Said::Single(single, Rule::Constraint(constraint)), [cause]) => {
                loss = cause;
                (*single, *constraint)
            }
            _ => return None,
        };
        let [off, on] = [single.into(), loss.candidates].map(Statement::any_of);
        links.push(Strong { off, on, facts: vec![constraint.into()] });
    }
}

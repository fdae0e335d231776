//! The most specific name that an argument has.

use whydoku_core::grid::{CandidateSet, HouseKind, Rules};
use whydoku_core::step::{Fact, Message, Pattern, message};

use super::pattern::{Reasoning, Strong};
use crate::chains::wing_name;
use crate::solver::all_steps;
use crate::view::Basis;
use crate::{Level, Technique, View};

/// A fixed pattern that has the same facts, or else the kind of chain that its links make it.
pub(super) fn technique(reasoning: &Reasoning, targets: &CandidateSet, view: &View) -> Technique {
    let proof = reasoning.proof();
    let has_same_facts = |&technique: &Technique| {
        all_steps(technique, view, targets).iter().map(|step| step.proof()).any(|facts| {
            facts.len() == proof.len() && facts.iter().all(|fact| proof.contains(fact))
        })
    };
    let is_fixed = |one: &Technique| one.level() <= Level::Hard || *one == Technique::WxyzWing;
    let mut fixed = Technique::RUNGS.iter().copied().filter(is_fixed);
    fixed.find(has_same_facts).unwrap_or_else(|| kind_of_chain(reasoning))
}

fn kind_of_chain(reasoning: &Reasoning) -> Technique {
    let links = reasoning.links();
    let is_in_cells = |link: &&Strong| link.facts.iter().all(|it| matches!(it, Fact::Cell { .. }));
    let has_one_digit =
        links.iter().all(|link| link.off.digits | link.on.digits == links[0].on.digits);
    let is_plain = links.iter().all(|link| link.off.single().and(link.on.single()).is_some());
    let has_set = links.iter().any(|link| link.facts.len() > 1 && !is_hidden_set(link));
    match (reasoning, links.iter().all(is_in_cells)) {
        (Reasoning::Kraken { .. }, _) => Technique::ForcingChain,
        (_, true) if has_set && links.len() <= 2 => Technique::AlsXz,
        (_, true) if has_set && links.len() == 3 => Technique::AlsXyWing,
        (_, true) if has_set => Technique::AlsChain,
        _ if has_set => Technique::AlsAic,
        _ if links.iter().any(|link| is_hidden_set(link)) => Technique::HiddenSetAic,
        _ if !is_plain => Technique::GroupedAic,
        (Reasoning::Loop(_), _) => Technique::AicLoop,
        (_, true) => Technique::XyChain,
        _ if has_one_digit => Technique::XChain,
        _ => Technique::Aic,
    }
}

fn is_hidden_set(link: &Strong) -> bool {
    link.facts.len() > 1 && link.facts.iter().all(|fact| matches!(fact, Fact::House { .. }))
}

/// By what its cases are the candidates of.
fn kraken_name(facts: &[Fact], rules: &Rules) -> Message {
    match facts {
        [Fact::Cell { .. }] => message!("argument.kraken.cell"),
        [Fact::House { house, .. }] => match house.kind() {
            HouseKind::Row => message!("argument.kraken.row"),
            HouseKind::Column => message!("argument.kraken.column"),
            HouseKind::Box if rules.box_shape().is_some() => message!("argument.kraken.box"),
            _ => message!("argument.kraken.name"),
        },
        _ => message!("argument.kraken.name"),
    }
}

/// What players call it, where that is no technique of the table.
pub(super) fn special_name(reasoning: &Reasoning, rules: &Rules) -> Option<Message> {
    let basis = |link: &Strong| match (link.off.single(), link.on.single(), &link.facts[..]) {
        (Some(_), Some(_), &[Fact::Cell { cell }]) => Some(Basis::Cell(cell)),
        (Some(_), Some(_), &[Fact::House { house, digit }]) => Some(Basis::House(house, digit)),
        _ => None,
    };
    match reasoning {
        Reasoning::Kraken { facts, .. } => Some(kraken_name(facts, rules)),
        _ if kind_of_chain(reasoning) == Technique::HiddenSetAic => {
            Some(message!("argument.hidden-set.name"))
        }
        Reasoning::Chain(links) if reasoning.placement().is_none() => {
            wing_name(links.iter().map(basis).collect::<Option<Vec<_>>>()?.try_into().ok()?)
        }
        _ => None,
    }
}

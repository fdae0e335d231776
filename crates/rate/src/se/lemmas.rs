//! What a net may draw on when singles run out.

use whydoku_core::grid::{Board, CandidateSet};
use whydoku_techniques::solver::all_steps;
use whydoku_techniques::{Technique, View};

use super::graph::{AllowedLinks, Graph, Group, Vertex};
use super::lengths::Lengths;
use super::net::{Contradiction, Net};

/// The hardest reasoning allowed inside a net.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Inside {
    Singles,
    Patterns,
    Chains,
    Branches,
    Nets,
}

/// The first group of these that finds anything contributes all that it finds.
const PATTERNS: [&[Technique]; 4] = [
    &[Technique::Pointing, Technique::Claiming],
    &[Technique::HiddenPair],
    &[Technique::NakedPair],
    &[Technique::XWing],
];

/// A search for inner chains costs a unit of work for each candidate; one for inner nets, this many.
const NET_WORK: usize = 4;

/// Follows a supposition as far as it leads. Once the budget is spent, nothing more is nested.
pub(super) fn follow(
    net: &mut Net,
    view: &View,
    inside: Inside,
    budget: &mut usize,
) -> Result<(), Contradiction> {
    net.follow()?;
    while inside > Inside::Singles && *budget > 0 && !view.budget.is_cancelled() {
        let board = supposed_board(net, view.board);
        let known = net.off().len();
        add_patterns(net, &View::new(&board, view.known, view.budget));
        if net.off().len() == known && inside > Inside::Patterns {
            let inner = Graph::new(board.candidates(), &CandidateSet::EMPTY);
            let work = if inside == Inside::Nets {
                add_nets(net, &inner);
                NET_WORK
            } else {
                add_chains(net, &inner, inside);
                1
            };
            *budget = budget.saturating_sub(work * inner.len());
        }
        if net.off().len() == known {
            break;
        }
        net.follow()?;
    }
    Ok(())
}

fn supposed_board(net: &Net, start: &Board) -> Board {
    let mut board = start.clone();
    net.on().iter().for_each(|&vertex| board.place(net.graph().candidate(vertex)));
    net.off().iter().for_each(|&vertex| board.eliminate(net.graph().candidate(vertex)));
    board
}

fn add_patterns(net: &mut Net, view: &View) {
    let graph = net.graph();
    let steps_of = |techniques: &[Technique]| -> Vec<_> {
        techniques.iter().flat_map(|&one| all_steps(one, view, view.board.candidates())).collect()
    };
    let steps = PATTERNS.into_iter().map(steps_of).find(|steps| !steps.is_empty());
    for deduction in steps.iter().flatten().map(|step| &step.deduction) {
        let gone = deduction.pattern.premises(deduction.on(view.board));
        let premises = gone.iter().filter_map(|premise| graph.vertex(premise));
        let premises = premises.filter(|&vertex| net.is_off(vertex)).collect();
        net.add_lemma(
            deduction.eliminate.iter().filter_map(|victim| graph.vertex(victim)),
            premises,
            0,
        );
    }
}

/// Adds an inner elimination, which rests on what the net has taken out of `groups`.
fn add(
    net: &mut Net,
    inner: &Graph,
    victim: Vertex,
    groups: impl Iterator<Item = Group>,
    complexity: usize,
) {
    let outer = net.graph();
    let gone = groups.flat_map(|group| outer.members(group)).copied();
    let premises = gone
        .filter(|&vertex| net.is_off(vertex) && inner.vertex(outer.candidate(vertex)).is_none())
        .collect();
    net.add_lemma(outer.vertex(inner.candidate(victim)).into_iter(), premises, complexity);
}

fn add_chains(net: &mut Net, inner: &Graph, inside: Inside) {
    let lengths = Lengths::of_chains(inner, AllowedLinks::ALL);
    let mut refuted: Vec<(usize, Vertex)> = inner
        .vertices()
        .filter_map(|vertex| Some((lengths.get(vertex, vertex)?, vertex)))
        .collect();
    refuted.sort_by_cached_key(|&(length, _)| length);
    for &(length, vertex) in &refuted {
        add(net, inner, vertex, lengths.trace(inner, vertex, vertex), length);
    }
    if refuted.is_empty() && inside == Inside::Branches {
        add_branches(net, inner, &lengths);
    }
}

fn add_branches(net: &mut Net, inner: &Graph, lengths: &Lengths) {
    let mut refuted: Vec<(usize, Vertex, Group)> = Vec::new();
    for group in inner.groups().filter(|&group| !inner.members(group).is_empty()) {
        lengths.in_every_case(inner.members(group), |vertex, length| {
            refuted.push((length, vertex, group))
        });
    }
    refuted.sort_by_cached_key(|&(length, vertex, _)| (length, usize::from(vertex)));
    let mut is_done = vec![false; inner.len()];
    for (length, vertex, group) in refuted {
        if !std::mem::replace(&mut is_done[usize::from(vertex)], true) {
            let links =
                inner.members(group).iter().flat_map(|&case| lengths.trace(inner, case, vertex));
            add(net, inner, vertex, links.chain([group]), length);
        }
    }
}

fn add_nets(net: &mut Net, inner: &Graph) {
    let mut inner_net = Net::new(inner, AllowedLinks::ALL);
    let mut refuted = Vec::new();
    for vertex in inner.vertices() {
        inner_net.suppose(vertex, true);
        if let Err(contradiction) = inner_net.follow() {
            let mut groups = Vec::new();
            let complexity = inner_net.complexity(contradiction, |group| groups.push(group));
            refuted.push((complexity, vertex, groups));
        }
    }
    refuted.sort_by_cached_key(|&(complexity, ..)| complexity);
    for (complexity, vertex, groups) in refuted {
        add(net, inner, vertex, groups.into_iter(), complexity);
    }
}

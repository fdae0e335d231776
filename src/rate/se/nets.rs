//! The rules made of nets: Nishio, and dynamic forcing chains at every depth.

use super::chains;
use super::findings::{Findings, Tenths};
use super::graph::{Graph, Links, Node};
use super::lemmas::{self, Inside};
use super::lengths::Lengths;
use super::net::Net;
use crate::techniques::View;

/// Contradictions on one digit.
pub(super) fn nishio(graph: &Graph, base: Tenths, found: &mut Findings) {
    let mut net = Net::new(graph, Links::ONE_DIGIT);
    for node in graph.nodes() {
        net.suppose(node, !graph.is_true(node));
        if let Err(contradiction) = net.follow() {
            found.settle(graph, node, base, net.complexity(contradiction, drop));
        }
    }
}

/// Contradictions, and what follows from every case of a cell or house.
pub(super) fn dynamic(
    graph: &Graph,
    view: &View,
    inside: Inside,
    budget: &mut usize,
    base: Tenths,
    found: &mut Findings,
) {
    let mut net = Net::new(graph, Links::ALL);
    let mut lengths = Lengths::empty(graph);
    let mut explore = |net: &mut Net, node, is_on| {
        net.suppose(node, is_on);
        if let Err(contradiction) = lemmas::follow(net, view, inside, budget) {
            found.settle(graph, node, base, net.complexity(contradiction, drop));
        }
    };
    // Each cell and house has one true case, which leads to little. It goes first, so that the
    // other cases need measure only what it reached.
    let (true_nodes, false_nodes): (Vec<Node>, _) =
        graph.nodes().partition(|&node| graph.is_true(node));
    for &node in &true_nodes {
        explore(&mut net, node, false);
        explore(&mut net, node, true);
        measure(&mut net, node, &mut lengths, |_, _| true);
    }
    for node in false_nodes {
        explore(&mut net, node, true);
        let true_cases: Vec<Node> =
            graph.rivals(node, Links::ALL).filter(|&rival| graph.is_true(rival)).collect();
        measure(&mut net, node, &mut lengths, |lengths, settled| {
            true_cases.iter().any(|&case| lengths.get(case, settled).is_some())
        });
    }
    chains::branches(graph, &lengths, base, found);
}

/// Records the size of the net behind each wanted verdict that the supposition has reached.
fn measure(
    net: &mut Net,
    supposed: Node,
    lengths: &mut Lengths,
    is_wanted: impl Fn(&Lengths, Node) -> bool,
) {
    let graph = net.graph();
    // What one node strikes comes in a run, so its size need be counted only once.
    let mut last = None;
    for index in 0..net.off().len() {
        let node = net.off()[index];
        if !graph.is_true(node) && is_wanted(lengths, node) {
            let size = match (net.struck_by(node), last) {
                (Some(rival), Some((same, size))) if rival == same => size,
                _ => net.size(node),
            };
            last = net.struck_by(node).map(|rival| (rival, size));
            lengths.set(supposed, node, size);
        }
    }
    for index in 0..net.on().len() {
        let node = net.on()[index];
        if graph.is_true(node) && is_wanted(lengths, node) {
            lengths.set(supposed, node, net.size(node));
        }
    }
}

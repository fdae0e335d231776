//! The candidates of a board, numbered densely, and the constraints that tie them together.

use std::ops::Range;

use crate::grid::{Candidate, CandidateSet, Constraint};

/// A candidate's number. They run in reading order.
pub(super) type Node = u16;

/// A constraint's index.
pub(super) type Group = u16;

/// Which of a candidate's groups (cell, box, row, column) a chain may pass through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Links {
    /// From a true candidate to a false one.
    weak: (usize, usize),
    /// From a false candidate to a true one.
    strong: (usize, usize),
}

impl Links {
    pub(super) const ALL: Self = Self { weak: (0, 4), strong: (0, 4) };
    pub(super) const ONE_DIGIT: Self = Self { weak: (1, 4), strong: (1, 4) };
    pub(super) const CELLS: Self = Self { weak: (1, 4), strong: (0, 1) };
}

#[derive(Clone, Copy, Default)]
struct Members {
    nodes: [Node; 9],
    count: u16,
}

struct Vertex {
    candidate: Candidate,
    groups: [Group; 4],
    is_true: bool,
}

pub(super) struct Graph {
    vertices: Vec<Vertex>,
    members: Vec<Members>,
}

impl Graph {
    /// Chains look only for conclusions that agree with `solution`. If that is empty, they look
    /// for eliminations.
    pub(super) fn new(candidates: &CandidateSet, solution: &CandidateSet) -> Self {
        let mut vertices = Vec::with_capacity(candidates.len());
        let mut members = vec![Members::default(); Constraint::COUNT];
        for cell in candidates.cells() {
            for candidate in candidates.digits_in(cell).map(|digit| Candidate::new(cell, digit)) {
                let groups = candidate.constraints().map(|constraint| constraint.index() as Group);
                for group in groups {
                    let Members { nodes, count } = &mut members[usize::from(group)];
                    nodes[usize::from(*count)] = vertices.len() as Node;
                    *count += 1;
                }
                vertices.push(Vertex { candidate, groups, is_true: solution.contains(candidate) });
            }
        }
        Self { vertices, members }
    }

    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }

    pub(super) fn nodes(&self) -> Range<Node> {
        0..self.len() as Node
    }

    pub(super) fn groups(&self) -> Range<Group> {
        0..Constraint::COUNT as Group
    }

    fn vertex(&self, node: Node) -> &Vertex {
        &self.vertices[usize::from(node)]
    }

    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.vertex(node).candidate
    }

    pub(super) fn node(&self, candidate: Candidate) -> Option<Node> {
        let in_cell = self.members(Constraint::Cell(candidate.cell).index() as Group);
        in_cell.iter().copied().find(|&node| self.candidate(node) == candidate)
    }

    pub(super) fn is_true(&self, node: Node) -> bool {
        self.vertex(node).is_true
    }

    pub(super) fn members(&self, group: Group) -> &[Node] {
        let members = &self.members[usize::from(group)];
        &members.nodes[..usize::from(members.count)]
    }

    pub(super) fn weak_groups(&self, node: Node, Links { weak, .. }: Links) -> &[Group] {
        &self.vertex(node).groups[weak.0..weak.1]
    }

    pub(super) fn strong_groups(&self, node: Node, Links { strong, .. }: Links) -> &[Group] {
        &self.vertex(node).groups[strong.0..strong.1]
    }

    /// What is false if `node` is true. One that shares two houses with it comes twice.
    pub(super) fn rivals(&self, node: Node, links: Links) -> impl Iterator<Item = Node> {
        let groups = self.weak_groups(node, links).iter();
        groups.flat_map(|&group| self.members(group)).copied().filter(move |&other| other != node)
    }

    /// What is true if `node` is false, each with the group that has no third member.
    pub(super) fn partners(&self, node: Node, links: Links) -> impl Iterator<Item = (Node, Group)> {
        self.strong_groups(node, links).iter().filter_map(move |&group| {
            let &[first, second] = self.members(group) else { return None };
            Some((first ^ second ^ node, group))
        })
    }
}

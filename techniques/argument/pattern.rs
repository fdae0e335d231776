//! An argument whose links all hold: what follows from it, and how it is told.

use std::sync::Arc;

use whydoku_core::grid::{Candidate, CandidateSet, CellSet, Constraint, DigitSet, House, Rules};
use whydoku_core::step::{
    Fact, Highlights, Inference, InferenceKind, LinkKind, Message, Pattern, Role, Scene, message,
};

use super::statement::{Statement, can_choose};
use super::{link, naming};
use crate::View;
use crate::chains::StrongLink;
use crate::view::Tridagon;

/// If `off` is false, `on` is true.
#[derive(Clone, PartialEq)]
pub(crate) struct Strong {
    pub off: Statement,
    pub on: Statement,
    pub facts: Vec<Fact>,
}

/// A branch of a kraken: what follows if `start` is true.
#[derive(Clone)]
pub(crate) struct Case {
    pub start: Statement,
    pub links: Vec<Strong>,
}

/// Each strong link is joined to the next by a weak one.
#[derive(Clone)]
pub(crate) enum Reasoning {
    Chain(Vec<Strong>),
    Loop(Vec<Strong>),
    /// By `facts`, one of the cases is true.
    Kraken {
        facts: Vec<Fact>,
        tridagon: Option<Arc<Tridagon>>,
        cases: Vec<Case>,
    },
}

/// A run of links, from a statement that is supposed true or false.
struct Branch<'a> {
    start: Statement,
    is_true: bool,
    links: &'a [Strong],
    /// How many of those are told. The rest have been, from the line that it `rejoins`.
    told: usize,
    rejoins: Option<usize>,
}

impl Reasoning {
    /// A chain whose ends conflict is a loop, whether or not its author saw that.
    pub fn of_chain(links: Vec<Strong>, view: &View) -> Self {
        match &links[..] {
            [first, .., last] if link::weak(last.on, first.off, view).is_ok() => Self::Loop(links),
            _ => Self::Chain(links),
        }
    }

    pub fn links(&self) -> Vec<&Strong> {
        match self {
            Self::Chain(links) | Self::Loop(links) => links.iter().collect(),
            Self::Kraken { cases, .. } => cases.iter().flat_map(|case| &case.links).collect(),
        }
    }

    /// At least one of these is true. There are none in a chain without a strong link.
    pub fn ends(&self) -> Vec<Statement> {
        match self {
            Self::Chain(links) | Self::Loop(links) => links
                .first()
                .map(|one| one.off)
                .into_iter()
                .chain(links.last().map(|one| one.on))
                .collect(),
            Self::Kraken { cases, .. } => cases
                .iter()
                .map(|case| case.links.last().map_or(case.start, |one| one.on))
                .collect(),
        }
    }

    /// The candidate that is at every end, and so is true.
    pub fn placement(&self) -> Option<Candidate> {
        let ends = self.ends();
        ends.first()?.single().filter(|&one| ends.iter().all(|end| end.single() == Some(one)))
    }

    /// The candidates that it proves false.
    pub fn victims(&self, view: &View) -> CandidateSet {
        let Self::Loop(_) = self else {
            let rivals = self.ends().into_iter().map(|end| end.rivals(view));
            return rivals.reduce(|all, more| all & more).unwrap_or_default();
        };
        // Besides what each weak link rules out, a set in a loop keeps all its other digits.
        let (rules, alive) = (view.rules(), *view.board.candidates());
        let clauses: Vec<_> = self.links().into_iter().flat_map(|one| one.clauses(rules)).collect();
        alive.iter().filter(|&one| !can_choose(&clauses, alive - rules.rivals(one), view)).collect()
    }

    fn branches(&self) -> Vec<Branch<'_>> {
        let cases = match self {
            Self::Chain(links) | Self::Loop(links) => {
                let (start, told) = (links[0].off, links.len());
                return vec![Branch { start, is_true: false, links, told, rejoins: None }];
            }
            Self::Kraken { cases, .. } => cases,
        };
        // The ends of branches that have been told, each with its first line.
        let (mut tails, mut count): (Vec<(&[Strong], usize)>, _) = (Vec::new(), 0);
        let mut branches = Vec::new();
        for Case { start, links } in cases {
            let told_in = |from: usize| tails.iter().find(|(tail, _)| *tail == &links[from..]);
            // One link is as quickly told again.
            let meeting = (1..links.len()).find_map(|next| Some((next - 1, told_in(next - 1)?.1)));
            let (told, rejoins) =
                meeting.map_or((links.len(), None), |(at, line)| (at, Some(line)));
            tails.extend((0..told).map(|from| (&links[from..], count + 2 + from)));
            count += 1 + told + usize::from(rejoins.is_some());
            branches.push(Branch { start: *start, is_true: true, links, told, rejoins });
        }
        branches
    }

    /// The sentence that gives a kraken's cases, if they are those of a cell, a house or a tridagon.
    fn split(&self, scene: Scene) -> Option<Message> {
        let Self::Kraken { facts, tridagon, .. } = self else { return None };
        let options = scene.board.options(facts.first()?.constraint()?);
        Some(match facts[..] {
            [Fact::Cell { cell }] => {
                message!("forcing.cell-holds", cell, digits = options.digits())
            }
            [Fact::House { house, digit }] => {
                message!("forcing.house-holds", house, digit, cells = options.cells())
            }
            _ => tridagon.as_ref()?.statement(),
        })
    }

    /// A kraken's cases may rest on several cells. Without those, nothing would show that there is no other.
    fn heading(&self, scene: Scene) -> Option<Message> {
        let Self::Kraken { facts, tridagon, .. } = self else { return None };
        let cell = |fact: &Fact| if let Fact::Cell { cell } = fact { Some(*cell) } else { None };
        let cells: CellSet = facts.iter().filter_map(cell).collect();
        let digits: DigitSet = cells.iter().map(|cell| scene.board.digits_in(cell)).collect();
        let name = message!("argument.kraken.name");
        let plain = message!("forcing.eureka-tridagon", name, digits, cells);
        (cells.len() > 1).then(|| tridagon.as_ref().map_or(plain, |one| one.heading()))
    }
}

impl Pattern for Reasoning {
    fn proof(&self) -> Vec<Fact> {
        let mut facts = if let Self::Kraken { facts, .. } = self { facts.clone() } else { vec![] };
        for fact in self.links().into_iter().flat_map(|link| &link.facts) {
            if !facts.contains(fact) {
                facts.push(fact.clone());
            }
        }
        facts
    }

    fn highlight(&self, _: Scene, highlights: &mut Highlights) {
        let mut line = 0;
        for Branch { start, is_true, links, told, rejoins } in self.branches() {
            line += 1;
            let mut cause = is_true.then_some(start.candidates);
            highlights.mark_candidates(cause.unwrap_or_default(), Role::Supposition);
            for Strong { off, on, .. } in &links[..told + usize::from(rejoins.is_some())] {
                let (off, on) = (off.candidates, on.candidates);
                line += 1;
                cause.inspect(|&cause| highlights.link_in(Some(line), LinkKind::Weak, cause, off));
                highlights.link_in(Some(line), LinkKind::Strong, off, on);
                highlights.mark_candidates(off, Role::Off);
                highlights.mark_candidates(on, Role::On);
                highlights.number(on, line);
                cause = Some(on);
            }
            if let (Self::Loop(_), Some(last)) = (self, cause) {
                highlights.link(LinkKind::Weak, last, start.candidates);
            }
            let cells = links.iter().map(|link| link.off.cells | link.on.cells);
            highlights.mark_cells(start.cells | cells.collect(), Role::Pattern);
        }
    }

    fn name(&self, scene: Scene) -> Option<Message> {
        naming::special_name(self, scene.rules())
    }

    fn message(&self, scene: Scene) -> Message {
        let mut ends: Vec<Message> = Vec::new();
        for end in self.ends().iter().map(Statement::is_true) {
            if !ends.contains(&end) {
                ends.push(end);
            }
        }
        let conclusion = scene.conclusion();
        if let Some(split) = self.split(scene) {
            return message!("argument.by-cases", split, ends, conclusion);
        }
        match self {
            Self::Loop(_) => message!("argument.loop", conclusion),
            Self::Chain(links) if !scene.place.is_empty() => {
                message!("argument.same-end", start = links[0].off.is_false(), conclusion)
            }
            Self::Chain(_) => message!("argument.ends", ends, conclusion),
            Self::Kraken { facts, cases, .. } => {
                let cases: Vec<Message> = cases.iter().map(|case| case.start.is_true()).collect();
                message!("argument.kraken", cases, why = grounds(facts), ends, conclusion)
            }
        }
    }

    fn sights(&self, scene: Scene) -> Vec<[CellSet; 2]> {
        let ends = if let Self::Loop(_) = self { Vec::new() } else { self.ends() };
        let sight = |end: Statement| {
            let digit = end.digits.only()?;
            Some([scene.eliminate[digit], end.candidates[digit]])
        };
        ends.into_iter().filter_map(sight).collect()
    }

    fn question(&self, scene: Scene) -> Message {
        if let Some(split) = self.split(scene) {
            // A hint marks the cells of the `cases`.
            let cases = self.branches().into_iter().map(|case| case.start.candidates.cells());
            return message!("argument.kraken.question", split, cases = cases.collect::<CellSet>());
        }
        let ends: Vec<Message> = self.ends().iter().map(Statement::is_true).collect();
        message!("argument.question", ends)
    }

    fn reasoning(&self, scene: Scene) -> Vec<Inference> {
        let mut lines = Vec::new();
        for Branch { start, is_true, links, told, rejoins } in self.branches() {
            let supposed = if is_true { start.is_true() } else { start.is_false() };
            let message = message!("chain.suppose", start = supposed);
            let mut supposition = Inference::new(InferenceKind::Supposition, message);
            *if is_true { &mut supposition.on } else { &mut supposition.off } = start.candidates;
            lines.push(supposition);
            let mut cause = is_true.then_some(start);
            for link in &links[..told] {
                lines.push(link.line(cause, lines.len(), scene.rules()));
                cause = Some(link.on);
            }
            if let Some((line, cause)) = rejoins.zip(cause) {
                let off = links[told].off;
                let weak = weak_clause(cause, off, scene.rules());
                let message = message!("argument.rejoins", weak, line);
                let told = Inference::new(InferenceKind::Consequence, message);
                lines.push(Inference { off: off.candidates, from: vec![lines.len()], ..told });
            }
        }
        lines
    }

    fn eureka_branches(&self, scene: Scene) -> Vec<Message> {
        let written = |Branch { start, is_true, links, .. }: Branch| {
            let steps = links
                .iter()
                .flat_map(|one| [(LinkKind::Weak, one.off), (LinkKind::Strong, one.on)]);
            notation(start, steps.skip(usize::from(!is_true)))
        };
        let mut branches: Vec<Message> = self.branches().into_iter().map(written).collect();
        for branch in &mut branches[1..] {
            *branch = message!("forcing.eureka-or", parts = vec![branch.clone()]);
        }
        if let Self::Loop(_) = self {
            return vec![message!("chain.eureka.loop", terms = branches)];
        }
        self.heading(scene).into_iter().chain(branches).collect()
    }
}

impl From<StrongLink> for Strong {
    fn from(link: StrongLink) -> Self {
        let [off, on] = [link.off, link.on].map(|node| Statement::any_of(node.candidates()));
        Self { off, on, facts: link.basis.constraints().map(Fact::from).collect() }
    }
}

impl Strong {
    /// The same link, from its other end.
    pub fn turned(self) -> Self {
        Self { off: self.on, on: self.off, ..self }
    }

    /// Of each, a candidate is true. All that is kept of a cage's sum is the link itself.
    fn clauses(&self, rules: &Rules) -> Vec<CandidateSet> {
        let clause = |fact: &Fact| match fact {
            Fact::Total { .. } => self.off.candidates | self.on.candidates,
            _ => fact.candidates(rules),
        };
        self.facts.iter().map(clause).collect()
    }

    /// The line that follows from the one numbered `from`, which made `cause` true.
    fn line(&self, cause: Option<Statement>, from: usize, rules: &Rules) -> Inference {
        let strong = match (cause, &self.facts[..], self.on.single()) {
            (Some(_), &[Fact::Cell { cell: cells }], Some(Candidate { cell, digit }))
                if cell == cells && self.off.cells == cell.into() =>
            {
                message!("chain.strong.same-cell", cells, digit)
            }
            _ => message!("argument.strong", on = self.on.is_true(), why = grounds(&self.facts)),
        };
        let message = match cause {
            Some(cause) => {
                message!("chain.link", weak = weak_clause(cause, self.off, rules), strong)
            }
            None => message!("chain.first-link", strong),
        };
        Inference {
            on: self.on.candidates,
            off: cause.map(|_| self.off.candidates).unwrap_or_default(),
            fact: self.facts.first().filter(|_| self.facts.len() == 1).cloned(),
            from: vec![from],
            ..Inference::new(InferenceKind::Consequence, message)
        }
    }
}

fn weak_clause(on: Statement, off: Statement, rules: &Rules) -> Message {
    let shared = off.digits.only().filter(|&digit| on.digits.contains(digit));
    let in_house = shared.and_then(|digit| {
        let (cells, all) = (off.candidates[digit], (on.candidates | off.candidates)[digit]);
        let around = rules.houses_and_cages_of(all.first()?).lines_first();
        let house = around.into_iter().find(|&house| all.is_subset(rules.cells_in(house)))?;
        Some(message!("chain.weak.house", cells, digit, house))
    });
    in_house.unwrap_or_else(|| off.is_false())
}

/// Why a strong link holds, in a clause for each house and cage, and one for its cells.
pub(super) fn grounds(facts: &[Fact]) -> Vec<Message> {
    let (mut cells, mut houses) = (CellSet::EMPTY, Vec::<(House, DigitSet)>::new());
    for fact in facts.iter().filter_map(Fact::constraint) {
        match (fact, houses.last_mut()) {
            (Constraint::Cell(cell), _) => cells.insert(cell),
            (Constraint::House(house, digit), Some((last, digits))) if *last == house => {
                digits.insert(digit);
            }
            (Constraint::House(house, digit), _) => houses.push((house, DigitSet::of(digit))),
        }
    }
    let clause = |(house, digits): (House, DigitSet)| match digits.only() {
        Some(digit) => message!("argument.no-other-place", house, digit),
        None => message!("argument.no-other-places", house, digits),
    };
    let mut clauses: Vec<Message> = houses.into_iter().map(clause).collect();
    clauses.extend((!cells.is_empty()).then(|| message!("argument.no-other-filling", cells)));
    for fact in facts {
        if let Fact::Total { total } = fact {
            clauses.extend(total.terms().map(|(cage, _)| message!("argument.cage-sum", cage)));
        }
    }
    clauses
}

/// Statements in Eureka. Neighbours in the same cells share a bracket.
pub(super) fn notation(
    first: Statement,
    rest: impl IntoIterator<Item = (LinkKind, Statement)>,
) -> Message {
    let digits = |one: Statement| {
        let gap = if one.needs_all { "" } else { "|" };
        one.digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(gap)
    };
    let mut terms = vec![(String::new(), digits(first), first.cells)];
    for (kind, next) in rest {
        let sign = if kind == LinkKind::Strong { "=" } else { "-" };
        match terms.last_mut() {
            Some((_, written, cells)) if *cells == next.cells && !written.contains(['=', '-']) => {
                written.extend([sign, &digits(next)]);
            }
            _ => terms.push((format!(" {sign} "), digits(next), next.cells)),
        }
    }
    let term = |(joint, digits, cells): (String, String, CellSet)| {
        message!("chain.eureka.term", joint, digits, cells)
    };
    message!("chain.eureka", terms = terms.into_iter().map(term).collect::<Vec<_>>())
}

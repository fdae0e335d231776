//! A chain in plain words.

use super::chain::{Chain, StrongLink, WeakLink};
use crate::grid::{Board, CandidateSet, DigitSet};
use crate::step::{Inference, InferenceKind, Message, Scene};
use crate::techniques::view::{Basis, Node, Subset};

/// What the chain proves, and why that gives the conclusion.
pub(super) fn gist(chain: &Chain, scene: Scene) -> Message {
    let [first, last] = chain.ends();
    let cells = first.cells | last.cells;
    let message = if chain.is_loop {
        Message::new("chain.loop").with("certainties", certainties(chain, scene))
    } else if chain.placement().is_some() {
        about("chain.same-candidate", first)
    } else if first.digit == last.digit {
        let key = if cells.len() == 2 { "chain.two-places" } else { "chain.several-places" };
        about(key, Node { cells, ..first })
    } else if let Some(cell) = cells.only() {
        let digits = DigitSet::of(first.digit).with(last.digit);
        Message::new("chain.same-cell").with("cell", cell).with("digits", digits)
    } else {
        Message::new("chain.different-digits")
            .with("first", about("chain.is", first))
            .with("last", about("chain.is", last))
            .with("victims", *scene.eliminate)
    };
    message.with("conclusion", scene.conclusion())
}

/// The things that a loop makes certain, as far as they eliminate something.
pub(crate) fn certainties(chain: &Chain, scene: Scene) -> Vec<Message> {
    let mut unexplained = *scene.eliminate;
    let mut explains = |rivals: CandidateSet| {
        let is_news = rivals.intersects(&unexplained);
        unexplained -= rivals;
        is_news
    };
    let mut clauses = Vec::new();
    for link in chain.weak_links().filter(|link| explains(link.common_rivals())) {
        clauses.push(if link.on.digit == link.off.digit {
            about("chain.is", Node { cells: link.cells(), ..link.on })
        } else {
            let digits = DigitSet::of(link.on.digit).with(link.off.digit);
            Message::new("chain.is-either").with("cell", link.cells()).with("digits", digits)
        });
    }
    let bystanders = chain.links.iter().flat_map(|link| link.bystanders(scene.board));
    let needed = bystanders.filter(|node| explains(node.rivals()));
    clauses.extend(needed.map(|node| about("chain.is", node)));
    clauses
}

pub(super) fn question(chain: &Chain) -> Message {
    let message = if chain.is_loop {
        Message::new("chain.question.loop")
    } else if chain.placement().is_some() {
        Message::new("chain.question.same-candidate")
    } else {
        Message::new("chain.question").with("start", about("chain.is-not", chain.links[0].off))
    };
    message.with("cells", chain.cells())
}

/// The supposition, then a line for each strong link with the weak link that leads to it.
pub(super) fn lines(chain: &Chain, board: &Board) -> Vec<Inference> {
    let start = chain.links[0].off;
    let supposition = Message::new("chain.suppose").with("start", about("chain.is-not", start));
    let mut lines = vec![Inference {
        off: start.candidates(),
        ..Inference::new(InferenceKind::Supposition, supposition)
    }];
    let mut weak_links = chain.weak_links();
    let mut arrival = None;
    for link in &chain.links {
        let (message, off) = match arrival {
            None => (Message::new("chain.first-link"), CandidateSet::EMPTY),
            Some(weak) => {
                (Message::new("chain.link").with("weak", weak_clause(weak)), link.off.candidates())
            }
        };
        let message = message.with("strong", strong_clause(link, board));
        lines.push(Inference {
            on: link.on.candidates(),
            off,
            constraint: link.basis.constraints().next().filter(|_| link.basis.cells().len() <= 1),
            from: vec![lines.len()],
            ..Inference::new(InferenceKind::Consequence, message)
        });
        arrival = weak_links.next();
    }
    if let Some(weak) = arrival {
        let message = Message::new("chain.closing")
            .with("weak", weak_clause(weak))
            .with("opposite", about("chain.is", start));
        lines.push(Inference {
            off: start.candidates(),
            from: vec![lines.len()],
            ..Inference::new(InferenceKind::Consequence, message)
        });
    }
    lines
}

fn weak_clause(link: WeakLink) -> Message {
    match link.house() {
        Some(house) => about("chain.weak.house", link.off).with("house", house),
        None => about("chain.is-not", link.off),
    }
}

fn strong_clause(link: &StrongLink, board: &Board) -> Message {
    match link.basis {
        Basis::Cell(_) => about("chain.strong.cell", link.on),
        Basis::House(house, _) => about("chain.strong.house", link.on).with("house", house),
        Basis::Set(cells) => about("chain.strong.set", link.on)
            .with("set", cells)
            .with("digits", Subset::new(board, cells).digits.without(link.off.digit)),
    }
}

fn about(key: &'static str, node: Node) -> Message {
    Message::new(key).with("cells", node.cells).with("digit", node.digit)
}

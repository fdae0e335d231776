//! Killer pairs, triples and quads: holders that between them use up some digits of a house.

use whydoku_core::grid::{Board, CandidateSet, CellSet, DigitSet, House};
use whydoku_core::step::{Fact, Highlights, Message, Pattern, Role, Scene, key, message};

use super::account;
use super::holder::Holder;
use crate::{CONTINUE, Flow, Sink};

/// Those of `size` digits that strike something beyond what is `concluded`.
pub(super) fn find(
    board: &Board,
    holders: &[Holder],
    size: usize,
    concluded: &mut CandidateSet,
    sink: &mut Sink,
) -> Flow {
    let sets = (0..=DigitSet::ALL.bits()).map(DigitSet::from_bits);
    let sets = Vec::from_iter(sets.filter(|digits| digits.len() == size));
    for house in board.rules().houses() {
        let cells = board.rules().cells_in(house);
        let inside = holders.iter().filter(|holder| holder.cells.intersects(cells));
        let mut inside = Vec::from_iter(inside.map(|one| (one, one.digits_within(house, board))));
        // One that can do without all of these can do without any few of them.
        inside.retain(|&(one, within)| Share::of(one, within - one.sure_digits()).is_some());
        if inside.iter().all(|(holder, _)| holder.equation.is_none()) {
            continue;
        }
        let open = (*board.candidates() & CandidateSet::in_cells(cells)).digits();
        for &digits in sets.iter().filter(|digits| digits.is_subset(open)) {
            let shares = inside.iter().filter_map(|&(one, within)| Share::of(one, digits & within));
            let shares = Vec::from_iter(shares);
            if shares.iter().map(|share| share.count).sum::<usize>() >= size {
                Search { board, house, digits, concluded, sink }
                    .extend(&mut Vec::new(), &shares)?;
            }
        }
    }
    CONTINUE
}

/// Whatever its combination, the holder takes at least `count` of the digits.
#[derive(Clone, Copy)]
struct Share<'a> {
    holder: &'a Holder,
    count: usize,
}

impl<'a> Share<'a> {
    /// A digit that it is sure to hold is a matter for pointing.
    fn of(holder: &'a Holder, digits: DigitSet) -> Option<Self> {
        let combinations = holder.combinations.iter();
        let is_open = combinations.clone().all(|one| one.intersects(digits))
            && !holder.sure_digits().intersects(digits);
        let count = is_open.then(|| combinations.map(|&one| (one & digits).len()).min())??;
        Some(Self { holder, count })
    }
}

struct Search<'a, 's> {
    board: &'a Board,
    house: House,
    digits: DigitSet,
    concluded: &'a mut CandidateSet,
    sink: &'a mut Sink<'s>,
}

impl Search<'_, '_> {
    fn extend<'h>(&mut self, chosen: &mut Vec<Share<'h>>, others: &[Share<'h>]) -> Flow {
        let cells: CellSet = chosen.iter().map(|share| share.holder.cells).collect();
        if chosen.iter().map(|share| share.count).sum::<usize>() >= self.digits.len() {
            return self.offer(chosen, cells);
        }
        for (place, &share) in others.iter().enumerate() {
            if !share.holder.cells.intersects(cells) {
                chosen.push(share);
                self.extend(chosen, &others[place + 1..])?;
                chosen.pop();
            }
        }
        CONTINUE
    }

    fn offer(&mut self, shares: &[Share], cells: CellSet) -> Flow {
        let Self { board, house, digits, .. } = *self;
        let rest = board.rules().cells_in(house) - cells;
        let victims = CandidateSet::of_digits(digits, rest) & *board.candidates();
        // Cells alone are a naked subset.
        let has_sum = shares.iter().any(|share| share.holder.equation.is_some());
        if !has_sum || victims.is_subset(self.concluded) || !self.sink.cells().is_subset(cells) {
            return CONTINUE;
        }
        *self.concluded |= victims;
        let shares = shares.iter().rev().map(|share| (share.holder.clone(), share.count));
        self.sink.eliminate(victims, || Subset { house, digits, shares: shares.collect() })
    }
}

struct Subset {
    house: House,
    digits: DigitSet,
    /// Each holder, and how many of the digits it takes at least.
    shares: Vec<(Holder, usize)>,
}

impl Pattern for Subset {
    fn proof(&self) -> Vec<Fact> {
        self.shares.iter().map(|(holder, _)| holder.fact()).collect()
    }

    fn highlight(&self, scene: Scene, highlights: &mut Highlights) {
        highlights.mark_houses(self.house, Role::Cover);
        for (holder, _) in &self.shares {
            holder.highlight(highlights);
            let digits = self.digits & holder.digits_within(self.house, scene.board);
            let own = CandidateSet::of_digits(digits, holder.cells) & *scene.board.candidates();
            highlights.mark_candidates(own, Role::Pattern);
        }
    }

    fn name(&self, _: Scene) -> Option<Message> {
        Some(match self.digits.len() {
            2 => message!("killer.name.pair"),
            3 => message!("killer.name.triple"),
            _ => message!("killer.name.quad"),
        })
    }

    fn message(&self, scene: Scene) -> Message {
        let Self { house, digits, .. } = *self;
        let mut sentences = Vec::new();
        for &(ref holder, count) in &self.shares {
            sentences.push(holder.account(scene.board));
            if holder.equation.is_some() {
                let digits = digits & holder.digits_within(house, scene.board);
                sentences.push(message!(
                    if count == 1 { key!("killer.share-one") } else { key!("killer.share") },
                    number = account::spelled(count),
                    digits,
                    house
                ));
            }
        }
        sentences.push(message!("killer.subset", digits, house, conclusion = scene.conclusion()));
        Message::sentences(sentences)
    }

    fn question(&self, scene: Scene) -> Message {
        let accounts = self.shares.iter().map(|(holder, _)| holder.account(scene.board));
        message!("killer.subset.question", accounts = Vec::from_iter(accounts), house = self.house)
    }

    fn premises(&self, scene: Scene) -> CandidateSet {
        self.shares.iter().map(|(holder, _)| holder.premises(scene.board)).collect()
    }
}

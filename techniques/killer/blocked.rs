//! Combinations that a cage cannot use, because of what else its houses must hold.

use whydoku_core::grid::{Board, CandidateSet, Constraint, Digit, DigitSet, House, HouseSet};
use whydoku_core::step::{Fact, Highlights, Message, Pattern, Role, Scene, message};

use super::holder::Holder;
use super::pointing::Beam;
use super::{account, fillings};
use crate::{CONTINUE, Flow, Sink};

/// Some of a holder's combinations, each by its place among them.
type Choice = u32;

/// A sum, some of whose combinations are barred.
pub(super) struct Target<'a> {
    holder: &'a Holder,
    blocks: Vec<Block>,
}

impl<'a> Target<'a> {
    pub(super) fn all(holders: &'a [Holder], board: &Board) -> Vec<Self> {
        let sums = holders.iter().filter(|holder| holder.equation.is_some());
        let all =
            sums.map(|holder| Self { holder, blocks: Block::all_against(holder, holders, board) });
        all.filter(|target| !target.blocks.is_empty()).collect()
    }
}

/// Those with `count` blocks that strike something beyond what is `concluded`.
pub(super) fn find(
    board: &Board,
    targets: &[Target],
    count: usize,
    concluded: &mut CandidateSet,
    sink: &mut Sink,
) -> Flow {
    for &Target { holder: target, ref blocks } in
        targets.iter().filter(|it| it.blocks.len() >= count)
    {
        let support = fillings::arranged(&target.combinations, target.cells, board.candidates());
        let subsets = (0..1_u32 << blocks.len()).filter(|bits| bits.count_ones() as usize == count);
        for chosen in subsets.map(|bits| members(blocks, bits)) {
            let barred = chosen.iter().fold(0, |all, block| all | block.barred);
            let left = Holder { combinations: members(&target.combinations, !barred), ..*target };
            if left.combinations.is_empty() {
                continue;
            }
            let inside =
                support - fillings::arranged(&left.combinations, left.cells, board.candidates());
            let beams = Beam::all_of(left.sure_digits() - target.sure_digits(), left.cells, board);
            let outside = beams.into_iter().map(|beam| (beam.victims, Some(beam)));
            for (victims, beam) in [(inside, None)].into_iter().chain(outside) {
                if !sink.cells().is_empty() || !victims.is_subset(concluded) {
                    *concluded |= victims;
                    let (blocks, left) = (chosen.clone(), left.combinations.clone());
                    let target = target.clone();
                    sink.eliminate(victims, || Blocked { target, blocks, left, beam })?;
                }
            }
        }
    }
    CONTINUE
}

fn members<T: Clone>(all: &[T], choice: Choice) -> Vec<T> {
    let chosen = all.iter().enumerate().filter(|(place, _)| choice >> place & 1 == 1);
    chosen.map(|(_, one)| one.clone()).collect()
}

/// One fact of a house, and the combinations that it bars.
#[derive(Clone)]
struct Block {
    house: House,
    by: Blocker,
    barred: Choice,
}

#[derive(Clone)]
enum Blocker {
    /// The house has nowhere else for it, so it bars the combinations without it.
    Digit(Digit),
    /// It bars the combinations that would leave it none.
    Holder(Holder),
}

impl Block {
    /// Every choice among so many can be tried.
    const MOST: usize = 8;

    /// The simplest first, less any that bars no more than an earlier one.
    fn all_against(target: &Holder, holders: &[Holder], board: &Board) -> Vec<Self> {
        let rules = board.rules();
        let houses = target.cells.iter().map(|cell| rules.houses_of(cell)).collect();
        let houses = Vec::from_iter(rules.houses() & houses);
        let mut blocks: Vec<Self> = Vec::new();
        let mut consider = |house, bars: &dyn Fn(DigitSet) -> bool, by: &dyn Fn() -> Blocker| {
            let combinations = target.combinations.iter();
            let barred = combinations.rfold(0, |all, &one| all << 1 | Choice::from(bars(one)));
            if barred != 0 && blocks.iter().all(|known| barred & !known.barred != 0) {
                blocks.push(Self { house, by: by(), barred });
            }
        };
        for &house in &houses {
            for digit in target.digits() {
                let places = board.places_in(house, digit);
                if !places.is_empty() && places.is_subset(target.cells) {
                    consider(house, &|one| !one.contains(digit), &|| Blocker::Digit(digit));
                }
            }
        }
        let within = Vec::from_iter(houses.iter().map(|&one| target.digits_within(one, board)));
        for other in holders.iter().filter(|other| !other.cells.intersects(target.cells)) {
            for (&house, &own) in houses.iter().zip(&within) {
                if other.cells.intersects(rules.cells_in(house)) && !own.is_empty() {
                    let shared = own & other.digits_within(house, board);
                    let theirs = || other.combinations.iter();
                    let bars = |one| theirs().all(|theirs| theirs.intersects(one & shared));
                    consider(house, &bars, &|| Blocker::Holder(other.clone()));
                }
            }
        }
        blocks.truncate(Self::MOST);
        blocks
    }
}

struct Blocked {
    target: Holder,
    blocks: Vec<Block>,
    /// The combinations that remain.
    left: Vec<DigitSet>,
    /// Present if the victims are outside the target.
    beam: Option<Beam>,
}

impl Blocked {
    /// The sentences on victims whose digit is in a combination that remains, but not in their cell.
    fn misarranged(&self, scene: Scene) -> Vec<Message> {
        let (cells, used) = (self.target.cells, self.left.iter().copied().collect());
        let misfits = *scene.eliminate & CandidateSet::of_digits(used, cells);
        if misfits.is_empty() {
            return Vec::new();
        }
        let holds =
            |options: &_| !fillings::arranged(&self.left, cells, options).intersects(&misfits);
        let lacking = account::needed(cells, scene.board, holds);
        let mut with_them = self.left.clone();
        with_them.retain(|combination| combination.intersects(misfits.digits()));
        let why =
            message!("killer.unarranged", misfits, combinations = account::listed(&with_them));
        account::restrictions(&lacking, scene.board).into_iter().chain([why]).collect()
    }
}

impl Pattern for Blocked {
    fn proof(&self) -> Vec<Fact> {
        let mut facts = vec![self.target.fact()];
        for block in &self.blocks {
            let fact = match &block.by {
                &Blocker::Digit(digit) => Constraint::House(block.house, digit).into(),
                Blocker::Holder(holder) => holder.fact(),
            };
            facts.extend(Some(fact).filter(|fact| !facts.contains(fact)));
        }
        facts
    }

    fn highlight(&self, scene: Scene, highlights: &mut Highlights) {
        self.target.highlight(highlights);
        for block in &self.blocks {
            highlights.mark_houses(block.house, Role::Cover);
            let spoken_of = match &block.by {
                &Blocker::Digit(digit) => {
                    CandidateSet::of_digit(digit, scene.rules().cells_in(block.house))
                }
                Blocker::Holder(holder) => {
                    holder.highlight(highlights);
                    CandidateSet::of_digits(holder.digits(), holder.cells)
                }
            };
            highlights.mark_candidates(spoken_of & *scene.board.candidates(), Role::Pattern);
        }
        self.beam.inspect(|beam| beam.highlight(highlights));
    }

    fn name(&self, _: Scene) -> Option<Message> {
        Some(message!("killer.name.blocked"))
    }

    fn message(&self, scene: Scene) -> Message {
        let (Self { target, .. }, board) = (self, scene.board);
        let (mut sentences, mut told) = (vec![target.account(board)], 0);
        for &Block { house, ref by, barred } in &self.blocks {
            let combinations = account::listed(&members(&target.combinations, barred & !told));
            told |= barred;
            sentences.push(match *by {
                Blocker::Digit(digit) => {
                    let cells = board.places_in(house, digit);
                    message!("killer.blocked-by-digit", house, digit, cells, combinations)
                }
                Blocker::Holder(ref other) => message!(
                    "killer.blocked-by-holder",
                    account = other.account(board),
                    house,
                    combinations,
                    cells = target.cells,
                    others = other.cells
                ),
            });
        }
        let (combinations, cells) = (account::listed(&self.left), target.cells);
        sentences.push(message!("killer.unblocked", combinations, cells));
        match self.beam {
            Some(beam) => sentences.push(beam.message(scene)),
            None => {
                sentences.extend(self.misarranged(scene));
                sentences.push(message!("killer.so", conclusion = scene.conclusion()));
            }
        }
        Message::sentences(sentences)
    }

    fn question(&self, scene: Scene) -> Message {
        let houses: HouseSet = self.blocks.iter().map(|one| one.house).collect();
        message!("killer.blocked.question", account = self.target.account(scene.board), houses)
    }

    fn premises(&self, scene: Scene) -> CandidateSet {
        let of_blocks = self.blocks.iter().map(|block| match &block.by {
            &Blocker::Digit(digit) => {
                let elsewhere = scene.rules().cells_in(block.house) - self.target.cells;
                CandidateSet::of_digit(digit, elsewhere)
            }
            Blocker::Holder(holder) => holder.premises(scene.board),
        });
        self.target.premises(scene.board) | of_blocks.collect()
    }
}

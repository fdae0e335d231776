//! Which givens or sums to look at again, when they have no solution.

use whydoku_core::budget::Budget;
use whydoku_core::grid::{Board, Candidate, Grid, House, Rules, StatedRules};
use whydoku_core::search::{Limit, Searcher, Solutions};
use whydoku_core::step::{Message, message};

/// With more ways out than this, naming them is no help.
const MOST_NAMED: usize = 6;
/// For all the searches together. If they run out, no suspect is named.
const MOST_GUESSES: usize = 200_000;
/// Setting a search up under other rules takes about as long as so many guesses.
const GUESSES_TO_SET_UP: usize = 40;

/// What to tell a player whose givens have no solution.
pub fn no_solution(board: &Board, budget: &Budget) -> Message {
    let mut sentences = vec![message!("error.no-solution")];
    sentences.extend(suspects(board, budget));
    Message::sentences(sentences)
}

/// Names the fewest clues whose removal leaves a solution, and says what else may be miscopied.
pub fn suspects(board: &Board, budget: &Budget) -> Vec<Message> {
    let rules = board.rules();
    let givens: Vec<Candidate> =
        board.grid().entries().filter(|one| board.givens().contains(one.cell)).collect();
    let may_be_entries = !givens.is_empty() && givens.len() == board.grid().filled().len();
    let sentences = [
        Inquiry { rules, givens: &givens, budget, guesses: MOST_GUESSES }.name_suspects(),
        (!rules.cages().is_empty()).then(|| message!("suspects.cages")),
        rules.is_jigsaw().then(|| message!("suspects.regions")),
        may_be_entries.then(|| message!("suspects.entries")),
    ];
    sentences.into_iter().flatten().map(|sentence| sentence.under(rules)).collect()
}

/// Something that a person copies from a printed puzzle, and may get wrong.
#[derive(Clone, Copy, PartialEq)]
enum Clue {
    Given(Candidate),
    Sum(House),
}

impl Clue {
    fn name(self) -> Message {
        match self {
            Self::Given(given) => message!("suspects.pair", pair = vec![given]),
            Self::Sum(cage) => message!("suspects.sum", cage),
        }
    }
}

fn names(clues: &[Clue]) -> Vec<Message> {
    clues.iter().map(|clue| clue.name()).collect()
}

/// The clues as digits, unless one is a sum.
fn as_givens(clues: &[Clue]) -> Option<Vec<Candidate>> {
    let given = |clue: &Clue| if let Clue::Given(given) = *clue { Some(given) } else { None };
    clues.iter().map(given).collect()
}

struct Inquiry<'a> {
    rules: &'a Rules,
    givens: &'a [Candidate],
    budget: &'a Budget,
    guesses: usize,
}

impl Inquiry<'_> {
    fn name_suspects(mut self) -> Option<Message> {
        let sums = self.rules.areas().filter_map(|(cage, area)| area.sum.map(|_| Clue::Sum(cage)));
        let clues: Vec<Clue> = self.givens.iter().copied().map(Clue::Given).chain(sums).collect();
        let singly = self.few_removals(clues.iter().map(|&one| vec![one]))?.concat();
        if !singly.is_empty() {
            return Some(match as_givens(&singly) {
                Some(suspects) => message!("suspects.one", suspects),
                None => message!("suspects.one-clue", suspects = names(&singly)),
            });
        }
        let clues = &clues;
        let pairs = (0..clues.len()).flat_map(|second| {
            clues[..second].iter().map(move |&first| vec![first, clues[second]])
        });
        let pairs = self.few_removals(pairs).filter(|pairs| !pairs.is_empty())?;
        let name = |pair: &Vec<Clue>| match as_givens(pair) {
            Some(pair) => message!("suspects.pair", pair),
            None => message!("suspects.pair-of-clues", pair = names(pair)),
        };
        let pairs: Vec<Message> = pairs.iter().map(name).collect();
        Some(match self.rules.has_sums() {
            true => message!("suspects.two-clues", pairs),
            false => message!("suspects.two", pairs),
        })
    }

    /// Those of the removals that leave a solution, unless there are too many or it takes too long.
    fn few_removals(
        &mut self,
        removals: impl Iterator<Item = Vec<Clue>>,
    ) -> Option<Vec<Vec<Clue>>> {
        let mut found = Vec::new();
        for removed in removals {
            if self.has_solution_without(&removed)? {
                found.push(removed);
            }
            if found.len() > MOST_NAMED || self.budget.is_cancelled() {
                return None;
            }
        }
        Some(found)
    }

    fn has_solution_without(&mut self, removed: &[Clue]) -> Option<bool> {
        let kept = self.givens.iter().copied().filter(|&one| !removed.contains(&Clue::Given(one)));
        let loosened = as_givens(removed).is_none().then(|| without_sums(self.rules, removed));
        let rules = loosened.as_ref().unwrap_or(self.rules);
        let mut searcher = Searcher::new(rules, self.budget.cancel()).within(self.guesses);
        let found = searcher.solve_grid(&kept.collect::<Grid>(), Limit::First).ok()?;
        let set_up = if rules.is_classic() { 0 } else { GUESSES_TO_SET_UP };
        self.guesses = searcher.guesses_left().checked_sub(set_up)?;
        Some(found != Solutions::None)
    }
}

fn without_sums(rules: &Rules, removed: &[Clue]) -> Rules {
    let mut stated = StatedRules::from(rules);
    for clue in removed {
        if let Clue::Sum(cage) = clue {
            stated.constraints[cage.ordinal()].sum = None;
        }
    }
    stated.build(rules.size()).expect("sound rules stay so without a sum")
}

//! Where exercises come from: random puzzles, or a technique's bank.

use whydoku_core::budget::Limits;
use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{Disguise, Position, Random};
use whydoku_core::step::{Message, message};
use whydoku_techniques::{Level, Technique, case_line};

use super::easing::eased;
use super::shape::cage_symmetry;
use super::{Exercise, Supply, Symmetry, Variant, splitting};

/// A disguise may change the simplest path, so a puzzle of the bank can need several.
const MOST_DISGUISES: usize = 6;
const MOST_TRIES_FOR_A_LEVEL: usize = 20_000;
/// A technique's bank is of one kind of puzzle. For any other kind, so many fresh ones are tried.
const MOST_TRIES_WITHOUT_A_BANK: usize = 1000;

#[derive(Clone, Copy, Debug)]
enum Topic {
    Technique(Technique),
    Level(Level),
}

/// An endless, numbered series of exercises. The same drill gives the same series on every machine.
#[derive(Clone, Copy, Debug)]
pub struct Drill {
    topic: Topic,
    variant: Variant,
    seed: u64,
    symmetry: Symmetry,
    from_start: bool,
}

impl Drill {
    /// Positions in which nothing easier applies and this technique is the next step. They are classic,
    /// unless it needs cages or regions.
    pub fn on(technique: Technique) -> Self {
        Self {
            topic: Topic::Technique(technique),
            variant: Variant::CLASSIC.with_needs_of(technique),
            seed: 0,
            symmetry: Symmetry::None,
            from_start: false,
        }
    }

    /// Whole puzzles whose hardest technique is of this level.
    pub fn at(level: Level) -> Self {
        Self {
            topic: Topic::Level(level),
            variant: Variant::CLASSIC,
            seed: 0,
            symmetry: Symmetry::None,
            from_start: true,
        }
    }

    /// Puzzles of this kind, with any cages or regions that the technique needs.
    #[must_use]
    pub fn under(self, variant: Variant) -> Self {
        match self.topic {
            Topic::Technique(technique) => {
                Self { variant: variant.with_needs_of(technique), ..self }
            }
            Topic::Level(_) => Self { variant, ..self },
        }
    }

    /// Another series.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Arranges the givens of fresh puzzles. A rare technique has only its bank, with no symmetry.
    #[must_use]
    pub fn symmetric(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Gives whole puzzles, whose steps lead up to the technique.
    #[must_use]
    pub fn whole_puzzles(self) -> Self {
        Self { from_start: true, ..self }
    }

    /// The exercise at this place in the series, counted from 0.
    ///
    /// # Errors
    ///
    /// If no position is known in which the technique is the simplest step, or this kind of puzzle
    /// does not come in the level.
    pub fn exercise(&self, index: usize) -> Result<Exercise, Error> {
        self.exercise_within(index, &Limits::default())
    }

    /// The limits hold for each puzzle that is tried.
    pub(crate) fn exercise_within(&self, index: usize, limits: &Limits) -> Result<Exercise, Error> {
        self.check()?;
        let mut random = Random::new(
            Random::new(self.seed).next_u64() ^ Random::new(!(index as u64)).next_u64(),
        );
        let exercise = match self.topic {
            Topic::Technique(technique) if !self.has_bank() => {
                self.without_bank(technique, &mut random, limits)
            }
            Topic::Technique(technique) => self.with_bank(technique, index, &mut random, limits),
            Topic::Level(level) => tries(MOST_TRIES_FOR_A_LEVEL, limits)
                .find_map(|_| self.of_level(level, &mut random, limits)),
        };
        limits.cancel.check()?;
        let exercise = exercise.ok_or_else(|| Error::new(ErrorCode::BadRequest, self.excuse()))?;
        Ok(if self.from_start { exercise } else { exercise.skipped_ahead() })
    }

    /// Refuses at once what no number of tries would find.
    pub(super) fn check(&self) -> Result<(), Error> {
        let (variant, levels) = (self.variant.name(), self.variant.levels());
        let refusal = match self.topic {
            Topic::Technique(Technique::Search) => message!("practice.not-a-technique"),
            Topic::Technique(technique) if !self.variant.allows(technique) => {
                message!("practice.not-in-variant", name = technique.name(), variant)
            }
            Topic::Level(level) if !levels.contains(&level) => {
                let levels: Vec<_> = levels.iter().map(|level| level.name()).collect();
                message!("practice.no-such-level", level = level.name(), variant, levels)
            }
            _ => return Ok(()),
        };
        Err(Error::bad_request(refusal))
    }

    fn has_bank(&self) -> bool {
        matches!(self.topic, Topic::Technique(one) if self.variant == Self::on(one).variant)
    }

    /// The exercise in one random puzzle, if it is of the level or can be made so.
    fn of_level(&self, level: Level, random: &mut Random, limits: &Limits) -> Option<Exercise> {
        let mut puzzle = self.puzzle(level, random);
        if puzzle.rules().has_sums() && matches!(level, Level::Expert | Level::Master) {
            puzzle =
                splitting::eased(&puzzle, level, cage_symmetry(self.symmetry), random, limits)?;
        }
        Exercise::of_level(&puzzle, level, limits)
    }

    /// The first exercise that is fit or, failing that, any.
    fn without_bank(
        &self,
        technique: Technique,
        random: &mut Random,
        limits: &Limits,
    ) -> Option<Exercise> {
        let mut second_best = None;
        for _ in tries(MOST_TRIES_WITHOUT_A_BANK, limits) {
            let puzzle = self.puzzle(technique.level(), random);
            match Exercise::of_technique(&puzzle, technique, limits) {
                Some(exercise) if self.is_fit(&exercise) => return Some(exercise),
                exercise => second_best = second_best.or(exercise),
            }
        }
        second_best
    }

    fn with_bank(
        &self,
        technique: Technique,
        index: usize,
        random: &mut Random,
        limits: &Limits,
    ) -> Option<Exercise> {
        let is_new = index < technique.cases("puzzle").count();
        let found = match Supply::of(technique) {
            Supply::BankFirst { .. } if is_new && self.symmetry == Symmetry::None => {
                self.banked(technique, index, random, limits).find(|one| self.is_fit(one))
            }
            Supply::Fresh { tries: most } | Supply::BankFirst { tries: most } => {
                tries(most, limits).find_map(|_| self.fresh(technique, random, limits))
            }
            Supply::Bank => None,
        };
        found.or_else(|| self.banked(technique, index, random, limits).next())
    }

    /// The exercise in one random puzzle, if it has one that is fit.
    fn fresh(
        &self,
        technique: Technique,
        random: &mut Random,
        limits: &Limits,
    ) -> Option<Exercise> {
        let mut puzzle = self.puzzle(technique.level(), random);
        // More givens would spoil a symmetry, and a killer has none.
        let is_plain = self.variant == Variant::CLASSIC && self.symmetry == Symmetry::None;
        if is_plain && !technique.is_single() {
            puzzle = eased(&puzzle, technique, random, limits)?;
        } else if !self.takes_harder_puzzles()
            && !Exercise::seems_hardest(&puzzle, technique, limits)
        {
            return None;
        }
        Exercise::of_technique(&puzzle, technique, limits).filter(|one| self.is_fit(one))
    }

    /// Hardly any killer needs its easiest technique alone. So under other rules, a position will do
    /// even if the rest of its puzzle is harder.
    fn takes_harder_puzzles(&self) -> bool {
        !self.from_start && self.variant != Variant::CLASSIC
    }

    fn is_fit(&self, exercise: &Exercise) -> bool {
        !exercise.needs_harder || self.takes_harder_puzzles()
    }

    /// Takes the bank's puzzles in turn, so that a short series repeats none. One that no longer
    /// needs the technique gives way to the next.
    fn banked(
        &self,
        technique: Technique,
        index: usize,
        random: &mut Random,
        limits: &Limits,
    ) -> impl Iterator<Item = Exercise> {
        let bank: Vec<&str> = technique.cases("puzzle").collect();
        let first = Random::new(self.seed).below(bank.len()) + index % bank.len().max(1);
        tries(bank.len() * MOST_DISGUISES, limits).filter_map(move |attempt| {
            let mut puzzle = case_line::read(bank[(first + attempt / MOST_DISGUISES) % bank.len()]);
            // A disguise would scatter cages and regions, and change sums.
            if puzzle.rules().is_classic() {
                puzzle = Disguise::random(random).position(&puzzle);
            }
            let mut exercise = Exercise::of_technique(&puzzle, technique, limits)?;
            exercise.is_from_bank = true;
            Some(exercise)
        })
    }

    fn puzzle(&self, level: Level, random: &mut Random) -> Position {
        self.variant.puzzle(level, self.symmetry, random)
    }

    fn excuse(&self) -> Message {
        match self.topic {
            Topic::Technique(technique) if !self.has_bank() => message!(
                "practice.too-rare",
                name = technique.name(),
                variant = self.variant.name(),
                tries = MOST_TRIES_WITHOUT_A_BANK
            ),
            Topic::Technique(technique) => {
                message!("practice.never-forced", name = technique.name(), id = technique.id())
            }
            Topic::Level(level) => message!(
                "practice.level-not-found",
                level = level.name(),
                tries = MOST_TRIES_FOR_A_LEVEL
            ),
        }
    }
}

fn tries(count: usize, limits: &Limits) -> impl Iterator<Item = usize> {
    (0..count).take_while(|_| !limits.cancel.is_requested())
}

//! What one pupil has done, and how each event changes it.

use serde::{Deserialize, Serialize};
use whydoku_core::choice::choice;
use whydoku_techniques::Technique;

use super::schedule::Schedule;
use super::{Date, Stage, TRACKS, UNITS, Unit};

choice! {
    /// Something that a pupil did about a technique.
    pub enum Event {
        /// Read about the idea that its unit begins with.
        ReadIdea = "read-idea",
        /// Read its lesson.
        Read = "read",
        /// Pointed out its pattern.
        Spotted = "spotted",
        /// Solved an exercise unaided.
        Solved = "solved",
        /// Failed or skipped an exercise, or had help with it.
        Missed = "missed",
        /// Solved its unit's whole puzzle.
        Finished = "finished",
        /// Used it unaided in a game.
        Used = "used",
        /// Went wrong in a game, where it was the way on.
        Slipped = "slipped",
        /// Needed a hint at it in a game.
        Hinted = "hinted",
        /// Solved its question in placement.
        Passed = "passed",
        /// Did not solve its question in placement.
        Failed = "failed",
    }
}

/// All that the course knows of a pupil. Keep it as it is; it does not grow with time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Each technique that the pupil has met.
    standings: Vec<Standing>,
    /// During placement: the units that it has yet to decide.
    undecided: Vec<Technique>,
}

/// What a pupil has done about one technique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Standing {
    technique: Technique,
    /// Until it is learned: each stage, once for each time that it has been done.
    done: Vec<Stage>,
    /// Once it is learned: when it comes back.
    #[serde(skip_serializing_if = "Option::is_none")]
    schedule: Option<Schedule>,
}

impl Progress {
    /// Takes note of an event. Events must come in the order in which they happened.
    pub fn record(&mut self, technique: Technique, event: Event, date: Date) {
        let technique = technique.named();
        match (event, self.schedule(technique)) {
            _ if technique == Technique::Search => {}
            (Event::Passed | Event::Failed, _) => self.place(technique, event, date),
            (Event::Solved | Event::Used, Some(schedule)) => {
                self.reschedule(technique, schedule.after_success(date))
            }
            (Event::Slipped | Event::Hinted, Some(schedule)) => {
                self.reschedule(technique, schedule.after_trouble_in_game(date))
            }
            (Event::Missed, Some(_)) => self.reschedule(technique, Schedule::fresh(date)),
            (Event::ReadIdea, _) => self.advance(technique, Stage::Idea, date),
            (Event::Read, _) => self.advance(technique, Stage::Lesson, date),
            (Event::Spotted, _) => self.advance(technique, Stage::Spot, date),
            (Event::Solved, None) => self.advance(technique, Stage::Drill, date),
            (Event::Finished, _) => self.advance(technique, Stage::Puzzle, date),
            (Event::Missed | Event::Used | Event::Slipped | Event::Hinted, None) => {}
        }
    }

    /// Takes in what the same pupil has done elsewhere. Nothing is taken away, and a stage counts as
    /// often as on either side, so merging the same progress again changes nothing.
    pub fn merge(&mut self, other: &Self, today: Date) {
        if *self == Self::default() {
            self.undecided.clone_from(&other.undecided);
        }
        for &Standing { technique, schedule, .. } in &other.standings {
            if let Some(theirs) = schedule {
                let newer = self.schedule(technique).map_or(theirs, |own| own.or_newer(theirs));
                self.reschedule(technique, newer);
                self.undecided.retain(|&one| one != technique);
            }
            for &stage in Stage::ALL {
                for _ in self.times_done(technique, stage)..other.times_done(technique, stage) {
                    self.advance(technique, stage, today);
                }
            }
        }
    }

    /// When a technique is next to be practised. None, until it has been learned.
    pub fn due(&self, technique: Technique) -> Option<Date> {
        self.schedule(technique).map(|schedule| schedule.due)
    }

    /// How often a stage has been done, up to the [times](Stage::times) that are asked for.
    pub fn times_done(&self, technique: Technique, stage: Stage) -> u8 {
        match self.standing(technique) {
            None => 0,
            Some(Standing { schedule: Some(_), .. }) => stage.times(),
            Some(Standing { done, .. }) => {
                done.iter().filter(|&&one| one == stage).take(stage.times().into()).count() as u8
            }
        }
    }

    /// The first thing still to do to learn a technique. Outside the course, drills are enough.
    pub fn next_stage(&self, technique: Technique) -> Option<Stage> {
        let is_left = |stage: &Stage| self.times_done(technique, *stage) < stage.times();
        match Unit::on(technique) {
            Some(unit) => unit.stages().find(is_left),
            None => Some(Stage::Drill).filter(is_left),
        }
    }

    pub(super) fn is_placing(&self) -> bool {
        !self.undecided.is_empty()
    }

    /// The units that placement may ask about, in order.
    pub(super) fn unplaced(&self) -> Vec<Technique> {
        let is_open = |technique: &Technique| {
            self.due(*technique).is_none()
                && (!self.is_placing() || self.undecided.contains(technique))
        };
        UNITS.iter().map(|unit| unit.technique).filter(is_open).collect()
    }

    /// Whoever knows a unit is taken to know those before it. Practice will tell if they do not.
    fn place(&mut self, asked: Technique, event: Event, date: Date) {
        // A track says nothing of the classic units, nor of a placement among them.
        if let Some(track) =
            TRACKS.iter().find(|track| track.iter().any(|unit| unit.technique == asked))
        {
            for technique in track.iter().map(|unit| unit.technique) {
                if event == Event::Passed && technique <= asked && self.due(technique).is_none() {
                    self.reschedule(technique, Schedule::familiar(date));
                }
            }
            return;
        }
        let (up_to, beyond): (Vec<_>, Vec<_>) =
            self.unplaced().into_iter().partition(|&technique| technique <= asked);
        self.undecided = if event == Event::Passed {
            up_to.into_iter().for_each(|known| self.reschedule(known, Schedule::familiar(date)));
            beyond
        } else {
            up_to.into_iter().filter(|&technique| technique != asked).collect()
        };
    }

    fn advance(&mut self, technique: Technique, stage: Stage, date: Date) {
        if self.times_done(technique, stage) == stage.times() {
            return;
        }
        self.standing_mut(technique).done.push(stage);
        if self.next_stage(technique).is_none() {
            self.reschedule(technique, Schedule::fresh(date));
            // A placement that was left half done is out of date.
            self.undecided.clear();
        }
    }

    fn schedule(&self, technique: Technique) -> Option<Schedule> {
        self.standing(technique)?.schedule
    }

    fn reschedule(&mut self, technique: Technique, schedule: Schedule) {
        *self.standing_mut(technique) =
            Standing { technique, done: Vec::new(), schedule: Some(schedule) };
    }

    fn standing(&self, technique: Technique) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.technique == technique)
    }

    fn standing_mut(&mut self, technique: Technique) -> &mut Standing {
        let found = self.standings.iter().position(|standing| standing.technique == technique);
        let index = found.unwrap_or_else(|| {
            self.standings.push(Standing { technique, done: Vec::new(), schedule: None });
            self.standings.len() - 1
        });
        &mut self.standings[index]
    }
}

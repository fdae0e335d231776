//! When a learned technique comes back for practice.

use serde::{Deserialize, Serialize};

use super::Date;

/// In days. They are a judgement, and have not been fitted to any pupils.
const INTERVALS: [u16; 7] = [1, 3, 7, 14, 30, 60, 120];

/// When a technique is next practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Schedule {
    /// The first day on which it is asked for.
    pub due: Date,
    /// The days that it has earned between practices.
    interval: u16,
}

impl Schedule {
    /// For a technique whose unit has just been finished.
    pub(super) fn fresh(today: Date) -> Self {
        Self::every(INTERVALS[0], today)
    }

    /// For one that the pupil knew before the course.
    pub(super) fn familiar(today: Date) -> Self {
        Self::every(INTERVALS[2], today)
    }

    fn every(interval: u16, today: Date) -> Self {
        Self { due: today.after(interval), interval }
    }

    /// Success begins a wait only once the last is over. So where two overlap, trouble has cut one short.
    pub(super) fn or_newer(self, other: Self) -> Self {
        let (sooner, later) = if other.due < self.due { (other, self) } else { (self, other) };
        if sooner.due.after(later.interval) <= later.due { later } else { sooner }
    }

    /// Success before the day says little about the longer wait, so it earns nothing.
    pub(super) fn after_success(self, today: Date) -> Self {
        let longer = INTERVALS.into_iter().find(|&interval| interval > self.interval);
        let interval = longer.unwrap_or(INTERVALS[INTERVALS.len() - 1]);
        if today < self.due { self } else { Self::every(interval, today) }
    }

    /// A game asks for everything at once, so trouble there costs less than a failed exercise.
    pub(super) fn after_trouble_in_game(self, today: Date) -> Self {
        let tomorrow = today.after(1);
        if self.due <= tomorrow {
            return self;
        }
        let shorter = INTERVALS.into_iter().rev().filter(|&one| one < self.interval).nth(1);
        Self { due: tomorrow, interval: shorter.unwrap_or(INTERVALS[0]) }
    }
}

//! A plan in words and in JSON.

use serde::Serialize;
use whydoku_core::step::{Message, key, message};
use whydoku_core::wording::{Sentence, Voice};
use whydoku_techniques::Technique;
use whydoku_techniques::solver::Ladder;

use super::{Chapter, Date, Plan, Progress, Question, Stage, TRACKS, Task, UNITS, Unit, plan};
use crate::learn::Idea;
use crate::render::{Detail, Page};

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct PlanBody {
    /// What to do today, the most pressing first.
    tasks: Vec<SetTask>,
    /// The first unfinished unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Technique>,
    /// The course so far, and any lesson that has been read. Pass it as `techniques`.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Technique>"))]
    known: Ladder,
    /// The techniques to practise today, the longest overdue first.
    due: Vec<Technique>,
    /// A round of exercises to set without naming them.
    mixed: Vec<Technique>,
    /// What placement would ask next.
    #[serde(skip_serializing_if = "Option::is_none")]
    placement: Option<Question>,
    /// The course, in order.
    units: Vec<UnitState>,
    /// Tracks for other rules, which may be taken at any time.
    tracks: Vec<TrackState>,
    /// The progress with the request's events in it, to be kept and sent next time.
    progress: Progress,
}

/// Something to do today, with words for the pupil.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SetTask {
    kind: Task,
    #[serde(flatten)]
    sentence: Sentence,
}

/// A track, and how far the pupil has come in it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TrackState {
    /// Its first unfinished unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Technique>,
    units: Vec<UnitState>,
}

/// A unit, and how far the pupil has come in it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct UnitState {
    technique: Technique,
    /// The technique's display name.
    name: &'static str,
    chapter: Chapter,
    /// The chapter's display name.
    chapter_name: String,
    /// An idea to read about first.
    #[serde(skip_serializing_if = "Option::is_none")]
    idea: Option<Idea>,
    stages: Vec<StageState>,
    /// The stage that comes next. A learned unit has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<Stage>,
    /// When a learned unit comes back for practice.
    #[serde(skip_serializing_if = "Option::is_none")]
    due: Option<Date>,
}

/// A stage, which is over when it has been `done` so many `times`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct StageState {
    stage: Stage,
    done: u8,
    times: u8,
}

impl Plan {
    /// Each of today's tasks, in words for the pupil. Practice does not name its techniques.
    pub fn sentences(&self, voice: Voice) -> Vec<Sentence> {
        self.tasks.iter().map(|&task| voice.sentence(self.message(task))).collect()
    }

    fn message(&self, task: Task) -> Message {
        match (task, self.next, self.placement) {
            (Task::Practice, ..) => message!("course.practice", count = self.due.len()),
            (Task::Unit, Some((technique, stage)), _) => stage.message(technique),
            (Task::Placement, _, Some(Question { left, begun, .. })) => {
                message!(
                    if begun { key!("course.placement-begun") } else { key!("course.placement") },
                    count = left
                )
            }
            _ => message!("course.play"),
        }
    }
}

impl Stage {
    fn message(self, technique: Technique) -> Message {
        message!(
            match self {
                Self::Idea if technique == UNITS[0].technique =>
                    return message!(key!("course.rules")),
                Self::Idea => key!("course.idea"),
                Self::Lesson => key!("course.lesson"),
                Self::Spot => key!("course.spot"),
                Self::Drill => key!("course.drill"),
                Self::Puzzle => key!("course.puzzle"),
            },
            name = technique.name()
        )
    }
}

impl Chapter {
    fn name(self) -> Message {
        match self {
            Self::Singles => message!("course.chapter.singles"),
            Self::Candidates => message!("course.chapter.candidates"),
            Self::Patterns => message!("course.chapter.patterns"),
            Self::Chains => message!("course.chapter.chains"),
            Self::Killer => message!("course.chapter.killer"),
            Self::OtherHouses => message!("course.chapter.other-houses"),
        }
    }
}

/// A day's plan, with the whole course as the pupil stands in it.
pub(crate) struct Report {
    progress: Progress,
    plan: Plan,
}

impl Report {
    pub(crate) fn new(progress: Progress, today: Date) -> Self {
        Self { plan: plan(&progress, today), progress }
    }

    pub(crate) fn body(self, detail: Detail) -> PlanBody {
        let set =
            |&kind: &Task| SetTask { kind, sentence: detail.sentence(self.plan.message(kind)) };
        PlanBody {
            tasks: self.plan.tasks.iter().map(set).collect(),
            units: UNITS.iter().map(|&unit| self.state(unit, detail.voice)).collect(),
            tracks: TRACKS.iter().map(|units| self.track(units, detail.voice)).collect(),
            next: self.plan.next.map(|(technique, _)| technique),
            known: self.plan.known,
            due: self.plan.due,
            mixed: self.plan.mixed,
            placement: self.plan.placement,
            progress: self.progress,
        }
    }

    fn track(&self, units: &[Unit], voice: Voice) -> TrackState {
        let units: Vec<UnitState> = units.iter().map(|&unit| self.state(unit, voice)).collect();
        let next = units.iter().find(|unit| unit.stage.is_some()).map(|unit| unit.technique);
        TrackState { next, units }
    }

    fn state(&self, unit: Unit, voice: Voice) -> UnitState {
        let Unit { chapter, technique, idea } = unit;
        let state = |stage: Stage| {
            let done = self.progress.times_done(technique, stage);
            StageState { stage, done, times: stage.times() }
        };
        UnitState {
            technique,
            name: technique.display_name(voice),
            chapter,
            chapter_name: voice.say(&chapter.name()),
            idea,
            stages: unit.stages().map(state).collect(),
            stage: self.progress.next_stage(technique),
            due: self.progress.due(technique),
        }
    }

    pub(crate) fn write(&self, page: &mut Page) {
        page.heading(&message!("course.today"));
        self.plan.tasks.iter().for_each(|&task| page.aside(&self.plan.message(task)));
        let chapters = UNITS.chunk_by(|one, other| one.chapter == other.chapter);
        for units in chapters.chain(TRACKS.iter().copied()) {
            page.blank_line();
            page.heading(&units[0].chapter.name());
            for &Unit { technique, .. } in units {
                let (name, id) = (technique.name(), technique.id());
                let line = match self.progress.due(technique) {
                    Some(due) => message!("course.unit-learned", date = due.to_string(), name, id),
                    None => message!("course.unit", name, id),
                };
                page.aside(&line);
            }
        }
    }
}

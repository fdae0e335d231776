//! Simulated pupils follow the plan, day by day. They show what it does, not that it teaches.

use whydoku::course::*;
use whydoku_core::grid::Random;
use whydoku_techniques::Technique::{self, *};
use whydoku_techniques::solver::Ladder;

fn day(number: u16) -> Date {
    Date::new(2027, 12, 1).unwrap().after(number)
}

fn techniques() -> impl Iterator<Item = Technique> {
    UNITS.iter().map(|unit| unit.technique)
}

struct Pupil {
    progress: Progress,
    random: Random,
    /// In percent, of solving an exercise.
    chance: fn(Technique) -> usize,
    /// The days on which each technique came up because it was due.
    practised: Vec<(Technique, u16)>,
}

impl Pupil {
    fn new(chance: fn(Technique) -> usize) -> Self {
        Self { progress: Progress::default(), random: Random::new(1), chance, practised: vec![] }
    }

    fn attempt(&mut self, technique: Technique) -> Event {
        let is_solved = self.random.below(100) < (self.chance)(technique);
        if is_solved { Event::Solved } else { Event::Missed }
    }

    /// Each day, one round of practice if any is set, and five steps of the course.
    fn study(&mut self, days: impl Iterator<Item = u16>) {
        for number in days {
            let today = day(number);
            let Plan { tasks, due, mixed, known, .. } = plan(&self.progress, today);
            for technique in mixed.into_iter().filter(|_| tasks.contains(&Task::Practice)) {
                assert!(known.techniques().contains(&technique));
                self.practised.extend(due.contains(&technique).then_some((technique, number)));
                let event = self.attempt(technique);
                self.progress.record(technique, event, today);
            }
            (0..5).for_each(|_| self.take_a_step(today));
        }
    }

    fn take_a_step(&mut self, today: Date) {
        let Plan { next: Some((technique, stage)), known, .. } = plan(&self.progress, today) else {
            return;
        };
        if stage > Stage::Lesson {
            let taught: Ladder = techniques().filter(|&one| one <= technique).collect();
            assert_eq!(known, taught);
        }
        let event = match stage {
            Stage::Idea => Event::ReadIdea,
            Stage::Lesson => Event::Read,
            Stage::Spot => Event::Spotted,
            Stage::Drill => self.attempt(technique),
            _ => Event::Finished,
        };
        self.progress.record(technique, event, today);
    }

    fn days_of(&self, technique: Technique) -> Vec<u16> {
        self.practised.iter().filter(|(one, _)| *one == technique).map(|&(_, day)| day).collect()
    }
}

#[test]
fn the_units_go_from_the_easiest_up() {
    assert!(techniques().is_sorted());
    assert!(UNITS.iter().map(|unit| unit.chapter).is_sorted());
}

#[test]
fn a_sure_pupil_finishes_and_practises_at_growing_intervals() {
    let mut pupil = Pupil::new(|_| 100);
    pupil.study(0..400);
    let days = pupil.days_of(FullHouse);
    let gaps: Vec<u16> = days.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(gaps, [3, 7, 14, 30, 60, 120, 120]);
    assert!(techniques().all(|technique| pupil.days_of(technique).len() == 8));
    assert_eq!(plan(&pupil.progress, day(399)).tasks, [Task::Play]);
}

#[test]
fn a_weak_technique_comes_back_most() {
    let mut pupil = Pupil::new(|technique| if technique == HiddenPair { 30 } else { 95 });
    pupil.study(0..150);
    let most = techniques().max_by_key(|&technique| pupil.days_of(technique).len());
    assert_eq!(most, Some(HiddenPair));
    assert_eq!(plan(&pupil.progress, day(150)).next, None);
}

#[test]
fn a_pupil_who_cannot_do_the_drills_is_not_moved_on() {
    let mut pupil = Pupil::new(|technique| if technique < XWing { 100 } else { 0 });
    pupil.study(0..60);
    assert_eq!(plan(&pupil.progress, day(60)).next, Some((XWing, Stage::Drill)));
}

#[test]
fn after_a_long_absence_everything_comes_up_in_short_rounds() {
    let mut pupil = Pupil::new(|_| 100);
    pupil.study(0..60);
    let back = plan(&pupil.progress, day(500));
    assert_eq!((back.due.len(), back.mixed.len()), (UNITS.len(), 6));
    pupil.study(500..504);
    assert_eq!(plan(&pupil.progress, day(503)).due, []);
}

#[test]
fn placement_finds_each_pupils_first_unknown_unit_in_five_questions() {
    for first_unknown in techniques().map(Some).chain([None]) {
        let (mut progress, mut asked) = (Progress::default(), 0);
        while let Some(question) = plan(&progress, day(0)).placement {
            if asked > 0 && !question.begun {
                break;
            }
            assert!(asked + question.left <= 5);
            let knows = first_unknown.is_none_or(|unknown| question.technique < unknown);
            let event = if knows { Event::Passed } else { Event::Failed };
            progress.record(question.technique, event, day(0));
            asked += 1;
        }
        assert_eq!(plan(&progress, day(0)).next.map(|(technique, _)| technique), first_unknown);
    }
}

#[test]
fn trouble_in_a_game_brings_a_technique_back_tomorrow_and_counts_once() {
    for trouble in [Event::Slipped, Event::Hinted] {
        let mut progress = Progress::default();
        progress.record(Claiming, Event::Passed, day(0));
        for number in [7, 21] {
            progress.record(Claiming, Event::Used, day(number));
        }
        assert_eq!(progress.due(Claiming), Some(day(51)));
        (0..3).for_each(|_| progress.record(Claiming, trouble, day(25)));
        assert_eq!(progress.due(Claiming), Some(day(26)));
        progress.record(Claiming, Event::Solved, day(26));
        assert_eq!(progress.due(Claiming), Some(day(40)));
    }
}

#[test]
fn a_pupil_who_begins_further_on_is_credited_with_the_units_before() {
    let mut progress = Progress::default();
    progress.record(Claiming, Event::Read, day(0));
    assert_eq!(plan(&progress, day(0)).known.techniques(), [FullHouse, Claiming]);
    progress.record(Claiming, Event::Spotted, day(0));
    let classic = Ladder::basic();
    assert_eq!(plan(&progress, day(0)).known, classic);
}

#[test]
fn passing_a_unit_of_a_track_counts_for_that_track_alone() {
    let mut progress = Progress::default();
    progress.record(KillerSubset, Event::Failed, day(0));
    assert_eq!(progress, Progress::default());
    progress.record(CagePointing, Event::Passed, day(0));
    let learned = Technique::ALL.iter().copied().filter(|&one| progress.due(one).is_some());
    assert_eq!(Vec::from_iter(learned), [CageCombination, InniesOuties, CagePointing]);
    let plan = plan(&progress, day(0));
    assert!(plan.tasks.contains(&Task::Placement) && !plan.placement.unwrap().begun);

    let request = serde_json::json!({"progress": progress, "today": day(0)});
    let reply = crate::support::reply_to("course", request);
    let known = reply["known"].as_array().unwrap();
    assert_eq!(known.iter().filter(|&id| id == "cage-combination").count(), 1);
}

#[test]
fn cramming_earns_no_longer_interval() {
    let mut progress = Progress::default();
    (0..20).for_each(|_| progress.record(Jellyfish, Event::Solved, day(0)));
    assert_eq!(progress.due(Jellyfish), Some(day(1)));
}

#[test]
fn whatever_happens_progress_is_stored_whole_and_there_is_something_to_do() {
    let (mut progress, mut random) = (Progress::default(), Random::new(2));
    for number in 0..600 {
        let technique = Technique::ALL[random.below(Technique::ALL.len())];
        progress.record(technique, Event::ALL[random.below(Event::ALL.len())], day(number / 5));
        let stored = serde_json::to_string(&progress).unwrap();
        assert_eq!(serde_json::from_str::<Progress>(&stored).unwrap(), progress);
        let Plan { tasks, known, .. } = plan(&progress, day(number / 5));
        assert!(!tasks.is_empty() && !known.techniques().contains(&Search));
    }
}

#[test]
fn dates_follow_the_calendar() {
    let after = |date: &str, days| date.parse::<Date>().unwrap().after(days).to_string();
    assert_eq!(after("2028-02-28", 1), "2028-02-29");
    assert_eq!(after("2100-02-28", 1), "2100-03-01");
    assert_eq!(after("2026-12-25", 120), "2027-04-24");
    assert_eq!(after("9999-12-30", 7), "9999-12-31");
    for text in ["2026-02-29", "2026-13-01", "26-03-02", "2026-03-00", "2026-03", ""] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn each_units_puzzle_needs_it_and_nothing_later() {
    for technique in techniques() {
        let position = puzzle(technique, 1).unwrap();
        let taught: Ladder = techniques().filter(|&one| one <= technique).collect();
        let mut options = whydoku::ExplainOptions::default();
        options.ladder = taught;
        let explanation = whydoku::explain(&position, &options).unwrap();
        let steps = explanation.steps(Default::default());
        assert_eq!(steps.iter().map(|step| step.technique()).max(), Some(technique));
    }
    assert!(puzzle(Exocet, 1).is_err());
}

#[test]
fn each_tracks_puzzle_has_its_rules_and_needs_its_unit_and_nothing_later() {
    for &unit in TRACKS.iter().copied().flatten() {
        let position = puzzle(unit.technique, 1).unwrap();
        assert!(!position.rules().is_classic());
        let mut options = whydoku::ExplainOptions::default();
        options.ladder = Ladder::default().only(|one| unit.taught().any(|own| own == one.named()));
        let explanation = whydoku::explain(&position, &options).unwrap();
        let steps = explanation.steps(Default::default());
        let hardest = steps.iter().map(|step| step.technique().named()).max();
        assert_eq!(hardest, Some(unit.technique));
    }
}

#[test]
fn a_track_credits_the_units_that_it_rests_on_and_leaves_the_course_where_it_was() {
    let mut progress = Progress::default();
    for event in [Event::Read, Event::Spotted, Event::Spotted, Event::Finished] {
        progress.record(InniesOuties, event, day(0));
    }
    (0..3).for_each(|_| progress.record(InniesOuties, Event::Solved, day(0)));
    let Plan { known, next, due, .. } = plan(&progress, day(1));
    let knows = |technique| known.techniques().contains(&technique);
    assert!(knows(HiddenSingle) && knows(CageCombination) && !knows(CagePointing));
    assert_eq!((next, due), (Some((FullHouse, Stage::Idea)), vec![InniesOuties]));
}

#[test]
fn merging_takes_nothing_away_and_a_repeat_changes_nothing() {
    let mut random = Random::new(1);
    let mut pupil = || {
        let mut progress = Progress::default();
        for number in 0..random.below(120) {
            let (technique, event) =
                (UNITS[random.below(8)].technique, Event::ALL[random.below(11)]);
            // Passing is made rare, since it learns many units at once.
            if event != Event::Passed || random.below(8) == 0 {
                progress.record(technique, event, day(number as u16));
            }
        }
        progress
    };
    for _ in 0..200 {
        let (own, other) = (pupil(), pupil());
        let mut merged = own.clone();
        merged.merge(&other, day(120));
        for unit in UNITS {
            for stage in unit.stages() {
                let done = |progress: &Progress| progress.times_done(unit.technique, stage);
                assert_eq!(done(&merged), done(&own).max(done(&other)));
            }
            let is_learned = merged.next_stage(unit.technique).is_none();
            assert_eq!(merged.due(unit.technique).is_some(), is_learned);
        }
        let mut again = merged.clone();
        again.merge(&other, day(121));
        again.merge(&own, day(121));
        assert_eq!(again, merged);
    }
}

#[test]
fn merging_keeps_the_later_practice() {
    let mut before = Progress::default();
    before.record(Technique::FullHouse, Event::Passed, day(0));
    for (event, due) in [(Event::Missed, 8), (Event::Solved, 21)] {
        let mut after = before.clone();
        after.record(Technique::FullHouse, event, day(7));
        for (mut own, other) in [(before.clone(), &after), (after.clone(), &before)] {
            own.merge(other, day(7));
            assert_eq!(own.due(Technique::FullHouse), Some(day(due)));
        }
    }
}

#[test]
fn an_old_backup_does_not_put_off_practice_that_a_hint_brought_forward() {
    let mut backup = Progress::default();
    backup.record(CrossScan, Event::Passed, day(0));
    [7, 21].into_iter().for_each(|when| backup.record(CrossScan, Event::Solved, day(when)));
    let mut own = backup.clone();
    own.record(CrossScan, Event::Hinted, day(22));
    own.merge(&backup, day(22));
    assert_eq!(own.due(CrossScan), Some(day(23)));
}

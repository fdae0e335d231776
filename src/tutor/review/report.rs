//! A review in words and in JSON.

use std::collections::HashSet;

use serde::Serialize;
use whydoku_core::grid::Position;
use whydoku_core::step::{Message, key, message};
use whydoku_core::wording::{Sentence, Voice};
use whydoku_techniques::Technique;

use super::{EasierMove, GameReview, Play, PlayVerdict, Retry, Shown, Turn};
use crate::render::{About, Detail, Page, Warning, to_json};
use crate::tutor::reach::Effort;
use crate::tutor::{Move, Reach};

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct ReviewBody {
    /// Each move, judged on the position as it then was.
    moves: Vec<ReviewedMove>,
    /// Whether the moves end in a solution.
    solved: bool,
    /// The number of the first wrong move.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_mistake: Option<usize>,
    /// The techniques that the pupil's unaided moves show, from the easiest up.
    shown: Vec<Shown>,
    /// Up to three techniques to practise, the most missed first.
    practice: Vec<Technique>,
    /// For each of those, a position from this game.
    retries: Vec<Retry>,
    /// Whether the budget of work ran out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    budget_spent: bool,
    #[serde(flatten)]
    summary: Sentence,
    #[serde(flatten)]
    warning: Warning,
}

/// One move of a reviewed game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ReviewedMove {
    /// Its place in the game, counted from 1.
    number: usize,
    #[serde(rename = "move")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    play: Play,
    verdict: PlayVerdict,
    /// Whether it followed a hint.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
    #[serde(flatten)]
    effort: Effort,
    /// An easier move that was there instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    easier: Option<EasierMove>,
    #[serde(flatten)]
    comment: Sentence,
    /// With the option `boards`: the position before it, with any mistakes set aside.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
}

impl Turn {
    /// The move and its verdict, in words for the pupil.
    pub fn comment(&self, voice: Voice) -> Sentence {
        voice.sentence(self.message())
    }

    fn message(&self) -> Message {
        let name: Vec<Message> = self.technique().into_iter().map(Technique::name).collect();
        let count = self.length().unwrap_or_default();
        let Some(made) = self.play.made() else {
            return message!("review.erased", cell = self.play.cell());
        };
        let verdict = match (self.verdict, self.reach()) {
            (PlayVerdict::Tutor, _) => message!("review.tutor"),
            (PlayVerdict::Wrong, _) if self.is_helped() => message!("review.tutor-wrong"),
            (PlayVerdict::Wrong, _) => message!("review.wrong"),
            _ if self.is_choice => message!("review.choice"),
            _ if self.is_helped() => message!("review.hinted"),
            _ if self.beyond().is_some() => message!("review.beyond", name),
            (_, None) => message!("review.guess"),
            (_, Some(Reach::Glance)) => message!("review.glance"),
            (_, Some(Reach::OneStep)) => message!("review.one-step", name, count),
            (_, Some(Reach::Several)) => message!("review.several", name, count),
            (_, Some(Reach::Leap)) => message!("review.leap", name, count),
        };
        let comment = message!("review.move", "move" = shorthand(made), verdict);
        let Some(EasierMove { made, technique, length }) = self.easier() else { return comment };
        let easier = message!(
            if length == 1 { key!("review.easier") } else { key!("review.easier-route") },
            "move" = shorthand(made),
            name = technique.name(),
            count = length
        );
        Message::sentences(vec![comment, easier])
    }
}

/// The clauses whose counts are not zero.
fn counted(clauses: [(usize, Message); 3]) -> Vec<Message> {
    clauses.into_iter().filter(|&(count, _)| count > 0).map(|(_, clause)| clause).collect()
}

fn shorthand(made: Move) -> Message {
    message!(
        if matches!(made, Move::Place(_)) { key!("review.place") } else { key!("review.strike") },
        cell = made.candidate().cell,
        digit = made.candidate().digit
    )
}

impl GameReview {
    /// How the game went, and what to practise.
    pub fn summary(&self, voice: Voice) -> Sentence {
        voice.sentence(Message::sentences(self.findings()))
    }

    /// What `whydoku review` writes.
    pub fn to_text(&self, voice: Voice) -> String {
        Page::plain(voice, |page| self.write(page))
    }

    /// What `whydoku review --format json` writes, without the line break.
    pub fn to_json(&self, voice: Voice) -> String {
        to_json(self.body(voice.into()))
    }

    pub(crate) fn body(&self, detail: Detail) -> About<'_, ReviewBody> {
        let reviewed = |(number, turn): (usize, &Turn)| ReviewedMove {
            number,
            play: turn.play.made().map_or(turn.play, Play::Move),
            hinted: matches!(turn.play, Play::Hinted(_)),
            verdict: turn.verdict,
            effort: turn.effort,
            easier: turn.easier(),
            comment: detail.sentence(turn.message()),
            position: detail.boards.then(|| turn.position()),
        };
        let retries = self.retries();
        let body = ReviewBody {
            moves: (1..).zip(&self.turns).map(reviewed).collect(),
            solved: self.is_solved,
            first_mistake: self.first_mistake(),
            shown: self.shown(),
            practice: retries.iter().map(|retry| retry.technique).collect(),
            retries,
            budget_spent: self.budget_spent_at.is_some(),
            summary: detail.trimmed(self.summary(detail.voice)),
            warning: Warning::of(self.warning(), detail),
        };
        About { position: &self.start, body }
    }

    pub(crate) fn write(&self, page: &mut Page) {
        page.out.extend(self.warning().map(|warning| warning.message(page.voice) + "\n"));
        for (number, turn) in (1..).zip(&self.turns) {
            page.number(number);
            page.line(&turn.message());
        }
        if !self.turns.is_empty() {
            page.blank_line();
        }
        self.findings().iter().for_each(|finding| page.line(finding));
        for Retry { technique, number, position } in self.retries() {
            page.blank_line();
            page.heading(&message!("review.retry", name = technique.name(), number));
            page.board(&position.board());
        }
    }

    fn count(&self, is_counted: impl Fn(&Turn) -> bool) -> usize {
        self.turns.iter().filter(|turn| is_counted(turn)).count()
    }

    /// How the player's own moves went.
    fn tally(&self) -> Option<Message> {
        let count = self.count(|turn| turn.play.made().is_some() && !turn.is_helped());
        let reasoned = self.count(Turn::is_credited);
        let wrong = self.count(|turn| turn.verdict == PlayVerdict::Wrong && !turn.is_helped());
        let unproved = count - reasoned - wrong;
        let parts = counted([
            (reasoned, message!("review.count.reasoned", count = reasoned)),
            (unproved, message!("review.count.unproved", count = unproved)),
            (wrong, message!("review.count.wrong", count = wrong)),
        ]);
        match count {
            0 => self.help().is_none().then(|| message!("review.no-moves")),
            _ if reasoned == count => Some(message!("review.flawless", count)),
            _ => Some(message!("review.own-moves", count, parts)),
        }
    }

    fn beyond_lessons(&self) -> Option<Message> {
        let count = self.count(|turn| turn.is_credited() && turn.beyond().is_some());
        (count > 0).then(|| message!("review.ahead", count))
    }

    /// How much of the game was the tutor's work.
    fn help(&self) -> Option<Message> {
        let hinted = self.count(|turn| turn.is_helped() && !matches!(turn.play, Play::Tutor(_)));
        let plays: HashSet<Play> = self.turns.iter().map(Turn::play).collect();
        let placed =
            plays.iter().filter(|play| matches!(play, Play::Tutor(Move::Place(_)))).count();
        let struck =
            plays.iter().filter(|play| matches!(play, Play::Tutor(Move::Strike(_)))).count();
        let parts = counted([
            (hinted, message!("review.count.hinted", count = hinted)),
            (placed, message!("review.count.placed", count = placed)),
            (struck, message!("review.count.struck", count = struck)),
        ]);
        (!parts.is_empty()).then(|| message!("review.help", parts))
    }

    fn findings(&self) -> Vec<Message> {
        let used =
            |Shown { technique, count }| message!("trace.use", name = technique.name(), count);
        let uses: Vec<_> = self.shown().into_iter().map(used).collect();
        let names: Vec<_> = self.retries().iter().map(|retry| retry.technique.name()).collect();
        let findings = [
            self.is_solved.then(|| message!("review.solved")),
            (!self.wrong_at_start.is_empty())
                .then(|| message!("review.wrong-at-start", cells = self.wrong_at_start)),
            self.tally(),
            self.beyond_lessons(),
            self.help(),
            self.budget_spent_at.map(|number| message!("review.over-budget", number)),
            self.first_mistake().map(|number| message!("review.first-mistake", number)),
            (!uses.is_empty()).then(|| message!("review.shown", items = uses)),
            (!names.is_empty()).then(|| message!("review.practise", items = names)),
        ];
        findings.into_iter().flatten().collect()
    }
}

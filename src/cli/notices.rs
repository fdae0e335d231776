//! The reader's notices on standard error.

use whydoku_core::step::message;
use whydoku_core::wording::Voice;
use whydoku_read::Notice;

use super::console::Console;

/// A data set may give the same cause a million times, so each kind is told once and then counted.
pub(super) struct Notices {
    voice: Voice,
    /// The first of each kind, and how many more there have been.
    told: Vec<(Notice, usize)>,
}

impl Notices {
    pub(super) fn new(voice: Voice) -> Self {
        Self { voice, told: Vec::new() }
    }

    pub(super) fn tell(&mut self, notices: &[Notice], console: &Console) {
        for notice in notices {
            // Each of a picture's grids has doubts of its own.
            let is_alike = |first: &Notice| match notice.line {
                Some(_) => first.message.key() == notice.message.key(),
                None => first == notice,
            };
            match self.told.iter_mut().find(|(first, _)| is_alike(first)) {
                Some((_, repeats)) => *repeats += 1,
                None => {
                    console.remark(&self.voice.say(&notice.located()));
                    self.told.push((notice.clone(), 0));
                }
            }
        }
    }

    pub(super) fn finish(self, console: &Console) {
        for (first, count) in self.told.into_iter().filter(|&(_, repeats)| repeats > 0) {
            let Some(line) = first.line else { continue };
            console.remark(&self.voice.say(&message!("read.note.repeats", line, count)));
        }
    }
}

//! Where puzzles come from: an argument, a file or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{ExtraRules, Position};
use whydoku_core::step::message;
use whydoku_read::{self as read, Item, Notice, Pace, Purpose, Reader};

use super::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Input {
    /// A puzzle, a file of puzzles or a picture; - or nothing for standard input
    #[arg(value_name = "INPUT")]
    source: Option<OsString>,
    /// What the player has filled in: a grid or a file, with or without the givens
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    entries: Option<OsString>,
    /// Rules that the puzzles have, and their input does not state
    #[arg(long, ignore_case = true)]
    rules: Option<ExtraRules>,
}

impl Input {
    pub(super) fn open(self) -> Result<Puzzles, Failure> {
        let is_piped = self.source.as_ref().is_none_or(|source| source == "-");
        if is_piped && self.entries.as_ref().is_some_and(|entries| entries == "-") {
            let message = "the puzzle and --entries cannot both come from standard input";
            return Err(Failure::Usage(message.to_owned()));
        }
        let source = Source::open(self.source.as_deref())?;
        let mut notices = Vec::new();
        let entries =
            self.entries.map(|entries| read_entries(&entries, &mut notices)).transpose()?;
        Ok(Puzzles {
            entries,
            notices,
            rules: self.rules,
            ..Puzzles::new(source, Purpose::Puzzles)
        })
    }
}

/// The one grid of `--entries`, or the refusal that every puzzle will get for want of it.
fn read_entries(
    argument: &OsStr,
    notices: &mut Vec<Notice>,
) -> Result<Result<Position, Error>, Failure> {
    let mut reads = Vec::new();
    for items in Puzzles::new(Source::open(Some(argument))?, Purpose::Entries) {
        let items = items?;
        notices.extend(items.iter().flat_map(Item::notices).cloned());
        reads.extend(items.into_iter().filter_map(Item::into_read));
        if reads.len() > 1 {
            break;
        }
    }
    Ok(read::only(reads).map_err(|error| error.within(|message| message!("read.entries", message))))
}

/// Bytes, and what to call them in an error.
pub(super) struct Source {
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// Whether the argument is itself the text.
    pub is_inline: bool,
    pace: Pace,
}

impl Source {
    fn failure(&self, error: io::Error) -> Failure {
        Failure::Read { name: self.name.clone(), error }
    }

    pub(super) fn open(argument: Option<&OsStr>) -> Result<Self, Failure> {
        let Some(argument) = argument.filter(|&argument| argument != "-") else {
            return Ok(Self {
                name: "standard input".to_owned(),
                bytes: Box::new(io::stdin()),
                is_inline: false,
                pace: Pace::Live,
            });
        };
        let name = argument.to_string_lossy().into_owned();
        match File::open(argument) {
            Ok(file) => {
                let is_whole = file.metadata().is_ok_and(|metadata| metadata.is_file());
                let pace = if is_whole { Pace::Whole } else { Pace::Live };
                Ok(Self { name, bytes: Box::new(file), is_inline: false, pace })
            }
            Err(_) if is_inline(&name) => {
                let bytes = Box::new(Cursor::new(argument.as_encoded_bytes().to_vec()));
                Ok(Self { name, bytes, is_inline: true, pace: Pace::Whole })
            }
            Err(error) => Err(Failure::Read { name, error }),
        }
    }
}

/// Whether an argument that names no file is meant as the text itself, sound or not.
fn is_inline(argument: &str) -> bool {
    let uncommented = argument.split(" #").next().unwrap_or(argument);
    let extension = uncommented.rsplit_once('.').map_or("", |(_, extension)| extension);
    let has_extension = (2..=10).contains(&extension.len())
        && extension.chars().all(|symbol| symbol.is_ascii_alphanumeric())
        && extension.starts_with(|symbol: char| symbol.is_ascii_alphabetic() && symbol != 'x')
        || matches!(extension, "xml" | "xls" | "xlsx");
    let is_structured = argument.contains(['\n', '{'])
        || argument.contains("://")
        || argument.starts_with(['[', ':']);
    let letters =
        argument.chars().filter(|&symbol| symbol.is_alphabetic() && !"xX".contains(symbol));
    let is_cells =
        letters.count() == 0 && argument.chars().count() >= 9 && !argument.contains(['/', '\\']);
    let holds_puzzle = || {
        let is_attempt = |read: &Result<_, Error>| {
            read.as_ref().err().is_none_or(|error| error.code() != ErrorCode::Empty)
        };
        (argument.len() > 30 || argument.contains(':'))
            && read::puzzles(argument).iter().any(is_attempt)
    };
    argument.trim().is_empty() || is_structured || !has_extension && (is_cells || holds_puzzle())
}

/// The input's items, in as many runs as it takes reads to get them.
pub(super) struct Puzzles {
    source: Source,
    reader: Option<Reader>,
    buffer: Vec<u8>,
    rules: Option<ExtraRules>,
    entries: Option<Result<Position, Error>>,
    /// What there was to say about the entries.
    notices: Vec<Notice>,
    #[cfg(feature = "photo")]
    is_at_start: bool,
}

impl Puzzles {
    fn new(source: Source, purpose: Purpose) -> Self {
        Self {
            reader: Some(Reader::of(purpose, source.pace)),
            source,
            buffer: vec![0; 1 << 16],
            rules: None,
            entries: None,
            notices: Vec::new(),
            #[cfg(feature = "photo")]
            is_at_start: true,
        }
    }

    /// Adds what `--rules` and `--entries` say.
    fn complete(&self, items: &mut [Item]) {
        self.rules.into_iter().for_each(|rules| read::add_rules(rules, items));
        let Some(entries) = &self.entries else { return };
        for item in items {
            if let Item::Puzzle { read, extras, .. } = item
                && let Ok(puzzle) = read
            {
                extras.get_or_insert_default().notices.extend(self.notices.iter().cloned());
                let entries = entries.as_ref().map_err(Error::clone);
                *read = entries.and_then(|entries| read::with_progress(puzzle.clone(), entries));
            }
        }
    }

    pub(super) fn is_inline(&self) -> bool {
        self.source.is_inline
    }
}

impl Iterator for Puzzles {
    type Item = Result<Vec<Item>, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut reader = self.reader.take()?;
        let mut items = Vec::new();
        #[cfg(feature = "photo")]
        if std::mem::take(&mut self.is_at_start) {
            match super::picture::read(&mut self.source.bytes) {
                Ok(None) => {}
                Ok(Some(mut read)) => {
                    self.complete(&mut read);
                    return Some(Ok(read));
                }
                Err(error) => return Some(Err(self.source.failure(error))),
            }
        }
        match self.source.bytes.read(&mut self.buffer) {
            Ok(0) => reader.finish(&mut items),
            Ok(length) => {
                items.reserve(length / 82);
                reader.feed(&self.buffer[..length], &mut items);
                if reader.has_ended() {
                    reader.finish(&mut items)
                } else {
                    self.reader = Some(reader)
                }
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => self.reader = Some(reader),
            Err(error) => return Some(Err(self.source.failure(error))),
        }
        self.complete(&mut items);
        Some(Ok(items))
    }
}

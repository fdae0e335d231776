//! Where puzzles come from: an argument, a file or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};

use super::failure::Failure;
use crate::read::{Item, Reader};

#[derive(clap::Args)]
pub(super) struct Input {
    /// A puzzle, or a file of puzzles; - or nothing for standard input
    #[arg(value_name = "INPUT")]
    source: Option<OsString>,
}

impl Input {
    pub(super) fn open(self) -> Result<Puzzles, Failure> {
        Ok(Puzzles {
            source: Source::open(self.source.as_deref())?,
            reader: Some(Reader::default()),
            buffer: vec![0; 1 << 16],
        })
    }
}

/// Bytes, and what to call them in an error.
pub(super) struct Source {
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// Whether the argument is itself the text.
    pub is_inline: bool,
}

impl Source {
    pub(super) fn open(argument: Option<&OsStr>) -> Result<Self, Failure> {
        let Some(argument) = argument.filter(|&argument| argument != "-") else {
            return Ok(Self {
                name: "standard input".to_owned(),
                bytes: Box::new(io::stdin()),
                is_inline: false,
            });
        };
        let name = argument.to_string_lossy().into_owned();
        match File::open(argument) {
            Ok(file) => Ok(Self { name, bytes: Box::new(file), is_inline: false }),
            Err(_) if name.len() > 60 => {
                Ok(Self { bytes: Box::new(Cursor::new(name.clone())), name, is_inline: true })
            }
            Err(error) => Err(Failure::Read { name, error }),
        }
    }
}

/// The input's items, in as many runs as it takes reads to get them.
pub(super) struct Puzzles {
    source: Source,
    reader: Option<Reader>,
    buffer: Vec<u8>,
}

impl Puzzles {
    pub(super) fn is_inline(&self) -> bool {
        self.source.is_inline
    }
}

impl Iterator for Puzzles {
    type Item = Result<Vec<Item>, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut reader = self.reader.take()?;
        let mut items = Vec::new();
        match self.source.bytes.read(&mut self.buffer) {
            Ok(0) => reader.finish(&mut items),
            Ok(length) => {
                reader.feed(&self.buffer[..length], &mut items);
                if reader.has_ended() {
                    reader.finish(&mut items)
                } else {
                    self.reader = Some(reader)
                }
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => self.reader = Some(reader),
            Err(error) => {
                return Some(Err(Failure::Read { name: self.source.name.clone(), error }));
            }
        }
        Some(Ok(items))
    }
}

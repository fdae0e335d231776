//! A position given as its puzzle and what has been played since, as the MCP tools take it.

use serde::Deserialize;
use whydoku_core::error::Error;
use whydoku_core::step::message;
use whydoku_read::Item;

use super::{Settings, Spelled};
use crate::tutor::Play;

#[derive(Default, Deserialize)]
pub(super) struct Moves {
    moves: Option<Spelled<String>>,
}

impl Moves {
    /// Plays them on the only puzzle, which keeps its id, options and notices.
    pub(super) fn play(&self, items: &mut [Item], settings: &Settings) -> Result<(), Error> {
        let Some(moves) = &self.moves else { return Ok(()) };
        let bad = |detail: String| {
            Error::bad_request(message!("request.bad-option", name = "moves", detail))
        };
        let plays = Play::parse_list(&moves.read(settings)).map_err(|why| bad(why.to_string()))?;
        match items {
            [Item::Puzzle { read: Ok(position), .. }] => Play::apply_all(&plays, position),
            [_] => Ok(()),
            _ => Err(bad("they need an input with one puzzle".to_owned())),
        }
    }
}

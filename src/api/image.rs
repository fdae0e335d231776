//! A picture as a command's input.

use base64::Engine;
use base64::engine::DecodePaddingMode;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use serde_json::value::RawValue;
use whydoku_core::cancel::Cancel;
use whydoku_core::error::Error;
use whydoku_core::grid::Position;
use whydoku_core::step::{Message, message};
use whydoku_read::{Extras, Item, Notice, Pictured};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    PAD.with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

type Reading = Result<(Position, Pictured), Error>;

/// Each puzzle of a picture or its refusal, with a notice of any doubts.
pub(crate) fn picture_items(file: &[u8], with_straightened: bool, cancel: &Cancel) -> Vec<Item> {
    let readings = read(file, with_straightened, cancel);
    let has_several = readings.len() > 1;
    let item = |(line, reading): (usize, Reading)| {
        let (read, pictured) = match reading {
            Ok((position, pictured)) => (Ok(position), pictured),
            Err(error) => (Err(error), Pictured::default()),
        };
        let message = if has_several {
            message!("photo.several.unsure", number = line, cells = pictured.unsure)
        } else {
            message!("photo.unsure", cells = pictured.unsure)
        };
        let doubts = Notice { line: None, message };
        let notices = Vec::from_iter((!pictured.unsure.is_empty()).then_some(doubts));
        let extras = Extras { notices, pictured: Some(pictured), ..Extras::default() };
        Item::Puzzle { line, read, extras: Some(Box::new(extras)) }
    };
    (1..).zip(readings).map(item).collect()
}

/// What a verdict on a picture must end with, if it rests on cells that are in doubt.
pub(super) fn proviso(pictured: Option<&Pictured>) -> Option<Message> {
    let cells = pictured?.unsure;
    (!cells.is_empty()).then(|| message!("photo.proviso", cells))
}

/// The file that a request's `image` holds: Base64, perhaps wrapped in lines or in a `data:` URL.
pub(super) fn file_of(image: &RawValue) -> Result<Vec<u8>, Error> {
    let bad = || Error::bad_request(message!("photo.bad-image"));
    let text: String = serde_json::from_str(image.get()).map_err(|_| bad())?;
    let start = text.starts_with("data:").then(|| text.find(',')).flatten().map_or(0, |at| at + 1);
    let mut letters = text.into_bytes();
    letters.drain(..start);
    letters.retain(|letter| !letter.is_ascii_whitespace());
    BASE64.decode(letters).map_err(|_| bad())
}

#[cfg(feature = "photo")]
fn read(file: &[u8], with_straightened: bool, cancel: &Cancel) -> Vec<Reading> {
    let told = |reading: whydoku_photo::Reading| {
        let url = || format!("data:image/png;base64,{}", BASE64.encode(reading.straightened_png()));
        let straightened = with_straightened.then(url);
        (reading.position().clone(), Pictured { unsure: reading.unsure(), straightened })
    };
    match whydoku_photo::read_all(file, cancel) {
        Ok(readings) => readings.into_iter().map(|reading| reading.map(told)).collect(),
        Err(error) => vec![Err(error)],
    }
}

#[cfg(not(feature = "photo"))]
fn read(_: &[u8], _: bool, _: &Cancel) -> Vec<Reading> {
    vec![Err(Error::new(whydoku_core::error::ErrorCode::NotText, message!("photo.not-built")))]
}

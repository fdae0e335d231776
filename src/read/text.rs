//! From a line of bytes to plain text, in which every digit, blank and frame is ASCII.

use std::borrow::Cow;

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};

pub(super) fn plain(bytes: &[u8]) -> Cow<'_, str> {
    let is_plain = |all, &byte: &u8| all & matches!(byte, b' '..=b'~' | b'\t');
    match str::from_utf8(bytes) {
        Ok(text) if bytes.iter().fold(true, is_plain) => Cow::Borrowed(text),
        Ok(text) => Cow::Owned(simplified(text)),
        Err(_) => Cow::Owned(simplified(&legacy(bytes))),
    }
}

/// Titles are skipped whatever they say, so the best encoding is the one that shows most of a grid.
fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    let readings = [WINDOWS_1252, SHIFT_JIS, BIG5, GBK]
        .into_iter()
        .filter_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    let foreign = |text: &Cow<str>| text.chars().filter(|&one| !to_ascii(one).is_ascii()).count();
    readings.min_by_key(foreign).unwrap_or_default()
}

fn simplified(text: &str) -> String {
    let mut simple = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            // A terminal's colour code.
            '\x1B' if characters.next_if_eq(&'[').is_some() => {
                while characters.next_if(|&next| matches!(next, '0'..='9' | ';')).is_some() {}
                characters.next_if(char::is_ascii_alphabetic);
            }
            // Word processors make this of three dots.
            '…' => simple.push_str("..."),
            _ if is_invisible(character) => {}
            _ => simple.push(to_ascii(character)),
        }
    }
    simple
}

fn is_invisible(character: char) -> bool {
    matches!(character,
        '\x0C' | '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE0F}' | '\u{FEFF}')
}

fn to_ascii(character: char) -> char {
    match character {
        '\t' => '\t',
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '·' | '•' | '∙' | '⋅' | '‧' | '・' | '･' | '。' | '□' | '■' | '▢' | '☐' | '◻' | '⬜'
        | '⬛' | '○' | '◯' | '〇' | '口' => '.',
        '×' | '✕' => 'x',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' | '∣' | '丨' => {
            '|'
        }
        // Not a dash, which can be a blank.
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '‾' | '¯' => '=',
        '\u{2500}'..='\u{257F}' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '、' => ',',
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => '\u{FFFD}',
        _ => character,
    }
}

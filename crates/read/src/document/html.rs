//! HTML tables. One that has no table inside it is a sheet, and nine of three by three are a grid.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::grid::{Row, Rows};
use crate::item::{Finds, Pace, ReadText};
use crate::refusal::MOST_PUZZLES;
use crate::text;

/// Each row's cells.
type Table = Vec<Vec<String>>;

pub(super) fn count_tags(text: &str, tag: &str) -> usize {
    let is_tag =
        |at: usize| text.get(at..at + tag.len()).is_some_and(|one| one.eq_ignore_ascii_case(tag));
    text.match_indices('<').filter(|&(at, _)| is_tag(at)).count()
}

pub(super) fn read(html: &str, line: usize, read_field: ReadText) -> Finds {
    let mut tables = innermost_tables(html);
    let is_box = |table: &Table| table.len() == 3 && table.iter().all(|row| row.len() == 3);
    if tables.len().is_multiple_of(9) && tables.iter().all(is_box) {
        let row = |boxes: &[Table], at: usize| {
            boxes[at / 3 * 3..][..3].iter().flat_map(|table| table[at % 3].clone()).collect()
        };
        tables = tables.chunks(9).map(|boxes| (0..9).map(|at| row(boxes, at)).collect()).collect();
    }
    let (mut rows, mut finds) = (Rows::default(), Finds::new());
    for table in tables {
        for cells in table.into_iter().take(MOST_PUZZLES + 1) {
            let fields = cells.iter().map(|cell| text::plain(cell).trim().to_owned()).collect();
            match Row::of_sheet(fields) {
                _ if finds.len() > MOST_PUZZLES => return finds,
                Some(row) if cells.iter().all(|cell| cell.trim().len() < 28) => {
                    finds.extend(rows.push(Row { line, ..row }, Pace::Whole))
                }
                // A page may list its puzzles in a table, or be laid out by one.
                _ => {
                    finds.extend(rows.finish());
                    finds.extend(
                        read_field
                            .read(&cells.join("\n"))
                            .into_iter()
                            .map(|one| one.moved_to(line)),
                    );
                }
            }
        }
        finds.extend(rows.finish());
    }
    finds
}

fn innermost_tables(html: &str) -> Vec<Table> {
    let mut reader = Reader::from_str(html);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    let (mut tables, mut open) = (Vec::new(), None::<Table>);
    while let Ok(event) = reader.read_event() {
        let text = match &event {
            Event::Eof => break,
            Event::End(tag) if tag.name().as_ref().eq_ignore_ascii_case(b"table") => {
                tables.extend(open.take());
                continue;
            }
            Event::Start(tag) | Event::Empty(tag) => {
                match (&*tag.name().as_ref().to_ascii_lowercase(), &mut open) {
                    (b"table", _) => {
                        open = Some(Table::new());
                        continue;
                    }
                    (b"tr", Some(table)) => {
                        table.push(Vec::new());
                        continue;
                    }
                    (b"td" | b"th", Some(table)) => {
                        table.last_mut().into_iter().for_each(|row| row.push(String::new()));
                        continue;
                    }
                    (b"br", _) => "\n".to_owned(),
                    (b"a", _) => {
                        Some(attribute(tag, "href"))
                            .filter(|link| link.len() > 40)
                            .unwrap_or_default()
                            + "\n"
                    }
                    (b"input", _) => attribute(tag, "value"),
                    _ => continue,
                }
            }
            Event::Text(text) => String::from_utf8_lossy(text).into(),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(symbol)) => symbol.into(),
                _ if entity.ends_with(b"sp") => " ".to_owned(),
                _ => format!("&{};", String::from_utf8_lossy(entity)),
            },
            _ => continue,
        };
        open.iter_mut()
            .filter_map(|table| table.last_mut()?.last_mut())
            .for_each(|cell| *cell += &text);
    }
    tables.extend(open);
    tables
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    let mut all = tag.html_attributes();
    let found = all
        .with_checks(false)
        .flatten()
        .find(|one| one.key.as_ref().eq_ignore_ascii_case(name.as_bytes()));
    found.map(|one| String::from_utf8_lossy(&one.value).into()).unwrap_or_default()
}

//! Plain 4×4 and 6×6 puzzles, which a part of a 9×9 must never pass for.

use whydoku_core::generate::{self, Symmetry};
use whydoku_core::grid::Random;

use super::damage::{FORMS, damage, rows_of, written};
use super::*;
use crate::puzzle;

/// The first has an empty row.
pub(super) const PUZZLES: [&str; 2] = [".32........23.4.", ".5...2...3.1.16.2....51.1.4.35......"];

/// Each row poured into the template, with a rule after each `band` of rows.
fn drawn(grid: &str, template: &str, blank: &str, band: usize, rule: &str) -> String {
    let rows = rows_of(grid).into_iter().zip(1..).map(|(row, number)| {
        let pour = |text: String, &cell: &char| {
            text.replacen('@', &cells(&cell.to_string(), "", blank), 1)
        };
        row.iter().fold(template.replace('§', &number.to_string()) + "\n", pour)
    });
    rows.collect::<Vec<_>>().chunks(band).map(<[String]>::concat).collect::<Vec<_>>().join(rule)
}

pub(super) fn all_forms(grid: &str) -> Vec<String> {
    let size = grid.len().isqrt();
    let (half, labels) = (" @".repeat(size / 2), cells(&"123456"[..size], " ", ""));
    let (rule, table) = ("  +-------+-------+\n", "| @ ".repeat(size) + "|");
    let mut all: Vec<String> = FORMS.iter().map(|&form| written(&rows_of(grid), form)).collect();
    all.extend([
        format!("Monday: {grid} # easy"),
        format!("[{}]", cells(grid, ",", "0")),
        format!("id,puzzle\n7,{grid}"),
        format!("{{\"givens\":\"{grid}\"}}"),
        drawn(grid, &format!("{half} |{half}"), ".", 2, "-------\n"),
        drawn(grid, &format!("{half} {half}"), "_", 2, "\n"),
        drawn(grid, &format!("r§:{half}{half}"), "0", 2, ""),
        format!(
            "    {labels}\n{rule}{}{rule}",
            drawn(grid, &format!("§ |{half} |{half} |"), ".", 2, rule)
        ),
        format!(
            "{}\n{}|\n{}",
            table.replace('@', " "),
            "|---".repeat(size),
            drawn(grid, &table, " ", 2, "")
        ),
    ]);
    all
}

#[test]
fn a_small_puzzle_is_read_in_every_plain_form() {
    for grid in PUZZLES {
        assert_all(all_forms(grid), &[grid]);
        let among = |form: &String| format!("{PUZZLE}\n{form}\n\n{form}\n\n{PUZZLE}");
        assert_all(all_forms(grid).iter().map(among), &[PUZZLE, grid, grid, PUZZLE]);
    }
}

#[test]
fn the_frame_shows_which_way_the_boxes_lie() {
    let shape = |template, band| {
        let read = puzzle(drawn(PUZZLES[1], template, ".", band, "--+--\n"));
        read.ok().and_then(|position| position.rules().box_shape())
    };
    assert_eq!(shape("@@@|@@@", 2), Some([2, 3]));
    assert_eq!(shape("@ @ | @ @ | @ @", 3), Some([3, 2]));
    assert_ne!(shape("@@ @@ @@", 6), Some([2, 3]));
    assert_eq!(shape("@@@@@@", 3), Some([3, 2]));
    assert_eq!(shape("@@@|@@@", 3), None);
}

#[test]
fn a_damaged_small_grid_is_refused() {
    let mut random = Random::new(46);
    for (grid, form) in PUZZLES.into_iter().flat_map(|grid| FORMS.map(|form| (grid, form))) {
        for _ in 0..20 {
            let mut cells = rows_of(grid);
            damage(&mut cells, &mut random);
            let text = written(&cells, form);
            assert!(puzzles(&text).iter().all(Result::is_err), "{text}");
        }
    }
}

#[test]
fn the_start_of_a_classic_puzzle_is_no_small_one() {
    let mut random = Random::new(36);
    for _ in 0..100 {
        // Without its high digits, it cannot be told by them.
        let grid = generate::puzzle(&mut random, Symmetry::None).to_string();
        let (four, six) =
            (grid.replace(['5', '6', '7', '8', '9'], "."), grid.replace(['7', '8', '9'], "."));
        let rows = rows(&six, "@@@@@@@@@", ".");
        let inputs = [&grid[..16], &four[..16], &grid[..36], &six[..36], &rows[..4].join("\n")];
        for text in inputs {
            let read = puzzle(text);
            assert!(
                read.is_err() || text.len() == 16 && crate::marks::is_proper(&read.unwrap()),
                "{text}"
            );
        }
    }
}

#[test]
fn a_damaged_small_line_keeps_its_place() {
    for grid in PUZZLES {
        let clashing = grid.replacen('.', "2", 1);
        for line in [&grid[1..], &format!("{grid}."), &clashing, &grid.replacen('.', "7", 1)] {
            let inputs = [
                format!("{grid}\n{line}\n{grid}"),
                format!("1. {grid}\n2. {line}\n3. {grid}"),
                format!("{grid}\n{}\n{grid}", line.replace('.', "0")),
            ];
            assert_all(inputs, &[grid, "cell-count on line 2", grid]);
            assert_all([format!("[\"{grid}\",\"{line}\"]")], &[grid, "cell-count on line 1"]);
        }
        assert_all([format!("Try {grid}.")], &[grid]);
    }
    let titles = ["20240102113000", "2024-01-02-11-30", "123.123.123.123", "----------------"];
    assert_all(titles.map(|title| format!("{title}\n{}", PUZZLES[0])), &[PUZZLES[0]]);
}

#[test]
fn entries_need_no_solution_to_show_their_size() {
    for grid in PUZZLES {
        let expected = grid.replacen('.', "2", 1);
        for entries in [&expected, &format!("2{}", ".".repeat(grid.len() - 1))] {
            let array = format!("[{}]", cells(entries, ",", "0"));
            for text in [entries, &array, &cells(entries, " ", "0"), &format!("Mine: {entries}")] {
                let (mut reader, mut read) =
                    (Reader::of(crate::Purpose::Entries, Pace::Whole), Vec::new());
                reader.feed(text.as_bytes(), &mut read);
                reader.finish(&mut read);
                let read = crate::only(read.into_iter().filter_map(Item::into_read).collect());
                assert_eq!(read.unwrap().grid().to_string(), *entries, "{text}");
                let record = puzzle(format!("puzzle,entries\n{grid},\"{text}\""));
                assert_eq!(record.unwrap().grid().to_string(), expected, "{text}");
            }
        }
    }
}

#[test]
fn records_within_records_are_not_read_twice_at_each_depth() {
    let opening = format!("{{\"puzzle\":\"{}\",\"next\":", PUZZLES[0]);
    assert_all([format!("{}0{}", opening.repeat(40), "}".repeat(40))], &[PUZZLES[0]]);
}

#[test]
fn a_small_sheet_may_have_labels_or_a_neighbour() {
    for grid in PUZZLES {
        let size = grid.len().isqrt();
        let (row, empty) = (vec!["@"; size].join(","), ",".repeat(size - 1) + "\n");
        let sheet = drawn(grid, &row, "", size, "");
        assert_all([[&*sheet; 3].join(&empty)], &[grid; 3]);
        assert_all([sheet.replace('\n', ",\n")], &[grid]);
        assert!(
            puzzle(sheet.repeat(3)).unwrap_err().to_string().contains(&format!("rows of {size}"))
        );
        let labelled = drawn(grid, &format!("§,{row}"), "", size, "");
        let headers = ["ABCDEF", "123456"].map(|labels| cells(&labels[..size], ",", ""));
        assert_all(headers.map(|header| format!(",{header}\n{labelled}")), &[grid]);
    }
}

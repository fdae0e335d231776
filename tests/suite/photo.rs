//! Reading photographs and screenshots.

mod range;
mod rules;
mod scene;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{Vec3, vec3};
use serde_json::json;
use whydoku::{ErrorCode, Position, photo};

use crate::support::{EASY, reply_to, run};
use scene::{BLACK, BLUE, Scene, Style, WHITE};

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// Right, but for the 5 in r5c2, which should be 9.
const ENTRIES: &str =
    ".17369.2.6.2158...958........5437...751.........9.27..2.............1.......7.2.3";

/// The puzzle with these entries.
fn played(entries: &str) -> Position {
    let mut position = Position::new(PUZZLE.parse().unwrap());
    let entries: whydoku::Grid = entries.parse().unwrap();
    whydoku::Cell::all().for_each(|cell| position.enter(cell, entries.get(cell)));
    position
}

#[track_caller]
fn assert_reads(file: &[u8], position: &Position) {
    let reading = photo::read(file).unwrap();
    assert_eq!(reading.position(), position);
    assert!(reading.unsure().len() <= 2, "{reading:?}");
}

#[track_caller]
fn assert_refused(file: &[u8], code: ErrorCode, words: &str) {
    let error = photo::read(file).unwrap_err();
    assert!(error.code() == code && error.to_string().contains(words), "{error}");
}

/// A photograph of a game with one wrong entry, in Base64.
pub fn game_in_base64() -> String {
    let scene = Scene::printed(PUZZLE).digits(ENTRIES, Style::Pen(BLUE));
    BASE64_STANDARD.encode(scene.photographed().png())
}

#[test]
fn a_photograph_is_read_whichever_way_up_it_is() {
    let mut scene = Scene::printed(PUZZLE).photographed().blurred(0.06);
    for _ in 0..4 {
        assert_reads(&scene.jpeg(), &Position::new(PUZZLE.parse().unwrap()));
        scene = scene.turned();
    }
}

#[test]
fn the_orientation_tag_is_followed_and_a_wrong_one_is_overruled() {
    let scene = Scene::printed(PUZZLE).photographed();
    let (mirrored, turned) = (scene.mirrored(), scene.turned());
    for (stored, tag) in [(&mirrored, 2), (&turned.mirrored(), 5), (&turned, 8), (&scene, 6)] {
        assert_reads(&stored.tagged_jpeg(tag), &Position::new(PUZZLE.parse().unwrap()));
    }
}

#[test]
fn a_crumpled_page_and_a_faint_dark_app_are_ordinary() {
    let scene = Scene::printed(PUZZLE).digits(ENTRIES, Style::Pen(BLUE));
    assert_reads(&scene.crumpled().jpeg(), &played(ENTRIES));
    let dark = Scene::divided(9, BLACK, Vec3::splat(32.0), |index| index / 27 * 3 + index % 9 / 3);
    let file = dark.digits(PUZZLE, Style::Print(WHITE)).png();
    assert_reads(&file, &Position::new(PUZZLE.parse().unwrap()));
}

#[test]
fn handwritten_notes_are_no_entries_and_are_read_or_doubted() {
    let jotted = [(15, "79"), (23, "26"), (35, "9"), (44, "28"), (56, "89"), (69, "6")];
    let mut scene = Scene::printed(PUZZLE).digits(ENTRIES, Style::Pen(BLACK));
    for (index, notes) in jotted {
        scene = scene.jotted(index, notes, BLACK);
    }
    let reading = photo::read(&scene.photographed().jpeg()).unwrap();
    assert_eq!(reading.position().without_notes(), played(ENTRIES));
    let mut legible = 0;
    for (index, notes) in jotted {
        let cell = whydoku::Cell::all().nth(index).unwrap();
        let read = reading.position().notes_in(cell).iter().map(|digit| digit.to_string());
        let is_right = read.collect::<String>() == notes;
        assert!(is_right || reading.unsure().contains(cell), "{cell}: {reading:?}");
        legible += usize::from(is_right);
    }
    assert!(legible >= 2, "{reading:?}");
}

#[test]
fn every_legible_wrong_entry_survives() {
    let next = |digit: char| digit.to_digit(10).and_then(|it| char::from_digit(it % 9 + 1, 10));
    let wrong: String = ENTRIES.chars().map(|digit| next(digit).unwrap_or('.')).collect();
    let scene = Scene::printed(PUZZLE).digits(&wrong, Style::Pen(BLUE));
    assert_eq!(photo::read(&scene.photographed().jpeg()).unwrap().position(), &played(&wrong));
}

#[test]
fn a_wrong_digit_in_red_is_told_from_the_red_given_that_it_clashes_with() {
    let (pair, entry) = (format!("{:.<81}", "44"), format!("{:.<81}", ".4"));
    let scene = Scene::ruled(9, WHITE, Vec3::splat(120.0))
        .digits(&PUZZLE.replacen('4', ".", 1), Style::Print(BLACK))
        .digits(&pair, Style::Print(vec3(220.0, 40.0, 50.0)));
    assert_reads(&scene.png(), &played(&entry));
}

#[test]
fn each_puzzle_on_a_page_gets_a_reply_in_reading_order() {
    let puzzles = [PUZZLE.into(), PUZZLE.chars().rev().collect(), EASY.replace('0', ".")];
    let [first, second, third] = puzzles.each_ref().map(|it: &String| Scene::printed(it));
    let blocks = (0..81).filter(|index| index / 9 % 2 == 1 && index % 9 % 2 == 1);
    let crossword = Scene::ruled(9, WHITE, BLACK).tinted(blocks, BLACK);
    let page = Scene::page([first, second, crossword, third]).turned();
    let replies = run(&["convert", "--format", "json"], page.jpeg()).replies();
    let givens: Vec<_> = replies.iter().map(|reply| reply["givens"].as_str()).collect();
    assert_eq!(givens, puzzles.each_ref().map(|it| Some(it.as_str())));
}

#[test]
fn handwriting_becomes_entries_even_in_the_colour_of_the_print() {
    for ink in [BLUE, BLACK] {
        let scene = Scene::printed(PUZZLE).digits(ENTRIES, Style::Pen(ink));
        assert_reads(&scene.photographed().jpeg(), &played(ENTRIES));
    }
}

#[test]
fn an_app_may_mark_its_givens_by_colour_weight_or_ground() {
    let givens = || PUZZLE.match_indices(char::is_numeric).map(|(index, _)| index);
    let light = || Scene::ruled(9, WHITE, Vec3::splat(120.0));
    let dark = Scene::ruled(9, BLACK, Vec3::splat(90.0)).tinted(36..45, vec3(40.0, 45.0, 70.0));
    for (board, given, entry) in [
        (dark, Style::Print(WHITE), Style::Print(vec3(110.0, 170.0, 255.0))),
        (light().tinted(0..9, vec3(255.0, 250.0, 170.0)), Style::Bold(BLACK), Style::Print(BLACK)),
        (light().tinted(givens(), Vec3::splat(205.0)), Style::Print(BLACK), Style::Print(BLACK)),
    ] {
        assert_reads(&board.digits(PUZZLE, given).digits(ENTRIES, entry).webp(), &played(ENTRIES));
    }
}

#[test]
fn notes_are_read_as_digits_wherever_they_stand_and_even_if_wrong() {
    let (mut scene, mut position) = (Scene::printed(PUZZLE), played(&".".repeat(81)));
    for (index, cell, notes) in [(1, "r1c2", "9761"), (2, "r1c3", "2"), (80, "r9c9", "45689")] {
        scene = scene.notes(index, notes, Vec3::splat(90.0));
        let digits = notes.bytes().filter_map(|digit| whydoku::Digit::new(digit - b'0'));
        position.note(cell.parse().unwrap(), digits);
    }
    assert_reads(&scene.png(), &position);
}

#[test]
fn a_cell_with_two_digits_is_doubted_aloud() {
    let blot = |digit| format!(".{digit}{}", ".".repeat(79));
    let scene = Scene::printed(PUZZLE).digits(ENTRIES, Style::Pen(BLUE));
    let scene = scene.digits(&blot(2), Style::Pen(BLUE)).digits(&blot(6), Style::Pen(BLUE));
    let file = scene.photographed().jpeg();
    for command in ["check", "hint"] {
        let said = run(&[command], file.clone()).stdout;
        assert!(said.split_once("This holds only if").unwrap().1.contains("r1c2"), "{said}");
    }
    let done = run(&["convert", "--format", "json"], file);
    assert!(done.replies()[0]["unsure"].as_array().unwrap().contains(&json!("r1c2")));
    assert!(done.stderr.contains("Look over") && done.stderr.contains("r1c2"), "{}", done.stderr);
}

#[test]
fn each_grid_of_a_page_has_its_doubts_told() {
    let blot = |digit| format!(".{digit}{}", ".".repeat(79));
    let blotted = || {
        let scene = Scene::printed(PUZZLE).digits(ENTRIES, Style::Pen(BLUE));
        scene.digits(&blot(2), Style::Pen(BLUE)).digits(&blot(6), Style::Pen(BLUE))
    };
    let page = Scene::page([blotted(), Scene::printed(PUZZLE), Scene::printed(PUZZLE), blotted()]);
    let said = run(&["convert"], page.png()).stderr;
    for grid in ["In grid 1, look over", "In grid 4, look over"] {
        assert!(said.lines().any(|line| line.contains(grid) && line.contains("r1c2")), "{said}");
    }
}

#[test]
fn clashing_givens_are_reported_and_can_be_had_for_correction() {
    let image = BASE64_STANDARD.encode(Scene::printed(&PUZZLE.replacen("4.", "44", 1)).png());
    let refusal = whydoku::call("convert", json!({"image": image})).unwrap_err();
    assert_eq!((refusal.code(), refusal.line()), (ErrorCode::Conflict, None));

    let reply = reply_to("convert", json!({"image": image, "straightened": true}));
    assert!(reply["unsure"].as_array().unwrap().starts_with(&[json!("r1c1"), json!("r1c2")]));
    let png = reply["straightened"].as_str().unwrap();
    assert_eq!(
        reply_to("convert", json!({"image": png, "straightened": true}))["givens"],
        reply["givens"]
    );
}

#[test]
fn the_wrong_entry_in_a_picture_is_found_from_a_file_or_a_request() {
    let image = game_in_base64();
    let reply = reply_to("check", json!({"image": image}));
    let [mistake] = &reply["mistakes"].as_array().unwrap()[..] else { panic!("{reply}") };
    assert_eq!((&mistake["cell"], &mistake["digit"]), (&json!("r5c2"), &json!(5)));

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, BASE64_STANDARD.decode(image).unwrap()).unwrap();
    let done = run(&["check", file.path().to_str().unwrap(), "--format", "json"], "");
    assert_eq!(done.replies(), [reply]);
}

#[test]
fn a_bad_image_field_is_a_bad_request() {
    for request in
        [json!({"image": "?"}), json!({"image": 1}), json!({"image": "", "input": PUZZLE})]
    {
        let refusal = whydoku::call("hint", request).unwrap_err();
        assert!(refusal.code() == ErrorCode::BadRequest && refusal.message().contains("image"));
    }
}

#[test]
fn what_is_no_legible_puzzle_is_refused_with_advice() {
    use ErrorCode::{NotText, UnsupportedSize};
    let empty = |cells| Scene::ruled(cells, WHITE, BLACK);
    assert_refused(&Scene::ruled(9, WHITE, WHITE).png(), NotText, "No Sudoku grid");
    assert_refused(&empty(9).png(), NotText, "too few digits");
    assert_refused(
        &empty(8).digits("1..4...2..5", Style::Bold(BLACK)).png(),
        UnsupportedSize,
        "8×8",
    );
    assert_refused(&empty(16).digits(ENTRIES, Style::Bold(BLACK)).png(), UnsupportedSize, "16×16");
    let unsummed = (0..27).map(|cage| [0, 1, 2].map(|place| 3 * cage + place));
    let unsummed = unsummed.fold(empty(9), |scene, cage| scene.outlined(&cage, 0.5, BLACK));
    assert_refused(&unsummed.png(), NotText, "type the puzzle");
    // A Latin square whose rows shift by one repeats digits within boxes alone.
    let shifted = |index: u8| if index % 5 < 2 { b'1' + (index / 9 + index) % 9 } else { b'.' };
    let jigsaw: String = (0..81).map(|index| char::from(shifted(index))).collect();
    assert_refused(&Scene::printed(&jigsaw).png(), NotText, "Jigsaw");
}

#[test]
fn a_file_that_cannot_be_read_is_refused_before_decoding() {
    assert_refused(b"\0\0\0\x18ftypheic\0\0\0\0", ErrorCode::NotText, "HEIC");
    assert_refused(b"%PDF-1.7\n", ErrorCode::NotText, "PDF");
    assert_refused(b"GIF89a", ErrorCode::NotText, "PNG, JPEG or WebP");
    assert_refused(&vec![0; photo::MAX_BYTES + 1], ErrorCode::TooLarge, "64 MiB");

    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 9000, 8000).write_header().unwrap());
    assert_refused(&header, ErrorCode::TooLarge, "9000 by 8000");
    let scene = Scene::printed(PUZZLE);
    // The frame header is made that of a progressive picture, 7680 pixels square.
    let mut jpeg = scene.jpeg();
    let frame = jpeg.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap();
    jpeg[frame + 1] = 0xC2;
    jpeg[frame + 5..frame + 9].copy_from_slice(&[30, 0, 30, 0]);
    assert_refused(&jpeg, ErrorCode::TooLarge, "50 megapixels");
    for file in [scene.png(), scene.jpeg(), scene.webp()] {
        assert_refused(&file[..40], ErrorCode::NotText, "damaged");
    }
}

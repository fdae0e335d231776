//! What stands beside a puzzle, or in its cells, is read or named.

use serde_json::{Value, json};
use whydoku_core::grid::{Cell, Digit};

use super::*;
use crate::puzzle;

fn played() -> Position {
    let mut game = fresh(PUZZLE);
    game.enter(Cell::from_index(2), Digit::new(2));
    game
}

fn refusal(input: impl AsRef<[u8]>) -> String {
    puzzle(input).unwrap_err().to_string()
}

/// A value for each cell of the game, from its digit and whether that is given.
fn each_cell(value: impl Fn(u8, bool) -> Value) -> Value {
    let game = played();
    let cells = game.grid().values().iter().zip(game.givens().values());
    cells.map(|(&digit, &given)| value(digit, given > 0)).collect()
}

#[test]
fn an_answer_that_is_not_the_solution_is_named() {
    let (partial, clashing) = (played().grid().to_string(), SOLUTION.replacen("534", "532", 1));
    let other = SOLUTION.replace('1', "a").replace('2', "1").replace('a', "2");
    for answer in [&partial, &clashing, &other, &SOLUTION[1..]] {
        let object = json!({"puzzle": PUZZLE, "answer": answer}).to_string();
        for text in [format!("name,puzzle,answer\nA,{PUZZLE},{answer}"), object] {
            assert_eq!(
                (puzzle(&text), notices(&text)),
                (Ok(fresh(PUZZLE)), vec!["answer answer".into()])
            );
        }
    }
    for text in [format!("{PUZZLE} {clashing}"), format!("{other},{PUZZLE}")] {
        assert_eq!(
            (puzzle(&text), notices(&text)),
            (Ok(fresh(PUZZLE)), vec!["not-solution".into()])
        );
    }
    for header in ["", "puzzle,answer,solved\n"] {
        assert_eq!(notice_count(&format!("{header}{PUZZLE},{SOLUTION},yes")), 0);
    }
    for name in ["user_solution", "studentAnswer", "学生答案", "當前"] {
        assert_eq!(puzzle(format!("题目,{name}\n{PUZZLE},{partial}")), Ok(played()), "{name}");
    }
}

#[test]
fn flags_tell_givens_from_entries() {
    let board = each_cell(|digit, _| json!(digit));
    for name in ["fixed", "locked", "isGiven", "is_clue", "readOnly", "prefilled", "isEditable"] {
        let flag = |is_given| is_given != (name == "isEditable");
        let inputs = [
            each_cell(|digit, is_given| json!({"value": digit, name: flag(is_given)})),
            json!({"board": board, name: each_cell(|_, is_given| json!(flag(is_given)))}),
            json!({"board": board, name: each_cell(|_, is_given| json!(u8::from(flag(is_given))))}),
        ];
        for text in inputs.map(|input| input.to_string()) {
            assert_eq!((puzzle(&text), notice_count(&text)), (Ok(played()), 0), "{text}");
        }
    }
    assert_eq!(puzzle(json!({"board": board, "startingBoard": PUZZLE}).to_string()), Ok(played()));
    let shown = json!({"board": PUZZLE, "shown": each_cell(|_, is_given| json!(is_given))});
    assert_eq!(notices(shown.to_string()), ["field shown"]);
    assert!(
        refusal(json!({"board": board, "fixed": vec![true; 81]}).to_string()).contains("“fixed”")
    );
}

#[test]
fn no_field_of_a_cell_is_lost() {
    let with = |name: &str, value: Value| {
        let given = |digit, is_given| if is_given { digit } else { 0 };
        each_cell(|digit, is_given| json!({"value": given(digit, is_given), name: value}))
            .to_string()
    };
    for name in ["userValue", "guess", "fixed"] {
        assert_eq!(notices(with(name, json!(2))), [format!("field {name}")]);
    }
    assert_eq!(notice_count(&with("isSelected", json!(false))), 0);
    assert!(refusal(with("cage", json!(12))).contains("“cage”"));
    let listed = json!({"puzzle": PUZZLE, "marks": vec![[1, 2]; 81]}).to_string();
    for text in [with("marks", json!([1, 2])), listed] {
        assert_eq!(puzzle(text).unwrap().notes_in(Cell::from_index(2)).to_string(), "12");
    }
}

#[test]
fn a_puzzle_without_givens_keeps_its_entries_in_a_link() {
    let cage = json!({"kind": "cage", "cells": ["r1c1", "r1c2"], "sum": 4});
    let (givens, grid) = (".".repeat(81), format!("3{}", ".".repeat(80)));
    let game = json!({"givens": givens, "rules": {"constraints": [cage]}, "start": {"grid": grid}});
    let game = puzzle(game.to_string()).unwrap();
    assert_eq!(puzzle(crate::apps::fpuzzles::write(&game)), Ok(game));
}

#[test]
fn options_that_are_not_obeyed_are_named() {
    for (line, expected) in [
        (json!({"puzzle": PUZZLE, "options": {"level": 2}}), &["option options"][..]),
        (json!({"puzzle": PUZZLE, "move": "r1c3=4"}), &["option move"]),
        (json!({"input": PUZZLE, "level": 2}), &["option level"]),
        (json!({"givens": PUZZLE, "cell": "r1c3"}), &["option cell"]),
        (json!({"givens": PUZZLE, "move": "r1c3=4", "text": "Right."}), &[]),
        (json!({"input": PUZZLE, "output": SOLUTION, "level": 2}), &[]),
    ] {
        assert_eq!(notices(line.to_string()), expected, "{line}");
    }
}

#[test]
fn rules_may_be_stated_in_chinese() {
    let sheet = |name, value| format!("题目,{name}\n{PUZZLE},{value}");
    for (name, value) in [
        ("类型", "杀手数独"),
        ("題目類型", "鋸齒"),
        ("规则", "相邻两格之差不为1"),
        ("对角线", "是"),
    ] {
        assert!(refusal(sheet(name, value)).contains(name), "{name}");
    }
    assert_all([sheet("类型", "简单"), sheet("規則", "標準數獨"), sheet("规则", "")], &[PUZZLE]);
}

#[test]
fn text_that_is_not_utf_8_is_mentioned() {
    // Full-width fives in GBK.
    let lost = b"\xA3\xB5".repeat(81);
    assert!(refusal(&lost).contains("UTF-8"));
    for before in [[&lost[..], b"\n"].concat(), b"id,puzzle\n\xD2\xBB\xB0\xE0,".to_vec()] {
        assert_eq!(notices([&before, PUZZLE.as_bytes()].concat()), ["encoding"]);
    }
}

#[test]
fn a_title_row_is_no_header_and_hides_none() {
    let sheet = plain(PUZZLE, "@,@,@,@,@,@,@,@,@", "");
    let titles = ["Puzzle 7,Hard,,,,,,,", "每日数独,第三周,,,,,,,", ",Sudoku night,,,,,,,March"];
    assert_all(titles.map(|title| format!("{title}\n{sheet}")), &[PUZZLE]);
    let records = format!("id,puzzle\n1,\"{}\"", plain(PUZZLE, "@@@@@@@@@", ".").trim_end());
    let titles = ["Spring term,\n,", "Sudoku,Spring\n,", "Week,3", "3,\n,"];
    assert_all(titles.map(|title| format!("{title}\n{records}")), &[PUZZLE]);
}

#[test]
fn a_record_may_begin_as_a_comment_or_an_array_does() {
    for id in ["[2]", "# 2", "{b}"] {
        let text = format!("id,puzzle,entries\n{id},{PUZZLE},{}", played().grid());
        assert_eq!((puzzle(&text), stated::ids(&text)), (Ok(played()), vec![format!("\"{id}\"")]));
    }
    let mixed = format!("id,puzzle\n1,{PUZZLE}\n{}", json!({"id": 2, "puzzle": HOLLOW}));
    assert_eq!(stated::ids(&mixed), ["\"1\"", "2"]);
}

#[test]
fn only_the_surest_flag_is_believed() {
    let others = ["isBlocked", "hintGiven", "locked", "editable", "notFixed"];
    for (name, value) in others.iter().flat_map(|name| [(name, false), (name, true)]) {
        let cells =
            each_cell(|digit, given| json!({"value": digit, "isFixed": given, *name: value}));
        assert_eq!(puzzle(cells.to_string()), Ok(played()), "{name}");
    }
    let negated = each_cell(|digit, given| json!({"value": digit, "nonEditable": given}));
    assert_eq!(puzzle(negated.to_string()), Ok(played()));
    let (current, locked) = (played().grid().to_string(), each_cell(|digit, _| json!(digit > 0)));
    let apart = json!({"puzzle": PUZZLE, "current": current, "locked": locked});
    assert_eq!(puzzle(apart.to_string()), Ok(played()));
}

#[test]
fn a_flag_may_be_written_on_givens_alone_or_on_the_other_cells_alone() {
    for (on_givens, on_others) in [
        (json!({"given": true, "locked": true}), json!({"locked": true})),
        (json!({"fixed": true, "editable": false}), json!({"editable": false})),
        (json!({}), json!({"editable": true})),
        (json!({}), json!({"fixed": false})),
        (json!({"immutable": true}), json!({})),
        (json!({}), json!({"canEdit": true})),
        (json!({}), json!({"isMutable": true})),
        (json!({}), json!({"modifiable": true})),
    ] {
        let cells = each_cell(|digit, is_given| {
            let mut cell = if is_given { on_givens.clone() } else { on_others.clone() };
            cell["value"] = json!(digit);
            cell
        });
        assert_eq!(puzzle(cells.to_string()), Ok(played()), "{on_givens} {on_others}");
    }
}

#[test]
fn what_ordinary_files_have_beside_a_puzzle_passes_in_silence() {
    let blank = |(given, digit)| if given == '.' { digit } else { '.' };
    let key: String = PUZZLE.chars().zip(SOLUTION.chars()).map(blank).collect();
    let records = [
        ("moves", "64"),
        ("starting_time", "2024010112300001"),
        ("对称类型", "对角对称"),
        ("解题规则", "唯一余数"),
        ("solution", &key),
        ("solution", &"0".repeat(81)),
        ("solution", "5.34678912672195E+80"),
        ("comment,,", "fine,,"),
    ];
    let titles = ["Tel 004420123400123", "Ratings: 1.2 2.3 3.4 1.2 2.3", "Easy ................ 3"];
    let objects = [
        json!({"ts": 1700001200340000_u64, "data": PUZZLE}),
        json!({"input": PUZZLE, "source": "x"}),
    ];
    let texts =
        (records.map(|(name, value)| format!("board,{name}\n{PUZZLE},{value}")).into_iter())
            .chain(titles.map(|title| format!("{title}\n{PUZZLE}")))
            .chain(objects.map(|object| object.to_string()));
    for text in texts {
        assert_eq!((puzzle(&text), notice_count(&text)), (Ok(fresh(PUZZLE)), 0), "{text}");
    }
    assert_all([format!("id,puzzle\n1,{PUZZLE}\n# withdrawn: 2,{HOLLOW}")], &[PUZZLE]);
    assert_eq!(puzzle(format!("puzzle,board,,\n{PUZZLE},{},,", played().grid())), Ok(played()));
}

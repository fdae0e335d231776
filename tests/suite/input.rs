//! Input as the program meets it: sample files, arguments, pipes, and its own output.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{EASY, SPARSE, ask, program, run};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");

fn sample(name: &str) -> String {
    format!("{SAMPLES}/{name}")
}

fn expectations() -> serde_json::Map<String, Value> {
    serde_json::from_str(include_str!("../inputs/expected.json")).unwrap()
}

fn verdict(reply: &Value) -> &Value {
    reply.pointer("/error/code").unwrap_or(&reply["status"])
}

/// The digits and candidates, whichever of those were written as notes.
fn board(reply: &Value) -> [&Value; 2] {
    [&reply["start"]["grid"], &reply["start"]["candidates"]]
}

#[test]
fn every_sample_is_read_or_refused_as_expected() {
    for (name, expected) in expectations() {
        let Some(positions) = expected["positions"].as_array() else {
            assert_eq!(
                verdict(&ask(&["explain", "--techniques", "basic", &sample(&name)], "")),
                &expected["refusal"],
                "{name}"
            );
            continue;
        };
        // So taken, the notes that were read show in the candidates.
        let done = run(&["convert", &sample(&name), "--notes", "complete", "--format", "json"], "");
        let status = positions.contains(&Value::Null).into();
        assert_eq!((done.status, done.replies().len()), (status, positions.len()), "{name}");
        for (reply, wanted) in done.replies().iter().zip(positions) {
            if wanted.is_null() {
                assert!(reply["error"].is_object(), "{name}");
                continue;
            }
            if let Some(solution) = wanted.get("solution") {
                assert_eq!(&ask(&["solve"], reply)["solution"], solution, "{name}");
                continue;
            }
            // Where the form cannot tell givens from entries, every digit is a given.
            let givens = wanted.get("givens").unwrap_or(&wanted["start"]["grid"]);
            assert_eq!((&reply["givens"], board(reply)), (givens, board(wanted)), "{name}");
        }
    }
}

#[test]
fn grids_that_broke_other_programs_get_the_right_verdict_with_sound_steps() {
    let cases =
        include_str!("../inputs/tricky.tsv").lines().filter_map(|line| line.split_once('\t'));
    for (input, expected) in cases {
        let reply = ask(&["explain"], input);
        assert_eq!(verdict(&reply), expected, "{input}");
        if reply.get("error").is_none() {
            whydoku::verify(&reply.to_string()).unwrap();
        }
    }
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    for (name, words) in [
        ("error-80-cells.txt", "line 1: This has 80 cells, but a puzzle needs 81."),
        ("error-82-cells-long-row.txt", "line 5: Row 5 has 10 cells"),
        ("error-ragged-rows-total-81.txt", "line 2: Row 2 has 8 cells"),
        ("error-16x16.txt", "16×16"),
        ("error-binary-picture.png", "picture"),
        ("error-empty.txt", "The input is empty."),
        ("error-duplicate-given.txt", "r1c1 and r2c2"),
    ] {
        let done = run(&["convert", &sample(name)], "");
        assert!(done.status == 1 && done.stdout.contains(words), "{name}: {}", done.stdout);
    }
}

#[test]
fn pencil_marks_without_givens_or_solution_are_nobodys_mistake() {
    let file = sample("error-sukaku-no-solution.txt");
    for command in ["solve", "check", "hint"] {
        assert_eq!(verdict(&ask(&[command, &file], "")), "no-solution", "{command}");
    }
}

#[test]
fn every_format_reads_back_as_far_as_it_holds_the_position() {
    let files = ["sudocue-progress.sdx", "hodoku-library-line.txt", "sukaku-729-dots.txt"];
    for file in files.map(sample) {
        let original = ask(&["convert", &file], "");
        let back = |format| ask(&["convert"], run(&["convert", &file, "-f", format], "").stdout);
        assert_eq!(back("json"), original);
        for format in ["hodoku", "sudokuwiki"] {
            let back = back(format);
            assert_eq!((&back["givens"], board(&back)), (&original["givens"], board(&original)));
        }
        assert_eq!(board(&back("pencil-marks")), board(&original));
        assert_eq!(back("text"), original);
        for format in ["line", "grid"] {
            assert_eq!(back(format)["givens"], original["start"]["grid"], "{format}");
        }
    }
}

#[test]
fn the_replies_of_other_commands_read_back() {
    let both = format!("{SPARSE}\n{}\n", EASY.replace('0', "."));
    let traces = run(&["explain", "--format", "json"], &both);
    let outputs = [
        run(&["solve", "--format", "grid"], &both).stdout,
        run(&["solve", "--format", "grid", "--notation", "chess"], &both).stdout,
        traces.replies().iter().map(|trace| format!("{trace:#}\n")).collect(),
        format!("{:#}", Value::from(traces.replies())),
        traces.stdout,
    ];
    for output in outputs {
        assert_eq!(run(&["convert"], output).stdout, both);
    }
}

#[test]
fn an_answer_key_is_skipped_with_a_note() {
    let done = run(&["solve", &sample("qqwing-one-line-solution.txt")], "");
    assert_eq!((done.status, done.stdout.lines().count()), (0, 2));
    assert!(done.stderr.contains("line 2: This full grid is the solution"), "{}", done.stderr);
}

#[test]
fn entries_may_repeat_the_givens_or_leave_them_out() {
    let repeated = SPARSE.replacen('.', "1", 1);
    let alone = format!("-1{}", "-".repeat(79));
    let mut file = tempfile::NamedTempFile::new().unwrap();
    repeated.as_bytes().chunks(9).for_each(|row| file.write_all(&[row, b"\n"].concat()).unwrap());
    for entries in [&repeated, &alone, file.path().to_str().unwrap(), "-"] {
        let reply = ask(&["convert", SPARSE, "--entries", entries], &repeated);
        assert_eq!(
            (&reply["givens"], &reply["start"]["grid"]),
            (&SPARSE.into(), &(&*repeated).into())
        );
    }
}

#[test]
fn entries_that_do_not_fit_are_refused() {
    for (entries, words) in [
        (SPARSE.replacen('4', "9", 1), "a 9 in r1c1, where the puzzle gives a 4"),
        (SPARSE[1..].to_owned(), "--entries cannot be read: line 1: This has 80 cells"),
        (format!("{SPARSE}\n{SPARSE}"), "several puzzles"),
    ] {
        let done = run(&["convert", SPARSE, "--entries", &entries], "");
        assert!(done.status == 1 && done.stdout.contains(words), "{}", done.stdout);
    }
    assert_eq!(run(&["convert", "--entries", "-"], SPARSE).status, 2);
}

#[test]
fn a_missing_file_is_told_from_a_bad_puzzle() {
    let deep = format!("{}top1465", "collections/".repeat(8));
    for name in ["puzzle.txt", "puzzles", "../2024/7", "数独.sdk", &deep, &format!("{EASY}.txt")]
    {
        let done = run(&["solve", name], "");
        assert!(
            done.status == 2 && done.stderr.contains("no such file"),
            "{name}: {}",
            done.stderr
        );
    }
    let slashed: Vec<&str> = (0..9).map(|row| &SPARSE[row * 9..][..8]).collect();
    for text in [&SPARSE[1..], &SPARSE[..20], &SPARSE.replacen('.', "q", 1), &slashed.join("/")] {
        assert_eq!(ask(&["solve", text], "")["error"]["code"], "cell-count", "{text}");
    }
    for text in [SPARSE.replace('.', "x"), format!("{SPARSE} # see notes.txt")] {
        assert_eq!(ask(&["convert", &text], "")["givens"], SPARSE);
    }
}

#[test]
fn control_characters_are_never_echoed() {
    for control in ["\x1B", "\x07", "\u{9B}", "\x7F"] {
        let input = format!(
            "{}\n{{\"givens\":\"\\u001b]0\",\"start\":1}}",
            SPARSE.replacen('.', control, 1)
        );
        for done in [run(&["solve"], input), run(&["solve", &format!("{control}.txt")], "")] {
            let shown = (done.stdout + &done.stderr).replace('\n', "");
            assert!(done.status != 0 && !shown.contains(char::is_control), "{shown:?}");
        }
    }
}

#[test]
fn each_reply_comes_while_the_input_is_still_open() {
    let grid: String = (0..9).map(|row| format!("{}\n", &SPARSE[row * 9..][..9])).collect();
    for jobs in ["1", "2"] {
        let mut command = program();
        command.args(["convert", "--jobs", jobs]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
        for text in
            [format!("{SPARSE}\n"), grid.clone(), format!("{{\"givens\":\"{SPARSE}\"}}\r\n")]
        {
            input.write_all(text.as_bytes()).unwrap();
            assert_eq!(replies.next().unwrap().unwrap(), SPARSE);
        }
        input.write_all(b"end\n").unwrap();
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = program();
    command.arg("convert").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while writeln!(input, "{SPARSE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = program().args(["convert", SPARSE]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
}

#[test]
fn the_documented_samples_are_read_as_the_page_says() {
    let blocks = include_str!("../../docs/input.md").split("```").skip(1).step_by(2);
    let samples = blocks.map(|block| block.split_once('\n').unwrap().1);
    let replies: Vec<Value> = samples.map(|sample| ask(&["convert"], sample)).collect();
    let [puzzles @ .., game, pencil_marks] = &replies[..] else { panic!("{replies:?}") };
    assert_eq!(puzzles.len(), 6);
    for reply in puzzles.iter().chain([game]) {
        assert_eq!(reply["givens"], SPARSE, "{reply}");
    }
    assert_eq!(game["start"]["grid"].as_str().unwrap().as_bytes()[68], b'1');
    assert_eq!(pencil_marks["start"]["candidates"][13], "78");
}

#[test]
fn entries_are_read_at_the_size_of_a_small_puzzle() {
    let reply = ask(&["convert", ".32........23.4.", "--entries", "2..............."], "");
    assert_eq!(reply["start"]["grid"], "232........23.4.");
}

#[test]
fn an_answer_is_not_printed_as_a_puzzle() {
    let solution = run(&["solve", SPARSE], "").stdout;
    let reply = ask(&["print"], format!("{solution}{SPARSE}"));
    assert_eq!(reply["count"], 1);
    assert!(reply["refused"][0].to_string().contains("no cell to fill"), "{reply}");
}

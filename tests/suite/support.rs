//! Runs the built program.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Singles solve it.
pub const BEGINNER: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Needs singles, and one pointing.
pub const EASY: &str =
    "090060548403080900865479123056390401140050200000041000000820610000030004580910000";
/// Needs pointing.
pub const SPARSE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// Arto Inkala's "AI Escargot", which needs nets.
pub const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
/// `SPARSE` with a wrong given, a 6 in r1c2, that repeats no other.
pub const NO_SOLUTION: &str =
    "46....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// The 1s and 3s of r1c2, r1c4, r2c2 and r2c4 can be swapped.
pub const TWO_SOLUTIONS: &str =
    "4.7.698256.2.58947958724316825437169791586432346912758289643571573291684164875293";

/// A 4×4 killer with two givens.
pub fn small_killer() -> Value {
    let cages = [
        (3, "r1c1 r1c2"),
        (4, "r1c3 r2c3"),
        (6, "r1c4 r2c4"),
        (7, "r2c1 r2c2"),
        (6, "r3c1 r4c1"),
        (4, "r3c2 r4c2"),
        (8, "r3c3 r3c4 r4c4"),
        (2, "r4c3"),
    ];
    let cages = cages.map(|(sum, cells)| {
        json!({"kind": "cage", "sum": sum, "cells": Vec::from_iter(cells.split(' '))})
    });
    json!({"givens": "..3......1......", "rules": {"size": 4, "constraints": cages}})
}

/// A 4×4 jigsaw that singles solve.
pub fn small_jigsaw() -> Value {
    json!({"givens": "123..1..........", "rules": {"size": 4, "regions": "1112122233343444"}})
}

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output, one JSON value a line.
    pub fn replies(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// The program, in an English locale and without colour.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.env("LC_ALL", "C").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_command(program().args(args), input)
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop reading early, so a failed write is no failure.
    let feeder = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    Run {
        status: output.status.code().expect("the program was not killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The one JSON reply to one input.
pub fn ask(args: &[&str], input: impl ToString) -> Value {
    let done = run(&[args, &["--format", "json"]].concat(), input.to_string());
    let [reply] =
        done.replies().try_into().unwrap_or_else(|_| panic!("{}{}", done.stdout, done.stderr));
    reply
}

/// The library's first reply to a request.
#[track_caller]
pub fn reply_to(command: &str, request: Value) -> Value {
    whydoku::call(command, request).unwrap().replies().remove(0)
}

/// The same, with the input apart from the options.
#[track_caller]
pub fn reply_about(command: &str, input: &impl serde::Serialize, mut options: Value) -> Value {
    options["input"] = json!(input);
    reply_to(command, options)
}

/// The items of a list, which a reply leaves out if it is empty.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

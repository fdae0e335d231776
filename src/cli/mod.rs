//! The command line. It is the program's own, and no part of the library's API.

mod args;
mod batch;
mod console;
mod failure;
mod input;
mod learn;
mod pipeline;
mod practice;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::console::Console;
use self::failure::Failure;
use crate::api::Outcome;

/// Runs the command that the process's arguments ask for.
pub fn run() -> ExitCode {
    match dispatch(Cli::parse_from(std::env::args_os().map(undash))) {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::from(1),
        Err(failure) => failure.report(),
    }
}

/// A puzzle whose blanks are dashes would pass for an option.
fn undash(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.len() > 64
                && text.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit()) =>
        {
            text.replace('-', ".").into()
        }
        _ => argument,
    }
}

fn dispatch(Cli { command, context }: Cli) -> Result<Outcome, Failure> {
    match command {
        Command::Explain(batch) => batch.run(&context),
        Command::Solve(batch) => batch.run(&context),
        Command::Steps(batch) => batch.run(&context),
        Command::Hint(batch) => batch.run(&context),
        Command::Check(batch) => batch.run(&context),
        Command::Why(batch) => batch.run(&context),
        Command::Rate(batch) => batch.run(&context),
        Command::Convert(batch) => batch.run(&context),
        Command::Verify(verify) => verify.run(&context),
        Command::Practice(practice) => practice.run(&context),
        Command::Learn(learn) => learn.run(&context),
        #[cfg(feature = "serve")]
        Command::Serve(serve) => {
            serve.run().map(|()| Outcome::Done).map_err(|error| Failure::Usage(error.to_string()))
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "whydoku", &mut script);
            Console::verbatim().print(&String::from_utf8_lossy(&script)).map(|()| Outcome::Done)
        }
    }
}

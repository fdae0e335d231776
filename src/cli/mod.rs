//! The command line. It is the program's own, and no part of the library's API.

// Each imports only from those above it.
mod failure;

mod console;
mod input;
mod notices;
#[cfg(feature = "photo")]
mod picture;
mod pipeline;

mod context;

mod batch;
mod collection;
mod practice;
mod verify;
mod wrap;

pub use wrap::wrapped;

mod subcommands;

use std::ffi::OsString;
use std::io::{self, Write};

use self::failure::Failure;
use self::subcommands::Subcommands;
use crate::api::Outcome;

/// Runs a command line, which begins with the program's name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().map(undash).collect();
    let subcommands = Subcommands::needed_for(arguments.get(1));
    let outcome = match subcommands.program().try_get_matches_from(arguments) {
        Ok(matches) => subcommands.run(&matches),
        Err(usage) if usage.use_stderr() => Err(Failure::Arguments(usage)),
        Err(help) => {
            let printed = help.print().and_then(|()| io::stdout().flush());
            printed.map(|()| Outcome::Done).map_err(Failure::Write)
        }
    };
    match outcome {
        Ok(Outcome::Done) => 0,
        Ok(Outcome::Failed) => 1,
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

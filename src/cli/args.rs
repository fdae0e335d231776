//! The commands and their help.

use std::num::NonZeroUsize;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};

use super::batch::Batch;
use super::console;
use super::learn::Learn;
use super::practice::Practice;
use super::verify::Verify;
use crate::api::{
    Check, Convert, Explain, Format, Hint, Rate, Settings, Shared, Solve, Steps, Why,
};

/// Explains a Sudoku step by step, with a reason and a checkable proof for every deduction.
#[derive(Parser)]
#[command(
    name = "whydoku",
    version,
    after_help = "\
Examples:
  whydoku explain 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......
  whydoku hint newspaper.txt --entries my-answers.txt
  whydoku learn x-wing --lang zh-Hans
  whydoku serve

Exit status: 0 done; 1 a puzzle was refused or has no single solution, or a trace is wrong;
2 bad usage or an I/O error."
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub context: Context,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Work through a puzzle, simplest step first
    #[command(after_help = "\
Examples:
  whydoku explain puzzle.txt --grids
  whydoku explain puzzle.txt --path short --lang zh-Hant
  whydoku explain puzzle.txt --techniques naked-single
  whydoku explain puzzle.txt --format html > trace.html")]
    Explain(Batch<Explain>),
    /// Print each puzzle's solution, or why it has no single one
    #[command(
        after_help = "Examples:\n  whydoku solve < puzzles.txt\n  whydoku solve puzzle.txt --format grid"
    )]
    Solve(Batch<Solve>),
    /// Disclose the next step, a little or a lot
    #[command(
        after_help = "Examples:\n  whydoku hint game.sdk\n  whydoku hint game.sdk --level 4 --techniques basic"
    )]
    Hint(Batch<Hint>),
    /// Find mistakes in a position, or judge a move
    #[command(
        after_help = "Examples:\n  whydoku check newspaper.txt --entries my-answers.txt\n  whydoku check game.sdk --move r4c5=7"
    )]
    Check(Batch<Check>),
    /// Show just the steps that settle one cell
    #[command(after_help = "Example:\n  whydoku why puzzle.txt --cell r4c5")]
    Why(Batch<Why>),
    /// List every step available in a position
    #[command(after_help = "Example:\n  whydoku steps game.sdk --techniques basic,x-wing,xy-wing")]
    Steps(Batch<Steps>),
    /// Say how hard each puzzle is
    #[command(after_help = "Example:\n  whydoku rate puzzles.txt --format csv > ratings.csv")]
    Rate(Batch<Rate>),
    /// Make exercises for a technique, or fresh puzzles of a level
    #[command(
        after_help = "Examples:\n  whydoku practice --technique x-wing --count 6 --format html > sheet.html\n  whydoku practice --level easy --seed 7"
    )]
    Practice(Practice),
    /// List the techniques, or give the lesson on one
    #[command(
        after_help = "Examples:\n  whydoku learn\n  whydoku learn x-wing\n  whydoku learn 剑鱼 --lang zh-Hans"
    )]
    Learn(Learn),
    /// Read puzzles in any form and write them in another
    #[command(after_help = "Example:\n  whydoku convert spreadsheet.csv --format line")]
    Convert(Batch<Convert>),
    /// Check JSON traces against their proofs
    #[command(
        after_help = "Example:\n  whydoku explain puzzles.txt --format json | whydoku verify"
    )]
    Verify(Verify),
    /// Start the browser tutor and the HTTP API
    #[cfg(feature = "serve")]
    #[command(after_help = "Example:\n  whydoku serve --port 0")]
    Serve(crate::serve::Serve),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  whydoku completions bash > ~/.local/share/bash-completion/completions/whydoku"
    )]
    Completions { shell: clap_complete::Shell },
}

/// The options that every command accepts.
#[derive(Args)]
pub(super) struct Context {
    #[command(flatten)]
    shared: Shared,
    /// Threads; the output is the same for any number [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", help_heading = "Shared options")]
    jobs: Option<NonZeroUsize>,
}

impl Context {
    /// More threads than this only cost memory.
    const MOST_JOBS: usize = 256;

    pub(super) fn settings(&self, format: Format) -> Settings {
        Settings {
            colour: console::has_colour(),
            ..self.shared.settle(format, console::language())
        }
    }

    pub(super) fn jobs(&self) -> usize {
        self.jobs
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, usize::from)
            .min(Self::MOST_JOBS)
    }
}

/// Parses `--format` for a command that offers only these.
pub(super) fn one_of(formats: &'static [Format]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.iter().filter_map(Format::to_possible_value))
        .try_map(|name| name.parse::<Format>())
}

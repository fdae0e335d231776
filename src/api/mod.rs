//! Requests and replies, shared by the command line and the server.
//!
//! A command that takes puzzles is a [`Job`]: a struct of its options, which clap and serde both
//! fill, and a method that writes the reply to one position.

mod convert;
mod explain;
mod job;
#[cfg(feature = "learn")]
mod learn;
mod practice;
mod rate;
mod settings;
mod solve;
mod steps;
mod tutor;
mod verify;

pub(crate) use convert::Convert;
pub(crate) use explain::Explain;
pub(crate) use job::{Job, Outcome, reply, write_refusal};
#[cfg(feature = "learn")]
pub(crate) use learn::Learn;
pub(crate) use practice::Practice;
pub(crate) use rate::Rate;
pub(crate) use settings::{Format, Settings, Shared};
pub(crate) use solve::Solve;
pub(crate) use steps::Steps;
pub(crate) use tutor::{Check, Hint, Why};
pub(crate) use verify::write_verdict;

//! One table of commands, and the one call that every front end makes.
//!
//! A command is a struct of its options, which clap and serde both fill, in `commands`. It is a
//! [`Job`] if it replies to each puzzle of an input, a [`Collection`] if it replies to them all at
//! once, and a [`Query`] if it takes none.

mod batch;
mod call;
mod command;
pub(crate) mod commands;
#[cfg(feature = "schema")]
pub mod describe;
mod format;
mod gathered;
mod image;
mod moves;
mod notices;
mod options;
mod refusal;
mod request;
mod response;
mod settings;
mod spelled;

pub(crate) use batch::Batch;
pub use call::{call, commands};
pub(crate) use command::{Collection, Command, Job, Outcome, Query, Visitor};
#[cfg(feature = "schema")]
use describe::Description;
pub use format::Format;
pub(crate) use gathered::Gathered;
#[cfg(all(feature = "cli", feature = "photo"))]
pub(crate) use image::picture_items;
pub use refusal::Refusal;
pub use request::Request;
pub use response::Response;
pub(crate) use settings::{Environment, Settings, Shared};
pub(crate) use spelled::Spelled;

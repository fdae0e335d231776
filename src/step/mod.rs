//! What a finder reports: conclusions, and the pattern that justifies them. Plain data, no wording.

mod deduction;
mod fact;
mod highlights;
mod inference;
mod message;
mod pattern;

pub(crate) use deduction::Deduction;
pub(crate) use fact::{DeadlyCell, Fact};
pub(crate) use highlights::{Highlights, Link, LinkKind, Role};
pub(crate) use inference::{Inference, InferenceKind};
pub(crate) use message::{Arg, Message, Name, contradiction};
pub(crate) use pattern::{Pattern, Scene};

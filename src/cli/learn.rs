use super::args::Context;
use super::failure::Failure;
use crate::api::Outcome;

#[derive(clap::Args)]
pub(super) struct Learn {}

impl Learn {
    pub(super) fn run(self, _context: &Context) -> Result<Outcome, Failure> {
        todo!()
    }
}

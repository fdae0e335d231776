use super::args::Context;
use super::failure::Failure;
use crate::api::Outcome;

#[derive(clap::Args)]
pub(super) struct Practice {}

impl Practice {
    pub(super) fn run(self, _context: &Context) -> Result<Outcome, Failure> {
        todo!()
    }
}

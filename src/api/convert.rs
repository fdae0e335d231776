use serde::Deserialize;

use super::{Job, Outcome, Settings};
use crate::error::Error;
use crate::grid::Position;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Convert {}

impl Job for Convert {
    fn answer(&self, _: &Position, _: &Settings, _: &mut String) -> Result<Outcome, Error> {
        todo!()
    }
}

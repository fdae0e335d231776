use serde::Deserialize;

use super::{Job, Outcome, Settings};
use crate::error::Error;
use crate::grid::Position;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Hint {}

impl Job for Hint {
    fn answer(&self, _: &Position, _: &Settings, _: &mut String) -> Result<Outcome, Error> {
        todo!()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Check {}

impl Job for Check {
    fn answer(&self, _: &Position, _: &Settings, _: &mut String) -> Result<Outcome, Error> {
        todo!()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Why {}

impl Job for Why {
    fn answer(&self, _: &Position, _: &Settings, _: &mut String) -> Result<Outcome, Error> {
        todo!()
    }
}

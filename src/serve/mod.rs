//! The browser tutor and the HTTP API.

/// Where and how to listen.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Serve {}

impl Serve {
    pub(crate) fn run(self) -> std::io::Result<()> {
        todo!()
    }
}

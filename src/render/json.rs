//! The envelope of every JSON reply.

use serde::Serialize;

use crate::grid::Position;

/// Changes only if a reply stops meaning what it did. New fields do not change it.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Envelope<'a, T> {
    version: u32,
    #[serde(flatten)]
    position: Option<&'a Position>,
    #[serde(flatten)]
    body: T,
}

/// One compact object: the version, the position if there is one, and the fields of `body`.
pub(crate) fn to_json(position: Option<&Position>, body: impl Serialize) -> String {
    serde_json::to_string(&Envelope { version: VERSION, position, body })
        .expect("replies have only string keys")
}

/// The same, as a line of output.
pub(crate) fn write_json(position: Option<&Position>, body: impl Serialize, out: &mut String) {
    out.push_str(&to_json(position, body));
    out.push('\n');
}

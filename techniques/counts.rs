//! How many houses a pattern has.

use whydoku_core::grid::HouseSet;
use whydoku_core::step::{Message, message};

/// In words, since a figure would pass for a digit.
pub(crate) fn how_many(houses: HouseSet) -> Message {
    match houses.len() {
        2 => message!("fish.count.two"),
        3 => message!("fish.count.three"),
        4 => message!("fish.count.four"),
        5 => message!("fish.count.five"),
        6 => message!("fish.count.six"),
        _ => message!("fish.count.seven"),
    }
}

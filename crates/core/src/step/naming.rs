//! What people call a cage, a diagonal, a window or a jigsaw's region. Only the rules know.

use super::{Arg, Message, message};
use crate::grid::{Area, AreaKind, HouseKind, HouseSet, Rules};

impl Message {
    /// The same message, in the words of these rules and with the names that they give its houses.
    #[inline]
    #[must_use]
    pub fn under(mut self, rules: &Rules) -> Self {
        if !rules.is_classic() {
            self.name_houses(rules);
        }
        self
    }

    fn name_houses(&mut self, rules: &Rules) {
        self.reword(rules);
        for arg in self.args_mut() {
            let houses = match arg {
                Arg::House(house) => HouseSet::of(*house),
                Arg::Houses(houses) => *houses,
                Arg::Message(message) => {
                    message.name_houses(rules);
                    continue;
                }
                Arg::Messages(messages) => {
                    messages.iter_mut().for_each(|message| message.name_houses(rules));
                    continue;
                }
                _ => continue,
            };
            let names = names(houses, rules);
            *arg = Arg::Named(Box::new(Named { arg: arg.clone(), houses, names }));
        }
    }
}

/// A house or several, and the names of those that a voice cannot name by itself.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(transparent)]
pub struct Named {
    /// As JSON has it.
    pub(crate) arg: Arg,
    #[serde(skip)]
    pub(crate) houses: HouseSet,
    #[serde(skip)]
    pub(crate) names: Vec<(HouseSet, Message)>,
}

/// Regions share their noun, as boxes do, and so do windows.
fn names(houses: HouseSet, rules: &Rules) -> Vec<(HouseSet, Message)> {
    let mut names = Vec::new();
    let regions = houses & HouseSet::of_kind(HouseKind::Box);
    if rules.is_jigsaw() && !regions.is_empty() {
        let numbers: Vec<usize> = regions.iter().map(|region| region.number().into()).collect();
        names.push((regions, message!("house.region", numbers)));
    }
    let (mut windows, mut numbers) = (HouseSet::EMPTY, Vec::new());
    for house in houses {
        let Some(area) = rules.area(house) else { continue };
        match Area::windows().iter().position(|window| window == area) {
            Some(place) => {
                windows.insert(house);
                numbers.push(place + 1);
            }
            None => names.extend(name_of(area, rules).map(|name| (house.into(), name))),
        }
    }
    numbers.sort_unstable();
    names.extend((!windows.is_empty()).then(|| (windows, message!("house.window", numbers))));
    names
}

/// An area goes by its first cell, which is where a cage's sum is printed.
fn name_of(area: &Area, rules: &Rules) -> Option<Message> {
    let (cell, last) = (area.cells.first()?, area.cells.last()?);
    let [falling, rising] = Area::diagonals(rules.size());
    Some(match (area.kind, area.sum) {
        (AreaKind::Cage, Some(sum)) => message!("house.cage", cell, sum = usize::from(sum)),
        (AreaKind::Cage, None) => message!("house.cage-without-sum", cell),
        (AreaKind::Diagonal, _) if *area == falling => message!("house.falling-diagonal"),
        (AreaKind::Diagonal, _) if *area == rising => message!("house.rising-diagonal"),
        (AreaKind::Diagonal, _) => message!("house.diagonal", cell, last),
        (AreaKind::ExtraRegion, _) => message!("house.extra-region", cell, last),
    })
}

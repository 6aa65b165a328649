//! What a bot makes of Old Russet: two threats, one for each part that foils him. His basket is left to the press.

use super::{Kind, Threat};
use crate::run::{ThiefKind, View};
use crate::scripts::Scheme;

pub(crate) fn threats(view: &View) -> impl Iterator<Item = Threat> {
    view.russets.iter().filter(|him| him.is_at_work()).flat_map(|him| {
        let [first, second] = him.posts;
        let parts = match him.scheme {
            Scheme::Stilts => vec![(first, Kind::Standing), (first, Kind::Perched { face: second })],
            Scheme::RivalPress => vec![(first, Kind::Standing), (second, Kind::Standing)],
            Scheme::Basket => Vec::new(),
        };
        (0..).zip(parts).map(|(part, (at, kind))| Threat::new(ThiefKind::Russet, part, at, kind))
    })
}

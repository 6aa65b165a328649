//! The pictures of a level's idea. They go by its deed, so a designer's level has them too.

use crate::screens::pictures::paint_props;
use crate::screens::sketches::{self, Pair};
use crate::scripts::year::Deed;
use crate::sprites::{Painter, atlas};
use crate::toolbox::geometry::{Area, Point};

pub(crate) fn icon(deed: Deed) -> String {
    format!("idea_{}", place(deed))
}

/// The pictures go by the places of the year. The deeds are in that order too, but for the showdowns', which come last.
pub(crate) fn place(deed: Deed) -> usize {
    match deed as usize {
        level @ ..12 => level + level / 4 + 1,
        showdown => 5 * (showdown - 11),
    }
}

/// The look of the day that suits it.
pub(crate) fn hour(deed: Deed) -> u32 {
    if deed == Deed::PerfectCluster { atlas::HOURS } else { 2 }
}

pub(crate) fn sketch(painter: &mut Painter, deed: Deed, floor: Point, pair: Pair) {
    paint_props(painter, floor, &[("olive_tree", -204.0), ("cypress", 202.0)]);
    match deed {
        Deed::PerfectRun => {
            paint_props(painter, floor, &[("sunflowers", -130.0), ("barrels", 130.0)]);
            sketches::pump(painter, floor, pair, 58.0);
        }
        Deed::TopRow => {
            paint_props(painter, floor, &[("post", -70.0), ("post", 90.0), ("basket", 120.0), ("tulips", -120.0)]);
            paint_props(painter, floor.moved(0.0, -46.0), &[("post", -70.0), ("post", 90.0)]);
            painter.fill("ledge", Area::new(floor.x - 84.0, floor.y - 116.0, 188.0, 12.0));
            sketches::bounce(painter, floor, pair);
        }
        Deed::OverWater => {
            painter.fill("water", Area::new(floor.x - 56.0, floor.y - 10.0, 112.0, 32.0));
            paint_props(painter, floor, &[("reeds", -56.0), ("reeds", 56.0), ("vine", -140.0), ("vat", 146.0)]);
            sketches::toss(painter, floor, pair, 86.0);
        }
        Deed::NoWilting => sketches::water(painter, floor, pair),
        Deed::ByChute => sketches::chute(painter, floor, pair),
        Deed::EveryGleaner => sketches::gleaner(painter, floor, pair),
        Deed::EveryGiant => sketches::giant(painter, floor, pair),
        Deed::NothingTrampled => sketches::boar(painter, floor, pair),
        Deed::AirRescue => {
            paint_props(painter, floor, &[("dead_tree", 140.0), ("boulder", -130.0)]);
            sketches::raven(painter, floor, pair);
        }
        Deed::NothingStripped => sketches::locusts(painter, floor, pair),
        Deed::PerfectCluster => {
            paint_props(painter, floor, &[("garden_lamp", -80.0), ("garden_lamp", 80.0)]);
            sketches::pump(painter, floor, pair, 160.0);
        }
        Deed::OffHisStilts => sketches::stilts(painter, floor, pair),
        Deed::OutOfTheSky => sketches::basket(painter, floor, pair),
        Deed::JamHisPress => sketches::rival_press(painter, floor, pair),
        Deed::ToTheBrim => sketches::feast(painter, floor, pair),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::geometry::point;
    use strum::VariantNames;

    #[test]
    fn every_deed_has_an_icon_and_a_sketch_of_its_own_that_moves() {
        let mut sketches = Vec::new();
        for deed in Deed::VARIANTS.iter().map(|name| name.parse::<Deed>().unwrap()) {
            let places = |ticks| {
                let mut painter = Painter::new(hour(deed), ticks);
                painter.sprite(&icon(deed), Point::default());
                sketch(&mut painter, deed, point(320.0, 180.0), [3, 0]);
                assert_eq!(painter.missing, [""; 0], "{deed:?}");
                painter.quads.iter().map(|quad| quad.to).collect::<Vec<_>>()
            };
            let film: Vec<_> = (0..320).map(places).collect();
            assert!(film[10] != film[120] && !sketches.contains(&film[120]), "{deed:?}");
            sketches.push(film[120].clone());
        }
    }
}

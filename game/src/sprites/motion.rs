//! Scenery that bobs, sways or patrols. It is only painted so, and its node stays where it is.

use crate::toolbox::geometry::{Point, point};
use fyrox::scene::base::{Base, Property, PropertyValue};
use strum_macros::{AsRefStr, EnumIter, EnumString};

/// It is kept among the node's properties, since Fyrox's Rectangle has no field for it.
const PROPERTY: &str = "motion";

#[derive(Clone, Copy, Debug, Default, PartialEq, AsRefStr, EnumIter, EnumString)]
pub enum Motion {
    #[default]
    Still,
    Bob,
    Sway,
    Patrol,
}

impl Motion {
    /// What has a script is part of the rules, and must be seen where it is.
    pub fn of(node: &Base) -> Motion {
        match node.find_first_property_ref(PROPERTY).map(|property| &property.value) {
            Some(PropertyValue::String(name)) if !node.has_scripts_assigned() => name.parse().unwrap_or_default(),
            _ => Motion::Still,
        }
    }

    pub fn put_among(self, properties: &mut Vec<Property>) {
        properties.retain(|property| property.name != PROPERTY);
        properties.push(Property { name: PROPERTY.to_owned(), value: PropertyValue::String(self.as_ref().to_owned()) });
    }

    /// How far from its place it is, and whether it faces the other way.
    pub(super) fn after(self, ticks: u32) -> (Point, bool) {
        let turn = |period: u32| (ticks % period) as f32 / period as f32;
        let wave = |period: u32| (turn(period) * std::f32::consts::TAU).sin();
        match self {
            Motion::Still => (Point::default(), false),
            Motion::Bob => (point(0.0, 4.0 * wave(120)).rounded(), false),
            Motion::Sway => (point(5.0 * wave(180), 0.0).rounded(), false),
            Motion::Patrol => (point(48.0 - 192.0 * (turn(384) - 0.5).abs(), 0.0).rounded(), turn(384) >= 0.5),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patrol_goes_three_tiles_each_way_and_faces_where_it_goes() {
        let seen = [0, 96, 192, 288].map(|ticks| Motion::Patrol.after(ticks)).map(|(by, is_turned)| (by.x, is_turned));
        assert_eq!(seen, [(-48.0, false), (0.0, false), (48.0, true), (0.0, true)]);
    }
}

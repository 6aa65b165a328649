//! Another look for a creature. Its sprites are called `CREATURE_POSE`.

use super::atlas::{self, Sprite};

#[derive(Clone, Debug)]
pub struct Costume {
    creature: &'static str,
    sprite: String,
}

impl Costume {
    /// Nothing, if the sprite is one of the creature's own.
    pub(crate) fn new(creature: &'static str, sprite: &str) -> Option<Costume> {
        pose(creature, sprite).is_none().then(|| Costume { creature, sprite: sprite.to_owned() })
    }

    /// What stands in for one of the creature's sprites: the costume in the same pose, or else as it was named.
    pub(super) fn instead_of(&self, name: &str, hour: u32) -> Option<Sprite> {
        let (pose, figure) = (pose(self.creature, name)?, self.sprite.split('_').next()?);
        atlas::sprite(&format!("{figure}_{pose}"), hour).or_else(|| atlas::sprite(&self.sprite, hour))
    }
}

fn pose<'a>(creature: &str, sprite: &'a str) -> Option<&'a str> {
    sprite.strip_prefix(creature)?.strip_prefix('_')
}

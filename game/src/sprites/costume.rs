//! Another look for a creature. Its sprites are called `CREATURE_POSE`.

use super::atlas::{self, Sprite};

#[derive(Clone, Debug)]
pub(crate) struct Costume {
    /// Who wears it: the creature, and any that are made from its prefab, as cubs are from the fox's.
    wearers: &'static [&'static str],
    sprite: String,
}

impl Costume {
    /// Nothing, if the sprite is one of the first wearer's own.
    pub(crate) fn new(wearers: &'static [&'static str], sprite: &str) -> Option<Costume> {
        pose(wearers.first()?, sprite).is_none().then(|| Costume { wearers, sprite: sprite.to_owned() })
    }

    /// What stands in for one of a wearer's sprites: the costume in the same pose, or else as it was named.
    pub(super) fn instead_of(&self, name: &str, hour: u32) -> Option<Sprite> {
        let pose = self.wearers.iter().find_map(|wearer| pose(wearer, name))?;
        // A figure's name may be two words, as in `great_boar_walk`.
        let ends = self.sprite.match_indices('_').map(|(end, _)| end).chain([self.sprite.len()]);
        let mut posed = ends.filter_map(|end| atlas::sprite(&format!("{}{pose}", &self.sprite[..end]), hour));
        posed.next().or_else(|| atlas::sprite(&self.sprite, hour))
    }
}

/// What comes after the creature's name, such as `_trot`. It is empty for a sprite that has only that name.
fn pose<'a>(creature: &str, sprite: &'a str) -> Option<&'a str> {
    sprite.strip_prefix(creature).filter(|rest| rest.is_empty() || rest.starts_with('_'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wearer_takes_the_same_pose_or_else_the_named_sprite_and_nobody_else_changes() {
        let place = |name| atlas::sprite(name, 1).map(|sprite| sprite.at);
        let worn = |wearers, sprite, name| Costume::new(wearers, sprite)?.instead_of(name, 1).map(|sprite| sprite.at);
        assert_eq!(worn(&["fox", "cub"], "dog_sit", "cub_trot"), place("dog_trot"));
        assert_eq!(worn(&["fox", "cub"], "dog_sit", "fox_tug"), place("dog_sit"));
        assert_eq!(worn(&["fox", "cub"], "dog_sit", "shadow"), None);
        assert_eq!(worn(&["fox", "cub"], "fox_leap", "cub_trot"), None);
        assert_eq!(worn(&["herald_swarm", "locust"], "dog_bark", "locust"), place("dog_bark"));
        assert_eq!(worn(&["herald_swarm", "locust"], "herald_swarm", "locust"), None);
    }
}

//! What is heard. The mixer in [`sound`] decides, and the [`Speakers`] play it.

mod own_sounds;
pub mod sound;
mod speakers;

pub(crate) use own_sounds::OwnSounds;
pub use speakers::Speakers;

use super::paint::hud;

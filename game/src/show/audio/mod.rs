//! What is heard. The mixer in [`sound`] decides, and the [`Speakers`] play it.

mod output;
mod own_sounds;
pub mod sound;
mod speakers;

pub use output::mix;
pub(crate) use output::without_the_engines_sound;
pub(crate) use own_sounds::OwnSounds;
pub(crate) use speakers::Speakers;

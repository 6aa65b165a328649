//! What is heard. The mixer in [`sound`] decides, and the [`Speakers`] play it.

pub mod sound;
mod speakers;

pub use speakers::Speakers;

use super::paint::hud;

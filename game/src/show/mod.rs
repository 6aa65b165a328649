//! The picture and the sound. They read the scripts' state and events, and never change them.
//!
//! | Wing | Job |
//! |---|---|
//! | `paint` | what is painted: villagers, thieves, fruit, the press, effects and the HUD |
//! | `display` | how that reaches the window |
//! | `audio` | what is heard |
//! | `film` | the best moment of a round, and its GIF |
//! | `reel` | the story's scenes |

mod audio;
mod display;
mod film;
mod paint;
pub mod reel;

pub(crate) use audio::Speakers;
pub(crate) use audio::{OwnSounds, without_the_engines_sound};
pub use audio::{mix, sound};
pub(crate) use display::FlyThrough;
pub use display::{Canvas, Framing, PixelPass, Stage, draw_pass, idle_stock_pipeline, restore_stock_pipeline};
pub(crate) use film::{GifMaker, moments, raster::AtlasPixels};
pub use paint::{Font, Show, Style, daylight, hud, villagers};
pub(crate) use paint::{Frame, effects};
pub(crate) use paint::{chutes, hats, press};

//! The picture and the sound. They read the scripts' state and events, and never change them.
//!
//! | Wing | Job |
//! |---|---|
//! | `paint` | what is painted: villagers, thieves, fruit, the press, effects and the HUD |
//! | `display` | how that reaches the window |
//! | `audio` | what is heard |
//! | `film` | the best moment of a round, and its GIF |

mod audio;
mod display;
mod film;
mod paint;

pub(crate) use audio::{OwnSounds, without_the_engines_sound};
pub use audio::{Speakers, mix, sound};
pub use display::{Canvas, FlyThrough, Framing, PixelPass, Stage, draw_pass};
pub use display::{idle_quality, idle_stock_pipeline, restore_stock_pipeline};
pub use film::{GifMaker, moments};
pub use paint::daylight;
pub use paint::{Align, Font, Frame, Show, Style, effects, hud, villagers};
pub(crate) use paint::{hats, press};

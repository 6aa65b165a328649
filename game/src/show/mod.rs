//! The picture and the sound. They read the scripts' state and events, and never change them.

pub mod atlas;
mod canvas;
mod painter;
mod picture;
mod pixel_pass;
mod text;

pub use canvas::{Canvas, install_art};
pub use painter::{Ink, Painter, Quad};
pub use picture::{Layer, Picture};
pub use pixel_pass::{Framing, PixelPass, draw_pixels};
pub use text::{Align, Font, Style};

//! The best moment of a round, kept as the pictures that were shown, and made into a GIF.

mod gif_maker;
pub(crate) mod moments;
pub(super) mod raster;

pub(crate) use gif_maker::GifMaker;

use super::paint::Frame;

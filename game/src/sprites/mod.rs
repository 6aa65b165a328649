//! The atlas, and the node that levels are painted with. Levels are made of these, so they sit below `level`.

pub mod atlas;
pub(crate) mod batches;
mod painter;
mod picture;
mod tiles;

pub use painter::{Ink, Painter, Quad};
pub use picture::{Layer, Picture};

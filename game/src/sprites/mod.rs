//! The atlas, and the node that levels are painted with. Levels are made of these, so they sit below `level`.

pub mod atlas;
pub(crate) mod atlas_picture;
pub mod batches;
mod costume;
mod motion;
pub(crate) mod own_art;
mod painter;
mod picture;
pub mod rectangles;
mod sheet;
mod tiles;

pub(crate) use costume::Costume;
pub use motion::Motion;
pub use own_art::MAX_SIDE;
pub(crate) use own_art::{OwnArt, OwnSheet};
pub use painter::{Painter, Quad};
pub use picture::{Layer, Picture, Showing};
pub use sheet::Sheet;

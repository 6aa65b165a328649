//! How a painted frame reaches the window. The [`Stage`] hands it to the engine, and the [`PixelPass`] draws it.

mod canvas;
mod changes;
mod fly_through;
#[cfg(target_os = "linux")]
mod llvmpipe;
mod pixel_pass;
mod resized;
mod stage;
mod stock_pipeline;

pub use canvas::Canvas;
pub(crate) use fly_through::FlyThrough;
pub use pixel_pass::{Framing, PixelPass, draw_pass};
pub use stage::Stage;

pub use stock_pipeline::{idle_stock_pipeline, restore_stock_pipeline};

use super::paint::Frame;
use crate::sprites::batches;

//! A shortcut for Linux computers with no graphics card, where Mesa's llvmpipe draws on the processor.
//!
//! Enlarging the whole picture into the window is half of a frame there. So an enlarged picture is kept, only its
//! changes are drawn again, and it is copied to the window as it is. What is seen is the same.

mod byte_order;
mod discard;
mod shaders;

pub(crate) use byte_order::{is_in_use, new_sheet};
pub(crate) use discard::discard_drawing;
pub(crate) use shaders::drop_shaders;

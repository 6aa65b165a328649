//! Laying a level out by hand: what the pointer is on, dragging it, and copying and mirroring it.

pub mod copies;
mod docks;
pub mod drag;
pub mod locks;
pub mod shape;
#[cfg(test)]
mod tests;
pub mod tool;

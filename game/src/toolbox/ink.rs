//! The colours that code paints with.

/// A colour of the palette. White sprites, such as letters, take it on exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u32);

impl Ink {
    pub const WHITE: Ink = Ink(0xffffff);
    pub const DARK: Ink = Ink(0x2a1633);
    pub const CREAM: Ink = Ink(0xefe0c0);
    pub(crate) const SAND: Ink = Ink(0xd3bfa5);
    pub(crate) const STONE: Ink = Ink(0xad9890);
    pub(crate) const BROWN: Ink = Ink(0x7a4432);
    pub const GOLD: Ink = Ink(0xffd95a);
    pub const RED: Ink = Ink(0xc0363a);
    pub const ORANGE: Ink = Ink(0xfa9a45);
    pub const GRAPE: Ink = Ink(0x7c2a8a);
    pub const LILAC: Ink = Ink(0xe58ad8);
    pub(crate) const LEAF: Ink = Ink(0x86c148);
    pub(crate) const SKY: Ink = Ink(0x78bee6);
    pub(crate) const ROSE: Ink = Ink(0xe8869a);
}

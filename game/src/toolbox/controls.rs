//! The four buttons. Keys, pads, bots and replays all boil down to these.

pub const SEATS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
    pub down: bool,
}

impl Controls {
    pub const NONE: Controls = Controls::from_bits(0);
    pub const LEFT: Controls = Controls::from_bits(1);
    pub const RIGHT: Controls = Controls::from_bits(2);
    pub const JUMP: Controls = Controls::from_bits(4);
    pub const DOWN: Controls = Controls::from_bits(8);

    /// Bits 0 to 3 are left, right, jump and down: the order of key sets, too.
    pub const fn from_bits(bits: u8) -> Controls {
        Controls { left: bits & 1 != 0, right: bits & 2 != 0, jump: bits & 4 != 0, down: bits & 8 != 0 }
    }

    pub fn bits(self) -> u8 {
        u8::from(self.left) | u8::from(self.right) << 1 | u8::from(self.jump) << 2 | u8::from(self.down) << 3
    }

    /// Everything that either of the two presses.
    pub(crate) fn with(self, other: Controls) -> Controls {
        Controls::from_bits(self.bits() | other.bits())
    }

    /// -1 for left, 1 for right, 0 for neither or both.
    pub fn direction(self) -> f32 {
        f32::from(i8::from(self.right) - i8::from(self.left))
    }
}

/// What one seat sends to the scripts in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatInput {
    pub controls: Controls,
    /// Only the picture and the score care about this. The rules treat bots like anyone else.
    pub bot: bool,
    /// The seat has chosen to be a little one.
    pub little: bool,
}

/// One tick's input. An empty seat has none, so joining and leaving are input too.
pub type TickInput = [Option<SeatInput>; SEATS];

//! The pictures that quads are cut from. They are counted as if they lay one under another.

use super::{Quad, atlas};

/// No sheet is so tall.
const ROWS: f32 = 8192.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sheet {
    Atlas,
    /// A level's own pictures.
    Own,
    /// A backdrop, or the story's art. It is loaded when it is first drawn.
    Page(usize),
}

impl Sheet {
    pub fn at_row(row: f32) -> Sheet {
        // A picture that is turned over may begin a hair above its sheet.
        match ((row + 1.0) / ROWS) as usize {
            0 => Sheet::Atlas,
            1 => Sheet::Own,
            further => Sheet::Page(further - 2),
        }
    }

    pub fn top(self) -> f32 {
        match self {
            Sheet::Atlas => 0.0,
            Sheet::Own => ROWS,
            Sheet::Page(number) => ROWS * (number + 2) as f32,
        }
    }

    pub fn file(self) -> Option<String> {
        match self {
            Sheet::Atlas => Some("data/art/atlas.png".to_owned()),
            Sheet::Own => None,
            Sheet::Page(number) => Some(format!("data/art/page_{}.png", atlas::page_name(number)?)),
        }
    }
}

impl Quad {
    pub fn sheet(&self) -> Sheet {
        Sheet::at_row(self.from.top)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backdrop_is_on_a_page_of_its_own_and_a_fox_is_not() {
        let file = |name| Sheet::at_row(atlas::sprite(name, 6).unwrap().at[1]).file().unwrap();
        assert_eq!([file("coast"), file("fox_trot")], ["data/art/page_coast.png", "data/art/atlas.png"]);
    }
}

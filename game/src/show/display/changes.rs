//! Finds the parts of the picture that differ from the last frame. The rest is still there, and need not be drawn.

use crate::sprites::Quad;
use crate::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH};
use fyrox::fxhash::hash64;
use std::ops::Range;

const CELL: f32 = 10.0;
const COLUMNS: usize = (SCREEN_WIDTH / CELL) as usize;
const ROWS: usize = (SCREEN_HEIGHT / CELL) as usize;

/// For each cell of the screen, a hash of the rectangles that are drawn over it, in their order.
pub(crate) struct Fingerprint([[u64; COLUMNS]; ROWS]);

impl Fingerprint {
    pub(crate) fn of(quads: &[Quad]) -> Fingerprint {
        let mut cells = [[0; COLUMNS]; ROWS];
        for Quad { to, from, ink } in quads {
            let edges = [to, from].map(|area| [area.left, area.top, area.right, area.bottom].map(f32::to_bits));
            let quad = hash64(&(edges, ink.0));
            for row in &mut cells[cells_under(to.top, to.bottom, ROWS)] {
                for cell in &mut row[cells_under(to.left, to.right, COLUMNS)] {
                    *cell = hash64(&(*cell, quad));
                }
            }
        }
        Fingerprint(cells)
    }

    /// Boxes that cover every cell that differs, and do not overlap.
    pub(crate) fn changes_since(&self, before: &Fingerprint) -> Vec<Area> {
        let mut changes: Vec<Area> = Vec::new();
        for (row, (now, before)) in self.0.iter().zip(&before.0).enumerate() {
            for column in (0..COLUMNS).filter(|column| now[*column] != before[*column]) {
                let cell = Area::new(column as f32 * CELL, row as f32 * CELL, CELL, CELL);
                match changes.last_mut() {
                    Some(run) if (run.top, run.right) == (cell.top, cell.left) => run.right = cell.right,
                    _ => changes.push(cell),
                }
            }
        }
        changes
    }
}

/// The pieces of `quads` that lie in `changes`, in the same order.
pub(crate) fn cut_to(quads: &[Quad], changes: &[Area]) -> Vec<Quad> {
    let mut pieces = Vec::new();
    for quad in quads {
        pieces.extend(changes.iter().filter(|change| change.overlaps(quad.to)).map(|change| quad.cut_to(*change)));
    }
    pieces
}

fn cells_under(start: f32, end: f32, cells: usize) -> Range<usize> {
    let last = ((end / CELL).ceil() as usize).min(cells);
    ((start / CELL) as usize).min(last)..last
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::film::raster::AtlasPixels;
    use crate::sprites::Painter;
    use crate::toolbox::Ink;
    use crate::toolbox::geometry::{SCREEN, point};

    fn block(left: f32, top: f32, ink: Ink) -> Quad {
        Quad { to: Area::new(left, top, 10.0, 10.0), from: Area::new(0.0, 0.0, 1.0, 1.0), ink }
    }

    fn changes(before: &[Quad], now: &[Quad]) -> Vec<Area> {
        Fingerprint::of(now).changes_since(&Fingerprint::of(before))
    }

    #[test]
    fn a_still_picture_has_no_changes_and_a_step_changes_where_it_was_and_where_it_is() {
        let (here, there) = (block(25.0, 45.0, Ink::RED), block(35.0, 45.0, Ink::RED));
        assert_eq!(changes(&[here], &[here]), []);
        assert_eq!(changes(&[here], &[there]), [Area::new(20.0, 40.0, 30.0, 10.0), Area::new(20.0, 50.0, 30.0, 10.0)]);
    }

    #[test]
    fn another_colour_or_order_is_a_change_and_nothing_off_the_screen_is() {
        let (red, gold, cell) =
            (block(0.0, 0.0, Ink::RED), block(0.0, 0.0, Ink::GOLD), Area::new(0.0, 0.0, CELL, CELL));
        assert_eq!(changes(&[red], &[gold]), [cell]);
        assert_eq!(changes(&[red, gold], &[gold, red]), [cell]);
        assert_eq!(changes(&[block(-10.0, 0.0, Ink::RED), block(640.0, 400.0, Ink::RED)], &[]), []);
    }

    #[test]
    fn drawing_only_the_changes_gives_the_same_pixels_as_drawing_everything() {
        let mut atlas =
            AtlasPixels::new(&crate::assets::Assets::Folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").into()));
        let frame = |ticks: u32| {
            let mut painter = Painter::new(1, ticks);
            painter.rectangle(SCREEN, Ink::DARK);
            for number in 0..60_u32 {
                // Some stand still, and the others cross each other and the screen's edges.
                let walked = (number % 4 * ticks) as f32;
                let at = point((number * 97 % 700) as f32 - 30.0 + walked, (number * 53 % 400) as f32 - walked);
                painter.pose(["bush", "fox_carry"][number as usize % 2], at, ticks * (number % 3), number % 5 == 0);
            }
            assert_eq!(painter.missing, [""; 0]);
            painter.quads
        };
        let mut drawn = frame(0);
        for ticks in 1..12 {
            let (before, now) = (frame(ticks - 1), frame(ticks));
            drawn.extend(cut_to(&now, &changes(&before, &now)));
            assert!(atlas.draw(&drawn, None) == atlas.draw(&now, None), "after {ticks} ticks");
        }
    }
}

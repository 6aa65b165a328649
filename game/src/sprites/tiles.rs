//! Draws a Fyrox tile map with the game's own painter, so that its tiles get a layer and the time of day.
//!
//! The tile map only stores which tile is where. A [`Picture`](super::Picture) that is its child shows them, cut
//! from that picture's sprite.

use super::{Painter, Quad};
use crate::place::{self, TILE};
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN};
use fyrox::core::algebra::Vector2;
use fyrox::scene::tilemap::TileMap;

impl Painter {
    pub fn tiles(&mut self, sheet: &str, map: &TileMap) {
        let (Some(sheet), Some(tiles)) = (self.find(sheet), map.tiles()) else { return };
        let tiles = tiles.data_ref();
        let Some(tiles) = tiles.as_loaded_ref() else { return };
        let (origin, whole) = (place::position(map), Area::new(sheet.at[0], sheet.at[1], sheet.size[0], sheet.size[1]));
        let tile_at = |pixels: f32| (pixels / TILE).floor() as i32;
        for row in tile_at(SCREEN.top - origin.y)..=tile_at(SCREEN.bottom - origin.y) {
            for column in tile_at(SCREEN.left - origin.x)..=tile_at(SCREEN.right - origin.x) {
                // Fyrox counts rows upward, on the map and on the sheet alike.
                let Some(tile) = tiles.get(Vector2::new(column, -1 - row)).map(|tile| tile.tile()) else { continue };
                let cell = |left: f32, top: f32, x: i32, y: i32| {
                    Area::new(left + x as f32 * TILE, top + y as f32 * TILE, TILE, TILE)
                };
                let from = cell(whole.left, whole.top, tile.x, -1 - tile.y);
                if whole.contains(from.centre()) {
                    self.quads.push(Quad { to: cell(origin.x, origin.y, column, row), from, ink: Ink::WHITE });
                }
            }
        }
    }
}

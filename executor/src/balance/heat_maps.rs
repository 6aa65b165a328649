//! Draws a heat map over a level's platforms and vines, as SVG text.

use super::plots::Drawn;
use plotters::prelude::*;
use vineguard_game::level::Level;
use vineguard_game::place;
use vineguard_game::run::scripted;
use vineguard_game::scripts::{Piston, Vine, Winepress, piston};
use vineguard_game::simulate::Grid;
use vineguard_game::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH};

const PAPER: RGBColor = RGBColor(250, 246, 238);
const PLATFORM: RGBColor = RGBColor(170, 160, 146);
const OUTLINE: RGBColor = RGBColor(70, 62, 54);
const VINE: RGBColor = RGBColor(0, 128, 90);
const HEAT: RGBColor = RGBColor(190, 20, 60);

pub fn draw(level: &Level, grid: &Grid) -> Drawn {
    let corners = |area: Area| [(area.left as i32, area.top as i32), (area.right as i32, area.bottom as i32)];
    let (terrain, graph) = (&level.layout.terrain, &level.scene.graph);
    let mut svg = String::new();
    {
        let map = SVGBackend::with_string(&mut svg, (SCREEN_WIDTH as u32, SCREEN_HEIGHT as u32)).into_drawing_area();
        map.fill(&PAPER)?;
        for platform in terrain.walls.iter().chain(&terrain.ledges) {
            map.draw(&Rectangle::new(corners(*platform), PLATFORM.filled()))?;
        }
        for (cell, share) in grid.cells().filter(|(_, share)| *share >= 0.002) {
            // The square root keeps quiet places visible beside the busiest.
            map.draw(&Rectangle::new(corners(cell), HEAT.mix(f64::from(share.sqrt())).filled()))?;
        }
        let vines = scripted::<Vine>(graph).map(|(node, _)| (node, 14.0, 30.0, VINE));
        let pistons = scripted::<Piston>(graph).map(|(node, _)| (node, piston::WIDTH, 12.0, OUTLINE));
        let press = scripted::<Winepress>(graph).map(|(node, _)| (node, 88.0, 44.0, OUTLINE));
        for (node, width, height, colour) in vines.chain(pistons).chain(press) {
            let outline = Area::standing_at(place::position(node), width, height);
            map.draw(&Rectangle::new(corners(outline), colour.stroke_width(2)))?;
        }
        map.present()?;
    }
    Ok(svg)
}

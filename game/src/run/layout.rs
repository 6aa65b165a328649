//! The ground of one act of a level, and the ways across it.

use super::View;
use crate::place;
use crate::scripts::{
    Director, Ferry, Fox, FoxEntrance, Mark, Platform, PlatformKind, Player, PlayerStart, SlowPatch, Winepress,
};
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, cheapest, point};
use crate::toolbox::mover::{Body, Crossing, Gait, Ground, Patch, Spring, Terrain, on_screen};
use crate::toolbox::routes::{Routes, SPOT_WIDTH};
use fyrox::resource::model::ModelResource;
use fyrox::scene::{graph::Graph, node::Node};
use fyrox::script::ScriptTrait;
use std::sync::Arc;

#[derive(Debug, Default)]
pub struct Layout {
    pub terrain: Terrain,
    pub press: Point,
    /// Left to right.
    pub(crate) starts: Vec<Point>,
    pub entrances: Vec<Point>,
    pub player_routes: Routes,
    pub fox_routes: Routes,
    /// For the picture: where the den is, if there is one, and the marks on the Year's jar.
    pub(crate) den_x: Option<f32>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) act_percents: Vec<u32>,
    /// The first act's layout holds those of the others.
    pub(crate) later: Vec<Arc<Layout>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Floor {
    pub left: f32,
    pub right: f32,
    pub y: f32,
}

impl Floor {
    pub(crate) fn holds(&self, foot: Point) -> bool {
        (foot.y - self.y).abs() <= 2.0 && (self.left - SPOT_WIDTH..=self.right + SPOT_WIDTH).contains(&foot.x)
    }
}

/// Every enabled node that has a script of this kind.
pub fn scripted<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (&Node, &S)> {
    let enabled = graph.linear_iter().filter(|node| node.is_globally_enabled());
    enabled.filter_map(|node| Some((node, node.try_get_script::<S>()?)))
}

/// A copy of the script on a prefab's root.
pub fn prefab_script<S: ScriptTrait + Clone>(prefab: &Option<ModelResource>) -> Option<S> {
    let model = prefab.as_ref().filter(|prefab| prefab.is_ok())?.data_ref();
    let graph = &model.get_scene().graph;
    graph[graph.get_root()].try_get_script::<S>().cloned()
}

impl Layout {
    /// Whether it is a longer way to the press from `to` than from `from`.
    pub fn leads_away(&self, from: Point, to: Point) -> bool {
        let way = |at| self.player_routes.ticks_between(at, self.press).unwrap_or(u32::MAX);
        way(to) > way(from)
    }

    pub(crate) fn read(graph: &Graph) -> Result<Layout, String> {
        let (_, director) = scripted::<Director>(graph).next().ok_or("it has no Director")?;
        let (press, _) = scripted::<Winepress>(graph).next().ok_or("it has no Winepress")?;
        let player = prefab_script::<Player>(&director.player_prefab).ok_or("its Director has no player prefab")?;
        let fox = prefab_script::<Fox>(&director.fox_prefab).ok_or("its Director has no fox prefab")?;
        let terrain = Terrain {
            walls: areas(graph, PlatformKind::Solid),
            ledges: areas(graph, PlatformKind::Ledge),
            patches: patches(graph),
            springs: springs(graph),
            ferries: ferries(graph),
        };
        let (starts, entrances) = (places::<PlayerStart>(graph), places::<FoxEntrance>(graph));
        Ok(Layout {
            den_x: Some(*director.den_x_px).filter(|_| !*director.practice),
            marks: director.year.marks.clone(),
            act_percents: director.act_percents(),
            ..Layout::new(terrain, place::position(press), starts, entrances, player.gait(), fox.gait())
        })
    }

    pub(crate) fn new(
        terrain: Terrain,
        press: Point,
        starts: Vec<Point>,
        entrances: Vec<Point>,
        player: Gait,
        fox: Gait,
    ) -> Layout {
        let (player_routes, fox_routes) = (Routes::new(&terrain, player), Routes::new(&terrain, fox));
        let mut layout = Layout { terrain, press, starts, player_routes, fox_routes, ..Layout::default() };
        layout.entrances = entrances.iter().map(|at| layout.on_ground(on_screen(*at))).collect();
        layout
    }

    /// The layout of each act, from the first.
    pub fn acts(self: &Arc<Layout>) -> impl Iterator<Item = &Arc<Layout>> {
        std::iter::once(self).chain(&self.later)
    }

    /// As an act begins, lifts a body out of any wall that has come to where it is.
    pub(crate) fn make_room(&self, body: &mut Body, view: &View) {
        if !view.round.act_is_new {
            return;
        }
        // The ferries are numbered afresh.
        body.ground = body.ground.filter(|ground| !matches!(ground, Ground::Ferry(_)));
        if let Some(wall) = self.terrain.wall_at(body.feet) {
            body.feet = self.resting_place(point(body.feet.x, wall.top));
        }
    }

    pub(crate) fn start(&self, seat: usize) -> Point {
        self.starts.get(seat).copied().unwrap_or(self.press)
    }

    /// Where something let go at `at` would stand.
    pub fn on_ground(&self, at: Point) -> Point {
        if self.fox_routes.ferry_at(at).is_some() {
            return at;
        }
        let Some(spot) = self.fox_routes.spot_near(at).map(|spot| self.fox_routes.spots[spot].at) else { return at };
        if (spot.x - at.x).abs() <= SPOT_WIDTH / 2.0 { point(at.x, spot.y) } else { spot }
    }

    /// How far to the left and right something can walk from `at`, with no step up or down.
    pub(crate) fn floor_at(&self, at: Point) -> Floor {
        let (spots, at) = (&self.fox_routes.spots, self.on_ground(at));
        let reach = |way: f32| {
            let has_spot =
                |x: f32| spots.iter().any(|spot| spot.at.y == at.y && (spot.at.x - x).abs() <= SPOT_WIDTH / 2.0);
            (0..).map(|step| at.x + way * SPOT_WIDTH * step as f32).take_while(|x| has_spot(*x)).last().unwrap_or(at.x)
        };
        Floor { left: reach(-1.0), right: reach(1.0), y: at.y }
    }

    /// Where a dropped cluster ends up: straight below if players can fetch it from there, or else as near as they can.
    pub(crate) fn resting_place(&self, at: Point) -> Point {
        let routes = &self.player_routes;
        let Some(home) = routes.spot_near(self.press) else { return self.press };
        let in_sight = |spot: usize| (SPOT_WIDTH..SCREEN_WIDTH - SPOT_WIDTH).contains(&routes.spots[spot].at.x);
        let fetchable =
            |spot: &usize| in_sight(*spot) && routes.leg(*spot, home).and(routes.leg(home, *spot)).is_some();
        let nearest =
            || cheapest((0..routes.spots.len()).filter(fetchable), |spot| routes.spots[*spot].at.distance(at));
        routes.spot_under(at).filter(fetchable).or_else(nearest).map_or(self.press, |spot| routes.spots[spot].at)
    }
}

/// Sorted, so that the order of nodes in the file changes nothing.
fn areas(graph: &Graph, kind: PlatformKind) -> Vec<Area> {
    let platforms = scripted::<Platform>(graph).filter(|(_, platform)| *platform.kind == kind);
    let mut areas: Vec<Area> = platforms.map(|(node, _)| place::area(node)).collect();
    areas.sort_by(|a, b| a.centre().reading_order(b.centre()).then(a.width().total_cmp(&b.width())));
    areas
}

fn patches(graph: &Graph) -> Vec<Patch> {
    let patch = |(node, patch): (&Node, &SlowPatch)| Patch {
        area: place::area(node),
        pace: *patch.speed_percent as f32 / 100.0,
        slows_slinkers: *patch.slows_foxes,
    };
    scripted(graph).map(patch).collect()
}

fn springs(graph: &Graph) -> Vec<Spring> {
    let springy = scripted::<Platform>(graph).filter(|(_, platform)| *platform.spring_px > 0.0);
    springy.map(|(node, platform)| Spring { area: place::area(node), height: *platform.spring_px }).collect()
}

fn ferries(graph: &Graph) -> Vec<Crossing> {
    let mut ferries: Vec<Crossing> =
        scripted::<Ferry>(graph).map(|(node, ferry)| ferry.crossing(place::position(node))).collect();
    ferries.sort_by(|a, b| a.docks[0].reading_order(b.docks[0]).then(a.docks[1].reading_order(b.docks[1])));
    ferries
}

fn places<S: ScriptTrait>(graph: &Graph) -> Vec<Point> {
    let mut places: Vec<Point> = scripted::<S>(graph).map(|(node, _)| place::position(node)).collect();
    places.sort_by(|a, b| a.reading_order(*b));
    places
}

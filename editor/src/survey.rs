//! Checks a copy of the open level on another thread, so that the editor never waits for it.

use crate::levels;
use fyrox::scene::Scene;
use std::sync::Arc;
use std::thread::JoinHandle;
use vineguard_game::assets::Assets;
use vineguard_game::level::{Loader, Usage, idle_place, own_file_problems};
use vineguard_game::level_check::{self, Problem};
use vineguard_game::place;
use vineguard_game::run::{Layout, prefab_script, scripted};
use vineguard_game::scripts::in_acts::set_act;
use vineguard_game::scripts::{Director, Fox, Vine};
use vineguard_game::toolbox::geometry::Point;
use vineguard_game::toolbox::{TICKS_PER_SECOND, mover::Body, walker::Walker};

/// No way across one screen takes this long.
const LONGEST_TRAIL_S: u32 = 20;
/// More trails than this would only make a smear.
const MAX_TRAILS: usize = 200;

#[derive(Default)]
pub struct Survey {
    pub problems: Vec<Problem>,
    pub usage: Usage,
    /// This and the rest are of the act that is shown.
    pub layout: Option<Arc<Layout>>,
    pub vines: Vec<Point>,
    pub scare_radius: f32,
    /// Where foxes' feet pass on their way from each entrance to each vine.
    pub fox_trails: Vec<Point>,
}

impl Survey {
    pub fn begin(mut scene: Scene, assets: Assets, loader: Loader, act: usize) -> JoinHandle<Survey> {
        std::thread::spawn(move || {
            scene.graph.update_hierarchical_data();
            let text = levels::text_of(&mut scene).unwrap_or_default();
            let (mut problems, usage) = own_file_problems(&text, &assets);
            // The limits on its file. What is wrong with a node is found below, by prefabs that may be newer than the loader's.
            problems
                .extend(loader.read_scene(text.as_bytes()).1.into_iter().filter(|problem| problem.handle.is_none()));
            problems.dedup();
            problems.extend(idle_place(&scene.graph));
            let graph = &mut scene.graph;
            let (found, layout) = level_check::survey(graph);
            let layout = layout.and_then(|first| Arc::new(first).acts().nth(act).cloned());
            set_act(graph, act);
            problems.retain(|problem| !found.contains(problem));
            problems.extend(found);
            problems.sort_by_key(|problem| problem.severity);
            let vines: Vec<Point> = scripted::<Vine>(graph).map(|(node, _)| place::position(node)).collect();
            let fox = scripted::<Director>(graph).find_map(|(_, director)| prefab_script::<Fox>(&director.fox_prefab));
            let scare_radius = fox.map_or(0.0, |fox| *fox.scare_radius_px);
            let fox_trails = layout.as_ref().map(|layout| fox_trails(layout, &vines)).unwrap_or_default();
            Survey { problems, usage, layout, vines, scare_radius, fox_trails }
        })
    }
}

/// Walks each way with the same walker and mover that a fox has.
fn fox_trails(layout: &Layout, vines: &[Point]) -> Vec<Point> {
    let routes = &layout.fox_routes;
    let trips = layout.entrances.iter().flat_map(|from| vines.iter().map(|vine| (*from, layout.on_ground(*vine))));
    let mut trails = Vec::new();
    for (from, to) in trips.filter(|(from, to)| routes.ticks_between(*from, *to).is_some()).take(MAX_TRAILS) {
        let (mut body, mut walker) = (Body::at(from), Walker::default());
        for clock in 0..LONGEST_TRAIL_S * TICKS_PER_SECOND {
            body.step(
                walker.controls(routes, &body, to, clock),
                &routes.gait,
                &layout.terrain,
                &layout.terrain.lifts(clock),
            );
            trails.push(body.feet.rounded());
            if body.feet.distance(to) < 4.0 {
                break;
            }
        }
    }
    trails.sort_by(|a, b| a.reading_order(*b));
    trails.dedup();
    trails
}

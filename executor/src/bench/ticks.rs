//! What a tick costs, beside the engine alone and beside a vineyard ten times as crowded.

use super::{Bout, PHASE, median};
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use serde::Serialize;
use std::time::Instant;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::{FIRST_LEVEL, Level};
use vineguard_game::place;
use vineguard_game::scripts::in_acts::is_in_act;
use vineguard_game::scripts::{Director, Phase, Vine};

const SAMPLES: usize = 300;
/// Enough ticks to dwarf the clock's own cost, and few enough that most samples are never interrupted.
const TICKS_A_SAMPLE: u32 = 12;
const CROWDING: u32 = 10;

/// Microseconds.
#[derive(Serialize)]
pub struct TickTimes {
    pub game: f64,
    pub idle_engine: f64,
    pub crowded: f64,
}

/// What was really in play, so that the crowded time can be trusted.
#[derive(Serialize)]
pub struct Crowds {
    pub game: Crowd,
    pub crowded: Crowd,
}

#[derive(Default, Serialize)]
pub struct Crowd {
    pub vines: usize,
    pub mean_foxes: f64,
}

impl Crowd {
    fn count(&mut self, bout: &Bout) {
        self.vines = bout.game.view().vines.len();
        self.mean_foxes += bout.game.view().foxes.len() as f64 / SAMPLES as f64;
    }
}

pub fn measure(assets: &Assets) -> Result<(TickTimes, Crowds), String> {
    let mut usual = bout(assets, |_| {})?;
    let mut crowded = bout(assets, crowd)?;
    // The same scene at the same moment, villagers and foxes included.
    let mut idle = bout(assets, |_| {})?.game;
    idle.engine.scenes[idle.scene].graph.linear_iter_mut().for_each(|node| node.remove_all_scripts());

    let (mut samples, mut crowds) = (Vec::new(), Crowds { game: Crowd::default(), crowded: Crowd::default() });
    // They take turns, so that whatever else the computer is doing slows all three alike.
    for _ in 0..SAMPLES {
        let idle_tick = || {
            vineguard_game::headless::update(&mut idle.engine);
            Ok(())
        };
        samples.push([time(|| usual.tick())?, time(idle_tick)?, time(|| crowded.tick())?]);
        crowds.game.count(&usual);
        crowds.crowded.count(&crowded);
    }
    let [game, idle_engine, crowded] = [0, 1, 2].map(|kind| median(samples.iter().map(|times| times[kind]).collect()));
    Ok((TickTimes { game, idle_engine, crowded }, crowds))
}

fn bout(assets: &Assets, change: impl FnOnce(&mut Level)) -> Result<Bout, String> {
    let game = Headless::new(assets.clone())?;
    let mut level = game.loader.level(FIRST_LEVEL)?;
    change(&mut level);
    Bout::new(game, &level)
}

fn time(mut tick: impl FnMut() -> Result<(), String>) -> Result<f64, String> {
    // The first tick after another engine's turn pays for refilling the processor's caches.
    tick()?;
    let started = Instant::now();
    (0..TICKS_A_SAMPLE).try_for_each(|_| tick())?;
    Ok(started.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS_A_SAMPLE))
}

/// Copies each vine, pictures and all, to other places that foxes can reach, and multiplies the phase to match.
fn crowd(level: &mut Level) {
    let (graph, acts): (&mut Graph, Vec<_>) = (&mut level.scene.graph, level.layout.acts().collect());
    let act = (PHASE as usize - 1) % acts.len();
    let (layout, nodes) = (acts[act], graph.pair_iter().filter(|(_, node)| node.has_script::<Vine>()));
    let vines: Vec<_> = nodes.map(|(vine, _)| vine).filter(|vine| is_in_act(graph, *vine, act)).collect();
    let spots = layout.fox_routes.spots.iter().map(|spot| spot.at);
    let spots: Vec<_> = spots.filter(|at| layout.fox_routes.ticks_between(layout.press, *at).is_some()).collect();
    let copies = vines.len() * (CROWDING as usize - 1);
    for index in 0..copies {
        let (copy, _) = graph.copy_node_inplace(vines[index % vines.len()], &mut |_, _| true);
        graph.link_nodes(copy, graph.get_root());
        place::put(&mut graph[copy], spots[index * spots.len() / copies]);
    }
    for director in graph.linear_iter_mut().filter_map(|node| node.try_get_script_mut::<Director>()) {
        let phase = Phase::from_table(&director.phases, PHASE);
        let crowded = Phase {
            vines: phase.vines * CROWDING,
            crop_clusters: phase.crop_clusters * CROWDING,
            growing: phase.growing * CROWDING,
            bud_every_s: phase.bud_every_s / CROWDING as f32,
            foxes: phase.foxes * CROWDING,
            // With vines everywhere a visit is shorter, so it takes more than ten times the visits.
            fox_every_s: phase.fox_every_s / (1.25 * CROWDING as f32),
            pack: phase.pack * CROWDING,
            ..phase
        };
        *director.phases = vec![crowded; PHASE as usize];
    }
}

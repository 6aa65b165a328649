//! Shows the level in the light of any phase. A picture's hour is never saved.

use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use vineguard_game::show::daylight;
use vineguard_game::sprites::{Layer, Picture};

pub fn show_phase(graph: &mut Graph, phase: u32) {
    let night = graph.linear_iter().filter_map(|node| node.cast::<Picture>()).any(daylight::is_night_sky);
    for picture in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Picture>()) {
        // With an hour, a stand-in would take itself to be in the game, and hide.
        let is_stand_in = *picture.layer == Layer::EditorOnly;
        picture.hour = if is_stand_in { 0 } else { daylight::hour(phase, night && !daylight::is_night_sky(picture)) };
    }
}

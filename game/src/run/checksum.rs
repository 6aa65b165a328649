//! Sums up how a run stands, tick after tick, so that a replay that goes astray is caught.
//!
//! Stored runs keep the checksum that they were recorded with. So what is summed for a frozen edition never changes.

use super::View;
use crate::scripts::Cluster;
use crate::toolbox::geometry::Point;

/// The editions before this one sum up only where things are.
const FIRST_THOROUGH_EDITION: u32 = 3;

/// The FNV-1a hash, a whole number at a time, and turned so that high bits count as much as low ones.
fn mix(sum: u32, number: u32) -> u32 {
    (sum ^ number).wrapping_mul(0x0100_0193).rotate_left(13)
}

pub(crate) fn sum_of(numbers: impl IntoIterator<Item = u32>) -> u32 {
    numbers.into_iter().fold(1, mix)
}

fn bits(at: Point) -> [u32; 2] {
    [at.x.to_bits(), at.y.to_bits()]
}

/// The checksum `so_far`, with one more tick in it.
pub(super) fn after(so_far: u32, view: &View, juice_ml: u32, edition: u32) -> u32 {
    let bodies = view.players.iter().map(|player| player.at).chain(view.thieves().map(|thief| thief.at));
    let bodies = bodies.chain(view.dogs.iter().map(|dog| dog.at)).chain(view.gleaners.iter().map(|her| her.at));
    let bodies = bodies.chain(view.giants.iter().map(|giant| giant.at)).chain(view.fruit.iter().map(|fruit| fruit.at));
    let counts = [juice_ml, view.press.vat_ml, view.round.number, view.round.spare as u32];
    let windings = view.scarecrows.iter().map(|scarecrow| scarecrow.ticks_left);
    let sum = bodies.flat_map(bits).chain(counts).chain(windings).fold(so_far, mix);
    if edition < FIRST_THOROUGH_EDITION { sum } else { states(view).fold(sum, mix) }
}

fn states(view: &View) -> impl Iterator<Item = u32> {
    let kind = |it: Cluster| sum_of([it.number, it.ripeness as u32, it.golden.into()]);
    let machines = view.machines().flat_map(|machine| bits(machine.at).into_iter().chain([machine.memory]));
    let thieves = view.thieves().map(|thief| thief.target.unwrap_or(u32::MAX));
    let players = view.players.iter().flat_map(|player| [player.jug, player.away_ticks, player.is_little().into()]);
    let pistons = view.pistons.iter().map(|piston| piston.height.to_bits());
    let (round, press) = (&view.round, &view.press);
    let counts = [round.stage_ticks, round.unbudded, round.wave_ticks, press.streak, press.ticks_since_stroke];
    let calls = [round.foxes, round.ravens].into_iter().flat_map(|queue| [queue.owed.to_bits(), queue.clock_ticks]);
    let counts = counts.into_iter().chain(calls).chain([round.marks_passed as u32, round.act as u32, round.clock]);
    let vines = view.vines.iter().map(|vine| vine.age);
    machines.chain(thieves).chain(players).chain(pistons).chain(vines).chain(view.clusters().map(kind)).chain(counts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Seen;
    use crate::scripts::well::Thirst;

    #[test]
    fn wells_chutes_and_jugs_count_from_edition_3_on_and_never_before() {
        let mut view = View::default();
        (view.wells, view.chutes, view.players) = (vec![Seen::default()], vec![Seen::default()], vec![Seen::default()]);
        view.wells[0].state.vines.push(Thirst { foot: Point::default(), water: 9, is_thirsty: true, is_wilted: false });
        view.chutes[0].state.rolling.push((Cluster::default(), 0));
        let changes: [fn(&mut View); 4] = [
            |view| view.wells[0].state.vines[0].water += 1,
            |view| view.chutes[0].state.rolling[0].1 += 1,
            |view| view.chutes[0].state.rolling[0].0.golden = true,
            |view| view.players[0].state.jug += 1,
        ];
        for change in changes {
            let mut changed = view.clone();
            change(&mut changed);
            let differs = |edition| after(7, &view, 0, edition) != after(7, &changed, 0, edition);
            assert_eq!([1, 2, 3].map(differs), [false, false, true]);
        }
    }
}

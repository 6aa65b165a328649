//! The level check's promise: on any layout that passes it, no fox, bot or cluster is ever stranded.

use crate::levels_draft::{Draft, game};
use crate::mechanisms::EVERY_HAPPENING;
use vineguard_game::input::bots::Skill;
use vineguard_game::level_check::players_can_fetch;
use vineguard_game::run::Setup;
use vineguard_game::scripts::{Chute, Director, Ferry, Phase};
use vineguard_game::simulate::{Trial, play};
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::geometry::Area;

/// Keeps the starter's press, and scatters everything else: pits, walls, ledges, hazards, mechanisms, vines and a high entrance.
fn scatter(level: &mut Draft, seed: u64) {
    let mut dice = Dice::new(seed, Roller::Effects);
    // Half of the layouts keep to the editor's grid.
    let grid = if seed.is_multiple_of(2) { 8.0 } else { 1.0 };
    let mut any = |low: f32, high: f32| (dice.between(low, high) / grid).round() * grid;
    ["Vines", "Ledge 1", "Ledge 2", "Ground"].iter().for_each(|name| level.delete(name));
    level.build("terrace", "Ground", [any(-32.0, 176.0), 328.0, any(464.0, 672.0), 376.0]);
    level.add("vine", "Vine", 280.0, 328.0);
    for number in 0..3 + seed % 5 {
        let (left, top, width) = (any(-32.0, 600.0), any(112.0, 288.0), any(16.0, 144.0));
        let (prefab, height) = if number % 3 == 2 { ("terrace", any(16.0, 96.0)) } else { ("ledge", 12.0) };
        level.build(prefab, "Platform", [left, top, left + width, top + height]);
        if left < 0.0 && width > 56.0 {
            level.add("fox_entrance", "Fox Entrance", 8.0, top);
        } else if number % 2 == 0 {
            level.add("vine", "Vine", (left + width / 2.0).round(), top);
        } else if seed.is_multiple_of(3) && number == 1 {
            let x = (left + width / 2.0).round();
            let chute = level.add("chute", "Chute", x, top).try_get_script_mut::<Chute>().unwrap();
            (*chute.end_right_px, *chute.end_down_px) = (352.0 - x, 328.0 - top);
        }
    }
    let (left, prefab) = (any(0.0, 560.0), ["mud", "water", "brambles"][seed as usize % 3]);
    level.build(prefab, "Patch", [left, 312.0, left + any(16.0, 144.0), 336.0]);
    if seed % 3 != 1 {
        // A platform comes or goes with the second act, and there is a ferry in one of the two.
        *level.script::<Director>("Director").second_act_percent = 50;
        level.keep_to("Platform", [seed.is_multiple_of(2), seed % 2 == 1, true]);
        let ferry =
            level.add("raft", "Ferry", any(60.0, 580.0), any(120.0, 328.0)).try_get_script_mut::<Ferry>().unwrap();
        (*ferry.to_right_px, *ferry.to_down_px) = (any(-160.0, 160.0), any(-120.0, 120.0));
        level.keep_to("Ferry", [seed % 4 < 2, true, true]);
    }
    if seed % 4 < 2 {
        level.add("springy_haystack", "Haystack", any(100.0, 540.0), 316.0);
        level.add("scarecrow", "Scarecrow", any(200.0, 440.0), 328.0);
    }
    for (prefab, _) in
        ["well", "giant_cluster", "gleaner", "boar", "swarm"].into_iter().zip(seed..).filter(|(_, n)| n % 2 == 0)
    {
        level.add(prefab, "Mechanism", any(176.0, 464.0), 328.0);
    }
    let rush =
        Phase { bud_every_s: 1.0, blossom_s: 1.0, unripe_s: 1.0, foxes: 5, fox_every_s: 1.0, ..Phase::default() };
    let phase = Phase {
        vines: 20,
        crop_clusters: 24,
        goal_clusters: 8,
        growing: 4 * (seed % 3) as u32,
        happenings: EVERY_HAPPENING,
        happening_every_s: 10.0,
        pair_percent: 50,
        ravens: 2,
        raven_every_s: 3.0,
        ..rush
    };
    *level.script::<Director>("Director").phases = vec![phase];
}

/// On this one, a fox a second goes for one small platform.
const BESIEGED: u64 = 3652;

#[test]
fn random_layouts_that_pass_the_check_strand_nobody() {
    let wanted = std::env::var("RANDOM_LEVELS").map_or(12, |count| count.parse().unwrap());
    let (mut game, mut passed, mut drops) = (game(), 0, 0);
    let mut faults = Vec::new();
    for seed in [BESIEGED].into_iter().chain(0..wanted * 40) {
        let mut draft = Draft::new(&game.loader);
        scatter(&mut draft, seed);
        let Ok(level) = game.loader.level_from("random.rgs", draft.saved().as_bytes()) else { continue };
        let skills = vec![Skill::Novice, Skill::Average, Skill::Expert];
        let trial = Trial { setup: Setup { seed, ..Setup::default() }, skills, rounds: Some(2), ..Trial::default() };
        // `play` fails if a fox or a bot is stuck, or if a round never ends.
        let outcome = play(&mut game, &level, &trial, |run| {
            for drop in &run.board.view.drops {
                assert!(
                    run.board.view.round.act_is_new || players_can_fetch(&run.board.layout, drop.ground),
                    "seed {seed}: {:?}",
                    drop.ground
                );
                drops += 1;
            }
        });
        let boxes = |areas: &[Area]| areas.iter().map(|at| [at.left, at.top, at.right, at.bottom]).collect::<Vec<_>>();
        let (walls, ledges) = (boxes(&level.layout.terrain.walls), boxes(&level.layout.terrain.ledges));
        faults.extend(outcome.err().map(|fault| format!("{fault}; walls {walls:?}, ledges {ledges:?}")));
        passed += 1;
        if passed == wanted {
            break;
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(passed == wanted && drops > 0, "{passed} layouts passed the check, and clusters lay for {drops} ticks");
}

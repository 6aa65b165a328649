//! Puts the walk-through's newcomers into the first level, and lets bots play it. `check.py` adds this to its copy.

use super::{call_bell::Bell, hedgehog::Hedgehog, rabbit::Rabbit};
use crate::assets::Assets;
use crate::headless::Headless;
use crate::input::bots::{Knack, Knacks, Skill};
use crate::run::{MachineKind, Setup, ThiefKind, What};
use crate::show::Show;
use crate::simulate::{Trial, play};
use crate::toolbox::geometry::{Point, point};
use crate::{level::Level, level_check::Problem, place};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

/// The first level, with a node for each of these at `at`.
fn with(game: &Headless, newcomers: Vec<BaseBuilder>, at: Point) -> (Option<Level>, Vec<Problem>) {
    let bytes = game.loader.assets.read("data/levels/vineyard.rgs").unwrap();
    let mut scene = game.loader.read_scene(&bytes).0.unwrap();
    for base in newcomers {
        let node = PivotBuilder::new(base).build(&mut scene.graph);
        place::put(&mut scene.graph[node], at);
    }
    let mut saved = fyrox::core::visitor::Visitor::new();
    scene.save("Scene", &mut saved).unwrap();
    game.loader.examine("mine.rgs", saved.save_ascii_to_string().as_bytes())
}

fn game() -> Headless {
    Headless::new(Assets::Folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").into())).unwrap()
}

/// All that happens in a few rounds.
fn events(newcomers: Vec<BaseBuilder>, at: Point, knacks: Knacks) -> Vec<What> {
    let mut game = game();
    let (level, problems) = with(&game, newcomers, at);
    assert_eq!(problems, []);
    let level = level.unwrap();
    let (mut events, show) = (Vec::new(), Show::of(&level));
    let trial = Trial { setup: Setup::default(), skills: vec![Skill::Average; 2], rounds: Some(2), knacks };
    play(&mut game, &level, &trial, |run| {
        events.extend(run.board.events.iter().map(|event| event.what));
        if run.report.ticks % 20 == 0 {
            assert_eq!(show.paint(&run.board, &Default::default()).action.missing, [""; 0]);
        }
    })
    .unwrap();
    events
}

/// How often the rabbit was scared, and how many clusters it ate.
fn scares_and_meals(knacks: Knacks) -> (usize, usize) {
    let creatures =
        vec![BaseBuilder::new().with_script(Hedgehog::default()), BaseBuilder::new().with_script(Rabbit::default())];
    let events = events(creatures, point(60.0, 328.0), knacks);
    let scares = events.iter().filter(|what| matches!(what, What::Scared { thief: ThiefKind::Rabbit, .. })).count();
    (scares, events.iter().filter(|what| **what == What::Ruined(ThiefKind::Rabbit)).count())
}

#[test]
fn bots_ring_the_bell_and_thieves_flee_and_one_in_mid_air_is_refused() {
    let bell = || vec![BaseBuilder::new().with_script(Bell::default())];
    let events = events(bell(), point(200.0, 328.0), Knacks::default());
    assert!(events.iter().any(|what| matches!(what, What::Worked { machine: MachineKind::Bell, .. })));
    assert!(events.contains(&What::Shooed));
    assert!(with(&game(), bell(), point(200.0, 310.0)).1[0].message.to_string().contains("not standing"));
}

#[test]
fn bots_chase_the_rabbit_and_it_eats_when_they_do_not() {
    let chased = scares_and_meals(Knacks::default());
    let ignored = scares_and_meals(Knacks::without(&[Knack::Scare(ThiefKind::Rabbit)]));
    println!("scares and meals: {chased:?} when chased, {ignored:?} when not");
    assert!(chased.0 > ignored.0 && chased.1 < ignored.1);
}

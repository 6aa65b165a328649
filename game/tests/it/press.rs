//! The winepress as each shipped level places it.

use crate::play::{Play, node_with, vineyard};
use vineguard_game::run::{Setup, What};
use vineguard_game::scripts::Piston;
use vineguard_game::toolbox::controls::Controls;
use vineguard_game::toolbox::mover::Ground;

#[test]
fn no_ledge_catches_a_pumpers_jump() {
    let mut play = Play::new(2);
    let mut levels: Vec<_> =
        play.game.loader.shipped().iter().map(|name| play.game.loader.level(name).unwrap()).collect();
    levels.push(play.game.loader.lobby().unwrap());
    for level in levels {
        play.level = level;
        play.restart(2, Setup { cannot_lose: true, ..Setup::default() });
        play.go_to_the_pistons();
        play.hop(0);
        // A rising piston throws its rider higher, so try a full jump from every moment of the rise, on both sides.
        for turn in 1..=60 {
            let seat = turn % 2;
            (0..turn / 2).for_each(|_| play.tick());
            play.hold(seat, Controls::JUMP);
            play.tick();
            play.until(|play| play.player(seat).body.ground.is_some());
            assert!(matches!(play.player(seat).body.ground, Some(Ground::Lift(_))), "{}", play.level.name);
            play.let_go(seat);
            play.events.clear();
            play.tick();
            assert_eq!(play.count(|what| matches!(what, What::Stroke { .. })), 1);
        }
    }
}

#[test]
fn a_script_error_stops_a_headless_run() {
    let (mut game, mut level) = vineyard();
    node_with::<Piston>(&mut level).set_enabled(false);
    game.start(&level, Setup::default());
    assert_eq!(
        game.step(Default::default()).map_err(String::from),
        Err("a script failed: a piston needs exactly one partner".to_owned())
    );
}

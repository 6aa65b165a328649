//! The Year's mechanisms in a designer's level, and what the level check says of them.

use crate::levels_check::expect;
use crate::levels_draft::{Draft, game};
use vineguard_game::input::bots::Skill;
use vineguard_game::level::Loader;
use vineguard_game::level_check::Severity::{Error, Warning};
use vineguard_game::run::{MachineKind, Setup, ThiefKind, What};
use vineguard_game::scripts::{Appointment, Chute, Director, Giant, Happening, Odds, Phase, Sign, Well};
use vineguard_game::simulate::{Trial, play};

pub const EVERY_HAPPENING: Odds = Odds { golden: 1, shower: 1, raid: 1, cubs: 1, gleaner: 4, swarm: 2, boar: 2 };

/// The first level, which has the three visitors, with a well, a chute and a giant too. Something happens all the time.
pub fn everything(loader: &Loader) -> Draft {
    let mut level = Draft { loader: loader.clone(), scene: loader.level("vineyard").unwrap().scene };
    level.add("well", "Well", 456.0, 328.0);
    level.add("giant_cluster", "Giant", 200.0, 328.0);
    *level.script::<Giant>("Giant").ripens_s = 3.0;
    level.add("chute", "Chute", 272.0, 120.0);
    let chute = level.script::<Chute>("Chute");
    (*chute.end_right_px, *chute.end_down_px) = (-56.0, 208.0);
    for phase in level.script::<Director>("Director").phases.iter_mut() {
        *phase = Phase { happenings: EVERY_HAPPENING, happening_every_s: 10.0, ..*phase };
    }
    level
}

#[test]
fn bots_use_every_mechanism() {
    let mut game = game();
    let level = game.loader.level_from("everything.rgs", everything(&game.loader).saved().as_bytes()).unwrap();
    let setup = Setup { phase: 2, cannot_lose: true, ..Setup::default() };
    let mut events = Vec::new();
    let trial = Trial { setup, skills: vec![Skill::Average; 3], rounds: Some(2), ..Trial::default() };
    play(&mut game, &level, &trial, |run| events.extend(run.board.events.iter().map(|event| event.what))).unwrap();
    let deeds: [fn(&What) -> bool; 6] = [
        |what| matches!(what, What::Watered { .. }),
        |what| matches!(what, What::Worked { machine: MachineKind::Chute, .. }),
        |what| matches!(what, What::Worked { machine: MachineKind::Gleaner, .. }),
        |what| matches!(what, What::GiantLoaded { .. }),
        |what| matches!(what, What::Scared { thief: ThiefKind::Boar, .. }),
        |what| matches!(what, What::Scared { thief: ThiefKind::Swarm, .. }),
    ];
    assert_eq!(deeds.map(|deed| events.iter().any(deed)), [true; 6]);
}

#[test]
fn a_mechanism_that_cannot_work_is_an_error() {
    expect(Error, "Well", "not standing", |level| _ = level.add("well", "Well", 320.0, 60.0));
    expect(Error, "Chute", "does not end on ground", |level| _ = level.add("chute", "Chute", 200.0, 328.0));
    expect(Error, "Giant", "without a jump", |level| {
        level.add("giant_cluster", "Giant", 56.0, 328.0);
        level.build("terrace", "Step", [80.0, 312.0, 112.0, 328.0]);
    });
    expect(Error, "Director", "Year's jar", |level| level.script::<Director>("Director").year.round.crop_clusters = 1);
    expect(Error, "Director", "Year Round Happenings Boar", |level| {
        level.script::<Director>("Director").year.round.happenings.boar = 21;
    });
}

#[test]
fn one_that_would_do_nothing_gets_a_warning() {
    expect(Warning, "Well", "no vine to water", |level| {
        level.add("well", "Well", 320.0, 328.0);
        *level.script::<Well>("Well").reach_px = 32.0;
    });
    expect(Warning, "Swarm", "never comes", |level| {
        level.add("swarm", "Swarm", 320.0, 40.0);
        *level.script::<Director>("Director").phases = vec![Phase::default()];
    });
    expect(Warning, "Director", "the level has none", |level| {
        level.script::<Director>("Director").year.timetable.push(Appointment { at_s: 5.0, happening: Happening::Boar });
    });
    expect(Warning, "Director", "odd number of Signs", |level| _ = level.script::<Director>("Director").signs.pop());
    expect(Warning, "Director", "does nothing", |level| {
        level.script::<Director>("Director").signs[0] = Sign::default()
    });
    expect(Warning, "Director", "Lower Growing", |level| level.script::<Director>("Director").phases[0].growing = 99);
}

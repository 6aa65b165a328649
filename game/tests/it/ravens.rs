//! Ravens and scarecrows in the shipped levels, with their real scripts and the bots.

use crate::levels_draft::{Draft, game};
use crate::play::vineyard;
use vineguard_game::input::bots::Skill;
use vineguard_game::run::{MachineKind, Setup, ThiefKind, What, scripted};
use vineguard_game::scripts::{Director, Odds, Phase};
use vineguard_game::simulate::{Trial, play};

/// Everything that happens in one round on `name`, with `change` made to its third phase.
fn round(name: &str, skills: &[Skill], change: impl Fn(Phase) -> Phase) -> Vec<What> {
    let (mut game, _) = vineyard();
    let mut level = game.loader.level(name).unwrap();
    let director = crate::play::node_with::<Director>(&mut level).try_get_script_mut::<Director>().unwrap();
    *director.phases = vec![change(Phase { crop_clusters: 16, goal_clusters: 10, ..director.phases[2] })];
    let trial = Trial { setup: Setup::default(), skills: skills.to_vec(), rounds: Some(1), ..Trial::default() };
    let mut events = Vec::new();
    play(&mut game, &level, &trial, |run| events.extend(run.board.events.iter().map(|event| event.what))).unwrap();
    // The endless harvest ends by the director's own count.
    assert_eq!(game.view().round.stolen, game.run().report.rounds[0].stolen);
    events
}

fn only_ravens(phase: Phase) -> Phase {
    Phase {
        foxes: 0,
        ravens: 2,
        raven_every_s: 4.0,
        unripe_s: 12.0,
        growing: 0,
        bud_every_s: 4.5,
        happenings: Odds::default(),
        ..phase
    }
}

#[test]
fn the_vineyard_has_ravens_only_from_phase_4() {
    let (_, level) = vineyard();
    let (_, director) = scripted::<Director>(&level.scene.graph).next().unwrap();
    let has_ravens: Vec<bool> = director.phases.iter().map(|phase| phase.ravens > 0).collect();
    assert_eq!(has_ravens, [false, false, false, true, true, true]);
}

#[test]
fn ravens_alone_ruin_a_harvest_that_nobody_guards() {
    let events = round("vineyard", &[Skill::Idle], only_ravens);
    assert_eq!(events.iter().filter(|what| **what == What::Stolen).count(), 7);
    assert!(events.contains(&What::RunLost));
}

#[test]
fn bots_jump_at_ravens_and_save_the_harvest() {
    let events = round("vineyard", &[Skill::Average; 3], only_ravens);
    assert!(events.iter().filter(|what| matches!(what, What::Scared { thief: ThiefKind::Raven, .. })).count() >= 5);
    assert!(events.contains(&What::RoundWon));
}

#[test]
fn bots_wind_the_scarecrows_and_spring_from_the_haystacks() {
    let every_vine = |phase| Phase { vines: 99, ..phase };
    assert!(
        round("mill_stream", &[Skill::Average; 3], every_vine)
            .iter()
            .any(|what| matches!(what, What::Worked { machine: MachineKind::Scarecrow, .. }))
    );
    assert!(round("steep_terraces", &[Skill::Average; 3], every_vine).contains(&What::Sprang));
}

#[test]
fn a_level_that_has_no_raven_prefab_and_asks_for_none_still_plays() {
    let mut game = game();
    let mut draft = Draft::new(&game.loader);
    let director = draft.script::<Director>("Director");
    (*director.raven_prefab, *director.phases) = (None, vec![Phase { fox_every_s: 40.0, ..Phase::default() }]);
    let level = game.loader.level_from("no ravens.rgs", draft.saved().as_bytes()).unwrap();
    let trial = Trial { setup: Setup::default(), skills: vec![Skill::Idle], rounds: None, ..Trial::default() };
    assert!(play(&mut game, &level, &trial, |run| assert!(run.board.view.ravens.is_empty())).is_ok());
}

//! The endless harvest and the daily twists, played by bots on the shipped levels.

use crate::play::{node_with, vineyard};
use vineguard_game::input::bots::Skill;
use vineguard_game::input::replay::{Playback, Recorder, Replay};
use vineguard_game::modes::{Challenge, TABLES};
use vineguard_game::run::{Mode, Run, Setup, What};
use vineguard_game::scripts::{Director, Endless};
use vineguard_game::simulate::{Trial, play};

fn endless(skills: &[Skill], rounds: Option<u32>) -> Trial {
    Trial {
        setup: Setup { mode: Mode::Endless, ..Setup::default() },
        skills: skills.to_vec(),
        rounds,
        ..Trial::default()
    }
}

#[test]
fn an_endless_run_ends_at_the_number_of_thefts_that_the_inspector_sets() {
    let (mut game, mut level) = vineyard();
    for thefts in [1, 5, 40] {
        node_with::<Director>(&mut level).try_get_script_mut::<Director>().unwrap().endless.thefts = thefts;
        let mut counts = Vec::new();
        let count = |run: &Run| counts.extend(run.report.rounds.iter().map(|round| round.stolen));
        let report = play(&mut game, &level, &endless(&[Skill::Idle], None), count).unwrap();
        // Two foxes can get away in the same tick, so the count may step over the limit.
        counts.dedup();
        assert_eq!(counts.iter().position(|stolen| *stolen >= thefts), Some(counts.len() - 1));
        assert_eq!((report.rounds.len(), game.run().is_over()), (1, true));
    }
}

#[test]
fn an_endless_run_outlasts_the_crop_changes_jars_and_grows_harder_a_little_at_a_time() {
    let (mut game, level) = vineyard();
    let (mut buds, mut jars, mut gaps) = (0, 0, Vec::new());
    let report = play(&mut game, &level, &endless(&[Skill::Expert; 4], Some(3)), |run| {
        buds += run.board.events.iter().filter(|event| event.what == What::Budded).count() as u32;
        jars += run.board.events.iter().filter(|event| event.what == What::JarFilled).count() as u32;
        gaps.push(run.board.view.round.phase.fox_every_s);
    });
    let (report, view) = (report.unwrap(), game.view());
    assert_eq!((report.rounds.len(), view.round.number, view.is_playing()), (1, 4, true));
    assert!(buds > view.round.phase.crop_clusters, "{buds}");
    assert!(jars > 1 && jars == report.juice_ml / (Endless::default().jar_clusters * view.press.cluster_ml));
    assert!(gaps.windows(2).all(|pair| (-0.0001..0.01).contains(&(pair[0] - pair[1]))));
    assert!(gaps[gaps.len() - 1] < gaps[0] * 0.6);
}

#[test]
fn an_endless_run_and_a_daily_one_play_again_from_their_files() {
    let (mut game, level) = vineyard();
    let daily = Setup { twist: Some(TABLES[0].twists[0].0), mode: Mode::Daily, ..Setup::default() };
    for setup in [endless(&[], None).setup, daily] {
        let mut recorder = Recorder::new(&level, &setup);
        let trial = Trial { setup, skills: vec![Skill::Novice], rounds: Some(1), ..Trial::default() };
        let recorded = play(&mut game, &level, &trial, |run| recorder.note(run)).unwrap();
        let mut playback = Playback::new(Replay::decode(recorder.replay(game.run()).encode().as_bytes()).unwrap());
        game.start(&level, playback.replay().setup.clone());
        while let Some(input) = playback.next_input() {
            game.step(input).unwrap();
        }
        assert_eq!(game.run().report, recorded);
    }
}

#[test]
fn every_twist_changes_the_round_and_two_average_bots_win_it_on_every_daily_level() {
    let (mut game, _) = vineyard();
    for table in TABLES {
        for (name, _) in table.levels {
            let level = game.loader.in_edition(table.edition).unwrap().level(name).unwrap();
            let mut phases = Vec::new();
            for twist in table.twists.iter().map(|(twist, _)| Some(*twist)).chain([None]) {
                let setup = Setup { twist, mode: Mode::Daily, ..Setup::default() };
                let trial = Trial { setup, skills: vec![Skill::Average; 2], rounds: Some(1), ..Trial::default() };
                assert!(play(&mut game, &level, &trial, |_| {}).unwrap().rounds[0].won, "{twist:?} on {name}");
                assert!(!phases.contains(&game.view().round.phase), "{twist:?} on {name}");
                phases.push(game.view().round.phase);
            }
        }
    }
}

#[test]
fn a_code_tells_every_shipped_level_from_the_others() {
    let shipped = vineyard().0.loader.shipped();
    for level in shipped.clone() {
        let challenge =
            Challenge { level, setup: Setup::default(), players: 1, assisted: false, juice_ml: 20, ticks: None };
        assert_eq!(Challenge::read(&challenge.code(), &shipped), Ok(challenge));
    }
}

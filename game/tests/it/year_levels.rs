//! The fifteen levels of the Vineyard Year, as bots play them: a small sample of `vineguard balance --only year`.

use crate::play::vineyard;
use vineguard_game::input::bots::Skill::{self, Average, Expert, Idle, Novice};
use vineguard_game::input::bots::{Knack, Knacks};
use vineguard_game::run::{MachineKind, Mode, Setup, What};
use vineguard_game::scripts::Difficulty::{self, Gentle, Hearty, Wild};
use vineguard_game::scripts::Director;
use vineguard_game::simulate::{Trial, play};
use vineguard_game::toolbox::ticks;

fn trial(skills: &[Skill], difficulty: Difficulty, seed: u64) -> Trial {
    Trial {
        setup: Setup { mode: Mode::Year, difficulty: Some(difficulty), seed, ..Setup::default() },
        skills: skills.to_vec(),
        rounds: None,
        ..Trial::default()
    }
}

#[test]
fn the_year_has_fifteen_places_each_with_a_line_and_a_deed_of_its_own() {
    let loader = vineyard().0.loader;
    let mut listings = loader.listings();
    // A designer's own may be in the folder too.
    listings.retain(|listing| listing.shipped);
    assert!(listings.iter().filter_map(|listing| listing.year).eq(1..=15));
    let years: Vec<_> = listings.iter().map(|listing| loader.level(&listing.name).unwrap().year()).collect();
    for (index, year) in years.iter().enumerate() {
        assert!(!year.line.is_empty() && years[..index].iter().all(|other| other.deed != year.deed), "{}", year.title);
    }
}

#[test]
fn on_every_level_two_novices_fill_a_gentle_jar_three_take_a_few_minutes_and_experts_earn_every_star() {
    let (mut game, _) = vineyard();
    for listing in game.loader.listings().into_iter().filter(|listing| listing.year.is_some()) {
        let (name, level) = (&listing.name, game.loader.level(&listing.name).unwrap());
        let mut run = |skills: &[Skill], on, seed| play(&mut game, &level, &trial(skills, on, seed), |_| {}).unwrap();
        assert!((1..=2).any(|seed| run(&[Novice; 2], Gentle, seed).stars >= Some(1)), "{name}");
        assert!((1..=6).any(|seed| run(&[Expert; 4], Hearty, seed).stars == Some(3)), "{name}");
        let three = run(&[Average; 3], Hearty, 1);
        let least_s = if listing.year == Some(1) { 30.0 } else { 80.0 };
        assert!((ticks(least_s)..ticks(270.0)).contains(&three.ticks) && three.rounds.len() == 1, "{name}: {three:?}");
    }
}

#[test]
fn the_vineyard_needs_guarding_and_the_wilder_the_more() {
    let (mut game, _) = vineyard();
    for name in ["mill_stream", "stilts", "the_boar", "locusts"] {
        let level = game.loader.level(name).unwrap();
        let mut rounds = |on, knacks| {
            [1, 2, 3].map(|seed| {
                play(&mut game, &level, &Trial { knacks, ..trial(&[Average; 4], on, seed) }, |_| {}).unwrap().rounds[0]
            })
        };
        let heedless = rounds(Hearty, Knacks::ignoring_thieves());
        assert!(heedless.iter().filter(|round| round.won).count() <= 1, "{name}: {heedless:?}");
        let left = [Gentle, Hearty, Wild].map(|on| {
            let rounds = rounds(on, Knacks::default());
            assert!(
                rounds.iter().all(|round| (6..=12).contains(&round.spare.unwrap()) && (round.won || on == Wild)),
                "{name}: {rounds:?}"
            );
            rounds.iter().map(|round| round.least_spare.unwrap()).sum::<u32>()
        });
        assert!(left[0] > left[1] && left[1] > left[2], "{name}: {left:?}");
    }
}

#[test]
fn experts_who_only_guard_and_never_press_lose_even_on_gentle() {
    let (mut game, level) = vineyard();
    let stalling = Trial { knacks: Knacks::without(&[Knack::Pump]), ..trial(&[Expert; 4], Gentle, 1) };
    let report = play(&mut game, &level, &stalling, |_| {}).unwrap();
    assert_eq!((report.juice_ml, report.rounds[0].won, report.rounds[0].least_spare), (0, false, Some(0)));
}

#[test]
fn each_level_has_a_twist_of_its_own_on_wild() {
    let loader = vineyard().0.loader;
    let no_showdowns = loader.listings().into_iter().filter(|it| it.year.is_some_and(|place| place % 5 > 0));
    let years = no_showdowns.map(|it| loader.level(&it.name).unwrap().year());
    let twists = years.filter(|year| year.wild_twist_percent > 0).map(|year| year.wild_twist as u32);
    assert_eq!(twists.collect::<std::collections::BTreeSet<_>>().len(), 12);
}

#[test]
fn a_lost_level_earns_no_star_and_a_harvest_has_none_to_earn() {
    let (mut game, level) = vineyard();
    assert_eq!(play(&mut game, &level, &trial(&[Idle], Gentle, 1), |_| {}).unwrap().stars, Some(0));
    let harvest = Trial { setup: Setup::default(), ..trial(&[Idle], Gentle, 1) };
    assert_eq!(play(&mut game, &level, &harvest, |_| {}).unwrap().stars, None);
}

#[test]
fn a_team_foils_old_russet_together_one_alone_can_too_and_the_last_jar_waits_for_a_gift() {
    let (mut game, _) = vineyard();
    for name in ["stilts", "basket", "rival_press"] {
        let level = game.loader.level(name).unwrap();
        for players in [1, 3] {
            let (mut trial, mut seen) = (trial(&vec![Average; players], Gentle, 1), Vec::new());
            trial.setup.cannot_lose = true;
            let report =
                play(&mut game, &level, &trial, |run| seen.extend(run.board.events.iter().map(|it| it.what))).unwrap();
            assert!(
                report.rounds[0].won && seen.contains(&What::Foiled { together: players > 1 }),
                "{name}, {players}"
            );
            let is_the_gift = |what: &What| matches!(what, What::Worked { machine: MachineKind::Russet, .. });
            let burst = seen.iter().position(|what| *what == What::JarBurst);
            assert_eq!([burst.is_some(), burst < seen.iter().position(is_the_gift)], [name == "rival_press"; 2]);
        }
    }
}

#[test]
fn a_round_ends_though_only_giants_are_left_and_nobody_hauls_them() {
    let (mut game, _) = vineyard();
    let mut level = game.loader.level("eshcol").unwrap();
    let director = crate::play::node_with::<Director>(&mut level).try_get_script_mut::<Director>().unwrap();
    (director.year.round.crop_clusters, director.year.round.goal_clusters) = (6, 5);
    let mut bots = vineguard_game::input::bots::Bots::new(1);
    game.start(&level, Setup { mode: Mode::Year, difficulty: Some(Gentle), seed: 1, ..Setup::default() });
    let ended = (0..ticks(300.0)).any(|_| {
        let mut input = Default::default();
        bots.press(&mut input, [Some(Idle), None, None, None], &game.run().board);
        game.step(input).unwrap();
        game.run().is_over()
    });
    assert!(ended && game.view().fruit.is_empty());
}

//! The twelve levels of the Vineyard Year, as bots play them: a small sample of `vineguard balance --only year`.

use crate::play::vineyard;
use vineguard_game::input::bots::Skill::{self, Average, Expert, Idle, Novice};
use vineguard_game::run::{Mode, Setup};
use vineguard_game::simulate::{Trial, play};
use vineguard_game::toolbox::ticks;

fn trial(skills: &[Skill], seed: u64) -> Trial {
    Trial {
        setup: Setup { mode: Mode::Year, seed, ..Setup::default() },
        skills: skills.to_vec(),
        rounds: None,
        ..Trial::default()
    }
}

#[test]
fn the_year_has_twelve_places_each_with_a_line_and_a_deed_of_its_own() {
    let loader = vineyard().0.loader;
    let listings = loader.listings();
    assert!(listings.iter().filter_map(|listing| listing.year).eq(1..=12));
    let years: Vec<_> = listings.iter().map(|listing| loader.level(&listing.name).unwrap().year()).collect();
    for (index, year) in years.iter().enumerate() {
        assert!(!year.line.is_empty() && years[..index].iter().all(|other| other.deed != year.deed), "{}", year.title);
    }
}

#[test]
fn on_every_level_two_novices_fill_the_jar_three_take_a_few_minutes_and_experts_earn_every_star() {
    let (mut game, _) = vineyard();
    for listing in game.loader.listings() {
        let (name, level) = (&listing.name, game.loader.level(&listing.name).unwrap());
        let mut run = |skills: &[Skill], seed| play(&mut game, &level, &trial(skills, seed), |_| {}).unwrap();
        assert!((1..=2).any(|seed| run(&[Novice; 2], seed).stars >= Some(1)), "{name}");
        for size in [2, 4] {
            assert!((1..=5).any(|seed| run(&vec![Expert; size], seed).stars == Some(3)), "{name}, {size} experts");
        }
        let three = run(&[Average; 3], 1);
        assert!((ticks(80.0)..ticks(270.0)).contains(&three.ticks) && three.rounds.len() == 1, "{name}: {three:?}");
    }
}

#[test]
fn a_lost_level_earns_no_star_and_a_harvest_has_none_to_earn() {
    let (mut game, level) = vineyard();
    assert_eq!(play(&mut game, &level, &trial(&[Idle], 1), |_| {}).unwrap().stars, Some(0));
    let harvest = Trial { setup: Setup::default(), ..trial(&[Idle], 1) };
    assert_eq!(play(&mut game, &level, &harvest, |_| {}).unwrap().stars, None);
}

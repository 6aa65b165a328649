//! Bots on the shipped levels: a small sample of the balance, helping a person, and never getting stuck.

use crate::play::{Play, node_with, vineyard};
use strum::IntoEnumIterator;
use vineguard_game::input::bots::Skill::{self, Average, Expert, Idle, Novice};
use vineguard_game::input::bots::{Bots, Job, Knack, Knacks};
use vineguard_game::run::{Mode, Report, Run, Setup, What, scripted};
use vineguard_game::scripts::{Director, Happening, Odds, Ripeness};
use vineguard_game::simulate::{HeatMap, Trial, play};
use vineguard_game::toolbox::controls::{Controls, SeatInput};
use vineguard_game::toolbox::geometry::Point;
use vineguard_game::toolbox::hop::steer;
use vineguard_game::toolbox::{ticks, walker::Walker};

fn one_round(skills: &[Skill], phase: u32, seed: u64) -> Trial {
    Trial {
        setup: Setup { seed, phase, ..Setup::default() },
        skills: skills.to_vec(),
        rounds: Some(1),
        ..Trial::default()
    }
}

/// One round on the first level with each of three seeds.
fn sample(skills: &[Skill], phase: u32) -> [Report; 3] {
    let (mut headless, level) = vineyard();
    [1, 2, 3].map(|seed| play(&mut headless, &level, &one_round(skills, phase, seed), |_| {}).unwrap())
}

fn wins(reports: &[Report]) -> usize {
    reports.iter().filter(|report| report.rounds[0].won).count()
}

fn total_ticks(reports: &[Report]) -> u32 {
    reports.iter().map(|report| report.ticks).sum()
}

/// A person in seat 0 and a helper in seat 1 play the lobby. Returns the strokes as (seat, x, juice).
fn with_a_helper(seconds: f32, person: impl Fn(&Run) -> Controls) -> Vec<(usize, f32, u32)> {
    let (mut headless, _) = vineyard();
    let lobby = headless.loader.lobby().unwrap();
    headless.start(&lobby, Setup::default());
    let (mut bots, mut strokes) = (Bots::new(1), Vec::new());
    for _ in 0..ticks(seconds) {
        let mut input =
            [Some(SeatInput { controls: person(headless.run()), bot: false, little: false }), None, None, None];
        bots.press(&mut input, [Some(Expert), Some(Average), None, None], &headless.run().board);
        assert_eq!(input.map(|seat| seat.map(|seat| seat.bot)), [Some(false), Some(true), None, None]);
        headless.step(input).unwrap();
        for event in &headless.run().board.events {
            if let What::Stroke { seat, juice_ml, .. } = event.what {
                strokes.push((seat, event.at.x, juice_ml));
            }
        }
    }
    strokes
}

/// A small child, who walks to one piston and hops on it about once a second.
fn hop_on(side: usize, run: &Run) -> Controls {
    let board = &run.board;
    let Some(child) = board.view.player(0) else { return Controls::NONE };
    let x = board.view.pistons[side].at.x;
    let jump = (child.at.x - x).abs() < 8.0 && run.report.ticks % 55 < 4;
    Controls { jump, ..steer(&child.body, x, &board.layout.player_routes.gait) }
}

#[test]
fn nobody_touching_the_controls_loses_phase_1_but_not_within_a_minute() {
    let reports = sample(&[Idle], 1);
    assert_eq!(wins(&reports), 0);
    assert!(reports.iter().all(|report| report.rounds[0].ticks >= ticks(60.0)), "{reports:?}");
}

#[test]
fn one_average_bot_wins_phase_1_and_so_do_two_novices() {
    assert_eq!([wins(&sample(&[Average], 1)), wins(&sample(&[Novice; 2], 1))], [3, 3]);
}

#[test]
fn three_average_bots_win_phase_3_in_two_and_a_half_to_five_minutes() {
    let reports = sample(&[Average; 3], 3);
    assert_eq!(wins(&reports), 3);
    assert!((3 * ticks(150.0)..=3 * ticks(300.0)).contains(&total_ticks(&reports)), "{reports:?}");
}

#[test]
fn four_experts_finish_phase_1_a_quarter_sooner_than_four_novices() {
    assert!(4 * total_ticks(&sample(&[Expert; 4], 1)) < 3 * total_ticks(&sample(&[Novice; 4], 1)));
}

#[test]
fn four_average_bots_keep_busy_among_ripe_fruit_and_are_quicker_for_tossing_and_bouncing() {
    let (mut headless, level) = vineyard();
    let (mut places, mut still, mut ripe, mut touches) = ([Point::default(); 4], 0, 0, 0);
    let together = [1, 2, 3].map(|seed| {
        let watch = |run: &Run| {
            let view = &run.board.view;
            still +=
                view.players.iter().filter(|it| std::mem::replace(&mut places[it.seat], it.at) == it.at).count() as u32;
            ripe += u32::from(view.fruit.iter().any(|fruit| fruit.cluster.ripeness == Ripeness::Ripe));
            let is_a_touch = |what| matches!(what, What::Tossed { .. } | What::Bounced { .. });
            touches += run.board.events.iter().filter(|event| is_a_touch(event.what)).count() as u32;
        };
        play(&mut headless, &level, &one_round(&[Average; 4], 2, seed), watch).unwrap()
    });
    let knacks = Knacks::without(&[Knack::Toss, Knack::Bounce]);
    let apart = [1, 2, 3].map(|seed| {
        play(&mut headless, &level, &Trial { knacks, ..one_round(&[Average; 4], 2, seed) }, |_| {}).unwrap()
    });
    let played = total_ticks(&together);
    assert!(5 * still < 4 * played && 5 * ripe > 4 * played, "{still} still and {ripe} ripe in {played} ticks");
    assert!(touches > 4 * played / ticks(60.0) && total_ticks(&apart) > played, "{touches} in {played} ticks");
}

#[test]
fn the_first_round_has_only_good_happenings() {
    let (_, level) = vineyard();
    let odds = scripted::<Director>(&level.scene.graph).next().unwrap().1.phases[0].happenings;
    let possible: Vec<Happening> = Happening::iter().filter(|what| odds.of(*what) > 0).collect();
    assert!(!possible.is_empty() && possible.iter().all(|what| what.is_good()), "{possible:?}");
}

#[test]
fn four_players_who_only_stand_at_the_entrances_cannot_stall_a_round() {
    let mut play = Play::new(4);
    play.restart(4, Setup::default());
    for (seat, entrance) in play.level.layout.entrances.clone().into_iter().enumerate() {
        play.walk_to(seat, entrance);
    }
    play.wait(600.0);
    assert!(play.game.run().is_over());
}

#[test]
fn a_helper_leaves_the_golden_cluster_to_a_person_who_is_playing() {
    let (mut headless, mut level) = vineyard();
    let phase = &mut node_with::<Director>(&mut level).try_get_script_mut::<Director>().unwrap().phases[0];
    (phase.foxes, phase.happening_every_s, phase.happenings) = (0, 10.0, Odds { golden: 1, ..Odds::default() });
    let goes_for_gold = [false, true].map(|is_playing| {
        headless.start(&level, Setup::default());
        let mut bots = Bots::new(1);
        (0..ticks(30.0)).any(|_| {
            let controls = if is_playing { hop_on(0, headless.run()) } else { Controls::NONE };
            let mut input = [Some(SeatInput { controls, bot: false, little: false }), None, None, None];
            bots.press(&mut input, [None, Some(Average), None, None], &headless.run().board);
            headless.step(input).unwrap();
            let gold = headless.view().fruit.iter().find(|fruit| fruit.cluster.golden);
            gold.is_some_and(|gold| bots.job(1) == Job::Fetch(gold.stand) && bots.trip_ticks(1) > 40)
        })
    });
    assert_eq!(goes_for_gold, [true, false]);
}

#[test]
fn a_helper_comes_to_be_bounced_on_by_a_person_who_waits_under_the_high_trellis() {
    let (mut headless, _) = vineyard();
    let level = headless.loader.level("high_trellis").unwrap();
    let (routes, mut bots, mut walker) = (&level.layout.player_routes, Bots::new(1), Walker::default());
    headless.start(&level, Setup { mode: Mode::Year, ..Setup::default() });
    let bounced = (0..ticks(60.0)).any(|_| {
        let view = headless.view();
        let highest = view.vines.iter().map(|vine| vine.at).min_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
        let under = level.layout.on_ground(highest.moved(0.0, routes.gait.jump_height));
        let controls = match (view.player(0), view.player(1)) {
            (Some(me), Some(helper)) if me.body.ground.is_none() && helper.at.distance(under) < 8.0 => Controls::JUMP,
            (Some(me), Some(helper)) if me.at.distance(helper.at) < 8.0 && bots.job(1) == Job::Boost(me.at) => {
                Controls::JUMP
            }
            // A child who is waiting fidgets now and then.
            (Some(_), _) if view.round.stage_ticks % 400 < 3 => Controls::LEFT,
            (Some(me), _) => walker.controls(routes, &me.body, under, 0),
            _ => Controls::NONE,
        };
        let mut input = [Some(SeatInput { controls, bot: false, little: false }), None, None, None];
        bots.press(&mut input, [None, Some(Average), None, None], &headless.run().board);
        headless.step(input).unwrap();
        headless.run().board.events.iter().any(|event| event.what == What::Bounced { seat: 0, on: 1 })
    });
    assert!(bounced);
}

#[test]
fn phase_6_beats_four_average_bots_and_experts_get_further() {
    let (average, experts) = (sample(&[Average; 4], 6), sample(&[Expert; 4], 6));
    let juice = |reports: &[Report]| reports.iter().map(|report| report.juice_ml).sum::<u32>();
    assert_eq!(wins(&average), 0);
    assert!(juice(&experts) > juice(&average));
}

#[test]
fn no_fox_or_bot_gets_stuck_on_any_shipped_level() {
    let (mut headless, _) = vineyard();
    for name in headless.loader.shipped() {
        let level = headless.loader.level(&name).unwrap();
        let report = play(&mut headless, &level, &one_round(&[Novice, Average, Expert], 4, 7), |_| {}).unwrap();
        assert!(report.juice_ml >= 1000, "{name}: {report:?}");
    }
}

#[test]
fn a_helper_works_both_pistons_beside_a_person_who_stands_still() {
    let strokes = with_a_helper(40.0, |_| Controls::NONE);
    assert!(strokes.iter().all(|(seat, ..)| *seat == 1));
    assert!(strokes.iter().map(|(.., juice)| juice).sum::<u32>() >= 400, "{strokes:?}");
}

#[test]
fn a_helper_feeds_the_vat_and_takes_the_other_piston_when_a_person_pumps() {
    for side in [0, 1] {
        let strokes = with_a_helper(60.0, |run| hop_on(side, run));
        let juicy = |seat, on_right| {
            strokes.iter().filter(|(by, x, ml)| *by == seat && (*x > 320.0) == on_right && *ml > 0).count()
        };
        assert!(juicy(0, side == 1) >= 12 && juicy(1, side == 0) >= 12, "{strokes:?}");
        assert_eq!(juicy(1, side == 1), 0, "the helper took the person's piston");
    }
}

#[test]
fn a_bot_sees_the_round_begin_as_late_as_its_skill_says() {
    let (mut headless, level) = vineyard();
    for (skill, late_s) in [(Novice, 0.45), (Average, 0.25), (Expert, 0.12)] {
        headless.start(&level, Setup::default());
        let mut bots = Bots::new(1);
        let at_work = (0..60).find(|_| {
            let mut input = [None; 4];
            bots.press(&mut input, [Some(skill), None, None, None], &headless.run().board);
            headless.step(input).unwrap();
            bots.job(0) != Job::Rest
        });
        assert!((ticks(late_s) + 1..ticks(late_s) + 6).contains(&at_work.unwrap()), "{skill:?}: {at_work:?}");
    }
}

#[test]
fn a_trial_plays_the_same_on_a_used_engine_and_its_heat_map_counts_every_tick_and_theft() {
    let (mut headless, level) = vineyard();
    let trial = one_round(&[Novice, Idle], 6, 5);
    let (mut heat, mut grabs) = (HeatMap::default(), 0);
    let first = play(&mut headless, &level, &trial, |run| {
        heat.watch(run);
        grabs +=
            run.board.events.iter().filter(|event| matches!(event.what, What::FoxGrabbed | What::RavenGrabbed)).count()
                as u64;
    });
    assert_eq!(first, play(&mut headless, &level, &trial, |_| {}));
    assert!(grabs > 0);
    assert_eq!((heat.thefts.total(), heat.presence.total()), (grabs, 2 * u64::from(first.unwrap().rounds[0].ticks)));
}

#[test]
fn a_team_of_none_or_five_is_refused() {
    let (mut headless, level) = vineyard();
    for team in [&[][..], &[Expert; 5]] {
        assert!(play(&mut headless, &level, &one_round(team, 1, 1), |_| {}).unwrap_err().contains("1 to 4 players"));
    }
}

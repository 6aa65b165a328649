//! The festival's beats and signs, trying a round again, and the awards of an endless harvest.

use crate::couch::*;
use crate::looking::{follow, in_the_menu, look};
use vineguard_game::run::awards::Medal;
use vineguard_game::run::{Choice, Tally, awards};

use vineguard_game::screens::{Next, Screen};
use vineguard_game::scripts::director::Offer;
use vineguard_game::toolbox::ticks;

const PAD: Hands = Hands::Pad(0);
const TEAM: [Hands; 3] = [ARROWS, WASD, PAD];

/// Helpers win the round, and then these people join.
fn at_the_festival(people: &[Hands]) -> (Visit, Offer) {
    let mut visit = Visit::with_juice("");
    visit.reach("festival");
    people.iter().for_each(|hands| visit.tap(*hands, JUMP));
    let offer = visit.game.run().board.view.round.offer.unwrap();
    (visit, offer)
}

fn to_the_signs(visit: &mut Visit) {
    visit.tap_key("Enter");
    visit.wait(0.6);
    assert!(visit.text().contains("Walk to a sign"));
}

fn walk(visit: &mut Visit, walkers: &[(Hands, usize)]) {
    for pressed in [true, false] {
        walkers.iter().for_each(|(hands, way)| visit.hold(*hands, *way, pressed));
        visit.wait(if pressed { 1.2 } else { 0.05 });
    }
}

/// The seconds until play goes on, with a look at the screen all the way.
fn seconds_to_play(visit: &mut Visit) -> u32 {
    let mut waited = 0;
    visit.until(|visit| {
        look(visit);
        waited += 1;
        visit.state().screen == "play"
    });
    visit.wait(0.1);
    waited / ticks(1.0)
}

#[test]
fn the_sign_with_more_people_wins_whatever_the_dice_say_and_helpers_do_not_vote() {
    for (most, other, choice) in [(LEFT, RIGHT, Choice::LeftSign), (RIGHT, LEFT, Choice::RightSign)] {
        let (mut visit, offer) = at_the_festival(&TEAM);
        to_the_signs(&mut visit);
        walk(&mut visit, &[(ARROWS, other), (WASD, most), (PAD, most)]);
        assert!(seconds_to_play(&mut visit) <= 3);
        assert_eq!(visit.game.run().signs, [offer.sign(choice)]);
    }
}

#[test]
fn a_tie_goes_to_the_dice() {
    let (mut visit, offer) = at_the_festival(&[ARROWS, WASD]);
    to_the_signs(&mut visit);
    walk(&mut visit, &[(ARROWS, LEFT), (WASD, RIGHT)]);
    visit.until(|visit| visit.text().contains("The dice choose"));
    seconds_to_play(&mut visit);
    assert_eq!(visit.game.run().signs, [offer.sign(offer.by_dice)]);
}

#[test]
fn it_shows_whom_it_waits_for_has_the_menu_and_goes_on_without_them() {
    let (mut visit, _) = at_the_festival(&[ARROWS, WASD]);
    visit.tap(ARROWS, DOWN);
    assert!(visit.text().contains("Waiting for"));
    visit.tap_key("Escape");
    assert!(visit.text().contains("This round"));
    visit.tap_key("Escape");
    visit.open_menu(ARROWS);
    visit.choose(ARROWS, "Resume");
    assert_eq!(visit.state().screen, "festival");
    visit.until(|visit| visit.text().contains("Walk to a sign"));
    visit.wait(0.6);
    visit.tap(ARROWS, DOWN);
    assert!(seconds_to_play(&mut visit) <= 18);
    assert_eq!(visit.state().phase, 2);
}

#[test]
fn a_family_that_has_gone_for_tea_finds_the_signs_still_standing() {
    let (mut visit, _) = at_the_festival(&[]);
    visit.wait(120.0);
    assert!(visit.text().contains("Walk to a sign"));
}

#[test]
fn continue_keeps_the_sign_that_was_chosen_and_the_replay_verifies() {
    let (mut visit, offer) = at_the_festival(&[]);
    let saved_signs = |visit: &Visit| visit.again().app().couch.store.saved_runs().first().unwrap().setup.signs.clone();
    assert_eq!(saved_signs(&visit), [offer.sign(offer.by_dice)], "leaving now leaves it to the dice");
    let (way, choice) =
        if offer.by_dice == Choice::LeftSign { (RIGHT, Choice::RightSign) } else { (LEFT, Choice::LeftSign) };
    to_the_signs(&mut visit);
    walk(&mut visit, &[(ARROWS, way)]);
    visit.reach("play");
    let mut later = in_the_menu(visit.again());
    follow(&mut later, &["Continue"]);
    later.reach("play");
    assert_eq!(later.game.run().signs, [offer.sign(choice)]);
    assert_eq!(later.game.run().board.view.round.luck, visit.game.run().board.view.round.luck);

    visit.wait(20.0);
    let session = &visit.app().couch.session;
    let (replay, report) = (session.replay().unwrap(), session.run.report.clone());
    let mut later = crate::play::vineyard().0;
    let level = replay.open_level(&later.loader).unwrap();
    later.play_again(replay, &level).unwrap();
    assert_eq!((&later.run().report, &later.run().signs[..]), (&report, &[offer.sign(choice)][..]));
}

#[test]
fn every_beat_is_clear_with_every_award_verse_and_sign_in_either_text_size() {
    let (mut visit, _) = at_the_festival(&TEAM);
    visit.game.go(Next::Close);
    let mut champion = Tally::default();
    (champion.scared, champion.saved, champion.rescued, champion.strokes) = (888, 888, 888, 888);
    (champion.perfect_strokes, champion.delivered, champion.hauled_px, champion.steady) = (888, 88, 88_888, 88);
    (champion.tosses, champion.catches, champion.bounces, champion.boosts, champion.golden) = (88, 88, 88, 88, 88);
    let mut hopper = Tally::default();
    hopper.jumps = 888;
    let couch = &visit.app().couch;
    let signs = vineguard_game::run::scripted::<vineguard_game::scripts::Director>(&couch.plans.level.scene.graph)
        .next()
        .unwrap()
        .1
        .signs
        .to_vec();
    let verses = ["Song of Solomon 2:15", "Judges 9:27", "Song of Solomon 7:12", "Matthew 13:3-4", "Isaiah 65:21"];
    for (phase, pair) in (1..).zip(signs.chunks(2)) {
        let tallies = if phase % 3 == 0 { [champion; 4] } else { [champion, hopper, hopper, hopper] };
        let couch = &mut visit.app().couch;
        couch.change_settings(|settings| (settings.large_text, settings.hats) = (phase % 2 == 0, [12, 9, 4, 1]));
        let run = &mut couch.session.run;
        (run.tallies, run.signs, run.board.view.round.state.number) =
            (tallies, signs[..2 * (phase as usize - 1)].to_vec(), phase);
        run.board.view.round.state.offer =
            Some(Offer { left: pair[0], right: pair[pair.len() - 1], by_dice: Choice::LeftSign });
        let festival = Next::Open(Screen::festival(couch));
        visit.game.go(festival);
        let mut seen = String::new();
        visit.until(|visit| {
            visit.wait(0.5);
            look(visit);
            seen += &visit.text();
            seen.contains("Walk to a sign")
        });
        assert!(seen.contains(verses[phase as usize % verses.len()]) && seen.contains("Best moment"));
        assert!((1..=4).all(|player| seen.contains(&format!("Player {player}\n"))), "each has their own moment");
        visit.tap_key("Escape");
        follow(&mut visit, &["All the awards"]);
        assert!(visit.text().contains("888 strokes"));
        follow(&mut visit, &["Back", "Resume"]);
        visit.game.go(Next::Close);
    }
}

#[test]
fn trying_a_round_again_leaves_the_score_as_it_stood_and_goes_on_as_an_assisted_run() {
    let (mut visit, _) = at_the_festival(&[]);
    let won_ml = visit.state().juice_ml;
    (0..3).for_each(|_| visit.app().couch.players.change_helpers(-1));
    visit.leave_the_festival();
    visit.reach("gameover");
    look(&mut visit);
    let (first, signs) = (visit.app().couch.store.scores()[0].clone(), visit.game.run().signs.clone());
    visit.choose(ARROWS, "Try this round again");
    assert_eq!((visit.state().phase, visit.state().juice_ml, &visit.game.run().signs), (2, won_ml, &signs));
    (0..3).for_each(|_| visit.app().couch.players.change_helpers(1));
    visit.until(|visit| visit.state().juice_ml > first.juice_ml + 500);
    visit.end_the_run();
    assert!(!visit.text().contains("Try this round"), "that round was not lost");
    let (juice_ml, mut later) = (visit.state().juice_ml, visit.again());
    let store = &later.app().couch.store;
    let [kept, second] = store.scores() else { panic!("{:?}", store.scores()) };
    assert_eq!((kept, kept.assisted, second.assisted, second.juice_ml), (&first, false, true, juice_ml));
    assert_eq!(store.lifetime(), (1, juice_ml.into()), "the first round's juice is counted once");
}

#[test]
fn an_endless_harvest_ends_with_awards_that_reach_the_cellar_book() {
    let mut visit = Visit::with_juice("--mode endless");
    visit.tap(ARROWS, JUMP);
    (0..3).for_each(|_| visit.app().couch.players.change_helpers(-1));
    visit.reach("festival");
    let award = awards::hand_out(&visit.game.run().tallies).into_iter().find(|award| award.seats == [0]).unwrap();
    look(&mut visit);
    assert!(visit.text().contains(&title(award.medal)));
    visit.reach("gameover");
    assert!(!visit.text().contains("Try this round"));
    assert_eq!(visit.again().app().couch.store.records().times_won(award.medal.as_ref()), 1);
}

#[test]
fn the_cellar_book_has_a_place_for_every_medal() {
    for large_text in [false, true] {
        let mut visit = in_the_menu(crate::looking::with_text(large_text));
        follow(&mut visit, &["The cellar book", "Awards"]);
        let mut seen = String::new();
        for _ in 0..4 {
            look(&mut visit);
            seen += &visit.text();
            visit.tap(ARROWS, RIGHT);
        }
        let mut medals = awards::Medal::CONTESTED.into_iter().chain(awards::Medal::PERSONAL);
        assert!(medals.all(|medal| seen.contains(&title(medal))), "{seen}");
    }
}

#[test]
fn the_lobby_shows_one_lesson_at_a_time_and_moves_on_when_a_person_has_done_it() {
    let mut visit = Visit::new("");
    let shown = |visit: &mut Visit| {
        visit.wait(0.5);
        look(visit);
        Vec::from_iter(visit.app().paint().action.lines.into_iter().map(|(line, _)| line))
    };
    let doors = shown(&mut visit);
    [ARROWS, WASD].into_iter().for_each(|hands| visit.tap(hands, JUMP));
    let deeds: [fn(&mut Tally) -> &mut u32; 7] = [
        |tally| &mut tally.picked,
        |tally| &mut tally.delivered,
        |tally| &mut tally.strokes,
        |tally| &mut tally.perfect_strokes,
        |tally| &mut tally.scared,
        |tally| &mut tally.tosses,
        |tally| &mut tally.bounces,
    ];
    for (lesson, deed) in ["pick", "load", "pump", "beat", "fox", "toss", "bounce"].into_iter().zip(deeds) {
        let mut new = shown(&mut visit);
        new.retain(|line| !doors.contains(line) && line != "hold");
        assert_eq!(new, [vineguard_game::words!(format!("lesson-{lesson}")).to_string()]);
        *deed(&mut visit.app().couch.session.run.tallies[1]) += 1;
    }
    assert_eq!(shown(&mut visit), doors);
}

#[test]
fn skipping_the_awards_does_not_start_the_votes_clock() {
    let (mut visit, _) = at_the_festival(&[ARROWS, WASD]);
    to_the_signs(&mut visit);
    visit.wait(120.0);
    assert!(visit.text().contains("Walk to a sign") && !visit.text().contains("Waiting for"));
}

fn title(medal: Medal) -> String {
    vineguard_game::words!(format!("award-{}", medal.as_ref())).to_string()
}

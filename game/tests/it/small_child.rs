//! A small child presses four controls at random for five minutes, while someone else opens and closes the menu.

use crate::couch::*;
use vineguard_game::couch::Kind;
use vineguard_game::storage::{MemoryShelf, PadSettings, Shelf};
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::ticks;

/// Each screen, as the rows that lead to it from the lobby's menu. A name in brackets is a screen to wait for.
const WAYS: [&[&str]; 15] = [
    &["Back"],
    &[],
    &["Level"],
    &["Enter a challenge"],
    &["High scores"],
    &["High scores", "Erase"],
    &["High scores", "Name that team"],
    &["The cellar book", "Replays"],
    &["Options", "Controls"],
    &["Options", "Controls", "Pad"],
    &["Options", "Controls", "Key set 2", "Jump"],
    &["Begin the harvest"],
    &["Begin the harvest", "(pause)"],
    &["Begin the harvest", "(festival)"],
    &["Begin the harvest", "(gameover)"],
];

/// What a family has that it could lose: a named score, a replay, and controls of its own.
fn treasures() -> MemoryShelf {
    let mut visit = Visit::with_juice("");
    visit.app().couch.change_settings(|settings| {
        (settings.team, settings.keys[3][0]) = ("Grandma".to_owned(), "KeyM".to_owned());
        settings.pads.insert("Pad".to_owned(), PadSettings::default());
    });
    visit.end_the_run();
    visit.choose(ARROWS, "Save the replay");
    visit.shelf
}

fn visit_by(way: &[&str], child: Hands, treasures: &MemoryShelf) -> Visit {
    let shelf = MemoryShelf::default();
    treasures.names().iter().for_each(|name| shelf.write(name, &treasures.read(name).unwrap().unwrap()).unwrap());
    let mut visit = Visit::with("--bots 2 --seed 1", shelf, Drawer::default());
    visit.pad(0, gilrs::EventType::Connected);
    [WASD, child].into_iter().for_each(|hands| visit.tap(hands, DOWN));
    visit.open_menu(WASD);
    for step in way {
        match *step {
            "(pause)" => visit.open_menu(WASD),
            "(festival)" => visit.reach("festival"),
            "(gameover)" => {
                visit.open_menu(WASD);
                visit.insist(WASD, "End the run");
            }
            row => visit.choose(WASD, row),
        }
    }
    visit
}

/// How long the run has lasted, if one is being played and is not yet lost.
fn run_in_hand(visit: &mut Visit) -> Option<u32> {
    let session = &visit.app().couch.session;
    (session.kind == Kind::Play && !session.wrapped_up).then_some(session.run.report.ticks)
}

fn is_asked(visit: &mut Visit) -> bool {
    visit.app().screen().name() == "question"
}

/// Returns how many questions it stumbled into.
fn mash(visit: &mut Visit, child: Hands, dice: &mut Dice) -> u32 {
    let (mut held, mut tempo, mut questions) = ([false; 4], 1, 0);
    for _ in 0..ticks(300.0) {
        // From drumming to leaning on one key, and changing every few seconds.
        if dice.roll(ticks(4.0)) == 0 {
            tempo = [3, 6, 15, 40, 90][dice.roll(5) as usize];
        }
        if dice.roll(tempo) == 0 {
            let control = held.iter().position(|down| *down && dice.chance(70)).unwrap_or(dice.roll(4) as usize);
            held[control] ^= true;
            visit.hold(child, control, held[control]);
        }
        if dice.roll(ticks(15.0)) == 0 {
            [true, false].into_iter().for_each(|pressed| visit.key("Escape", pressed, None));
        }
        let before = run_in_hand(visit).filter(|_| !visit.game.run().is_over());
        let was_asked = is_asked(visit);
        visit.game.tick();
        questions += u32::from(is_asked(visit) && !was_asked);
        assert!(run_in_hand(visit) >= before, "the run ended early");
        assert!(!visit.app().couch.quitting, "the game quit");
    }
    questions
}

fn nothing_is_lost_to(child: Hands, seed: u64) {
    let (treasures, mut questions) = (treasures(), 0);
    for (number, way) in (0..).zip(WAYS) {
        println!("from {way:?}");
        let mut visit = visit_by(way, child, &treasures);
        let store = &visit.app().couch.store;
        let (score, replay, settings) =
            (store.scores()[0].clone(), store.kept_replays()[0].clone(), store.settings().clone());
        questions += mash(&mut visit, child, &mut Dice::new(seed + number, Roller::Bot(0)));
        let mut later = visit.again();
        let store = &later.app().couch.store;
        assert!(store.scores().contains(&score) && store.kept_replays().contains(&replay));
        assert_eq!((&store.settings().keys, &store.settings().pads), (&settings.keys, &settings.pads));
    }
    println!("{questions} questions");
    assert!(questions >= 10, "the child never got near anything that could be lost");
}

#[test]
fn a_small_child_on_the_arrow_keys_loses_nothing_from_any_screen() {
    nothing_is_lost_to(ARROWS, 100);
}

#[test]
fn a_small_child_with_a_pad_loses_nothing_from_any_screen() {
    nothing_is_lost_to(Hands::Pad(0), 200);
}

//! A child hits everything within reach, on every screen, while someone else owns the menu. Nothing changes.

use crate::couch::*;
use gilrs::Button;
use serde_json::json;
use vineguard_game::run::Stars;
use vineguard_game::scripts::Difficulty;
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::ticks;

/// Each screen, as the rows that lead to it from the lobby's menu. A name in brackets is a screen to wait for.
/// The pages on which a name is typed or a key is chosen are left out, since any key may be meant there.
const MENUS: [&[&str]; 23] = [
    &[],
    &["Play"],
    &["Level"],
    &["Daily harvest"],
    &["The Vineyard Year"],
    &["Players"],
    &["Player 2 leaves"],
    &["How to play"],
    &["High scores"],
    &["Backups"],
    &["Options"],
    &["Assists"],
    &["Picture"],
    &["Language"],
    &["Controls", "Key set 4"],
    &["Controls", "Reset all keys"],
    &["Quit"],
    &["Begin the harvest", "(pause)"],
    &["Begin the harvest", "(pause)", "Players"],
    &["Begin the harvest", "(pause)", "Stop playing"],
    &["Begin the harvest", "(pause)", "Restart"],
    &["Begin the harvest", "(pause)", "End the run"],
    &["Begin the harvest", "(pause)", "Assists"],
];
const OTHER_KEYS: &str = "Space Enter NumpadEnter Escape Tab Backspace Delete ShiftLeft ShiftRight ArrowLeft \
    ArrowRight ArrowUp ArrowDown Comma Period Slash Semicolon Quote Minus Equal BracketLeft BracketRight";
const BUTTONS: [Button; 14] = {
    use Button::*;
    [
        South,
        East,
        North,
        West,
        LeftTrigger,
        RightTrigger,
        LeftThumb,
        RightThumb,
        Select,
        Start,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};
/// A side's four controls, Start and Menu.
const TOUCH_BUTTONS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reach {
    Keyboard,
    SpaceAndASet,
    Pad,
    Touch,
}

struct Child {
    reach: Reach,
    keys: Vec<String>,
    held: Vec<bool>,
    dice: Dice,
    tempo: u32,
}

impl Child {
    fn new(reach: Reach, seed: u64) -> Child {
        let mut keys: Vec<String> = ["Space", "KeyW", "KeyA", "KeyS", "KeyD"].map(String::from).into();
        if reach == Reach::Keyboard {
            keys = OTHER_KEYS.split_whitespace().map(String::from).collect();
            keys.extend(('A'..='Z').map(|letter| format!("Key{letter}")));
            keys.extend((0..10).flat_map(|digit| [format!("Digit{digit}"), format!("Numpad{digit}")]));
        }
        let count = match reach {
            Reach::Keyboard | Reach::SpaceAndASet => keys.len(),
            Reach::Pad => BUTTONS.len(),
            Reach::Touch => TOUCH_BUTTONS,
        };
        Child { reach, keys, held: vec![false; count], dice: Dice::new(seed, Roller::Bot(0)), tempo: 3 }
    }

    /// What the grown-up plays with.
    fn owner(&self) -> Hands {
        if matches!(self.reach, Reach::Pad | Reach::SpaceAndASet) { ARROWS } else { Hands::Pad(0) }
    }

    fn flip(&mut self, visit: &mut Visit, control: usize) {
        self.held[control] ^= true;
        match self.reach {
            Reach::Keyboard | Reach::SpaceAndASet => visit.key(&self.keys[control], self.held[control], None),
            Reach::Pad => visit.pad_button(1, BUTTONS[control], self.held[control]),
            Reach::Touch => {
                let side = json!({"slot": 0, "name": "", "standard": false, "buttons": self.held, "axes": [], "on_screen": true});
                visit.app().couch.players.devices.read_pads(vec![serde_json::from_value(side).unwrap()]);
            }
        }
    }

    fn join(&mut self, visit: &mut Visit) {
        let left = self.keys.iter().position(|code| code == "KeyA").filter(|_| self.is_on_the_keyboard());
        for _ in 0..2 {
            self.flip(visit, left.unwrap_or(0));
            visit.wait(0.1);
        }
    }

    fn is_on_the_keyboard(&self) -> bool {
        matches!(self.reach, Reach::Keyboard | Reach::SpaceAndASet)
    }

    /// One tick, at anything from drumming to leaning on a key.
    fn tick(&mut self, visit: &mut Visit, tempos: &[u32]) {
        if self.dice.roll(ticks(4.0)) == 0 {
            self.tempo = tempos[self.dice.roll(tempos.len() as u32) as usize];
        }
        if self.dice.roll(self.tempo) == 0 {
            let let_go = self.held.iter().position(|down| *down && self.dice.chance(70));
            let control = let_go.unwrap_or(self.dice.roll(self.held.len() as u32) as usize);
            self.flip(visit, control);
        }
        visit.game.tick();
    }
}

fn side_by_side(flags: &str, child: &mut Child) -> Visit {
    let mut visit = Visit::new(&format!("--bots 2 --seed 1 {flags}"));
    visit.tap(child.owner(), LEFT);
    child.join(&mut visit);
    assert_eq!(visit.app().couch.players.people(), [0, 1]);
    visit
}

fn nothing_changes_in_someone_elses_menu(reach: Reach) {
    for (seed, way) in (0..).zip(MENUS) {
        let mut child = Child::new(reach, seed);
        let (mut visit, owner) = (side_by_side("", &mut child), child.owner());
        visit.open_menu(owner);
        for step in way {
            match *step {
                "(pause)" => {
                    visit.wait(1.0);
                    visit.open_menu(owner)
                }
                row => visit.choose(owner, row),
            }
        }
        let facts = |visit: &mut Visit| {
            let couch = &visit.app().couch;
            let seats = [0, 1].map(|seat| couch.players.devices.seat_source(seat));
            (couch.settings().clone(), seats, couch.session.kind, couch.session.wrapped_up, couch.quitting)
        };
        let (before, played) = (facts(&mut visit), visit.state().tick);
        // Esc and a touch screen's Menu close a page for anyone. With the last one closed, the menu has no owner.
        for _ in 0..ticks(60.0) {
            if visit.state().selected.is_none() {
                break;
            }
            child.tick(&mut visit, &[3, 6, 15, 40]);
        }
        assert_eq!(facts(&mut visit), before, "{reach:?} from {way:?}");
        assert!(way.len() < 2 || visit.state().tick >= played, "{reach:?} from {way:?}");
    }
}

/// The child never stops pressing, from the last level's card to the ending.
fn nothing_is_skipped(reach: Reach) {
    let mut child = Child::new(reach, 7);
    let (mut visit, owner) =
        (side_by_side("--mode year --level rival_press --difficulty gentle", &mut child), child.owner());
    visit.app().couch.change_settings(|settings| settings.cannot_lose = true);
    for level in visit.app().couch.loader.shipped() {
        visit.app().couch.store.add_stars(&level, Difficulty::Gentle, Stars { jar: true, ..Stars::default() });
    }
    for screen in ["card", "play"] {
        visit.tap_key("Enter");
        visit.reach(screen);
    }
    visit.until(|visit| visit.state().screen == "stars");
    (0..ticks(1.2)).for_each(|_| child.tick(&mut visit, &[3]));
    visit.tap(owner, DOWN);
    let mut stays = |visit: &mut Visit, screen: &str, seconds: f32| {
        visit.until(|visit| {
            child.tick(visit, &[3, 6]);
            visit.state().screen == screen
        });
        for tick in 0..ticks(seconds) {
            child.tick(visit, &[3, 6]);
            assert_eq!(visit.state().screen, screen, "{reach:?} at tick {tick}");
        }
    };
    stays(&mut visit, "stars", 30.0);

    visit.go_to(owner, "To the feast");
    visit.tap(owner, RIGHT);
    stays(&mut visit, "festival", 20.0);
    visit.tap(owner, DOWN);
    stays(&mut visit, "story", 17.0);
    stays(&mut visit, "finale", 20.0);
}

#[test]
fn a_child_on_the_whole_keyboard() {
    nothing_changes_in_someone_elses_menu(Reach::Keyboard);
    nothing_is_skipped(Reach::Keyboard);
}

#[test]
fn a_child_on_the_space_bar_and_four_keys_of_the_owners_keyboard() {
    nothing_changes_in_someone_elses_menu(Reach::SpaceAndASet);
    nothing_is_skipped(Reach::SpaceAndASet);
}

#[test]
fn a_child_on_every_button_of_a_pad() {
    nothing_changes_in_someone_elses_menu(Reach::Pad);
    nothing_is_skipped(Reach::Pad);
}

#[test]
fn a_child_on_every_control_of_a_touch_screen() {
    nothing_changes_in_someone_elses_menu(Reach::Touch);
    nothing_is_skipped(Reach::Touch);
}

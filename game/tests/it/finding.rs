//! Finds a row of the menus as someone who knows them would, with four controls alone.

use crate::couch::*;
use gilrs::Button;

/// Each row that opens a page, and the rows on that page which tests look for.
const PAGES: [(&str, &[&str]); 11] = [
    (
        "Play",
        &[
            "The Vineyard Year",
            "Begin the harvest",
            "Level",
            "Endless harvest",
            "Daily harvest",
            "The usual harvest",
            "Open a file",
        ],
    ),
    ("Players", &["Helpers", "Player "]),
    ("Stop playing", &["Restart", "End the run", "Quit"]),
    ("This round", &["All the awards", "Best moment"]),
    (
        "More",
        &[
            "Name the team",
            "High scores",
            "Save the replay",
            "Challenge a friend",
            "Assists",
            "Play again",
            "Back to the lobby",
            "Quit",
        ],
    ),
    ("The cellar book", &["High scores", "Replays", "Awards", "Enter a challenge", "Paste a challenge", "Backups"]),
    ("Backups", &["Back up", "Merge a backup", "Erase", "Undo erasing"]),
    ("Options", &["Language", "Music", "Credits", "Picture", "Controls", "Assists", "Messages"]),
    ("Picture", &["Fullscreen", "Scaling", "Shake", "Flashes", "High-contrast cues", "Larger text", "Verses"]),
    ("Controls", &["Pads", "Key set"]),
    ("Pads", &["Pad", "Arcade", "Stick sensitivity", "Rumble"]),
];

/// The one of `rows` that leads to this label.
fn way_to<'a>(label: &'a str, rows: &[String]) -> Option<&'a str> {
    if rows.iter().any(|row| row == label) {
        return Some(label);
    }
    let holds_it =
        |held: &&str| label == *held || (held.ends_with(' ') || *held == "Key set") && label.starts_with(held);
    PAGES.iter().filter(|(_, held)| held.iter().any(holds_it)).find_map(|(page, _)| way_to(page, rows))
}

impl Visit {
    pub fn rows(&mut self) -> Vec<String> {
        self.state().rows.unwrap_or_default()
    }

    pub fn up(&mut self, hands: Hands) {
        match hands {
            Hands::Keys(_) => self.tap(hands, JUMP),
            Hands::Pad(id) => {
                [true, false].into_iter().for_each(|pressed| self.pad_button(id, Button::DPadUp, pressed));
                self.wait(0.05);
            }
        }
    }

    pub fn go_to_the_top(&mut self) {
        let selected = self.selected();
        let above = self.rows().iter().position(|row| Some(row) == selected.as_ref());
        (0..above.unwrap_or(0)).for_each(|_| self.up(ARROWS));
    }

    /// Puts the cursor on a row, by way of whatever pages lead to it.
    #[track_caller]
    pub fn go_to(&mut self, hands: Hands, label: &str) {
        for _ in 0..60 {
            let (rows, selected) = (self.rows(), self.selected().unwrap_or_default());
            let turns_a_leaf = rows.len() == 9 && rows[0] == "Page";
            let way = way_to(label, &rows).unwrap_or(if turns_a_leaf { "Page" } else { "Back" });
            let place = |wanted: &str| rows.iter().position(|row| row == wanted);
            match (place(way), place(&selected)) {
                _ if selected == label => return,
                _ if selected == way => {
                    self.tap(hands, RIGHT);
                    self.wait(0.1);
                }
                (Some(wanted), Some(now)) if wanted < now => self.up(hands),
                (Some(_), _) => self.tap(hands, DOWN),
                (None, _) => break,
            }
        }
        panic!("the {} screen has no way to {label}: {:?}", self.state().screen, self.rows());
    }
}

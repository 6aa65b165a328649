//! Walks through menus, and checks at each step that no text is clipped or overlaps and that every sprite exists.

use crate::couch::*;

use vineguard_game::sprites::Painter;
use vineguard_game::toolbox::geometry::{SCREEN, point};

/// What is wrong with the picture on screen, but for text that is cut short.
pub fn faults(visit: &mut Visit) -> Vec<String> {
    let frame = visit.app().paint();
    [&frame.action, &frame.overlay].into_iter().flat_map(faults_of).chain(too_many_rows(visit)).collect()
}

/// A menu has only so many rows, and at the usual text size it shows them all at once.
fn too_many_rows(visit: &mut Visit) -> Option<String> {
    let (screen, large_text) = (visit.state().screen, visit.app().couch.settings().large_text);
    let most = match screen {
        "gameover" | "stars" => 4,
        "play" => 6,
        "menu" => 8,
        _ => 9,
    };
    let rows = visit.rows();
    let (text, is_english) = (visit.text(), visit.state().language == "en");
    let scrolls = is_english && rows.last().is_some_and(|row| !text.contains(row));
    (rows.len() > most || scrolls && !large_text).then(|| format!("{screen} has too many rows: {rows:?}"))
}

fn faults_of(painter: &Painter) -> Vec<String> {
    let mut faults: Vec<String> = painter.missing.iter().map(|name| format!("there is no sprite {name}")).collect();
    faults.extend(painter.spilt.iter().map(|line| format!("{line} runs over its box")));
    let lines: Vec<_> = painter.lines.iter().filter(|(line, _)| !line.is_empty()).collect();
    for (index, (line, area)) in lines.iter().enumerate() {
        if !SCREEN.contains(point(area.left, area.top)) || !SCREEN.contains(point(area.right, area.bottom)) {
            faults.push(format!("{line} runs off the screen"));
        }
        let covered = lines[..index].iter().filter(|(_, other)| area.overlaps(*other));
        faults.extend(covered.map(|(other, _)| format!("{line} overlaps {other}")));
    }
    faults
}

pub fn is_cut_short(line: &str) -> bool {
    // A dial's value has its arrow after it.
    line.ends_with('…') || line.ends_with("… »")
}

#[track_caller]
pub fn look(visit: &mut Visit) {
    assert_eq!(faults(visit), [""; 0]);
    assert_eq!(visit.text().lines().find(|line| is_cut_short(line)), None, "it is cut short");
}

/// Looks at each row of the menu in turn, since each has its own hint and the list may scroll.
#[track_caller]
pub fn look_at_each_row(visit: &mut Visit) {
    let rows = visit.rows().len();
    visit.go_to_the_top();
    for _ in 0..rows {
        look(visit);
        visit.tap(ARROWS, DOWN);
    }
}

/// One person and three helpers, in the lobby's menu.
pub fn in_the_menu(mut visit: Visit) -> Visit {
    visit.tap(ARROWS, LEFT);
    (0..3).for_each(|_| visit.app().couch.players.change_helpers(1));
    visit.wait(0.5);
    visit.open_menu(ARROWS);
    visit
}

/// Picks these rows in turn, and looks at every screen on the way.
pub fn follow(visit: &mut Visit, rows: &[&str]) {
    for row in rows {
        look_at_each_row(visit);
        visit.choose(ARROWS, row);
    }
    look(visit);
}

pub fn with_text(large_text: bool) -> Visit {
    let mut visit = Visit::new("");
    visit.app().couch.change_settings(|settings| settings.large_text = large_text);
    visit
}

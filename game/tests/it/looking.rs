//! Walks through menus, and checks at each step that no text is clipped or overlaps and that every sprite exists.

use crate::couch::*;
use vineguard_game::show::Painter;
use vineguard_game::toolbox::geometry::{SCREEN, point};

#[track_caller]
fn assert_clear(painter: &Painter) {
    assert_eq!(painter.missing, [""; 0]);
    let lines: Vec<_> = painter.lines.iter().filter(|(line, _)| !line.is_empty()).collect();
    for (index, (line, area)) in lines.iter().enumerate() {
        assert!(
            SCREEN.contains(point(area.left, area.top)) && SCREEN.contains(point(area.right, area.bottom)),
            "{line}"
        );
        assert!(!line.ends_with('…'), "{line} is cut short");
        for (other, other_area) in &lines[..index] {
            assert!(!area.overlaps(*other_area), "{line} overlaps {other}");
        }
    }
}

#[track_caller]
pub fn look(visit: &mut Visit) {
    let frame = visit.app().paint();
    assert_clear(&frame.action);
    assert_clear(&frame.overlay);
}

/// Looks at each row of the menu in turn, since each has its own hint and the list may scroll.
#[track_caller]
pub fn look_at_each_row(visit: &mut Visit) {
    for _ in 0..16 {
        look(visit);
        visit.tap(ARROWS, DOWN);
    }
}

/// One person and three helpers, in the lobby's menu.
pub fn in_the_menu(mut visit: Visit) -> Visit {
    visit.tap(ARROWS, LEFT);
    (0..3).for_each(|_| visit.app().couch.change_helpers(1));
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

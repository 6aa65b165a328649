//! A designer's own Year: one level that was made for it, or several in one file.

use crate::couch::*;
use crate::levels_draft::{Draft, game};
use crate::looking::{follow, look, look_at_each_row};
use crate::year::{PAD, play_the_level, through_a_door};
use vineguard_game::level::{Loader, Outline};
use vineguard_game::run::Mode;
use vineguard_game::scripts::Director;

const TITLES: [&str; 3] = ["Seeds", "Weeds", "Harvest home"];
const VERSE: &str = "A long verse goes on for more than one line of the card, so it has to wrap, and it must be there \
                     to its very last word when the jar is full. Amen";

/// A short level of the Year, as the editor saves it.
fn lesson(loader: &Loader, title: &str) -> String {
    let mut draft = Draft::new(loader);
    let director = draft.script::<Director>("Director");
    (*director.made_for_the_year, *director.title) = (true, title.to_owned());
    (director.year.round.goal_clusters, director.year.verse) = (8, VERSE.to_owned());
    draft.saved()
}

/// Its file, and its link.
fn campaign(titles: &[&str]) -> (String, String) {
    let loader = game().loader;
    campaign_of(titles.iter().map(|title| (*title, lesson(&loader, title))))
}

fn campaign_of<'a>(lessons: impl Iterator<Item = (&'a str, String)>) -> (String, String) {
    let (loader, folder) = (game().loader, tempfile::tempdir().unwrap());
    let save = |(title, scene): (&str, String)| {
        let path = folder.path().join(format!("{title}.rgs"));
        std::fs::write(&path, scene).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let levels: Vec<String> = lessons.map(save).collect();
    let outline = Outline { title: "Three Lessons", author: Some("Class 4"), levels: &levels };
    (loader.campaign_file(&outline).unwrap(), loader.link_to_campaign(&outline).unwrap())
}

fn with(name: &str, contents: &str) -> Visit {
    let mut visit = Visit::new("--bots 3 --seed 1");
    visit.drop_files([file(name, contents.as_bytes())]);
    visit.wait(0.2);
    visit
}

/// From the lobby to the campaign's map.
fn open_the_map(visit: &mut Visit) {
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.reach("map");
    look(visit);
}

#[test]
fn a_campaign_is_played_from_its_map_to_its_ending_and_its_stars_are_stored_backed_up_and_merged() {
    let (shared, link) = campaign(&TITLES);
    let mut visit = with("gift.txt", &shared);
    assert!(visit.state().notice.unwrap().contains("Three Lessons"));
    open_the_map(&mut visit);
    assert!(["Three Lessons", "Class 4", "Seeds"].iter().all(|words| visit.text().contains(words)), "{}", visit.text());
    visit.tap_key("Enter");
    let mut won = 0;
    for (title, onward) in TITLES.into_iter().zip(["Next level", "Next level", "The ending"]) {
        visit.reach("card");
        assert!(visit.text().contains(title) && visit.text().contains("Amen"), "{}", visit.text());
        won += play_the_level(&mut visit, ARROWS).count();
        assert!(visit.text().contains("Amen"), "the verse is shown again");
        look_at_each_row(&mut visit);
        visit.choose(ARROWS, onward);
    }
    visit.reach("finale");
    look(&mut visit);
    assert!(won >= 3 && visit.text().contains(&format!("{won} of 9")), "{}", visit.text());

    let mut by_link = Visit::new(&format!("--level https://example.org/vineguard/{link}"));
    let backup = visit.app().couch.store.backup().unwrap();
    by_link.drop_files([file("backup.json", backup.as_bytes())]);
    by_link.wait(0.2);
    for mut later in [visit.again(), by_link] {
        open_the_map(&mut later);
        assert!(later.text().contains(&format!("{won} of 9")), "{}", later.text());
    }
}

#[test]
fn its_door_in_the_lobby_has_its_title_and_the_picker_can_remove_it() {
    let mut visit = with("gift.vineguard", &campaign(&TITLES).0).again();
    assert!(visit.app().paint().action.lines.iter().any(|(line, _)| line == "Three Lessons"));
    visit.tap(PAD, JUMP);
    through_a_door(&mut visit, 26.0, "map");

    let mut visit = visit.again();
    visit.tap(ARROWS, LEFT);
    visit.tap_key("Escape");
    follow(&mut visit, &["Level", "Choose it"]);
    assert_eq!(visit.state().screen, "map");

    let mut visit = visit.again();
    visit.tap(ARROWS, LEFT);
    visit.tap_key("Escape");
    follow(&mut visit, &["Level"]);
    visit.insist(ARROWS, "Remove it");
    assert!(visit.drawer.levels.borrow().is_empty());
}

#[test]
fn twelve_levels_fit_on_its_map_in_either_text_size() {
    let titles: Vec<String> = (1..=12).map(|number| format!("Lesson {number}")).collect();
    let mut visit = with("gift.vineguard", &campaign(&titles.iter().map(String::as_str).collect::<Vec<_>>()).0);
    open_the_map(&mut visit);
    for (title, large_text) in titles.iter().zip([false, true].into_iter().cycle()) {
        visit.app().couch.change_settings(|settings| settings.large_text = large_text);
        assert_eq!(visit.state().selected.as_ref(), Some(title));
        look(&mut visit);
        visit.tap(ARROWS, RIGHT);
    }
}

#[test]
fn a_single_level_that_was_made_for_the_year_opens_that_way_and_has_the_stars_that_it_has_in_a_campaign() {
    let lessons = TITLES.map(|title| (title, lesson(&game().loader, title)));
    let mut visit = with("seeds.rgs", &lessons[0].1);
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    let won = play_the_level(&mut visit, ARROWS).count();
    assert!(won > 0 && visit.state().mode == Mode::Year);

    let mut later = visit.again();
    later.drop_files([file("gift.vineguard", campaign_of(lessons.into_iter()).0.as_bytes())]);
    later.wait(0.2);
    open_the_map(&mut later);
    assert!(later.text().contains(&format!("{won} of 9")), "{}", later.text());
}

#[test]
fn a_campaigns_level_has_a_replay_that_a_friend_can_watch_without_it() {
    let mut visit = with("gift.vineguard", &campaign(&TITLES).0);
    open_the_map(&mut visit);
    ["ArrowRight", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    play_the_level(&mut visit, ARROWS);
    follow(&mut visit, &["Save the replay"]);
    let mut friend = Visit::new("");
    friend.drop_files(visit.drawer.saved.borrow().iter().cloned());
    friend.reach("stars");
    assert_eq!(friend.game.run().report, visit.game.run().report);
}

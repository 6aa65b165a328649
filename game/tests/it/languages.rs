//! Which language the game speaks, adding one, and what must be the same in all of them.

use crate::couch::*;
use crate::language_files::{shipped, source};
use crate::looking::{follow, in_the_menu, look};
use crate::made_up_language::{MADE_UP, made_up_file};
use vineguard_game::couch::Outing;
use vineguard_game::host::{ClipboardNews, File};
use vineguard_game::language::MAX_LANGUAGE_BYTES;
use vineguard_game::screens::{Page, Screen};
use vineguard_game::storage::{MemoryShelf, Shelf};
use vineguard_game::toolbox::geometry::point;

fn on_a_system(locales: &[&str], flags: &str) -> Visit {
    let drawer = Drawer::default();
    drawer.locales.replace(locales.iter().map(|locale| locale.to_string()).collect());
    Visit::with(flags, MemoryShelf::default(), drawer)
}

fn drop_on(visit: &mut Visit, file: File) {
    visit.app().drop_file(file);
    visit.wait(0.1);
}

#[test]
fn the_game_speaks_the_first_of_the_systems_languages_that_it_has() {
    for (locales, code) in [(&["ja-JP", "pt-BR", "de"][..], "pt"), (&["de_AT"], "de"), (&["ja", "C"], "en")] {
        let mut visit = on_a_system(locales, "");
        assert_eq!((visit.state().language.as_str(), visit.state().notice), (code, None));
        assert_eq!(visit.text().contains("Catch the foxes"), code == "en");
    }
}

#[test]
fn the_globe_on_the_title_changes_the_language_at_once_and_until_it_is_made_automatic() {
    let mut visit = on_a_system(&["fr-CA"], "");
    visit.click_at(point(630.0, 12.0));
    visit.wait(0.6);
    assert!(["Deutsch", "English", "Español", "Français", "Português"].iter().all(|name| visit.text().contains(name)));
    let german = visit.place_of("Deutsch");
    visit.click_at(german);
    assert!(visit.text().contains("Zurück"));

    let mut later = in_the_menu(visit.again());
    assert_eq!(later.state().language, "de");
    follow(&mut later, &["Language", "Automatic"]);
    assert_eq!([later.state().language, later.again().state().language], ["fr"; 2]);
}

#[test]
fn the_flag_chooses_a_language_for_one_visit_and_an_unknown_one_is_refused_with_the_list() {
    let mut visit = on_a_system(&["de"], "--lang ES");
    assert_eq!([visit.state().language, visit.again().state().language], ["es", "de"]);
    let refusal = Visit::try_with("--lang xx", MemoryShelf::default(), Drawer::default()).err().unwrap();
    assert!(
        refusal.to_string().starts_with("xx: ") && refusal.to_string().contains(&shipped().join(", ")),
        "{refusal}"
    );
}

#[test]
fn a_copy_of_the_english_file_is_a_language_however_it_was_saved() {
    let dutch = source("en").replace("= English", "= Nederlands").replace("= Esc: menu", "= Esc: keuzes");
    let windows = format!("\u{FEFF}{}", dutch.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, contents) in [("nl.ftl", dutch.as_bytes()), ("NL.FTL", windows.as_bytes()), ("nl.ftl", &utf16)] {
        let mut dropped = Visit::new("");
        drop_on(&mut dropped, file(name, contents));
        assert_eq!([dropped.state().language, dropped.again().state().language], ["nl"; 2]);

        let folder = Drawer::default();
        folder.languages.borrow_mut().push(file(name, contents));
        let mut visit = Visit::with("--lang nl", MemoryShelf::default(), folder);
        let text = visit.text();
        assert!(text.contains("Esc: keuzes\n") && text.contains("Nederlands\n") && visit.state().notice.is_none());
        assert!(text.contains("Song of Solomon 2:15\n") && !text.contains("foxes"), "the ESV is for English: {text}");
    }
}

#[test]
fn a_file_with_a_few_phrases_is_laid_over_the_games_own_and_a_broken_line_is_named() {
    let mut visit = Visit::new("--screen options");
    drop_on(&mut visit, file("de-CH.ftl", b"music = Musig\neffects = { oops\n"));
    assert!(visit.text().contains("Musig\n") && visit.text().contains("Sprache\n"));
    assert!(visit.state().notice.unwrap().starts_with("de-CH.ftl: line 2 "));
}

#[test]
fn a_file_that_is_no_language_is_refused_with_the_reason_and_changes_nothing() {
    let (mut visit, large) = (Visit::new(""), "back = Terug\n".repeat(MAX_LANGUAGE_BYTES as usize / 10));
    for (name, contents, reason) in [
        ("en - Copy.ftl", &b"back = Terug"[..], "like nl.ftl"),
        ("nl.ftl", b"", "none of the game's phrases"),
        ("nl.ftl", b"back = Zur\xFCck", "UTF-8"),
        ("nl.ftl", large.as_bytes(), "1 MiB"),
    ] {
        drop_on(&mut visit, file(name, contents));
        let notice = visit.state().notice.unwrap();
        assert!(notice.starts_with(name) && notice.contains(reason), "{notice}");
        assert_eq!((visit.state().language.as_str(), visit.drawer.languages.borrow().len()), ("en", 0));
    }
}

#[test]
fn a_replay_and_a_challenge_from_any_language_are_read_in_every_other() {
    let mut ours = Visit::with_juice("--lang de");
    ours.end_the_run();
    ["Save the replay", "Challenge a friend"].into_iter().for_each(|row| ours.choose(ARROWS, row));
    let (played, replay) = (ours.state(), ours.drawer.saved.borrow()[0].clone());
    let mut messages = Vec::new();
    for code in shipped() {
        drop_on(&mut ours, file(&format!("{code}.ftl"), source(&code).as_bytes()));
        ours.choose(ARROWS, "Copy again");
        let message = ours.drawer.copied.take();
        assert!(!messages.contains(&message), "it is in the sender's language: {message}");
        messages.push(message);
    }
    for code in shipped() {
        let mut friend = Visit::new(&format!("--lang {code}"));
        for message in &messages {
            friend.drawer.news.replace(Some(ClipboardNews::Pasted(message.clone())));
            friend.wait(0.5);
            let Screen::Menu(menu) = friend.app().screen() else { panic!("{message}") };
            let Page::Challenge(Outing { challenge: Some(offered), .. }) = &menu.page else { panic!("{message}") };
            assert_eq!((offered.juice_ml, offered.setup.seed), (played.juice_ml, played.seed));
            friend.tap_key("Escape");
        }
        drop_on(&mut friend, replay.clone());
        friend.reach("gameover");
        assert_eq!((friend.state().checksum, friend.state().notice), (played.checksum, None), "{code}");
    }
}

fn stored(shelf: &MemoryShelf) -> String {
    shelf.names().iter().map(|name| String::from_utf8(shelf.read(name).unwrap().unwrap()).unwrap()).collect()
}

#[test]
fn nothing_of_the_language_gets_into_the_state_or_a_stored_file() {
    let mut visit = Visit::new("--bots 3 --seed 1");
    drop_on(&mut visit, made_up_file());
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.reach("festival");
    let mut written = stored(&visit.shelf);
    visit.end_the_run();
    for row in ["Save the replay", "High scores", "Back", "Back", "Back to the lobby", "Back up", "Erase"] {
        if row == "Back up" {
            visit.reach("title");
            visit.tap_key("Escape");
        }
        visit.choose(ARROWS, row);
        written += &serde_json::to_string(&visit.state()).unwrap();
    }
    assert!(!visit.text().is_ascii() && written.contains(MADE_UP) && written.contains("Saved as"));
    let files = visit.drawer.saved.take();
    assert_eq!(files.len(), 2);
    written.extend(files.into_iter().map(|file| String::from_utf8(file.contents.unwrap()).unwrap()));
    written += &stored(&visit.shelf);
    assert_eq!(written.chars().filter(|letter| !letter.is_ascii()).collect::<String>(), "");
}

#[test]
fn the_credits_show_the_whole_esv_notice_in_any_language_and_either_text_size() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let licence = words(include_str!("../../../LICENSE-ESV"));
    let notice = &licence[licence.find("Scripture quotations").unwrap()..];
    for (code, bible, large_text) in [("en", "Crossway", false), ("de", "Lutherbibel", true)] {
        let mut visit = in_the_menu(Visit::new(&format!("--lang {code}")));
        visit.app().couch.change_settings(|settings| settings.large_text = large_text);
        visit.choose(ARROWS, "Credits");
        assert!(["HanClinto", "MIT", "Fyrox", bible].iter().all(|credit| visit.text().contains(credit)));
        visit.choose(ARROWS, "Page");
        look(&mut visit);
        assert!(words(&visit.text()).contains(notice), "{}", visit.text());
    }
}

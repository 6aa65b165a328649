//! Files and text as other people's programs leave them, and small files that ask for a great deal of work.

use crate::couch::*;
use crate::levels_draft::game;
use crate::looking::{faults, follow};
use vineguard_game::input::bots::Skill;
use vineguard_game::modes::Challenge;
use vineguard_game::show::{Font, Style};
use vineguard_game::simulate::{Trial, play};
use vineguard_game::sprites::Painter;
use vineguard_game::storage::MemoryShelf;
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::{Ink, geometry::point};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/odd-levels/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn notice_for(visit: &mut Visit, name: &str, contents: &[u8]) -> String {
    visit.drop_files([file(name, contents)]);
    visit.wait(0.1);
    visit.state().notice.unwrap_or_default()
}

fn in_the_picker(levels: Vec<vineguard_game::host::File>) -> Visit {
    let drawer = Drawer::default();
    drawer.levels.replace(levels);
    let mut visit = Visit::with("", MemoryShelf::default(), drawer);
    visit.tap(ARROWS, LEFT);
    visit.tap_key("Escape");
    visit.choose(ARROWS, "Level");
    visit
}

#[test]
fn a_link_opens_however_a_chat_or_a_mail_has_wrapped_it() {
    let (loader, mut visit) = (game().loader, Visit::new(""));
    assert!(notice_for(&mut visit, "message.txt", &sample("message.txt")).contains("is in the level picker now"));

    let link = format!("https://example.org/vineguard/{}", loader.link_to("vineyard").unwrap());
    let lines: Vec<&str> = link.as_bytes().chunks(70).map(|line| str::from_utf8(line).unwrap()).collect();
    let (source, message) = (loader.level(&link).unwrap().source, tempfile::NamedTempFile::new().unwrap());
    for sent in [
        format!("Try this!\n<{link}>.\nSee you"),
        format!("> {}", lines.join("\r\n> ")),
        lines.iter().map(|line| line.replace('=', "=3D")).collect::<Vec<_>>().join("=\r\n"),
        link.replace('#', "%23").replace('=', "%3D"),
        link.replace('#', "%2523").replace('=', "%253D"),
        link.replace("--", "—").replace('_', "\\_"),
        link.replace('#', "?from=chat&"),
        lines.join("\u{200B}"),
    ] {
        assert_eq!(loader.level(&sent).unwrap().source, source, "{sent:.90}");
        let notepad: Vec<u8> = format!("\u{FEFF}{sent}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        std::fs::write(&message, notepad).unwrap();
        assert_eq!(loader.level(message.path().to_str().unwrap()).unwrap().source, source, "{sent:.90}");
    }
    let rich_text = format!("{{\\rtf1\\ansi\n\\f0 {link}}}").into_bytes();
    for saved in [rich_text, [b"Voil\xe0 ", link.as_bytes()].concat(), lines.join("=\r").into_bytes()] {
        assert!(notice_for(&mut Visit::new(""), "message.txt", &saved).contains("is in the level picker now"));
    }
    for (sent, cause) in [(format!("{link:.900}…"), "cut short"), (link.to_lowercase(), "damaged")] {
        assert!(notice_for(&mut Visit::new(""), "message.txt", sent.as_bytes()).contains(cause), "{cause}");
    }
}

#[test]
fn a_mangled_link_or_code_is_what_it_was_or_is_refused_in_one_line() {
    let (loader, mut dice) = (game().loader, Dice::new(28, Roller::Sound));
    let mut mangle = |text: &str| {
        let (mut letters, pieces) =
            (Vec::from_iter(text.chars()), ["", "%", "%2", "=", ".", "#", "é", "\0", "—", "Z", ".end"]);
        for _ in 0..=dice.roll(3) {
            let reach = if dice.roll(2) == 0 { letters.len().min(14) } else { letters.len() };
            let at = dice.roll(reach as u32) as usize;
            letters.splice(at..at + dice.roll(2) as usize, pieces[dice.roll(pieces.len() as u32) as usize].chars());
        }
        String::from_iter(letters)
    };
    let (link, mut refused) = (loader.link_to("vineyard").unwrap(), 0);
    let source = loader.level(&link).unwrap().source;
    for _ in 0..150 {
        match loader.level(&mangle(&link)) {
            Ok(level) => assert_eq!(level.source, source),
            Err(fault) => refused += usize::from(fault.to_string().lines().count() == 1),
        }
    }
    assert!((50..150).contains(&refused), "{refused}");

    let code = "03RJ0-058RM-6PR0N-5KG1X";
    let (shipped, read) =
        (loader.shipped(), |code: &str, shipped| Challenge::read(code, shipped).ok().map(|it| it.code()));
    let read: Vec<String> = (0..20_000).filter_map(|_| read(&mangle(code), &shipped)).collect();
    let others = read.iter().filter(|other| *other != code).count();
    assert!(read.len() > 100 && others <= 2, "its check letters let {others} of 20,000 through");
}

#[test]
fn a_sound_that_would_crash_its_decoder_is_refused_and_its_level_can_still_be_removed() {
    let bad = sample("bad-codebook.vineguard");
    assert!(notice_for(&mut Visit::new(""), "bad.vineguard", &bad).contains("damaged"));
    let mut visit = in_the_picker(vec![file("bad.vineguard", &bad)]);
    visit.tap(ARROWS, LEFT);
    assert!(visit.text().contains("damaged"), "{}", visit.text());
    visit.insist(ARROWS, "Remove it");
    assert!(visit.drawer.levels.borrow().is_empty());
}

#[test]
fn a_list_of_levels_opens_no_sound_and_a_step_of_the_picker_reads_one_level() {
    assert_eq!(game().loader.listings_in("bad", &sample("bad-codebook.vineguard")).len(), 1);
    let level = sample("one-sample.vineguard");
    let mut visit = in_the_picker((0..100).map(|number| file(&format!("{number}.vineguard"), &level)).collect());
    (0..3).for_each(|_| visit.tap(ARROWS, LEFT));
    assert_eq!(visit.drawer.levels_read.get(), 3);
}

#[test]
fn a_chute_that_takes_fruit_backwards_gets_a_warning_and_a_bot_gets_past_it() {
    let mut game = game();
    let (level, problems) = game.loader.examine("chute.vineguard", &sample("chute-on-the-way.vineguard"));
    assert!(problems[0].message.to_string().contains("takes fruit farther from the press"), "{problems:?}");
    for seed in 1..=6 {
        let mut trial = Trial { skills: vec![Skill::Average], rounds: Some(1), ..Trial::default() };
        trial.setup.seed = seed;
        let report = play(&mut game, level.as_ref().unwrap(), &trial, |_| {}).unwrap();
        assert!(report.rounds.len() == 1 && report.juice_ml > 0, "{report:?}");
    }
}

#[test]
fn an_accent_is_drawn_the_same_however_it_is_written_and_serbian_and_macedonian_have_their_letters() {
    for font in [Font::Small, Font::Big] {
        let drawn = |text: &str| {
            let mut painter = Painter::new(1, 0);
            painter.text(text, point(20.0, 20.0), Style::new(font, Ink::CREAM));
            painter.quads.iter().map(|quad| quad.from).collect::<Vec<_>>()
        };
        assert_eq!(drawn("cafe\u{301} n\u{303} и\u{306}"), drawn("café ñ й"));
        assert_ne!(drawn("café"), drawn("cafe"));
        assert!("ђјљњћџѓѕќЂЈЉЊЋЏЃЅЌ".chars().all(|letter| drawn(&letter.to_string()) != drawn("葡")));
    }
}

#[test]
fn a_long_phrase_is_cut_to_fit_its_signpost_and_a_misspelt_name_is_pointed_out() {
    let mut visit = Visit::new("");
    let long = "A very long name for a door ".repeat(4);
    notice_for(&mut visit, "en.ftl", format!("door-story = {long}\nsignpost-harvest = {long}").as_bytes());
    visit.wait(20.0);
    let signs = visit.app().paint().action.lines.into_iter().filter(|(line, _)| line.starts_with("A very long"));
    assert_eq!(signs.map(|(line, at)| line.ends_with('…') && at.width() < 100.0).collect::<Vec<_>>(), [true; 2]);
    assert_eq!(faults(&mut visit), [""; 0]);
    let told = notice_for(&mut visit, "en.ftl", b"levels-author = By { $auther }");
    assert!(told.contains("auther"), "{told}");
}

#[test]
fn a_name_is_stored_the_same_however_its_accents_were_typed() {
    let named = |typed: &str| {
        let mut visit = Visit::with_juice("");
        visit.end_the_run();
        follow(&mut visit, &["Name the team"]);
        visit.type_text(typed);
        visit.tap_key("Enter");
        visit.app().couch.store.scores()[0].team.clone()
    };
    assert_eq!(["Cafe\u{301}", "\u{202E}Café"].map(named), ["Café"; 2]);
}

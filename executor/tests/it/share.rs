//! `vineguard share`: links, shared files and campaigns.

use crate::desk::{Desk, vineyard};

/// A level with a picture, a tune and an animation, as the first version of the format has it.
pub const SHARED: &str = include_str!("../../../game/tests/fixtures/shared-v1.vineguard");
/// Three levels from the editor. The second has a picture and a sound, which a mark calls.
pub const CAMPAIGN: &str = include_str!("../../../game/tests/fixtures/shared-v2.vineguard");
const SHORT_RUN: &str = "simulate --phase 9 --rounds 1";

#[test]
fn every_shipped_level_fits_in_a_link_that_plays_it() {
    let desk = Desk::new();
    for level in desk.json("levels")["levels"].as_array().unwrap().iter().filter(|level| level["shipped"] == true) {
        let link = desk.text(&format!("share {} --link", level["name"].as_str().unwrap()));
        assert!(link.starts_with("#level=") && link.len() < 10_000, "{level}: {} characters", link.len());
    }
    let link = desk.text("share vineyard --link").trim().to_owned();
    assert_eq!(desk.json(&format!("{SHORT_RUN} --level site/{link}")), desk.json(SHORT_RUN));
    for kept in [7, 9, 2000, link.len() - 1] {
        desk.refuses(&format!("simulate --level {}", &link[..kept]), 1, &["cut short"]);
    }
    desk.refuses(&format!("simulate --level {}{}", &link[..500], &link[504..]), 1, &["damaged"]);
}

#[test]
fn a_shared_file_is_a_level_everywhere_and_its_replay_carries_it() {
    let desk = Desk::new();
    desk.write("gift.vineguard", SHARED);
    desk.text("share gift.vineguard --out again.vineguard");
    assert_eq!(desk.text("check again.vineguard"), "again.vineguard: no problems\n");
    desk.text(&format!("{SHORT_RUN} --level again.vineguard --record run.json"));
    std::fs::remove_file(desk.path("again.vineguard")).unwrap();
    desk.text("replay run.json --verify");
    desk.write("home/levels/gift.vineguard", SHARED);
    assert!(desk.text("levels").contains("Flag Day, by A designer: A flag in the wind."));
}

#[test]
fn sharing_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("mine.rgs", vineyard());
    desk.refuses("share mine.rgs --out ./mine.rgs", 1, &["the level itself"]);
    desk.write("notes.txt", "precious");
    desk.text("share mine.rgs --out notes.txt");
    assert_eq!([desk.read("mine.rgs"), desk.read("notes.earlier-1.txt")], [vineyard(), "precious".to_owned()]);
    desk.refuses("share mine.rgs", 2, &["--link"]);
}

#[test]
fn several_levels_make_a_campaign_that_is_checked_and_listed_in_order() {
    let desk = Desk::new();
    desk.write("gift.vineguard", SHARED);
    desk.write("mine.rgs", vineyard());
    desk.text("share mine.rgs gift.vineguard --title Lessons\u{202E} --out all.vineguard");
    assert_eq!(desk.text("check all.vineguard"), "all.vineguard: no problems\n");
    desk.write("home/levels/a.vineguard", desk.read("all.vineguard"));
    desk.write("home/levels/b.vineguard", CAMPAIGN);
    let levels = desk.json("levels")["levels"].as_array().unwrap().clone();
    let added = levels
        .iter()
        .filter(|it| it["shipped"] == false)
        .map(|it| ["campaign", "title"].map(|key| it[key].as_str().unwrap()));
    let lessons = ["The Ferry", "The Balloon", "The Foxes"].map(|title| ["Three Lessons", title]);
    assert!(added.eq([["Lessons", "Mine"], ["Lessons", "Flag Day"]].into_iter().chain(lessons)), "{levels:?}");

    desk.refuses("share mine.rgs gift.vineguard --out all.vineguard", 2, &["--title"]);
    desk.refuses("share mine.rgs mine.rgs --title Twice --out all.vineguard", 1, &["same"]);
    desk.refuses(&format!("share {}--title Many --out all.vineguard", "nowhere ".repeat(13)), 1, &["13", "12"]);
    desk.refuses("share mine.rgs gift.vineguard --title Art --link", 1, &["a link holds no pictures"]);
}

#[test]
fn a_right_to_left_override_never_reaches_the_terminal() {
    let desk = Desk::new();
    desk.write("home/levels/o\u{202E}dd.rgs", vineyard().replace("First Fruits", "Gro\u{202E}ve"));
    desk.write(
        "home/scores.json",
        r#"{"version": 1, "scores": [{"team": "Gro\u202Eve", "juice_ml": 900, "players": 1}]}"#,
    );
    for command in ["levels", "levels --json", "scores", "scores --json"] {
        let printed = desk.text(command);
        assert!(printed.contains("Gro") && !printed.contains('\u{202E}'), "{printed}");
    }
}

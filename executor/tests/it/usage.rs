//! What every command has in common: statuses, one-line errors, and good manners in a pipe.

use crate::desk::{Desk, vineyard};

#[test]
fn help_and_version_go_to_standard_output() {
    let desk = Desk::new();
    let help = desk.text("--help");
    assert!(["simulate", "replay", "scores", "--level"].iter().all(|word| help.contains(word)), "{help}");
    assert_eq!(desk.text("--version"), format!("vineguard {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_bad_flag_gets_one_line_and_status_2() {
    let desk = Desk::new();
    for (arguments, word) in [
        ("--levle vineyard", "--level"),
        ("--seed grapes", "grapes"),
        ("--phase 0", "--phase"),
        ("--bots 5", "--bots"),
        ("--screen nowhere", "gameover"),
        ("dance", "dance"),
        ("replay", "FILE"),
        ("simulate --players 5", "--players"),
        ("simulate --skill wizard", "wizard"),
        ("simulate --players 1 --skill novice,expert", "--skill"),
        ("simulate --skill idle,idle,idle,idle,idle", "--skill"),
        ("simulate --runs 0 --json", "--runs"),
        ("simulate --runs 2 --record two.json", "--record"),
    ] {
        desk.refuses(arguments, 2, &[word]);
    }
    assert!(desk.is_empty());
}

#[test]
fn an_unknown_language_is_refused_with_the_list() {
    Desk::new().refuses("--lang klingon", 1, &["klingon", "de, en, es, fr, pt"]);
}

#[test]
fn a_missing_truncated_or_non_scene_level_gets_one_line_and_status_1() {
    let (desk, level) = (Desk::new(), vineyard());
    desk.write("half.rgs", &level.as_bytes()[..level.len() / 2]);
    desk.write("poem.rgs", "Catch the foxes for us, the little foxes");
    desk.write("empty.rgs", "");
    desk.write("folder.rgs/inside", "");
    for command in ["--level", "--override-scene", "simulate --json --runs 4 --level"] {
        for (level, cause) in [
            ("orchard", "no such level"),
            ("gone.rgs", "os error 2"),
            ("half.rgs", "cut short"),
            ("poem.rgs", "not a Fyrox scene"),
            ("empty.rgs", "it is empty"),
            ("folder.rgs", "it is a folder"),
        ] {
            desk.refuses(&format!("{command} {level}"), 1, &[level, cause]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn playing_without_a_display_says_so() {
    Desk::new().refuses("", 1, &["display"]);
}

#[test]
fn a_reader_that_has_gone_away_is_no_error() {
    for arguments in ["--help", "scores --json", "simulate --skill idle --phase 6"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let desk = Desk::new();
        let output = desk.command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

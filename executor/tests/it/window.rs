//! The real window, played with real key events.

use crate::desk::Desk;
use crate::screen::{Drawing, Screen};
use fyrox::core::visitor::Visitor;
use fyrox::graph::SceneGraph;
use serde_json::Value;
use std::collections::BTreeSet;
use std::io::Read;
use std::time::Duration;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::scripts::{Director, Phase};

/// Left, right and jump for the first two key sets.
const KEYS: [[&str; 3]; 2] = [["Left", "Right", "Up"], ["a", "d", "w"]];

fn assets() -> Assets {
    Assets::Folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").into())
}

pub fn palette() -> BTreeSet<[u8; 3]> {
    let index: Value = serde_json::from_slice(&assets().read("data/art/atlas.json").unwrap()).unwrap();
    serde_json::from_value(index["palette"].clone()).unwrap()
}

/// The vineyard with a short day: one cluster wins phase 1, and one theft loses phase 2. Both use the ground's vines.
pub fn save_a_short_level(desk: &Desk) {
    let mut level = Headless::new(assets()).unwrap().loader.level("vineyard").unwrap();
    let quick = Phase {
        vines: 2,
        bud_every_s: 1.0,
        blossom_s: 0.5,
        unripe_s: 0.5,
        foxes: 1,
        fox_every_s: 1.0,
        ..Phase::default()
    };
    let director = level.scene.graph.linear_iter_mut().find_map(|node| node.try_get_script_mut::<Director>()).unwrap();
    let table = vec![
        Phase { crop_clusters: 200, goal_clusters: 1, ..quick },
        Phase { crop_clusters: 9, goal_clusters: 9, ..quick },
    ];
    director.phases.set_value_and_mark_modified(table);
    let mut visitor = Visitor::new();
    level.scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(desk.path("short.rgs")).unwrap();
}

pub fn number(state: &Value, pointer: &str) -> f64 {
    state.pointer(pointer).and_then(Value::as_f64).unwrap()
}

/// Takes a step toward `x`, and tells whether the player is there already. Short steps suit a slow machine.
fn step(screen: &Screen, state: &Value, seat: usize, x: f64) -> bool {
    let gap = x - number(state, &format!("/players/{seat}/x"));
    if gap.abs() > 10.0 {
        let key = KEYS[seat][usize::from(gap > 0.0)];
        screen.xdotool(&format!("keydown {key} sleep {:.2} keyup {key}", (gap.abs() / 300.0).min(0.3)));
    }
    gap.abs() <= 10.0
}

/// Two people play the short level from its lobby. Returns the state at game over.
pub fn win_and_then_lose(screen: &Screen) -> Value {
    screen.xdotool("key Down key s");
    screen.until(|state| state["players"].as_array().unwrap().len() == 2);
    screen.xdotool("key Return");
    screen.until(|state| state["screen"] == "play" && state["phase"] == 1 && state["players"][1].is_object());

    screen.until(|state| {
        state["foxes"][0]["x"].as_f64().map(|x| step(screen, state, 1, x.clamp(120.0, 520.0)));
        state["foxes"][0]["mood"] == "startled" || state["foxes"][0]["mood"] == "fleeing"
    });
    screen.until(|state| {
        let fruit = state["grapes"].as_array().unwrap().iter().find(|fruit| fruit["y"].as_f64() > Some(290.0));
        let vat = (state["players"][0]["carrying"] == true).then_some(302.0);
        vat.or(fruit.map(|fruit| number(fruit, "/x"))).map(|x| step(screen, state, 0, x));
        state["vat_ml"] != 0
    });
    let won = screen.until(|state| {
        for seat in [0, 1] {
            if state["screen"] == "play" && step(screen, state, seat, number(state, &format!("/pistons/{seat}/x"))) {
                screen.xdotool(&format!("key {}", KEYS[seat][2]));
            }
        }
        state["screen"] == "festival"
    });
    screen.press_until("Return", |state| state["screen"] == "play");
    assert!(number(&won, "/juice_ml") > 0.0);
    screen.until(|state| {
        // A jump that was left over may have loaded the vat, and Enter may have come twice.
        assert_eq!(state["paused"], false);
        state["screen"] == "gameover"
    })
}

#[test]
fn two_players_harvest_pump_scare_a_fox_win_lose_and_find_their_score_after_a_restart() {
    for drawing in [Drawing::Llvmpipe, Drawing::Plain] {
        let desk = Desk::new();
        save_a_short_level(&desk);
        let screen = Screen::drawn(drawing, &desk, "--level short.rgs --seed 1 --record run.json", "");
        let over = win_and_then_lose(&screen);
        for row in ["More", "Name the team"] {
            screen.press_until("Down", |state| state["selected"] == row);
            screen.press_until("Return", |state| state["selected"] != row);
        }
        // A key of its own, an accent key, and Compose.
        screen.tool("setxkbmap", "fr -option compose:menu");
        screen.xdotool("sleep 2 key --delay 200 eacute dead_circumflex e Multi_key comma c Return");
        screen.until(|state| state["selected"].is_string());
        assert!(screen.close());

        let score = &desk.json("scores")["scores"][0];
        assert_eq!(score["team"], "éêç");
        assert_eq!((&score["players"], &score["phase"], &score["juice_ml"]), (&2.into(), &2.into(), &over["juice_ml"]));
        assert_eq!(desk.json("replay run.json --verify")["checksum"], over["checksum"]);
    }
}

/// The browser's tests play the same code.
#[test]
fn a_challenge_to_an_endless_run_is_played_to_its_end_just_as_simulate_plays_it() {
    for drawing in [Drawing::Llvmpipe, Drawing::Plain] {
        let desk = Desk::new();
        let screen = Screen::drawn(drawing, &desk, "--challenge 00007-00FMM-6Q0A5-0Z1PA --bots 4 --screen play", "");
        let over = screen.until(|state| state["screen"] == "gameover");
        let run = &desk.json("simulate --edition 1 --mode endless --phase 20 --seed 7 --players 4")["runs"][0];
        assert_eq!((&over["mode"], &over["to_beat_ml"]), (&"endless".into(), &500.into()));
        assert_eq!(["juice_ml", "checksum"].map(|fact| &over[fact]), ["juice_ml", "checksum"].map(|fact| &run[fact]));
    }
}

#[test]
fn palette_colours_reach_the_screen_exactly_and_pixels_stay_square_at_any_window_size() {
    for drawing in [Drawing::Llvmpipe, Drawing::Plain] {
        let palette = palette();
        let desk = Desk::new();
        let screen = Screen::drawn(drawing, &desk, "--screen play --bots 4", "");
        for (width, height, scale) in [(1280, 720, 2), (1501, 803, 2), (900, 500, 1)] {
            screen.xdotool(&format!("windowmove WINDOW 0 0 windowsize --sync WINDOW {width} {height}"));
            (0..30).for_each(|_| drop(screen.state()));
            let pixels = screen.pixels();
            assert_eq!(pixels.len(), width * height);
            let colours: BTreeSet<[u8; 3]> = pixels.iter().copied().collect();
            assert!(colours.len() > 30 && colours.is_subset(&palette), "{:?}", colours.difference(&palette));
            let (left, top) = ((width - 640 * scale) / 2, (height - 360 * scale) / 2);
            let at = |x: usize, y: usize| pixels[(top + y) * width + left + x];
            let square = |(x, y)| at(x, y) == at(x / scale * scale, y / scale * scale);
            assert!((0..360 * scale).all(|y| (0..640 * scale).map(|x| (x, y)).all(square)), "{width} by {height}");
            assert!(left == 0 || (0..height).all(|y| pixels[y * width + left - 1] == pixels[0]), "the margin is plain");
        }
    }
}

#[test]
fn with_no_audio_device_it_plays_and_a_key_let_go_in_another_window_does_not_stick() {
    for drawing in [Drawing::Llvmpipe, Drawing::Plain] {
        let desk = Desk::new();
        let screen = Screen::drawn(drawing, &desk, "--screen play", "");
        screen.xdotool("keydown Right");
        screen.until(|state| state["players"][0].is_object());
        screen.xdotool("windowminimize --sync WINDOW keyup Right");
        screen.focus();
        screen.until(|state| state["paused"] == true);
        screen.xdotool("key Return");
        let resumed = number(&screen.until(|state| state["paused"] == false), "/tick");
        let [soon, later] = [20.0, 50.0].map(|ticks| screen.until(|state| number(state, "/tick") > resumed + ticks));
        assert_eq!(soon["players"], later["players"]);
        assert!(number(&later, "/players/0/x") < 530.0, "it was not a wall that stopped them");
    }
}

#[test]
fn the_sound_that_fyrox_plays_in_a_busy_round_is_not_silent_and_does_not_clip() {
    const TENTH_OF_A_SECOND: usize = 44_100 * 2 * 4 / 10;
    let desk = Desk::new();
    desk.write("home/settings.json", r#"{"version": 1, "music_volume": 10, "effects_volume": 10}"#);
    let pipe = desk.path("speaker");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let sound =
        format!("pcm.!default {{ type file; slave.pcm {{ type null }} file \"{}\"; format raw }}", pipe.display());
    // This device has no clock. Reading the pipe slowly gives it one.
    let (speaker, ear) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let (mut pipe, mut chunk) = (std::fs::File::open(pipe).unwrap(), [0; TENTH_OF_A_SECOND]);
        while pipe.read_exact(&mut chunk).is_ok() {
            let samples = chunk.as_chunks().0.iter().map(|sample| f32::from_le_bytes(*sample).abs() * 32_768.0);
            let _ = speaker.send(samples.fold(0.0, f32::max) as u16);
            std::thread::sleep(Duration::from_millis(100));
        }
    });
    let screen = Screen::open(&desk, "--screen play --bots 4 --phase 6 --seed 1", &sound);
    screen.until(|state| number(state, "/juice_ml") >= 400.0);
    // On a busy machine the sounds take a while to load.
    let heard = std::iter::from_fn(|| ear.recv_timeout(Duration::from_secs(60)).ok()).take(1200);
    let peaks: Vec<u16> = heard.skip_while(|peak| *peak < 3_000).take(60).chain(ear.try_iter()).collect();
    assert!(peaks.len() > 40 && peaks.iter().all(|peak| *peak < 32_000), "of 32768, it peaks at {peaks:?}");
    assert!(
        peaks[40..].chunks(2).all(|fifth| fifth.iter().any(|peak| *peak > 100)),
        "the music goes on between the effects: {peaks:?}"
    );
}

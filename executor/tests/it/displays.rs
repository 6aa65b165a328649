//! Screens, drivers and window managers that are not the usual ones.

use crate::desk::{Desk, Ran};
use crate::screen::{Desktop, Drawing, Screen};
use crate::window::palette;
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

#[test]
fn on_a_scaled_screen_the_window_is_the_largest_whole_multiple_that_fits() {
    let desk = Desk::new();
    let (desktop, mut game) = (Desktop::start(&desk), desk.command("--print-state"));
    game.env("DISPLAY", &desktop.display).env("WINIT_X11_SCALE_FACTOR", "1.75");
    assert_eq!(Screen::watch(desktop, &mut game, "^Vineguard$").pixels().len(), 1280 * 720);
}

#[test]
fn the_fullscreen_option_follows_the_window_manager_and_then_takes_one_press() {
    let desk = Desk::new();
    let screen = Screen::open(&desk, "", "");
    let becomes = |wanted: bool| {
        screen.until(|_| {
            let settings = std::fs::read(desk.path("home/settings.json")).unwrap_or_default();
            serde_json::from_slice::<Value>(&settings).is_ok_and(|settings| settings["fullscreen"] == wanted)
                && (screen.pixels().len() == 1600 * 1000) == wanted
        })
    };
    screen.tool("wmctrl", "-i -r WINDOW -b add,fullscreen");
    becomes(true);
    screen.xdotool("key F11");
    becomes(false);
    screen.xdotool("key F11");
    becomes(true);
    screen.tool("wmctrl", "-i -r WINDOW -b remove,fullscreen");
    becomes(false);
    screen.xdotool("key F11");
    becomes(true);
}

#[test]
fn a_huge_window_does_no_harm_and_a_small_one_is_smoothed() {
    for drawing in [Drawing::Llvmpipe, Drawing::Plain] {
        let desk = Desk::new();
        let screen = Screen::drawn(drawing, &desk, "--screen play --bots 4", "");
        screen.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 20000 400");
        (0..5).for_each(|_| drop(screen.state()));
        screen.xdotool("windowsize --sync WINDOW 480 270");
        // Dropping rows would leave only the palette's own colours.
        let palette = palette();
        screen.until(|_| screen.pixels().iter().filter(|pixel| !palette.contains(*pixel)).count() > 480 * 270 / 10);
        assert!(screen.close());
    }
}

#[test]
fn a_driver_that_is_too_old_is_named_in_one_line() {
    let desk = Desk::new();
    let (desktop, mut game) = (Desktop::start(&desk), desk.command(""));
    game.env("DISPLAY", &desktop.display);
    game.envs([("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "2.0")]);
    Ran::of(&mut game).complained(1, &["graphics driver", "OpenGL 3.3"]);
}

#[test]
fn with_no_sound_card_there_is_a_notice_and_nothing_in_the_terminal() {
    let desk = Desk::new();
    desk.write("alsa.conf", "");
    let (desktop, mut game) = (Desktop::start(&desk), desk.command("--print-state"));
    game.env("DISPLAY", &desktop.display).env("ALSA_CONFIG_PATH", desk.path("alsa.conf"));
    let mut game = game.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut states = BufReader::new(game.stdout.take().unwrap()).lines().take(3600);
    let told = states.any(|state| state.unwrap().contains("No sound device"));
    game.kill().unwrap();
    assert_eq!((told, String::from_utf8(game.wait_with_output().unwrap().stderr).unwrap().as_str()), (true, ""));
}

#[test]
fn with_no_desktop_to_ask_the_screen_is_kept_from_blanking_during_play() {
    let desk = Desk::new();
    let screen = Screen::open(&desk, "--screen play --bots 4", "");
    // The X server blanks the screen once it has counted so long an idle time, and no key is pressed here.
    let mut longest = 0;
    screen.until(|_| {
        let idle: u32 = String::from_utf8(screen.tool("xprintidle", "")).unwrap().trim().parse().unwrap();
        idle < std::mem::replace(&mut longest, idle)
    });
}

#[test]
fn on_a_french_keyboard_the_lobby_shows_its_letters_before_any_is_pressed() {
    let key_caps = |layout: &str| {
        let desk = Desk::new();
        let (desktop, mut game) = (Desktop::start(&desk), desk.command("--print-state"));
        assert!(Command::new("setxkbmap").args(["-display", &desktop.display, layout]).status().unwrap().success());
        game.env("DISPLAY", &desktop.display);
        let screen = Screen::watch(desktop, &mut game, "^Vineguard$");
        screen.until(|state| state["tick"].as_u64() > Some(60) && state["notice"].is_null());
        screen.tool("import", "-silent -window WINDOW -crop 1280x60+0+660 -depth 8 rgb:-")
    };
    let [french, usual, again] = ["fr", "us", "us"].map(key_caps);
    assert!(french != usual && usual == again);
}

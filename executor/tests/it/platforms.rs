//! Windows and Wayland, tried from Linux. `./run test platforms` installs what these need, and runs them.

use crate::desk::{Desk, Ran};
use crate::screen::{Desktop, Screen, spawn};
use crate::window::{number, palette, save_a_short_level, win_and_then_lose};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

fn exe() -> String {
    std::env::var("VINEGUARD_EXE").expect("VINEGUARD_EXE should name the Windows build")
}

/// A new Windows, where the game finds its data folder as it would on a family's laptop.
struct Wine(Desk);

impl Wine {
    fn new() -> Wine {
        let wine = Wine(Desk::new());
        assert!(wine.tool("wineboot", "--init").output().unwrap().status.success());
        // Rust gets random numbers from a library that Windows 10 has and Wine 8 lacks. This passes the call on.
        wine.0.write("random.def", "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n");
        let link = "-shared random.def -o windows/drive_c/windows/system32/bcryptprimitives.dll";
        assert_eq!(Ran::of(&mut wine.0.prepared(Command::new("x86_64-w64-mingw32-gcc"), link)).status, Some(0));
        wine
    }

    fn tool(&self, program: &str, arguments: &str) -> Command {
        let mut wine = Command::new("wine");
        wine.arg(program).env("WINEPREFIX", self.0.path("windows")).env("WINEDEBUG", "-all");
        // Or it would offer to download .NET and a browser.
        wine.env("WINEDLLOVERRIDES", "mscoree,mshtml=");
        let mut command = self.0.prepared(wine, arguments);
        command.env_remove("VINEGUARD_HOME");
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.tool(&exe(), arguments))
    }

    fn open(&self, arguments: &str) -> Screen {
        // A Wine that is running keeps the display that it started with.
        self.shut_down();
        let (desktop, mut game) = (Desktop::start(&self.0), self.tool(&exe(), &format!("--print-state {arguments}")));
        game.env("DISPLAY", &desktop.display);
        Screen::watch(desktop, &mut game, "^Vineguard$")
    }

    fn shut_down(&self) {
        for flag in ["--kill", "--wait"] {
            let _ = Command::new("wineserver").arg(flag).env("WINEPREFIX", self.0.path("windows")).status();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.shut_down();
    }
}

#[test]
#[ignore = "needs the Windows build"]
fn the_exe_has_an_icon_opens_no_console_and_needs_no_runtime() {
    let headers = Ran::of(Command::new("x86_64-w64-mingw32-objdump").args(["-p", &exe()])).out;
    assert!(headers.contains("(Windows GUI)"));
    let needs: Vec<_> = headers.lines().filter_map(|line| line.trim().strip_prefix("DLL Name: ")).collect();
    let is_a_runtime =
        |dll: &&str| ["lib", "vcruntime", "msvcp"].iter().any(|name| dll.to_lowercase().starts_with(name));
    assert!(!needs.is_empty() && !needs.iter().any(is_a_runtime), "{needs:?}");
    let icon = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/vineguard.ico")).unwrap();
    let largest_picture = &icon[icon.len() - 500..];
    assert!(std::fs::read(exe()).unwrap().windows(500).any(|bytes| bytes == largest_picture));
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn on_windows_two_people_play_with_keys_and_their_score_is_there_after_a_restart() {
    let wine = Wine::new();
    save_a_short_level(&wine.0);
    let screen = wine.open("--level short.rgs --seed 1 --record run.json");
    let over = win_and_then_lose(&screen);
    // A new screen starts out covered.
    screen.until(|_| screen.pixels().into_iter().collect::<BTreeSet<_>>().intersection(&palette()).count() > 20);
    assert!(screen.close());
    wine.shut_down();
    assert_eq!(wine.run("scores --json").json()["scores"][0]["juice_ml"], over["juice_ml"]);
    assert_eq!(wine.0.json("replay run.json --verify")["checksum"], over["checksum"], "Linux plays it the same");
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn on_windows_replays_of_each_release_give_the_checksums_of_linux() {
    let wine = Wine::new();
    for folder in ["released/a8120ca/replays", "released/f2ec66a/replays", "edition-2"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/tests/fixtures").join(folder);
        for file in folder.read_dir().unwrap() {
            let file = file.unwrap().path();
            wine.0.write("run.json", std::fs::read(&file).unwrap());
            let ran = wine.run("replay run.json --verify --json");
            assert_eq!(
                (ran.status, ran.json()),
                (Some(0), wine.0.json("replay run.json --verify")),
                "{}",
                file.display()
            );
        }
    }
}

#[test]
#[ignore = "needs Weston"]
fn under_wayland_the_window_opens_and_takes_keys() {
    let desk = Desk::new();
    let desktop = Desktop::start(&desk);
    let _weston = spawn(
        Command::new("weston")
            .args(["--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=wayland"])
            .args(["--width=1400", "--height=900"])
            .env("DISPLAY", &desktop.display)
            .env("XDG_RUNTIME_DIR", desk.path("")),
    );
    let mut wait = Command::new("timeout");
    // Weston's own title is of a kind that xdotool cannot search for.
    wait.args("180 xdotool search --sync --class weston set_window --name Weston".split(' '));
    wait.env("DISPLAY", &desktop.display);
    assert_eq!(Ran::of(&mut wait).status, Some(0));
    // The game is not told of the X server, so it cannot fall back on it.
    let mut game = desk.command("--print-state --screen play");
    game.env("WAYLAND_DISPLAY", "wayland").env("XDG_RUNTIME_DIR", desk.path(""));
    let screen = Screen::watch(desktop, &mut game, "Weston");
    let start = number(&screen.press_until("Down", |state| state["players"][0].is_object()), "/players/0/x");
    screen.xdotool("keydown Right");
    screen.until(|state| number(state, "/players/0/x") > start + 20.0);
    let palette = palette();
    // Weston's pointer hides a little of the picture.
    screen.until(|_| screen.pixels().iter().filter(|pixel| palette.contains(*pixel)).count() >= 1280 * 700);
}

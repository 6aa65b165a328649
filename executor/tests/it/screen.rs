//! The real game in a real window, on an X server of its own. Keys go in through xdotool, and the state comes out
//! through `--print-state`.

use crate::desk::Desk;
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Only so that a broken game fails its test and does not hang it.
const PATIENCE: Duration = Duration::from_secs(180);

/// A process that does not outlive its test.
pub struct Helper(pub Child);

impl Drop for Helper {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn spawn(command: &mut Command) -> Helper {
    let child = command.stderr(Stdio::null()).spawn();
    Helper(child.unwrap_or_else(|error| panic!("{:?}: {error}; `./run test` installs it", command.get_program())))
}

/// An X server with a window manager.
pub struct Desktop {
    pub display: String,
    _manager: Helper,
    _server: Helper,
}

impl Desktop {
    pub fn start(desk: &Desk) -> Desktop {
        let mut server = spawn(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24"])
                .stdout(Stdio::piped()),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        // Without a window manager no window gets the keyboard. It says when it is ready by running `echo`.
        let mut manager = spawn(
            Command::new("openbox")
                .args(["--startup", "echo ready"])
                .env("DISPLAY", &display)
                .env("HOME", desk.path(""))
                .stdout(Stdio::piped()),
        );
        BufReader::new(manager.0.stdout.as_mut().unwrap()).lines().find(|line| line.as_ref().unwrap() == "ready");

        Desktop { display, _manager: manager, _server: server }
    }
}

/// The game takes short cuts on llvmpipe. Under another name, Mesa gets the drawing that a graphics card does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawing {
    Llvmpipe,
    Plain,
}

pub struct Screen {
    game: Helper,
    desktop: Desktop,
    window: String,
    frames: Receiver<Value>,
}

impl Screen {
    /// `sound` is the ALSA configuration to play through. An empty one means that there is no audio device.
    pub fn open(desk: &Desk, arguments: &str, sound: &str) -> Screen {
        Screen::drawn(Drawing::Llvmpipe, desk, arguments, sound)
    }

    pub fn drawn(drawing: Drawing, desk: &Desk, arguments: &str, sound: &str) -> Screen {
        desk.write("alsa.conf", sound);
        let mut command = desk.command(&format!("--print-state {arguments}"));
        command.envs((drawing == Drawing::Plain).then_some(("force_gl_renderer", "Plain")));
        let desktop = Desktop::start(desk);
        command.env("DISPLAY", &desktop.display).env("ALSA_CONFIG_PATH", desk.path("alsa.conf"));
        Screen::watch(desktop, &mut command, "^Vineguard$")
    }

    /// Starts a game that prints its state, and finds its window by a pattern for the title.
    pub fn watch(desktop: Desktop, command: &mut Command, title: &str) -> Screen {
        let mut game = spawn(command.stdout(Stdio::piped()));
        let (lines, (sender, frames)) = (BufReader::new(game.0.stdout.take().unwrap()).lines(), channel());
        std::thread::spawn(move || {
            lines.map_while(|line| serde_json::from_str(&line.ok()?).ok()).try_for_each(|state| sender.send(state))
        });
        let mut screen = Screen { game, desktop, window: String::new(), frames };
        screen.state();
        screen.window = screen.xdotool(&format!("search --sync --onlyvisible --name {title}")).trim().to_owned();
        screen.focus();
        screen
    }

    /// `WINDOW` stands for the game's window.
    pub fn tool(&self, program: &str, arguments: &str) -> Vec<u8> {
        let arguments = arguments.replace("WINDOW", &self.window);
        let output = Command::new(program)
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.desktop.display)
            .output()
            .unwrap();
        assert!(output.status.success(), "{program} {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8(self.tool("xdotool", arguments)).unwrap()
    }

    pub fn focus(&self) {
        self.xdotool("windowactivate --sync WINDOW");
    }

    /// The state in a frame that is drawn from now on.
    pub fn state(&self) -> Value {
        self.frames.try_iter().for_each(drop);
        self.frames.recv_timeout(PATIENCE).expect("the game has stopped drawing")
    }

    /// Watches frames until `done`, which may press keys too.
    #[track_caller]
    pub fn until(&self, mut done: impl FnMut(&Value) -> bool) -> Value {
        let started = Instant::now();
        loop {
            let state = self.state();
            if done(&state) {
                return state;
            }
            assert!(started.elapsed() < PATIENCE, "it never happened: {state}");
        }
    }

    /// Presses a key again and again until it has its effect, since some screens are deaf at first.
    #[track_caller]
    pub fn press_until(&self, key: &str, done: impl Fn(&Value) -> bool) -> Value {
        let mut frames = 0;
        self.until(|state| {
            if !done(state) && frames % 40 == 0 {
                self.xdotool(&format!("key {key}"));
            }
            frames += 1;
            done(state)
        })
    }

    /// The window's pixels, row by row.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        self.tool("import", "-silent -window WINDOW -depth 8 rgb:-").as_chunks().0.to_vec()
    }

    /// Closes the window as its button would, and tells whether the game ended well.
    pub fn close(self) -> bool {
        // Not Alt+F4, which now and then never becomes a request to close.
        self.tool("wmctrl", "-i -c WINDOW");
        self.ends_well()
    }

    /// Sends the game a signal such as `TERM`, and tells whether it ended well.
    pub fn signal(self, name: &str) -> bool {
        let kill = format!("kill -{name} {}", self.game.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.ends_well()
    }

    fn ends_well(mut self) -> bool {
        let started = Instant::now();
        while self.frames.recv_timeout(PATIENCE) != Err(RecvTimeoutError::Disconnected) {
            assert!(started.elapsed() < PATIENCE, "the game never ended");
        }
        self.game.0.try_wait().unwrap().unwrap_or_else(|| self.game.0.wait().unwrap()).success()
    }
}

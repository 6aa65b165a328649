//! A run to test on. A test holds the players' buttons and looks at what happens, and can do nothing else.

use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;
use fyrox::script::ScriptTrait;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::{FIRST_LEVEL, Level};
use vineguard_game::run::{Seen, Setup, View, What};
use vineguard_game::scripts::{Ripeness, player::PlayerState};
use vineguard_game::toolbox::controls::{Controls, SEATS, SeatInput};
use vineguard_game::toolbox::geometry::Point;
use vineguard_game::toolbox::{ticks, walker::Walker};

/// Whatever a test waits for should have happened after this much play.
const PATIENCE_S: f32 = 300.0;

pub fn assets() -> Assets {
    Assets::Folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").into())
}

/// An engine with no window, and the first level.
pub fn vineyard() -> (Headless, Level) {
    let game = Headless::new(assets()).unwrap();
    let level = game.loader.level(FIRST_LEVEL).unwrap();
    (game, level)
}

/// The first node with a script of this kind, to change as a designer would.
pub fn node_with<S: ScriptTrait>(level: &mut Level) -> &mut Node {
    level.scene.graph.linear_iter_mut().find(|node| node.has_script::<S>()).unwrap()
}

pub struct Play {
    pub game: Headless,
    pub level: Level,
    /// What each seat holds. `None` is an empty seat.
    pub controls: [Option<Controls>; SEATS],
    /// Everything announced since the run began.
    pub events: Vec<What>,
    walkers: [Walker; SEATS],
}

impl Play {
    /// The first level, where the team can take all the time it needs.
    pub fn new(players: usize) -> Play {
        let (game, level) = vineyard();
        let mut play = Play { game, level, controls: [None; SEATS], events: Vec::new(), walkers: Default::default() };
        play.restart(players, Setup { cannot_lose: true, ..Setup::default() });
        play
    }

    /// Begins another run, and waits until its players are on their feet.
    pub fn restart(&mut self, players: usize, setup: Setup) {
        self.game.start(&self.level, setup);
        self.controls = std::array::from_fn(|seat| (seat < players).then_some(Controls::NONE));
        (self.events, self.walkers) = Default::default();
        self.tick();
        self.until(|play| play.view().players.iter().all(|player| player.body.ground.is_some()));
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn player(&self, seat: usize) -> Seen<PlayerState> {
        *self.view().player(seat).unwrap()
    }

    pub fn count(&self, is_it: impl Fn(What) -> bool) -> usize {
        self.events.iter().filter(|what| is_it(**what)).count()
    }

    pub fn hold(&mut self, seat: usize, controls: Controls) {
        self.controls[seat] = Some(controls);
    }

    /// A script's error fails the test.
    pub fn tick(&mut self) {
        self.game
            .step(self.controls.map(|seat| seat.map(|controls| SeatInput { controls, bot: false, little: false })))
            .unwrap();
        self.events.extend(self.game.run().board.events.iter().map(|event| event.what));
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.tick());
    }

    /// Plays until `done`, which is asked before each tick and may press buttons too.
    #[track_caller]
    pub fn until(&mut self, mut done: impl FnMut(&mut Play) -> bool) {
        for _ in 0..ticks(PATIENCE_S) {
            if done(self) {
                return;
            }
            self.tick();
        }
        panic!("it never happened");
    }

    /// Presses whatever takes a player toward `goal` in the next tick.
    pub fn steer(&mut self, seat: usize, goal: Point) {
        let body = self.player(seat).body;
        let (layout, clock) = (self.game.run().board.layout.clone(), self.game.run().board.view.round.clock);
        self.controls[seat] = Some(self.walkers[seat].controls(&layout.player_routes, &body, goal, clock));
    }

    #[track_caller]
    pub fn walk_to(&mut self, seat: usize, goal: Point) {
        self.until(|play| {
            play.steer(seat, goal);
            let body = play.player(seat).body;
            let there = (body.feet.x - goal.x).abs() < 4.0 && (body.feet.y - goal.y).abs() < 24.0;
            there && body.ground.is_some() && body.speed.x == 0.0
        });
        self.let_go(seat);
    }

    pub fn let_go(&mut self, seat: usize) {
        (self.controls[seat], self.walkers[seat]) = (Some(Controls::NONE), Walker::default());
    }

    /// Jumps straight up, and comes down again.
    #[track_caller]
    pub fn hop(&mut self, seat: usize) {
        self.hold(seat, Controls::JUMP);
        self.wait(0.1);
        self.let_go(seat);
        self.until(|play| play.player(seat).body.ground.is_some());
        // A piston feels a landing in the next tick.
        self.tick();
    }

    /// Goes and picks a ripe cluster.
    #[track_caller]
    pub fn fetch(&mut self, seat: usize) {
        self.until(|play| {
            match play.view().fruit.iter().find(|fruit| fruit.cluster.ripeness == Ripeness::Ripe) {
                Some(fruit) => play.steer(seat, fruit.stand),
                None => play.let_go(seat),
            }
            play.player(seat).carrying.is_some()
        });
        self.let_go(seat);
    }

    /// Fetches a cluster and takes it to the vat.
    #[track_caller]
    pub fn deliver(&mut self, seat: usize) {
        self.fetch(seat);
        self.walk_to(seat, self.view().press.vat());
    }

    /// Seat 0 goes to the raised piston and seat 1 to the lowered one.
    #[track_caller]
    pub fn go_to_the_pistons(&mut self) {
        for (seat, up) in [(0, true), (1, false)] {
            self.walk_to(seat, self.view().pistons.iter().find(|piston| piston.up == up).unwrap().at);
        }
    }
}

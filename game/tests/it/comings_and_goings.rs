//! People join, leave, take over helpers, pause and continue at random. The awards and the score stay true.

use crate::couch::*;
use std::collections::BTreeMap;
use vineguard_game::input::bots::{Bots, Skill};
use vineguard_game::input::devices::Source;
use vineguard_game::language::millilitres;
use vineguard_game::run::awards::{self, Medal};
use vineguard_game::run::{Board, Rescue, ThiefKind, What};
use vineguard_game::screens::{Next, Screen};
use vineguard_game::toolbox::controls::{SEATS, TickInput};
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::ticks;
use vineguard_game::toolbox::words::{count, minutes};

/// Everything that happened since the present sitter took a seat in this round.
#[derive(Clone, Default)]
struct Diary {
    /// Nobody, a person or a helper.
    bot: Option<bool>,
    events: Vec<What>,
    ran_px: f32,
}

impl Diary {
    fn note(&mut self, seat: usize, board: &Board) {
        let happened = |what| board.events.iter().any(|event| event.what == what);
        let (was, now) = (self.bot, board.input[seat].map(|input| input.bot));
        let in_play = board.view.is_playing() || happened(What::RoundWon);
        if happened(What::RoundStarted) {
            *self = Diary::default();
        }
        self.events.extend(board.events.iter().map(|event| event.what).filter(|_| in_play));
        if was != now && was.is_some() {
            *self = Diary::default();
        }
        self.bot = now;
        self.ran_px += board.view.player(seat).filter(|_| in_play).map_or(0.0, |player| player.body.speed.x.abs());
    }

    fn count(&self, me: usize, medal: Medal) -> u32 {
        let sum = |worth: &dyn Fn(What) -> Option<(usize, u32)>| -> u32 {
            self.events
                .iter()
                .filter_map(|what| worth(*what))
                .filter(|(seat, _)| *seat == me)
                .map(|(_, worth)| worth)
                .sum()
        };
        let total = sum(&|what| match (medal, what) {
            (Medal::Bane, What::Scared { seat, thief: ThiefKind::Fox, .. })
            | (Medal::Stomper, What::Stroke { seat, juice_ml: 1.., .. })
            | (Medal::Rhythm, What::Stroke { seat, juice_ml: 1.., streak: 1.. })
            | (Medal::Harvester, What::Loaded { seat, .. })
            | (Medal::Rescue, What::Scared { seat, rescue: Rescue::LastMoment, .. })
            | (Medal::Gleaner, What::Picked { seat })
            | (Medal::Hopper, What::Jumped { seat })
            | (Medal::Thrower, What::Tossed { seat, .. })
            | (Medal::Catcher, What::Caught { seat, .. })
            | (Medal::Bouncer, What::Bounced { seat, .. })
            | (Medal::Springboard, What::Bounced { on: seat, .. })
            | (Medal::Golden, What::LoadedGold { seat }) => Some((seat, 1)),
            (Medal::Guardian, What::Scared { seat, rescue, .. }) => Some((seat, u32::from(rescue != Rescue::Nothing))),
            (Medal::Hauler, What::Loaded { seat, carried_px }) => Some((seat, carried_px)),
            _ => None,
        });
        match medal {
            Medal::Hauler => total / 16,
            Medal::Scout => (self.ran_px / 16.0).ceil() as u32,
            Medal::Steady => self.longest_run_without_a_wait(me),
            _ => total,
        }
    }

    /// The delivery that was waited for is in no run.
    fn longest_run_without_a_wait(&self, me: usize) -> u32 {
        let stretches = self.events.split(|what| *what == What::WaitedAtFullVat { seat: me });
        let loads = |stretch: &[What]| {
            stretch.iter().filter(|what| matches!(what, What::Loaded { seat, .. } if *seat == me)).count()
        };
        stretches
            .enumerate()
            .map(|(index, stretch)| loads(stretch).saturating_sub(index.min(1)) as u32)
            .max()
            .unwrap_or(0)
    }
}

struct Evening {
    visit: Visit,
    dice: Dice,
    /// The people's hands: bots that press real keys.
    hands: Bots,
    diaries: [Diary; SEATS],
    /// How often people have won each award.
    won: BTreeMap<Medal, u64>,
    rounds: u32,
}

impl Evening {
    fn set_in(&mut self, seat: usize) -> Option<usize> {
        let Some(Source::Keys(set)) = self.visit.app().couch.players.devices.seat_source(seat) else { return None };
        Some(set)
    }

    /// Every tick goes through here, so that none is missed.
    fn tick(&mut self) {
        let before = self.visit.game.run().report.ticks;
        self.visit.game.tick();
        let run = self.visit.game.run();
        if run.report.ticks != before {
            self.diaries.iter_mut().enumerate().for_each(|(seat, diary)| diary.note(seat, &run.board));
            if run.board.events.iter().any(|event| event.what == What::RoundWon) {
                self.check_the_awards();
            }
        }
    }

    fn wait(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.tick());
    }

    fn tap(&mut self, code: &str) {
        [true, false].into_iter().for_each(|pressed| self.visit.key(code, pressed, None));
        self.wait(0.6);
    }

    fn check_the_awards(&mut self) {
        self.rounds += 1;
        let (diaries, given) = (&self.diaries, awards::hand_out(&self.visit.game.run().tallies));
        for award in &given {
            award
                .seats
                .iter()
                .for_each(|seat| assert_eq!(diaries[*seat].count(*seat, award.medal), award.count, "{award:?}"));
            if award.seats.iter().any(|seat| diaries[*seat].bot == Some(false)) {
                *self.won.entry(award.medal).or_default() += 1;
            }
        }
        for medal in Medal::CONTESTED {
            let worthy = |bot| {
                (0..SEATS).filter(move |seat| {
                    diaries[*seat].bot == Some(bot) && diaries[*seat].count(*seat, medal) >= medal.least()
                })
            };
            let rivals: Vec<usize> = worthy(worthy(false).next().is_none()).collect();
            let most = rivals.iter().map(|seat| diaries[*seat].count(*seat, medal)).max();
            let best: Vec<usize> =
                rivals.into_iter().filter(|seat| Some(diaries[*seat].count(*seat, medal)) == most).collect();
            assert_eq!(
                given.iter().find(|award| award.medal == medal).map_or(&[][..], |award| &award.seats),
                best,
                "{medal:?}"
            );
        }
    }

    fn play_a_tick(&mut self) {
        let (sets, mut wishes) = (std::array::from_fn::<_, SEATS, _>(|seat| self.set_in(seat)), TickInput::default());
        self.hands.press(&mut wishes, sets.map(|set| set.map(|_| Skill::Expert)), &self.visit.game.run().board);
        for (set, wish) in sets.into_iter().zip(wishes).filter_map(|(set, wish)| set.zip(wish)) {
            (0..4).for_each(|control| {
                self.visit.hold(Hands::Keys(set), control, wish.controls.bits() >> control & 1 == 1)
            });
        }
        self.tick();
    }

    fn come_or_go(&mut self) {
        let (choice, seat) = (self.dice.roll(8), self.dice.roll(4) as usize);
        if choice < 3 {
            let code = self.visit.app().couch.settings().keys[seat][LEFT].clone();
            return self.tap(&code);
        }
        self.visit.app().lose_focus();
        self.wait(0.6);
        let row = format!("Player {} leaves", seat + 1);
        if choice < 6 && self.visit.app().couch.players.people().len() > 1 && self.visit.text().contains(&row) {
            let at = self.visit.place_of(&row);
            self.visit.app().point_at(at, true);
            return self.wait(0.6);
        }
        if self.visit.state().paused {
            self.visit.app().couch.players.change_helpers(if choice == 7 { -1 } else { 1 });
            self.tap("Escape");
        }
    }

    fn quit_and_continue(&mut self) {
        self.visit.app().couch.quit();
        self.visit = self.visit.again();
        ["KeyA", "Escape", "Enter"].into_iter().for_each(|code| {
            self.diaries = Default::default();
            self.tap(code);
        });
        assert!(self.visit.state().phase > 1);
    }

    fn check_game_over(&mut self) {
        let (text, mut later) = (self.visit.text(), self.visit.again());
        let store = &later.app().couch.store;
        let [score] = store.scores() else { panic!("a run has one score: {:?}", store.scores()) };
        assert!(score.players >= 1 && score.players + score.helpers <= 4, "{score:?}");
        let lines = |wanted: String| text.lines().filter(|line| line.contains(&wanted)).count();
        assert!(
            lines(millilitres(score.juice_ml)) >= 2 && lines(count(score.players.into(), "player")) == 1,
            "{score:?}\n{text}"
        );
        assert_eq!(lines(format!("Phase {} in {}", score.phase, minutes(score.ticks))), 1, "{score:?}\n{text}");
        for medal in Medal::CONTESTED.into_iter().chain(Medal::PERSONAL) {
            assert_eq!(
                store.records().times_won(medal.as_ref()),
                self.won.get(&medal).copied().unwrap_or(0),
                "{medal:?}"
            );
        }
    }
}

#[test]
fn every_award_matches_a_count_of_the_events_and_game_over_matches_the_stored_score() {
    let (mut rounds, mut continued) = (0, 0);
    for seed in 0..6 {
        println!("seed {seed}");
        let (visit, dice) = (Visit::new(&format!("--bots 3 --seed {seed}")), Dice::new(seed, Roller::Bot(0)));
        let mut evening = Evening {
            visit,
            dice,
            hands: Bots::new(seed),
            diaries: Default::default(),
            won: BTreeMap::new(),
            rounds: 0,
        };
        ["ArrowLeft", "Enter"].into_iter().for_each(|code| evening.tap(code));
        for _ in 0..ticks(480.0) {
            match evening.visit.app().screen().name() {
                "gameover" => break,
                "play" if evening.visit.state().paused => evening.tap("Escape"),
                "play" if evening.dice.roll(ticks(12.0)) == 0 => evening.come_or_go(),
                "play"
                    if evening.dice.roll(ticks(120.0)) == 0
                        && !evening.visit.app().couch.store.saved_runs().is_empty() =>
                {
                    continued += 1;
                    evening.quit_and_continue();
                }
                "play" => evening.play_a_tick(),
                _ => evening.tap("Enter"),
            }
        }
        if evening.visit.state().screen != "gameover" {
            let over = Screen::game_over(&mut evening.visit.app().couch);
            evening.visit.game.go(Next::Replace(over));
        }
        evening.check_game_over();
        rounds += evening.rounds;
    }
    assert!(rounds >= 6 && continued >= 2, "only {rounds} rounds were won, and {continued} runs continued");
}

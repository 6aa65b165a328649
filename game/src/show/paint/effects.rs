//! Dust, leaves, splashes and fireworks. They have dice of their own, and the rules never see them.

use super::{press, villagers};
use crate::run::{Event, MachineKind, Rescue, ThiefKind, View, What};
use crate::scripts::fox::Mood;
use crate::scripts::{Happening, Scheme, Stage};
use crate::sprites::{Painter, atlas};
use crate::toolbox::Ink;
use crate::toolbox::dice::{Dice, Roller};
use crate::toolbox::geometry::{Point, SCREEN_HEIGHT, SCREEN_WIDTH, point};

/// Past this many, new ones are left out.
const MOST_PARTICLES: usize = 400;
const PARTY_INKS: [Ink; 6] = [Ink::GOLD, Ink::ROSE, Ink::SKY, Ink::LEAF, Ink::LILAC, Ink::ORANGE];

#[derive(Clone, Copy, Debug)]
struct Particle {
    sprite: &'static str,
    at: Point,
    speed: Point,
    gravity: f32,
    ink: Ink,
    age: u32,
    life: u32,
}

#[derive(Debug)]
pub(crate) struct Effects {
    particles: Vec<Particle>,
    dice: Dice,
}

impl Default for Effects {
    fn default() -> Effects {
        Effects { particles: Vec::new(), dice: Dice::new(0, Roller::Effects) }
    }
}

impl Effects {
    pub(crate) fn tick(&mut self) {
        self.particles.truncate(MOST_PARTICLES);
        self.particles.retain_mut(|particle| {
            particle.speed.y += particle.gravity;
            particle.at = particle.at.moved(particle.speed.x, particle.speed.y);
            particle.age += 1;
            particle.age < particle.life
        });
    }

    pub(crate) fn paint(&self, painter: &mut Painter) {
        for particle in &self.particles {
            if let Some(sprite) = painter.find(particle.sprite) {
                painter.put(
                    sprite,
                    sprite.frame_after(particle.age),
                    particle.at,
                    particle.speed.x < 0.0,
                    particle.ink,
                );
            }
        }
    }

    pub(crate) fn react(&mut self, Event { what, at }: Event, view: &View, flashes: bool) {
        let chest = at.moved(0.0, -12.0);
        if let What::Scared { rescue: Rescue::LastMoment, .. } = what {
            self.float("rescued", at.moved(0.0, -34.0));
            self.spray("star", chest, 8, 2.2, 0.1);
        }
        match what {
            What::Joined { .. } | What::Left { .. } => self.once("poof", chest),
            What::Jumped { .. } => self.once("dust", at.moved(0.0, -3.0)),
            What::Landed { .. } => [-6.0, 6.0].into_iter().for_each(|side| self.once("dust", at.moved(side, -3.0))),
            What::Budded => self.spray("petal", at, 3, 0.5, 0.01),
            What::Ripened => self.once("pop", at),
            What::Picked { .. } | What::FoxGrabbed => self.spray("leaf", chest, 4, 1.0, 0.04),
            What::Loaded { .. } | What::ClusterPressed => {
                self.once("splash", at.moved(0.0, -38.0));
                self.spray("droplet", at.moved(0.0, -36.0), 8, 2.0, 0.14);
            }
            What::Stroke { juice_ml: 1.., streak, .. } => {
                self.spray("droplet", view.press.vat().moved(0.0, -36.0), 4 + 2 * streak.min(4), 2.0, 0.14);
                if streak > 0 {
                    self.spray("star", at, 2 + streak.min(4), 2.2, 0.1);
                    self.spray("note", press::juice_level(view).moved(0.0, -40.0), 1, 0.7, -0.005);
                }
                if streak > 0 && flashes {
                    self.once("burst", at);
                }
            }
            What::FoxPeeked => self.spray("leaf", chest, 5, 1.2, 0.04),
            What::Scared { thief: ThiefKind::Fox, .. } => {
                if let Some(scarer) = villagers::scarer(what.at(at), view) {
                    if scarer.is_little() {
                        self.once("shout_wide", scarer.at.moved(0.0, -14.0));
                    }
                    self.once("shout", scarer.at.moved(if at.x < scarer.at.x { -16.0 } else { 16.0 }, -22.0));
                }
            }
            What::Foiled { .. } => {
                self.spray("star", at.moved(0.0, -60.0), 14, 3.0, 0.1);
                for him in &view.russets {
                    match him.scheme {
                        Scheme::Stilts => self.spray("stilt_piece", at, 2, 3.0, 0.08),
                        Scheme::Basket => self.spray("feather", at.moved(0.0, -90.0), 10, 2.0, 0.03),
                        Scheme::RivalPress => self.spray("steam", at.moved(24.0, -30.0), 8, 2.4, 0.0),
                    }
                }
            }
            What::Flung => self.once("boing", at),
            What::CorkShot => view.russets.iter().for_each(|him| self.shoot("cork", at, him.at.moved(0.0, 20.0))),
            What::JarBurst => self.spray("droplet", at.moved(48.0, -60.0), 80, 6.0, 0.08),
            What::Worked { machine: MachineKind::Russet, .. } => {
                self.spray("heart", at.moved(0.0, -60.0), 16, 1.6, -0.005)
            }
            What::RussetGrabbed | What::RavenGrabbed => self.spray("leaf", at, 4, 1.0, 0.04),
            What::Scared { thief: ThiefKind::Raven, .. } => {
                self.once("poof", at);
                self.spray("feather", at, 5, 1.1, 0.03);
            }
            What::Shooed | What::Scared { .. } | What::Began(Happening::Gleaner) => self.once("poof", chest),
            What::Worked { machine: MachineKind::Well, .. } | What::Watered { .. } => {
                self.spray("water_drop", at.moved(0.0, -28.0), 9, 1.8, 0.12)
            }
            What::Wilted | What::Worked { machine: MachineKind::Chute, .. } => {
                self.spray("straw", at.moved(0.0, -24.0), 5, 1.2, 0.1)
            }
            What::Worked { machine: MachineKind::Gleaner, .. } => {
                self.spray("heart", at.moved(0.0, -30.0), 4, 0.8, -0.005)
            }
            What::Worked { machine: MachineKind::Giant, .. } => self.spray("leaf", at.moved(0.0, -30.0), 6, 1.4, 0.04),
            What::Worked { machine: MachineKind::Dog, .. } => self.once("shout", at.moved(0.0, -24.0)),
            What::Tossed { .. } => self.once("whoosh", at.moved(0.0, -32.0)),
            What::Caught { .. } => self.spray("star", at.moved(0.0, -34.0), 3, 1.4, 0.1),
            What::Bounced { .. } => self.once("boing", at),
            What::Began(Happening::Golden) => self.spray("star", at.moved(0.0, -20.0), 12, 2.6, 0.1),
            What::LoadedGold { .. } | What::GiantLoaded { .. } => {
                self.spray("star", at.moved(0.0, -36.0), 12, 2.8, 0.1)
            }
            What::SpareWon if !view.round.is_at_its_most_spare() => self.float("icon_spare_won", at.moved(0.0, -50.0)),
            What::Sprang => self.spray("straw", at, 9, 2.0, 0.1),
            What::Worked { machine: MachineKind::Scarecrow, .. } => self.spray("straw", at, 5, 1.6, 0.1),
            What::Spoiled | What::Ruined(_) => {
                self.once("splat", at);
                self.spray("icon_grapes_lost", at, 1, 0.5, -0.01);
            }
            What::Stolen => self.spray(
                "icon_grapes_lost",
                point(at.x.clamp(24.0, SCREEN_WIDTH - 24.0), at.y - 20.0),
                1,
                0.3,
                -0.015,
            ),
            What::Routed { count, .. } => {
                self.particles.retain(|particle| !particle.sprite.starts_with("rout_") || particle.age > 24);
                self.float(["rout_2", "rout_3", "rout_4"][count.clamp(2, 4) as usize - 2], at.moved(0.0, -48.0));
                self.spray("star", chest, 5 * count.min(4), 2.8, 0.1);
            }
            What::Credited { .. } => self.spray("heart", at.moved(0.0, -30.0), 3, 0.8, -0.005),
            What::RoundWon | What::JarFilled => {
                self.confetti_burst(press::juice_level(view));
                self.spray("star", press::juice_level(view), 24, 5.0, 0.1);
            }
            _ => {}
        }
    }

    /// Effects that go on for as long as something lasts.
    pub(crate) fn linger(&mut self, view: &View, ticks: u32) {
        for player in &view.players {
            if player.body.ground.is_some() && player.body.speed.x.abs() > 2.0 && ticks.is_multiple_of(14) {
                self.once("dust", player.at.moved(-2.0 * player.body.speed.x, -3.0));
            }
        }
        for fox in view.foxes.iter().filter(|_| ticks.is_multiple_of(9)) {
            match fox.mood {
                Mood::Tugging => self.spray("leaf", fox.at.moved(0.0, -28.0), 1, 0.9, 0.04),
                Mood::Fleeing => self.once("dust", fox.at.moved(0.0, -3.0)),
                _ => {}
            }
        }
        if view.round.stage == Stage::Won && ticks.is_multiple_of(2) {
            self.confetti();
            self.spray("droplet", press::juice_level(view).moved(0.0, -90.0), 5, 4.5, 0.07);
            if ticks.is_multiple_of(16) {
                self.firework();
            }
        }
        if ticks.is_multiple_of(if view.round.number >= atlas::HOURS { 25 } else { 400 }) {
            self.flutter(if view.round.number >= atlas::HOURS { "firefly" } else { "butterfly" });
        }
    }

    /// One more piece falls from the top of the screen.
    pub(crate) fn confetti(&mut self) {
        let at = point(self.dice.between(0.0, SCREEN_WIDTH), -4.0);
        let speed = point(self.dice.between(-0.3, 0.3), self.dice.between(0.8, 1.5));
        let ink = self.party_ink();
        self.particles.push(Particle { sprite: "confetti", at, speed, gravity: 0.0, ink, age: 0, life: 330 });
    }

    fn confetti_burst(&mut self, at: Point) {
        let first = self.particles.len();
        self.spray("confetti", at, 60, 3.6, 0.07);
        for index in first..self.particles.len() {
            self.particles[index].ink = self.party_ink();
        }
    }

    pub(crate) fn firework(&mut self) {
        let at = point(self.dice.between(20.0, SCREEN_WIDTH - 20.0), self.dice.between(20.0, 150.0));
        let ink = self.party_ink();
        self.play("firework", at, ink);
    }

    /// A small creature wanders over the hillside for a while.
    fn flutter(&mut self, sprite: &'static str) {
        let at = point(self.dice.between(0.0, SCREEN_WIDTH), self.dice.between(170.0, SCREEN_HEIGHT - 40.0));
        let speed = point(self.dice.between(-0.35, 0.35), self.dice.between(-0.15, 0.05));
        self.particles.push(Particle { sprite, at, speed, gravity: -0.0003, ink: Ink::WHITE, age: 0, life: 360 });
    }

    fn party_ink(&mut self) -> Ink {
        PARTY_INKS[self.dice.roll(PARTY_INKS.len() as u32) as usize]
    }

    /// Plays a sprite through once, on the spot.
    pub(crate) fn once(&mut self, sprite: &'static str, at: Point) {
        self.play(sprite, at, Ink::WHITE);
    }

    fn play(&mut self, sprite: &'static str, at: Point, ink: Ink) {
        let life = atlas::sprite(sprite, 1).map_or(2.0, |found| 60.0 * found.frames as f32 / found.fps.max(1.0)) as u32;
        self.particles.push(Particle { sprite, at, speed: Point::default(), gravity: 0.0, ink, age: 0, life });
    }

    /// It rises slowly, and stays in sight and the right way round.
    fn float(&mut self, sprite: &'static str, at: Point) {
        let at = point(at.x.clamp(18.0, SCREEN_WIDTH - 18.0), at.y.max(40.0));
        self.particles.push(Particle {
            sprite,
            at,
            speed: point(0.0, -0.35),
            gravity: 0.0,
            ink: Ink::WHITE,
            age: 0,
            life: 54,
        });
    }

    fn shoot(&mut self, sprite: &'static str, at: Point, to: Point) {
        let life = 12;
        let speed = point((to.x - at.x) / life as f32, (to.y - at.y) / life as f32);
        self.particles.push(Particle { sprite, at, speed, gravity: 0.0, ink: Ink::WHITE, age: 0, life });
    }

    /// Throws things upward and outward.
    pub(crate) fn spray(&mut self, sprite: &'static str, at: Point, count: u32, force: f32, gravity: f32) {
        for _ in 0..count {
            let speed = point(self.dice.between(-0.7, 0.7) * force, self.dice.between(-1.2, -0.4) * force);
            let life = if gravity > 0.08 { 24 } else { 50 } + self.dice.roll(12);
            self.particles.push(Particle { sprite, at, speed, gravity, ink: Ink::WHITE, age: 0, life });
        }
    }
}

//! Old Russet and his three machines, what to do about him, and his peeks into the other levels.

use super::{fruit, hazards};
use crate::run::{Board, Mode, Seen, View};
use crate::scripts::old_russet::{BURSTING_TICKS, LENGTH_PX, Mood, RussetState};
use crate::scripts::{Scheme, Stage};
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, point};

const ASTONISHED_TICKS: u32 = 24;
const STOWING_TICKS: u32 = 40;
/// From the foot of his press to the foot of its jar.
const JAR_PX: f32 = 48.0;
const JAR_FRAMES: f32 = 8.0;

type Russet = Seen<RussetState>;

pub(crate) fn paint(painter: &mut Painter, board: &Board) {
    let view = &board.view;
    for him in view.russets.iter().filter(|_| view.round.number > 0) {
        match him.scheme {
            Scheme::Stilts => paint_stilts(painter, him),
            Scheme::Basket => paint_flight(painter, him),
            Scheme::RivalPress => paint_his_press(painter, him, view),
        }
        painter.pose(pose(him, view), him.at, him.mood_ticks, him.facing_left);
        if him.scheme == Scheme::Basket {
            painter.sprite("basket_front", him.at.moved(0.0, 20.0));
        }
    }
    if board.setup.mode == Mode::Year && view.russets.is_empty() {
        paint_peek(painter, board);
    }
}

/// His hook and his catch go in front of the vines and the press.
pub(crate) fn paint_hook(painter: &mut Painter, view: &View) {
    for him in &view.russets {
        let grip = him.grip();
        if him.has_his_hook_out() && him.scheme == Scheme::RivalPress {
            paint_line(painter, "arm_link", him.paw(), grip, 7.0);
            painter.frame("arm_glove", him.carrying.is_some().into(), grip, him.facing_left);
        } else if him.has_his_hook_out() {
            paint_line(painter, "rope_dot", him.paw(), grip.moved(0.0, -16.0), 2.0);
            painter.sprite("hook", grip.moved(0.0, -16.0));
        }
        him.carrying.into_iter().for_each(|cluster| fruit::paint_cluster(painter, cluster, grip));
        if him.mood == Mood::Glad {
            painter.sprite("ripe", him.paw());
        }
    }
}

fn pose(him: &Russet, view: &View) -> &'static str {
    match him.mood {
        Mood::Glad => "russet_glad",
        Mood::Ashamed => "russet_ashamed",
        _ if view.round.stage == Stage::Won => "russet_astonished",
        _ if !view.is_playing() => "russet_proud",
        Mood::Bursting if him.mood_ticks < BURSTING_TICKS / 2 => "russet_astonished",
        Mood::Bursting if him.height > 0.0 => "russet_tumble",
        Mood::Foiled if him.mood_ticks < ASTONISHED_TICKS => "russet_astonished",
        Mood::Foiled if him.scheme == Scheme::Stilts && him.lengths > 0 => "russet_wobble",
        Mood::Foiled | Mood::Bursting => "russet_dizzy",
        Mood::Preening if him.has_just_pocketed && him.mood_ticks < STOWING_TICKS => "russet_stow",
        Mood::Preening => "russet_proud",
        _ if him.scheme == Scheme::Stilts && him.manned[0].is_some() && him.carrying.is_none() => "russet_stoop",
        Mood::Stalking if him.scheme == Scheme::Stilts => "russet_sneak",
        Mood::Stalking => "russet_think",
        Mood::Reaching | Mood::Reeling => "russet_hold",
    }
}

fn paint_line(painter: &mut Painter, piece: &str, from: Point, to: Point, pitch: f32) {
    let pieces = (from.distance(to) / pitch).ceil().max(1.0);
    (0..=pieces as u32).for_each(|index| painter.sprite(piece, from.toward(to, index as f32 / pieces)));
}

fn paint_stilts(painter: &mut Painter, him: &Russet) {
    painter.sprite("shadow", point(him.at.x, him.home.y));
    for (leg, side) in [(0, -1.0), (1, 1.0)].into_iter().filter(|_| him.height > 0.0) {
        let step = (him.mood_ticks + 16 * leg) % 32;
        let lift = if him.mood == Mood::Stalking && step < 16 { step.min(16 - step) as f32 } else { 0.0 };
        let shake = if him.is_at_work() && him.manned[0].is_some() { (painter.ticks / 4 % 2) as f32 } else { 0.0 };
        let boot = point(him.at.x.round() + 9.0 * side + shake, him.home.y - lift);
        painter.fill("stilt", Area::new(boot.x - 4.0, him.at.y - 4.0, 8.0, boot.y - him.at.y - 4.0));
        let joints = (1..).map(|joint| LENGTH_PX * joint as f32).take_while(|up| *up < him.height);
        joints.for_each(|up| painter.sprite("stilt_joint", boot.moved(0.0, -up)));
        painter.pose("stilt_foot", boot, 0, him.facing_left);
    }
}

fn paint_flight(painter: &mut Painter, him: &Russet) {
    let yoke = him.at.moved(0.0, -84.0);
    for side in [-1.0, 1.0] {
        paint_line(painter, "rope_dot", him.at.moved(48.0 * side, -20.0), yoke.moved(62.0 * side, 0.0), 2.0);
    }
    painter.sprite("basket_yoke", yoke);
    let raven = if him.mood == Mood::Foiled { "raven_startle" } else { "raven_carry" };
    for (index, x) in (0..).zip([-80.0, -44.0, 44.0, 80.0]) {
        painter.pose(raven, yoke.moved(x, -10.0), painter.ticks + 5 * index, him.facing_left);
    }
    painter.sprite("basket_back", him.at.moved(0.0, 20.0));
}

fn paint_his_press(painter: &mut Painter, him: &Russet, view: &View) {
    let is_running = !him.is_beaten() && him.mood != Mood::Foiled;
    painter.pose("rival_press", him.home, if is_running { painter.ticks } else { 0 }, false);
    let (jar, round) = (him.home.moved(JAR_PX, 0.0), &view.round);
    let since_it_burst = him.mood_ticks.checked_sub(BURSTING_TICKS / 2);
    match (him.mood, since_it_burst) {
        (Mood::Bursting, None) => painter.sprite("rival_jar_bulge", jar),
        (Mood::Bursting, Some(ticks @ ..30)) => painter.pose("rival_jar_burst", jar, ticks, false),
        _ if him.is_beaten() => painter.sprite("rival_jar_broken", jar),
        _ => {
            // He keeps just behind the team, and is ahead when they are losing more than they press.
            let pressed = 0.9 * view.press.jar_ml as f32 / round.goal_ml.max(1) as f32;
            let lost = 1.0 - (round.spare + 1) as f32 / (round.spare_at_first + 1).max(1) as f32;
            painter.frame("rival_jar", (JAR_FRAMES * pressed.max(lost).clamp(0.0, 1.0)).round() as u32, jar, false);
        }
    }
    for (post, manned) in him.posts.into_iter().zip(him.manned).filter(|_| !him.is_beaten()) {
        paint_line(painter, "arm_link", him.home.moved(0.0, -3.0), post.moved(0.0, -3.0), 7.0);
        painter.frame("rival_bellows", manned.is_some().into(), post, post.x > him.home.x);
        if manned.is_some() || him.mood == Mood::Foiled {
            painter.sprite("steam", him.home.moved((post.x - him.home.x).signum() * 60.0, -130.0));
        }
    }
}

/// Whenever the ground is about to change, he looks in from the highest way in to see the fun.
fn paint_peek(painter: &mut Painter, board: &Board) {
    let Some(change) = board.view.round.change.filter(|change| change.ticks < 0) else { return };
    let Some(entrance) = board.layout.entrances.iter().min_by(|a, b| a.y.total_cmp(&b.y)) else { return };
    let hidden = 40_i32.saturating_add(2 * change.ticks).max(0) as f32;
    let (x, mirrored) = if entrance.is_on_the_left() { (-hidden, false) } else { (SCREEN_WIDTH + hidden, true) };
    painter.pose("russet_peek", point(x, entrance.y - 20.0), painter.ticks, mirrored);
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for him in view.russets.iter().filter(|_| view.is_playing()) {
        if him.mood == Mood::Ashamed {
            painter.sprite("cue_gleaner", him.at.moved(0.0, -84.0));
        }
        if !him.is_at_work() {
            continue;
        }
        if let Some(fruit) = him.target.and_then(|number| view.fruit(number)) {
            painter.sprite(&format!("cue_target{bold}"), fruit.at);
        }
        let (stand_here, beside_him) = (format!("cue_jump{bold}"), if him.facing_left { 44.0 } else { -44.0 });
        let [first, second] = him.posts;
        match him.scheme {
            Scheme::Stilts if him.manned[0].is_some() => painter.sprite("cue_hop", second.moved(0.0, 70.0)),
            Scheme::Stilts => painter.sprite(&stand_here, first.moved(0.0, -30.0)),
            Scheme::Basket => {
                painter.sprite("piston_glow", first);
                painter.sprite("cue_hop", first.moved(0.0, -48.0));
                painter.sprite(&stand_here, second.moved(0.0, -16.0));
            }
            Scheme::RivalPress => {
                let empty = him.posts.into_iter().zip(him.manned).filter(|(_, manned)| manned.is_none());
                for (post, _) in empty {
                    painter.sprite("piston_glow", post.moved(0.0, -12.0));
                    painter.sprite(&stand_here, post.moved(0.0, -30.0));
                }
            }
        }
        painter.sprite("cue_two", him.at.moved(beside_him, -60.0));
        if him.fluster > 0.0 {
            hazards::paint_gauge(painter, him.at.moved(beside_him, -38.0), 1.0 - him.fluster);
        }
    }
}

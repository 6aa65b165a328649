//! Tells a hand from what only looks like one, by when a pad's presses come.
//!
//! - A remapping tool shows one pad twice. The second is an *echo* until it presses by itself.
//! - A faulty pad *chatters*, faster than any hand. It is muted until it has been quiet for a while.

use crate::toolbox::words::words;
use std::collections::VecDeque;

use super::pad_layout::Layout;
use super::{Devices, Signal, Source, Waiting};
use crate::storage::PadInput;

/// Presses this many ticks apart, or fewer, come in the same instant.
const INSTANT: u64 = 2;
/// Chatter is judged over this many ticks, by either of the next two numbers.
const LATELY: u64 = 30;
const MOST_TWITCHES: usize = 3;
const MOST_BUSY_TICKS: usize = 19;
const PAUSE: u64 = 8;
const QUIET_TICKS: u64 = 120;

#[derive(Debug, Default)]
pub(super) struct Watch {
    connected_at: u64,
    first_press: Option<u64>,
    last_press: Option<u64>,
    /// The last press that was not in the same instant as the last.
    earlier_press: Option<u64>,
    recent: VecDeque<(u64, PadInput)>,
    /// The ticks on which an input came again within an instant.
    twitches: VecDeque<u64>,
    /// It has paused between two presses, as a hand does.
    steady: bool,
    pub muted: bool,
    pub echo_of: Option<usize>,
    /// A press that is not acted on until we know whether another pad made it too.
    doubted: Option<u64>,
    warned: bool,
}

impl Watch {
    pub(crate) fn new(now: u64) -> Watch {
        Watch { connected_at: now, ..Watch::default() }
    }

    pub(crate) fn note_press(&mut self, input: PadInput, now: u64) {
        self.recent.retain(|(tick, _)| tick + LATELY > now);
        self.twitches.retain(|tick| tick + LATELY > now);
        let again = self.recent.iter().any(|(tick, earlier)| *earlier == input && *tick < now && tick + INSTANT >= now);
        if again && self.twitches.back() != Some(&now) {
            self.twitches.push_back(now);
        }
        if !self.recent.contains(&(now, input)) {
            self.recent.push_back((now, input));
        }
        if self.last_press.is_some_and(|last| last + INSTANT < now) {
            self.earlier_press = self.last_press;
        }
        // Chatter has short gaps too, by chance. A short one counts only after the very first press.
        let pause = if self.first_press == self.last_press { INSTANT } else { PAUSE };
        if self.last_press.is_some_and(|last| last + pause < now) {
            self.steady = true;
        }
        self.first_press.get_or_insert(now);
        self.last_press = Some(now);
    }

    /// Until a pad has been seen to pause, only its very first press may work a menu.
    pub(crate) fn may_steer(&self) -> bool {
        self.steady || self.recent.len() <= 1
    }

    pub(crate) fn doubt(&mut self, now: u64) {
        self.doubted.get_or_insert(now);
    }

    fn chatters(&self) -> bool {
        let mut busy_ticks: Vec<u64> = self.recent.iter().map(|(tick, _)| *tick).collect();
        busy_ticks.dedup();
        self.twitches.len() > MOST_TWITCHES || busy_ticks.len() > MOST_BUSY_TICKS
    }

    fn pressed_since(&self, tick: u64) -> bool {
        self.last_press.is_some_and(|last| last + INSTANT >= tick)
    }
}

impl Devices {
    /// Call this at the start of each poll, before the waiting presses are acted on.
    pub(super) fn watch_pads(&mut self) {
        // From the last back, so that of two pads that press as one, the first is the one that plays.
        for id in self.pads.keys().rev().copied().collect::<Vec<_>>() {
            self.watch_for_chatter(id);
            if self.pads[&id].watch.first_press == Some(self.ticks) {
                self.watch_for_echo(id, self.ticks);
            }
            self.settle_doubt(id);
        }
    }

    fn watch_for_chatter(&mut self, id: usize) {
        let Some(pad) = self.pads.get_mut(&id).filter(|pad| pad.layout != Layout::Ignored) else { return };
        let watch = &mut pad.watch;
        if watch.muted && watch.last_press.is_some_and(|last| last + QUIET_TICKS <= self.ticks) {
            *watch = Watch { warned: true, ..Watch::new(self.ticks) };
        } else if !watch.muted && watch.chatters() {
            (watch.muted, watch.doubted) = (true, None);
            let is_new = watch.first_press.is_some_and(|first| first + 2 * LATELY > self.ticks);
            if !std::mem::replace(&mut watch.warned, true) {
                let notice = words!("notice-pad-muted", pad = format!("{:.40}", pad.info.name));
                self.send(Signal::Notice(notice));
            }
            self.silence(id);
            // Someone who was playing keeps their seat. One that the chatter took is given back.
            for seat in self.seats_of_pad(id).into_iter().filter(|_| is_new) {
                self.leave(seat);
            }
        }
    }

    /// A pad whose first press came at `tick` echoes one that pressed then too, and never before without it.
    fn watch_for_echo(&mut self, id: usize, tick: u64) {
        let connected_at = self.pads[&id].watch.connected_at;
        let original = self.pads.iter().find(|(other, pad)| {
            let pressed_alone = pad.watch.earlier_press.is_some_and(|earlier| earlier >= connected_at);
            **other != id && pad.plays() && pad.watch.pressed_since(tick) && !pressed_alone
        });
        let Some((&original, _)) = original.filter(|_| self.seats_of_pad(id).is_empty()) else { return };
        let Some(pad) = self.pads.get_mut(&id).filter(|pad| pad.layout != Layout::Ignored && !pad.watch.muted) else {
            return;
        };
        (pad.watch.echo_of, pad.watch.doubted) = (Some(original), None);
        self.silence(id);
        self.send(Signal::Notice(words!("notice-twin-pads")));
    }

    fn settle_doubt(&mut self, id: usize) {
        let has_company = self.pads.iter().any(|(other, pad)| *other != id && pad.plays());
        let watch = &self.pads[&id].watch;
        let Some(tick) = watch.doubted.filter(|tick| !has_company || tick + INSTANT <= self.ticks) else { return };
        if watch.first_press == Some(tick) {
            self.watch_for_echo(id, tick);
        }
        let original = self.pads[&id].watch.echo_of.and_then(|original| self.pads.get(&original));
        let echoed = original.is_some_and(|pad| pad.plays() && pad.watch.pressed_since(tick));
        let Some(pad) = self.pads.get_mut(&id) else { return };
        pad.watch.doubted = None;
        if !echoed {
            pad.watch.echo_of = None;
            self.waiting.push(match pad.layout.halves().first() {
                Some(&half) => Waiting::Press { source: Some(Source::Pad { id, half }), key: None, start: false },
                None => Waiting::Signal(Signal::UnknownPad { name: pad.info.name.clone() }),
            });
        }
    }

    fn seats_of_pad(&self, id: usize) -> Vec<usize> {
        let halves = self.pads.get(&id).map_or(&[][..], |pad| pad.layout.halves());
        halves.iter().filter_map(|&half| self.seats.seat_of(Source::Pad { id, half })).collect()
    }

    /// Lets go of whatever a pad holds, and forgets its presses since the last poll.
    fn silence(&mut self, id: usize) {
        let is_ours = |source: &Option<Source>| matches!(source, Some(Source::Pad { id: pad, .. }) if *pad == id);
        self.waiting.retain(|waiting| !matches!(waiting, Waiting::Press { source, .. } if is_ours(source)));
        self.queues.retain(|source, _| !is_ours(source));
        if let Some(pad) = self.pads.get_mut(&id) {
            pad.release_all();
        }
    }
}

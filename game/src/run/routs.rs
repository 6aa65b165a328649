//! Notices when one scare catches several thieves. It is only celebrated: no rule reads it.

use super::{Event, What};
use crate::toolbox::controls::SEATS;

/// Scares that are no farther apart than this are one.
const AT_ONCE_TICKS: u32 = 24;

/// For each seat, the tick of its last scare and how many thieves that had caught.
#[derive(Debug, Default)]
pub(super) struct Routs([(u32, u32); SEATS]);

impl Routs {
    pub(super) fn note(&mut self, now: u32, events: &mut Vec<Event>) {
        let mut routs = [None; SEATS];
        for event in events.iter() {
            if let What::Scared { seat, .. } = event.what {
                let (last, count) = self.0[seat];
                let count = if now - last <= AT_ONCE_TICKS { count + 1 } else { 1 };
                self.0[seat] = (now, count);
                routs[seat] = (count > 1).then_some(What::Routed { seat, count }.at(event.at));
            }
        }
        events.extend(routs.into_iter().flatten());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::{Rescue, ThiefKind};
    use crate::toolbox::geometry::Point;

    fn after(routs: &mut Routs, now: u32, seats: &[usize]) -> Vec<What> {
        let scare = |&seat| What::Scared { thief: ThiefKind::Fox, seat, rescue: Rescue::Saved }.at(Point::default());
        let mut events: Vec<Event> = seats.iter().map(scare).collect();
        routs.note(now, &mut events);
        events[seats.len()..].iter().map(|event| event.what).collect()
    }

    #[test]
    fn scares_by_one_player_in_quick_succession_are_a_rout() {
        let routs = &mut Routs::default();
        assert_eq!(after(routs, 100, &[0, 1]), []);
        assert_eq!(after(routs, 110, &[0, 0]), [What::Routed { seat: 0, count: 3 }]);
        assert_eq!(after(routs, 200, &[0]), []);
    }
}

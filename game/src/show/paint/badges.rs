//! The number over each villager's head. In a crowd the numbers step aside, so that none hides another.

use crate::run::{Board, Seen};
use crate::scripts::player::PlayerState;
use crate::sprites::Painter;
use crate::toolbox::geometry::{Point, SCREEN_WIDTH};

/// A badge's width and height, with a pixel to spare.
const SIZE: f32 = 12.0;
/// A badge stands this far above the feet.
const HEAD_PX: f32 = 29.0;
/// A helper's cog, or a little one's duckling, stands this far to the right of its number.
const COG_PX: f32 = 10.0;
/// Badges begin to part this far before their heights meet, so that they slide and do not jump.
const WARNING_PX: f32 = 6.0;
/// Parting one pair can crowd another. This many rounds settle four badges in a corner.
const NUDGES: u32 = 40;

#[derive(Clone, Copy, Debug)]
struct Badge {
    seat: usize,
    at: Point,
    tag: Option<&'static str>,
}

impl Badge {
    fn cog_px(self) -> f32 {
        if self.tag.is_some() { COG_PX } else { 0.0 }
    }
}

/// One that has jumped off the top of the screen keeps its number in sight.
pub(crate) fn paint_badges(painter: &mut Painter, board: &Board) {
    let mut badges = Vec::new();
    for player in &board.view.players {
        let mut at = player.at.moved(
            0.0,
            if super::villagers::has_hands_up(player) {
                if player.carrying.is_some() { -40.0 } else { -48.0 }
            } else {
                -HEAD_PX
            },
        );
        at.y -= if painter.hats[player.seat] > 0 { 3.0 } else { 0.0 };
        // A friend who is a little higher has their face just there.
        let hides_a_face = |other: &&Seen<PlayerState>| {
            (other.at.x - at.x).abs() < SIZE
                && other.at.y < player.at.y
                && (0.0..HEAD_PX).contains(&(other.at.y - at.y))
        };
        at.y = board.view.players.iter().filter(hides_a_face).map(|other| other.at.y - HEAD_PX).fold(at.y, f32::min);
        at.y = at.y.max(SIZE);
        // The press is busy enough without cogs.
        let is_helper =
            board.input[player.seat].is_some_and(|input| input.bot) && player.at.distance(board.view.press.at) > 130.0;
        let tag = is_helper.then_some("badge_helper").or(player.is_little().then_some("badge_little"));
        badges.push(Badge { seat: player.seat, at, tag });
    }
    spread(&mut badges);
    for Badge { seat, at, tag } in badges {
        painter.sprite(&format!("badge{}", seat + 1), at);
        if let Some(tag) = tag {
            painter.sprite(tag, at.moved(COG_PX, -1.0));
        }
    }
}

fn spread(badges: &mut [Badge]) {
    badges.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
    for _ in 0..NUDGES {
        for right in 0..badges.len() {
            for left in 0..right {
                let (a, b) = (badges[left], badges[right]);
                let nearness = ((SIZE + WARNING_PX - (a.at.y - b.at.y).abs()) / WARNING_PX).min(1.0);
                let overlap = (SIZE + a.cog_px()) * nearness - (b.at.x - a.at.x);
                if nearness > 0.0 && overlap > 0.0 {
                    badges[left].at.x -= overlap / 2.0;
                    badges[right].at.x += overlap / 2.0;
                }
            }
        }
        for badge in badges.iter_mut() {
            badge.at.x = badge.at.x.clamp(SIZE / 2.0, SCREEN_WIDTH - SIZE / 2.0 - badge.cog_px());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::geometry::point;

    fn spread_from(places: &[(f32, f32)], has_cog: bool) -> Vec<f32> {
        let badge = |(seat, &(x, y))| Badge { seat, at: point(x, y), tag: has_cog.then_some("badge_helper") };
        let mut badges: Vec<Badge> = places.iter().enumerate().map(badge).collect();
        spread(&mut badges);
        badges.iter().map(|badge| badge.at.x.round()).collect()
    }

    #[test]
    fn four_on_one_spot_stand_in_a_row_that_stays_on_the_screen() {
        assert_eq!(spread_from(&[(100.0, 50.0); 4], false), [82.0, 94.0, 106.0, 118.0]);
        assert_eq!(spread_from(&[(6.0, 50.0); 4], true), [6.0, 28.0, 50.0, 72.0]);
        assert_eq!(spread_from(&[(634.0, 50.0); 4], true), [558.0, 580.0, 602.0, 624.0]);
    }

    #[test]
    fn a_badge_with_room_stays_over_its_head() {
        assert_eq!(spread_from(&[(100.0, 50.0), (100.0, 70.0), (113.0, 50.0)], false), [100.0, 100.0, 113.0]);
    }
}

//! How a level went: its stars one by one, any hat that they have earned, and where to go next.

use super::card_face::{MOST_VERSE_LINES, is_written_out};
use super::{Feast, Finale, Map, goals, move_on, staging};
use crate::couch::{Couch, Kind, Stop};
use crate::language::{self, say};

use crate::screens::pages::more;
use crate::screens::row::Row;
use crate::screens::sheet::{Music, Room, Sheet};
use crate::screens::{Next, Screen, frame, mode_signs, setting_out, wording};
use crate::scripts::Difficulty;
use crate::show::sound::{Sound, Tune};
use crate::show::{Font, Style, hats};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use crate::toolbox::words::{minutes, words};

const PANEL: Area = Area::new(12.0, 62.0, 396.0, 160.0);
const TICKS_A_STAR: u32 = 36;
const HAT_TICKS: u32 = 4 * TICKS_A_STAR + 10;

/// `next` is the level after this one, if there is one.
pub(crate) fn sheet(couch: &Couch, next: Option<Stop>, feast: Option<u32>) -> Sheet {
    let room = Room::at(Area::new(418.0, 106.0, 214.0, 170.0));
    Sheet { room, music: Music::Of(Tune::Festival), ..Sheet::new("stars", say!("what-now"), rows(couch, next, feast)) }
}

fn rows(couch: &Couch, next: Option<Stop>, feast_at: Option<u32>) -> Vec<Row> {
    let (won, level) = (couch.session.run.stars().jar, &couch.session.level);
    let place = level.campaign.as_ref().map(|(_, index)| *index as u32 + 1).or(couch.session.place);
    let to_the_map =
        move |couch: &mut Couch| Next::Replace(Screen::Map(Map::around(couch, &couch.session.level.clone(), place)));
    let map = Row::button(words!("stars-map"), move |couch| move_on(couch, to_the_map)).icon("map");
    if couch.session.kind != Kind::Play {
        return vec![more::lobby(), map];
    }
    // A designer's level that is in no campaign is on no map.
    let map = if level.path.is_some() && level.campaign.is_none() { more::lobby() } else { map };
    let feast = feast_at.map(|place| {
        if level.campaign.is_some() {
            let end = |couch: &mut Couch| Next::Replace(Screen::Finale(Box::new(Finale::new(couch))));
            return Row::button(words!("stars-ending"), end).icon("grapes");
        }
        let to_the_feast = move |couch: &mut Couch| Next::Replace(Screen::Feast(Box::new(Feast::new(couch, place))));
        Row::button(words!("stars-feast"), move |couch| move_on(couch, to_the_feast)).icon("grapes")
    });
    let next = next.map(|stop| {
        let onward = move |couch: &mut Couch| setting_out::set_out_for(couch, &stop);
        Row::button(words!("stars-next"), move |couch| move_on(couch, onward.clone())).icon("right")
    });
    let other = another_difficulty(couch).map(|difficulty| {
        let try_it = move |couch: &mut Couch| {
            couch.choose_difficulty(difficulty);
            Next::Begin(Kind::Play)
        };
        Row::button(if won { words!("stars-wilder") } else { words!("stars-gentler") }, try_it)
            .icon(difficulty.as_ref())
    });
    let try_again = Row::button(words!("stars-try-again"), |_| Next::Begin(Kind::Play)).icon("again");
    let first_two =
        if won { [feast.or(next), other.or(Some(more::play_again()))] } else { [Some(try_again), other.or(next)] };
    first_two.into_iter().flatten().chain([map, more::row()]).collect()
}

/// A loss offers the gentler one, and a win with most of the spare in hand throughout the wilder.
fn another_difficulty(couch: &Couch) -> Option<Difficulty> {
    let run = &couch.session.run;
    let (played, round) =
        (run.board.setup.difficulty.filter(|_| couch.plans.outing.challenge.is_none())?, run.report.rounds.last()?);
    if round.won {
        played.wilder().filter(|_| round.least_spare.map(|least| 3 * least) >= round.spare.map(|spare| 2 * spare))
    } else {
        played.gentler()
    }
}

/// For each star that this run won, the tick at which it is given.
fn arrivals(couch: &Couch) -> [Option<u32>; 3] {
    let mut tick = 0;
    couch.session.run.stars().each().map(|won| {
        tick += TICKS_A_STAR * u32::from(won);
        won.then_some(tick)
    })
}

/// The hats that this run's stars have earned, by their numbers.
fn new_hats(couch: &Couch) -> Vec<u8> {
    let Some((_, before)) = couch.session.stars_before else { return Vec::new() };
    let had = hats::earned(before);
    hats::earned(couch.store.star_totals()).into_iter().filter(|hat| !had.contains(hat)).collect()
}

pub(crate) fn ring(couch: &mut Couch, ticks: u32) {
    if let Some(star) = arrivals(couch).iter().flatten().position(|tick| *tick == ticks) {
        couch.mixer.climb(Sound::Star, star);
    } else if ticks == HAT_TICKS && !new_hats(couch).is_empty() {
        couch.mixer.play(Sound::Hat);
    } else if ticks == HAT_TICKS + staging::HAT_FALL_TICKS {
        let gifts = staging::hats_and_heads(couch, new_hats(couch));
        // A hat that someone has chosen stays their choice. The new one is theirs only for this screen.
        couch.change_settings(|settings| {
            for (hat, seat) in gifts {
                settings.hats[seat] = if settings.hats[seat] == 0 { hat } else { settings.hats[seat] };
            }
        });
    }
}

pub(crate) fn paint(couch: &Couch, painter: &mut Painter, now: u32) {
    let session = &couch.session;
    staging::paint_team(couch, painter, new_hats(couch), now.checked_sub(HAT_TICKS));
    let heading = say!(format!("stars-{}", session.run.stars().count()));
    frame::paint_heading(painter, &heading, point(SCREEN_WIDTH / 2.0, 8.0));
    let title = language::on_difficulty(wording::year(&session.level).title, session.run.board.setup.difficulty);
    frame::paint_panel(painter, PANEL, &title);
    let (goals, held) = (
        goals::of(&session.level.year(), session.run.board.setup.difficulty),
        couch.store.stars_on(&session.level.score_name(), session.difficulty()).each(),
    );
    for (index, (goal, arrival)) in goals.iter().zip(arrivals(couch)).enumerate() {
        let card = Area::new(PANEL.left + 18.0 + 121.0 * index as f32, PANEL.top + 22.0, 118.0, 106.0);
        let (age, star) =
            (arrival.and_then(|tick| now.checked_sub(tick)), point(card.centre().x - 17.0, card.top + 24.0));
        painter.fill(if age.is_some() { "plaque_gold" } else { "card" }, card);
        painter.sprite("star_big_empty", star);
        goal.paint_picture(painter, star.moved(35.0, 0.0));
        goal.paint_words(painter, Area::new(card.left + 4.0, card.top + 39.0, 110.0, 51.0));
        if let Some(age) = age {
            painter.sprite(
                &hats::star("big", session.difficulty()),
                star.moved(0.0, -2.0 * 5_u32.saturating_sub(age) as f32),
            );
            for (spark, (x, y)) in (0..).zip([(-16.0, -12.0), (14.0, -15.0), (-13.0, 13.0)]) {
                painter.pose("sparkle", star.moved(x, y), age + 9 * spark, false);
            }
        }
        let is_new = session.stars_before.is_some_and(|(before, _)| !before.each()[index]);
        let (note, ink) = match (arrival, age) {
            (_, Some(_)) if session.kind == Kind::Play && session.stars_before.is_none() => {
                (say!("star-not-kept"), Ink::BROWN)
            }
            (_, Some(_)) if is_new => (say!("star-new"), Ink::RED),
            (None, _) if held[index] => (say!("star-held"), Ink::BROWN),
            (None, _) => (goals::nearness(&session.run)[index].clone(), Ink::BROWN),
            _ => continue,
        };
        let style = Style::new(painter.font(), ink).centred();
        painter.text_within(&note, point(card.centre().x, card.bottom - 6.0), card.width() - 6.0, style);
    }
    let facts = minutes(session.result(&couch.store).ticks);
    if session.run.report.juice_ml > 0 {
        let style = Style::new(painter.font(), Ink::BROWN).centred();
        painter.text(&facts, point(PANEL.centre().x, PANEL.bottom - 14.0), style);
    } else {
        frame::paint_flourish(painter, point(PANEL.centre().x, PANEL.bottom - 18.0));
    }
    let verse = Some(wording::year(&session.level).verse)
        .filter(|verse| session.run.stars().jar && couch.store.settings().verses && is_written_out(verse));
    let below = verse.map_or(PANEL.bottom, |verse| paint_verse(&verse, painter));
    if now >= HAT_TICKS {
        paint_new_hats(couch, painter, below);
    }
    mode_signs::paint_verdict(&couch.session, &couch.store, painter);
}

/// Under the stars. Returns how far down it reaches.
fn paint_verse(verse: &str, painter: &mut Painter) -> f32 {
    let width = PANEL.width() - 20.0;
    let lines = Font::Small.wrap(verse, width).len().min(MOST_VERSE_LINES);
    let plate = Area::new(PANEL.left, PANEL.bottom + 2.0, PANEL.width(), 12.0 * lines as f32 + 10.0);
    painter.fill("panel_dark", plate);
    painter.text_in(
        verse,
        Area { left: plate.left + 10.0, right: plate.right - 10.0, ..plate },
        Style::new(Font::Small, Ink::CREAM).centred(),
    );
    plate.bottom
}

fn paint_new_hats(couch: &Couch, painter: &mut Painter, below: f32) {
    let new = new_hats(couch);
    let names: Vec<String> = new.iter().copied().map(hats::name).collect();
    if names.is_empty() {
        return;
    }
    let plaque = Area::new(PANEL.left + 28.0, below + 4.0, PANEL.width() - 56.0, 42.0);
    frame::paint_plaque(painter, plaque);
    let at = |down: f32| point(plaque.centre().x, plaque.top + down);
    let news = say!("stars-hats", count = names.len(), hats = names.join(", "));
    painter.text_within(&news, at(19.0), 290.0, Style::new(Font::Big, Ink::GOLD).centred());
    painter.text_within(&say!("stars-hats-hint"), at(33.0), 290.0, Style::new(Font::Small, Ink::CREAM).centred());
}

//! The level picker. The level in hand is shown behind it, at full size.

use super::{Page, Row, turned};
use crate::couch::Couch;
use crate::host::added_levels::kept_name;
use crate::language::{self, say};
use crate::level::{FIRST_LEVEL, Level, SHOWDOWNS, name_of_file};
use crate::run::Mode;
use crate::screens::Next;
use crate::screens::question::Question;
use crate::screens::sheet::{Room, Sheet, centred};
use crate::screens::{wording, year};
use crate::scripts::PlayerStart;
use crate::show::{daylight, press, villagers};
use crate::sprites::{Layer, Painter, Picture};
use crate::toolbox::Ink;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::SCREEN;
use crate::toolbox::words::{Words, words};
use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;
use std::rc::Rc;

fn with_rows(text: String, rows: Vec<Row>) -> Sheet {
    let room = Room { area: centred(300.0, 18.0, 260.0), growth: 220.0, hangs_from_the_top: true };
    Sheet { text, room, ..Sheet::new("levels", say!("levels-title"), rows) }
}

pub(crate) fn sheet(couch: &Couch, level: Rc<Level>) -> Sheet {
    Sheet { emblem: Some("icon_trophy"), ..with_rows(about(couch, &level), rows(couch, level)) }
}

/// An added file that does not open. It says why, and can be removed like any other.
pub(crate) fn faulty(file: String, fault: &Words) -> Sheet {
    let title = name_of_file(&file);
    let (from, dial_shows) = (file.clone(), title.clone());
    let turn = move |couch: &mut Couch, step| turn(couch, Some(&from), "", step);
    let remove = move |_: &mut Couch| ask_to_remove(file.clone(), title.clone(), None);
    let dial = Row::page_dial(words!("level"), dial_shows, turn).icon("map");
    with_rows(fault.said(), vec![dial, Row::button(words!("levels-remove"), remove).icon("bin")])
}

pub(crate) fn open(couch: &mut Couch) -> Next {
    Next::once_fetched(couch, |couch| Next::Page(Page::Levels(couch.plans.coming_level().clone())))
}

/// Nothing changes until a level is chosen, so Esc cancels.
fn rows(couch: &Couch, level: Rc<Level>) -> Vec<Row> {
    let (from, doomed, is_added) = (level.clone(), level.clone(), level.path.is_some());
    let turn = move |couch: &mut Couch, step| turn(couch, from.path.as_ref(), &from.name, step);
    let dial = Row::page_dial(words!("level"), wording::level_or_campaign(&level, &couch.store), turn).icon("map");
    let choose = move |couch: &mut Couch| {
        if !Rc::ptr_eq(&level, couch.plans.coming_level()) {
            couch.choose_level(level.clone());
        }
        year::open_what_was_added(couch).unwrap_or(Next::Close)
    };
    let mut rows = vec![dial, Row::button(words!("levels-choose"), choose).icon("tick")];
    if is_added {
        rows.push(Row::button(words!("levels-remove"), move |couch| remove(couch, doomed.clone())).icon("bin"));
    }
    rows.extend(super::backups::open_a_file_row(couch));
    rows
}

/// Its scores stay, and are its own again if it is added again.
fn remove(couch: &mut Couch, level: Rc<Level>) -> Next {
    let Some(name) = kept_name(&level, &*couch.host) else {
        couch.notices.tell(words!("notice-level-own-file"));
        return Next::Stay;
    };
    ask_to_remove(name, level.whole_title(), Some(level.sum.clone()))
}

fn ask_to_remove(file: String, title: String, sum: Option<String>) -> Next {
    let text = say!("ask-remove-level-text", level = format!("{title:.60}"));
    let remove = move |couch: &mut Couch| {
        let told = match couch.host.remove_level(&file) {
            Ok(went) => {
                let was_chosen = sum.as_ref() == Some(&couch.plans.level.sum);
                if let Some(Ok(first)) = was_chosen.then(|| couch.loader.level(FIRST_LEVEL)) {
                    couch.choose_level(first.into());
                }
                words!("notice-level-removed", level = title.clone(), where = went)
            }
            Err(fault) => words!("notice-level-stays", level = title.clone(), fault = fault),
        };
        couch.notices.tell(told);
        Next::Close
    };
    Question::new(
        say!("ask-remove-level"),
        text,
        [words!("ask-remove-level-no"), words!("ask-remove-level-yes")],
        remove,
    )
    .ask()
}

/// The picker, turned on from an added `file`, or else from the shipped level of that `name`.
fn turn(couch: &mut Couch, file: Option<&String>, name: &str, step: i32) -> Page {
    let mut shipped = couch.loader.shipped();
    shipped.retain(|name| !SHOWDOWNS.contains(&name.as_str()));
    shipped.sort_by_key(|name| name != FIRST_LEVEL);
    let added = couch.host.level_names();
    // The game's own come first, and then the added ones.
    let places: Vec<usize> = (0..shipped.len() + added.len()).collect();
    let place = match file {
        Some(file) => added.iter().position(|other| other == file).map(|place| shipped.len() + place),
        None => shipped.iter().position(|other| other == name),
    };
    let mut place = place.unwrap_or(places.len());
    for _ in &places {
        place = turned(&places, &place, step);
        match shipped.get(place).map(|name| couch.loader.level(name)) {
            Some(Ok(level)) => return Page::Levels(level.into()),
            // Only in a checkout, where it is the designer's own draft.
            Some(Err(fault)) => couch.notices.tell(fault),
            None => {
                let file = couch.host.level(&added[place - shipped.len()]);
                let opened = file.open_level(&couch.loader);
                return opened.map_or_else(|fault| Page::FaultyLevel(file.name, fault), |it| Page::Levels(it.into()));
            }
        }
    }
    Page::Levels(couch.plans.coming_level().clone())
}

/// Who made it and what they say of it, if they do, and then the best score.
fn about(couch: &Couch, level: &Level) -> String {
    if let Some((campaign, _)) = &level.campaign {
        return wording::about_a_campaign(campaign);
    }
    let author = Some(level.author())
        .filter(|author| !author.is_empty())
        .map(|author| say!("levels-author", author = format!("{author:.40}")));
    let lines = [author.unwrap_or_default(), level.description(), best_score(couch, level)];
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn best_score(couch: &Couch, level: &Level) -> String {
    let (level, edition) = (level.score_name(), level.edition);
    let scores = couch
        .store
        .scores()
        .iter()
        .filter(|score| score.is_on(&level) && score.is_from(Mode::Harvest) && !score.assisted);
    match scores.min_by_key(|score| (score.edition != edition, score.rank())) {
        Some(best) => {
            let told = say!("levels-best", juice = language::millilitres(best.juice_ml), count = best.players);
            wording::with_edition(&couch.store, couch.loader.newest_edition(), told, best.edition)
        }
        None => say!("levels-no-score"),
    }
}

pub(crate) fn paint_preview(level: &Level, painter: &mut Painter) {
    painter.rectangle(SCREEN, Ink::DARK);
    let hour = std::mem::replace(&mut painter.hour, 2);
    painter.scenery(level, |layer| layer != Layer::EditorOnly);
    painter.hour = daylight::hour(painter.hour, daylight::is_night(level));
    press::paint_at_rest(painter, level.layout.press);
    // The designer's stand-ins show the press and the fox holes, but they would make every villager the same one.
    let graph = &level.scene.graph;
    let is_a_start = |node: &Node| node.has_script::<PlayerStart>();
    let others =
        graph.linear_iter().filter(|node| !is_a_start(node) && !graph.try_get(node.parent()).is_ok_and(is_a_start));
    let pictures = others.filter_map(|node| node.cast::<Picture>());
    pictures.filter(|picture| *picture.layer == Layer::EditorOnly).for_each(|picture| picture.paint(painter));
    for seat in 0..SEATS.min(level.layout.starts.len()) {
        let at = level.layout.start(seat);
        painter.pose(
            &villagers::sprite(seat, "idle"),
            at,
            painter.ticks + 9 * seat as u32,
            at.x > level.layout.press.x,
        );
    }
    painter.hour = hour;
}

//! The Year's card and stars: words that fit, a deed that can be done, and marks that call something.

use super::Problem;
use crate::run::scripted;
use crate::scripts::{
    Boar, Chute, Deed, Director, Giant, Gleaner, Happening, OldRusset, Scheme, SlowPatch, Swarm, Well, Winepress, Year,
};
use crate::sprites::Picture;
use fyrox::graph::SceneGraph;
use fyrox::scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node, sound::Sound};
use fyrox::script::ScriptTrait;

/// The card has room for these.
pub const MOST_TITLE_LETTERS: usize = 40;
pub const MOST_LINE_LETTERS: usize = 100;
pub const MOST_VERSE_LETTERS: usize = 260;

pub(super) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    let Some((node, director)) = scripted::<Director>(graph).next() else { return };
    let (year, mut warn) = (&*director.year, |fault: String| problems.push(Problem::warning(node, &fault)));
    let title = if director.title.is_empty() { &year.title } else { &*director.title };
    for (name, words, most) in [
        ("Title", title, MOST_TITLE_LETTERS),
        ("Line", &year.line, MOST_LINE_LETTERS),
        ("Verse", &year.verse, MOST_VERSE_LETTERS),
    ] {
        if words.chars().count() > most {
            warn(format!(
                "has a {name} of {} letters, and the card has room for {most}. Shorten it",
                words.chars().count()
            ));
        }
    }
    match most_times(graph, year) {
        Err(lack) => warn(format!("has a third star that needs {lack}. Add that, or choose another Deed")),
        Ok(most) if !year.deed.is_spotless() && year.deed_count > most => warn(format!(
            "has a third star that asks for {}, and the jar is full by {most}. Lower Deed Count",
            year.deed_count
        )),
        Ok(_) => {}
    }
    let is_a_picture =
        |it: &Node| it.cast::<Rectangle>().is_some() || it.cast::<Picture>().is_some_and(|it| it.own.is_some());
    let pictures = year.marks.iter().map(|mark| mark.picture).chain([year.card_picture]);
    if pictures.filter(|it| it.is_some()).any(|it| !graph.try_get_node(it).is_ok_and(is_a_picture)) {
        warn("calls a picture of your own that is not in the level. Choose it again".to_owned());
    }
    if year.marks.iter().any(|mark| mark.sound.is_some() && graph.try_get_of_type::<Sound>(mark.sound).is_err()) {
        warn("calls a sound of your own that is not in the level. Choose it again".to_owned());
    }
}

/// Those of every act.
fn all<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = &S> {
    graph.linear_iter().filter_map(|node| node.try_get_script::<S>())
}

/// How often the deed can be done before the jar is full, or else what the level lacks for it.
fn most_times(graph: &Graph, year: &Year) -> Result<u32, &'static str> {
    let (round, press) = (year.round, all::<Winepress>(graph).next().cloned().unwrap_or_default());
    let needs = |has: bool, lack, most| if has { Ok(most) } else { Err(lack) };
    let comes = |what: Happening| round.happenings.of(what) > 0 || year.books(what);
    let russet = |scheme| all::<OldRusset>(graph).any(|him| *him.scheme == scheme);
    let perfect_strokes = round
        .goal_clusters
        .saturating_mul(press.strokes_per_cluster.saturating_mul(100).div_ceil((*press.perfect_percent).max(1)));
    match year.deed {
        Deed::PerfectRun => Ok(perfect_strokes.saturating_mul(100) / press.extra_percent.saturating_add(100)),
        Deed::TopRow | Deed::PerfectCluster => Ok(round.goal_clusters),
        Deed::ToTheBrim => {
            Ok(round.goal_clusters.saturating_mul(*press.extra_percent) / press.extra_percent.saturating_add(100))
        }
        Deed::OverWater => needs(all::<SlowPatch>(graph).next().is_some(), "water or mud to toss over", u32::MAX),
        Deed::NoWilting => needs(all::<Well>(graph).next().is_some(), "a well", 0),
        Deed::ByChute => needs(all::<Chute>(graph).next().is_some(), "a chute", round.crop_clusters),
        Deed::EveryGiant => {
            let smallest = all::<Giant>(graph).map(|giant| *giant.worth_clusters).min().ok_or("a giant cluster")?;
            let grown = all::<Giant>(graph).fold(0, |sum: u32, giant| sum.saturating_add(*giant.each_round));
            Ok(grown.min(round.goal_clusters.div_ceil(smallest.max(1))))
        }
        Deed::EveryGleaner => needs(
            all::<Gleaner>(graph).next().is_some() && comes(Happening::Gleaner),
            "a gleaner, and a mark that calls her",
            0,
        ),
        Deed::NothingTrampled => {
            needs(all::<Boar>(graph).next().is_some() && comes(Happening::Boar), "a boar, and a mark that calls him", 0)
        }
        Deed::NothingStripped => needs(
            all::<Swarm>(graph).next().is_some() && comes(Happening::Swarm),
            "locusts, and a mark that calls them",
            0,
        ),
        Deed::AirRescue => needs(round.ravens > 0, "Ravens in the Year's round", u32::MAX),
        Deed::OffHisStilts => needs(russet(Scheme::Stilts), "Old Russet on his stilts", u32::MAX),
        Deed::OutOfTheSky => needs(russet(Scheme::Basket), "Old Russet in his basket", u32::MAX),
        Deed::JamHisPress => needs(russet(Scheme::RivalPress), "Old Russet with his press", u32::MAX),
    }
}

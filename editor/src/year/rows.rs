//! What each box and list of the form shows of the Director, and what it changes there.

use crate::desk::{Desk, Steps, change, change_year};
use crate::field::number;
use fyrox::core::{pool::Handle, variable::InheritableVariable};
use fyrox::scene::{dim2::rectangle::Rectangle, node::Node, sound::Sound};
use fyrox::{core::reflect::Reflect, graph::SceneGraph};
use fyroxed_base::command::{Command, SetPropertyCommand};
use fyroxed_base::scene::commands::GameSceneContext;
use strum::IntoEnumIterator;
use vineguard_game::scripts::{Deed, Difficulty, Director, Happening, Mark, Year};

const MOST_MARKS: usize = 12;
const LIGHTS: [&str; 6] = ["Dawn", "Morning", "Noon", "Afternoon", "Evening", "Dusk"];

/// The marks are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Text {
    Title,
    Author,
    Line,
    Verse,
    Jar,
    Spare,
    MostLost,
    DeedCount,
    SecondAct,
    ThirdAct,
    MarkAt(usize),
    MarkFor(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum List {
    Picture,
    Light,
    Deed,
    MarkHappening(usize),
    MarkPicture(usize),
    MarkSound(usize),
    MarkFrom(usize),
}

/// One of a list's options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    CardPicture(Option<Deed>, Handle<Node>),
    Light(u32),
    Deed(Deed),
    Happening(usize, Option<Happening>),
    Picture(usize, Handle<Node>),
    Sound(usize, Handle<Node>),
    From(usize, Difficulty),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Type(Text, String),
    Pick(Pick),
    AddMark,
    RemoveMark(usize),
}

impl Text {
    pub fn shown(self, director: &Director) -> String {
        let (year, act) =
            (&*director.year, |percent: u32| if percent == 0 { String::new() } else { percent.to_string() });
        match self {
            Text::Title => String::clone(if director.title.is_empty() { &year.title } else { &director.title }),
            Text::Author => String::clone(&director.author),
            Text::Line => year.line.clone(),
            Text::Verse => year.verse.clone(),
            Text::Jar => year.round.goal_clusters.to_string(),
            Text::Spare => year.round.crop_clusters.saturating_sub(year.round.goal_clusters).to_string(),
            Text::MostLost => year.most_lost.to_string(),
            Text::DeedCount => year.deed_count.to_string(),
            Text::SecondAct => act(*director.second_act_percent),
            Text::ThirdAct => act(*director.third_act_percent),
            Text::MarkAt(mark) => year.marks[mark].at_percent.to_string(),
            Text::MarkFor(mark) => year.marks[mark].shown_s.to_string(),
        }
    }
}

fn sketch_name(deed: Deed) -> &'static str {
    match deed {
        Deed::PerfectRun => "Jumping on the press",
        Deed::TopRow => "Bouncing up high",
        Deed::OverWater => "Tossing over water",
        Deed::NoWilting => "Watering the vines",
        Deed::ByChute => "The chute",
        Deed::EveryGleaner => "The gleaner",
        Deed::EveryGiant => "A giant cluster",
        Deed::NothingTrampled => "The boar",
        Deed::AirRescue => "A raven",
        Deed::NothingStripped => "Locusts",
        Deed::PerfectCluster => "The press by night",
        Deed::ToTheBrim => "A feast",
        Deed::OffHisStilts => "Old Russet on stilts",
        Deed::OutOfTheSky => "Old Russet's basket",
        Deed::JamHisPress => "Old Russet's press",
    }
}

fn happening_name(happening: Option<Happening>) -> &'static str {
    match happening {
        None => "Nothing else",
        Some(Happening::Golden) => "A golden cluster",
        Some(Happening::Shower) => "A shower",
        Some(Happening::Raid) => "A raid of foxes",
        Some(Happening::Cubs) => "Fox cubs",
        Some(Happening::Gleaner) => "The gleaner",
        Some(Happening::Swarm) => "The locusts",
        Some(Happening::Boar) => "The boar",
    }
}

impl List {
    pub fn options(self, desk: &Desk, year: &Year) -> Vec<(String, Pick)> {
        let own = |is_one: fn(&Node) -> bool| {
            desk.nodes().filter(move |node| is_one(node)).map(|node| (node.name_owned(), node.handle()))
        };
        let (pictures, sounds) =
            (own(|node| node.cast::<Rectangle>().is_some()), own(|node| node.cast::<Sound>().is_some()));
        let none = |words: &str| [(words.to_owned(), Handle::NONE)].into_iter();
        match self {
            List::Picture => {
                let sketches = Deed::iter()
                    .map(|deed| (sketch_name(deed).to_owned(), Pick::CardPicture(Some(deed), Handle::NONE)));
                let own = none("That of its third star")
                    .chain(pictures)
                    .map(|(name, node)| (name, Pick::CardPicture(None, node)));
                own.chain(sketches).collect()
            }
            List::Light => (1..).zip(LIGHTS).map(|(light, name)| (name.to_owned(), Pick::Light(light))).collect(),
            List::Deed => {
                Deed::iter().map(|deed| (Year { deed, ..year.clone() }.deed_words(), Pick::Deed(deed))).collect()
            }
            List::MarkHappening(mark) => {
                let all = [None].into_iter().chain(Happening::iter().map(Some));
                all.map(|what| (happening_name(what).to_owned(), Pick::Happening(mark, what))).collect()
            }
            List::MarkPicture(mark) => {
                none("No picture").chain(pictures).map(|(name, node)| (name, Pick::Picture(mark, node))).collect()
            }
            List::MarkSound(mark) => {
                none("No sound").chain(sounds).map(|(name, node)| (name, Pick::Sound(mark, node))).collect()
            }
            List::MarkFrom(mark) => {
                let names = ["Always", "Not on Gentle", "Only on Wild"].map(str::to_owned);
                names.into_iter().zip(Difficulty::ALL.map(|from| Pick::From(mark, from))).collect()
            }
        }
    }
}

impl Edit {
    pub fn apply(&self, year: &mut Year) {
        match *self {
            Edit::Type(text, ref typed) => type_into(year, text, typed),
            Edit::Pick(pick) => _ = pick.apply(year),
            Edit::AddMark if year.marks.len() < MOST_MARKS => {
                year.marks.push(Mark { only_for_show: true, ..Mark::default() })
            }
            Edit::RemoveMark(mark) if mark < year.marks.len() => _ = year.marks.remove(mark),
            Edit::AddMark | Edit::RemoveMark(_) => {}
        }
    }
}

impl Pick {
    /// Nothing, if its mark has gone.
    fn apply(self, year: &mut Year) -> Option<()> {
        match self {
            Pick::CardPicture(sketch, picture) => (year.card_sketch, year.card_picture) = (sketch, picture),
            Pick::Light(light) => year.light = light,
            Pick::Deed(deed) => year.deed = deed,
            Pick::Happening(mark, what) => {
                let mark = year.marks.get_mut(mark)?;
                (mark.happening, mark.only_for_show) = (what.unwrap_or(mark.happening), what.is_none());
            }
            Pick::Picture(mark, picture) => year.marks.get_mut(mark)?.picture = picture,
            Pick::Sound(mark, sound) => year.marks.get_mut(mark)?.sound = sound,
            Pick::From(mark, from) => year.marks.get_mut(mark)?.from = from,
        }
        Some(())
    }

    pub fn holds_in(self, year: &Year) -> bool {
        let mut picked = year.clone();
        self.apply(&mut picked);
        picked == *year
    }
}

/// A number is kept inside its range, and anything else leaves it as it was.
fn whole(typed: &str, least: u32, most: u32, was: u32) -> u32 {
    number(typed).map_or(was, |number| (number.round() as u32).clamp(least, most))
}

fn type_into(year: &mut Year, text: Text, typed: &str) {
    let round = &mut year.round;
    let spare = round.crop_clusters.saturating_sub(round.goal_clusters);
    match text {
        Text::Title => year.title = typed.trim().to_owned(),
        Text::Line => year.line = typed.trim().to_owned(),
        Text::Verse => year.verse = typed.trim().to_owned(),
        Text::Jar => {
            round.goal_clusters = whole(typed, 1, 1000, round.goal_clusters);
            round.crop_clusters = round.goal_clusters + spare;
        }
        Text::Spare => round.crop_clusters = round.goal_clusters + whole(typed, 0, 1000, spare),
        Text::MostLost => year.most_lost = whole(typed, 0, 200, year.most_lost),
        Text::DeedCount => year.deed_count = whole(typed, 1, 200, year.deed_count),
        Text::MarkAt(mark) => {
            year.marks.get_mut(mark).into_iter().for_each(|it| it.at_percent = whole(typed, 0, 99, it.at_percent))
        }
        Text::MarkFor(mark) => year
            .marks
            .get_mut(mark)
            .into_iter()
            .for_each(|it| it.shown_s = whole(typed, 0, 600, it.shown_s as u32) as f32),
        Text::Author | Text::SecondAct | Text::ThirdAct => {}
    }
}

pub fn make_it_for_the_year(director: Handle<Node>, on: bool) -> Command {
    change(director, |node| Some(&mut node.try_get_script_mut::<Director>()?.made_for_the_year), move |it| *it = on)
}

/// A dropped sound loops, which a mark's seldom should.
fn play_once(sound: Handle<Node>) -> Command {
    Command::new(SetPropertyCommand::new("looping".to_owned(), Box::new(false), move |context| {
        Some(context.get_mut::<GameSceneContext>().scene.graph.try_get_node_mut(sound).ok()? as &mut dyn Reflect)
    }))
}

/// Each step reads the level as it is when its turn comes, since quick typing makes several in one frame.
pub fn edit(desk: &Desk, edit: Edit) -> Steps {
    type Field<T> = fn(&mut Node) -> Option<&mut InheritableVariable<T>>;
    let Some((node, director)) = desk.director() else { return Steps::new() };
    let mut steps = Vec::from_iter((!*director.made_for_the_year).then(|| make_it_for_the_year(node, true)));
    if let Edit::Type(text, typed) = &edit {
        let words =
            |field: Field<String>, typed: String| change(node, field, move |words| *words = typed.trim().to_owned());
        let act = |field: Field<u32>, typed: String| {
            change(node, field, move |at| *at = if typed.trim().is_empty() { 0 } else { whole(&typed, 0, 95, *at) })
        };
        steps.extend(match text {
            Text::Title => Some(words(|node| Some(&mut node.try_get_script_mut::<Director>()?.title), typed.clone())),
            Text::Author => Some(words(|node| Some(&mut node.try_get_script_mut::<Director>()?.author), typed.clone())),
            Text::SecondAct => {
                Some(act(|node| Some(&mut node.try_get_script_mut::<Director>()?.second_act_percent), typed.clone()))
            }
            Text::ThirdAct => {
                Some(act(|node| Some(&mut node.try_get_script_mut::<Director>()?.third_act_percent), typed.clone()))
            }
            _ => None,
        });
    }
    if let Edit::Pick(Pick::Sound(_, sound)) = edit
        && sound.is_some()
    {
        steps.push(play_once(sound));
    }
    steps.push(change_year(node, move |year| edit.apply(year)));
    steps
}

//! A level that has been opened: its scene, its layout and its names.

use super::identity::{SHIPPED, given_title, plain};
use super::{Campaign, OwnSound};
use crate::language;
use crate::run::{Layout, Run, Setup, scripted};
use crate::scripts::{Difficulty, Director, Music, Winepress, Year, sign::Luck};
use crate::toolbox::words::{Words, added_score_name, title};
use fyrox::scene::Scene;
use std::sync::Arc;

/// The level that is played unless another is chosen.
pub const FIRST_LEVEL: &str = "vineyard";

/// A level as it was saved. Each run plays on a copy of it.
#[derive(Debug)]
pub struct Level {
    /// Its file's name without `.rgs`.
    pub name: String,
    /// Its file, if it is not one of the game's own.
    pub path: Option<String>,
    /// That file's text, for whatever must outlast the file.
    pub source: Option<Arc<str>>,
    /// These are its [`Identity`](super::Identity), and are empty for one of the game's own.
    pub(crate) sum: String,
    pub(crate) older_sums: Vec<String>,
    /// The edition whose prefabs it was opened with.
    pub edition: u32,
    pub scene: Scene,
    pub layout: Arc<Layout>,
    pub(crate) music: Music,
    pub(crate) sounds: Vec<OwnSound>,
    /// The campaign that it is in, and where in that, from 0. Its path is then the campaign's file.
    pub campaign: Option<(Arc<Campaign>, usize)>,
}

impl Level {
    /// How it plays in the Vineyard Year.
    pub fn year(&self) -> Year {
        let year = scripted::<Director>(&self.scene.graph).next().map(|(_, director)| Year::clone(&director.year));
        let year = year.unwrap_or_default();
        Year { title: self.title(), ..year }
    }

    /// Whether it is played as a part of a Year unless another mode is asked for.
    pub(crate) fn opens_in_the_year(&self) -> bool {
        self.campaign.is_some() || self.director().is_some_and(|director| *director.made_for_the_year)
    }

    /// The text of the file that it came in, which may be a campaign's.
    pub(crate) fn whole_file(&self) -> Option<&str> {
        self.campaign.as_ref().map(|(campaign, _)| &*campaign.source).or(self.source.as_deref())
    }

    /// The title of that file.
    pub(crate) fn whole_title(&self) -> String {
        self.campaign.as_ref().map_or_else(|| self.title(), |(campaign, _)| campaign.title.clone())
    }

    /// The juice that wins it in the Year.
    pub(crate) fn full_jar_ml(&self, difficulty: Option<Difficulty>) -> Option<u32> {
        let (year, (_, press)) = (self.year(), scripted::<Winepress>(&self.scene.graph).next()?);
        let luck = year.twist_on(difficulty).iter().fold(Luck::default(), Luck::with);
        Some(luck.bend(year.round_on(difficulty)).goal_clusters * *press.cluster_ml)
    }

    fn director(&self) -> Option<&Director> {
        scripted::<Director>(&self.scene.graph).next().map(|(_, director)| director)
    }

    /// What its designer called it, or else its name: `Steep Terraces`, for `steep_terraces.rgs`.
    pub fn title(&self) -> String {
        self.name_in_words().to_string()
    }

    /// Its one name, which is translated if it is one of the game's own.
    pub(crate) fn name_in_words(&self) -> Words {
        let given = self.director().and_then(given_title);
        match self.path {
            Some(_) => given.unwrap_or_else(|| title(&self.name)).into(),
            None => language::name_of_level(&self.name, &given.unwrap_or_default()),
        }
    }

    pub(crate) fn has_sum(&self, sum: &str) -> bool {
        self.sum == sum || self.older_sums.iter().any(|older| older == sum)
    }

    pub(crate) fn author(&self) -> String {
        self.director().map(|director| plain(&director.author)).unwrap_or_default()
    }

    pub(crate) fn description(&self) -> String {
        self.director().map(|director| plain(&director.description)).unwrap_or_default()
    }

    /// Which of its sounds is its music.
    pub(crate) fn own_music(&self) -> Option<usize> {
        self.sounds.iter().position(|sound| sound.looping).filter(|_| self.music == Music::Own)
    }

    /// Whether a friend's game has it too. A draft in `data/levels` is built into its designer's game alone.
    pub(crate) fn is_shipped(&self) -> bool {
        self.path.is_none() && SHIPPED.contains(&self.name.as_str())
    }

    /// What its score tables, phases and stars go by. A player's own `vineyard.rgs` must not share ours, nor another
    /// `vineyard.rgs` that is different.
    pub(crate) fn score_name(&self) -> String {
        if self.path.is_some() { added_score_name(&self.name, &self.sum) } else { self.name.clone() }
    }

    /// What it is opened by: its file's path, or the name of one of the game's own.
    pub(crate) fn address(&self) -> String {
        self.path.clone().unwrap_or_else(|| self.name.clone())
    }

    /// Its score name without the sum.
    pub(crate) fn plain_name(&self) -> String {
        if self.path.is_some() { format!("custom/{}", self.name) } else { self.name.clone() }
    }
}

impl Run {
    /// Copies the level into `scene`, where its scripts come to life.
    pub(crate) fn start(level: &Level, setup: Setup, scene: &mut Scene) -> Run {
        Run::of(&level.scene.graph, level.layout.clone(), setup.in_edition(level.edition), scene)
    }
}

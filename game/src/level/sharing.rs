//! Makes the link or the shared file of a level or a campaign.

use super::{Campaign, link, loader::Loader, shared_file::Parcel};
use crate::toolbox::words::Words;

/// Levels that are to be shared as one campaign, in this order.
pub struct Outline<'a> {
    pub title: &'a str,
    /// With none, it is that of the first level that has one.
    pub author: Option<&'a str>,
    pub levels: &'a [String],
}

impl Loader {
    /// What plays a level when it is put after the site's address.
    pub fn link_to(&self, wanted: &str) -> Result<String, Words> {
        let (name, parcel, _) = self.parcel(wanted)?;
        fits_a_link(&name, &parcel)?;
        link::write(&name, &parcel.scene).map_err(|cause: Words| cause.about(name))
    }

    /// The text of the one file that holds a level and its own pictures and sounds.
    pub fn shared_file(&self, wanted: &str) -> Result<String, Words> {
        let (name, parcel, _) = self.parcel(wanted)?;
        parcel.write().map_err(|cause: Words| cause.about(name))
    }

    pub fn link_to_campaign(&self, outline: &Outline) -> Result<String, Words> {
        let (text, levels) = self.gather_campaign(outline)?;
        levels.iter().try_for_each(|(name, parcel)| fits_a_link(name, parcel))?;
        link::write(outline.title, &text).map_err(|cause: Words| cause.about(outline.title))
    }

    pub fn campaign_file(&self, outline: &Outline) -> Result<String, Words> {
        self.gather_campaign(outline).map(|(text, _)| text)
    }

    fn gather_campaign(&self, outline: &Outline) -> Result<(String, Vec<(String, Parcel)>), Words> {
        super::campaign::few_enough(outline.levels.len())?;
        let (mut levels, mut author) = (Vec::new(), outline.author.map(str::to_owned));
        for wanted in outline.levels {
            let (name, parcel, by) = self.parcel(wanted)?;
            author = author.or(Some(by).filter(|by| !by.is_empty()));
            levels.push((name, parcel));
        }
        Ok((Campaign::write(outline.title, &author.unwrap_or_default(), &levels)?, levels))
    }

    /// A level's name, all that it is made of, and its author. Only a level that can be played is shared.
    fn parcel(&self, wanted: &str) -> Result<(String, Parcel, String), Words> {
        let level = self.level(wanted)?;
        let mut parcel = Parcel::open(&self.bytes(wanted)?.0).map_err(|cause| cause.about(wanted))?;
        parcel.gather(&self.assets)?;
        let author = level.author();
        Ok((level.name, parcel, author))
    }
}

fn fits_a_link(name: &str, parcel: &Parcel) -> Result<(), Words> {
    let fault = |file| format!("{name}: it uses {file}, and a link holds no pictures or sounds. Share it as a file");
    parcel.files.first().map_or(Ok(()), |file| Err(fault(&file.name).into()))
}

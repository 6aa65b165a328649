//! Makes a level's link or its shared file.

use super::{link, loader::Loader, shared_file::Parcel};
use crate::toolbox::words::Words;

impl Loader {
    /// What plays a level when it is put after the site's address.
    pub fn link_to(&self, wanted: &str) -> Result<String, Words> {
        let (name, parcel) = self.parcel(wanted)?;
        if let Some(file) = parcel.files.first() {
            return Err(
                format!("{name}: it uses {}, and a link holds no pictures or sounds. Use --out", file.name).into()
            );
        }
        link::write(&name, &parcel.scene).map_err(|cause: Words| cause.about(name))
    }

    /// The text of the one file that holds a level and its own pictures and sounds.
    pub fn shared_file(&self, wanted: &str) -> Result<String, Words> {
        let (name, parcel) = self.parcel(wanted)?;
        parcel.write().map_err(|cause: Words| cause.about(name))
    }

    /// Only a level that can be played is shared.
    fn parcel(&self, wanted: &str) -> Result<(String, Parcel), Words> {
        let name = self.level(wanted)?.name;
        let mut parcel = Parcel::open(&self.bytes(wanted)?.0)?;
        parcel.gather(&self.assets)?;
        Ok((name, parcel))
    }
}

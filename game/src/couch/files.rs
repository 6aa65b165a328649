//! Files that the game gives the player.

use super::Couch;
use crate::show::GifMaker;
use crate::toolbox::words::words;

impl Couch {
    /// Saves a file with the date and time in its name, and tells the player where it went.
    pub(crate) fn give_file(&mut self, kind: &str, extension: &str, contents: &[u8]) {
        let name = format!("vineguard-{kind}-{}.{extension}", chrono::Local::now().format("%Y-%m-%d-%H%M%S"));
        let told =
            self.host.save_file(&name, contents).unwrap_or_else(|fault| words!("notice-not-saved", fault = fault));
        self.notices.tell(told);
    }

    /// Of the round's best moment.
    pub(crate) fn start_a_gif(&mut self) {
        if let Some(moment) = self.session.moments.best.clone().filter(|_| self.gif.is_none()) {
            let maker = GifMaker::new(moment, self.session.level.clone(), &self.loader.assets);
            self.gif = maker.map_err(|fault| self.notices.tell(words!("notice-no-gif", fault = fault))).ok();
        }
    }

    /// Adds a frame to the GIF that is being written, and saves it after the last.
    pub(crate) fn work_on_the_gif(&mut self) {
        let Some(mut maker) = self.gif.take() else { return };
        let finished = match maker.write_a_frame() {
            Ok(false) => return self.gif = Some(maker),
            last => last.and_then(|_| maker.finish()),
        };
        match finished {
            Ok(gif) => self.give_file("moment", "gif", &gif),
            Err(fault) => self.notices.tell(words!("notice-no-gif", fault = fault)),
        }
    }
}

//! Saving and then sharing, each of which ends in a later frame.

use super::Workshop;
use crate::panel::Request;
use crate::share::{Form, Parcel, Shared};
use crate::{levels, play};
use fyrox::gui::copypasta::ClipboardProvider;
use fyroxed_base::{Editor, message::Message};
use std::path::Path;

impl Workshop {
    /// Saves the open level, or for a campaign each of its levels, and shares whatever `request` names after that.
    pub(super) fn save(&mut self, request: Request, editor: &Editor) -> Result<(), String> {
        let entry = editor.scenes.current_scene_entry_ref();
        if let Request::Share(form) | Request::ShareCampaign(form) = request {
            if play::needs_building(&play::program(), Path::new(".")) {
                return Err("The game is older than its source. Press Play first, which builds it.".to_owned());
            } else if form == Form::Link && self.project.address().is_none() {
                return Err("A link begins with the address where you play in a browser. Type that beside Share link."
                    .to_owned());
            }
            self.share_wanted =
                Some(request.clone()).filter(|_| entry.path.is_some() || request != Request::Share(form));
        }
        if let Request::ShareCampaign(_) = request {
            for entry in editor.scenes.iter().filter(|entry| entry.has_unsaved_changes) {
                let path =
                    entry.path.clone().filter(|path| self.project.levels.iter().any(|level| Path::new(level) == path));
                path.into_iter().for_each(|path| editor.message_sender.send(Message::SaveScene { id: entry.id, path }));
            }
            return Ok(());
        }
        editor.message_sender.send(match entry.path.clone() {
            Some(path) => Message::SaveScene { id: entry.id, path },
            None => Message::OpenSaveSceneDialog { default_file_info: entry.default_file_info() },
        });
        Ok(())
    }

    pub(super) fn finish_saving(&mut self, editor: &mut Editor) -> Result<(), String> {
        let (entry, wanted) = (editor.scenes.current_scene_entry_ref(), self.share_wanted.take());
        std::mem::take(&mut self.just_saved).iter().try_for_each(|path| levels::mend(path))?;
        let job = match (wanted, &entry.path) {
            (Some(Request::Share(form)), Some(path)) if !entry.has_unsaved_changes => {
                Some((Parcel::of_level(path.clone()), form))
            }
            (Some(Request::ShareCampaign(form)), _) => Some((Parcel::of_campaign(&self.project)?, form)),
            _ => None,
        };
        if let Some((parcel, form)) = job {
            let site = self.project.address().unwrap_or_default();
            self.sharing = Some(std::thread::spawn(move || parcel.share(form, &site)));
            self.panel.say("Packing...", editor.engine.user_interfaces.first());
        }
        let Some(finished) = self.sharing.take_if(|job| job.is_finished()) else { return Ok(()) };
        let Shared { file, link } = finished.join().map_err(|_| "Sharing crashed.")??;
        let ui = editor.engine.user_interfaces.first();
        let copied = link.is_some_and(|link| ui.clipboard_mut().is_some_and(|mut to| to.set_contents(link).is_ok()));
        self.panel.say(format!("Saved as {}{}.", file.display(), if copied { ", and copied" } else { "" }), ui);
        Ok(())
    }
}

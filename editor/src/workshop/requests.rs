//! What each button and key does.

use super::{Workshop, copy_of_level, stay_awake};
use crate::arrange::{copies, locks, tool::pointed};
use crate::bots::BotTrials;
use crate::desk::{Desk, Steps, commit};
use crate::panel::Request;
use crate::share::{self, Shared};
use crate::{levels, looks, own_art, phases, play};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::{UiNode, copypasta::ClipboardProvider, widget::WidgetMessage};
use fyroxed_base::{Editor, asset::item::AssetItem, message::Message, scene::GameScene};
use std::path::Path;
use vineguard_game::scripts::Director;

const NO_LEVEL: &str = "Open a level first.";

/// Makes an edit to the open level, as one step for Undo.
pub(super) fn edit(
    name: &str,
    editor: &mut Editor,
    work: impl FnOnce(&mut Desk) -> Result<Steps, String>,
) -> Result<(), String> {
    let steps = work(&mut Desk::of(editor).ok_or(NO_LEVEL)?)?;
    commit(name, steps, &editor.message_sender);
    Ok(())
}

fn edit_selection(name: &str, editor: &mut Editor, work: fn(&mut Desk) -> Steps) -> Result<(), String> {
    // The arrow keys then nudge what was made.
    editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
    edit(
        name,
        editor,
        |desk| if desk.selected.is_empty() { Err("Select something first.".into()) } else { Ok(work(desk)) },
    )
}

fn drop_file(item: Handle<UiNode>, editor: &mut Editor) -> Result<(), String> {
    let ui = editor.engine.user_interfaces.first();
    let item = ui.try_get_node(item).ok().and_then(|widget| widget.cast::<AssetItem>());
    let Some(file) = item.and_then(|item| item.relative_path().ok()) else { return Ok(()) };
    // Delete and the arrow keys then work on what was dropped, and not on its file.
    ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
    let (view, entry) = (editor.scene_viewer.frame_bounds(ui), editor.scenes.current_scene_entry_ref());
    let mouse = (ui.cursor_position() - view.position, view.size);
    let (mut desk, at) = pointed(&entry.selection, &*entry.controller, &mut editor.engine, mouse).ok_or(NO_LEVEL)?;
    commit("Drop", own_art::drop_in(&mut desk, &file, at)?, &editor.message_sender);
    Ok(())
}

impl Workshop {
    pub(super) fn serve(&mut self, request: Request, editor: &mut Editor) -> Result<(), String> {
        let (sender, ui) = (editor.message_sender.clone(), editor.engine.user_interfaces.first());
        stay_awake(editor);
        match request {
            Request::Play | Request::RunBots | Request::Share(_) if self.panel.has_errors() => {
                return Err("Fix the errors first.".to_owned());
            }
            Request::Share(_) if play::needs_building(&play::program(), Path::new(".")) => {
                return Err("The game is older than its source. Press Play first, which builds it.".to_owned());
            }
            Request::Play => sender.send(Message::SwitchMode),
            Request::RunBots => {
                self.trials = BotTrials::begin(copy_of_level(editor).ok_or(NO_LEVEL)?, self.panel.choice.phase);
                self.panel.say(self.trials.summary(), editor.engine.user_interfaces.first());
            }
            Request::Select(node) => {
                sender.send(Message::SelectObject { handle: node.into() });
                sender.send(Message::LocateObject { handle: node.into() });
            }
            Request::NewLevel => {
                sender.send(Message::LoadScene(levels::create(Path::new("."), &self.panel.new_name)?));
                ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
            }
            Request::Drop(item) => drop_file(item, editor)?,
            Request::Frame => (self.just_opened, self.framed_for) = (true, None),
            Request::Save | Request::Share(_) => {
                // A text box hands over what was typed when it loses the keys. Saving waits for that.
                ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
                self.save_wanted = Some(request);
            }
            Request::Recover => self.autosave.recover(editor)?,
            Request::Discard => {
                let work = self.autosave.offer(editor).map(|offer| offer.work);
                work.map_or(Ok(()), std::fs::remove_file).map_err(|error| error.to_string())?;
                self.panel.offer_recovery(self.autosave.offer(editor), ui);
            }
            Request::Duplicate => edit_selection("Duplicate", editor, copies::duplicate)?,
            Request::Mirror => edit_selection("Mirror", editor, copies::mirror)?,
            Request::Flip => edit_selection("Flip", editor, copies::flip)?,
            Request::KeepToAct => edit("In Acts", editor, |desk| crate::acts::keep_to(desk, self.panel.act))?,
            Request::Lock => edit_selection("Lock", editor, |desk| locks::toggle(desk))?,
            Request::Paste { as_child } => {
                let entry = editor.scenes.current_scene_entry_mut();
                let open = entry.controller.downcast_mut::<GameScene>().ok_or(NO_LEVEL)?;
                let mut desk = Desk::new(open, &entry.selection, &mut editor.engine);
                let parent = desk.selected.first().copied().filter(|_| as_child).unwrap_or(desk.root);
                commit("Paste", copies::paste(&mut desk, &mut open.clipboard, parent), &sender);
            }
            Request::Look(look) => edit(look.name, editor, |desk| looks::apply(desk, look))?,
            Request::Phase(row, what) => edit("Phases", editor, |desk| Ok(phases::edit(desk, row, what)))?,
            Request::Light(phase) => self.panel.choose_phase(phase, ui),
            Request::ShowDirector => {
                let desk = Desk::of(editor).ok_or(NO_LEVEL)?;
                let director = desk.nodes().find(|node| node.has_script::<Director>());
                let director = director.ok_or("This level has no Director. Drag director.rgs into it.")?;
                sender.send(Message::SelectObject { handle: director.handle().into() });
            }
            Request::ShowPhases => self.table.window.open(ui),
            Request::ShowSprites => {
                self.sprites.window.open(ui);
                self.sprites.show(editor.engine.user_interfaces.first_mut());
            }
        }
        Ok(())
    }

    /// The part of saving and sharing that has to wait for a later frame.
    pub(super) fn finish_saving(&mut self, editor: &mut Editor) -> Result<(), String> {
        let entry = editor.scenes.current_scene_entry_ref();
        for path in std::mem::take(&mut self.just_saved) {
            levels::mend(&path)?;
            if let Some(form) = self.share_wanted.take().filter(|_| !entry.has_unsaved_changes) {
                self.sharing = Some(share::begin(path, form));
            }
        }
        if let Some(request) = self.save_wanted.take() {
            editor.message_sender.send(match entry.path.clone() {
                Some(path) => Message::SaveScene { id: entry.id, path },
                None => Message::OpenSaveSceneDialog { default_file_info: entry.default_file_info() },
            });
            self.share_wanted = if let Request::Share(form) = request { Some(form) } else { None };
        }
        let Some(finished) = self.sharing.take_if(|job| job.is_finished()) else { return Ok(()) };
        let Shared { file, link } = finished.join().map_err(|_| "Sharing crashed.")??;
        let ui = editor.engine.user_interfaces.first();
        let copied = link.is_some_and(|link| ui.clipboard_mut().is_some_and(|mut to| to.set_contents(link).is_ok()));
        let more = if copied { ", and copied. Paste it after the web game's address" } else { "" };
        self.panel.say(format!("Saved as {}{more}.", file.display()), ui);
        Ok(())
    }
}

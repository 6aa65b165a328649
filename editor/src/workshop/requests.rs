//! What each button and key does.

use super::{Workshop, copy_of_level, stay_awake};
use crate::arrange::{copies, locks};
use crate::bots::{BotTrials, Job};
use crate::desk::{Desk, Steps, commit};
use crate::panel::Request;
use crate::{levels, looks, phases, year::rows};
use fyrox::asset::io::FsResourceIo;
use fyrox::gui::{text::TextMessage, widget::WidgetMessage};
use fyroxed_base::{Editor, message::Message, scene::GameScene};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

pub(super) const NO_LEVEL: &str = "Open a level first.";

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

impl Workshop {
    pub(super) fn serve(&mut self, request: Request, editor: &mut Editor) -> Result<(), String> {
        let (sender, ui) = (editor.message_sender.clone(), editor.engine.user_interfaces.first());
        stay_awake(editor);
        match request {
            Request::Play | Request::RunBots | Request::Tune | Request::Share(_) if self.panel.has_errors() => {
                return Err("Fix the errors first.".to_owned());
            }
            Request::Save => {
                self.draft.hand_over(ui);
                self.postponed = Some(request);
            }
            Request::UndoTyping => self.draft.undo(ui),
            Request::RedoTyping => self.draft.redo(ui),
            Request::Play | Request::RunBots | Request::Tune | Request::Share(_) | Request::ShareCampaign(_) => {
                // A text box hands over what was typed when it loses the keys.
                ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
                self.postponed = Some(request);
            }
            Request::Refuse(cause) => return Err(cause),
            Request::Project(change) => {
                change.apply(&mut self.project)?;
                self.project.write(Path::new("."))?;
            }
            Request::Year(change) => edit("Year", editor, |desk| Ok(rows::edit(desk, change)))?,
            Request::ForTheYear(on) => edit("Year", editor, |desk| {
                Ok(Vec::from_iter(desk.director().map(|(node, _)| rows::make_it_for_the_year(node, on))))
            })?,
            Request::Move(motion) => edit(motion.as_ref(), editor, |desk| copies::set_motion(desk, motion))?,
            Request::Shrink(sixths) => self.shrink(sixths, editor)?,
            Request::ShowYear => self.open_only(&self.form.window, ui),
            Request::ShowCampaign => self.open_only(&self.campaign.window, ui),
            Request::Select(node) => {
                sender.send(Message::SelectObject { handle: node.into() });
                sender.send(Message::LocateObject { handle: node.into() });
            }
            Request::NewLevel => self.new_level(editor)?,
            Request::Drop(item) => self.drop_on_the_level(item, editor)?,
            Request::Frame => (self.just_opened, self.framed_for) = (true, None),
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
                let (director, _) = desk.director().ok_or("This level has no Director. Drag director.rgs into it.")?;
                sender.send(Message::SelectObject { handle: director.into() });
            }
            Request::ShowPhases => self.open_only(&self.table.window, ui),
            Request::ShowSprites => {
                self.open_only(&self.sprites.window, ui);
                self.sprites.show(editor.engine.user_interfaces.first_mut());
            }
        }
        Ok(())
    }

    pub(super) fn serve_the_postponed(&mut self, editor: &mut Editor) -> Result<(), String> {
        match self.postponed.take() {
            Some(Request::Play) => editor.message_sender.send(Message::SwitchMode),
            Some(request @ (Request::RunBots | Request::Tune)) => {
                let (level, tunes_first) = (copy_of_level(editor).ok_or(NO_LEVEL)?, request == Request::Tune);
                let (is_for_the_year, phase) = (self.panel.choice.year || tunes_first, self.panel.choice.phase);
                self.trials =
                    BotTrials::begin(Job { level, assets: levels::assets(), is_for_the_year, phase, tunes_first });
                let ui = editor.engine.user_interfaces.first_mut();
                self.bots.show(&self.trials, &Default::default(), ui);
                self.open_only(&self.bots.window, ui);
            }
            Some(request) => self.save(request, editor)?,
            None => {}
        }
        Ok(())
    }

    fn new_level(&self, editor: &Editor) -> Result<(), String> {
        let model = self.panel.model.chosen().and_then(|option| self.levels.get(option.checked_sub(1)?)).map(Path::new);
        let open = editor.scenes.iter().find(|entry| entry.path.is_some() && entry.path.as_deref() == model);
        if open.is_some_and(|entry| entry.has_unsaved_changes) {
            return Err("That level has changes that are not saved. Save it first.".to_owned());
        }
        let model = model.unwrap_or(Path::new(levels::STARTER));
        levels::sound_enough(model)?;
        let ui = editor.engine.user_interfaces.first();
        // What will not do for a file's name, such as "Lesson 1: Vines", still does for a title.
        let typed = self.panel.name.text(ui).nfc().collect::<String>();
        let name = typed.replace(|letter| !levels::suits_a_name(letter), "");
        let title = if name == typed { "" } else { typed.trim() };
        let text = levels::copy_of(levels::load(model, &FsResourceIo, &editor.engine)?, title)?;
        editor.message_sender.send(Message::LoadScene(levels::create(Path::new("."), &name, &text)?));
        ui.send(self.panel.name.widget(), TextMessage::Text(String::new()));
        ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        Ok(())
    }
}

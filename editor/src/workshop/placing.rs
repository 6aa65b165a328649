//! Putting a part into the level, from the palette or from the Asset Browser.

use super::Workshop;
use super::requests::{NO_LEVEL, edit};
use crate::arrange::tool::pointed;
use crate::own_art;
use crate::parts::{self, Part};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{KeyCode, MouseButton, UiMessage};
use fyrox::gui::{UiNode, widget::WidgetMessage};
use fyroxed_base::{Editor, asset::item::AssetItem};

impl Workshop {
    /// A part that has been clicked is put down by the next click on the level, which then does nothing else.
    pub(super) fn follow_the_palette(&mut self, message: &mut UiMessage, editor: &mut Editor) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some((name, part)) = self.palette.handle(message, ui) {
            self.panel.say(format!("{name}: click the level to put it down."), ui);
            self.in_hand = Some(part.clone());
        }
        let is_on_the_level = message.destination() == editor.scene_viewer.frame();
        let puts_it_down = match message.data() {
            Some(WidgetMessage::MouseDown { button: MouseButton::Left, .. }) => is_on_the_level,
            Some(WidgetMessage::KeyDown(KeyCode::Escape)) => false,
            _ => return Ok(()),
        };
        let Some(part) = self.in_hand.take() else { return Ok(()) };
        self.panel.say("", ui);
        if !puts_it_down {
            return Ok(());
        }
        message.destination = Handle::NONE;
        self.put_down(part, editor)
    }

    pub(super) fn drop_on_the_level(&mut self, item: Handle<UiNode>, editor: &mut Editor) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        let file = ui.try_get_of_type::<AssetItem>(item).ok().and_then(|item| item.relative_path().ok());
        let part = self.palette.part_at(item, ui).map(|(_, part)| part.clone()).or(file.map(Part::Own));
        part.map_or(Ok(()), |part| self.put_down(part, editor))
    }

    fn put_down(&mut self, part: Part, editor: &mut Editor) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        self.panel.say("", ui);
        // Delete and the arrow keys then work on what was dropped, and not on its file.
        ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        let (view, entry) = (editor.scene_viewer.frame_bounds(ui), editor.scenes.current_scene_entry_ref());
        let mouse = (ui.cursor_position() - view.position, view.size);
        let (_, at) = pointed(&entry.selection, &*entry.controller, &mut editor.engine, mouse).ok_or(NO_LEVEL)?;
        let file = match part {
            Part::Prefab(prefab) => return edit("Place", editor, |desk| parts::place(desk, &prefab, at)),
            Part::Own(file) => file,
        };
        let Some((width, height)) = own_art::needs_a_copy(&file) else {
            return edit("Drop", editor, |desk| own_art::drop_in(desk, &file, at));
        };
        let name = file.file_name().unwrap_or_default().display();
        let words = format!(
            "{name} is {width} by {height} pixels, and the screen is 640 by 360. Choose a size for a PNG of it."
        );
        self.panel.offer_to_shrink(Some(words), editor.engine.user_interfaces.first());
        self.too_large = Some((file, at));
        Ok(())
    }

    pub(super) fn shrink(&mut self, sixths: Option<u32>, editor: &mut Editor) -> Result<(), String> {
        let Some((file, at)) = self.too_large.take() else { return Ok(()) };
        let ui = editor.engine.user_interfaces.first();
        self.panel.offer_to_shrink(None, ui);
        // The button that had the keys has gone, and Ctrl+Z would go with it.
        ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        let file = own_art::as_png(&file, sixths)?;
        edit("Drop", editor, |desk| own_art::drop_in(desk, &file, at))
    }
}

//! Our own keys, and what we take over from Fyrox: delete, paste, export, keys while typing, and dropping a file on the level.

use crate::arrange::locks;
use crate::desk::Desk;
use crate::panel::Request;
use crate::share::Form;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{KeyCode, KeyboardModifiers, UiMessage};
use fyrox::gui::{key::HotKey, menu::MenuItemMessage, widget::WidgetMessage};
use fyroxed_base::{Editor, settings::keys::KeyBindings, world::menu::SceneNodeContextMenu};

/// What a message asks of us. If there is something, Fyrox will not act on it as well.
pub fn take(message: &mut UiMessage, editor: &mut Editor) -> Option<Request> {
    if asks_to_delete(message, editor) && Desk::of(editor).is_some_and(|desk| locks::guards_the_selection(&desk)) {
        message.set_handled(true);
        message.destination = Handle::NONE;
        return Some(Request::Refuse("That is locked. Press Lock to unlock it first.".to_owned()));
    }
    let ui = editor.engine.user_interfaces.first();
    if let Some(WidgetMessage::KeyDown(code)) = message.data() {
        let request = of_key(*code, ui.keyboard_modifiers(), message.handled(), &editor.settings.key_bindings)?;
        message.set_handled(true);
        return Some(request);
    }
    if let Some(WidgetMessage::Drop(item)) = message.data_from(editor.scene_viewer.frame()) {
        return Some(Request::Drop(*item));
    }

    let Some(MenuItemMessage::Click) = message.data() else { return None };
    let as_child = ui.try_get_node(message.destination()).ok()?.id == SceneNodeContextMenu::PASTE_AS_CHILD;
    let request = if as_child || message.destination() == editor.menu.edit_menu.paste {
        Request::Paste { as_child }
    } else if message.destination() == editor.menu.file_menu.export_project {
        // Fyrox's export needs cargo, and would make a folder with no game in it.
        Request::Share(Form::Game)
    } else {
        return None;
    };
    message.destination = Handle::NONE;
    Some(request)
}

fn asks_to_delete(message: &UiMessage, editor: &Editor) -> bool {
    let ui = editor.engine.user_interfaces.first();
    match (message.data(), message.data()) {
        (Some(WidgetMessage::KeyDown(code)), _) => {
            !message.handled()
                && HotKey::Some { code: *code, modifiers: ui.keyboard_modifiers() }
                    == editor.settings.key_bindings.remove_selection
        }
        (_, Some(MenuItemMessage::Click)) => {
            ui.try_get_node(message.destination()).is_ok_and(|item| item.id == SceneNodeContextMenu::DELETE)
        }
        _ => false,
    }
}

/// `typing` is whether a text box took the key. One takes every key, even after Enter.
fn of_key(code: KeyCode, modifiers: KeyboardModifiers, typing: bool, bindings: &KeyBindings) -> Option<Request> {
    let key = HotKey::Some { code, modifiers };
    let in_a_text_box = vec![
        (bindings.save_scene.clone(), Request::Save),
        (bindings.undo.clone(), Request::UndoTyping),
        (bindings.redo.clone(), Request::RedoTyping),
    ];
    let elsewhere = vec![
        (bindings.paste.clone(), Request::Paste { as_child: false }),
        (HotKey::ctrl_key(KeyCode::KeyD), Request::Duplicate),
        (HotKey::ctrl_key(KeyCode::KeyM), Request::Mirror),
        (HotKey::ctrl_key(KeyCode::KeyK), Request::Lock),
    ];
    let ours = if typing { in_a_text_box } else { elsewhere };
    ours.into_iter().find(|(hot_key, _)| *hot_key == key).map(|(_, request)| request)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_box_keeps_every_key_but_save_undo_and_redo() {
        let control = KeyboardModifiers { control: true, ..Default::default() };
        let press = |code, typing| of_key(code, control, typing, &KeyBindings::default());
        assert_eq!(press(KeyCode::KeyS, true), Some(Request::Save));
        assert_eq!([press(KeyCode::KeyZ, true), press(KeyCode::KeyZ, false)], [Some(Request::UndoTyping), None]);
        assert_eq!(press(KeyCode::KeyY, true), Some(Request::RedoTyping));
        assert_eq!([press(KeyCode::KeyV, true), press(KeyCode::KeyD, true)], [None, None]);
        assert_eq!(press(KeyCode::KeyD, false), Some(Request::Duplicate));
    }
}

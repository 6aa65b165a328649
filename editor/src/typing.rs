//! Keeps what is typed going to the right box: Tab moves on, and a window that closes gives the keys back.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{KeyCode, KeyboardModifiers, MessageDirection, OsEvent, UiMessage};
use fyrox::gui::scroll_viewer::{ScrollViewer, ScrollViewerMessage};
use fyrox::gui::{
    UiNode, UserInterface, text_box::SelectionRange, text_box::TextBox, widget::WidgetMessage, window::Window,
    window::WindowMessage,
};

#[derive(Default)]
pub struct Typing {
    focus: Handle<UiNode>,
    /// No click has ended in it yet.
    has_just_come: bool,
    /// As it was at the key in hand. Fyrox tells how it is after the frame's last key, which may be a capital.
    is_shifted: bool,
    tab: Option<Tab>,
}

/// Keys that came in the same frame as a Tab were sent to the box that it left. They wait here for the next one.
struct Tab {
    from: Handle<UiNode>,
    to: Handle<UiNode>,
    held: Vec<WidgetMessage>,
}

fn around(ui: &UserInterface, widget: Handle<UiNode>) -> impl Iterator<Item = &UiNode> {
    std::iter::successors(ui.try_get_node(widget).ok(), |widget| ui.try_get_node(widget.parent()).ok())
}

fn let_it_be_edited(text_box: Handle<UiNode>, editable: bool, ui: &mut UserInterface) {
    if let Ok(text_box) = ui.try_get_mut_of_type::<TextBox>(text_box) {
        *text_box.editable = editable;
    }
}

/// Whoever clicks on 30 and types 3 does not mean 303.
fn select_a_number(text_box: Handle<UiNode>, ui: &mut UserInterface) {
    if let Ok(text_box) = ui.try_get_mut_of_type::<TextBox>(text_box)
        && crate::field::number(&text_box.text()).is_some()
    {
        let end = text_box.end_position();
        (*text_box.caret_position, *text_box.selection_range) =
            (end, Some(SelectionRange { begin: Default::default(), end }));
        text_box.invalidate_visual();
    }
}

/// The next box in its window, as they are read.
fn box_after(from: Handle<UiNode>, backwards: bool, ui: &UserInterface) -> Option<Handle<UiNode>> {
    let window = around(ui, from).find(|widget| widget.cast::<Window>().is_some())?.handle();
    let takes_typing =
        |widget: &UiNode| widget.cast::<TextBox>().is_some_and(|it| *it.editable && it.is_globally_visible());
    let mut boxes: Vec<_> = ui.traverse_iter(window).filter(|(_, widget)| takes_typing(widget)).collect();
    boxes.sort_by_key(|(_, widget)| [widget.screen_bounds().center().y as i32, widget.screen_position().x as i32]);
    let at = boxes.iter().position(|(handle, _)| *handle == from)?;
    Some(boxes[(at + if backwards { boxes.len() - 1 } else { 1 }) % boxes.len()].0).filter(|to| *to != from)
}

impl Typing {
    /// `level` is the view that has the keys when nothing else has. Returns whether the message is being held back.
    pub fn follow(&mut self, message: &UiMessage, level: Handle<UiNode>, ui: &mut UserInterface) -> bool {
        let at = message.destination();
        // Fyrox tells its closed panels to close after every edit, so the window must be the one with the keys.
        if let Some(WindowMessage::Close) = message.data()
            && around(ui, self.focus).any(|widget| widget.handle() == at)
        {
            ui.send(level, WidgetMessage::Focus);
        }
        match (
            message.data::<WidgetMessage>().filter(|_| message.direction() == MessageDirection::FromWidget),
            &mut self.tab,
        ) {
            (Some(key @ (WidgetMessage::KeyDown(_) | WidgetMessage::KeyUp(_) | WidgetMessage::Text(_))), Some(tab))
                if [tab.from, tab.to].contains(&at) =>
            {
                tab.held.push(key.clone());
                return true;
            }
            (Some(WidgetMessage::KeyDown(KeyCode::Tab)), None) => {
                let Some(to) = box_after(at, self.is_shifted, ui) else { return false };
                let_it_be_edited(at, false, ui);
                ui.send(to, WidgetMessage::Focus);
                if let Some(scroller) = around(ui, to).find(|widget| widget.cast::<ScrollViewer>().is_some()) {
                    ui.send(scroller.handle(), ScrollViewerMessage::BringIntoView(to));
                }
                self.tab = Some(Tab { from: at, to, held: Vec::new() });
            }
            (Some(WidgetMessage::KeyDown(KeyCode::ShiftLeft | KeyCode::ShiftRight)), _) => self.is_shifted = true,
            (Some(WidgetMessage::KeyUp(KeyCode::ShiftLeft | KeyCode::ShiftRight)), _) => self.is_shifted = false,
            (Some(WidgetMessage::Focus), _) => {
                self.has_just_come = std::mem::replace(&mut self.focus, at) != at;
                if let Some(Tab { from, to, held }) = self.tab.take_if(|tab| tab.to == at) {
                    let_it_be_edited(from, true, ui);
                    held.into_iter().for_each(|key| ui.post(to, key));
                }
            }
            (Some(WidgetMessage::MouseUp { .. }), _) if std::mem::take(&mut self.has_just_come) => {
                select_a_number(self.focus, ui)
            }
            _ => {}
        }
        false
    }

    /// Call this when no message is waiting. A Tab that is still on its way then led to a box that has gone.
    pub fn settle(&mut self, level: Handle<UiNode>, ui: &mut UserInterface) {
        self.is_shifted = ui.keyboard_modifiers().shift;
        // A button that rebuilds its own window would take Ctrl+S and Ctrl+Z away with it.
        if self.focus.is_some() && ui.try_get_node(self.focus).is_err() {
            self.focus = Handle::NONE;
            ui.send(level, WidgetMessage::Focus);
        }
        self.tab.take().into_iter().for_each(|tab| let_it_be_edited(tab.from, true, ui));
    }
}

/// All of Fyrox's keys want Control, where a Mac has Command.
pub fn take_command_for_control(ui: &mut UserInterface) {
    let held = ui.keyboard_modifiers();
    if held.system {
        ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers { control: true, system: false, ..held }));
    }
}

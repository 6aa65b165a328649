//! What is being typed in a text box: saving and undoing it there, and taking a comma for a number's point.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{MessageDirection, UiMessage};
use fyrox::gui::text_box::{Position, SelectionRange, TextBox};
use fyrox::gui::{UiNode, UserInterface, numeric::NumericUpDown, text::TextMessage, widget::WidgetMessage};

#[derive(Default)]
pub struct Draft {
    /// Whatever has the keys, which may be no text box.
    focus: Handle<UiNode>,
    /// What it held when it got them.
    before: String,
    undone: Option<String>,
    /// To put back after handing over, since a box that gets the keys selects all its text.
    caret: Option<(Position, Option<SelectionRange>)>,
}

fn is_a_fraction(text_box: Handle<UiNode>, ui: &UserInterface) -> bool {
    ui.find_component_up::<NumericUpDown<f32>>(text_box).is_some()
}

impl Draft {
    pub fn follow(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        let at = message.destination();
        match message.data().filter(|_| message.direction() == MessageDirection::FromWidget) {
            Some(WidgetMessage::Focus) if at != self.focus => {
                *self = Draft { focus: at, ..Draft::default() };
                self.before = self.text(ui).unwrap_or_default();
            }
            Some(WidgetMessage::Focus) => {
                if let (Some(caret), Ok(text_box)) = (self.caret.take(), ui.try_get_mut_of_type::<TextBox>(at)) {
                    (*text_box.caret_position, *text_box.selection_range) = caret;
                }
            }
            Some(WidgetMessage::Text(_)) if is_a_fraction(at, ui) => {
                if let Ok(text_box) = ui.try_get_of_type::<TextBox>(at) {
                    let text = text_box.text().replace(',', ".");
                    text_box.formatted_text.borrow_mut().set_text(text).measure_and_arrange();
                }
            }
            _ => {}
        }
    }

    fn text(&self, ui: &UserInterface) -> Option<String> {
        ui.try_get_of_type::<TextBox>(self.focus).ok().map(TextBox::text)
    }

    /// A box hands over what was typed when it loses the keys. This only tells it so, or the next key would edit the level.
    pub fn hand_over(&mut self, ui: &UserInterface) {
        let Ok(text_box) = ui.try_get_of_type::<TextBox>(self.focus) else { return };
        self.caret = Some((*text_box.caret_position, *text_box.selection_range));
        ui.post(self.focus, WidgetMessage::Unfocus);
        ui.post(self.focus, WidgetMessage::Focus);
    }

    pub fn undo(&mut self, ui: &UserInterface) {
        let Some(typed) = self.text(ui).filter(|typed| *typed != self.before) else { return };
        self.undone = Some(typed);
        self.write(self.before.clone(), ui);
    }

    pub fn redo(&mut self, ui: &UserInterface) {
        if let Some(typed) = self.undone.take().filter(|_| self.text(ui).as_ref() == Some(&self.before)) {
            self.write(typed, ui);
        }
    }

    fn write(&self, text: String, ui: &UserInterface) {
        ui.send(self.focus, TextMessage::Text(text));
        ui.post(self.focus, WidgetMessage::Focus);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::field::Field;
    use fyrox::gui::message::{ButtonState, KeyCode, OsEvent};
    use fyrox::gui::{numeric::NumericUpDownBuilder, widget::WidgetBuilder};

    struct Form {
        ui: UserInterface,
        draft: Draft,
        field: Field,
        handed_over: Vec<String>,
    }

    impl Form {
        fn holding(text: &str) -> Form {
            let mut ui = UserInterface::new([400.0, 100.0].into());
            let mut field = Field::new("", &mut ui.build_ctx());
            field.show(text.to_owned(), &ui);
            let mut form = Form { ui, draft: Draft::default(), field, handed_over: Vec::new() };
            form.enter(form.field.widget());
            form
        }

        fn enter(&mut self, text_box: Handle<UiNode>) {
            self.frame();
            self.ui.send(text_box, WidgetMessage::Focus);
            self.frame();
        }

        fn press(&mut self, button: KeyCode, text: &str) {
            self.ui.process_os_event(&OsEvent::KeyboardInput {
                button,
                state: ButtonState::Pressed,
                text: text.into(),
            });
        }

        /// Gives what the field then holds.
        fn frame(&mut self) -> String {
            while let Some(message) = self.ui.poll_message() {
                self.draft.follow(&message, &mut self.ui);
                self.handed_over.extend(self.field.typed(&message, &self.ui));
            }
            self.ui.update([400.0, 100.0].into(), 0.01, &Default::default());
            self.field.text(&self.ui)
        }
    }

    #[test]
    fn typing_goes_on_at_the_caret_after_a_save() {
        let mut form = Form::holding("");
        form.press(KeyCode::KeyF, "the foxes");
        form.press(KeyCode::Home, "");
        form.frame();
        form.draft.hand_over(&form.ui);
        form.press(KeyCode::KeyC, "Catch ");
        assert_eq!(form.frame(), "Catch the foxes");
        assert_eq!(form.handed_over, ["the foxes"]);
    }

    #[test]
    fn undo_brings_back_what_a_box_held_and_redo_what_was_typed() {
        let mut form = Form::holding("A long verse");
        form.press(KeyCode::KeyX, "x");
        assert_eq!(form.frame(), "x");
        for _ in 0..2 {
            form.draft.undo(&form.ui);
            assert_eq!(form.frame(), "A long verse");
        }
        form.draft.redo(&form.ui);
        assert_eq!(form.frame(), "x");
    }

    #[test]
    fn a_comma_is_a_point_in_a_number_and_nowhere_else() {
        let mut form = Form::holding("");
        form.press(KeyCode::Comma, "9,5");
        assert_eq!(form.frame(), "9,5");
        let number = NumericUpDownBuilder::<f32>::new(WidgetBuilder::new()).build(&mut form.ui.build_ctx());
        form.enter(form.ui[number].field.to_base());
        for (key, text) in [(KeyCode::Digit9, "9"), (KeyCode::Comma, ","), (KeyCode::Digit5, "5"), (KeyCode::Enter, "")]
        {
            form.press(key, text);
        }
        form.frame();
        assert_eq!(*form.ui[number].value, 9.5);
    }
}

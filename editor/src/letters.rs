//! Makes Ctrl+Z the key that says Z. Fyrox goes by a key's place on a US keyboard, where a German one has Y.

use fyrox::core::pool::Handle;
use fyrox::gui::message::{KeyCode, MessageDirection, UiMessage};
use fyrox::gui::{UiNode, UserInterface, widget::WidgetMessage};

/// Fyrox tells of a key's place, and then of its text. The first is kept from the shortcuts, and the second is made one.
#[derive(Default)]
pub struct Letters {
    /// The place that was pressed, and whether a text box took it.
    pressed: Option<(KeyCode, bool)>,
}

fn is_a_letter(place: KeyCode) -> bool {
    place.as_ref().starts_with("Key")
}

impl Letters {
    /// Returns whether the message is being held back.
    pub fn follow(&mut self, message: &mut UiMessage, ui: &UserInterface) -> bool {
        let held = ui.keyboard_modifiers();
        // Windows says that Control and Alt are down for AltGr.
        if !held.control || held.alt || message.direction() != MessageDirection::FromWidget {
            return false;
        }
        match message.data() {
            Some(&WidgetMessage::KeyDown(place)) => {
                self.pressed = Some((place, message.handled()));
                message.set_handled(message.handled() || is_a_letter(place));
                is_a_letter(place)
            }
            Some(WidgetMessage::Text(text)) => {
                let Some((place, typing)) = self.pressed.take() else { return false };
                // A Cyrillic keyboard has no Z, and there the place stands.
                let letter = format!("Key{}", text.to_uppercase()).parse().ok();
                let Some(key) = letter.or(is_a_letter(place).then_some(place)) else { return false };
                if typing && key != place {
                    ui.post(message.destination(), WidgetMessage::KeyDown(key));
                }
                // To no widget, since the level's camera would wait for ever for this key to come up.
                *message = UiMessage::from_widget(Handle::<UiNode>::NONE, WidgetMessage::KeyDown(key));
                message.set_handled(typing);
                false
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::graph::SceneGraph;
    use fyrox::gui::message::{ButtonState, KeyboardModifiers, OsEvent};
    use fyrox::gui::text_box::{TextBox, TextBoxBuilder};
    use fyrox::gui::widget::WidgetBuilder;

    /// Gives the keys that reach the shortcuts, with whether each is marked as typed.
    fn press(place: KeyCode, text: &str, control: bool, ui: &mut UserInterface) -> Vec<(KeyCode, bool)> {
        while ui.poll_message().is_some() {}
        ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers { control, ..Default::default() }));
        ui.process_os_event(&OsEvent::KeyboardInput { button: place, state: ButtonState::Pressed, text: text.into() });
        let (mut letters, mut keys) = (Letters::default(), Vec::new());
        while let Some(mut message) = ui.poll_message() {
            if letters.follow(&mut message, ui) {
                assert!(message.handled(), "Fyrox would act on the place as well");
            } else if let Some(&WidgetMessage::KeyDown(key)) = message.data() {
                keys.push((key, message.handled()));
            }
        }
        keys
    }

    #[test]
    fn a_shortcut_goes_by_its_letter_on_us_german_french_and_russian_keyboards() {
        use KeyCode::{Delete, KeyM, KeyS, KeyW, KeyY, KeyZ, Semicolon};
        let ui = &mut UserInterface::new([10.0, 10.0].into());
        let level = crate::widgets::text("", &mut ui.build_ctx());
        ui.send(level, WidgetMessage::Focus);
        for (place, text) in [(KeyZ, "z"), (KeyY, "z"), (KeyW, "z"), (KeyW, "Z"), (KeyZ, "я")] {
            assert_eq!(press(place, text, true, ui), [(KeyZ, false)], "{text} at {place:?}");
        }
        assert_eq!(press(Semicolon, "m", true, ui), [(Semicolon, false), (KeyM, false)]);
        assert_eq!(press(Delete, "\u{7f}", true, ui), [(Delete, false)]);
        assert_eq!(press(KeyW, "z", false, ui), [(KeyW, false)]);
        assert_eq!(press(KeyS, "s", true, ui), [(KeyS, false)]);
    }

    #[test]
    fn in_a_text_box_a_french_ctrl_a_selects_all_and_ctrl_s_still_comes_through() {
        let ui = &mut UserInterface::new([100.0, 20.0].into());
        let text_box = TextBoxBuilder::new(WidgetBuilder::new()).with_text("Naboth").build(&mut ui.build_ctx());
        ui.update([100.0, 20.0].into(), 0.01, &Default::default());
        ui.send(text_box, WidgetMessage::Focus);
        assert_eq!(press(KeyCode::KeyS, "s", true, ui), [(KeyCode::KeyS, true)]);
        press(KeyCode::End, "", false, ui);
        assert_eq!(press(KeyCode::KeyQ, "a", true, ui), [(KeyCode::KeyA, true)]);
        press(KeyCode::KeyX, "x", false, ui);
        assert_eq!(ui.try_get_of_type::<TextBox>(text_box.to_base()).unwrap().text(), "x");
    }
}

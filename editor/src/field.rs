//! A text box or a list that shows a value of the level, and tells when the designer has changed it.

use crate::widgets::{spaced, text_box};
use fyrox::core::pool::Handle;
use fyrox::gui::dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage};
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::{BuildContext, UiNode, UserInterface, text::TextMessage, text_box::TextBox};
use fyrox::gui::{utils::make_dropdown_list_option, widget::WidgetMessage};

#[derive(Default)]
pub struct Field {
    text_box: Handle<TextBox>,
    /// What it held when it was last written or read. Leaving a box that still holds this changes nothing.
    known: String,
}

impl Field {
    pub fn new(hint: &str, ctx: &mut BuildContext) -> Field {
        Field { text_box: text_box(hint, ctx), known: String::new() }
    }

    pub fn wrap_within(&self, height: f32, ctx: &mut BuildContext) {
        let text_box = &mut ctx[self.text_box];
        text_box.set_height(height);
        text_box.formatted_text.borrow_mut().set_wrap(fyrox::gui::formatted_text::WrapMode::Word);
    }

    pub fn widget(&self) -> Handle<UiNode> {
        self.text_box.to_base()
    }

    /// What is being typed is left alone.
    pub fn show(&mut self, value: String, ui: &UserInterface) {
        if value != self.known && !ui[self.text_box].has_focus {
            ui.send_sync(self.text_box, TextMessage::Text(value.clone()));
            self.known = value;
        }
    }

    pub fn text(&self, ui: &UserInterface) -> String {
        ui[self.text_box].text()
    }

    /// What has been typed so far, and not yet handed over.
    pub fn draft(&self, ui: &UserInterface) -> Option<String> {
        Some(&ui[self.text_box]).filter(|it| it.has_focus).map(TextBox::text).filter(|text| *text != self.known)
    }

    /// It hands over what was typed at Enter, or as it loses the keys.
    pub fn typed(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<String> {
        use {KeyCode::Enter, KeyCode::NumpadEnter, WidgetMessage::KeyDown, WidgetMessage::Unfocus};
        let (Unfocus | KeyDown(Enter | NumpadEnter)) = message.data_from(self.text_box)? else { return None };
        Some(ui[self.text_box].text()).filter(|text| *text != self.known).inspect(|text| self.known.clone_from(text))
    }
}

/// As people type one: with spaces round it, a decimal comma or a percent sign.
pub fn number(typed: &str) -> Option<f32> {
    typed.trim().trim_end_matches('%').trim().replace(',', ".").parse().ok().filter(|number: &f32| number.is_finite())
}

#[derive(Default)]
pub struct Choice {
    list: Handle<DropdownList>,
    options: Vec<String>,
    chosen: Option<usize>,
}

impl Choice {
    pub fn new(ctx: &mut BuildContext) -> Choice {
        let list = DropdownListBuilder::new(spaced().with_height(24.0)).with_close_on_selection(true).build(ctx);
        Choice { list, ..Choice::default() }
    }

    pub fn widget(&self) -> Handle<UiNode> {
        self.list.to_base()
    }

    pub fn show(&mut self, options: Vec<String>, chosen: Option<usize>, ui: &mut UserInterface) {
        if options != self.options {
            let items = options.iter().map(|option| make_dropdown_list_option(&mut ui.build_ctx(), option)).collect();
            // Or it would go on showing the old option of that number.
            *ui[self.list].selection = None;
            ui.send_sync(self.list, DropdownListMessage::Items(items));
            (self.options, self.chosen) = (options, None);
        }
        if std::mem::replace(&mut self.chosen, chosen) != chosen {
            ui.send_sync(self.list, DropdownListMessage::Selection(chosen));
        }
    }

    pub fn picked(&mut self, message: &UiMessage) -> Option<usize> {
        let DropdownListMessage::Selection(Some(option)) =
            message.data_from(self.list).filter(|_| !message.is_sync())?
        else {
            return None;
        };
        (self.chosen.replace(*option) != Some(*option)).then_some(*option)
    }

    pub fn chosen(&self) -> Option<usize> {
        self.chosen
    }
}

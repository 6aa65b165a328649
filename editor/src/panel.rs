//! The Vineguard panel: its widgets, what they show, and what a click on each one asks for.

use crate::overlays::Overlay;
use crate::play::Choice;
use crate::widgets::{button, check_box, column, list_item, number, row, spaced, text};
use fyrox::core::{color::Color, pool::Handle};
use fyrox::gui::button::{Button, ButtonMessage};
use fyrox::gui::check_box::{CheckBox, CheckBoxMessage};
use fyrox::gui::list_view::{ListView, ListViewBuilder, ListViewMessage};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::text_box::{EmptyTextPlaceholder, TextBox, TextBoxBuilder, TextCommitMode};
use fyrox::gui::window::{WindowBuilder, WindowTitle};
use fyrox::gui::{BuildContext, UserInterface, VerticalAlignment, message::UiMessage, widget::WidgetBuilder};
use fyrox::scene::node::Node;
use vineguard_game::{input::SEATS, level_check::Problem, run::MAX_START_PHASE};

/// The name that the editor's layout finds the panel by.
pub const NAME: &str = "Vineguard";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Select(Handle<Node>),
    Play,
    RunBots,
    NewLevel,
    Frame,
}

#[derive(Default)]
pub struct Panel {
    pub choice: Choice,
    pub shown: Vec<Overlay>,
    pub new_name: String,
    problems: Vec<Problem>,
    verdict: Handle<Text>,
    list: Handle<ListView>,
    switches: Vec<(Handle<CheckBox>, Overlay)>,
    phase: Handle<NumericUpDown<u32>>,
    bots: Handle<NumericUpDown<u32>>,
    name: Handle<TextBox>,
    buttons: Vec<(Handle<Button>, Request)>,
    news: Handle<Text>,
}

impl Panel {
    pub fn new(ctx: &mut BuildContext) -> Panel {
        let (verdict, news) = (text("Checking...", ctx), text("", ctx));
        let list = ListViewBuilder::new(spaced()).build(ctx);
        let switches = Overlay::ALL.map(|(overlay, words, on)| (check_box(words, on, ctx), overlay));
        let (phase, bots) = (number(1..=MAX_START_PHASE, ctx), number(0..=SEATS as u32, ctx));
        let name = TextBoxBuilder::new(spaced())
            .with_empty_text_placeholder(EmptyTextPlaceholder::Text("Name"))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .with_text_commit_mode(TextCommitMode::Immediate)
            .build(ctx);
        let new = button("New level", "Copies the starter to data/levels under this name, and opens it.", ctx);
        let frame = button("Fit view", "Brings the whole screen into view.", ctx);
        let play = button("Play", "Saves the level and plays it from this phase, with this many bots.", ctx);
        let trials = button("Try with bots", "Teams of 1 to 4 average bots play from this phase, unseen.", ctx);

        let boxes = switches.map(|(switch, _)| switch.to_base());
        let labels = [text("From phase", ctx), text("Bots", ctx)];
        let rows = [
            row(&[name.to_base(), new.to_base(), frame.to_base()], ctx),
            verdict.to_base(),
            list.to_base(),
            row(&boxes[..3], ctx),
            row(&boxes[3..], ctx),
            row(&[labels[0].to_base(), phase.to_base(), labels[1].to_base(), bots.to_base()], ctx),
            row(&[play.to_base(), trials.to_base()], ctx),
            news.to_base(),
        ];
        WindowBuilder::new(WidgetBuilder::new().with_name(NAME).with_width(360.0).with_height(400.0))
            .with_title(WindowTitle::text(NAME))
            .with_tab_label(NAME)
            .can_close(false)
            .with_content(column(&rows, 2, ctx))
            .build(ctx);
        let buttons =
            vec![(new, Request::NewLevel), (frame, Request::Frame), (play, Request::Play), (trials, Request::RunBots)];
        let shown = Overlay::ALL.iter().filter(|(_, _, on)| *on).map(|(overlay, _, _)| *overlay).collect();
        Panel {
            verdict,
            news,
            list,
            switches: switches.to_vec(),
            phase,
            bots,
            name,
            buttons,
            shown,
            ..Panel::default()
        }
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        if let Some(NumericUpDownMessage::Value(phase)) = message.data_from(self.phase) {
            self.choice.phase = *phase;
        } else if let Some(NumericUpDownMessage::Value(bots)) = message.data_from(self.bots) {
            self.choice.bots = *bots;
        } else if let Some(TextMessage::Text(name)) = message.data_from(self.name) {
            self.new_name.clone_from(name);
        } else if let Some(ListViewMessage::Selection(rows)) = message.data_from(self.list) {
            let problem = self.problems.get(*rows.first()?)?;
            // Letting go of the line lets it be clicked again.
            ui.send(self.list, ListViewMessage::Selection(Vec::new()));
            return Some(Request::Select(problem.handle));
        }
        for (switch, overlay) in &self.switches {
            if let Some(CheckBoxMessage::Check(ticked)) = message.data_from(*switch) {
                self.shown.retain(|other| other != overlay);
                self.shown.extend((*ticked == Some(true)).then_some(*overlay));
            }
        }
        let clicked = |button: Handle<Button>| matches!(message.data_from(button), Some(ButtonMessage::Click));
        self.buttons.iter().find(|(button, _)| clicked(*button)).map(|(_, request)| *request)
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    pub fn show_problems(&mut self, problems: Vec<Problem>, ui: &mut UserInterface) {
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let verdict = match (errors, problems.len() - errors) {
            (0, 0) => "No problems.".to_owned(),
            (errors, warnings) => format!("Errors: {errors}. Warnings: {warnings}. Click one to select its node."),
        };
        ui.send(self.verdict, TextMessage::Text(verdict));
        if problems != self.problems {
            let item = |problem: &Problem| {
                let (word, colour) = match problem.is_error() {
                    true => ("Error", Color::opaque(255, 170, 160)),
                    false => ("Warning", Color::opaque(255, 217, 90)),
                };
                list_item(&format!("{word}: {}", problem.message), colour, &mut ui.build_ctx())
            };
            let items = problems.iter().map(item).collect();
            ui.send(self.list, ListViewMessage::Items(items));
            self.problems = problems;
        }
    }

    /// Shows the bots' results, or why a button could not do its job.
    pub fn say(&self, news: impl Into<String>, ui: &UserInterface) {
        ui.send(self.news, TextMessage::Text(news.into()));
    }
}

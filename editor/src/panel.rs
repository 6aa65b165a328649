//! The Vineguard panel: its widgets, what they show, and what a click on each one asks for.

use crate::autosave::Offer;
use crate::field::{self, Field};
use crate::looks::{LOOKS, Look};
use crate::overlays::Overlay;
use crate::phases::Edit;
use crate::play::Choice;
use crate::share::Form;
use crate::widgets::{Buttons, check_box, column, line, list_item, number, row, spaced, stack, text};
use crate::{campaign, project::Project, year::rows};
use fyrox::core::{color::Color, pool::Handle};
use strum::IntoEnumIterator;
use vineguard_game::level::{MAX_SOUND_SECONDS, MAX_UNPACKED_BYTES, Usage};
use vineguard_game::sprites::Motion;

use fyrox::gui::brush::Brush;
use fyrox::gui::check_box::{CheckBox, CheckBoxMessage};
use fyrox::gui::list_view::{ListView, ListViewBuilder, ListViewMessage};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox::gui::text::{Text, TextMessage};

use fyrox::gui::window::{WindowBuilder, WindowTitle};
use fyrox::gui::{
    BuildContext, UiNode, UserInterface,
    message::{KeyCode, UiMessage},
    utils::make_simple_tooltip,
    widget::{WidgetBuilder, WidgetMessage},
};
use fyrox::scene::node::Node;
use vineguard_game::level_check::Problem;
use vineguard_game::run::MAX_START_PHASE;
use vineguard_game::toolbox::controls::SEATS;

/// The name that the editor's layout finds the panel by.
pub const NAME: &str = "Vineguard";
const ERROR: Color = Color::opaque(255, 170, 160);

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Refuse(String),
    Select(Handle<Node>),
    Play,
    RunBots,
    Tune,
    NewLevel,
    Frame,
    Save,
    UndoTyping,
    RedoTyping,
    Share(Form),
    ShareCampaign(Form),
    Project(campaign::Edit),
    Year(rows::Edit),
    ForTheYear(bool),
    Move(Motion),
    ShowYear,
    ShowCampaign,
    /// The picture that was too large is put in at so many sixths of the screen, or with none as it is.
    Shrink(Option<u32>),
    Recover,
    Discard,
    Duplicate,
    Paste {
        as_child: bool,
    },
    Mirror,
    Flip,
    Lock,
    KeepToAct,
    Look(&'static Look),
    ShowDirector,
    ShowPhases,
    ShowSprites,
    /// An edit to a row of the phases, counted from 0.
    Phase(usize, Edit),
    Light(u32),
    /// An item of the Asset Browser or of the palette has been dropped on the level.
    Drop(Handle<UiNode>),
}

#[derive(Default)]
pub struct Panel {
    pub choice: Choice,
    pub shown: Vec<Overlay>,
    pub name: Field,
    /// The level that a new one starts as.
    pub model: field::Choice,
    site: Field,
    motion: field::Choice,
    usage: Handle<Text>,
    shrinking: Handle<UiNode>,
    shrinking_words: Handle<Text>,
    /// The act that is shown, from 0.
    pub act: usize,
    act_number: Handle<NumericUpDown<u32>>,
    problems: Vec<Problem>,
    offer: Handle<UiNode>,
    offer_words: Handle<Text>,
    verdict: Handle<Text>,
    list: Handle<ListView>,
    switches: Vec<(Handle<CheckBox>, Overlay)>,
    phase: Handle<NumericUpDown<u32>>,
    bots: Handle<NumericUpDown<u32>>,
    year: Handle<CheckBox>,
    buttons: Buttons<Request>,
    news: Handle<Text>,
}

impl Panel {
    pub fn new(ctx: &mut BuildContext) -> Panel {
        let (verdict, news) = (text("Checking...", ctx), text("", ctx));
        // Room for two lines, so that the buttons above it stay where they are.
        ctx[news].set_min_size([0.0, 30.0].into());
        let list = ListViewBuilder::new(spaced()).build(ctx);
        let switches = Overlay::ALL.map(|(overlay, words, on)| (check_box(words, on, ctx), overlay));
        let (phase, bots) = (number(1..=MAX_START_PHASE, ctx), number(0..=SEATS as u32, ctx));
        let (name, site) = (Field::new("Name", ctx), Field::new("The web game's address", ctx));
        let (model, motion) = (field::Choice::new(ctx), field::Choice::new(ctx));
        let mut buttons = Buttons::default();
        let mut press = |request: Request, words: &str, tip: &str| buttons.add(request, words, tip, ctx);
        let level = [
            name.widget(),
            model.widget(),
            press(
                Request::NewLevel,
                "New level",
                "Copies the level in the list to data/levels under this name, and opens it.",
            ),
        ];
        let sizes = [
            press(Request::Shrink(Some(2)), "Small", "A third of the screen's width and height."),
            press(Request::Shrink(Some(3)), "Half", "Half of the screen's width and height."),
            press(Request::Shrink(Some(6)), "Screen", "As large as the screen."),
            press(Request::Shrink(None), "Largest", "Its own size, up to 1,024 pixels each way."),
        ];
        let recovery = [
            press(Request::Recover, "Recover it", "Opens that work. The level's file stays as it is until you save."),
            press(Request::Discard, "Delete it", "Deletes that work for good."),
        ];
        let selection = [
            press(Request::Duplicate, "Duplicate", "Copies the selection, beside itself. Ctrl+D"),
            press(Request::Mirror, "Mirror", "Copies the selection to the other side of the screen. Ctrl+M"),
            press(Request::Flip, "Flip", "Moves the selection to the other side of the screen."),
            press(Request::Lock, "Lock", "Locks or unlocks the selection. Clicks go through what is locked. Ctrl+K"),
            motion.widget(),
        ];
        let tip = "Gives the level this sky, land and platforms.";
        let looks = LOOKS.each_ref().map(|look| press(Request::Look(look), look.name, tip));
        let more = [
            press(Request::ShowDirector, "Details", "Shows the level's title, author, music and timetable."),
            press(Request::ShowPhases, "Phases", "Shows every phase in one table."),
            press(Request::ShowSprites, "Sprites", "Picks a sprite for the selection, or adds a picture."),
            press(Request::Frame, "Fit view", "Brings the whole screen into view."),
        ];
        let trying = [
            press(Request::Play, "Play", "Saves the level and plays it from this phase, with this many bots."),
            press(Request::RunBots, "Try with bots", "Bots play it unseen, and say who wins and what to change."),
            press(Request::ShowYear, "Year form", "The level's card, its jar, its stars and its marks."),
            press(Request::ShowCampaign, "Campaign", "Puts levels in order, to share as one."),
        ];
        let sharing = [
            (site.widget(), 0.0),
            (press(Request::Share(Form::Link), "Share link", "Saves, and copies a link that holds the level."), 80.0),
            (
                press(
                    Request::Share(Form::File),
                    "Share file",
                    "Saves, and packs the level with its own art in one file.",
                ),
                80.0,
            ),
        ];

        let tip = "Puts the selection in a group that is only in this act. Details says when the acts begin.";
        let keep = press(Request::KeepToAct, "Only in it", tip);
        let (act_label, act_number) = (text("Show act", ctx), number(1..=3, ctx));
        let (offer_words, year) = (text("", ctx), check_box("Year", false, ctx));
        let tip = make_simple_tooltip(
            ctx,
            "Makes it a Year level, with a card and three stars, for Play, for the bots and for your friends.",
        );
        ctx[year].set_tooltip(Some(tip));
        let offer = [offer_words.to_base(), row(&recovery, ctx)];
        let offer = column(&offer, offer.len(), ctx);
        ctx[offer].set_visibility(false);
        let (usage, shrinking_words) = (text("", ctx), text("", ctx));
        let shrinking = stack(&[shrinking_words.to_base(), row(&sizes, ctx)], ctx);
        ctx[shrinking].set_visibility(false);
        let boxes = switches.map(|(switch, _)| switch.to_base());
        let labels = [text("Phase", ctx), text("Bots", ctx)];
        let rows = [
            offer,
            shrinking,
            row(&level, ctx),
            row(&selection, ctx),
            row(&looks, ctx),
            row(&more, ctx),
            row(&[act_label.to_base(), act_number.to_base(), keep], ctx),
            verdict.to_base(),
            list.to_base(),
            usage.to_base(),
            row(&boxes[..3], ctx),
            row(&boxes[3..], ctx),
            row(&[labels[0].to_base(), phase.to_base(), labels[1].to_base(), bots.to_base(), year.to_base()], ctx),
            row(&trying, ctx),
            line(&sharing, ctx),
            news.to_base(),
        ];
        WindowBuilder::new(WidgetBuilder::new().with_name(NAME).with_width(360.0).with_height(400.0))
            .with_title(WindowTitle::text(NAME))
            .with_tab_label(NAME)
            .can_close(false)
            .with_content(column(&rows, 8, ctx))
            .build(ctx);
        let shown = Overlay::ALL.iter().filter(|(_, _, on)| *on).map(|(overlay, _, _)| *overlay).collect();
        Panel {
            offer,
            offer_words,
            act_number,
            year,
            verdict,
            news,
            list,
            switches: switches.to_vec(),
            phase,
            bots,
            name,
            model,
            site,
            motion,
            usage,
            shrinking,
            shrinking_words,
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
        } else if let Some(NumericUpDownMessage::<u32>::Value(act)) = message.data_from(self.act_number) {
            self.act = *act as usize - 1;
        } else if let Some(CheckBoxMessage::Check(ticked)) = message.data_from(self.year) {
            return Some(*ticked == Some(true))
                .filter(|on| std::mem::replace(&mut self.choice.year, *on) != *on)
                .map(Request::ForTheYear);
        } else if let Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) =
            message.data_from(self.name.widget())
        {
            return Some(Request::NewLevel);
        } else if let Some(site) = self.site.typed(message, ui) {
            return Some(Request::Project(campaign::Edit::Site(site)));
        } else if let Some(option) = self.motion.picked(message) {
            return Motion::iter().nth(option).map(Request::Move);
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
        self.model.picked(message);
        self.buttons.clicked(message)
    }

    /// What the level and its selection are like now.
    pub fn show_level(&mut self, is_for_the_year: bool, motion: Motion, ui: &mut UserInterface) {
        if std::mem::replace(&mut self.choice.year, is_for_the_year) != is_for_the_year {
            ui.send_sync(self.year, CheckBoxMessage::Check(Some(is_for_the_year)));
        }
        self.motion.show(Motion::iter().map(|it| it.as_ref().to_owned()).collect(), Some(motion as usize), ui);
    }

    /// `levels` are the paths of all that there are.
    pub fn show_project(&mut self, project: &Project, levels: &[String], ui: &mut UserInterface) {
        self.site.show(project.site.clone(), ui);
        let names = levels.iter().map(|level| crate::levels::name_of(level));
        self.model.show(["the starter".to_owned()].into_iter().chain(names).collect(), Some(0), ui);
    }

    pub fn show_usage(&self, Usage { bytes, seconds }: Usage, ui: &UserInterface) {
        let (used, most) = (bytes as f32 / (1 << 20) as f32, MAX_UNPACKED_BYTES >> 20);
        ui.send(
            self.usage,
            TextMessage::Text(format!(
                "It uses {used:.1} of {most} MiB, and {seconds:.0} of {MAX_SOUND_SECONDS} s of sound."
            )),
        );
    }

    pub fn offer_to_shrink(&self, words: Option<String>, ui: &UserInterface) {
        ui.send(self.shrinking, WidgetMessage::Visibility(words.is_some()));
        ui.send(self.shrinking_words, TextMessage::Text(words.unwrap_or_default()));
    }

    pub fn offer_recovery(&self, offer: Option<Offer>, ui: &UserInterface) {
        ui.send(self.offer, WidgetMessage::Visibility(offer.is_some()));
        ui.send(self.offer_words, TextMessage::Text(offer.as_ref().map_or("", Offer::words).to_owned()));
    }

    pub fn choose_phase(&self, phase: u32, ui: &UserInterface) {
        ui.send(self.phase, NumericUpDownMessage::Value(phase));
    }

    pub fn show_the_first_act(&self, ui: &UserInterface) {
        ui.send(self.act_number, NumericUpDownMessage::Value(1_u32));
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
                    true => ("Error", ERROR),
                    false => ("Warning", Color::opaque(255, 217, 90)),
                };
                list_item(&format!("{word}: {}", problem.message), colour, &mut ui.build_ctx())
            };
            let items = problems.iter().map(item).collect();
            ui.send(self.list, ListViewMessage::Items(items));
            self.problems = problems;
        }
    }

    /// Shows what a button has done.
    pub fn say(&self, news: impl Into<String>, ui: &UserInterface) {
        self.tell(news.into(), Color::opaque(170, 230, 150), ui);
    }

    /// Shows why it could not.
    pub fn complain(&self, cause: String, ui: &UserInterface) {
        self.tell(cause, ERROR, ui);
    }

    fn tell(&self, news: String, colour: Color, ui: &UserInterface) {
        ui.send(self.news, WidgetMessage::Foreground(Brush::Solid(colour).into()));
        ui.send(self.news, TextMessage::Text(news));
    }
}

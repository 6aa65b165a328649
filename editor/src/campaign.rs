//! The window where levels are put in order, as a campaign.

use crate::field::{Choice, Field};
use crate::panel::Request;
use crate::project::Project;
use crate::share::Form;
use crate::widgets::{Buttons, Floating, line, stack, text};
use fyrox::gui::{BuildContext, UserInterface, message::UiMessage};
use vineguard_game::level::MAX_CAMPAIGN_LEVELS;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Site(String),
    Title(String),
    Author(String),
    Add(String),
    Swap(usize, usize),
    Remove(usize),
}

impl Edit {
    pub fn apply(self, project: &mut Project) -> Result<(), String> {
        let levels = &mut project.levels;
        match self {
            Edit::Site(site) => project.site = site,
            Edit::Title(title) => project.title = title,
            Edit::Author(author) => project.author = author,
            Edit::Add(level) if levels.contains(&level) => {
                return Err("That level is in the campaign already.".to_owned());
            }
            Edit::Add(_) if levels.len() >= MAX_CAMPAIGN_LEVELS => {
                return Err(format!("A campaign may have {MAX_CAMPAIGN_LEVELS} levels."));
            }
            Edit::Add(level) => levels.push(level),
            Edit::Swap(one, other) if one.max(other) < levels.len() => levels.swap(one, other),
            Edit::Remove(row) if row < levels.len() => _ = levels.remove(row),
            Edit::Swap(..) | Edit::Remove(_) => {}
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct CampaignWindow {
    pub window: Floating,
    title: Field,
    author: Field,
    adder: Choice,
    /// The paths of the levels that it offers.
    offered: Vec<String>,
    shown: Option<Vec<String>>,
    sharing: Buttons<Request>,
    rows: Buttons<Edit>,
}

impl CampaignWindow {
    pub fn new(ctx: &mut BuildContext) -> CampaignWindow {
        let (title, author, adder) =
            (Field::new("The campaign's title", ctx), Field::new("Who made it all", ctx), Choice::new(ctx));
        let mut sharing = Buttons::default();
        let file = sharing.add(
            Request::ShareCampaign(Form::File),
            "Share campaign file",
            "Saves every level, and packs them in one file.",
            ctx,
        );
        let link = sharing.add(
            Request::ShareCampaign(Form::Link),
            "Share campaign link",
            "For a few levels with no art of their own.",
            ctx,
        );
        let heading = [
            line(&[(title.widget(), 0.0), (author.widget(), 0.0)], ctx),
            line(&[(adder.widget(), 0.0), (file, 160.0), (link, 160.0)], ctx),
        ];
        let window = Floating::new("Campaign", (610.0, 290.0), Some(stack(&heading, ctx)), ctx);
        CampaignWindow { window, title, author, adder, sharing, ..CampaignWindow::default() }
    }

    /// `levels` are the paths of all that there are.
    pub fn show(&mut self, project: &Project, levels: &[String], ui: &mut UserInterface) {
        self.title.show(project.title.clone(), ui);
        self.author.show(project.author.clone(), ui);
        self.offered = levels.iter().filter(|level| !project.levels.contains(level)).cloned().collect();
        let names = self.offered.iter().map(|level| crate::levels::name_of(level));
        self.adder.show(["Add a level".to_owned()].into_iter().chain(names).collect(), Some(0), ui);
        if self.shown.replace(project.levels.clone()).as_ref() == Some(&project.levels) {
            return;
        }
        let (ctx, mut rows) = (&mut ui.build_ctx(), Vec::new());
        self.rows = Buttons::default();
        for (row, level) in project.levels.iter().enumerate() {
            let parts = [
                (text(&format!("{}. {}", row + 1, crate::levels::name_of(level)), ctx).to_base(), 0.0),
                (self.rows.add(Edit::Swap(row, row.saturating_sub(1)), "Up", "Plays it earlier.", ctx), 50.0),
                (self.rows.add(Edit::Swap(row, row + 1), "Down", "Plays it later.", ctx), 50.0),
                (self.rows.add(Edit::Remove(row), "Leave out", "The level's own file stays.", ctx), 80.0),
            ];
            rows.push(line(&parts, ctx));
        }
        self.window.fill(stack(&rows, ctx), ui);
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        let added = self.adder.picked(message).and_then(|option| self.offered.get(option.checked_sub(1)?).cloned());
        let typed = self.title.typed(message, ui).map(Edit::Title).or(self.author.typed(message, ui).map(Edit::Author));
        typed
            .or(added.map(Edit::Add))
            .or(self.rows.clicked(message))
            .map(Request::Project)
            .or(self.sharing.clicked(message))
    }
}

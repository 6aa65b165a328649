//! Keeps the panel and the windows showing the level that is open.

use super::{Workshop, requests};
use crate::bots::tuning::take_thieves;
use crate::desk::{Desk, change_year};
use crate::widgets::Floating;
use crate::year::rows::make_it_for_the_year;
use crate::{levels, phases};
use fyrox::gui::UserInterface;
use fyroxed_base::{Editor, scene::GameScene};
use vineguard_game::scripts::Year;
use vineguard_game::sprites::Motion;

impl Workshop {
    /// They all open in one place, so the others close.
    pub(super) fn open_only(&self, wanted: &Floating, ui: &UserInterface) {
        let all =
            [&self.table.window, &self.sprites.window, &self.form.window, &self.bots.window, &self.campaign.window];
        all.into_iter()
            .filter(|other| !std::ptr::eq(*other, wanted) && other.is_open(ui))
            .for_each(|other| other.close(ui));
        wanted.open(ui);
    }

    /// Another level is in view.
    pub(super) fn change_level(&mut self, editor: &mut Editor) {
        self.gather_clipboards(editor);
        if let Some(open) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>() {
            open.clipboard = std::mem::take(&mut self.clipboard);
        }
        (self.levels, self.too_large, self.form.on_the_card) = (levels::all(), None, None);
        let ui = editor.engine.user_interfaces.first_mut();
        self.bots.window.close(ui);
        self.panel.show_the_first_act(ui);
        self.panel.offer_to_shrink(None, ui);
        self.panel.show_project(&self.project, &self.levels, ui);
        self.panel.say("", ui);
    }

    /// Fyrox has a clipboard for each level. Ours goes from one to the next, so only one ever holds anything.
    pub(super) fn gather_clipboards(&mut self, editor: &mut Editor) {
        let levels = editor.scenes.iter_mut().filter_map(|entry| entry.controller.downcast_mut::<GameScene>());
        levels
            .filter(|open| !open.clipboard.is_empty())
            .for_each(|open| self.clipboard = std::mem::take(&mut open.clipboard));
    }

    pub(super) fn refresh_windows(&mut self, editor: &mut Editor) {
        let Some(desk) = Desk::of(editor) else { return };
        let (is_for_the_year, year) =
            desk.director().map(|(_, it)| (*it.made_for_the_year, Year::clone(&it.year))).unwrap_or_default();
        let (phases, motion) =
            (phases::of(&desk), desk.selected.first().map(|node| Motion::of(&desk.scene.graph[*node])));
        let ui = editor.engine.user_interfaces.first_mut();
        self.panel.show_level(is_for_the_year, motion.unwrap_or_default(), ui);
        if self.table.window.is_open(ui) {
            self.table.show(phases, is_for_the_year, ui);
        }
        if self.campaign.window.is_open(ui) {
            self.campaign.show(&self.project, &self.levels, ui);
        }
        if std::iter::from_fn(|| self.trials.poll().then_some(())).count() > 0 {
            self.bots.show(&self.trials, &year, ui);
        }
        if self.form.window.is_open(ui) {
            self.form.show(editor);
        }
        if let Some(tuned) = self.trials.tuned.take() {
            let result = requests::edit("Tune", editor, |desk| {
                let (director, _) = desk.director().ok_or("This level has no Director.")?;
                Ok(vec![
                    make_it_for_the_year(director, true),
                    change_year(director, move |year| take_thieves(year, &tuned)),
                ])
            });
            self.report(result, editor);
        }
    }
}

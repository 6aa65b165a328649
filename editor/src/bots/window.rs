//! The window with the bots' results: a bar for each team and star, and advice beside them.

use super::report::{advice, usual_rounds, usual_ticks, who};
use super::{BotTrials, MAX_ROUNDS, Played, Team};
use crate::panel::Request;
use crate::phase_table::WIDTH;
use crate::widgets::{Buttons, Floating, line, spaced, stack, text};
use fyrox::core::{color::Color, pool::Handle};
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::{BuildContext, HorizontalAlignment, UiNode, UserInterface, border::BorderBuilder, brush::Brush};
use vineguard_game::scripts::Year;
use vineguard_game::toolbox::words::minutes;

const BAR_PX: f32 = 84.0;
const COLUMNS: [f32; 5] = [186.0, BAR_PX + 4.0, BAR_PX + 4.0, BAR_PX + 4.0, 46.0];

#[derive(Default)]
pub struct BotWindow {
    pub window: Floating,
    pub buttons: Buttons<Request>,
}

fn bar(part: usize, whole: usize, ctx: &mut BuildContext) -> Handle<UiNode> {
    let coloured = |widget: WidgetBuilder, colour| widget.with_background(Brush::Solid(colour).into());
    let filled = WidgetBuilder::new()
        .with_width(BAR_PX * part as f32 / whole.max(1) as f32)
        .with_horizontal_alignment(HorizontalAlignment::Left);
    let filled = BorderBuilder::new(coloured(filled, Color::opaque(124, 42, 138))).build(ctx);
    let words = text(&format!("{part} of {whole}"), ctx);
    BorderBuilder::new(coloured(spaced(), Color::opaque(30, 30, 30)).with_child(filled).with_child(words))
        .build(ctx)
        .to_base()
}

fn row_of(team: Team, runs: &[&Played], ctx: &mut BuildContext) -> [Handle<UiNode>; 5] {
    let time = text(&usual_ticks(runs).map(minutes).unwrap_or_default(), ctx).to_base();
    let name = text(&who(team), ctx).to_base();
    if team.on.is_none() {
        return [
            name,
            bar(usual_rounds(runs), MAX_ROUNDS as usize, ctx),
            text("", ctx).to_base(),
            text("", ctx).to_base(),
            time,
        ];
    }
    let mut star = |won: fn(&Played) -> bool| bar(runs.iter().filter(|run| won(run)).count(), runs.len(), ctx);
    [name, star(|run| run.stars.jar), star(|run| run.stars.crop), star(|run| run.stars.deed), time]
}

impl BotWindow {
    pub fn new(ctx: &mut BuildContext) -> BotWindow {
        let mut buttons = Buttons::default();
        let heading = [
            (text("Bots only model players, so try it with real ones too.", ctx).to_base(), 0.0),
            (buttons.add(Request::RunBots, "Try again", "Plays the level as it is now.", ctx), 110.0),
            (
                buttons.add(
                    Request::Tune,
                    "Tune the thieves",
                    "Finds thieves that suit each difficulty of a Year level. Undo takes it back.",
                    ctx,
                ),
                150.0,
            ),
        ];
        BotWindow { window: Floating::new("Bots", (WIDTH, 380.0), Some(line(&heading, ctx)), ctx), buttons }
    }

    pub fn show(&self, trials: &BotTrials, year: &Year, ui: &mut UserInterface) {
        let ctx = &mut ui.build_ctx();
        let headings = match trials.teams.contains(&Team::EXPERTS) {
            true => ["", "Jar filled", "Second star", "Third star", "Time"],
            false => ["", "Rounds won", "", "", "Time"],
        };
        let mut rows = vec![headings.map(|heading| text(heading, ctx).to_base())];
        rows.extend(trials.teams.iter().map(|team| row_of(*team, &trials.runs_of(*team), ctx)));
        let rows: Vec<_> =
            rows.iter().map(|row| line(&row.iter().copied().zip(COLUMNS).collect::<Vec<_>>(), ctx)).collect();
        let sentences: Vec<_> = advice(trials, year).iter().map(|sentence| text(sentence, ctx).to_base()).collect();
        let sides = [(stack(&rows, ctx), COLUMNS.iter().sum::<f32>() + 12.0), (stack(&sentences, ctx), 380.0)];
        self.window.fill(line(&sides, ctx), ui);
    }
}

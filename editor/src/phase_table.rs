//! The window that shows all the phases at once, a numbered row each.

use crate::field::{self, Field};
use crate::panel::Request;
use crate::phases::{self, Edit};
use crate::widgets::{Buttons, Floating, spaced, text};
use fyrox::core::pool::Handle;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::text::TextBuilder;
use fyrox::gui::{BuildContext, UiNode, UserInterface, formatted_text::WrapMode};
use fyrox::gui::{message::UiMessage, utils::make_simple_tooltip, widget::WidgetBuilder};
use vineguard_game::scripts::Phase;

/// It leaves the panel in sight, with its problems and its Play button.
pub const WIDTH: f32 = 918.0;
const CELL_WIDTH: f32 = 58.0;
const EDITS: [(Edit, &str, &str); 4] = [
    (Edit::Duplicate, "Copy", "Adds a copy of this phase after it."),
    (Edit::Earlier, "Up", "Plays this phase one round earlier."),
    (Edit::Later, "Down", "Plays this phase one round later."),
    (Edit::Delete, "Delete", "Takes this phase out. A level keeps at least one."),
];

#[derive(Default)]
pub struct PhaseTable {
    pub window: Floating,
    cells: Vec<Vec<Field>>,
    buttons: Buttons<Request>,
    is_of_the_year: bool,
}

impl PhaseTable {
    pub fn new(ctx: &mut BuildContext) -> PhaseTable {
        let window = Floating::new("Phases", (WIDTH, 280.0), None, ctx);
        window.scroll_sideways(ctx);
        PhaseTable { window, ..PhaseTable::default() }
    }

    pub fn show(&mut self, phases: Vec<Phase>, is_of_the_year: bool, ui: &mut UserInterface) {
        // The same boxes are kept where they can be, so that typing goes on in the next one.
        if phases.len() != self.cells.len() || is_of_the_year != self.is_of_the_year {
            self.is_of_the_year = is_of_the_year;
            let table = self.build(phases.len(), &mut ui.build_ctx());
            self.window.fill(table, ui);
        }
        for (phase, fields) in phases.iter().zip(&mut self.cells) {
            phases::cells(*phase).iter().zip(fields).for_each(|(cell, field)| field.show(cell.value.to_string(), ui));
        }
    }

    fn build(&mut self, rows: usize, ctx: &mut BuildContext) -> Handle<UiNode> {
        let (headings, first) = (phases::cells(Phase::default()), 1 + EDITS.len());
        let mut parts: Vec<Handle<UiNode>> = Vec::new();
        for (column, heading) in headings.iter().enumerate() {
            let widget = spaced().on_column(first + column).with_tooltip(make_simple_tooltip(ctx, &heading.tip));
            let title = TextBuilder::new(widget).with_text(&heading.title).with_font_size(11.0.into());
            parts.push(title.with_wrap(WrapMode::Word).build(ctx).to_base());
        }
        (self.cells, self.buttons) = Default::default();
        let mut put = |widget: Handle<UiNode>, row: usize, column: usize, ctx: &mut BuildContext| {
            ctx[widget].set_row(row + 1).set_column(column);
            parts.push(widget);
        };
        for row in 0..rows {
            let number = (row + 1).to_string();
            let light =
                (Request::Light(row as u32 + 1), number.as_str(), "Shows this phase's light, and plays from it.");
            let edits = EDITS.map(|(edit, words, tip)| (Request::Phase(row, edit), words, tip));
            if self.is_of_the_year {
                put(text("The Year's one round", ctx).to_base(), row, 0, ctx);
            } else {
                for (column, (request, words, tip)) in [light].into_iter().chain(edits).enumerate() {
                    put(self.buttons.add(request, words, tip, ctx), row, column, ctx);
                }
            }
            let cells: Vec<Field> = headings.iter().map(|_| Field::new("", ctx)).collect();
            cells.iter().enumerate().for_each(|(column, cell)| put(cell.widget(), row, first + column, ctx));
            self.cells.push(cells);
        }
        let widths = if self.is_of_the_year { [150.0, 1.0, 1.0, 1.0, 1.0] } else { [30.0, 44.0, 30.0, 46.0, 52.0] };
        GridBuilder::new(WidgetBuilder::new().with_children(parts))
            .add_row(Row::strict(46.0))
            .add_rows(vec![Row::auto(); rows])
            .add_columns(widths.map(Column::strict).to_vec())
            .add_columns(vec![Column::strict(CELL_WIDTH); headings.len()])
            .build(ctx)
            .to_base()
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        for (row, cells) in self.cells.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                if let Some(value) = cell.typed(message, ui).as_deref().and_then(field::number) {
                    return Some(Request::Phase(row, Edit::Set { column, value }));
                }
            }
        }
        self.buttons.clicked(message)
    }
}

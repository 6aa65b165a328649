//! Short ways to build the few kinds of widget that the panel has.

use fyrox::core::math::Rect;
use fyrox::core::{color::Color, pool::Handle};
use fyrox::gui::UserInterface;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::check_box::{CheckBox, CheckBoxBuilder};
use fyrox::gui::grid::{Column, GridBuilder, GridMessage, Row};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownBuilder};
use fyrox::gui::scroll_viewer::{ScrollViewer, ScrollViewerBuilder, ScrollViewerMessage};
use fyrox::gui::text::{Text, TextBuilder};
use fyrox::gui::text_box::{EmptyTextPlaceholder, TextBox, TextBoxBuilder, TextCommitMode};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{BuildContext, Thickness, UiNode, VerticalAlignment};
use fyrox::gui::{border::BorderBuilder, brush::Brush, decorator::DecoratorBuilder, formatted_text::WrapMode};
use fyrox::gui::{image::ImageBuilder, message::UiMessage};
use fyrox::gui::{utils::make_simple_tooltip, widget::WidgetBuilder};
use std::ops::RangeInclusive;
use vineguard_game::sprites::{Sheet, atlas, batches};

pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(2.0))
}

pub fn text(words: &str, ctx: &mut BuildContext) -> Handle<Text> {
    let builder = TextBuilder::new(spaced()).with_vertical_text_alignment(VerticalAlignment::Center);
    builder.with_text(words).with_wrap(WrapMode::Word).build(ctx)
}

pub fn button(words: &str, tip: &str, ctx: &mut BuildContext) -> Handle<Button> {
    ButtonBuilder::new(spaced().with_height(24.0).with_tooltip(make_simple_tooltip(ctx, tip)))
        .with_text(words)
        .build(ctx)
}

pub fn check_box(words: &str, ticked: bool, ctx: &mut BuildContext) -> Handle<CheckBox> {
    let label = TextBuilder::new(spaced()).with_text(words).build(ctx);
    CheckBoxBuilder::new(spaced()).with_content(label).checked(Some(ticked)).build(ctx)
}

/// It tells of every letter as it is typed, and shows `hint` while it is empty.
pub fn text_box(hint: &str, ctx: &mut BuildContext) -> Handle<TextBox> {
    let text_box = TextBoxBuilder::new(spaced().with_height(24.0))
        .with_empty_text_placeholder(EmptyTextPlaceholder::Text(hint))
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .with_text_commit_mode(TextCommitMode::Immediate)
        .build(ctx);
    // Or a click on the hint's letters would give the keys to the hint.
    for hint in ctx[text_box].children().to_vec() {
        *ctx[hint].hit_test_visibility = false;
    }
    text_box
}

/// A whole number that starts at the low end of its range.
pub fn number(range: RangeInclusive<u32>, ctx: &mut BuildContext) -> Handle<NumericUpDown<u32>> {
    let builder = NumericUpDownBuilder::new(spaced()).with_min_value(*range.start()).with_max_value(*range.end());
    builder.with_value(*range.start()).with_step(1).with_precision(0).build(ctx)
}

/// A line of a list, which lights up under the pointer.
pub fn list_item(words: &str, colour: Color, ctx: &mut BuildContext) -> Handle<UiNode> {
    let coloured = spaced().with_foreground(Brush::Solid(colour).into());
    let label = TextBuilder::new(coloured).with_text(words).with_wrap(WrapMode::Word).build(ctx);
    DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new().with_child(label))).build(ctx).to_base()
}

/// Widgets side by side, all as wide as each other.
pub fn row(widgets: &[Handle<UiNode>], ctx: &mut BuildContext) -> Handle<UiNode> {
    for (column, widget) in widgets.iter().enumerate() {
        ctx[*widget].set_column(column);
    }
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(widgets.iter().copied()));
    grid.add_row(Row::auto()).add_columns(vec![Column::stretch(); widgets.len()]).build(ctx).to_base()
}

/// Widgets side by side. Those with a width of 0 share what is left.
pub fn line(widgets: &[(Handle<UiNode>, f32)], ctx: &mut BuildContext) -> Handle<UiNode> {
    let line = row(&widgets.iter().map(|(widget, _)| *widget).collect::<Vec<_>>(), ctx);
    let columns =
        widgets.iter().map(|(_, width)| if *width > 0.0 { Column::strict(*width) } else { Column::stretch() });
    ctx.inner().send(line, GridMessage::Columns(columns.collect()));
    line
}

/// Widgets from top to bottom, each as tall as it likes.
pub fn stack(widgets: &[Handle<UiNode>], ctx: &mut BuildContext) -> Handle<UiNode> {
    column(widgets, widgets.len(), ctx)
}

/// Buttons, and what a click on each asks for.
pub struct Buttons<T>(Vec<(Handle<Button>, T)>);

impl<T> Default for Buttons<T> {
    fn default() -> Self {
        Buttons(Vec::new())
    }
}

impl<T: Clone> Buttons<T> {
    pub fn add(&mut self, request: T, words: &str, tip: &str, ctx: &mut BuildContext) -> Handle<UiNode> {
        self.0.push((button(words, tip, ctx), request));
        self.0[self.0.len() - 1].0.to_base()
    }

    pub fn clicked(&self, message: &UiMessage) -> Option<T> {
        let ButtonMessage::Click = message.data()? else { return None };
        self.0.iter().find(|(button, _)| message.is_from(*button)).map(|(_, request)| request.clone())
    }
}

/// A sprite, no larger than `size` each way.
pub fn thumbnail(name: &str, size: f32, ctx: &mut BuildContext) -> Option<Handle<UiNode>> {
    let sprite = atlas::sprite(name, 2)?;
    let sheet = Sheet::at_row(sprite.at[1]);
    let texture = batches::texture(sheet)?;
    let whole = texture.data_ref().kind().rectangle_size()?.cast::<f32>();
    let ([x, y], [width, height]) = ([sprite.at[0], sprite.at[1] - sheet.top()], sprite.size);
    let zoom = (size / width.max(height)).min(2.0);
    let zoom = if zoom >= 1.0 { zoom.floor() } else { zoom };
    let image = ImageBuilder::new(WidgetBuilder::new().with_width(width * zoom).with_height(height * zoom))
        .with_texture(texture)
        .with_uv_rect(Rect::new(x / whole.x, y / whole.y, width / whole.x, height / whole.y))
        .with_keep_aspect_ratio(false)
        .with_sync_with_texture_size(false);
    Some(image.build(ctx).to_base())
}

/// Widgets from top to bottom. The one at index `filler` takes the room that is left.
pub fn column(widgets: &[Handle<UiNode>], filler: usize, ctx: &mut BuildContext) -> Handle<UiNode> {
    for (row, widget) in widgets.iter().enumerate() {
        ctx[*widget].set_row(row);
    }
    let rows = (0..widgets.len()).map(|row| if row == filler { Row::stretch() } else { Row::auto() }).collect();
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(widgets.iter().copied()));
    grid.add_rows(rows).add_column(Column::stretch()).build(ctx).to_base()
}

/// A window that scrolls, and opens below the level so that both can be seen.
#[derive(Default)]
pub struct Floating {
    window: Handle<Window>,
    scroller: Handle<ScrollViewer>,
}

impl Floating {
    pub fn new(title: &str, size: (f32, f32), heading: Option<Handle<UiNode>>, ctx: &mut BuildContext) -> Floating {
        let scroller = ScrollViewerBuilder::new(spaced()).build(ctx);
        let parts: Vec<Handle<UiNode>> = heading.into_iter().chain([scroller.to_base()]).collect();
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(size.0).with_height(size.1))
            .with_title(WindowTitle::text(title))
            .with_content(column(&parts, parts.len() - 1, ctx))
            .can_minimize(false)
            .can_maximize(false)
            .open(false)
            .build(ctx);
        Floating { window, scroller }
    }

    pub fn open(&self, ui: &UserInterface) {
        let top = (ui.screen_size().y - ui[self.window].height()).max(0.0);
        let alignment = WindowAlignment::Position([0.0, top].into());
        ui.send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
    }

    pub fn scroll_sideways(&self, ctx: &mut BuildContext) {
        let panel = ctx[self.scroller].scroll_panel;
        ctx[panel].horizontal_scroll_allowed = true;
    }

    pub fn close(&self, ui: &UserInterface) {
        ui.send(self.window, WindowMessage::Close);
    }

    pub fn is_open(&self, ui: &UserInterface) -> bool {
        ui[self.window].visibility()
    }

    pub fn fill(&self, content: Handle<UiNode>, ui: &UserInterface) {
        ui.send(self.scroller, ScrollViewerMessage::Content(content));
    }
}

//! The window where a sprite is picked by its picture.

use crate::desk::{Desk, Nodes, Steps};
use crate::looks::set_sprite;
use crate::widgets::{Floating, spaced, text_box, thumbnail};

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::{BuildContext, Orientation, UserInterface, message::UiMessage};
use fyrox::gui::{text::TextMessage, text_box::TextBox, utils::make_simple_tooltip};
use fyrox::gui::{widget::WidgetBuilder, wrap_panel::WrapPanelBuilder};

use fyrox::scene::{base::BaseBuilder, node::Node};
use std::collections::BTreeSet;
use vineguard_game::assets::Assets;
use vineguard_game::level::outline::Region;
use vineguard_game::sprites::{Layer, Picture, atlas};
use vineguard_game::toolbox::geometry::SCREEN;

const THUMBNAIL: f32 = 48.0;
const PER_ROW: f32 = 10.0;
/// A search shows no more than this many.
const MAX_FOUND: usize = 150;

#[derive(Default)]
pub struct SpritePicker {
    pub window: Floating,
    search: Handle<TextBox>,
    wanted: String,
    buttons: Vec<(Handle<Button>, String)>,
}

impl SpritePicker {
    pub fn new(ctx: &mut BuildContext) -> SpritePicker {
        let search = text_box("Search every sprite", ctx);
        let window = Floating::new("Sprites", (610.0, 290.0), Some(search.to_base()), ctx);
        SpritePicker { window, search, ..SpritePicker::default() }
    }

    pub fn show(&mut self, ui: &mut UserInterface) {
        let ctx = &mut ui.build_ctx();
        let button = |name: String| {
            let image = thumbnail(&name, THUMBNAIL, ctx)?;
            let widget = spaced().with_width(THUMBNAIL + 6.0).with_height(THUMBNAIL + 6.0);
            let widget = widget.with_tooltip(make_simple_tooltip(ctx, &name));
            Some((ButtonBuilder::new(widget).with_content(image).build(ctx), name))
        };
        self.buttons = offered(&self.wanted, &crate::levels::assets()).into_iter().filter_map(button).collect();
        let buttons = self.buttons.iter().map(|(button, _)| button.to_base());
        let widget = WidgetBuilder::new().with_width(PER_ROW * (THUMBNAIL + 10.0) + 1.0).with_children(buttons);
        let sheet = WrapPanelBuilder::new(widget).with_orientation(Orientation::Horizontal).build(ctx);
        self.window.fill(sheet.to_base(), ui);
    }

    /// The sprite that was clicked, if one was.
    pub fn handle(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<String> {
        if let Some(TextMessage::Text(typed)) = message.data_from(self.search) {
            self.wanted = typed.trim().to_lowercase().replace(' ', "_");
            self.show(ui);
        }
        let Some(ButtonMessage::Click) = message.data() else { return None };
        self.buttons.iter().find(|(button, _)| message.is_from(*button)).map(|(_, name)| name.clone())
    }
}

/// The sprites with `wanted` in their name. Until there is a search, those that the prefabs use.
pub fn offered(wanted: &str, assets: &Assets) -> BTreeSet<String> {
    if !wanted.is_empty() {
        let found: BTreeSet<&str> = atlas::names().filter(|name| name.contains(wanted)).collect();
        return found.into_iter().take(MAX_FOUND).map(str::to_owned).collect();
    }
    let in_folder = |folder| assets.names(folder, "rgs").into_iter().map(move |name| format!("{folder}/{name}.rgs"));
    ["data/prefabs", "data/prefabs/scenery"]
        .into_iter()
        .flat_map(in_folder)
        .flat_map(|prefab| sprites_of(&prefab, assets))
        .collect()
}

pub fn sprites_of(prefab: &str, assets: &Assets) -> Vec<String> {
    let (bytes, mut used) = (assets.read(prefab).unwrap_or_default(), Vec::new());
    if let Ok(file) = Region::parse(&String::from_utf8_lossy(&bytes)) {
        file.walk(&mut Vec::new(), &mut |_, region| {
            used.extend(region.field("Value").filter(|_| region.name == "Sprite").map(str::to_owned));
        });
    }
    used
}

/// Gives the sprite to the selected pictures. With none selected, a new one appears in the middle.
pub fn pick(desk: &mut Desk, sprite: &str) -> Steps {
    let graph = &mut desk.scene.graph;
    let pictures: Nodes =
        desk.selected.iter().copied().filter(|node| graph[*node].cast::<Picture>().is_some()).collect();
    if !pictures.is_empty() {
        return pictures.into_iter().map(|node| set_sprite(node, sprite)).collect();
    }
    let base = BaseBuilder::new().with_name(vineguard_game::toolbox::words::title(sprite));
    let node = graph.add_node(Node::new(Picture::new(base, sprite, Layer::Props)));
    graph.link_nodes(node, desk.root);
    vineguard_game::place::put(&mut graph[node], SCREEN.centre());
    desk.number(node);
    desk.added_and_selected(vec![node])
}

//! Leaves in Fyrox's menus and its Asset Browser only what works in Vineguard.

use fyrox::engine::SerializationContext;
use fyrox::graph::SceneGraph;
use fyrox::gui::menu::{MenuItemMessage, SortingPredicate};
use fyrox::gui::{UserInterface, message::UiMessage, widget::WidgetMessage, window::Window};
use fyroxed_base::menu::{create::CreateEntityMenu, ui::UiMenu};
use fyroxed_base::{Editor, asset::item::AssetItem, world::menu::SceneNodeContextMenu};
use vineguard_game::level_check::is_usable_kind;
use vineguard_game::sprites::Picture;

/// The kinds of node that the game can use.
fn usable_nodes() -> SerializationContext {
    let kinds = SerializationContext::new();
    kinds.node_constructors.add::<Picture>();
    kinds.node_constructors.map().retain(|kind, _| is_usable_kind(*kind));
    kinds
}

/// Fyrox builds its Create menus before it hears of our Picture, so they are built again.
pub fn tidy(editor: &mut Editor) {
    let (kinds, widgets) = (usable_nodes(), editor.engine.widget_constructors.clone());
    let ui = editor.engine.user_interfaces.first_mut();
    let create = &mut editor.menu.create_entity_menu;
    create.sub_menus = CreateEntityMenu::new(&kinds, &widgets, &mut ui.build_ctx());
    ui.send(create.menu, MenuItemMessage::Items(create.sub_menus.root_items.clone()));
    ui.send(create.menu, MenuItemMessage::Sort(SortingPredicate::sort_by_text()));
    editor.scene_node_context_menu.replace(SceneNodeContextMenu::new(&kinds, &widgets, &mut ui.build_ctx()));

    let widget_menus = ui.pair_iter().filter(|(_, widget)| widget.id == UiMenu::MENU).map(|(handle, _)| handle);
    for item in widget_menus.chain([editor.menu.file_menu.new_ui_scene.to_base()]) {
        ui.send(item, WidgetMessage::Visibility(false));
    }
}

/// A docked window that is maximised never goes back to its size, and then covers the others.
pub fn take_away_maximising(ui: &UserInterface) {
    let windows = ui.linear_iter().filter_map(|widget| widget.cast::<Window>());
    windows.for_each(|window| ui.send(window.maximize_button, WidgetMessage::Visibility(false)));
}

/// The Asset Browser's search would find each prefab again in every old edition, and a level cannot use those.
pub fn hide_old_editions(message: &UiMessage, ui: &UserInterface) {
    let Some(WidgetMessage::LinkWith(_)) = message.data() else { return };
    let item = ui.try_get_node(message.destination()).ok().and_then(|widget| widget.cast::<AssetItem>());
    if item.and_then(|item| item.relative_path().ok()).is_some_and(|path| path.starts_with("data/editions")) {
        ui.send(message.destination(), WidgetMessage::Visibility(false));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_window_offers_to_be_maximised() {
        let mut ui = UserInterface::new([100.0, 100.0].into());
        let window = fyrox::gui::window::WindowBuilder::new(Default::default()).build(&mut ui.build_ctx());
        let offers = |ui: &UserInterface| ui[ui[window].maximize_button].visibility();
        assert!(offers(&ui));
        take_away_maximising(&ui);
        while ui.poll_message().is_some() {}
        assert!(!offers(&ui));
    }

    #[test]
    fn the_create_menu_offers_a_picture_and_nothing_that_the_game_refuses() {
        let kinds = usable_nodes();
        let kinds = kinds.node_constructors.map();
        let offered: Vec<&str> = kinds.values().flat_map(|kind| &kind.variants).map(|one| one.name.as_str()).collect();
        assert!(
            ["Picture", "Tile Map", "Sound Source", "Animation Player"].iter().all(|name| offered.contains(name)),
            "{offered:?}"
        );
        assert!(!["Camera", "Cube", "Terrain"].iter().any(|name| offered.contains(name)), "{offered:?}");
    }
}

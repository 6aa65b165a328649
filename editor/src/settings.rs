//! How the editor is set up the first time. From then on it keeps the designer's own choices in `settings.ron`.

use crate::panel;
use fyrox::core::algebra::Vector2;
use fyrox::gui::Orientation::{self, Horizontal, Vertical};
use fyrox::gui::dock::config::{
    DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor, TileContentDescriptor, TileDescriptor,
};
use fyrox::renderer::QualitySettings;
use fyroxed_base::{Editor, Message, settings::Settings};
use vineguard_game::place::TILE;

/// The grid that things snap to, in game pixels.
pub const GRID_PX: f32 = 8.0;

pub fn first_time() -> Settings {
    let mut settings = Settings::default();
    let snap = &mut settings.move_mode_settings;
    snap.grid_snapping = true;
    (snap.x_snap_step, snap.y_snap_step, snap.z_snap_step) = (GRID_PX / TILE, GRID_PX / TILE, GRID_PX / TILE);
    // Our own pass draws the level and its grid, so Fyrox's 3D effects would only cost time.
    settings.graphics.quality = QualitySettings::low();
    settings.graphics.draw_grid = false;
    settings.debugging.show_bounds = false;
    // It still rests when it has nothing to do. Otherwise autosave and the bots would stop while the game has the keys.
    settings.general.suspend_unfocused_editor = false;
    settings.windows.window_size = Vector2::new(1280.0, 800.0);
    settings.windows.layout = Some(layout());
    // Fyrox logs every asset that it loads, which would bury what the game says.
    settings.log.log_info = false;
    fyrox::core::log::Log::set_log_info(false);
    crate::play::prepare(&mut settings, crate::play::Choice::default());
    settings
}

/// A layout that the last release saved has no place for the palette, which would then lie over the level.
pub fn make_room_for_the_palette(editor: &mut Editor) {
    if editor.settings.windows.layout.as_ref().is_some_and(|saved| !places_the_palette(saved)) {
        editor.settings.windows.layout = Some(layout());
        editor.message_sender.send(Message::LoadLayout);
    }
}

fn places_the_palette(layout: &DockingManagerLayoutDescriptor) -> bool {
    let name = crate::palette::NAME;
    layout.has_window(name) || layout.floating_windows.iter().any(|window| window.name.as_str() == name)
}

/// The level in the middle and the assets below it, with the inspector and our panel on the right.
fn layout() -> DockingManagerLayoutDescriptor {
    let window = |name: &str| TileDescriptor { content: TileContentDescriptor::Window(name.into()) };
    let names =
        [crate::palette::NAME, "AssetBrowser", "LogPanel", "CommandStackPanel", "AudioPanel"].map(Into::into).to_vec();
    let tabs =
        TileDescriptor { content: TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }) };
    let top = split(Horizontal, 0.2, window("WorldOutliner"), window("SceneViewer"));
    let left = split(Vertical, 0.64, top, tabs);
    let right = split(Vertical, 0.38, window("Inspector"), window(panel::NAME));
    let root_tile_descriptor = Some(split(Horizontal, 0.72, left, right));
    DockingManagerLayoutDescriptor { floating_windows: Vec::new(), root_tile_descriptor }
}

fn split(orientation: Orientation, splitter: f32, first: TileDescriptor, second: TileDescriptor) -> TileDescriptor {
    let children = [Box::new(first), Box::new(second)];
    TileDescriptor {
        content: TileContentDescriptor::SplitTiles(SplitTilesDescriptor { splitter, orientation, children }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::gui::dock::config::FloatingWindowDescriptor;

    #[test]
    fn a_layout_is_kept_if_the_palette_is_docked_or_was_left_floating() {
        assert!(places_the_palette(&layout()));
        let only_the_level = TileDescriptor { content: TileContentDescriptor::Window("SceneViewer".into()) };
        let mut saved = DockingManagerLayoutDescriptor { root_tile_descriptor: Some(only_the_level), ..layout() };
        assert!(!places_the_palette(&saved));
        saved
            .floating_windows
            .push(FloatingWindowDescriptor { name: crate::palette::NAME.into(), ..Default::default() });
        assert!(places_the_palette(&saved));
    }
}

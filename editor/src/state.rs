//! `--print-state`: a line of JSON whenever what the editor shows changes, so that a script can drive it.

use fyrox::core::{algebra::Vector2, math::Rect, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{UiNode, UserInterface, text::Text};
use fyroxed_base::{Editor, scene::GameScene};
use serde_json::{Value, json};
use std::io::Write;
use vineguard_game::place;
use vineguard_game::toolbox::geometry::{SCREEN, point};

#[derive(Default)]
pub struct StatePrinter {
    last: Value,
}

impl StatePrinter {
    /// `busy` is whether a check, an autosave or some other job is unfinished.
    pub fn print(&mut self, editor: &Editor, busy: bool) {
        let (ui, entry) = (editor.engine.user_interfaces.first(), editor.scenes.current_scene_entry_ref());
        let mut words = Vec::new();
        ui.node(ui.root()).children().iter().for_each(|child| gather(ui, *child, &[], &mut words));
        let state = json!({
            "level": entry.path,
            "unsaved": entry.has_unsaved_changes,
            "busy": busy,
            "pointer": pair(ui.cursor_position()),
            "screen": screen(editor),
            "words": words,
        });
        if state != self.last {
            // Nobody may be reading any more.
            writeln!(std::io::stdout(), "{state}").ok();
            self.last = state;
        }
    }
}

/// The words that can be seen in a widget. What is outside one of the boxes `around` it has been scrolled away.
fn gather(ui: &UserInterface, handle: Handle<UiNode>, around: &[Rect<f32>], words: &mut Vec<Value>) {
    let widget = ui.node(handle);
    if !widget.visibility() {
        return;
    }
    let (bounds, text) = (widget.screen_bounds(), widget.cast::<Text>().map(Text::text).unwrap_or_default());
    // A widget has no height, and no place, until the frame after it is made.
    if !text.is_empty() && bounds.h() > 0.0 && around.iter().all(|outer| outer.contains(bounds.center())) {
        words.push(json!({"text": text, "at": pair(bounds.center())}));
    }
    let around = [around, &[bounds]].concat();
    widget.children().iter().for_each(|child| gather(ui, *child, &around, words));
}

fn pair(at: Vector2<f32>) -> [i32; 2] {
    [at.x.round() as i32, at.y.round() as i32]
}

/// Where the top left and bottom right corners of the game's screen are in the window.
fn screen(editor: &Editor) -> Option<[[i32; 2]; 2]> {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    let view = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
    let camera = &editor.engine.scenes[open.scene].graph[open.camera_controller.camera];
    let corner = |x, y| {
        let seen = camera.view_projection_matrix().transform_point(&place::to_world(point(x, y)).into());
        pair(view.position + Vector2::new(view.size.x * (1.0 + seen.x), view.size.y * (1.0 - seen.y)) / 2.0)
    };
    Some([corner(SCREEN.left, SCREEN.top), corner(SCREEN.right, SCREEN.bottom)])
}

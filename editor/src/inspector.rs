//! Fits Fyrox's inspector to Vineguard: hides the rows that mean nothing here, and makes room for long names.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::expander::{Expander, ExpanderMessage};
use fyrox::gui::grid::{Column, Grid, GridMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::{UiNode, UserInterface, inspector::Inspector, widget::WidgetMessage};

/// Wide enough for the names in a phase, which is nested deepest.
const NAME_WIDTH: f32 = 230.0;

/// The Director's long groups, which would push the rest of it out of sight.
const FOLDED: [&str; 7] = ["Phase", "Endless", "Round", "Signs", "Marks", "Gentle", "Wild"];
const SEEN_TO: &str = "Folded";

/// These would push a node's script out of sight.
const UNUSED: [&str; 16] = [
    "pre_rotation",
    "post_rotation",
    "rotation_offset",
    "rotation_pivot",
    "scaling_offset",
    "scaling_pivot",
    "render_mask",
    "lod_group",
    "properties",
    "frustum_culling",
    "cast_shadows",
    "instance_id",
    "resource",
    "is_resource_instance_root",
    "global_visibility",
    "global_transform",
];

/// Their values need the room more than their names do.
const WORDY: [&str; 8] = ["name", "tag", "title", "author", "description", "line", "verse", "sprite"];

/// The Director is nowhere in particular, and without these its title and music are in sight.
const UNUSED_BY_DIRECTOR: [&str; 5] = ["local_transform", "visibility", "enabled", "lifetime", "tag"];

fn window(ui: &UserInterface) -> Handle<UiNode> {
    ui.find_handle(ui.root(), &mut |widget| widget.name() == "Inspector")
}

/// Makes the inspector build its rows afresh. It keeps them from one picture to the next, and would go on showing
/// the last one's script name.
pub fn forget(ui: &mut UserInterface) {
    let inspector = ui.find_handle(window(ui), &mut |widget| widget.cast::<Inspector>().is_some());
    if let Some(inspector) = ui.try_get_node_mut(inspector).ok().and_then(|widget| widget.cast_mut::<Inspector>()) {
        inspector.context = Default::default();
    }
}

/// Calls a list's `Phases[0]` `Phase 1`, and folds up a long group. Each group is seen to once, so it can be unfolded.
fn tidy_group(group: &Expander, ui: &UserInterface) {
    let mut parts = ui.traverse_iter(*group.expander);
    let Some((label, words)) = parts.find_map(|(handle, part)| Some((handle, part.cast::<Text>()?.text()))) else {
        return;
    };
    let numbered = numbered(&words);
    let list = numbered.as_ref().and_then(|item| item.rsplit_once(' ')).map(|(list, _)| list);
    if group.name() != SEEN_TO && FOLDED.contains(&list.unwrap_or(words.trim())) {
        ui.send(group.handle(), WidgetMessage::Name(SEEN_TO.to_owned()));
        ui.send(group.handle(), ExpanderMessage::Expand(false));
    }
    numbered.into_iter().for_each(|numbered| ui.send(label, TextMessage::Text(numbered)));
    let heading = ui.node(group.expander.to_base()).parent();
    if ui.node(heading).children().len() == 1 {
        ui.send(heading, GridMessage::Columns(vec![Column::stretch()]));
    }
}

fn numbered(item: &str) -> Option<String> {
    let (list, index) = item.strip_suffix(']')?.rsplit_once('[')?;
    Some(format!("{} {}", list.strip_suffix('s').unwrap_or(list), index.parse::<u32>().ok()? + 1))
}

pub fn tidy(ui: &UserInterface, shows_director: bool) {
    let Some(window) = Some(window(ui)).filter(|window| window.is_some()) else { return };
    let expanders = ui.traverse_iter(window).filter_map(|(_, widget)| widget.cast::<Expander>());
    expanders.for_each(|expander| tidy_group(expander, ui));
    // Each group of rows is an inspector of its own.
    let groups = ui.traverse_iter(window).filter_map(|(_, widget)| widget.cast::<Inspector>());
    for row in groups.flat_map(|group| &group.context.entries) {
        let (name, widget) = (row.property_name.as_str(), row.property_container);
        let is_one_line = ui.try_get_node(widget).is_ok_and(|widget| widget.cast::<Grid>().is_some());
        let needs_its_room = name.starts_with("local_") || WORDY.contains(&name);
        if UNUSED.contains(&name) || shows_director && UNUSED_BY_DIRECTOR.contains(&name) {
            ui.send(widget, WidgetMessage::Visibility(false));
        } else if is_one_line && !needs_its_room {
            ui.send(widget, GridMessage::Columns(vec![Column::strict(NAME_WIDTH), Column::stretch()]));
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_items_of_a_list_are_numbered_from_one() {
        let names = ["Phases[0]", "Timetable[11]", "Phases", "Phase 1"].map(super::numbered);
        assert_eq!(names, [Some("Phase 1".into()), Some("Timetable 12".into()), None, None]);
    }
}

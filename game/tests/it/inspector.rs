//! Every field that a designer sees has an editor, a description and, if it is a number, limits.

use crate::levels_draft::game;
use fyrox::core::reflect::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::resource::model::ModelResource;
use fyrox::{core::pool::Handle, scene::node::Node};
use std::any::{Any, TypeId};
use vineguard_game::Game;
use vineguard_game::level_check::values::{each_setting, number};
use vineguard_game::sprites::Picture;

fn faults(object: &dyn Reflect) -> Vec<String> {
    let editors = PropertyEditorDefinitionContainer::with_default_editors();
    Game::teach_the_inspector(&editors);
    // The editor itself adds the pickers for prefabs and for nodes.
    let pickers = [
        TypeId::of::<Option<ModelResource>>(),
        TypeId::of::<InheritableVariable<Option<ModelResource>>>(),
        TypeId::of::<Handle<Node>>(),
    ];
    let has_editor = |kind: TypeId| editors.definitions().contains_key(&kind) || pickers.contains(&kind);
    let mut faults = Vec::new();
    each_setting(object, "", &mut |label, field| {
        // A field needs an editor for its wrapper, one for the value inside, and one for a list's rows.
        let mut kinds = vec![Any::type_id(field.value.field_value_as_any_ref())];
        let value = field.value.field_value_as_reflect();
        value.as_any(&mut |inner| kinds.push(Any::type_id(inner)));
        value.as_array(&mut |rows| {
            let first = rows.and_then(|rows| rows.reflect_index(0));
            first.iter().for_each(|row| row.as_any(&mut |row| kinds.push(Any::type_id(row))));
        });
        let (low, high) = (field.min_value.unwrap_or(f64::NAN) as f32, field.max_value.unwrap_or(f64::NAN) as f32);
        for (fine, lack) in [
            (kinds.into_iter().all(has_editor), "an editor"),
            (!field.doc.trim().is_empty(), "a description"),
            (number(field).is_none_or(|default| (low..=high).contains(&default)), "limits round its default"),
        ] {
            faults.extend((!fine).then(|| format!("{label} lacks {lack}")));
        }
    });
    faults
}

#[test]
fn every_field_of_every_script_and_of_a_picture_is_ready_for_the_inspector() {
    let game = game();
    let mut scripts = game.engine.serialization_context.script_constructors.map();
    assert!(scripts.len() >= 10);
    for entry in scripts.values_mut() {
        (entry.constructor)().as_reflect(&mut |script| assert_eq!(faults(script), [""; 0], "{}", entry.name));
    }
    assert_eq!(faults(&Picture::default()), [""; 0]);
}

#[test]
fn a_field_with_no_editor_description_or_limits_is_caught() {
    #[derive(Clone, Debug, Default, PartialEq, Reflect)]
    struct Unregistered;

    #[derive(Clone, Debug, Default, Reflect)]
    struct Careless {
        /// Has no editor.
        odd: InheritableVariable<Unregistered>,
        speed: InheritableVariable<f32>,
    }
    let expected = ["Odd lacks an editor", "Speed lacks a description", "Speed lacks limits round its default"];
    assert_eq!(faults(&Careless::default()), expected);
}

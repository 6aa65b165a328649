//! The Director's phases as rows of numbers, and the edits that the table makes to them.

use crate::desk::{Desk, Steps, change, change_year};
use fyrox::core::reflect::Reflect;
use vineguard_game::scripts::{Director, Phase, Year};

const MAX_PHASES: usize = 99;

pub struct Cell {
    pub title: String,
    pub tip: String,
    pub value: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Set { column: usize, value: f32 },
    Duplicate,
    Earlier,
    Later,
    Delete,
}

/// A level that is made for the Year plays only the Year's round, so that is its one row.
pub fn of(desk: &Desk) -> Vec<Phase> {
    desk.director()
        .map_or(Vec::new(), |(_, it)| if *it.made_for_the_year { vec![it.year.round] } else { it.phases.to_vec() })
}

/// Every number in a phase. They are found by reflection, so a new field gets a column by itself.
pub fn cells(mut phase: Phase) -> Vec<Cell> {
    let mut cells = Vec::new();
    each_number(&mut phase, &mut |cell| {
        cells.push(cell);
        None
    });
    cells
}

/// Shows `look` each number in turn. One that it answers takes the answer, kept inside its range.
fn each_number(group: &mut dyn Reflect, look: &mut dyn FnMut(Cell) -> Option<f32>) {
    group.fields_mut(&mut |fields| {
        for field in fields {
            let about = field.metadata;
            let (least, most) = (about.min_value.unwrap_or(0.0) as f32, about.max_value.unwrap_or(1e6) as f32);
            let mut ask = |value: f32| {
                let cell = Cell { title: about.display_name.to_owned(), tip: about.doc.trim().to_owned(), value };
                look(cell).map_or(value, |answer| answer.clamp(least, most))
            };
            if let Some(whole) = field.value.field_value_as_any_mut().downcast_mut::<u32>() {
                *whole = ask(*whole as f32).round() as u32;
            } else if let Some(number) = field.value.field_value_as_any_mut().downcast_mut::<f32>() {
                *number = ask(*number);
            } else {
                each_number(field.value.field_value_as_reflect_mut(), look);
            }
        }
    });
}

fn apply(phases: &mut Vec<Phase>, row: usize, edit: Edit) {
    let count = phases.len();
    match edit {
        _ if row >= count => {}
        Edit::Set { column, value } => {
            let mut columns = 0..;
            each_number(&mut phases[row], &mut |_| {
                (columns.next() == Some(column) && value.is_finite()).then_some(value)
            });
        }
        Edit::Duplicate if count < MAX_PHASES => phases.insert(row, phases[row]),
        Edit::Earlier if row > 0 => phases.swap(row, row - 1),
        Edit::Later if row + 1 < count => phases.swap(row, row + 1),
        Edit::Delete if count > 1 => _ = phases.remove(row),
        _ => {}
    }
}

/// There is no step for an edit that would change nothing.
pub fn edit(desk: &Desk, row: usize, edit: Edit) -> Steps {
    let mut edited = of(desk);
    apply(&mut edited, row, edit);
    let Some((node, director)) = desk.director().filter(|_| edited != of(desk)) else { return Steps::new() };
    if !*director.made_for_the_year {
        return vec![change(
            node,
            |node| Some(&mut node.try_get_script_mut::<Director>()?.phases),
            move |phases| apply(phases, row, edit),
        )];
    }
    let redo = move |year: &mut Year| {
        let mut only = vec![year.round];
        apply(&mut only, row, edit);
        year.round = only[0];
    };
    Vec::from_iter(matches!(edit, Edit::Set { .. }).then(|| change_year(node, redo)))
}

//! The contents of `settings.json`.
//!
//! We keep the file's own JSON and edit only the parts that the player changed. That way unknown
//! fields survive, and so do the changes of another open copy of the game.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};

use super::format::{Document, Fields, briefly};
use super::settings::{RANGES, Settings};
use crate::toolbox::words::Words;

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub(crate) struct SettingsSheet {
    json: Value,
    /// The same thing, in the form that the game uses.
    #[serde(skip)]
    pub settings: Settings,
}

#[derive(Debug)]
pub(crate) struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

impl SettingsSheet {
    fn from_json(mut json: Value) -> Result<Self, Words> {
        for (field, lowest, highest) in RANGES {
            if let Some(value) = json.get_mut(field) {
                clamp(value, lowest.into(), highest.into());
            }
        }
        let settings = serde_json::from_value(json.clone()).map_err(briefly)?;
        Ok(Self { json, settings })
    }
}

impl Default for SettingsSheet {
    fn default() -> Self {
        let settings = Settings::default();
        let json = json!(settings);
        Self { json, settings }
    }
}

impl Document for SettingsSheet {
    const NAME: &str = "settings";
    type Change = SettingsChange;

    fn from_fields(fields: Fields) -> Result<Self, Words> {
        let mut all = Self::default().json;
        for (name, value) in fields {
            all[name] = value;
        }
        Self::from_json(all)
    }

    fn apply(&mut self, SettingsChange { before, after }: &SettingsChange) {
        let saved = &self.settings;
        let mut json = self.json.clone();
        copy_differences(&json!(before), &json!(after), &mut json);

        // Each seat and each key is a setting of its own.
        let hops = merge(&before.hold_to_hop, &after.hold_to_hop, &saved.hold_to_hop);
        json["hold_to_hop"] = json!(hops);
        json["little_ones"] = json!(merge(&before.little_ones, &after.little_ones, &saved.little_ones));
        json["hats"] = json!(merge(&before.hats, &after.hats, &saved.hats));
        json["keys"] = json!(merge_keys(&before.keys, &after.keys, &saved.keys));

        let mut phases = saved.phases_reached.clone();
        for (level, &phase) in &after.phases_reached {
            let best = phases.entry(level.clone()).or_default();
            *best = phase.max(*best);
        }
        json["phases_reached"] = json!(phases);

        // Every part came from valid settings, so the whole is valid too.
        if let Ok(sheet) = Self::from_json(json) {
            *self = sheet;
        }
    }
}

/// Makes a number, or each number in a list or a map, whole and within range.
fn clamp(value: &mut Value, lowest: f64, highest: f64) {
    if let Some(number) = value.as_f64() {
        *value = json!(number.round().clamp(lowest, highest) as u32);
    } else if let Some(list) = value.as_array_mut() {
        list.iter_mut().for_each(|inner| clamp(inner, lowest, highest));
    } else if let Some(map) = value.as_object_mut() {
        for inner in map.values_mut() {
            clamp(inner, lowest, highest);
        }
    }
}

/// Wherever `after` differs from `before`, makes `saved` match `after`.
fn copy_differences(before: &Value, after: &Value, saved: &mut Value) {
    match (before, after, saved) {
        _ if before == after => {}
        (Value::Object(before), Value::Object(after), Value::Object(saved)) => {
            saved.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
            for (name, new) in after {
                let old = before.get(name).unwrap_or(&Value::Null);
                if old != new {
                    copy_differences(old, new, saved.entry(name).or_insert(Value::Null));
                }
            }
        }
        (_, _, saved) => *saved = after.clone(),
    }
}

/// Our value in each place that we changed, and the saved one everywhere else.
fn merge<T: Clone + PartialEq>(before: &[T; 4], after: &[T; 4], saved: &[T; 4]) -> [T; 4] {
    std::array::from_fn(|i| {
        let winner = if before[i] == after[i] { saved } else { after };
        winner[i].clone()
    })
}

type Keys = [[String; 4]; 4];

fn merge_keys(before: &Keys, after: &Keys, saved: &Keys) -> Keys {
    let merged: Keys = std::array::from_fn(|set| merge(&before[set], &after[set], &saved[set]));
    let different_keys: BTreeSet<&String> = merged.iter().flatten().collect();
    // If two copies gave one key to different players, the later layout wins whole.
    if before != after && different_keys.len() < merged.as_flattened().len() {
        return after.clone();
    }
    merged
}

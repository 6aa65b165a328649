//! Property tests: every reader is fed files that were cut short or scribbled on.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

/// The fixture in any encoding, with a few bytes changed, and perhaps its end cut off.
fn scribbled(fixture: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let scribbles = prop::collection::vec(any::<(Index, u8)>(), 0..4);
    let parts = (select(every_encoding(fixture)), scribbles, any::<Option<Index>>());
    parts.prop_map(|(mut bytes, scribbles, cut)| {
        for (place, byte) in scribbles {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
        bytes
    })
}

/// The fixture with one value swapped for an odd one. It is still JSON, so it gets further.
fn with_an_odd_value(fixture: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let odd = json!([null, -1, 0.5, 1e300, u64::MAX, "", true, [], {}, {"a": {"b": 1}}]);
    let original: Value = serde_json::from_str(fixture).unwrap();
    let route = prop::collection::vec(any::<Index>(), 1..5);
    (route, select(odd.as_array().unwrap().clone())).prop_map(move |(route, odd)| {
        let mut json = original.clone();
        swap(&mut json, &route, odd);
        json.to_string().into_bytes()
    })
}

fn swap(value: &mut Value, route: &[Index], odd: Value) {
    match (value, route) {
        (Value::Array(list), [turn, rest @ ..]) => swap(turn.get_mut(list), rest, odd),
        (Value::Object(map), [turn, rest @ ..]) => {
            let place = turn.index(map.len());
            swap(map.values_mut().nth(place).unwrap(), rest, odd);
        }
        (value, _) => *value = odd,
    }
}

fn mangled(fixture: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    prop_oneof![scribbled(fixture), with_an_odd_value(fixture), any::<Vec<u8>>()]
}

fn still_holds(shelf: &MemoryShelf, bytes: &[u8]) -> bool {
    shelf.names().iter().any(|name| bytes_of(shelf, name) == bytes)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(215),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mangled_text_is_decoded_or_refused(bytes in mangled(SCORES_V1)) {
        if let Ok(text) = decode_text(&bytes) {
            prop_assert!(!text.contains(['\r', '\0']));
        }
    }

    #[test]
    fn mangled_scores_are_read_or_kept_for_mending(
        bytes in mangled(SCORES_V1),
        name in select(vec!["scores.json", "scores.last-good.json"]),
    ) {
        let shelf = shelf_with(name, &bytes);
        let mut store = open(&shelf);
        store.add_score(score("new"));
        prop_assert!(ids(&store).contains(&"new"));
        if format::decode::<score_book::ScoreBook>(&bytes).is_ok() {
            prop_assert_eq!(open(&shelf).backup().unwrap(), store.backup().unwrap());
        } else {
            prop_assert!(still_holds(&shelf, &bytes) && !store.take_notices().is_empty());
        }
    }

    #[test]
    fn mangled_settings_are_read_or_kept_for_mending(bytes in mangled(SETTINGS_V1)) {
        let shelf = shelf_with("settings.json", &bytes);
        let mut store = open(&shelf);
        store.change_settings(|s| s.team = "New".into());
        let s = store.settings().clone();
        prop_assert!(s.team == "New" && s.music_volume <= 10 && s.start_phase >= 1);
        prop_assert!((50..=100).contains(&s.speed_percent));
        if store.take_notices().is_empty() {
            prop_assert_eq!(open(&shelf).settings().clone(), s);
        } else {
            prop_assert!(still_holds(&shelf, &bytes));
        }
    }

    #[test]
    fn a_mangled_backup_never_harms_the_scores_we_have(bytes in mangled(SCORES_V1)) {
        let shelf = MemoryShelf::default();
        let mut store = open(&shelf);
        store.add_score(score("mine"));
        let added = store.import(&bytes).unwrap_or(0);
        prop_assert_eq!(store.import(&bytes).unwrap_or(0), 0);
        let reopened = open(&shelf);
        prop_assert_eq!(reopened.scores().len(), 1 + added);
        prop_assert_eq!(&reopened.scores()[0], &score("mine"));
    }

    #[test]
    fn tidying_a_name_twice_changes_nothing(typed in any::<Vec<char>>()) {
        let name = tidy_team_name(&String::from_iter(typed));
        prop_assert_eq!(tidy_team_name(&name), name);
    }
}

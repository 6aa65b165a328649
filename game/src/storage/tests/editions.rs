//! Scores under different rules.

use super::*;
use crate::run::Mode;

#[test]
fn editions_are_all_kept_and_are_ranked_apart() {
    let shelf = MemoryShelf::default();
    for (id, edition, juice_ml) in [("old", 1, 9000), ("new", 2, 5), ("newer and better", 2, 7)] {
        open(&shelf).add_score(Score { edition, juice_ml, ..score(id) });
    }
    let store = open(&shelf);
    let ids = |table: Vec<&Score>| table.into_iter().map(|score| score.id.clone()).collect::<Vec<_>>();
    assert_eq!(ids(store.table(1, "vineyard", Mode::Harvest, 2, false)), ["old"]);
    assert_eq!(ids(store.table(2, "vineyard", Mode::Harvest, 2, false)), ["newer and better", "new"]);
}

#[test]
fn a_score_that_names_no_edition_is_from_the_first_and_keeps_the_id_that_it_had() {
    let mut store = open(&MemoryShelf::default());
    store.import(br#"{"scores": [{"team": "Us", "juice_ml": 5, "players": 1}]}"#).unwrap();
    assert_eq!((store.scores()[0].edition, ids(&store)), (1, vec!["20445a15bb728c6a-1"]));
    assert_eq!(store.import(br#"{"scores": [{"team": "Us", "juice_ml": 5, "players": 1, "edition": 2}]}"#), Ok(1));
}

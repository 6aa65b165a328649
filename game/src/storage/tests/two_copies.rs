//! Two open copies of the game, sharing one shelf.

use super::*;

fn two_copies() -> (MemoryShelf, Store, Store) {
    let shelf = MemoryShelf::default();
    open(&shelf).add_score(score("old"));
    (shelf.clone(), open(&shelf), open(&shelf))
}

#[test]
fn they_keep_each_others_scores_and_names() {
    let (_, mut one, mut two) = two_copies();
    one.add_score(score("a"));
    one.rename_score("old", "Us");
    two.add_score(score("b"));
    one.refresh();
    assert_eq!(ids(&one), ["old", "a", "b"]);
    assert_eq!(one.scores()[0].team, "Us");
}

#[test]
fn one_does_not_bring_back_what_the_other_erased() {
    let (shelf, mut one, mut two) = two_copies();
    two.add_score(score("unseen"));
    one.erase_scores();
    two.rename_score("old", "Us");
    two.add_score(score("new"));
    assert_eq!(ids(&open(&shelf)), ["new"]);
}

#[test]
fn an_erase_that_is_saved_late_spares_the_scores_made_since() {
    let (shelf, mut one, mut two) = two_copies();
    shelf.refuse_writes(true);
    one.erase_scores();
    shelf.refuse_writes(false);
    two.add_score(score("new"));
    assert!(one.retry_saving());
    assert_eq!(ids(&open(&shelf)), ["new"]);
}

#[test]
fn they_keep_each_others_settings_and_the_highest_phase() {
    let (shelf, mut one, mut two) = two_copies();
    let first = |s: &mut Settings| {
        s.music_volume = 1;
        s.hold_to_hop[0] = true;
        s.keys[0][0] = "KeyZ".into();
        s.pads.insert("Red".into(), PadSettings::default());
        s.phases_reached.insert("vineyard".into(), 5);
    };
    let second = |s: &mut Settings| {
        s.shake = false;
        s.hold_to_hop[3] = true;
        s.keys[0][1] = "KeyX".into();
        s.pads.insert("Blue".into(), PadSettings::default());
        s.phases_reached.insert("vineyard".into(), 2);
    };
    one.change_settings(first);
    two.change_settings(second);
    let mut both = Settings::default();
    second(&mut both);
    first(&mut both);
    assert_eq!(open(&shelf).settings(), &both);
}

#[test]
fn merging_never_gives_one_key_to_two_players() {
    let (shelf, mut one, mut two) = two_copies();
    one.change_settings(|s| s.keys[0][0] = "KeyZ".into());
    two.change_settings(|s| s.keys[1][0] = "KeyZ".into());
    let keys = open(&shelf).settings().keys.clone();
    assert_eq!([&keys[0][0], &keys[1][0]], ["ArrowLeft", "KeyZ"]);
}

pub(crate) fn save_from_four_threads(shelf: &(impl Shelf + Clone + Sync + 'static)) {
    std::thread::scope(|threads| {
        for seat in 0..4 {
            threads.spawn(move || {
                let mut store = open(shelf);
                (0..10).for_each(|_| store.add_score(score("")));
                store.change_settings(|s| s.hold_to_hop[seat] = true);
                assert!((0..10).any(|_| store.retry_saving()));
            });
        }
    });
    assert_eq!(open(shelf).scores().len(), 40);
    assert_eq!(open(shelf).settings().hold_to_hop, [true; 4]);
}

#[test]
fn threads_saving_at_once_lose_nothing() {
    save_from_four_threads(&MemoryShelf::default());
}

//! `--edition` and `vineguard freeze`. Every checksum here was printed by the release of its edition.

use crate::desk::{Desk, vineyard};

#[test]
fn old_editions_and_their_days_give_the_runs_that_they_were_released_with() {
    let desk = Desk::new();
    for (flags, ticks, checksum) in [
        ("--edition 1 --players 4 --seed 7 --rounds 2", 18747, 1232862720),
        ("--edition 1 --level mill_stream --skill novice,expert --phase 4 --rounds 1", 5410, 3097688443),
        ("--edition 1 --level steep_terraces --mode endless --players 3 --phase 5", 6732, 2322763403),
        ("--edition 1 --level night_garden --players 1 --rounds 1", 26057, 235832119),
        ("--date 2026-12-20 --players 2 --skill idle", 7524, 1707721599),
        ("--date 2027-01-02 --players 2 --skill idle", 13930, 1799599761),
        ("--edition 2 --players 2 --skill idle --seed 7", 8119, 4123870814_u32),
    ] {
        let run = &desk.json(&format!("simulate {flags}"))["runs"][0];
        assert_eq!((&run["ticks"], &run["checksum"]), (&ticks.into(), &checksum.into()), "{flags}");
    }
}

#[test]
fn an_edition_that_the_game_lacks_is_refused_in_one_line() {
    let desk = Desk::new();
    for command in ["simulate --edition 0", "simulate --edition 99", "--edition 99"] {
        desk.refuses(command, 1, &["no edition", "this game has 1 to"]);
    }
}

#[test]
fn freezing_copies_levels_and_prefabs_under_ids_of_their_own() {
    let desk = Desk::new();
    desk.refuses("freeze", 1, &["resources.registry", "checkout"]);
    let (fox, hill) = ("de49f722-1804-4420-bbf0-df62e7484010", "013abb4a-fb23-4a25-9650-79e9f355d380");
    desk.write("data/resources.registry", format!("{{\n    \"{fox}\": \"data/prefabs/fox.rgs\",\n}}"));
    for (file, id, text) in [("prefabs/fox", fox, format!("names {fox}")), ("levels/hill", hill, vineyard())] {
        desk.write(&format!("data/{file}.rgs"), text);
        desk.write(&format!("data/{file}.rgs.meta"), format!("(resource_id: \"{id}\")"));
    }
    for edition in [1, 2] {
        assert!(desk.text("freeze").contains(&format!("Edition {edition} is frozen")));
        let (folder, id) = (format!("data/editions/{edition}"), format!("{}{edition}", &fox[..35]));
        assert_eq!(desk.read(&format!("{folder}/levels/hill.rgs")), vineyard());
        assert_eq!(desk.read(&format!("{folder}/prefabs/fox.rgs")), format!("names {id}"));
        assert!(desk.read("data/resources.registry").contains(&format!("\"{id}\": \"{folder}/prefabs/fox.rgs\"")));
    }
}

//! `vineguard check`, on good, broken and missing levels.

use crate::desk::{Desk, vineyard};
use serde_json::json;

#[test]
fn a_sound_level_has_no_problems_by_name_or_by_path() {
    let desk = Desk::new();
    desk.write("côte.rgs", vineyard());
    assert_eq!(desk.text("check vineyard côte.rgs"), "vineyard: no problems\ncôte.rgs: no problems\n");
    assert_eq!(desk.json("check vineyard"), json!([{"level": "vineyard", "problems": []}]));
}

#[test]
fn every_level_is_reported_and_an_error_in_any_is_status_1() {
    let desk = Desk::new();
    desk.write("flat.rgs", vineyard().replace("StartsUp[Value<bool:true>", "StartsUp[Value<bool:false>"));
    let ran = desk.run("check flat.rgs gone.rgs vineyard --json");
    ran.complained(1, &["flat.rgs", "Right Piston"]);
    let message = "\"Right Piston\" starts level with its partner, so they are no see-saw. Tick Starts Up on exactly one of them.";
    let levels = ran.json();
    assert_eq!(levels[0]["problems"], json!([{"severity": "error", "node": "Right Piston", "message": message}]));
    assert_eq!((&levels[1]["level"], &levels[1]["problems"][0]["severity"]), (&json!("gone.rgs"), &json!("error")));
    assert_eq!(levels[2]["problems"], json!([]));
    desk.refuses("simulate --level flat.rgs", 1, &["flat.rgs", message]);
}

#[test]
fn a_warning_alone_is_status_0_and_no_level_is_status_2() {
    let desk = Desk::new();
    desk.write("old.rgs", vineyard().replacen("Richness[", "Wealth[", 1));
    assert!(desk.text("check old.rgs").starts_with("old.rgs: warning: \"Vine"));
    desk.refuses("check", 2, &["LEVEL"]);
}

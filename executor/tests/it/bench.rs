//! `vineguard bench`. How fast things are is not tested, only that the right things are measured.

use crate::desk::Desk;

#[test]
fn without_a_display_it_measures_ticks_and_says_why_it_has_no_frames() {
    let ran = Desk::new().run("bench --json");
    ran.complained(0, &["no display"]);
    let results = ran.json();
    let number = |pointer: &str| results.pointer(pointer).unwrap().as_f64().unwrap();
    assert!(["game", "idle_engine", "crowded"].iter().all(|kind| number(&format!("/tick_us/{kind}")) > 0.0));
    assert!(results["frame_ms"].is_null());
    assert_eq!(number("/crowds/crowded/vines"), 10.0 * number("/crowds/game/vines"));
    assert!(number("/crowds/crowded/mean_foxes") >= 8.0 * number("/crowds/game/mean_foxes"));
}

#[test]
fn on_a_desktop_it_measures_frames_three_ways_and_ends_well() {
    let desk = Desk::new();
    let desktop = crate::screen::Desktop::start(&desk);
    let output = desk.command("bench --json").env("DISPLAY", &desktop.display).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let results: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(
        ["game", "game_slowest", "stock_pipeline", "empty"]
            .iter()
            .all(|way| results["frame_ms"][way].as_f64() > Some(0.0))
    );
}

//! Stopping the game from outside its window.

use crate::desk::Desk;
use crate::screen::Screen;

#[test]
fn a_signal_in_mid_round_keeps_the_juice_and_the_recording() {
    for signal in ["INT", "TERM", "HUP"] {
        let desk = Desk::new();
        let screen = Screen::open(&desk, "--bots 3 --seed 1 --phase 6 --record run.json", "");
        screen.press_until("Left", |state| state["players"].as_array().unwrap().iter().any(|one| one["bot"] == false));
        screen.press_until("Return", |state| state["screen"] == "play");
        let seen = screen.until(|state| {
            screen.xdotool("key Up");
            state["juice_ml"].as_u64() > Some(0)
        });
        assert!(screen.signal(signal), "{signal}");
        let stored = desk.json("scores")["scores"][0]["juice_ml"].as_u64();
        assert!(stored >= seen["juice_ml"].as_u64(), "{signal}: {stored:?}");
        assert_eq!(desk.json("replay run.json --verify")["juice_ml"].as_u64(), stored, "{signal}");
    }
}

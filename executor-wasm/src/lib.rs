//! Vineguard in a browser: the same game as on the desktop, with the web page as its host.
//!
//! `web/page/main.js` downloads this program and calls [`start`].

#![cfg(target_arch = "wasm32")]

mod bridge;
mod data;
mod host;
mod levels;
mod query;
mod shelf;

use fyrox::core::{log::Log, wasm_bindgen_futures::spawn_local};
use vineguard_game::launch::Launch;
use vineguard_game::storage::Store;
use wasm_bindgen::prelude::wasm_bindgen;

/// The two lists are the names and values of the address's query parameters.
#[wasm_bindgen]
pub fn start(names: Vec<String>, values: Vec<String>) {
    show_panics();
    // Otherwise the engine writes hundreds of lines to the console as it starts. Its errors still go there.
    Log::set_log_info(false);
    Log::set_log_warning(false);
    // Some mistakes, such as a level that does not exist, are only found out as the game opens.
    let blame = if names.is_empty() { "crash" } else { "link" };
    let (flags, unknown) = match query::read(names.into_iter().zip(values)) {
        Ok(read) => read,
        Err(fault) => return bridge::show_trouble("link", &fault),
    };
    if !unknown.is_empty() {
        bridge::show_notice("page-unknown-link", &unknown.join(", "));
    }
    let launch = Launch {
        flags,
        assets: data::assets(),
        store: Store::open(Box::new(shelf::BrowserShelf)),
        host: Box::new(host::Page),
        replay: None,
    };
    spawn_local(async move {
        if !data::wait_for(launch.awaited_files()).await {
            return;
        }
        // The engine swaps in a panic hook of its own as it is made. This runs straight after that.
        spawn_local(async { show_panics() });
        if let Err(fault) = launch.play_in_a_browser().await {
            bridge::show_trouble(blame, &fault.to_string());
        }
    });
}

fn show_panics() {
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        bridge::show_trouble("crash", &panic.to_string());
        earlier_hook(panic);
    }));
}

/// Fills `left` and `right` with the next moment of sound.
#[wasm_bindgen]
pub fn mix(left: &mut [f32], right: &mut [f32]) {
    let mut block = vec![(0.0, 0.0); left.len()];
    vineguard_game::show::mix(&mut block);
    left.iter_mut().zip(right).zip(block).for_each(|((left, right), sample)| (*left, *right) = sample);
}

/// One of the page's phrases, in the language that the game speaks.
#[wasm_bindgen]
pub fn phrase(id: &str) -> String {
    vineguard_game::language::for_the_page(id)
}

/// How the game stood in the last frame, as JSON. Nothing before the first.
#[wasm_bindgen]
pub fn state() -> Option<String> {
    host::LAST_FRAME.with_borrow(|snapshot| serde_json::to_string(snapshot.as_ref()?).ok())
}

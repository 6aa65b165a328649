//! What the page does for the game. The other end of each function is in `web/page/bridge.js`.
//!
//! Those that can fail throw the id of a phrase.

use fyrox::core::js_sys::Promise;
use vineguard_game::toolbox::words::{Words, words};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();

    #[wasm_bindgen(js_name = showNotice)]
    pub fn show_notice(phrase: &str, filling: &str);

    #[wasm_bindgen(js_name = showTrouble)]
    pub fn show_trouble(kind: &str, cause: &str);

    #[wasm_bindgen(js_name = showCannotDraw)]
    pub fn show_cannot_draw(cause: &str);

    /// Every path inside `data`.
    #[wasm_bindgen(js_name = dataFiles)]
    pub fn data_files() -> Vec<String>;

    /// True once [`receive`](crate::data::receive) has been given each of them, or false once the page has said why not.
    #[wasm_bindgen(js_name = fetchFiles)]
    pub fn fetch_files(paths: Vec<String>) -> Promise;

    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(on: bool);

    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen() -> bool;

    #[wasm_bindgen(js_name = setInPlay)]
    pub fn set_in_play(in_play: bool);
    #[wasm_bindgen(js_name = setSecondSideTaken)]
    pub fn set_second_side_taken(taken: bool);
    #[wasm_bindgen(js_name = setTyping)]
    pub fn set_typing(typing: bool);

    #[wasm_bindgen(js_name = mayForget)]
    pub fn may_forget() -> bool;

    /// The page then asks for each of its [`phrase`](crate::phrase)s.
    pub fn speak(language: &str);

    #[wasm_bindgen(js_name = wantedLanguages)]
    pub fn wanted_languages() -> Vec<String>;

    #[wasm_bindgen(js_name = challengeLink)]
    pub fn challenge_link(code: &str) -> String;

    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);

    #[wasm_bindgen(js_name = askToPaste)]
    pub fn ask_to_paste();

    /// What became of the next copy or paste.
    #[wasm_bindgen(js_name = takeClipboardNews)]
    pub fn take_clipboard_news() -> Option<News>;

    pub type News;

    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &News) -> u32;

    #[wasm_bindgen(method, getter)]
    pub fn text(this: &News) -> String;

    /// A JSON list of `PadReading`s.
    #[wasm_bindgen(js_name = readPads)]
    pub fn read_pads() -> String;

    #[wasm_bindgen(js_name = readStored, catch)]
    pub fn read_stored(name: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_name = writeStored, catch)]
    pub fn write_stored(name: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = removeStored, catch)]
    pub fn remove_stored(name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = storedNames)]
    pub fn stored_names() -> Vec<String>;

    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, contents: &[u8]);

    /// False if the browser will not open its file picker just now.
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files() -> bool;

    /// The next file that was picked or dropped.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<GivenFile>;

    pub type GivenFile;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &GivenFile) -> String;

    #[wasm_bindgen(method, catch)]
    pub fn contents(this: &GivenFile) -> Result<Vec<u8>, JsValue>;
}

/// As in `web/page/files.js`.
const LARGEST_FILE_MIB: u32 = 40;

/// The words of something that the page threw.
pub fn fault(thrown: JsValue) -> Words {
    words!(thrown.as_string().as_deref().unwrap_or("fault-unreadable"), size = LARGEST_FILE_MIB)
}

//! The web page as the game's [`Host`].

use crate::{bridge, levels};
use std::cell::RefCell;
use vineguard_game::host::{ClipboardNews, File, Host, Snapshot};
use vineguard_game::input::devices::PadReading;
use vineguard_game::toolbox::words::{Words, words};

thread_local! {
    /// Turned into JSON only if somebody asks for it.
    pub static LAST_FRAME: RefCell<Option<Snapshot>> = const { RefCell::new(None) };
}

/// In the browser's storage. The number is the version of the format, which is the file's own text.
const LANGUAGES: &str = "languages-1/";

pub struct Page;

impl Host for Page {
    fn can_quit(&self) -> bool {
        false
    }

    fn save_file(&mut self, name: &str, contents: &[u8]) -> Result<Words, Words> {
        bridge::save_file(name, contents);
        Ok(words!("notice-downloaded", file = name))
    }

    fn ask_for_backups(&mut self) -> Option<Words> {
        (!bridge::pick_files()).then(|| words!("notice-drop-backup-on-page"))
    }

    fn has_a_file_chooser(&self) -> bool {
        true
    }

    fn take_files(&mut self) -> Vec<File> {
        std::iter::from_fn(bridge::take_file)
            .map(|file| {
                let name = file.name();
                let contents = file.contents().map_err(|fault| bridge::fault(fault).about(&name));
                File { name, contents }
            })
            .collect()
    }

    fn level_names(&self) -> Vec<String> {
        levels::names()
    }

    fn level(&self, name: &str) -> File {
        levels::read(name)
    }

    fn keep_level(&mut self, name: &str, contents: &[u8]) -> Result<(), Words> {
        levels::keep(name, contents)
    }

    fn remove_level(&mut self, name: &str) -> Result<Words, Words> {
        levels::remove(name).map(|()| words!("notice-level-drop-again"))
    }

    fn wanted_languages(&self) -> Vec<String> {
        bridge::wanted_languages()
    }

    fn languages(&self) -> Vec<File> {
        let read = |path: String| {
            let name = path.strip_prefix(LANGUAGES)?.to_owned();
            Some(File { name, contents: Ok(bridge::read_stored(&path).ok()??.into_bytes()) })
        };
        bridge::stored_names().into_iter().filter_map(read).collect()
    }

    fn keep_language(&mut self, name: &str, text: &str) -> Result<(), Words> {
        bridge::write_stored(&format!("{LANGUAGES}{name}"), text).map_err(bridge::fault)
    }

    fn pads(&mut self) -> Option<Vec<PadReading>> {
        Some(serde_json::from_str(&bridge::read_pads()).expect("a browser gives every pad its buttons and its axes"))
    }

    fn copy(&mut self, text: &str) -> bool {
        bridge::copy_text(text);
        false
    }

    fn paste(&mut self) -> Option<String> {
        bridge::ask_to_paste();
        None
    }

    fn clipboard_answers_later(&self) -> bool {
        true
    }

    fn take_clipboard_news(&mut self) -> Option<ClipboardNews> {
        // The numbers are those of `web/page/share.js`.
        bridge::take_clipboard_news().map(|news| match news.kind() {
            0 => ClipboardNews::Copied,
            1 => ClipboardNews::CopyRefused,
            2 => ClipboardNews::Pasted(news.text()),
            _ => ClipboardNews::PasteRefused,
        })
    }

    fn challenge_link(&self, code: &str) -> Option<String> {
        Some(bridge::challenge_link(code))
    }

    fn set_fullscreen(&mut self, on: bool) -> bool {
        bridge::set_fullscreen(on);
        true
    }

    fn is_fullscreen(&self) -> Option<bool> {
        Some(bridge::is_fullscreen())
    }

    fn set_in_play(&mut self, in_play: bool) {
        bridge::set_in_play(in_play);
    }

    fn set_second_side_taken(&mut self, taken: bool) {
        bridge::set_second_side_taken(taken);
    }

    fn set_typing(&mut self, typing: bool) {
        bridge::set_typing(typing);
    }

    fn may_forget(&self) -> bool {
        bridge::may_forget()
    }

    fn ask_for_files(&mut self) -> bool {
        bridge::pick_files()
    }

    fn cannot_draw(&mut self, cause: &str) {
        bridge::show_cannot_draw(cause);
    }

    fn frame_drawn(&mut self, snapshot: Snapshot) {
        let language = snapshot.language.clone();
        let before = LAST_FRAME.replace(Some(snapshot));
        if before.as_ref().is_none_or(|before| before.language != language) {
            bridge::speak(&language);
        }
        if before.is_none() {
            bridge::show_game();
        }
    }
}

//! Tells typing from steering, for someone whose four controls are letter keys.
//!
//! The W of "Wild" picks a letter from the grid, as any W would. The i shows that it was typed, and it is taken back.

use crate::input::devices::MenuKey;
use crate::screens::Input;

/// The letters of a word come closer together than this.
const WORD_GAP_TICKS: u32 = 120;

#[derive(Debug, Default)]
pub(crate) struct Typist {
    /// What the latest keys would have written, and the name as it was before them.
    letters: String,
    before: String,
    quiet_ticks: u32,
    finished: bool,
}

impl Typist {
    /// Once it is plain that they are typing, returns the name as it was before they began, and what they have typed.
    /// `controls` are the keys of those who have joined. `picked` is the name so far, unless no letter has been picked yet.
    pub(crate) fn watch(
        &mut self,
        controls: &[&String],
        input: &Input,
        picked: Option<&String>,
        on_done: bool,
    ) -> Option<(String, String)> {
        self.quiet_ticks += 1;
        let mut typing = false;
        for key in &input.key_presses {
            let Some(text) = key.printable() else { continue };
            if std::mem::take(&mut self.quiet_ticks) > WORD_GAP_TICKS || self.letters.is_empty() {
                (self.letters, self.before) = (String::new(), picked.cloned().unwrap_or_default());
            }
            self.letters.push_str(text);
            typing |= !controls.contains(&&key.code);
        }
        // Caps Lock makes every letter a capital, but nobody steers with Shift.
        typing |= self.letters.contains(char::is_uppercase) && self.letters.contains(char::is_lowercase);
        // "dad" is right, left, right, and picks nothing.
        self.finished =
            !typing && input.pressed(MenuKey::Pick) && picked.is_none() && !on_done && !self.letters.is_empty();
        (typing || self.finished).then(|| (self.before.clone(), self.letters.clone()))
    }

    /// Whether it was Enter that gave them away.
    pub(crate) fn has_finished(&self) -> bool {
        self.finished
    }
}

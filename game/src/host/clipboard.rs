//! The desktop's clipboard, through the library that the engine's own text boxes use.

use fyrox::gui::copypasta::{ClipboardContext, ClipboardProvider};

/// Opened when it is first needed, and then kept: on Linux, what was copied lasts only as long as this does.
#[derive(Default)]
pub(crate) struct Clipboard(Option<ClipboardContext>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut ClipboardContext> {
        if self.0.is_none() {
            self.0 = ClipboardContext::new().ok();
        }
        self.0.as_mut()
    }

    pub(crate) fn copy(&mut self, text: &str) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_contents(text.to_owned()).is_ok())
    }

    pub(crate) fn paste(&mut self) -> Option<String> {
        self.open()?.get_contents().ok()
    }
}

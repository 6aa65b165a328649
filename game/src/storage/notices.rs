//! Everything storage ever tells the player.

use crate::toolbox::words::{Words, words};

/// A problem, told twice: briefly for the player, and fully for a log or a terminal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trouble {
    pub notice: Words,
    pub detail: Words,
    /// A cause that all the files have in common, so that the player hears of it once.
    shared_cause: Option<Box<Words>>,
}

impl Trouble {
    fn of_one_file(notice: Words, detail: Words) -> Self {
        Self { notice, detail, shared_cause: None }
    }

    fn of_the_shelf(notice: impl Fn(Words) -> Words, detail: Words) -> Self {
        // The player has no use for the path before the cause, or for the system's number after it.
        let cause = match detail.cause() {
            Words::Plain(systems) => systems.split(" (").next().unwrap_or_default().to_lowercase().into(),
            ours => ours.clone(),
        };
        Self { notice: notice(cause.clone()), shared_cause: Some(cause.into()), detail }
    }

    pub(crate) fn newer(file: &str) -> Self {
        let notice = words!("notice-file-newer", file = file);
        Self::of_one_file(notice, words!("fault-newer").about(file))
    }

    pub(crate) fn unreadable(file: &str, detail: Words) -> Self {
        Self::of_one_file(words!("notice-file-unreadable", file = file), detail)
    }

    pub(crate) fn not_repaired(file: &str, detail: Words) -> Self {
        Self::of_one_file(words!("notice-file-broken", file = file), detail)
    }

    pub(crate) fn full(file: &str, detail: Words) -> Self {
        Self::of_one_file(words!("notice-file-full", file = file), detail)
    }

    pub(crate) fn not_saved(what: &str, detail: Words) -> Self {
        Self::of_the_shelf(|fault| words!("notice-kept-unsaved", what = kept(what), fault = fault), detail)
    }

    pub(crate) fn blocked(detail: Words) -> Self {
        Self::of_the_shelf(|fault| words!("notice-nothing-saved", fault = fault), detail)
    }
}

/// What a document holds, like `scores`.
fn kept(contents: &str) -> Words {
    words!(format!("kept-{contents}"))
}

/// The notices that the player has not seen yet.
#[derive(Debug, Default)]
pub(crate) struct Notices {
    lines: Vec<Words>,
    shared_causes: Vec<Words>,
}

impl Notices {
    pub(crate) fn tell(&mut self, notice: Words) {
        if !self.lines.contains(&notice) {
            self.lines.push(notice);
        }
    }

    pub(crate) fn tell_of(&mut self, trouble: &Trouble) {
        if trouble.shared_cause.as_ref().is_none_or(|cause| !self.shared_causes.contains(cause)) {
            self.shared_causes.extend(trouble.shared_cause.as_deref().cloned());
            self.tell(trouble.notice.clone());
        }
    }

    pub(crate) fn erased(&mut self, what: &str, new_name: &str) {
        self.tell(words!("notice-kept-erased", what = kept(what), file = new_name));
    }

    pub(crate) fn set_aside(&mut self, new_name: &str, cause: &Words) {
        self.tell(words!("notice-file-aside", file = new_name, fault = cause.clone()));
    }

    pub(crate) fn restored(&mut self, what: &str) {
        self.tell(words!("notice-kept-restored", what = kept(what)));
    }

    pub(crate) fn no_spare(&mut self, what: &str) {
        self.tell(words!("notice-kept-no-spare", what = kept(what)));
    }

    pub(crate) fn take(&mut self) -> Vec<Words> {
        std::mem::take(self).lines
    }
}

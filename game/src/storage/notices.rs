//! Everything storage ever tells the player. Each notice fits on one line of the screen.

/// A problem, told twice: briefly for the player, and fully for a log or a terminal.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub notice: String,
    pub detail: String,
    /// A cause that all the files have in common, so that the player hears of it once.
    shared_cause: Option<String>,
}

impl Trouble {
    fn of_one_file(notice: String, detail: String) -> Self {
        Self { notice, detail, shared_cause: None }
    }

    fn of_the_shelf(effect: &str, detail: String) -> Self {
        // The player has no use for the path before the cause, or for the system's number after it.
        let cause = detail.rsplit(": ").next().and_then(|cause| cause.split(" (").next()).unwrap_or_default();
        Self { notice: format!("{effect}: {}.", cause.to_lowercase()), shared_cause: Some(cause.to_owned()), detail }
    }

    pub fn newer(file: &str) -> Self {
        let notice = format!("{file} is from a newer Vineguard. Changes will not be saved.");
        Self::of_one_file(notice, format!("{file}: it is from a newer version of Vineguard"))
    }

    pub fn unreadable(file: &str, detail: String) -> Self {
        Self::of_one_file(format!("{file} cannot be read. Changes will not be saved for now."), detail)
    }

    pub fn not_repaired(file: &str, detail: String) -> Self {
        Self::of_one_file(format!("{file} is damaged or missing, and could not be repaired."), detail)
    }

    pub fn full(file: &str, detail: String) -> Self {
        Self::of_one_file(format!("{file} is full, so the latest changes could not be saved."), detail)
    }

    pub fn not_saved(what: &str, detail: String) -> Self {
        Self::of_the_shelf(&format!("Your {what} could not be saved"), detail)
    }

    pub fn blocked(detail: String) -> Self {
        Self::of_the_shelf("Scores and options will not be saved", detail)
    }
}

/// The notices that the player has not seen yet.
#[derive(Debug, Default)]
pub struct Notices {
    lines: Vec<String>,
    shared_causes: Vec<String>,
}

impl Notices {
    pub fn tell(&mut self, notice: String) {
        if !self.lines.contains(&notice) {
            self.lines.push(notice);
        }
    }

    pub fn tell_of(&mut self, trouble: &Trouble) {
        if trouble.shared_cause.as_ref().is_none_or(|cause| !self.shared_causes.contains(cause)) {
            self.shared_causes.extend(trouble.shared_cause.clone());
            self.tell(trouble.notice.clone());
        }
    }

    pub fn erased(&mut self, what: &str, new_name: &str) {
        self.tell(format!("The erased {what} are set aside as {new_name}."));
    }

    pub fn set_aside(&mut self, new_name: &str) {
        self.tell(format!("A damaged file was set aside as {new_name}."));
    }

    pub fn restored(&mut self, what: &str) {
        self.tell(format!("Your {what} were restored from the last good copy."));
    }

    pub fn no_spare(&mut self, what: &str) {
        self.tell(format!("Your {what} were saved, but the spare copy was not."));
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(self).lines
    }
}

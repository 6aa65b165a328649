//! Everything storage ever tells the player. Each notice fits on one line of the screen.

/// A problem, told twice: briefly for the player, and fully for a log or a terminal.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub notice: String,
    pub detail: String,
}

impl Trouble {
    pub fn newer(file: &str) -> Self {
        Self {
            notice: format!("{file} is from a newer Vineguard. Changes will not be saved."),
            detail: format!("{file}: it is from a newer version of Vineguard"),
        }
    }

    pub fn unreadable(file: &str, detail: String) -> Self {
        let notice = format!("{file} cannot be read. Changes will not be saved for now.");
        Self { notice, detail }
    }

    pub fn not_repaired(file: &str, detail: String) -> Self {
        let notice = format!("{file} is damaged or missing, and could not be repaired.");
        Self { notice, detail }
    }

    pub fn not_saved(what: &str, detail: String) -> Self {
        let notice = format!("Your {what} could not be saved. The game will try again later.");
        Self { notice, detail }
    }

    pub fn full(file: &str, detail: String) -> Self {
        let notice = format!("{file} is full, so the latest changes could not be saved.");
        Self { notice, detail }
    }
}

/// The notices that the player has not seen yet.
#[derive(Debug, Default)]
pub struct Notices(Vec<String>);

impl Notices {
    pub fn tell(&mut self, notice: String) {
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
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
        std::mem::take(&mut self.0)
    }
}

//! How every command speaks: results on standard output, and everything else on standard error, a line each.

use serde::Serialize;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use vineguard_game::run::Report;
use vineguard_game::toolbox::words::{Words, count, minutes, upsets_a_line};

/// Why a command gave up.
#[derive(Debug)]
pub enum Failure {
    /// A file, a level or the computer is at fault. Exit status 1.
    Input(String),
    /// The command line is at fault. Exit status 2.
    Usage(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Failure::Input(message) => (message, 1),
            Failure::Usage(message) => (format!("{message} (see --help)"), 2),
        };
        warn(&message);
        #[cfg(windows)]
        crate::console::show_if_unseen(&message);
        ExitCode::from(status)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Input(message)
    }
}

impl From<Words> for Failure {
    fn from(fault: Words) -> Failure {
        Failure::Input(fault.into())
    }
}

impl From<clap::Error> for Failure {
    /// Keeps clap's cause and its tips, and leaves out its usage summary.
    fn from(error: clap::Error) -> Failure {
        let text = error.to_string();
        let is_cause = |part: &&str| !part.starts_with("Usage:") && !part.starts_with("For more information");
        let parts = text.trim_start_matches("error: ").split("\n\n").take_while(is_cause);
        let lines: Vec<String> = parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        Failure::Usage(lines.join("; "))
    }
}

/// Use this and not `println!`, which panics once a reader such as `head` has had enough.
pub fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("standard output: {error}").into()),
        _ => Ok(()),
    }
}

pub fn print_json(document: &impl Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string_pretty(document).map_err(|error| error.to_string())?;
    // JSON itself escapes only those that are ASCII.
    let escaped = |letter: char| match upsets_a_line(letter) && letter != '\n' {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.to_string(),
    };
    print(&json.chars().map(escaped).collect::<String>())
}

pub fn warn(message: &str) {
    // If even standard error is closed, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "vineguard: {}", one_line(message));
}

/// Names come from files, and must not break the line or steer the terminal.
pub fn one_line(text: &str) -> String {
    text.replace(upsets_a_line, " ")
}

/// A run in one line.
pub fn summary(report: &Report) -> String {
    let Report { seed, juice_ml, checksum, .. } = report;
    let (players, time) = (count(report.players.into(), "player"), minutes(report.play_ticks()));
    let won = count(report.rounds.iter().filter(|round| round.won).count(), "round");
    let stolen: u64 = report.rounds.iter().map(|round| u64::from(round.stolen)).sum();
    let stars = report.stars.map(|stars| count(stars as usize, "star") + ", ").unwrap_or_default();
    format!("seed {seed}: {players}, {juice_ml} ml in {time}, {won} won, {stolen} stolen, {stars}checksum {checksum}")
}

//! The replay file: JSON that anyone can read the result from, with the long parts packed into text.

use super::track::Track;
use super::{MAX_REPLAY_HOURS, MAX_REPLAY_TICKS, Replay, TICKS_PER_CHECKSUM};
use crate::level::MAX_LEVEL_BYTES;
use crate::run::{Choice, MAX_START_PHASE, Report, Setup};
use crate::storage::{Heading, briefly, decode_text};
use crate::toolbox::controls::SEATS;
use crate::toolbox::packing::{pack, unpack};
use crate::toolbox::words::{Words, words};
use serde::{Deserialize, Serialize};

/// It may carry its level.
pub const MAX_REPLAY_BYTES: u64 = MAX_LEVEL_BYTES + (8 << 20);

pub(crate) const FORMAT: &str = "vineguard-replay";
/// Raise this only when an older game would misread the new files; adding a field is safe.
/// Version 1 had no edition, choices or level file, and version 2 no difficulty or little ones.
const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    rules: u32,
    level: String,
    fingerprint: String,
    setup: Setup,
    result: Report,
    controls: [String; SEATS],
    checksums: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choices: Vec<(u32, Choice)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level_file: Option<String>,
}

impl Replay {
    pub fn encode(&self) -> String {
        let checksums: Vec<u8> = self.checksums.iter().flat_map(|checksum| checksum.to_le_bytes()).collect();
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            rules: self.rules,
            level: self.level.clone(),
            fingerprint: self.fingerprint.clone(),
            setup: self.setup.clone(),
            result: self.report.clone(),
            controls: self.tracks.each_ref().map(|track| pack(&track.to_bytes())),
            checksums: pack(&checksums),
            choices: self.choices.clone(),
            level_file: self.source.as_ref().map(|text| pack(text.as_bytes())),
        };
        // Only a map whose keys are not text can fail here, and a replay has none.
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    /// An error is a phrase to follow the file's name.
    pub fn decode(bytes: &[u8]) -> Result<Replay, Words> {
        let file = read(bytes)?;
        let ticks = file.result.ticks;
        if ticks > MAX_REPLAY_TICKS {
            return Err(words!("fault-replay-long", hours = MAX_REPLAY_HOURS));
        }
        if !(1..=MAX_START_PHASE).contains(&file.setup.phase) {
            return Err(damaged(format!("a run cannot start from phase {}", file.setup.phase)));
        }
        if file.setup.seed != file.result.seed {
            return Err(damaged("its setup and its result have different seeds"));
        }
        let mut tracks: [Track; SEATS] = Default::default();
        for (seat, text) in file.controls.iter().enumerate() {
            // At worst the buttons change in every tick, which takes two bytes.
            let track = unpack(text, 2 * ticks as usize).and_then(|bytes| Track::from_bytes(&bytes, ticks));
            tracks[seat] = track.ok_or_else(|| damaged(format!("seat {}'s controls do not fit the run", seat + 1)))?;
        }
        let size = size_of::<u32>() * (ticks / TICKS_PER_CHECKSUM) as usize;
        let checksums = unpack(&file.checksums, size).filter(|bytes| bytes.len() == size);
        let checksums = checksums.ok_or_else(|| damaged("its checksums do not fit the run"))?;
        let checksums = checksums.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let in_order = file.choices.is_sorted_by(|(first, _), (second, _)| first < second);
        if !in_order || file.choices.iter().any(|(tick, _)| !(1..=ticks).contains(tick)) {
            return Err(damaged("its choices do not fit the run"));
        }
        let text = |packed: &String| String::from_utf8(unpack(packed, MAX_LEVEL_BYTES as usize)?).ok().map(Into::into);
        let source =
            file.level_file.as_ref().map(|packed| text(packed).ok_or_else(|| damaged("its level does not unpack")));
        let File { level, setup, result, rules, fingerprint, choices, .. } = file;
        Ok(Replay {
            level,
            setup,
            report: result,
            source: source.transpose()?,
            choices,
            rules,
            fingerprint,
            tracks,
            checksums,
        })
    }
}

fn read(bytes: &[u8]) -> Result<File, Words> {
    if bytes.len() as u64 > MAX_REPLAY_BYTES {
        return Err(words!("fault-too-large", size = MAX_REPLAY_BYTES >> 20));
    }
    let not_a_replay = || words!("fault-not-replay");
    let text = decode_text(bytes)?;
    match text.trim_start().chars().next() {
        Some('{') => {}
        Some(_) => return Err(not_a_replay()),
        None => return Err(words!("fault-empty")),
    }
    let heading: Heading = serde_json::from_str(&text).map_err(damaged)?;
    match heading.version {
        _ if !heading.names(FORMAT) => Err(not_a_replay()),
        Some(1..=VERSION) => serde_json::from_str(&text).map_err(damaged),
        Some(newer) if newer > VERSION => Err(words!("fault-replay-newer", version = newer)),
        _ => Err(damaged("it has no version")),
    }
}

fn damaged(cause: impl ToString) -> Words {
    words!("fault-replay-damaged", detail = briefly(cause))
}

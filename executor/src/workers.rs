//! Shares many runs out over every core, with a progress bar.

use indicatif::{ProgressBar, ProgressStyle};
use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::{Level, Loader};

/// The levels that a worker has opened, since working out a level's routes takes longer than a short run.
pub struct Levels {
    loader: Loader,
    opened: BTreeMap<(String, Option<u32>), Level>,
}

impl Levels {
    /// With no edition, it is of the newest.
    pub fn open(&mut self, name: &str, edition: Option<u32>) -> Result<&Level, String> {
        Ok(match self.opened.entry((name.to_owned(), edition)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                place.insert(self.loader.in_edition(edition.unwrap_or(self.loader.newest_edition()))?.level(name)?)
            }
        })
    }
}

/// Does `work` for each job, and returns the results in the jobs' order. The first error stops everything.
pub fn on_every_core<Job: Sync, Done: Send>(
    assets: &Assets,
    jobs: &[Job],
    work: impl Fn(&mut Headless, &mut Levels, &Job) -> Result<Done, String> + Sync,
) -> Result<Vec<Done>, String> {
    let bar = progress_bar(jobs.len());
    let next = AtomicUsize::new(0);
    // An engine cannot move between threads, so each worker has its own.
    let worker = || {
        let mut game = Headless::new(assets.clone())?;
        let mut levels = Levels { loader: game.loader.clone(), opened: BTreeMap::new() };
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(index) else { return Ok(done) };
            let result = work(&mut game, &mut levels, job).inspect_err(|_| next.store(jobs.len(), Ordering::Relaxed));
            done.push((index, result?));
            bar.inc(1);
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let shares: Result<Vec<_>, String> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores.min(jobs.len())).map(|_| scope.spawn(worker)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    bar.finish_and_clear();
    let mut done: Vec<(usize, Done)> = shares?.into_iter().flatten().collect();
    done.sort_by_key(|(index, _)| *index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(runs: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left").expect("the template is valid");
    let bar = ProgressBar::new(runs as u64).with_style(style);
    bar.tick();
    bar
}

//! Shares many runs out over every core, with a progress bar.

use indicatif::{ProgressBar, ProgressStyle};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::Level;

/// Does `work` for each job, and returns the results in the jobs' order. The first error stops everything.
pub fn on_every_core<Job: Sync, Done: Send>(
    assets: &Assets,
    level: &str,
    jobs: &[Job],
    work: impl Fn(&mut Headless, &Level, &Job) -> Result<Done, String> + Sync,
) -> Result<Vec<Done>, String> {
    let bar = progress_bar(jobs.len());
    let next = AtomicUsize::new(0);
    // An engine cannot move between threads, so each worker has its own.
    let worker = || {
        let mut game = Headless::new(assets.clone())?;
        let level = game.loader.level(level)?;
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(index) else { return Ok(done) };
            let result = work(&mut game, &level, job).inspect_err(|_| next.store(jobs.len(), Ordering::Relaxed));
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

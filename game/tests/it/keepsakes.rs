//! What a run leaves behind: its place between rounds, its page in the cellar book, and its best moment.

use crate::couch::*;
use crate::looking::{follow, in_the_menu, with_text};
use vineguard_game::toolbox::geometry::point;

fn at_the_festival() -> Visit {
    let mut visit = Visit::with_juice("");
    visit.tap(ARROWS, JUMP);
    visit.reach("festival");
    visit
}

fn juices(visit: &mut Visit) -> Vec<u32> {
    visit.app().couch.store.scores().iter().map(|score| score.juice_ml).collect()
}

fn continued(visit: &Visit) -> Visit {
    let mut visit = in_the_menu(visit.again());
    follow(&mut visit, &["Continue"]);
    visit.reach("play");
    visit
}

#[test]
fn a_crash_or_quitting_costs_only_the_round_in_progress_and_the_run_has_one_score() {
    let mut crashed = at_the_festival();
    let won = crashed.state();
    let mut quitter = continued(&crashed);
    assert_eq!((quitter.state().phase, quitter.state().juice_ml, quitter.state().seed), (2, won.juice_ml, won.seed));
    quitter.until(|visit| visit.state().juice_ml > won.juice_ml);
    quitter.app().couch.quit();

    let mut finisher = continued(&quitter);
    assert_eq!((finisher.state().phase, finisher.state().juice_ml), (2, won.juice_ml));
    finisher.until(|visit| visit.state().juice_ml > won.juice_ml + 400);
    finisher.end_the_run();
    let (end, mut later) = (finisher.state(), finisher.again());
    assert_eq!(juices(&mut later), [end.juice_ml]);
    let store = &later.app().couch.store;
    assert_eq!((store.saved_runs().first(), store.lifetime()), (None, (1, end.juice_ml.into())));
    assert!(!store.scores()[0].assisted && store.scores()[0].ticks > won.tick);
    assert_eq!(finisher.challenge().unwrap().setup.phase, 1);
}

#[test]
fn a_lost_run_cannot_be_continued_even_after_a_crash_at_the_moment_of_losing() {
    let mut visit = at_the_festival();
    (0..3).for_each(|_| visit.app().couch.players.change_helpers(-1));
    visit.leave_the_festival();
    visit.until(|visit| visit.state().spare < 0);
    let mut later = visit.again();
    assert_eq!(juices(&mut later), [visit.state().juice_ml]);
    assert_eq!(later.app().couch.store.saved_runs().first(), None);
}

#[test]
fn the_cellar_book_goes_to_another_computer_and_its_replay_is_watched_there() {
    let mut visit = continued(&at_the_festival());
    visit.end_the_run();
    let (recorded, records) = (visit.game.run().report.clone(), visit.app().couch.store.records().clone());
    assert_eq!(records.times_won("hopper") + records.times_won("springboard"), 1, "for a hop, or for being hopped on");
    assert_eq!(records.times_won("harvester"), 0, "the helpers' awards are not the family's");
    visit.choose(ARROWS, "Save the replay");
    let backup = visit.app().couch.store.backup().unwrap();
    for large_text in [false, true] {
        let mut there = in_the_menu(with_text(large_text));
        there.drawer.saved.borrow_mut().push(file("backup.json", backup.as_bytes()));
        follow(&mut there, &["The cellar book", "Replays", "Back", "Merge a backup", "Merge a backup"]);
        there.until(|visit| visit.state().notice.is_none());
        assert!(there.text().contains("from 1 run\n"));
        assert_eq!(there.app().couch.store.records(), &records);
        let title = there.app().couch.store.kept_replays()[0].title.clone();
        follow(&mut there, &["Awards", "Back", "Replays", &title, "Watch"]);
        there.reach("gameover");
        assert_eq!(there.game.run().report, recorded);
    }
}

#[test]
fn the_best_moment_opens_by_key_or_mouse_and_its_gif_lasts_five_seconds_and_moves() {
    let mut visit = at_the_festival();
    visit.hold(ARROWS, RIGHT, true);
    visit.reach("moment");
    visit.hold(ARROWS, RIGHT, false);
    follow(&mut visit, &["Save as a GIF", "Back"]);
    assert_eq!(visit.state().screen, "festival");
    visit.until(|visit| visit.text().contains("Best moment"));
    visit.app().point_at(point(320.0, 150.0), true);
    visit.wait(3.0);
    assert_eq!(visit.state().screen, "moment");

    let gif = visit.drawer.saved.borrow()[0].contents.clone().unwrap();
    let frames: Vec<_> = gif::Decoder::new(&gif[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 500);
    let painted = |frame: &gif::Frame| frame.buffer.iter().filter(|number| Some(**number) != frame.transparent).count();
    assert_eq!(painted(&frames[0]), 640 * 360);
    assert!(frames[1..].iter().all(|frame| (1..640 * 90).contains(&painted(frame))));
    assert!(gif.len() < 2_000_000, "{} bytes", gif.len());
}

//! Pictures and sounds that are dropped on the level, and what the panel's check says of their files.

use crate::arrange::{copies, shape};
use crate::testing::{Bench, assets};
use crate::{own_art, survey::Survey};
use std::path::Path;
use vineguard_game::assets::Assets;
use vineguard_game::toolbox::geometry::point;

fn with_dropped(file: &str) -> Bench {
    let mut bench = Bench::starter();
    bench.edit(|desk| own_art::drop_in(desk, Path::new(file), point(100.3, 120.0)).unwrap());
    bench
}

#[test]
fn a_dropped_sound_is_caught_by_its_card_and_checked_while_its_file_changes() {
    let mut bench = with_dropped("data/audio/jump.ogg");
    assert_eq!(bench.problems(), [""; 0]);
    let sound = bench.node("Jump 1").handle();
    assert_eq!(shape::things(&bench.desk(), |area| area.contains(point(100.0, 115.0))), [sound]);

    let project = tempfile::tempdir().unwrap();
    let mut check = || {
        let level = bench.open.make_purified_scene(&mut bench.headless.engine);
        let found = Survey::begin(level, Assets::Folder(project.path().to_owned()), bench.headless.loader.clone(), 0)
            .join()
            .unwrap()
            .problems;
        assert!(found.iter().all(|problem| problem.handle == sound && problem.is_error()), "{found:?}");
        found.into_iter().map(|problem| problem.message.to_string()).collect::<String>()
    };
    let whole = assets().read("data/audio/jump.ogg").unwrap();
    assert!(check().contains("put that file back"));
    let write = |name: &str, bytes: &[u8]| std::fs::write(project.path().join(name), bytes).unwrap();
    write("jump.ogg.meta", &assets().read("data/audio/jump.ogg.meta").unwrap());
    write("jump.ogg", &whole[..whole.len() / 2]);
    assert!(check().contains("damaged or cut short"));
    write("jump.ogg", &whole);
    assert_eq!(check(), "");
}

#[test]
fn a_dropped_picture_has_its_own_size_and_its_mirror_image_faces_the_other_way() {
    let mut bench = with_dropped("data/art/atlas.png");
    let header = assets().read("data/art/atlas.png").unwrap();
    let [width, height] = [16, 20].map(|at| u32::from_be_bytes(*header[at..].first_chunk().unwrap()) as f32);
    let area = shape::bounds(bench.node("Atlas 1"));
    assert_eq!([area.width(), area.height(), area.left.fract(), area.top.fract()], [width, height, 0.0, 0.0]);
    bench.edit(copies::mirror);
    assert_eq!(shape::bounds(bench.node("Atlas 2")).right, 640.0 - area.left);
    assert!(bench.node("Atlas 2").side_vector().x < 0.0);
    (0..2).for_each(|_| bench.undo());
    assert_eq!(bench.find("Atlas 1"), None);
    assert!(own_art::drop_in(&mut bench.desk(), Path::new("data/song.mp3"), point(0.0, 0.0)).is_err());
}

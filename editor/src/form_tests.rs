//! The Year's form, the palette and typing, with no window.

use crate::arrange::{copies, drag::Drag, locks, shape};
use crate::field::Field;
use crate::parts::{self, GROUPS, Part};
use crate::testing::{Bench, assets};
use crate::typing::{Typing, take_command_for_control};
use crate::year::rows::{self, Edit, List, Pick, Text};
use crate::{levels, own_art, palette, phases, widgets};
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{ButtonState, KeyCode, KeyboardModifiers, OsEvent};
use fyrox::gui::window::{WindowBuilder, WindowMessage};
use fyrox::gui::{UserInterface, widget::WidgetBuilder, widget::WidgetMessage};
use fyroxed_base::scene::clipboard::Clipboard;
use std::path::Path;
use vineguard_game::scripts::{Chute, Deed, Director};
use vineguard_game::sprites::Motion;
use vineguard_game::toolbox::geometry::{Area, point};

const NONE: [&str; 0] = [];

fn director(bench: &mut Bench) -> Director {
    bench.desk().director().unwrap().1.clone()
}

fn fill_in(bench: &mut Bench, edits: impl IntoIterator<Item = Edit>) {
    // All in one frame, as quick typing makes them.
    bench.edit(|desk| edits.into_iter().flat_map(|edit| rows::edit(desk, edit)).collect());
}

fn typed(text: Text, words: &str) -> Edit {
    Edit::Type(text, words.to_owned())
}

#[test]
fn the_form_makes_a_year_level_keeps_every_edit_of_a_frame_and_can_be_undone() {
    let mut bench = Bench::starter();
    let before = director(&mut bench);
    let edits = [
        (Text::Title, " Seeds "),
        (Text::Jar, "20"),
        (Text::Spare, "7,0"),
        (Text::MostLost, "many"),
        (Text::SecondAct, "50 %"),
    ];
    fill_in(&mut bench, edits.map(|(text, words)| typed(text, words)));
    let after = director(&mut bench);
    assert_eq!(
        edits.map(|(text, _)| text.shown(&after)),
        ["Seeds", "20", "7", &before.year.most_lost.to_string(), "50"]
    );
    assert!(*after.made_for_the_year && after.year.round.crop_clusters == 27);
    bench.undo();
    assert_eq!((director(&mut bench).year, *director(&mut bench).made_for_the_year), (before.year, false));
}

#[test]
fn in_a_year_level_the_phase_table_is_the_years_round() {
    let mut bench = Bench::starter();
    let harvest = director(&mut bench).phases;
    fill_in(&mut bench, [typed(Text::Jar, "20")]);
    let column = phases::cells(harvest[0]).iter().position(|cell| cell.title == "Foxes").unwrap();
    bench.edit(|desk| phases::edit(desk, 0, phases::Edit::Set { column, value: 33.0 }));
    let after = director(&mut bench);
    assert_eq!(
        (phases::of(&bench.desk()), after.year.round.foxes, after.phases),
        (vec![after.year.round], 33, harvest)
    );
}

#[test]
fn a_mark_calls_a_sound_once_and_is_told_when_that_has_gone() {
    let mut bench = Bench::starter();
    bench.edit(|desk| own_art::drop_in(desk, Path::new("data/audio/jump.ogg"), point(100.0, 120.0)).unwrap());
    fill_in(&mut bench, [Edit::AddMark]);
    let year = director(&mut bench).year;
    let (name, pick) = List::MarkSound(0).options(&bench.desk(), &year).remove(1);
    fill_in(&mut bench, [Edit::Pick(pick)]);
    assert!(pick.holds_in(&director(&mut bench).year) && name == "Jump 1");
    assert!(!bench.node("Jump 1").as_sound().is_looping());
    assert_eq!(bench.problems(), NONE);
    let sound = bench.node("Jump 1").handle();
    bench.desk().scene.graph.remove_node(sound);
    assert!(bench.problems()[0].contains("calls a sound of your own that is not in the level"));
}

#[test]
fn a_verse_that_is_too_long_a_deed_that_cannot_be_done_and_a_place_each_get_a_word() {
    let told = |edits: Vec<Edit>| {
        let mut bench = Bench::starter();
        fill_in(&mut bench, edits);
        bench.problems().concat()
    };
    assert_eq!(told(vec![typed(Text::Verse, &"word ".repeat(30))]), "");
    assert!(told(vec![typed(Text::Verse, &"word ".repeat(60))]).contains("Verse of 299 letters"));
    for (deed, lack) in
        [(Deed::ByChute, "a chute"), (Deed::EveryGleaner, "a gleaner"), (Deed::OffHisStilts, "Old Russet")]
    {
        assert!(told(vec![Edit::Pick(Pick::Deed(deed))]).contains(&format!("third star that needs {lack}")));
    }
    let too_many = vec![Edit::Pick(Pick::Deed(Deed::TopRow)), typed(Text::Jar, "10"), typed(Text::DeedCount, "11")];
    assert!(told(too_many).contains("asks for 11, and the jar is full by 10"));

    let mut bench = Bench::starter();
    bench.node("Director").try_get_script_mut::<Director>().unwrap().year.place = 4;
    assert!(bench.problems()[0].contains("has a Place in its Year"));
}

#[test]
fn a_level_that_starts_as_one_of_ours_is_a_year_level_with_a_name_of_its_own() {
    let bench = Bench::starter();
    let ours = levels::load(Path::new("data/levels/mill_stream.rgs"), &assets(), &bench.headless.engine).unwrap();
    let (level, problems) = bench.headless.loader.examine("brook.rgs", levels::copy_of(ours, "").unwrap().as_bytes());
    let year = level.unwrap().year();
    assert_eq!((problems, &*year.title, year.place, year.deed), (vec![], "Brook", 0, Deed::OverWater));
}

#[test]
fn the_palette_has_a_picture_of_every_prefab_but_those_that_the_game_adds_itself() {
    let (assets, mut offered) = (assets(), Vec::new());
    for (_, part) in (0..GROUPS.len()).flat_map(|group| parts::of_group(group, &assets)) {
        let Part::Prefab(prefab) = part else { continue };
        assert!(palette::sprite_for(&prefab, &assets).is_some(), "{prefab}");
        offered.push(prefab);
    }
    let mut left_out = assets.names("data/prefabs", "rgs");
    left_out.retain(|prefab| !offered.contains(prefab));
    let unplaceable = ["director", "dog", "dropped_grapes", "fox", "in_acts", "player", "raven", "rock_raven"];
    assert_eq!(left_out, unplaceable);
}

#[test]
fn what_stands_on_a_ledge_goes_with_it() {
    let mut bench = Bench::starter();
    bench.edit(|desk| parts::place(desk, "scenery/barrel", point(190.0, 248.0)).unwrap());
    bench.edit(|desk| {
        let mut drag = Drag::begin(desk, point(135.0, 254.0), false);
        drag.follow(desk, point(151.0, 262.0), true);
        drag.finish(desk)
    });
    bench.edit(|desk| copies::nudge(desk, -8.0, 0.0));
    assert_eq!([bench.at("Vine 3"), bench.at("Barrel 1")], [point(168.0, 256.0), point(200.0, 256.0)]);
    assert_eq!((bench.chosen(), bench.problems()), (vec!["Ledge 1".to_owned()], vec![]));
    (0..2).for_each(|_| bench.undo());
    assert_eq!(bench.at("Vine 3"), point(160.0, 248.0));
}

#[test]
fn a_ledge_that_is_drawn_is_in_every_act_wherever_the_others_are() {
    let mut bench = Bench::starter();
    bench.choose(&["Ledge 1", "Ledge 2"]);
    bench.edit(|desk| crate::acts::keep_to(desk, 1).unwrap());
    let mut desk = bench.desk();
    let ledge = crate::looks::new_platform(&mut desk, vineguard_game::scripts::PlatformKind::Ledge).unwrap();
    assert!((0..3).all(|act| vineguard_game::scripts::in_acts::is_in_act(&desk.scene.graph, ledge, act)));
}

#[test]
fn a_chute_is_sound_wherever_it_is_dropped_and_its_end_has_a_handle() {
    for at in [point(130.0, 244.0), point(500.0, 240.0), point(60.0, 328.0), point(320.0, 60.0)] {
        let mut bench = Bench::starter();
        bench.edit(|desk| parts::place(desk, "chute", at).unwrap());
        assert_eq!(bench.problems(), NONE, "{at:?}");
        let end = |bench: &mut Bench| {
            bench.node("Chute 1").try_get_script::<Chute>().unwrap().clone().end(bench.at("Chute 1"))
        };
        let before = end(&mut bench);
        bench.edit(|desk| {
            let mut drag = Drag::begin(desk, before, false);
            drag.follow(desk, before.moved(16.0, -8.0), true);
            drag.finish(desk)
        });
        assert_eq!(end(&mut bench), before.moved(16.0, 0.0));
    }
}

#[test]
fn a_copy_of_a_long_ledge_is_clear_of_it_and_a_paste_in_another_level_keeps_its_place() {
    let mut bench = Bench::starter();
    let (ledge, long) = (bench.node("Ledge 1").handle(), Area::new(16.0, 248.0, 400.0, 12.0));
    shape::stretch(&mut bench.desk().scene.graph, ledge, long);
    bench.choose(&["Ledge 1"]);
    bench.edit(copies::duplicate);
    let copy = bench.area("Ledge 3");
    assert!(!copy.overlaps(long), "{copy:?}");

    let (mut clipboard, mut other) = (Clipboard::default(), Bench::starter());
    clipboard.fill_from_selection(bench.selection.as_graph().unwrap(), bench.open.scene, &bench.headless.engine);
    other.edit(|desk| copies::paste(desk, &mut clipboard, desk.root));
    assert_eq!(other.area("Ledge 3"), copy);
}

#[test]
fn a_lock_guards_its_node_and_any_group_that_it_is_in() {
    let mut bench = Bench::starter();
    bench.choose(&["Vine 3"]);
    bench.edit(|desk| locks::toggle(desk));
    let guarded = ["Vine 3", "Vines", "Vine 2"].map(|name| {
        bench.choose(&[name]);
        locks::guards_the_selection(&bench.desk())
    });
    assert_eq!(guarded, [true, true, false]);
}

#[test]
fn scenery_is_set_moving_in_the_saved_level_and_a_vine_is_not() {
    let mut bench = Bench::starter();
    bench.edit(|desk| parts::place(desk, "scenery/boat", point(300.0, 100.0)).unwrap());
    bench.edit(|desk| copies::set_motion(desk, Motion::Patrol).unwrap());
    let text = levels::text_of(&mut bench.open.make_purified_scene(&mut bench.headless.engine)).unwrap();
    let level = bench.headless.loader.level_from("level", text.as_bytes()).unwrap();
    assert_eq!(Motion::of(level.scene.graph.find_by_name_from_root("Boat 1").unwrap().1), Motion::Patrol);
    bench.choose(&["Vine 1"]);
    assert!(copies::set_motion(&bench.desk(), Motion::Bob).is_err());
}

#[test]
fn a_photograph_is_offered_a_smaller_copy_of_the_same_shape() {
    let folder = tempfile::tempdir().unwrap();
    let photo = folder.path().join("class.jpg");
    image::RgbImage::new(1600, 1200).save(&photo).unwrap();
    assert_eq!(own_art::needs_a_copy(&photo), Some((1600, 1200)));
    let copy = own_art::as_png(&photo, Some(3)).unwrap();
    assert_eq!((image::image_dimensions(&copy).unwrap(), own_art::needs_a_copy(&copy)), ((240, 180), None));
}

type HandedOver = Vec<(usize, String)>;

/// Three boxes in a window. Each call is one frame's keys, and gives what the boxes hand over.
fn three_boxes() -> impl FnMut(&[(KeyCode, &str)], bool) -> HandedOver {
    let mut ui = UserInterface::new([400.0, 200.0].into());
    let ctx = &mut ui.build_ctx();
    let mut fields = [(); 3].map(|()| Field::new("", ctx));
    WindowBuilder::new(WidgetBuilder::new())
        .with_content(widgets::row(&fields.each_ref().map(Field::widget), ctx))
        .build(ctx);
    let (other, level) =
        (WindowBuilder::new(WidgetBuilder::new()).open(false).build(ctx), widgets::text("", ctx).to_base());
    fields[1].show("5".to_owned(), &ui);
    ui.send(fields[0].widget(), WidgetMessage::Focus);
    let mut typing = Typing::default();
    move |keys, closes_another| {
        if closes_another {
            ui.send(other, WindowMessage::Close);
        }
        for (button, text) in keys {
            if *button == KeyCode::ShiftLeft {
                ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers {
                    shift: true,
                    ..Default::default()
                }));
            }
            ui.process_os_event(&OsEvent::KeyboardInput {
                button: *button,
                state: ButtonState::Pressed,
                text: text.to_string(),
            });
        }
        let mut handed = Vec::new();
        while let Some(message) = ui.poll_message() {
            if !typing.follow(&message, level, &mut ui) {
                handed.extend((0..).zip(&mut fields).filter_map(|(at, field)| Some((at, field.typed(&message, &ui)?))));
            }
        }
        ui.update([400.0, 200.0].into(), 0.01, &Default::default());
        handed
    }
}

#[test]
fn keys_after_a_tab_go_to_the_next_box_however_quickly_they_come_and_whatever_else_closes() {
    use KeyCode::{Digit1, Digit6, Digit9, Enter, Tab};
    let mut frame = three_boxes();
    assert_eq!([frame(&[], false), frame(&[], true)], [[], []]);
    let keys = [(Digit1, "1"), (Digit6, "6"), (Tab, "\t"), (Digit9, "9"), (Enter, "")];
    assert_eq!(frame(&keys, false), [(0, "16".to_owned()), (1, "9".to_owned())]);
}

#[test]
fn a_capital_after_a_tab_does_not_send_that_backwards_but_shift_before_it_does() {
    use KeyCode::{Enter, KeyH, ShiftLeft, Tab};
    for (first, second, next_box) in [(Tab, ShiftLeft, 1), (ShiftLeft, Tab, 2)] {
        let mut frame = three_boxes();
        frame(&[], false);
        assert_eq!(frame(&[(first, ""), (second, ""), (KeyH, "H"), (Enter, "")], false), [(next_box, "H".to_owned())]);
    }
}

#[test]
fn on_a_mac_command_does_what_control_does() {
    let mut ui = UserInterface::new([10.0, 10.0].into());
    ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers {
        system: true,
        shift: true,
        ..Default::default()
    }));
    take_command_for_control(&mut ui);
    assert_eq!(ui.keyboard_modifiers(), KeyboardModifiers { control: true, shift: true, ..Default::default() });
}

//! Level files as they come: from another system, from an older version, cut short or mangled.

use crate::levels_draft::{Draft, STARTER, game};
use fyrox::core::{TypeUuidProvider, algebra::Vector2, pool::Handle, reflect::Reflect};
use fyrox::graph::SceneGraph;
use fyrox::scene::{Scene, base::BaseBuilder, pivot::PivotBuilder, tilemap::TileMap};
use vineguard_game::level::{Loader, MAX_LEVEL_BYTES};
use vineguard_game::level_check::{Severity, values::each_setting, values::number};
use vineguard_game::place;
use vineguard_game::run::{Setup, scripted};
use vineguard_game::scripts::{Director, Vine};
use vineguard_game::sprites::{Painter, Picture};
use vineguard_game::toolbox::controls::SeatInput;
use vineguard_game::toolbox::dice::{Dice, Roller};

const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/frozen-v1");

fn starter(loader: &Loader) -> String {
    String::from_utf8(loader.assets.read(STARTER).unwrap()).unwrap().replace("\r\n", "\n")
}

#[track_caller]
fn refusal(loader: &Loader, text: &str) -> String {
    let message = loader.level_from("odd.rgs", text.as_bytes()).map(|_| ()).unwrap_err();
    assert!(message.to_string().starts_with("odd.rgs: ") && !message.to_string().contains('\n'), "{message}");
    message.into()
}

/// Every node with its place, its script and its numbers, a line each.
fn describe(scene: &Scene) -> Vec<String> {
    let mut lines = Vec::new();
    for node in scene.graph.linear_iter() {
        lines.push(format!("{}: {:?}", node.name(), place::area(node)));
        for script in node.scripts() {
            script.as_reflect(&mut |script| {
                each_setting(script, "", &mut |label, field| lines.push(format!("{label} {:?}", number(field))));
            });
        }
    }
    lines
}

#[test]
fn other_line_ends_encodings_and_paths_load_the_same() {
    let (loader, folder) = (game().loader, tempfile::Builder::new().prefix("mes côtes ").tempdir().unwrap());
    let (text, expected) = (starter(&loader), describe(&Draft::new(&loader).scene));
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.replace('\n', "\r").into_bytes(), windows.into_bytes(), utf16] {
        let path = folder.path().join("été à Nîmes.rgs");
        std::fs::write(&path, bytes).unwrap();
        let level = loader.level(path.to_str().unwrap()).unwrap();
        assert_eq!((level.name.as_str(), describe(&level.scene)), ("été à Nîmes", expected.clone()));
    }
}

#[test]
fn a_file_that_is_cut_short_foreign_deep_or_huge_is_refused_in_one_line() {
    let loader = game().loader;
    let text = starter(&loader);
    for tenths in 1..10 {
        assert!(refusal(&loader, &text[..text.len() * tenths / 10]).contains("cut short"));
    }
    assert!(refusal(&loader, "").ends_with("it is empty"));
    for other in ["hello", "FTAX:0;Root[]{}"] {
        assert!(refusal(&loader, other).contains("not a Fyrox scene"), "{other}");
    }
    for binary in [&b"FBAF\0\0\0\0\x04\0\0\0Root\xff"[..], b"RG3D\x08\0\0\0__ROOT__"] {
        assert!(loader.level_from("old.rgs", binary).unwrap_err().to_string().contains("a binary Fyrox scene"));
    }
    assert!(refusal(&loader, &format!("FTAX:0;{}", "A[]{".repeat(1_000_000))).contains("nested more deeply"));
    assert!(refusal(&loader, &format!("FTAX:0;A[]{{{}}}", "B[]{}".repeat(6000))).contains("larger than"));
    assert!(refusal(&loader, &" ".repeat(MAX_LEVEL_BYTES as usize + 1)).contains("larger than"));
}

#[test]
fn nodes_that_loop_or_nest_too_deeply_are_refused() {
    let loader = game().loader;
    let text = starter(&loader);
    // The first child that the file lists belongs to the root. This makes the root its own child.
    let child = text.find("Children[").unwrap();
    let looped = format!("{}{}", &text[..child], text[child..].replacen("Item0[Index<u32:1>", "Item0[Index<u32:0>", 1));
    assert!(refusal(&loader, &looped).contains("do not form a tree"));

    let mut draft = Draft::new(&loader);
    let graph = &mut draft.scene.graph;
    (2..100).rev().fold(Handle::NONE, |inner, depth| {
        PivotBuilder::new(BaseBuilder::new().with_name(format!("Box {depth}")).with_child(inner)).build(graph)
    });
    let problems = loader.examine("deep.rgs", draft.saved().as_bytes()).1;
    assert!(
        problems[0].node == "Box 33" && problems[0].message.to_string().contains("nested too deeply"),
        "{problems:?}"
    );
}

#[test]
fn a_script_a_prefab_or_a_value_that_fyrox_would_drop_is_reported_with_its_node() {
    let loader = game().loader;
    let (text, unknown) = (starter(&loader), "11111111-2222-3333-4444-555555555555");
    let prefab = Draft::new(&loader).node("Vine 1").resource().unwrap().resource_uuid().to_string();
    for (from, to, severity, words) in [
        (Vine::type_uuid().to_string(), unknown, Severity::Error, "a script that failed to load"),
        (prefab, unknown, Severity::Error, "a prefab that is not in the game"),
        ("Richness[".to_owned(), "Wealth[", Severity::Warning, "a value for Wealth"),
        ("Richness[Value<u32:".to_owned(), "Richness[Value<f32:0.", Severity::Warning, "a value for Richness"),
    ] {
        let problems = loader.examine("odd.rgs", text.replace(&from, to).as_bytes()).1;
        let found =
            problems.iter().find(|problem| problem.node == "Vine 1" && problem.message.to_string().contains(words));
        assert_eq!(found.map(|problem| problem.severity), Some(severity), "{words}: {problems:#?}");
    }
}

#[test]
fn two_copies_of_a_level_keep_their_own_painted_tiles() {
    let loader = game().loader;
    let painted = |draft: &mut Draft| {
        let mut painter = Painter::new(1, 0);
        painter.tiles("tiles", draft.node("Tiles").cast::<TileMap>().unwrap());
        painter.quads.iter().map(|quad| (quad.to.left, quad.to.top)).collect::<Vec<_>>()
    };
    let (mut first, mut second) = (Draft::new(&loader), Draft::new(&loader));
    let map = first.node("Tiles").cast_mut::<TileMap>().unwrap();
    map.insert_tile(Vector2::new(-20, 21), "(0,0):(0,-1)".parse().unwrap());
    assert_eq!(painted(&mut first)[0], (0.0, 8.0));
    assert_eq!(painted(&mut first)[1..], painted(&mut second));
}

/// Changes a value, a line or a letter.
fn mangle(text: &str, dice: &mut Dice) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let mut any = |count: usize| dice.roll(count as u32) as usize;
    let (at, other) = (any(lines.len()), any(lines.len()));
    let with_values: Vec<usize> = (0..lines.len()).filter(|line| lines[*line].contains(':')).collect();
    match any(8) {
        0 => drop(lines.remove(at)),
        1 => lines.swap(at, other),
        2 => lines[at] = lines[other].clone(),
        _ => {
            let line = &mut lines[with_values[any(with_values.len())]];
            let starts: Vec<usize> = line.match_indices(':').map(|(at, _)| at + 1).collect();
            let start = starts[any(starts.len())];
            let end = line[start..].find(['>', ';']).map_or(line.len(), |length| start + length);
            let values = ["0", "1", "2", "7", "255", "4294967295", "-1", "NaN", "inf", "1e38", "true", "false"];
            line.replace_range(start..end, values[any(values.len())]);
        }
    }
    lines.join("\n")
}

#[test]
fn a_mangled_file_is_refused_in_one_line_or_else_plays() {
    let cases = std::env::var("MANGLED_LEVELS").map_or(150, |count| count.parse().unwrap());
    let (mut game, mut played) = (game(), 0);
    let text = starter(&game.loader);
    for seed in 0..cases {
        let mangled = mangle(&text, &mut Dice::new(seed, Roller::Effects));
        println!("seed {seed}");
        match game.loader.level_from("odd.rgs", mangled.as_bytes()) {
            Err(message) => assert!(
                message.to_string().starts_with("odd.rgs: ") && !message.to_string().contains('\n'),
                "{message}"
            ),
            Ok(level) => {
                game.start(&level, Setup::default());
                (0..30).for_each(|_| game.step([Some(SeatInput::default()); 4]).unwrap());
                played += 1;
            }
        }
    }
    assert!(played > 0 && played < cases, "{played} of {cases} played");
}

/// These files were saved by version 0.1.0. If this fails, a change would spoil designers' levels: fix the change,
/// and never save the files again.
#[test]
fn a_level_and_prefabs_from_the_first_version_keep_their_scripts_and_values() {
    let loader = game().loader;
    let mut scripts = 0;
    for file in std::fs::read_dir(format!("{FROZEN}/prefabs")).unwrap().map(|entry| entry.unwrap().path()) {
        let (scene, lost) = loader.read_scene(&std::fs::read(&file).unwrap());
        assert_eq!(lost, [], "{file:?}");
        scripts += scene.unwrap().graph.linear_iter().map(|node| node.scripts().count()).sum::<usize>();
    }
    assert_eq!(scripts, 11);

    let (level, problems) = loader.examine("frozen.rgs", &std::fs::read(format!("{FROZEN}/level.rgs")).unwrap());
    assert_eq!(problems, []);
    let level = level.unwrap();
    let graph = &level.scene.graph;
    assert_eq!(graph.linear_iter().filter(|node| node.script_count() > 0).count(), 19);
    let vines: Vec<_> = scripted::<Vine>(graph).map(|(node, vine)| (place::position(node).x, *vine.richness)).collect();
    assert_eq!(vines, [(136.0, 1), (504.0, 1), (160.0, 3), (480.0, 3)]);
    let phases = &scripted::<Director>(graph).next().unwrap().1.phases;
    assert_eq!(
        phases.iter().map(|phase| (phase.goal_clusters, phase.fox_every_s)).collect::<Vec<_>>(),
        [(5, 9.5), (11, 4.5)]
    );
    assert_eq!((level.layout.terrain.walls.len(), level.layout.terrain.ledges.len()), (3, 2));
    let sprite = |name| graph.find_by_name_from_root(name).unwrap().1.cast::<Picture>().unwrap().sprite.to_string();
    assert_eq!([sprite("Vine 1"), sprite("Vine 2")], ["vine", "vine2"]);
}

//! `vineguard share`, and what becomes of links and shared files that have had a hard journey.

use crate::desk::{Desk, vineyard};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use vineguard_game::toolbox::dice::{Dice, Roller};

/// A level with a picture, a tune and an animation, as the first version of the format has it.
const SHARED: &str = include_str!("../../../game/tests/fixtures/shared-v1.vineguard");
const SHORT_RUN: &str = "simulate --phase 9 --rounds 1";

#[test]
fn every_shipped_level_fits_in_a_link_that_plays_it() {
    let desk = Desk::new();
    for level in desk.json("levels")["levels"].as_array().unwrap().iter().filter(|level| level["shipped"] == true) {
        let link = desk.text(&format!("share {} --link", level["name"].as_str().unwrap()));
        assert!(link.starts_with("#level=") && link.len() < 10_000, "{level}: {} characters", link.len());
    }
    let link = desk.text("share vineyard --link").trim().to_owned();
    assert_eq!(desk.json(&format!("{SHORT_RUN} --level site/{link}")), desk.json(SHORT_RUN));
    for kept in [7, 9, 2000, link.len() - 1] {
        desk.refuses(&format!("simulate --level {}", &link[..kept]), 1, &["cut short"]);
    }
    desk.refuses(&format!("simulate --level {}{}", &link[..500], &link[504..]), 1, &["damaged"]);
}

#[test]
fn a_shared_file_is_a_level_everywhere_and_its_replay_carries_it() {
    let desk = Desk::new();
    desk.write("gift.vineguard", SHARED);
    desk.text("share gift.vineguard --out again.vineguard");
    assert_eq!(desk.text("check again.vineguard"), "again.vineguard: no problems\n");
    desk.text(&format!("{SHORT_RUN} --level again.vineguard --record run.json"));
    std::fs::remove_file(desk.path("again.vineguard")).unwrap();
    desk.text("replay run.json --verify");
    desk.write("home/levels/gift.vineguard", SHARED);
    assert!(desk.text("levels").contains("Flag Day, by A designer: A flag in the wind."));
}

#[test]
fn sharing_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("mine.rgs", vineyard());
    desk.refuses("share mine.rgs --out ./mine.rgs", 1, &["the level itself"]);
    desk.write("notes.txt", "precious");
    desk.text("share mine.rgs --out notes.txt");
    assert_eq!([desk.read("mine.rgs"), desk.read("notes.earlier-1.txt")], [vineyard(), "precious".to_owned()]);
    desk.refuses("share mine.rgs", 2, &["--link"]);
}

fn pack(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1))
}

fn changed(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut file = serde_json::from_str(SHARED).unwrap();
    change(&mut file);
    file.to_string().into_bytes()
}

/// The first error of each file, from one program that may have 400 MB of memory.
#[cfg(target_os = "linux")]
fn errors_under_a_cap(files: impl Iterator<Item = Vec<u8>>) -> Vec<Option<String>> {
    let (desk, mut command) = (Desk::new(), std::process::Command::new("sh"));
    command.args(["-c", "ulimit -d 400000 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_vineguard"), "check", "--json"]);
    for (number, bytes) in files.enumerate() {
        desk.write(&format!("{number}.vineguard"), bytes);
        command.arg(desk.path(&format!("{number}.vineguard")));
    }
    let ran = command.output().unwrap();
    assert_eq!(ran.status.code(), Some(1), "{}", String::from_utf8_lossy(&ran.stderr));
    let error = |level: &Value| {
        let first = &level["problems"][0];
        (first["severity"] == "error").then(|| first["message"].as_str().unwrap().to_owned())
    };
    serde_json::from_slice::<Vec<Value>>(&ran.stdout).unwrap().iter().map(error).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_past_a_limit_or_with_an_odd_path_is_refused_with_the_cause() {
    let zeros = pack(&vec![0; 15 << 20]);
    let copies = |count, data: &str| {
        changed(|file| {
            file["files"] = json!(vec![json!({"id": file["files"][0]["id"], "name": "a", "data": data}); count])
        })
    };
    let mut cases = vec![
        (copies(32, &zeros), "16 MiB"),
        (copies(33, ""), "may have 32"),
        (copies(1, &"A".repeat(4 << 20)), "4 MiB"),
        (changed(|file| file["scene"] = json!(zeros)), "8 MB"),
        (changed(|file| file["version"] = json!(2)), "newer"),
        (changed(|file| file["files"] = json!([])), "did not come with the level"),
    ];
    for name in ["../flag.png", "/flag.png", "C:flag.png", "..\\flag.png", "..", "", "a\0b"] {
        cases.push((changed(|file| file["files"][0]["name"] = json!(name)), "not a plain file name"));
    }
    let errors = errors_under_a_cap(cases.iter().map(|(bytes, _)| bytes.clone()));
    for ((_, cause), error) in cases.iter().zip(errors) {
        assert!(error.as_ref().is_some_and(|error| error.contains(cause)), "{cause}: {error:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_cut_short_or_mangled_is_refused_and_never_crashes() {
    let mut dice = Dice::new(16, Roller::Sound);
    let mut below = |limit: usize| dice.roll(limit as u32) as usize;
    let cut = (0..40).map(|_| SHARED.as_bytes()[..1 + below(SHARED.trim_end().len() - 1)].to_vec());
    for error in errors_under_a_cap(cut) {
        assert!(error.as_ref().is_some_and(|error| error.contains("cut short")), "{error:?}");
    }
    let mangled = (0..40).map(|_| {
        let mut bytes = SHARED.as_bytes().to_vec();
        bytes[below(SHARED.len())] = 0xff;
        bytes
    });
    assert!(errors_under_a_cap(mangled).iter().all(Option::is_some));
    // These are packed again, so that the damage reaches whatever reads the scene, the picture and the tune.
    let inside = (0..120).map(|number| {
        changed(|file| {
            let part = file.pointer_mut(["/scene", "/files/0/data", "/files/1/data"][number % 3]).unwrap();
            let packed = BASE64_STANDARD.decode(part.as_str().unwrap()).unwrap();
            let mut bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
            let at = below(bytes.len());
            bytes[at] = b'0' + below(10) as u8;
            *part = json!(pack(&bytes));
        })
    });
    assert!(errors_under_a_cap(inside).iter().flatten().count() > 60);
}

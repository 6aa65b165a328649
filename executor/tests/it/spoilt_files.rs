//! Shared files and campaigns that have had a hard journey, checked under a cap on memory.

use crate::desk::Desk;
use crate::share::{CAMPAIGN, SHARED};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use vineguard_game::toolbox::dice::{Dice, Roller};

fn pack(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1))
}

fn changed(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    changed_in(SHARED, change)
}

fn changed_in(text: &str, change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut file = serde_json::from_str(text).unwrap();
    change(&mut file);
    file.to_string().into_bytes()
}

/// The first error of each file, from one program that may have 400 MB of memory.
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
fn a_file_past_a_limit_or_with_an_odd_path_is_refused_with_the_cause() {
    let zeros = pack(&vec![0; 15 << 20]);
    let copies = |count, data: &str| {
        changed(|file| {
            file["files"] = json!(vec![json!({"id": file["files"][0]["id"], "name": "a", "data": data}); count])
        })
    };
    let of_levels = |count, scene| {
        changed_in(CAMPAIGN, |file| file["levels"] = json!(vec![json!({"name": "a", "scene": scene}); count]))
    };
    let mut cases = vec![
        (copies(32, &zeros), "16 MiB"),
        (copies(33, ""), "may have 32"),
        (copies(1, &"A".repeat(24 << 20)), "24 MiB"),
        (changed(|file| file["scene"] = json!(zeros)), "8 M"),
        (changed(|file| file["version"] = json!(3)), "newer"),
        (of_levels(13, &json!("")), "12"),
        (of_levels(0, &json!("")), "12"),
        (of_levels(12, &json!(pack(&vec![b' '; 7 << 20]))), "8 M"),
        (changed_in(CAMPAIGN, |file| file["files"][0]["data"] = json!(pack(&vec![0; 500 << 20]))), "16 MiB"),
        (changed_in(CAMPAIGN, |file| file["files"] = json!([])), "did not come with the level"),
        (changed_in(CAMPAIGN, |file| file["levels"][2] = json!(7)), "damaged"),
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
fn a_file_that_is_cut_short_or_mangled_is_refused_and_never_crashes() {
    spoil(SHARED, "/scene");
}

#[test]
fn so_is_a_campaign() {
    spoil(CAMPAIGN, "/levels/1/scene");
}

fn spoil(text: &str, scene: &str) {
    let mut dice = Dice::new(16, Roller::Sound);
    let mut below = |limit: usize| dice.roll(limit as u32) as usize;
    let cut = (0..40).map(|_| text.as_bytes()[..1 + below(text.trim_end().len() - 1)].to_vec());
    for error in errors_under_a_cap(cut) {
        assert!(error.as_ref().is_some_and(|error| error.contains("cut short")), "{error:?}");
    }
    let mangled = (0..40).map(|_| {
        let mut bytes = text.as_bytes().to_vec();
        bytes[below(text.len())] = 0xff;
        bytes
    });
    assert!(errors_under_a_cap(mangled).iter().all(Option::is_some));
    // These are packed again, so that the damage reaches whatever reads the scene, the picture and the tune.
    let inside = (0..60).map(|number| {
        changed_in(text, |file| {
            let part = file.pointer_mut([scene, "/files/0/data", "/files/1/data"][number % 3]).unwrap();
            let packed = BASE64_STANDARD.decode(part.as_str().unwrap()).unwrap();
            let mut bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
            let at = below(bytes.len());
            bytes[at] = b'0' + below(10) as u8;
            *part = json!(pack(&bytes));
        })
    });
    assert!(errors_under_a_cap(inside).iter().flatten().count() > 15);
}

//! The game's data is built into the program, so the program is out of date whenever the data changes.

fn main() {
    println!("cargo::rerun-if-changed=../data");
}

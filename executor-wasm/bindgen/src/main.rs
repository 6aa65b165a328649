//! Joins the compiled game to the page: writes `engine.js` and `engine_bg.wasm`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [program, folder] = &arguments[..] else { return Err("usage: bindgen PROGRAM FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).out_name("engine").web(true)?.typescript(false);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}

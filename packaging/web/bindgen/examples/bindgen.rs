//! `bindgen PROGRAM NAME FOLDER`: all that we need of `wasm-bindgen-cli`, which takes far longer to
//! build.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, program, name, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen PROGRAM NAME FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).out_name(name).web(true)?.typescript(true);
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}

//! Writes the JavaScript side of a WebAssembly module: `hybrid-balance-bindgen MODULE FOLDER`.
//!
//! wasm-bindgen's own command must be of exactly the version that the module was built with. As a
//! library it shares the lock file, so it always is, and there is nothing to install.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("give a module and a folder".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}

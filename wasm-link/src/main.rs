//! Runs wasm-bindgen, and for the app the code splitter before it.
//!
//! Both are libraries here, so `Cargo.lock` keeps them in step with the code that they process.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [mode, input, folder, name] = arguments.as_slice() else {
        bail!("usage: wasm-link whole|split INPUT.wasm FOLDER NAME");
    };
    let folder = Path::new(folder);
    let wasm = fs::read(input).with_context(|| format!("cannot read {input}"))?;
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true);
    bindgen.remove_producers_section(true);
    match mode.as_str() {
        "whole" => bindgen.input_bytes(name, wasm),
        // The parts import the main module's memory and function table.
        "split" => bindgen
            .input_bytes(name, split(&wasm, folder, name)?)
            .keep_lld_exports(true),
        _ => bail!("the mode is whole or split, not {mode}"),
    };
    bindgen.generate(folder)
}

/// Writes each on-demand part and their loader to `folder`, and returns the main module.
fn split(wasm: &[u8], folder: &Path, name: &str) -> Result<Vec<u8>> {
    let main_path = folder.join(format!("{name}_bg.wasm"));
    let main_module = format!("./{name}.js");
    let mut options = wasm_split_cli_support::Options::new(wasm);
    options.output_dir = folder;
    options.main_out_path = &main_path;
    options.main_module = &main_module;
    wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    Ok(fs::read(&main_path)?)
}

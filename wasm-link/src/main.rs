//! Runs wasm-bindgen, and for the app the code splitter before it and xz after it.
//!
//! All are libraries here, so `Cargo.lock` keeps them in step with the code that they process.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [mode, input, output] = arguments.as_slice()
        && mode == "pack"
    {
        return pack(input, output);
    }
    let [mode, input, folder, name] = arguments.as_slice() else {
        bail!("usage: wasm-link whole|split INPUT.wasm FOLDER NAME, or pack INPUT OUTPUT.xz");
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

fn pack(input: &str, output: &str) -> Result<()> {
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::Crc32);
    // The phone allocates the whole dictionary, so it is no larger than a part.
    options.lzma_options.dict_size = 1 << 20;
    // Wasm has no alignment to make use of.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(fs::File::create(output)?, options)?;
    writer.write_all(&fs::read(input).with_context(|| format!("cannot read {input}"))?)?;
    writer.finish()?;
    Ok(())
}

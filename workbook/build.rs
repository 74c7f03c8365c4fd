//! A few bytes of an .ods file can ask for a hundred million cells. With a limit on its memory the
//! worker then stops at once, and the phone does not.

const MEMORY_BYTES_MAX: u32 = 512 << 20;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32") {
        println!("cargo::rustc-link-arg-cdylib=--max-memory={MEMORY_BYTES_MAX}");
    }
}

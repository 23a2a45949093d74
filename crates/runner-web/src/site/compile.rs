//! Compiles this package's library for wasm, and binds it to JavaScript.

use std::path::{Path, PathBuf};
use std::process::Command;

use runner_core::{Problem, Problems};
use runner_io::{say, write_atomic};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "web";

pub struct Program {
    pub wasm: Vec<u8>,
    /// A script that defines `wasm_bindgen`.
    pub bindings: String,
}

fn refuse(fault: impl AsRef<str>, cure: &str) -> Problems {
    Problem::new("", fault, cure).into()
}

pub fn program() -> Result<Program, Problems> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    if !checkout.join("Cargo.toml").is_file() {
        return Err(refuse(
            "the page is built from a checkout, and this one is gone",
            "run `cargo run -p runner-web` in one",
        ));
    }
    require_target(&checkout)?;
    let target_folder = std::env::var_os("CARGO_TARGET_DIR").map_or(checkout.join("target"), PathBuf::from);
    // A folder of its own, so that this build never waits for or undoes another.
    let build_folder = std::path::absolute(target_folder).unwrap_or_default().join("web");
    say!("building the page; the first time takes a few minutes");
    let status = Command::new("cargo")
        .current_dir(&checkout)
        .args(["rustc", "--locked", "-p", "runner-web", "--lib", "--crate-type", "cdylib"])
        .args(["--target", TARGET, "--profile", PROFILE, "--target-dir"])
        .arg(&build_folder)
        .status();
    match status {
        Ok(status) if status.success() => bind(&build_folder),
        Ok(_) => Err(refuse("the page did not compile", "mend what Cargo reports above")),
        Err(error) => Err(refuse(format!("cannot run cargo: {error}"), "put it on PATH")),
    }
}

fn require_target(checkout: &Path) -> Result<(), Problems> {
    let asked =
        Command::new("rustc").current_dir(checkout).args(["--print", "target-libdir", "--target", TARGET]).output();
    let output = asked.map_err(|error| refuse(format!("cannot run rustc: {error}"), "put it on PATH"))?;
    if Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir() {
        return Ok(());
    }
    Err(refuse(
        "the page needs Rust's wasm target, which is not installed",
        &format!("run `rustup target add {TARGET}`"),
    ))
}

fn bind(build_folder: &Path) -> Result<Program, Problems> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(build_folder.join(TARGET).join(PROFILE).join("runner_web.wasm"));
    bindgen.typescript(true).remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.no_modules(true).and_then(Bindgen::generate_output).map_err(|error| {
        refuse(format!("cannot bind the page's program: {error}"), "delete target/web, and try again")
    })?;
    // The page's scripts are type-checked against this.
    write_atomic(&build_folder.join("bindings.d.ts"), output.ts().unwrap_or_default())?;
    Ok(Program { bindings: output.js().to_owned(), wasm: output.wasm_mut().emit_wasm() })
}

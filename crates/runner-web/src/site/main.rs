//! Builds the page, and serves it or writes it out.

mod compile;
mod files;
mod serve;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use runner_core::{Problem, Problems};
use runner_io::{say, shown, write_atomic};

use self::files::SiteFile;

const EXAMPLES: &str = "\
Examples:
  cargo run -p runner-web
  cargo run -p runner-web -- --out site

It needs Rust's wasm target: rustup target add wasm32-unknown-unknown";

#[derive(Debug, Parser)]
#[command(version, about = "Builds Runner's page, and serves it on this machine", after_help = EXAMPLES)]
struct Flags {
    /// Write the page in place of serving it: index.html with its files, and runner.html, which holds everything
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 is any free one [default: 8080, or if that is taken, any free one]
    #[arg(long, value_name = "N", conflicts_with = "out")]
    port: Option<u16>,
}

fn main() -> ExitCode {
    match run(&Flags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problems) => {
            say!("{problems}");
            ExitCode::from(2)
        }
    }
}

fn run(flags: &Flags) -> Result<(), Problems> {
    let files = files::assemble(&compile::program()?);
    match &flags.out {
        Some(folder) => write(folder, &files),
        None => serve::serve(&files, flags.port),
    }
}

fn write(folder: &Path, files: &[SiteFile]) -> Result<(), Problems> {
    std::fs::create_dir_all(folder).map_err(|error| {
        Problem::new(&shown(folder), format!("cannot make this folder: {error}"), "choose a place where you may write")
    })?;
    for file in files {
        let path = folder.join(&file.name);
        write_atomic(&path, &file.bytes)?;
        say!("wrote {} ({:.2} MB)", shown(&path), file.bytes.len() as f64 / 1e6);
    }
    // Each build's program has a name of its own, and the earlier ones are of no use to this page.
    for old in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = old.file_name().to_string_lossy().into_owned();
        if files::is_a_programs_name(&name) && files.iter().all(|file| file.name != name) {
            _ = std::fs::remove_file(old.path());
        }
    }
    Ok(())
}

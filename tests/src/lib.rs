//! Helpers for the end-to-end tests: they build the real programs and run them in a scratch folder.

pub mod desktop;
pub mod take;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// A path under the repository's root.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// The path of a freshly built program. Cargo tells a package only of its own binaries, so this builds them.
fn program(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(build_programs);
    FOLDER.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// Builds both programs in the profile of the running test, and returns their folder.
fn build_programs() -> PathBuf {
    // A test runs from `TARGET/PROFILE/deps`.
    let test = std::env::current_exe().unwrap();
    let profile_folder = test.parent().unwrap().parent().unwrap();
    let target_folder = profile_folder.parent().unwrap();

    let mut build = Command::new(env!("CARGO"));
    // The whole workspace, so that dependencies keep the features that they were just built with.
    build.current_dir(repo("")).args(["build", "--quiet", "--workspace", "--bins", "--target-dir"]).arg(target_folder);
    if profile_folder.ends_with("release") {
        build.arg("--release");
    }
    // Build scripts that watch these would run again, here and in the next build.
    for (name, _) in std::env::vars() {
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            build.env_remove(name);
        }
    }
    assert!(build.status().unwrap().success());
    profile_folder.to_owned()
}

/// An empty working directory.
pub struct Scratch(TempDir);

impl Default for Scratch {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Scratch {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// A program with `args` split at spaces. `@path` is a path in the repository.
    pub fn command(&self, name: &str, args: &str) -> Command {
        let mut command = Command::new(program(name));
        for arg in args.split_whitespace() {
            match arg.strip_prefix('@') {
                Some(path) => command.arg(repo(path)),
                None => command.arg(arg),
            };
        }
        command
            .current_dir(self.0.path())
            .env("RUNNER_HOME", self.path("home"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    /// A bash command line, in which `$0` is `runner-headless`.
    pub fn shell(&self, line: &str) -> Ran {
        let mut bash = Command::new("bash");
        // Each thread's arena would count against a cap on memory.
        bash.args(["-c", line]).arg(program("runner-headless")).env("RAYON_NUM_THREADS", "2");
        bash.current_dir(self.0.path()).output().unwrap().into()
    }

    /// Runs [`Scratch::command`] to its end.
    pub fn run(&self, name: &str, args: &str) -> Ran {
        self.command(name, args).output().unwrap().into()
    }

    pub fn headless(&self, args: &str) -> Ran {
        self.run("runner-headless", args)
    }
}

/// What a program printed, and how it ended.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that each of `parts` is in the results, or, after bad input, in the errors.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        let text = if self.status == Some(2) { &self.stderr } else { &self.stdout };
        for part in parts {
            assert!(text.contains(part), "no {part:?} in:\n{text}");
        }
        self
    }

    /// The lines of stderr that start with `prefix`.
    pub fn stderr_lines(&self, prefix: &str) -> Vec<String> {
        self.stderr.lines().filter(|line| line.starts_with(prefix)).map(str::to_owned).collect()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

#[track_caller]
pub fn assert_near(actual: &Value, expected: f64) {
    assert!(actual.as_f64().is_some_and(|actual| (actual - expected).abs() < 1e-6), "{actual} is not {expected}");
}

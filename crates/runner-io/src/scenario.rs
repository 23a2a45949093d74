//! Where the lab's next test goes.

use std::path::{Path, PathBuf};

use runner_core::Problems;

use crate::Home;
use crate::home::make_folder;

const LOCAL_SCENARIOS: &str = "tests/scenarios";

/// A name that no file has yet.
#[derive(Debug)]
pub struct NewScenario {
    pub path: PathBuf,
    pub name: String,
    /// The way from there to the tuning file, with `/` on every system.
    pub tuning_path: Option<String>,
}

impl NewScenario {
    /// In `tests/scenarios` if the working directory has that, else beside the tuning file, else in the user's folder.
    pub fn find(tuning_file: Option<&Path>, home: Option<&Home>) -> Result<Self, Problems> {
        let folder = match (tuning_file, home) {
            _ if Path::new(LOCAL_SCENARIOS).is_dir() => PathBuf::from(LOCAL_SCENARIOS),
            (Some(file), _) => file.with_file_name("scenarios"),
            (None, Some(home)) => home.config.join("scenarios"),
            (None, None) => PathBuf::from("scenarios"),
        };
        make_folder(&folder, "make it yourself, or keep the tuning file where you may write")?;
        let mut number = 1;
        while folder.join(format!("feel-{number}.toml")).exists() {
            number += 1;
        }
        Ok(Self {
            path: folder.join(format!("feel-{number}.toml")),
            name: format!("feel-{number}"),
            tuning_path: tuning_file.map(|file| relative(file, &folder)),
        })
    }
}

fn relative(file: &Path, folder: &Path) -> String {
    let [file, folder] = [file, folder].map(|path| path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return file.to_string_lossy().into_owned();
    }
    let up = folder.components().skip(shared).map(|_| "..".into());
    let down = file.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("/")
}

//! The lab's two ways of keeping a feel: in the tuning file, and as a test.

use std::path::{Path, PathBuf};

use runner_core::check::Scenario;
use runner_core::{Problem, Problems};
use runner_io::{FileKind, read_text, say, shown, write_atomic};

use super::Game;
use super::tuning::changed_keys;
use crate::store::make_folder;

const LOCAL_SCENARIOS: &str = "tests/scenarios";

impl Game {
    /// Writes the unsaved values into the file as it is on disk now.
    pub(super) fn save_tuning(&mut self) -> Result<String, Problems> {
        let name = self.tuning_file.name();
        let path = self.tuning_file.origin.path().map(Path::to_owned);
        let path = path
            .ok_or_else(|| Problem::new(&name, "there is no file to save to", "start the game with --config FILE"))?;
        let file = read_text(&path, FileKind::Tuning)?;
        // Somebody may have saved a moment ago.
        if self.tuning_file.offer(Ok(file.text.clone())) {
            self.take_in_tuning_file();
        }
        let keys = self.unsaved();
        if keys.is_empty() {
            return Ok(format!("Nothing to save: {name} is unchanged"));
        }
        let text = self.tuning.written_into(&name, &file.text, &keys, &self.lab.clashes)?;
        write_atomic(&path, file.encode(&text))?;
        self.tuning_file.offer(Ok(text));
        self.tuning_file.settle(None);

        // From now on the file has the say in these keys, not a flag or a menu.
        if self.store.settings.quiz.extract_if(.., |picked, _| keys.iter().any(|key| key.name() == picked)).count() > 0
        {
            self.store.save_settings();
        }
        let below = self.file_and_picks(&self.choice)?.finish()?;
        let still_set: Vec<_> =
            changed_keys(&below, &self.base).into_iter().filter(|key| !keys.contains(key)).collect();
        self.flags.tuning.settings =
            if self.flags.tuning.settings.is_empty() { Vec::new() } else { self.base.settings(&still_set) };
        self.base = below.with(&self.flags.tuning.settings)?;
        self.lab.is_swapped = false;
        self.retune(self.base.clone())?;

        let names: Vec<_> = keys.iter().map(|key| key.name()).collect();
        let clash = if std::mem::take(&mut self.lab.clashes).is_empty() {
            ""
        } else {
            "; the file's own values are kept in comments"
        };
        say!("saved {name}: {}{clash}", names.join(", "));
        Ok(format!("Saved {} to {name}{clash}", names.join(", ")))
    }

    /// Writes the last attempt, played with the tuning in play, as a scenario.
    pub(super) fn save_test(&mut self) -> Result<String, Problems> {
        self.note_attempt();
        let attempt = self
            .lab
            .attempt
            .as_ref()
            .ok_or_else(|| Problem::new("", "there is no attempt to save", "make a jump first"))?;
        let run = match attempt.world().setup().level() {
            Some(_) => {
                let (mut run, inputs) = self.retuned(attempt)?;
                inputs.inputs().for_each(|input| _ = run.step(input));
                run
            }
            // Another tuning is another course, on which the same keys mean nothing.
            None if *attempt.world().setup().tuning() != self.tuning => {
                return Err(
                    Problem::new("", "the last try was made with another tuning", "play with this one first").into()
                );
            }
            None => attempt.clone(),
        };

        let config = self.tuning_file.origin.path();
        let folder = match (config, &self.store.home) {
            _ if Path::new(LOCAL_SCENARIOS).is_dir() => PathBuf::from(LOCAL_SCENARIOS),
            (Some(config), _) => config.with_file_name("scenarios"),
            (None, home) => home.as_ref().map(|home| home.config.clone()).unwrap_or_default().join("scenarios"),
        };
        make_folder(&folder)?;
        let stem = (1..)
            .map(|number| format!("feel-{number}"))
            .find(|stem| !folder.join(stem).with_extension("toml").exists())
            .unwrap_or_default();
        let (path, on_disk) = (folder.join(&stem).with_extension("toml"), self.tuning_file.origin.tuning(&[])?);
        let config = config.map(|config| relative(config, &folder));
        write_atomic(&path, Scenario::text_of(&run, &stem, config.as_deref().map(|config| (config, &on_disk))))?;

        let pinned = if on_disk == *run.world().setup().tuning() {
            ""
        } else {
            ". It carries its own values where the file differs; save the tuning first to guard those too"
        };
        say!("saved {0}; run it with: runner-headless test {0}", shown(&path));
        Ok(format!("Saved your last try ({:.1} s) as {}{pinned}", run.world().seconds(), shown(&path)))
    }
}

/// The way from `folder` to `file`, with `/` on every system.
fn relative(file: &Path, folder: &Path) -> String {
    let [file, folder] = [file, folder].map(|path| path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return file.to_string_lossy().into_owned();
    }
    let down = file.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    folder.components().skip(shared).map(|_| "..".into()).chain(down).collect::<Vec<_>>().join("/")
}

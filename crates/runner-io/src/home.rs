//! Where the game keeps things.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};
use runner_core::{Problem, Problems};

use crate::{FileKind, TUNING, has_same_lines, is_first_tuning, read_text, shown, write_atomic};

pub(crate) const USE_ANOTHER_HOME: &str = "set RUNNER_HOME to a folder where you may write";

/// A copy of the tuning file as the game last wrote it, by which a later release knows that nobody has edited it.
const AS_GENERATED: &str = "tuning.generated";

#[derive(Debug, Clone)]
pub struct Home {
    /// What the user edits.
    pub config: PathBuf,
    /// What the game writes for itself.
    pub data: PathBuf,
    /// Where a file goes that the user is to find and send on.
    pub downloads: PathBuf,
}

impl Home {
    pub fn at(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), downloads: folder.into() }
    }

    /// `RUNNER_HOME`, else the system's folders for this user, if it has any.
    pub fn find() -> Option<Self> {
        match std::env::var_os("RUNNER_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Some(Self::at(Path::new(&home))),
            None => {
                let own = ProjectDirs::from("", "", "runner")?;
                let user = UserDirs::new()?;
                let downloads = user.download_dir().unwrap_or(user.home_dir()).into();
                Some(Self { config: own.config_dir().into(), data: own.data_dir().into(), downloads })
            }
        }
    }

    /// The user's own tuning file, which starts as the one that the game ships with.
    pub fn tuning_file(&self) -> Result<PathBuf, Problems> {
        let path = self.tuning_path();
        if path.symlink_metadata().is_err() {
            self.generate(TUNING.text)?;
        }
        Ok(path)
    }

    /// Replaces a tuning file that an earlier release generated, and that nobody has edited. True if it did.
    pub fn upgrade_tuning(&self) -> Result<bool, Problems> {
        self.upgrade_to(TUNING.text)
    }

    fn upgrade_to(&self, shipped: &str) -> Result<bool, Problems> {
        // A pipe could be read only once, and whoever plays the file reports what is wrong with it.
        let text_of = |path: &Path| path.is_file().then(|| read_text(path, FileKind::Tuning).ok()).flatten();
        let Some(own) = text_of(&self.tuning_path()) else { return Ok(false) };
        let is_unedited = is_first_tuning(&own.text)
            || text_of(&self.data.join(AS_GENERATED)).is_some_and(|copy| has_same_lines(&own.text, &copy.text));
        if !is_unedited || has_same_lines(&own.text, shipped) {
            return Ok(false);
        }
        self.generate(shipped)?;
        Ok(true)
    }

    /// Where the user's own levels go. It need not be there.
    pub fn levels_folder(&self) -> PathBuf {
        self.config.join("levels")
    }

    fn tuning_path(&self) -> PathBuf {
        self.config.join("tuning.toml")
    }

    fn generate(&self, text: &str) -> Result<(), Problems> {
        make_folder(&self.config, USE_ANOTHER_HOME)?;
        write_atomic(&self.tuning_path(), text)?;
        // With no copy the file only counts as edited, which loses nothing.
        _ = make_folder(&self.data, USE_ANOTHER_HOME).and_then(|()| write_atomic(&self.data.join(AS_GENERATED), text));
        Ok(())
    }
}

pub(crate) fn make_folder(path: &Path, cure: &str) -> Result<(), Problems> {
    std::fs::create_dir_all(path)
        .map_err(|error| Problem::new(&shown(path), format!("cannot make this folder: {error}"), cure).into())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    use crate::generated::FIRST_RELEASE;

    /// What a file that held `text` holds after a start of the game.
    fn after_a_start(text: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        fs::write(home.tuning_path(), text).unwrap();
        home.upgrade_tuning().unwrap();
        fs::read_to_string(home.tuning_file().unwrap()).unwrap()
    }

    #[test]
    fn the_first_releases_file_is_upgraded_with_any_line_ends_unless_it_was_edited() {
        for unedited in [FIRST_RELEASE, &FIRST_RELEASE.replace('\n', "\r\n")] {
            assert_eq!(after_a_start(unedited), TUNING.text);
        }
        for edited in [&FIRST_RELEASE.replace("= 100", "= 101"), &format!("{FIRST_RELEASE}# mine\n"), ""] {
            assert_eq!(after_a_start(edited), edited);
        }
    }

    #[test]
    fn a_new_file_follows_each_later_release_until_it_is_edited() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home { config: folder.path().join("config"), ..Home::at(&folder.path().join("data")) };
        let path = home.tuning_file().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), TUNING.text);
        assert_eq!(home.upgrade_tuning(), Ok(false));

        for later in ["fuel = 0.1", "fuel = 0.3"] {
            assert_eq!(home.upgrade_to(later), Ok(true));
            assert_eq!(fs::read_to_string(&path).unwrap(), later);
        }
        fs::write(&path, "fuel = 0.4").unwrap();
        assert_eq!(home.upgrade_to("fuel = 0.5"), Ok(false));
        assert_eq!(fs::read_to_string(&path).unwrap(), "fuel = 0.4");
    }
}

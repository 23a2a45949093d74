//! Saves a file that nobody has named a place for.

use std::path::{Path, PathBuf};

use runner_core::Problems;

use crate::write_atomic;

/// Saves `text` in `folder` as `name`, or if another file has that name, as `name` with a number.
pub fn give_file(folder: &Path, name: &str, text: &str) -> Result<PathBuf, Problems> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let mut path = folder.join(name);
    for number in 2.. {
        let is_the_same = path.is_file() && std::fs::read(&path).is_ok_and(|bytes| bytes == text.as_bytes());
        if is_the_same || path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem} ({number}).{extension}"));
    }
    write_atomic(&path, text)?;
    Ok(path)
}

#[test]
fn another_file_of_the_same_name_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["one", "two", "one", "two"].map(|text| {
        let path = give_file(folder.path(), "Ada.replay", text).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        path.file_name().unwrap().to_owned()
    });
    assert_eq!(names, ["Ada.replay", "Ada (2).replay", "Ada.replay", "Ada (2).replay"]);
}

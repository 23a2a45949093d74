//! What is watched: one file, or a level with every file that it names.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Reading;
use crate::{FileKind, Origin};

/// A larger file is read again only when its size or time changes.
const ALWAYS_READ_BYTES: u64 = 64 * 1024;

pub(super) struct Subject {
    pub origin: Origin,
    pub kind: FileKind,
    /// The files that the last reading asked for, found or not.
    paths: Vec<PathBuf>,
    /// How they were just before it.
    looks: Vec<Look>,
}

impl Subject {
    pub fn file(path: PathBuf, kind: FileKind) -> Self {
        Self { origin: Origin::File(path.clone()), kind, paths: vec![path], looks: Vec::new() }
    }

    pub fn level(origin: Origin) -> Self {
        let paths = origin.path().into_iter().map(Path::to_owned).collect();
        Self { origin, kind: FileKind::Level, paths, looks: Vec::new() }
    }

    pub fn path(&self) -> &Path {
        self.origin.path().unwrap_or(Path::new(""))
    }

    /// The next call reads it, whatever has changed.
    pub fn forget(&mut self) {
        self.looks.clear();
    }

    pub fn read_if_changed(&mut self) -> Option<Reading> {
        let looks: Vec<_> = self.paths.iter().map(|path| Look::at(path)).collect();
        if looks == self.looks {
            return None;
        }
        self.looks = looks;
        if self.kind != FileKind::Level {
            return Some(self.origin.text(self.kind));
        }
        let (reading, paths) = self.origin.level_text();
        // A file that is named for the first time may have changed since it was read.
        if paths != self.paths {
            self.paths = paths;
            self.forget();
        }
        Some(reading)
    }
}

/// Enough of a file to tell that it has changed.
#[derive(PartialEq, Eq)]
enum Look {
    Unreadable,
    /// Two saves may fall within one step of a file system's clock.
    Small(Vec<u8>),
    Large {
        bytes: u64,
        modified: Option<SystemTime>,
    },
}

impl Look {
    fn at(path: &Path) -> Self {
        match path.metadata() {
            Ok(metadata) if metadata.len() > ALWAYS_READ_BYTES || !metadata.is_file() => {
                Self::Large { bytes: metadata.len(), modified: metadata.modified().ok() }
            }
            _ => std::fs::read(path).map_or(Self::Unreadable, Self::Small),
        }
    }
}

#[test]
fn a_level_is_read_again_when_its_map_or_a_tileset_is_saved_and_only_then() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let tileset =
        |class: &str| format!("<tileset tilewidth='8' tileheight='8'><tile id='1' type='{class}'/></tileset>");
    write("l.toml", "map = 'm.tmx'\nstart = [0, 8]");
    write(
        "m.tmx",
        "<map width='2' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' source='t.tsx'/>
         <layer width='2' height='1'><data encoding='csv'>1,2</data></layer></map>",
    );
    let mut subject = Subject::level(Origin::File(folder.path().join("l.toml")));
    let mut latest = || std::iter::from_fn(|| subject.read_if_changed()).last();

    assert!(latest().unwrap().unwrap_err().to_string().contains("cannot open the tileset `t.tsx`"));
    write("t.tsx", &tileset("spike"));
    assert!(latest().unwrap().unwrap().contains("hazard 8 16 0 8"));
    assert!(latest().is_none());
    write("t.tsx", &tileset("coins"));
    assert!(latest().unwrap().unwrap().contains("coin 8 16 0 8"));
}

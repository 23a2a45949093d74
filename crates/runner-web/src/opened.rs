//! What a file is, when nothing says how it was meant. Its errors are those of the desktop's flags.

use runner_app::Document;
use runner_core::{Level, Problem, Problems, Replay, Tuning, printable};
use runner_io::{FileKind, decode_text, is_meant_as_level};

use crate::backup::{self, StoredTexts};

#[derive(Debug)]
pub enum Opened {
    Tuning(Document),
    Level(Document),
    Replay(Document),
    Backup(StoredTexts),
}

impl Opened {
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self, Problems> {
        let name = printable(name);
        let is_named_a_replay = name.to_lowercase().ends_with(".replay");
        // A replay has the highest limit. Each other kind is held to its own below.
        let file = match decode_text(&name, bytes.clone(), FileKind::Replay) {
            Ok(file) => file,
            Err(problems) if is_named_a_replay => return Err(problems),
            Err(_) => decode_text(&name, bytes.clone(), FileKind::Tuning)?,
        };
        let text = file.text;
        if text.trim().is_empty() {
            Err(Problem::new(&name, "this file is empty", "save or download it again").into())
        } else if backup::is_meant(&text) {
            backup::read(&name, &text).map(Self::Backup)
        } else if Replay::is_meant(&text) || is_named_a_replay {
            Replay::parse(&name, &text)?;
            Ok(Self::Replay(Document { name, text }))
        } else if is_meant_as_level(&text) {
            decode_text(&name, bytes, FileKind::Level)?;
            Level::parse(&name, &text)?;
            Ok(Self::Level(Document { name, text }))
        } else {
            decode_text(&name, bytes, FileKind::Tuning)?;
            Tuning::parse(&name, &text)?;
            Ok(Self::Tuning(Document { name, text }))
        }
    }
}

#[cfg(test)]
mod tests {
    use runner_io::{LEVELS, PRESETS};

    use super::*;

    fn error(bytes: &[u8]) -> String {
        Opened::read("f.toml", bytes.to_vec()).unwrap_err().to_string()
    }

    #[test]
    fn each_kind_is_told_by_its_text_in_any_encoding() {
        let wide = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let read = |text: &str| Opened::read("file.txt", wide(text)).unwrap();
        assert!(LEVELS.iter().all(|level| matches!(read(level.text), Opened::Level(_))));
        assert!(PRESETS.iter().all(|preset| matches!(read(preset.text), Opened::Tuning(_))));
        assert!(matches!(read("hazard_chance = 0"), Opened::Tuning(_)));
        assert!(matches!(read(include_str!("../../../tests/replays/ninja.replay")), Opened::Replay(_)));
        assert!(matches!(read(&backup::write(StoredTexts::new())), Opened::Backup(_)));
    }

    #[test]
    fn a_broken_file_gets_the_errors_of_its_own_kind() {
        assert!(error(b"\njumpHieght = 80").contains("f.toml:2: unknown key `jumpHieght`"));
        assert!(error(b"start = [0, 0]\n[[box]]\nx = 0,5").contains("decimal comma"));
        assert!(error(b"\r\n").contains("this file is empty"));
        assert!(error(b"start = [0, 0]").contains("no box to stand on"));
        assert!(error(b"format = 1\nmode = \"level\"").contains("cut short"));
        assert!(error(include_bytes!("../../../tests/scenarios/ceiling.toml")).contains("this is a scenario"));
        assert!(error(b"\x89PNG\r\n\x1a\n\0\0").contains("not a text file"));
        assert!(error(&vec![b'#'; 2 << 20]).contains("limit of 1 MiB"));
    }
}

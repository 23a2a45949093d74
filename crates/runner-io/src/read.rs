//! Reads a text file however its editor saved it.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use runner_core::{Problem, Problems, Replay};

use crate::shown;

const BOM: char = '\u{feff}';

/// What a file is read as. It sets the size limit and the words of an error.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Tuning,
    Level,
    Script,
    Scenario,
    Replay,
    Store,
}

impl FileKind {
    fn name(self) -> &'static str {
        match self {
            Self::Tuning => "tuning file",
            Self::Level => "level",
            Self::Script => "script",
            Self::Scenario => "scenario",
            Self::Replay => "replay",
            Self::Store => "saved file",
        }
    }

    fn limit_mib(self) -> u64 {
        match self {
            Self::Tuning => 1,
            Self::Store => 16,
            Self::Level | Self::Script | Self::Scenario => 64,
            Self::Replay => 128,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
    /// Any code page that keeps ASCII. It is read as Windows-1252, which gives every byte back on writing.
    Legacy,
}

/// A file's text, with what it takes to write the same bytes back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TextFile {
    /// Without a byte-order mark.
    pub text: String,
    encoding: Encoding,
    has_bom: bool,
    /// Its lines end in CR alone, which `text` has as LF.
    has_bare_returns: bool,
}

impl TextFile {
    /// `None` if the bytes are not text.
    pub fn decode(mut bytes: Vec<u8>) -> Option<Self> {
        let wide = |encoding: &'static encoding_rs::Encoding| {
            Some(encoding.decode_without_bom_handling_and_without_replacement(&bytes)?.into_owned())
        };
        let (mut text, encoding) = match bytes[..] {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => (wide(UTF_16LE)?, Encoding::Utf16Little),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => (wide(UTF_16BE)?, Encoding::Utf16Big),
            _ if str::from_utf8(&bytes).is_ok() => (String::from_utf8(bytes).ok()?, Encoding::Utf8),
            _ => {
                // A UTF-8 file that an older editor added to still starts with its mark.
                let has_bom = bytes.starts_with(&[0xef, 0xbb, 0xbf]);
                bytes.drain(..if has_bom { 3 } else { 0 });
                let text = WINDOWS_1252.decode_without_bom_handling(&bytes).0;
                (if has_bom { format!("{BOM}{text}") } else { text.into_owned() }, Encoding::Legacy)
            }
        };
        let has_bom = text.starts_with(BOM);
        if has_bom {
            text.remove(0);
        }
        let has_bare_returns = !text.contains('\n') && text.contains('\r');
        if has_bare_returns {
            text = text.replace('\r', "\n");
        }
        (!text.contains('\0')).then_some(Self { text, encoding, has_bom, has_bare_returns })
    }

    /// `text` in this file's encoding.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let text = &text.replace('\n', if self.has_bare_returns { "\r" } else { "\n" });
        let mark = if self.has_bom { BOM.to_string() } else { String::new() };
        let units = || mark.encode_utf16().chain(text.encode_utf16());
        match self.encoding {
            Encoding::Utf8 => [mark.as_bytes(), text.as_bytes()].concat(),
            Encoding::Utf16Little => units().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Big => units().flat_map(u16::to_be_bytes).collect(),
            Encoding::Legacy => [mark.as_bytes(), &WINDOWS_1252.encode(text).0].concat(),
        }
    }
}

pub fn read_text(path: &Path, kind: FileKind) -> Result<TextFile, Problems> {
    let (name, limit) = (kind.name(), kind.limit_mib() << 20);
    let refuse = |fault: String, cure: &str| Problems::from(Problem::new(&shown(path), fault, cure));
    if path.is_dir() {
        return Err(refuse(format!("this is a folder, not a {name}"), "name a file inside it"));
    }
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse, even a file that has no end.
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(|error| {
        match error.kind() {
            ErrorKind::NotFound => refuse(format!("there is no such {name}"), &missing_cure(path, kind)),
            _ => refuse(format!("cannot read this {name}: {error}"), "check the path, and that you may read the file"),
        }
    })?;
    if bytes.len() as u64 > limit {
        let fault = format!("it is larger than the limit of {} MiB for a {name}", kind.limit_mib());
        return Err(refuse(fault, "check that this is the right file; a level is passed with --level"));
    }
    TextFile::decode(bytes).ok_or_else(|| {
        refuse(
            format!("this is not a text file, so not a {name}"),
            "check that this is the right file, or save it as plain UTF-8 text",
        )
    })
}

pub fn read_replay(path: &Path) -> Result<Replay, Problems> {
    Replay::parse(&shown(path), &read_text(path, FileKind::Replay)?.text)
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The files with these extensions in `folder` and below it, in order of name. Hidden ones, such as an editor's, are left out.
pub fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Problems> {
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown)
    {
        let entry = entry.map_err(|error| {
            Problem::new(
                &shown(folder),
                format!("cannot list this folder: {error}"),
                "check its links, and that you may read it",
            )
        })?;
        // Notepad adds `.txt` to whatever it saves.
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let extension = name.trim_end_matches(".txt").rsplit_once('.').map(|(_, extension)| extension);
        if entry.file_type().is_file() && extension.is_some_and(|found| extensions.contains(&found)) {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn missing_cure(path: &Path, kind: FileKind) -> String {
    let mut near = ["toml", "txt", "replay"].into_iter().map(|extension| path.with_added_extension(extension));
    let names = |files: &[crate::Shipped]| files.iter().map(|file| file.name).collect::<Vec<_>>().join(", ");
    match (near.find(|path| path.is_file()), kind) {
        (Some(near), _) => format!("did you mean {}?", shown(&near)),
        (None, FileKind::Tuning) => format!("check the path, or name a preset: {}", names(crate::PRESETS)),
        (None, FileKind::Level) => format!("check the path, or name a built-in level: {}", names(crate::LEVELS)),
        (None, _) => "check the path; a relative one starts at the working directory".to_owned(),
    }
}

#[test]
fn every_encoding_writes_back_the_bytes_that_it_read() {
    let legacy: Vec<u8> = b"# ".iter().copied().chain(0x80..=0xff).collect();
    for bytes in [
        &b"\xef\xbb\xbfa = 1\r\n"[..],
        b"\xff\xfea\0\xe9\0",
        b"\xfe\xff\0a",
        b"a\0\n\0",
        b"a = 1\rb = 2\r",
        b"\xef\xbb\xbf# \xe9",
        &legacy,
    ] {
        let file = TextFile::decode(bytes.to_vec()).unwrap();
        assert_eq!(file.encode(&file.text), bytes);
    }
}

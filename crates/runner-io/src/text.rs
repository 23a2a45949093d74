//! Turns bytes into text however an editor saved them, and back. Nothing here touches a file.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use runner_core::{Problem, Problems};

use crate::FileKind;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
    /// Any code page that keeps ASCII. It is read as Windows-1252, which gives every byte back on writing.
    Legacy,
}

impl Encoding {
    fn of(bytes: &[u8]) -> Self {
        // UTF-16 shows by its byte-order mark, or by the zero byte in a first character that is ASCII.
        match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::Utf16Big,
            _ if str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ => Self::Legacy,
        }
    }

    /// The text, still with its byte-order mark.
    fn decode(self, bytes: Vec<u8>) -> Option<String> {
        match self {
            Self::Utf8 => String::from_utf8(bytes).ok(),
            Self::Utf16Little => Some(UTF_16LE.decode_without_bom_handling_and_without_replacement(&bytes)?.into()),
            Self::Utf16Big => Some(UTF_16BE.decode_without_bom_handling_and_without_replacement(&bytes)?.into()),
            Self::Legacy => {
                // A UTF-8 file that an older editor added to still starts with its mark.
                let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
                let (text, _had_errors) = WINDOWS_1252.decode_without_bom_handling(&bytes[mark.len()..]);
                Some(format!("{mark}{text}"))
            }
        }
    }

    fn encode(self, mark: &str, text: &str) -> Vec<u8> {
        let utf16 = mark.encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Utf8 => [mark.as_bytes(), text.as_bytes()].concat(),
            Self::Utf16Little => utf16.flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => utf16.flat_map(u16::to_be_bytes).collect(),
            Self::Legacy => {
                let (bytes, _encoding, _had_errors) = WINDOWS_1252.encode(text);
                [mark.as_bytes(), &bytes].concat()
            }
        }
    }
}

/// A file's text, with what it takes to write the same bytes back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TextFile {
    /// Without a byte-order mark.
    pub text: String,
    encoding: Encoding,
    has_mark: bool,
    /// Its lines end in CR alone, which `text` has as LF.
    has_bare_returns: bool,
}

impl TextFile {
    /// `None` if the bytes are not text.
    pub fn decode(bytes: Vec<u8>) -> Option<Self> {
        let encoding = Encoding::of(&bytes);
        let mut text = encoding.decode(bytes)?;
        if text.contains('\0') {
            return None;
        }
        let has_mark = text.starts_with(BYTE_ORDER_MARK);
        if has_mark {
            text.remove(0);
        }
        let has_bare_returns = !text.contains('\n') && text.contains('\r');
        if has_bare_returns {
            text = text.replace('\r', "\n");
        }
        Some(Self { text, encoding, has_mark, has_bare_returns })
    }

    /// `text` in this file's encoding.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let mark = if self.has_mark { BYTE_ORDER_MARK } else { "" };
        if self.has_bare_returns {
            self.encoding.encode(mark, &text.replace('\n', "\r"))
        } else {
            self.encoding.encode(mark, text)
        }
    }
}

/// The text in `bytes`, unless they are too many for `kind` or are not text. Errors call the file `name`.
pub fn decode_text(name: &str, bytes: Vec<u8>, kind: FileKind) -> Result<TextFile, Problems> {
    if bytes.len() as u64 > kind.limit_bytes() {
        let fault = format!("it is larger than the limit of {} MiB for a {}", kind.limit_mib(), kind.name());
        let cure = match kind {
            FileKind::Tuning => "check that this is the right file; a level is passed with --level",
            _ => "check that this is the right file",
        };
        return Err(Problem::new(name, fault, cure).into());
    }
    TextFile::decode(bytes).ok_or_else(|| {
        let fault = format!("this is not a text file, so not a {}", kind.name());
        let cure = "check that this is the right file, or save it as plain UTF-8 text";
        Problem::new(name, fault, cure).into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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

    #[test]
    fn bytes_are_refused_one_past_the_limit_or_if_they_are_not_text() {
        let decode = |bytes| decode_text("dropped.toml", bytes, FileKind::Tuning).map_err(|error| error.to_string());
        let limit = FileKind::Tuning.limit_bytes() as usize;
        assert_eq!(decode(vec![b' '; limit]).unwrap().text.len(), limit);

        let too_large = decode(vec![b' '; limit + 1]).unwrap_err();
        assert!(too_large.contains("dropped.toml: it is larger than the limit of 1 MiB"), "{too_large}");
        let picture = decode(b"\x89PNG\r\n\x1a\n\0\0".to_vec()).unwrap_err();
        assert!(picture.contains("dropped.toml: this is not a text file"), "{picture}");
    }
}

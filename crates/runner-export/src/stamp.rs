//! The last line of each file, by which a later export tells whether the file was edited.

use crate::File;

const WORDS: &str = "Exported by Runner, which will not replace this file once it is edited. Checksum";

/// What lies where a file is to go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Found {
    /// An export that nobody has touched.
    Unedited,
    /// An edited copy of this very file, so the export has nothing new for it.
    EditedSinceTheSame,
    /// Anything else, which must be kept.
    SomebodysOwn,
}

impl File {
    pub(crate) fn stamped(name: &'static str, text: &str) -> Self {
        let words = format!("{WORDS} {}", checksum(text));
        let comment = match name.rsplit('.').next() {
            Some("gd") => format!("# {words}"),
            Some("cs") => format!("// {words}"),
            Some("md") => format!("<!-- {words} -->"),
            _ => format!("; {words}"),
        };
        Self { name, text: format!("{text}\n{comment}\n") }
    }

    /// What `old` is to this file.
    pub fn compare(&self, old: &str) -> Found {
        let is_stamped = |sum: String| old.contains(&format!("{WORDS} {sum}"));
        if is_stamped(checksum(old)) {
            Found::Unedited
        } else if is_stamped(checksum(&self.text)) {
            Found::EditedSinceTheSame
        } else {
            Found::SomebodysOwn
        }
    }
}

/// Of all but the stamp. What git or an editor does to the ends of lines and files is no edit.
fn checksum(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim_end).filter(|line| !is_a_stamp(line)).collect();
    format!("{:08x}", crc32fast::hash(lines.join("\n").trim_end().as_bytes()))
}

/// With nothing added to it.
fn is_a_stamp(line: &str) -> bool {
    line.split_once(WORDS).is_some_and(|(before, after)| {
        let is_a_sum = after.trim_end_matches("-->").trim().chars().all(|digit| digit.is_ascii_hexdigit());
        is_a_sum && !before.contains(char::is_alphanumeric)
    })
}

#[test]
fn any_edit_shows_but_not_a_change_of_line_ends() {
    let [old, new] = ["speed = 1\n", "speed = 2\n"].map(|text| File::stamped("a.gd", text));
    for same in [old.text.clone(), old.text.replace('\n', "\r\n"), old.text.trim_end().to_owned()] {
        assert_eq!(new.compare(&same), Found::Unedited);
    }
    for edited in [old.text.replace("= 1", "= 3"), format!("{}more()\n", old.text), format!("{} mine", old.text.trim())]
    {
        assert_eq!([old.compare(&edited), new.compare(&edited)], [Found::EditedSinceTheSame, Found::SomebodysOwn]);
    }
    assert_eq!(new.compare("speed = 2\n"), Found::SomebodysOwn);
}

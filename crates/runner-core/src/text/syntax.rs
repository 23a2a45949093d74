//! Plain words for the usual ways in which a line fails to be TOML.

use super::lists::{self, ListOf};
use super::{Explanation, Table, numbers, same_name};

/// Every error costs memory, so a file longer than this, in bytes, reports only its first.
const LONGEST_WITH_RECOVERY: usize = 2 << 20;

/// The headers that people repeat without doubling their brackets.
const REPEATING_HEADERS: [&str; 9] =
    ["[box]", "[hazard]", "[slope]", "[ladder]", "[spring]", "[checkpoint]", "[coin]", "[zone]", "[expect]"];

/// What the parser refused, in its own words.
pub(super) struct SyntaxError {
    pub offset: usize,
    message: String,
}

/// As much of `text` as is TOML, and its first `most` errors.
pub(super) fn parse(text: &str, most: usize) -> (Table<'_>, Vec<SyntaxError>) {
    if text.len() > LONGEST_WITH_RECOVERY {
        return match Table::parse(text) {
            Ok(table) => (table.into_inner(), Vec::new()),
            Err(error) => (Table::new(), vec![SyntaxError::new(&error)]),
        };
    }
    let (table, errors) = Table::parse_recoverable(text);
    (table.into_inner(), errors.iter().take(most).map(SyntaxError::new).collect())
}

impl SyntaxError {
    fn new(error: &toml::de::Error) -> Self {
        Self { offset: error.span().map_or(0, |span| span.start), message: error.message().to_owned() }
    }

    pub fn is_duplicate(&self) -> bool {
        self.message.contains("duplicate key")
    }

    /// The fault and cure for the `line` that holds this error. `list` is what its key takes, if that is a list.
    pub fn explain(&self, line: &str, list: Option<ListOf>) -> Explanation {
        let code = code_of(line);
        let assignment = KeyValue::of(code);
        let explanation = match (self.explain_whole_line(code), &assignment) {
            (Some(explanation), _) => explanation,
            (None, Some(assignment)) => self.explain_assignment(assignment, list),
            (None, None) => self.explain_other(code),
        };
        let subject = match assignment {
            Some(KeyValue { key, .. }) if !key.is_empty() => format!("`{key}`"),
            _ => "this line".to_owned(),
        };
        Explanation::new(format!("{subject} {}", explanation.fault), explanation.cure)
    }

    /// The faults that any kind of line can have.
    fn explain_whole_line(&self, code: &str) -> Option<Explanation> {
        if let Some(explanation) = code.chars().find_map(lookalike) {
            return Some(explanation);
        }
        if self.is_duplicate() && code.starts_with("[[") {
            let cure = "move this part into that list, or write every one as a [[table]] of its own";
            return Some(Explanation::new("adds to a list that was written whole above", cure));
        }
        if self.is_duplicate() {
            let repeats = REPEATING_HEADERS.iter().any(|header| code.eq_ignore_ascii_case(header));
            let cure = if repeats {
                "a table that repeats takes double brackets, like [[box]]"
            } else {
                "keep one of the two"
            };
            return Some(Explanation::new("is given twice", cure));
        }
        if code.starts_with("```") {
            return Some(Explanation::new("is a Markdown fence", "remove it, and the one at the other end"));
        }
        if code.starts_with("//") || code.starts_with(';') {
            return Some(Explanation::new("is not a TOML comment", "start a comment with #"));
        }
        None
    }

    fn explain_assignment(&self, &KeyValue { key, value }: &KeyValue, list: Option<ListOf>) -> Explanation {
        if value.is_empty() {
            return Explanation::new("has no value", "write a value after the =, or remove the line");
        }
        if let Some(explanation) = list.and_then(|list| lists::explain(value, list)) {
            return explanation;
        }
        if key.contains(' ') && !key.starts_with(['{', '[']) {
            return Explanation::new("has a space in its name", "write it as one word, like jumpHeight");
        }
        if ["true", "false", "yes", "no", "on", "off"].contains(&value.to_lowercase().as_str()) {
            return Explanation::new(format!("is set to {value}"), "write true or false, in small letters");
        }
        if let Some(explanation) = lists::explain_several(value).or_else(|| numbers::explain(value)) {
            return explanation;
        }
        let cure = "write numbers like 0.2, text in \"straight quotes\" and lists like [1, 2]";
        // The parser would guess at true, false or nan from the first letter.
        if value.chars().all(char::is_alphabetic) {
            return Explanation::new("is not valid TOML: its value is a word with no quotes", cure);
        }
        self.not_toml(cure)
    }

    /// For a line with no `=`.
    fn explain_other(&self, code: &str) -> Explanation {
        if code.starts_with('[') {
            let fault = format!("is not a table's name: {}", self.message);
            Explanation::new(fault, "write it like [jump], alone on its line")
        } else if code.contains(':') {
            Explanation::new("has a colon", "write key = value")
        } else {
            self.not_toml("write key = value, or start a comment with #")
        }
    }

    fn not_toml(&self, cure: &str) -> Explanation {
        Explanation::new(format!("is not valid TOML: {}", self.message), cure)
    }
}

/// The two sides of `key = value`.
struct KeyValue<'a> {
    key: &'a str,
    value: &'a str,
}

impl<'a> KeyValue<'a> {
    fn of(code: &'a str) -> Option<Self> {
        let (key, value) = code.split_once('=')?;
        Some(Self { key: key.trim(), value: value.trim() })
    }
}

/// Whether `line` gives a value to `name`, alone or as the last part of a dotted key.
pub(super) fn assigns(line: &str, name: &str) -> bool {
    let Some(KeyValue { key, .. }) = KeyValue::of(code_of(line)) else { return false };
    let last_part = key.rsplit('.').next().unwrap_or(key);
    same_name(last_part.trim_matches([' ', '"', '\'']), name)
}

/// A line without its comment and the space around it.
fn code_of(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim_matches([' ', '\t', '\r', '\u{feff}'])
}

/// A character that web pages and word processors put in place of a plain one.
fn lookalike(c: char) -> Option<Explanation> {
    let has = |name: &str, cure: &str| Some(Explanation::new(format!("has {name}"), cure));
    match c {
        '“' | '”' | '„' | '‘' | '’' => has("curly quotes", "retype them as straight quotes: \""),
        '\u{a0}' | '\u{202f}' | '\u{2007}' => has("a no-break space", "delete it and type a plain space"),
        '\u{2000}'..='\u{200d}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => {
            has("an invisible character", "retype the line")
        }
        '−' | '–' | '—' => has("a typographic dash", "retype it as a plain minus: -"),
        '\r' => has("a bare carriage return", "save the file with LF or CRLF line ends"),
        _ => None,
    }
}

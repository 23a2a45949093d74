//! Plain words for the usual ways in which a line fails to be TOML.

use super::Table;

/// Every error costs memory, so a file longer than this, in bytes, reports only its first.
const LONGEST_WITH_RECOVERY: usize = 2 << 20;

/// As much of `text` as is TOML, and the offset and message of its first `most` errors.
pub(super) fn parse(text: &str, most: usize) -> (Table<'_>, Vec<(usize, String)>) {
    let (table, errors) = if text.len() <= LONGEST_WITH_RECOVERY {
        let (table, errors) = Table::parse_recoverable(text);
        (table.into_inner(), errors)
    } else {
        Table::parse(text).map_or_else(|error| (Table::new(), vec![error]), |table| (table.into_inner(), Vec::new()))
    };
    let located = |error: &toml::de::Error| (error.span().map_or(0, |span| span.start), error.message().to_owned());
    (table, errors.iter().take(most).map(located).collect())
}

/// The fault and cure for a `line` that the parser refused with `message`.
pub(super) fn explain(line: &str, message: &str) -> (String, String) {
    let code = line.split('#').next().unwrap_or_default().trim_matches([' ', '\t', '\r', '\u{feff}']);
    let pair = code.split_once('=').map(|(key, value)| (key.trim(), value.trim()));
    let subject = pair.filter(|(key, _)| !key.is_empty()).map_or("this line".to_owned(), |(key, _)| format!("`{key}`"));
    let say = |fault: &str, cure: &str| (format!("{subject} {fault}"), cure.to_owned());

    if let Some((name, cure)) = code.chars().find_map(lookalike) {
        return say(&format!("has {name}"), cure);
    }
    if message.contains("duplicate key") {
        let repeats = ["[box]", "[hazard]", "[expect]"].iter().any(|header| code.eq_ignore_ascii_case(header));
        return say(
            "is given twice",
            if repeats { "a table that repeats takes double brackets, like [[box]]" } else { "keep one of the two" },
        );
    }
    if code.starts_with("```") {
        return say("is a Markdown fence", "remove it, and the one at the other end");
    }
    if code.starts_with("//") || code.starts_with(';') {
        return say("is not a TOML comment", "start a comment with #");
    }
    match pair {
        Some((_, "")) => say("has no value", "write a value after the =, or remove the line"),
        Some((key, value)) if key.eq_ignore_ascii_case("tables") && (value.contains('-') || value.contains("..")) => {
            say("is a range", "list each one, like [2, 3, 4, 5]")
        }
        Some((key, _)) if key.contains(' ') && !code.starts_with(['{', '[']) => {
            say("has a space in its name", "write it as one word, like jumpHeight")
        }
        Some((_, value)) if ["true", "false", "yes", "no"].contains(&value.to_lowercase().as_str()) => {
            say(&format!("is set to {value}"), "write true or false, in small letters")
        }
        Some((_, value)) => match number_cure(value) {
            Some((fault, cure)) => say(fault, &cure),
            None => say(
                &format!("is not valid TOML: {message}"),
                "write numbers like 0.2, text in \"straight quotes\" and lists like [1, 2]",
            ),
        },
        None if code.starts_with('[') => {
            say(&format!("is not a table's name: {message}"), "write it like [jump], alone on its line")
        }
        None if code.contains(':') => say("has a colon", "write key = value"),
        None => say(&format!("is not valid TOML: {message}"), "write key = value, or start a comment with #"),
    }
}

/// A character that web pages and word processors put in place of a plain one.
fn lookalike(c: char) -> Option<(&'static str, &'static str)> {
    Some(match c {
        '“' | '”' | '„' | '‘' | '’' => ("curly quotes", "retype them as straight quotes: \""),
        '\u{a0}' | '\u{202f}' | '\u{2007}' => ("a no-break space", "delete it and type a plain space"),
        '\u{2000}'..='\u{200d}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => ("an invisible character", "retype the line"),
        '−' | '–' | '—' => ("a typographic dash", "retype it as a plain minus: -"),
        '\r' => ("a bare carriage return", "save the file with LF or CRLF line ends"),
        _ => return None,
    })
}

/// What is wrong with something that was meant as a number, and the cure.
pub(super) fn number_cure(value: &str) -> Option<(&'static str, String)> {
    let digits = value.find(|c: char| !c.is_ascii_digit() && !"+-.,".contains(c)).unwrap_or(value.len());
    let (number, rest) = (&value[..digits], value[digits..].trim());
    if !number.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Some(match number.split_once(',') {
        Some((whole, "")) => ("ends in a comma", format!("write {whole}")),
        Some((whole, part)) if part.len() == 3 && whole != "0" => {
            ("has a comma in its number", format!("write {whole}{part}, or {whole}.{part} if it is a decimal comma"))
        }
        Some((whole, part)) => ("has a decimal comma", format!("use a point: {whole}.{part}")),
        None if rest == "ms" => (
            "has a unit after its number",
            format!("times are in seconds: write {}", number.parse::<f64>().ok()? / 1000.0),
        ),
        None if rest == "%" => {
            ("has a unit after its number", format!("write it as a share: {}", number.parse::<f64>().ok()? / 100.0))
        }
        None if rest.starts_with(['/', '*']) => (
            "is a sum, which TOML does not work out",
            "write the result as one number; a comment starts with #".to_owned(),
        ),
        None if rest.starts_with(|c: char| c.is_ascii_digit()) => {
            ("has a space in its number", "write the digits with nothing between them".to_owned())
        }
        None if rest.starts_with(char::is_alphabetic) => {
            ("has a unit after its number", "write the number alone, in pixels or seconds".to_owned())
        }
        None if !rest.is_empty() => {
            ("has something after its number", format!("write {number} alone; a comment starts with #"))
        }
        None => ("has a number that TOML does not accept", format!("write {}", number.parse::<f64>().ok()?)),
    })
}

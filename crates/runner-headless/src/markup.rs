//! Keeps a user's text as text inside other formats.

use runner_core::printable;

/// What a shell gives no meaning to, inside a word. With these, `--set fuel=0` stays as people type it.
const PLAIN_PUNCTUATION: &str = "_-./=+:";

/// With no control character but the ends of its lines, as XML demands.
pub fn printable_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    lines.join("\n")
}

/// For SVG, in content or an attribute.
pub fn xml(text: &str) -> String {
    printable_lines(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// For a line or table cell of Markdown. A code span, so that no link, mention or emoji comes of it either.
pub fn markdown(text: &str) -> String {
    let text = printable(text).replace('|', "\\|");
    let most_backticks_in_a_row = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(most_backticks_in_a_row + 1);
    // A backtick next to the fence would lengthen it.
    let padding = if most_backticks_in_a_row > 0 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

/// For a word of a command that is meant to be pasted into a shell.
pub fn shell(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || PLAIN_PUNCTUATION.contains(c));
    if is_plain { word.to_owned() } else { format!("'{}'", printable(word).replace('\'', "'\\''")) }
}

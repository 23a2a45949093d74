//! Keeps a user's text as text inside other formats.

use runner_core::printable;

/// For XML and SVG, in content or an attribute.
pub fn xml(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    lines.join("\n").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// For a line or table cell of Markdown. A code span, so that no link, mention or emoji comes of it either.
pub fn markdown(text: &str) -> String {
    let text = printable(text).replace('|', "\\|");
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, pad) = ("`".repeat(longest_run + 1), if longest_run > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{pad}{text}{pad}{fence}")
}

/// For a word of a command that is meant to be pasted into a shell.
pub fn shell(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./=+:".contains(c));
    if is_plain { word.to_owned() } else { format!("'{}'", printable(word).replace('\'', "'\\''")) }
}

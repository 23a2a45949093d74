//! Plain words for something that was meant as a list, and that TOML refuses.

use super::{Explanation, numbers, quoted};

const QUOTES: [char; 2] = ['"', '\''];

/// What the items of a list are. Only the reader of a key knows whether `6,7` is two of them or a decimal comma.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListOf {
    Numbers,
    Texts,
}

/// What is wrong with the `value` of a key that takes a list, if it is a range or lacks its brackets.
pub(super) fn explain(value: &str, list: ListOf) -> Option<Explanation> {
    if list == ListOf::Numbers && words(value).any(is_range) {
        return Some(Explanation::new("is a range", "list each one, like [2, 3, 4, 5]"));
    }
    if value.starts_with('[') {
        return None;
    }
    let items = match list {
        ListOf::Numbers => words(value).map(number_item).collect::<Option<Vec<_>>>()?,
        ListOf::Texts => parts(value).map(text_item).collect::<Option<Vec<_>>>()?,
    };
    if items.is_empty() {
        return None;
    }
    Some(Explanation::new("is a list with no square brackets", format!("write [{}]", items.join(", "))))
}

/// What is wrong with several values in a row, for a key that may or may not take a list.
pub(super) fn explain_several(value: &str) -> Option<Explanation> {
    let items: Vec<_> = parts(value).collect();
    let is_value = |item: &&str| is_quoted(item) || number_item(item).is_some();
    if items.len() < 2 || !items.iter().all(is_value) || numbers::is_one_with_commas(value) {
        return None;
    }
    let cure = format!("give one value, with a point for decimals; if it takes a list, write [{}]", items.join(", "));
    Some(Explanation::new("has several values", cure))
}

/// What stands between the commas.
fn parts(value: &str) -> impl Iterator<Item = &str> {
    value.split(',').map(str::trim).filter(|part| !part.is_empty())
}

/// What stands between commas, spaces and brackets of any shape.
fn words(value: &str) -> impl Iterator<Item = &str> {
    value.split(|c: char| c.is_whitespace() || ",;()[]{}".contains(c)).filter(|word| !word.is_empty())
}

/// Whether `word` is like `2-5`, `2..5`, or the middle of `2 - 5`.
fn is_range(word: &str) -> bool {
    number_item(word).is_none() && (word.contains('-') || word.contains(".."))
}

fn is_quoted(part: &str) -> bool {
    QUOTES.into_iter().any(|quote| {
        let inside = part.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote));
        inside.is_some_and(|inside| !inside.contains(quote))
    })
}

fn number_item(word: &str) -> Option<String> {
    let number: f64 = word.parse().ok()?;
    if number.is_finite() { Some(number.to_string()) } else { None }
}

/// `part` in quotes; `None` if it has stray ones, since the brackets are then not its only fault.
fn text_item(part: &str) -> Option<String> {
    if is_quoted(part) {
        Some(part.to_owned())
    } else if part.contains(QUOTES) {
        None
    } else {
        Some(quoted(part))
    }
}

//! Plain words for something that was meant as a number, and that TOML refuses.

use super::Explanation;
use crate::rect::snap;

/// A comma before this many digits may separate thousands.
const THOUSANDS_DIGITS: usize = 3;
const MILLISECONDS_PER_SECOND: f64 = 1000.0;
const PERCENT_PER_WHOLE: f64 = 100.0;

/// What is wrong with `value` and the cure, if it starts like a number.
pub(super) fn explain(value: &str) -> Option<Explanation> {
    let is_of_a_number = |c: char| c.is_ascii_digit() || "+-.,".contains(c);
    let (number, rest) = value.split_at(value.find(|c| !is_of_a_number(c)).unwrap_or(value.len()));
    if !number.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    match number.split_once(',') {
        Some((before, after)) => Some(explain_comma(before, after)),
        None => explain_ending(number, rest.trim()),
    }
}

/// Whether the commas in `value` can be those of one number: a decimal comma, or ones between thousands.
pub(super) fn is_one_with_commas(value: &str) -> bool {
    let Some((before, after)) = value.split_once(',') else { return false };
    let after = after.trim_end_matches(|c: char| !c.is_ascii_digit());
    before.parse::<i64>().is_ok() && (is_digits(after) || is_thousands(after))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_digit())
}

/// Whether `text` is groups of three digits, with any decimals after them.
fn is_thousands(text: &str) -> bool {
    let whole = text.split('.').next().unwrap_or(text);
    whole.split(',').all(|group| group.len() == THOUSANDS_DIGITS && is_digits(group))
}

fn explain_comma(before: &str, after: &str) -> Explanation {
    if after.is_empty() {
        return Explanation::new("ends in a comma", format!("write {before}"));
    }
    if !after.contains('.') && (before == "0" || !is_thousands(after)) {
        return Explanation::new("has a decimal comma", format!("use a point: {before}.{after}"));
    }
    let cure = if is_digits(after) {
        format!("write {before}{after}, or {before}.{after} if it is a decimal comma")
    } else {
        format!("write {before}{}", after.replace(',', ""))
    };
    Explanation::new("has a comma in its number", cure)
}

/// For a `number` with no comma, followed by `rest`.
fn explain_ending(number: &str, rest: &str) -> Option<Explanation> {
    let parsed = number.parse::<f64>().ok();
    let has_unit = |cure: String| Explanation::new("has a unit after its number", cure);
    Some(match rest {
        "" => Explanation::new("has a number that TOML does not accept", format!("write {}", parsed?)),
        "ms" => has_unit(format!("times are in seconds: write {}", snap(parsed? / MILLISECONDS_PER_SECOND))),
        "%" => has_unit(format!("write it as a share: {}", snap(parsed? / PERCENT_PER_WHOLE))),
        _ if rest.starts_with(['/', '*']) => Explanation::new(
            "is a calculation, which TOML does not work out",
            "write the result as one number; a comment starts with #",
        ),
        _ if rest.starts_with(|c: char| c.is_ascii_digit()) => {
            Explanation::new("has a space in its number", "write the digits with nothing between them")
        }
        _ if rest.starts_with(char::is_alphabetic) => {
            has_unit("write the number alone, in pixels or seconds".to_owned())
        }
        _ => {
            Explanation::new("has something after its number", format!("write {number} alone; a comment starts with #"))
        }
    })
}

//! Reads what a level says of itself.

use super::{CONFIG, MEDALS};
use crate::level::imported::LONGEST_TEXT;
use crate::level::{Config, Medal, Medals};
use crate::limits::MEDAL_SECONDS;
use crate::text::{Document, Item, ListOf, Place, printable};

pub(super) fn short_text<'a>(document: &mut Document<'a>, key: &str, item: &Item<'a>) -> Option<String> {
    let text = document.string(key, item)?;
    if text.chars().count() > LONGEST_TEXT {
        document.report(item.span().start, format!("`{key}` is longer than {LONGEST_TEXT} letters"), "shorten it");
    }
    Some(printable(text))
}

pub(super) fn read_config<'a>(document: &mut Document<'a>, item: &Item<'a>, place: Place) -> Option<Config> {
    let config = document.string(CONFIG, item)?.trim();
    if config.is_empty() {
        let cure = "name a preset, like \"classic\", or a tuning file beside the level; or remove the key";
        document.report(item.span().start, format!("`{CONFIG}` is empty"), cure);
        return None;
    }
    Some(Config { name: config.to_owned(), place })
}

pub(super) fn read_medals(document: &mut Document, item: &Item) -> Option<Medals> {
    const CURE: &str = "give the seconds for gold, silver and bronze, shortest first, like medals = [20, 30, 45]";
    document.expect_list(MEDALS, ListOf::Numbers);
    let [gold, silver, bronze] = Document::list(item) else {
        document.report(item.span().start, format!("`{MEDALS}` does not list three times"), CURE);
        return None;
    };
    let mut read = |medal: Medal, item| document.number_in(&format!("{MEDALS} {}", medal.name()), item, MEDAL_SECONDS);
    let [gold, silver, bronze] = [read(Medal::Gold, gold), read(Medal::Silver, silver), read(Medal::Bronze, bronze)];
    let medals = Medals::new([gold?, silver?, bronze?]);
    if medals.is_none() {
        document.report(item.span().start, format!("the times of `{MEDALS}` are out of order"), CURE);
    }
    medals
}

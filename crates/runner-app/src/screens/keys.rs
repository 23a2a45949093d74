//! Giving an action another key.

use strum::VariantArray;

use super::Command;
use super::menu::{Item, Sheet};
use crate::input::{Action, Bindings, Code, key_label};
use crate::records::Choice;
use crate::services::Services;
use crate::view::cards::{Prose, TITLE};

pub fn sheet(keys: &Bindings, rebinding: Option<Action>) -> Sheet {
    let item = |&action: &Action| {
        let names = if rebinding == Some(action) { "press a key, or Esc".to_owned() } else { keys.names(action) };
        Item::new(action.to_string(), Command::Rebind(action)).with_value(names)
    };
    let reset =
        (*keys != Bindings::default()).then(|| Item::new("Use the usual keys", Command::Choose(Choice::UsualKeys)));
    Sheet::new(Prose::new("Keys", TITLE)).list(Action::VARIANTS.iter().map(item)).list(reset).list([Item::back()])
}

/// Gives `key` to `action`, and says what that did to any other action that had it.
pub fn bind(action: Action, key: Code, services: &mut Services) {
    let losers = services.settings().keys().losers(action, key);
    services.records.choose(Choice::Bind(action, key));
    let keys = services.settings().keys();
    let news =
        |loser: &Action| format!("{} was the key for {loser}. {loser} is now {}.", key_label(key), keys.names(*loser));
    let news: Vec<_> = losers.iter().map(news).collect();
    if !news.is_empty() {
        services.notify(news.join(" "));
    }
}

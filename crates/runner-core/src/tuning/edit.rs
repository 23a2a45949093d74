//! A tuning with some keys changed. Each call lays one layer, under the same rules and checks.

use super::entries::Entry;
use super::keys::LIST_KEYS;
use super::values::{self, Value};
use super::{Key, Layers, Tuning, setting};
use crate::rect::without_minus_zero;
use crate::text::Problems;

impl Tuning {
    /// This tuning with `key=value` settings laid over it, as `--set` does.
    pub fn with(&self, settings: &[impl AsRef<str>]) -> Result<Self, Problems> {
        Layers::over(self.clone()).settings(settings).finish()
    }

    /// This tuning with `numbers` laid over it, as [`with`](Self::with) would. Its problems have no place.
    ///
    /// ```
    /// use runner_core::{Key, Tuning};
    ///
    /// let tuning = Tuning::default().with_numbers(&[(Key::JumpSpeed, 400.0), (Key::Gravity, 1000.0)])?;
    /// assert_eq!(tuning[Key::JumpHeight], 80.0);
    /// # Ok::<(), runner_core::Problems>(())
    /// ```
    pub fn with_numbers(&self, numbers: &[(Key, f64)]) -> Result<Self, Problems> {
        self.with_entries(numbers.iter().map(|&(key, number)| number_entry(key, number)))
    }

    /// This tuning with one value as a person typed it in a field, such as `0.2` or `6, 7`.
    ///
    /// The rules are those of [`with`](Self::with), but a list leaves the other lists as they are. Its problems have
    /// no place.
    pub fn with_typed(&self, key: Key, text: &str) -> Result<Self, Problems> {
        let mut entries = Vec::new();
        if key.is_list() {
            entries.extend(LIST_KEYS.iter().map(|&list| Ok(self.entry(list))));
        }
        entries.push(setting::read_value(key, text));
        self.with_entries(entries)
    }

    /// This tuning with the values that `other` has for `keys`: `self.with(&other.settings(keys))`, with problems
    /// that have no place.
    pub fn with_keys_of(&self, other: &Tuning, keys: &[Key]) -> Result<Self, Problems> {
        self.with_entries(keys_to_copy(keys).map(|key| Ok(other.entry(key))))
    }

    /// `key=value` settings that give `keys` their values here, over any other tuning.
    pub fn settings(&self, keys: &[Key]) -> Vec<String> {
        keys_to_copy(keys).map(|key| format!("{key}={}", self.text(key))).collect()
    }

    fn with_entries(&self, entries: impl IntoIterator<Item = Result<Entry, Problems>>) -> Result<Self, Problems> {
        Layers::over(self.clone()).entries(entries).finish()
    }

    fn entry(&self, key: Key) -> Entry {
        Entry::unplaced(key, self.value(key))
    }
}

fn number_entry(key: Key, number: f64) -> Result<Entry, Problems> {
    if key.is_list() {
        // One value alone is a list of one, as in `tables=7`.
        return setting::read_value(key, &number.to_string());
    }
    let number = without_minus_zero(number);
    values::check_number(key, number)?;
    Ok(Entry::unplaced(key, Value::Number(number)))
}

/// The stored ones of `keys`. Naming one list can clear another, so the lists go together.
fn keys_to_copy(keys: &[Key]) -> impl Iterator<Item = Key> {
    let has_a_list = keys.iter().any(|key| LIST_KEYS.contains(key));
    Tuning::stored_keys().filter(move |key| if LIST_KEYS.contains(key) { has_a_list } else { keys.contains(key) })
}

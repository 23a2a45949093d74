//! Lays files and settings over the defaults, and checks the keys against each other.

use super::entries::{self, Entry, Value};
use super::{Key, Takes, Tuning};
use crate::limits;
use crate::text::{Document, Place, Problem, Problems, Table, brief, quoted, same_name};

/// How closely values that give the same thing twice must agree.
const AGREEMENT: f64 = 0.001;
const JUMP_KEYS: [Key; 4] = [Key::JumpHeight, Key::TimeToJumpApex, Key::JumpSpeed, Key::Gravity];

/// The tuning keys in a table inside another kind of file.
#[derive(Debug, Clone, Default)]
pub(crate) struct Layer(Vec<Entry>);

impl Layer {
    pub fn read<'a>(document: &mut Document<'a>, table: &Table<'a>) -> Self {
        Self(entries::read(document, table))
    }
}

/// Builds a [`Tuning`] from layers, each over the one before, and reports every problem in them at once.
///
/// ```
/// use runner_core::{Key, Layers};
///
/// let tuning = Layers::default().file("tuning.toml", "jumpHeight = 50").settings(&["gravity=1600"]).finish()?;
/// assert_eq!(tuning[Key::TimeToJumpApex], 0.25);
/// # Ok::<(), runner_core::Problems>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Layers {
    tuning: Tuning,
    /// Every entry so far, lowest layer first.
    entries: Vec<Entry>,
    problems: Vec<Problem>,
}

impl Layers {
    /// Starts from `tuning` in place of the defaults.
    pub fn over(tuning: Tuning) -> Self {
        Self { tuning, ..Self::default() }
    }

    /// Adds a tuning file's text. `name` is what errors call the file.
    pub fn file(mut self, name: &str, text: &str) -> Self {
        let (mut document, table) = Document::parse(name, text);
        let entries = entries::read(&mut document, &table);
        let before = self.problems.len();
        self.problems.extend(document.into_problems());
        self.lay(entries);
        self.problems[before..].sort_by_key(|problem| problem.line().unwrap_or(usize::MAX));
        self
    }

    /// Adds `key=value` settings as one layer. Of two for the same key, the later counts.
    pub fn settings(mut self, settings: &[impl AsRef<str>]) -> Self {
        let mut layer: Vec<Entry> = Vec::new();
        for setting in settings {
            match read_setting(setting.as_ref()) {
                Ok(entry) => {
                    layer.retain(|earlier| earlier.key != entry.key);
                    layer.push(entry);
                }
                Err(problems) => self.problems.extend(problems),
            }
        }
        self.lay(layer);
        self
    }

    pub(crate) fn layer(mut self, layer: &Layer) -> Self {
        self.lay(layer.0.clone());
        self
    }

    /// The tuning, or everything that is wrong with its layers.
    pub fn finish(mut self) -> Result<Tuning, Problems> {
        for (low, high) in [(Key::RunSpeed, Key::MaxRunSpeed), (Key::MinPlatformHeight, Key::MaxPlatformHeight)] {
            let (least, most) = (self.tuning[low], self.tuning[high]);
            if least > most {
                let fault = format!("`{low}` ({}) is above `{high}` ({})", low.amount(least), high.amount(most));
                self.conflict(&[low, high], fault, format!("lower `{low}` or raise `{high}`"));
            }
        }
        if self.tuning.facts.is_empty() && self.tuning.tables.is_empty() || self.tuning.operations.is_empty() {
            let cure = "give `tables` and `operations` at least one item each, or remove them and list `facts`";
            self.conflict(&[Key::Tables, Key::Operations, Key::Facts], "the quiz has nothing to ask", cure);
        }
        let tuning = &self.tuning;
        let drift = tuning[Key::FullJumpHeight] / tuning[Key::TerminalVelocity];
        if drift > limits::AIR_SECONDS {
            let fault = format!(
                "a full jump would take {} s to come down; the limit is {} s",
                drift.round(),
                limits::AIR_SECONDS
            );
            let keys = [
                Key::TerminalVelocity,
                Key::Fuel,
                Key::FullJumpHeight,
                Key::JumpHeight,
                Key::TimeToJumpApex,
                Key::JumpSpeed,
                Key::Gravity,
            ];
            self.conflict(&keys, fault, "raise `terminalVelocity`, or lower `jumpHeight` or `fuel`");
        }
        Problems::check(self.problems)?;
        Ok(self.tuning)
    }

    /// Reports a fault of several keys at the last of them that was written, unless one is already refused.
    fn conflict(&mut self, keys: &[Key], fault: impl AsRef<str>, cure: impl AsRef<str>) {
        let involved = || self.entries.iter().filter(|entry| keys.contains(&entry.key));
        if involved().all(|entry| entry.value.is_some()) {
            let place = involved().next_back().map(|entry| entry.place.clone()).unwrap_or_default();
            self.problems.push(place.problem(fault, cure));
        }
    }

    fn lay(&mut self, layer: Vec<Entry>) {
        let names = |key: Key| layer.iter().any(|entry| entry.key == key);
        let below = self.tuning.clone();
        // A layer that says what to ask replaces what the layers below it asked.
        if names(Key::Tables) {
            self.tuning.facts.clear();
        }
        let mut given = Vec::new();
        for entry in &layer {
            match entry.value.clone() {
                Some(Value::Number(number)) => {
                    self.tuning.set(entry.key, number);
                    given.push((entry.key, number));
                }
                Some(Value::Operations(operations)) => self.tuning.operations = operations,
                Some(Value::Tables(tables)) => self.tuning.tables = tables,
                Some(Value::Facts(facts)) => {
                    if !facts.is_empty() && !names(Key::Tables) && !names(Key::Operations) {
                        self.tuning.tables.clear();
                    }
                    self.tuning.facts = facts;
                }
                None => {}
            }
        }
        self.entries.extend(layer);
        if !(self.settle_jump(&given) && self.settle_fuel(&given)) {
            for key in [Key::JumpHeight, Key::TimeToJumpApex, Key::Fuel] {
                self.tuning.set(key, below[key]);
            }
        }
        self.tuning.derive();
    }

    /// Works out height and time from whichever of the four jump keys a layer gave. False if they conflict.
    fn settle_jump(&mut self, given: &[(Key, f64)]) -> bool {
        let [height, time, speed, gravity] = JUMP_KEYS.map(|key| lookup(given, key));
        let kept_time = self.tuning[Key::TimeToJumpApex];
        let (height, time) = match (height, time, speed, gravity) {
            (Some(height), None, Some(speed), _) => (height, 2.0 * height / speed),
            (Some(height), None, None, Some(gravity)) => (height, (2.0 * height / gravity).sqrt()),
            (None, None, Some(speed), Some(gravity)) => (speed * speed / (2.0 * gravity), speed / gravity),
            (None, _, Some(speed), _) => (speed * kept_time / 2.0, kept_time),
            (None, _, None, Some(gravity)) => (gravity * kept_time * kept_time / 2.0, kept_time),
            _ => (self.tuning[Key::JumpHeight], kept_time),
        };
        self.tuning.set(Key::JumpHeight, height);
        self.tuning.set(Key::TimeToJumpApex, time);
        self.tuning.derive();

        let written: Vec<_> = JUMP_KEYS.into_iter().filter_map(|key| Some((key, lookup(given, key)?))).collect();
        let listed = |pairs: &[(Key, f64)]| {
            pairs.iter().map(|(key, value)| format!("`{key}` = {}", brief(*value))).collect::<Vec<_>>().join(", ")
        };
        if let Some(&(key, _)) = written.iter().find(|&&(key, value)| !agree(value, self.tuning[key])) {
            let cure =
                format!("give only two of them; {} make `{key}` {}", listed(&written[..2]), brief(self.tuning[key]));
            self.conflict(&JUMP_KEYS, format!("{} do not describe the same jump", listed(&written)), cure);
            return false;
        }
        if let Some(key) =
            [Key::JumpHeight, Key::TimeToJumpApex].into_iter().find(|key| !key.accepts(self.tuning[*key]))
        {
            let fault = format!("with {}, `{key}` would be {}", listed(&written), key.amount(self.tuning[key]));
            self.conflict(
                &JUMP_KEYS,
                fault,
                format!("`{key}` must be {}; speeds are in px/s and gravity in px/s²", key.range_in_words()),
            );
            return false;
        }
        true
    }

    /// Works out the fuel from `fullJumpHeight`, if a layer gave that. False if it cannot be met.
    fn settle_fuel(&mut self, given: &[(Key, f64)]) -> bool {
        let Some(full) = lookup(given, Key::FullJumpHeight) else { return true };
        let (height, speed) = (self.tuning[Key::JumpHeight], self.tuning[Key::JumpSpeed]);
        let fuel = if (full - height).abs() < 1e-9 { 0.0 } else { (full - height) / speed };
        let (fault, cure) = match lookup(given, Key::Fuel) {
            Some(_) if agree(full, self.tuning[Key::FullJumpHeight]) => return true,
            Some(other) => (
                format!(
                    "`fullJumpHeight` = {} and `fuel` = {} do not describe the same jump",
                    brief(full),
                    brief(other)
                ),
                format!(
                    "give only one of them; that fuel makes `fullJumpHeight` {}",
                    brief(self.tuning[Key::FullJumpHeight])
                ),
            ),
            None if Key::Fuel.accepts(fuel) => {
                self.tuning.set(Key::Fuel, fuel);
                return true;
            }
            None if fuel < 0.0 => (
                format!("`fullJumpHeight` = {} is below `jumpHeight` = {}", brief(full), brief(height)),
                "a held jump is at least as high as a tap: raise `fullJumpHeight` or lower `jumpHeight`".to_owned(),
            ),
            None => (
                format!("`fullJumpHeight` = {} needs {} of `fuel`", brief(full), Key::Fuel.amount(fuel)),
                format!("lower it; `fuel` must be {}", Key::Fuel.range_in_words()),
            ),
        };
        self.conflict(&[&JUMP_KEYS[..], &[Key::Fuel, Key::FullJumpHeight]].concat(), fault, cure);
        false
    }
}

fn lookup(given: &[(Key, f64)], key: Key) -> Option<f64> {
    given.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
}

fn agree(a: f64, b: f64) -> bool {
    (a - b).abs() <= AGREEMENT * a.max(b)
}

/// Reads `key=value` as a line of a tuning file, after putting back the quotes and brackets that a shell strips.
fn read_setting(setting: &str) -> Result<Entry, Vec<Problem>> {
    let place = Place::named(&format!("--set {setting}"));
    let refuse = |fault: &str, cure: &str| vec![place.clone().problem(fault, cure)];
    let (name, value) =
        setting.split_once('=').ok_or_else(|| refuse("this is not KEY=VALUE", "write it like --set jumpHeight=120"))?;
    let (name, value) = (name.trim(), value.trim());
    let in_its_table = |(table, name)| Key::named(name).filter(|key| same_name(key.group().name(), table));
    let key = Key::named(name).or_else(|| name.split_once('.').and_then(in_its_table));
    let key = key.ok_or_else(|| refuse(&format!("unknown key `{name}`"), &entries::nearest_key(name)))?;
    let value = match key.takes() {
        Takes::List(_) if !value.contains(['"', '\'']) => {
            let items = value
                .trim_start_matches('[')
                .trim_end_matches(']')
                .split(',')
                .map(str::trim)
                .filter(|item| !item.is_empty());
            let items: Vec<_> =
                items.map(|item| if key == Key::Tables { item.to_owned() } else { quoted(item) }).collect();
            format!("[{}]", items.join(", "))
        }
        _ => value
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
            .map_or(value.to_owned(), |number| format!("{number:?}")),
    };
    let line = format!("{key} = {}", value.replace('\n', " "));
    let (mut document, table) = Document::parse("", &line);
    let entry = entries::read(&mut document, &table).pop();
    let relocated = |problem: &Problem| place.clone().problem(problem.fault(), problem.cure());
    let entry = document.finish(entry).map_err(|problems| problems.iter().map(relocated).collect::<Vec<_>>())?;
    Ok(Entry { place, ..entry })
}

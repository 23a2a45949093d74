//! What follows from two tunings alone: the keys, the jump and the endless course.

use runner_core::check::{Demands, Press};
use runner_core::{Key, Problems, Setup, Takes, Tuning, World};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::table::{Style, Table};
use super::{Break, Pair};
use crate::flight::{FIGURES, Figures};
use crate::layout::rounded;
use crate::search::fault_and_cure;

#[derive(Serialize)]
pub struct KeyChange {
    key: &'static str,
    #[serde(flatten)]
    value: Pair<Value>,
    #[serde(skip)]
    in_words: Pair<String>,
    #[serde(skip)]
    unit: &'static str,
}

impl KeyChange {
    pub fn all(tunings: &Pair<Tuning>) -> Vec<Self> {
        let mut changes = Vec::new();
        for change in tunings.old.changes(&tunings.new) {
            changes.push(Self {
                key: change.key.name(),
                value: tunings.map(|tuning| json_value(tuning, change.key)),
                in_words: Pair { old: change.old, new: change.new },
                unit: change.key.unit(),
            });
        }
        changes
    }

    pub fn table(changes: &[Self], style: Style) -> Table {
        let mut table = Table::new("key", "unit");
        for change in changes {
            table.push(&style.literal(change.key), change.in_words.map(|text| style.literal(text)), change.unit);
        }
        table
    }
}

fn json_value(tuning: &Tuning, key: Key) -> Value {
    match key.takes() {
        // A list is spelled the same in TOML and JSON.
        Takes::List(_) => serde_json::from_str(&tuning.text(key)).unwrap_or_default(),
        _ => tuning[key].into(),
    }
}

/// It serializes as each press's flight, by the name of the press.
pub struct JumpChange {
    tunings: Pair<Tuning>,
}

impl JumpChange {
    const DERIVED_KEYS: [Key; 2] = [Key::JumpSpeed, Key::Gravity];
    const DERIVED_DECIMALS: usize = 2;

    pub fn of(tunings: &Pair<Tuning>) -> Self {
        Self { tunings: tunings.clone() }
    }

    fn flights(&self, press: Press) -> Pair<Figures> {
        self.tunings.map(|tuning| Figures(press.measure(tuning).flight))
    }

    pub fn table(&self) -> Table {
        let mut table = Table::new("jump", "change");
        for key in Self::DERIVED_KEYS {
            let name = format!("{key}, {}", key.unit());
            table.push_figure(&name, self.tunings.map(|tuning| tuning[key]), Self::DERIVED_DECIMALS);
        }
        for press in Press::ALL {
            let flights = self.flights(press);
            for figure in FIGURES {
                let name = format!("{} {}, {}", press.name(), figure.name, figure.unit.symbol());
                let values = flights.map(|Figures(flight)| (figure.of)(flight));
                table.push_figure(&name, values, figure.unit.felt_decimals());
            }
        }
        table
    }
}

impl Serialize for JumpChange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Press::ALL.map(|press| (press.name(), self.flights(press))))
    }
}

/// One extreme of the endless course.
struct Demand {
    /// Its name in JSON.
    field: &'static str,
    name: &'static str,
    decimals: usize,
    of: fn(&Demands) -> f64,
}

const DEMANDS: [Demand; 4] = [
    Demand { field: "hardestWindow", name: "hardest window, s", decimals: 3, of: |all| all.hardest_window_seconds },
    Demand { field: "longestHold", name: "longest hold, s", decimals: 3, of: |all| all.longest_hold_seconds },
    Demand { field: "widestGap", name: "widest gap, px", decimals: 0, of: |all| all.widest_gap },
    Demand { field: "highestStep", name: "highest step up, px", decimals: 0, of: |all| all.highest_step },
];

/// It serializes as each of [`DEMANDS`], which is `null` under a tuning that allows no course.
pub struct CourseChange {
    demands: Pair<Result<Demands, Problems>>,
}

impl CourseChange {
    pub fn of(tunings: &Pair<Tuning>) -> Self {
        Self { demands: tunings.map(Demands::of) }
    }

    fn figure(&self, demand: &Demand) -> Pair<Option<f64>> {
        self.demands.map(|demands| demands.as_ref().ok().map(demand.of))
    }

    pub fn table(&self) -> Table {
        let mut table = Table::new("endless course", "change");
        for demand in &DEMANDS {
            let figure = self.figure(demand);
            if let Pair { old: Some(old), new: Some(new) } = figure {
                table.push_figure(demand.name, Pair { old, new }, demand.decimals);
            } else {
                let cells = figure.map(|figure| match figure {
                    Some(value) => rounded(*value, demand.decimals),
                    None => "no course".to_owned(),
                });
                table.push(demand.name, cells, "");
            }
        }
        table
    }

    pub fn breaks(&self) -> Vec<Break> {
        breaks_of_mode("The endless runner", &self.demands)
    }
}

impl Serialize for CourseChange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(DEMANDS.iter().map(|demand| (demand.field, self.figure(demand))))
    }
}

pub fn ninja_breaks(tunings: &Pair<Tuning>) -> Vec<Break> {
    let starts = tunings.map(|tuning| World::new(Setup::ninja(tuning.clone(), 0)));
    breaks_of_mode("Math Ninja", &starts)
}

/// Why a mode that started under the old tuning does not under the new.
fn breaks_of_mode<T>(name: &str, starts: &Pair<Result<T, Problems>>) -> Vec<Break> {
    let Pair { old: Ok(_), new: Err(problems) } = starts else { return Vec::new() };
    let reasons = problems.iter().map(|problem| format!("{}.", fault_and_cure(problem)));
    reasons.map(|reason| Break { name: name.to_owned(), reason }).collect()
}

//! What follows from two tunings alone: the keys and the endless course.

use runner_core::check::{Demands, obstacles_left_out};
use runner_core::{Key, ObstacleKind, Problems, Setup, Takes, Tuning, World};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::table::{Reading, Style, Table};
use super::{Break, Pair};
use crate::flight::Unit;
use crate::layout::fault_and_cure;
use crate::ruler::Ruler;

const NO_COURSE: &str = "no course";

#[derive(Serialize)]
pub struct KeyChange {
    key: &'static str,
    #[serde(flatten)]
    value: Pair<Value>,
    #[serde(skip)]
    in_words: Pair<String>,
    #[serde(skip)]
    unit: &'static str,
    #[serde(skip)]
    in_tiles: Pair<String>,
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
                in_tiles: tunings.map(|tuning| in_tiles(tuning, change.key)),
            });
        }
        changes
    }

    pub fn table(changes: &[Self], style: Style) -> Table {
        let mut table = Table::new("key", "unit");
        for change in changes {
            let values = change.in_words.map(|text| style.literal(text));
            table.push_with_tiles(&style.literal(change.key), values, change.unit, change.in_tiles.clone());
        }
        table
    }
}

fn in_tiles(tuning: &Tuning, key: Key) -> String {
    if key == Key::TileSize { String::new() } else { Ruler::of(tuning).tiles(tuning[key], key.unit()) }
}

fn json_value(tuning: &Tuning, key: Key) -> Value {
    match key.takes() {
        // A list or a word is spelled the same in TOML and JSON.
        Takes::List(_) | Takes::Choice(_) => serde_json::from_str(&tuning.text(key)).unwrap_or_default(),
        Takes::Switch => tuning.is_on(key).into(),
        _ => tuning[key].into(),
    }
}

/// One extreme of the endless course.
struct Demand {
    /// Its name in JSON.
    field: &'static str,
    name: &'static str,
    unit: Unit,
    of: fn(&Demands) -> f64,
}

const DEMANDS: [Demand; 4] = [
    Demand {
        field: "hardestWindow",
        name: "hardest window",
        unit: Unit::Seconds,
        of: |all| all.hardest_window_seconds,
    },
    Demand { field: "longestHold", name: "longest hold", unit: Unit::Seconds, of: |all| all.longest_hold_seconds },
    Demand { field: "widestGap", name: "widest gap", unit: Unit::Pixels, of: |all| all.widest_gap },
    Demand { field: "highestStep", name: "highest step up", unit: Unit::Pixels, of: |all| all.highest_step },
];

/// It serializes as each of [`DEMANDS`], which is `null` under a tuning that allows no course.
pub struct CourseChange {
    demands: Pair<Result<Demands, Problems>>,
    rulers: Pair<Ruler>,
    left_out: Pair<Vec<ObstacleKind>>,
}

impl CourseChange {
    pub fn of(tunings: &Pair<Tuning>) -> Self {
        let left_out = tunings.map(|tuning| obstacles_left_out(tuning).unwrap_or_default());
        Self { demands: tunings.map(Demands::of), rulers: tunings.map(Ruler::of), left_out }
    }

    /// The kinds of obstacle that only the new jump cannot clear fairly.
    pub fn lost_obstacles(&self) -> Vec<&'static str> {
        self.left_out.new.iter().filter(|kind| !self.left_out.old.contains(kind)).map(|kind| kind.name()).collect()
    }

    fn figure(&self, demand: &Demand) -> Pair<Option<f64>> {
        self.demands.map(|demands| demands.as_ref().ok().map(demand.of))
    }

    pub fn table(&self) -> Table {
        let mut table = Table::new("endless course", "change");
        for demand in &DEMANDS {
            let figure = self.figure(demand);
            let readings = Pair {
                old: Reading { value: figure.old.ok_or(NO_COURSE), ruler: self.rulers.old },
                new: Reading { value: figure.new.ok_or(NO_COURSE), ruler: self.rulers.new },
            };
            table.push_figure(demand.name, demand.unit.symbol(), readings, |value| demand.unit.felt_decimals(value));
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
